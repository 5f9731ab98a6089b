//! Calls about messages and dialogue.

use smallkey_abi::{ActorId, Align, Buffer, Colour, Depth, Point, Rect, Span};
use smallkey_text::{Tag, Variable};

use super::{Call, Outcome};
use crate::dialogue::{self, Opener};
use crate::draw::{DrawnText, Shape, Words};
use crate::{Event, Vm, stage};

const MAX_VARIABLES: usize = 1024;
const MAX_TEXTS_PER_TICK: usize = 2000;
/// The fuel that a byte of text takes to lay out.
const PER_BYTE: u64 = 200;

impl<V: Vm> Call<V> {
    fn translated(&mut self, message: Span) -> Outcome<String> {
        let (engine, name) = self.with_text(message)?;
        let text = engine.message(name)?;
        self.charge(PER_BYTE * (10 + text.len() as u64));
        Ok(text)
    }

    fn set_variable(&mut self, name: Span, value: Variable) -> Outcome {
        let (engine, name) = self.with_text(name)?;
        let variables = &mut engine.world.wording.variables;
        if variables.len() == MAX_VARIABLES && !variables.contains_key(name) {
            return Err(format!("{MAX_VARIABLES} variables are set already, which is the limit"));
        }
        variables.insert(name.into(), value);
        Ok(())
    }

    pub fn text_set_number(&mut self, name: Span, value: i32) -> Outcome {
        self.set_variable(name, Variable::Number(value))
    }

    pub fn text_set_words(&mut self, name: Span, words: Span) -> Outcome {
        let words = self.with_text(words)?.1.into();
        self.set_variable(name, Variable::Words(words))
    }

    pub fn text_message(&mut self, message: Span, buffer: Buffer) -> Outcome<u32> {
        let text = self.translated(message)?;
        let plain = self.vm.engine().game.texts.styled(&text).plain;
        self.give_text(buffer, &plain)
    }

    pub fn text_colour(&mut self, name: Span) -> Outcome<Colour> {
        let (engine, name) = self.with_text(name)?;
        Ok(Colour(u32::from_be_bytes(engine.game.texts.colour(name))))
    }

    pub fn text_size(&mut self, message: Span, width: i32) -> Outcome<Point> {
        let text = self.translated(message)?;
        Ok(self.vm.engine().lay_out(&text, width).size())
    }

    pub fn text_language(&mut self, buffer: Buffer) -> Outcome<u32> {
        let language = self.vm.engine().world.wording.language;
        self.text_language_at(language as u32, buffer)
    }

    pub fn text_language_at(&mut self, index: u32, buffer: Buffer) -> Outcome<u32> {
        let tag = self.vm.engine().game.texts.languages().nth(index as usize).map(ToString::to_string);
        self.give_text(buffer, &tag.unwrap_or_default())
    }

    pub fn text_set_language(&mut self, tag: Span) -> Outcome {
        self.charge(10 * PER_BYTE);
        let (engine, tag) = self.with_text(tag)?;
        engine.world.wording.language = engine.game.texts.negotiate(&[Tag::parse(tag)?]).unwrap_or(0);
        let tag = engine.game.texts.languages().nth(engine.world.wording.language).map(ToString::to_string);
        engine.announce_once(Event::Language { tag: tag.unwrap_or_default() });
        Ok(())
    }

    pub fn dialogue_say(&mut self, message: Span, speaker: ActorId) -> Outcome<bool> {
        self.translated(message)?;
        self.charge_for_actors();
        let opener = Opener::Code(self.calling_actor());
        if self.outside_hooks()?.world.dialogue.is_some() {
            return Ok(false);
        }
        let (engine, name) = self.with_text(message)?;
        let (game, world) = (&engine.game, &engine.world);
        let speaker = world.actors.record(speaker).map(|record| {
            let is_hero = world.play.as_ref().is_some_and(|play| play.hero == speaker);
            let name = record.placed.map_or(if is_hero { "hero" } else { "" }, |placed| &placed.resolve(game).1.name);
            game.speaker(name, record.look.map(|look| look.sprite))
        });
        dialogue::open(engine, name, (&speaker.unwrap_or_default(), None), opener)?;
        stage::set_paces(engine);
        Ok(true)
    }

    pub fn dialogue_offer(&mut self, message: Span) -> Outcome {
        self.translated(message)?;
        let (engine, name) = self.with_text(message)?;
        if engine.world.dialogue.as_ref().is_some_and(|it| !matches!(it.opener, Opener::Code(_))) {
            return Err("the dialogue box is a cutscene's".into());
        }
        dialogue::offer(engine, name)
    }

    pub fn dialogue_is_open(&mut self) -> Outcome<bool> {
        Ok(self.vm.engine().world.dialogue.is_some())
    }

    pub fn dialogue_answer(&mut self) -> Outcome<i32> {
        Ok(self.vm.engine().world.answer.map_or(-1, |answer| answer as i32))
    }

    pub fn draw_text(&mut self, message: Span, area: Rect, align: Align, colour: Colour, depth: Depth) -> Outcome {
        let words = self.translated(message)?;
        self.add_text(
            DrawnText { words: Words::Tagged(words), size: area.size(), align, colour: colour.0.to_be_bytes() },
            area,
            depth,
        )
    }

    pub fn draw_words(&mut self, words: Span, area: Rect, align: Align, colour: Colour, depth: Depth) -> Outcome {
        let words = self.with_text(words)?.1.into();
        self.add_text(
            DrawnText { words: Words::Literal(words), size: area.size(), align, colour: colour.0.to_be_bytes() },
            area,
            depth,
        )
    }

    pub(super) fn add_text(&mut self, text: DrawnText, area: Rect, depth: Depth) -> Outcome {
        let texts = &mut self.vm.engine().world.texts;
        if texts.len() == MAX_TEXTS_PER_TICK {
            return Err(format!("the limit is {MAX_TEXTS_PER_TICK} texts in a tick"));
        }
        texts.push(text);
        let shape = Shape::Text(texts.len() - 1);
        self.add_drawing(area.corner(), depth, shape)
    }
}
