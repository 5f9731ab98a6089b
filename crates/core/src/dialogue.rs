//! The dialogue box: letters appear, pages turn, and an answer is chosen. It has the buttons while it is open.

use std::ops::Range;

use smallkey_abi::{ActorId, Buttons, TICKS_PER_SECOND};
use smallkey_link::{AnimationId, Speaker};
use smallkey_text::{Layout, Letter, Line};

use crate::actors::Look;
use crate::engine::Listeners;
use crate::{Engine, Event, sound};

pub(crate) const MAX_ANSWERS: usize = 256;
/// A player who is hurrying through text must not choose by accident.
const ANSWER_DELAY: u32 = 12;
const TICKS_BETWEEN_BLIPS: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Opener {
    /// With the actor whose callback it was.
    Code(Option<ActorId>),
    Cutscene,
    /// A cutscene's text that has no box, and waits for no button.
    Caption,
}

#[derive(Clone)]
pub(crate) struct Dialogue {
    pub message: String,
    pub text: String,
    pub opener: Opener,
    pub lines: Vec<Line>,
    pub label: Option<Layout>,
    pub portrait: Option<Look>,
    pub answers: Vec<Layout>,
    /// So that it does not hide the hero.
    pub is_at_top: bool,
    /// Of the lines.
    pub page: Range<usize>,
    /// How many of the page's letters have appeared.
    pub shown: usize,
    /// What has been saved up towards the next letter, in 240ths of a usual one.
    time: u32,
    paused: u16,
    /// Ticks since the page began, and since it was complete.
    age: u32,
    waited: u32,
    pub selected: usize,
}

impl Dialogue {
    pub fn page_lines(&self) -> &[Line] {
        &self.lines[self.page.clone()]
    }

    fn letters(&self) -> impl Iterator<Item = &Letter> {
        self.page_lines().iter().flat_map(|line| &line.letters)
    }

    pub fn is_page_shown(&self) -> bool {
        self.letters().nth(self.shown).is_none()
    }

    pub fn is_asking(&self) -> bool {
        !self.answers.is_empty() && self.page.end == self.lines.len() && self.is_page_shown()
    }

    /// A page ends at a blank line, or when the box is full.
    fn turn_page(&mut self, height: i32) {
        let (start, mut room) = (self.page.end, height);
        let mut fits = |(index, line): &(usize, &Line)| {
            room -= line.size.y;
            *index == 0 || room >= 0 && !line.starts_page
        };
        self.page = start..start + self.lines[start..].iter().enumerate().take_while(&mut fits).count();
        (self.shown, self.time, self.paused, self.age, self.waited) = (0, 0, 0, 0, 0);
    }

    fn show_page(&mut self) {
        self.shown = self.letters().count();
    }

    /// Returns whether a letter with ink appeared.
    fn type_on(&mut self, speed: u32) -> bool {
        let (lines, mut has_inked) = (&self.lines[self.page.clone()], false);
        self.time = self.time.saturating_add(speed.saturating_mul(4));
        for letter in lines.iter().flat_map(|line| &line.letters).skip(self.shown) {
            let cost = if letter.joins || speed == 0 { 0 } else { letter.style.time * TICKS_PER_SECOND };
            if self.paused < letter.pause && speed > 0 {
                (self.paused, self.time) = (self.paused + 1, cost);
                break;
            }
            let Some(left) = self.time.checked_sub(cost) else { break };
            (self.time, self.paused, self.shown) = (left, 0, self.shown + 1);
            has_inked |= letter.image.is_some();
        }
        has_inked
    }
}

impl Engine {
    /// Of the lines that the box holds.
    pub(crate) fn page_height(&self) -> i32 {
        self.game.text_box.lines * self.game.texts.line_height(self.world.wording.language)
    }
}

pub(crate) fn open(
    engine: &mut Engine,
    message: &str,
    (speaker, mood): (&Speaker, Option<AnimationId>),
    opener: Opener,
) -> Result<(), String> {
    let (game, world, text) = (&engine.game, &engine.world, engine.message(message)?);
    let portrait = speaker.portrait.map(|sprite| Look::new(game, sprite, world.clock()));
    let label = game.texts.has(&speaker.label).then(|| engine.message(&speaker.label)).transpose()?;
    let hero = world.play.as_ref().and_then(|play| Some(world.actors.position(play.hero)? - play.camera));
    let mut dialogue = Box::new(Dialogue {
        message: message.into(),
        opener,
        lines: engine.lay_out(&text, game.text_box.text_width(portrait.is_some())).lines,
        text,
        label: label.map(|label| engine.lay_out(&label, game.text_box.answer_width())),
        portrait: portrait.map(|look| Look { animation: mood.unwrap_or(look.animation), ..look }),
        answers: Vec::new(),
        is_at_top: opener != Opener::Caption && hero.is_some_and(|hero| hero.y > game.screen.y * 5 / 8),
        page: 0..0,
        shown: 0,
        time: 0,
        paused: 0,
        age: 0,
        waited: 0,
        selected: 0,
    });
    dialogue.turn_page(engine.page_height());
    dialogue.page.end = if opener == Opener::Caption { dialogue.lines.len() } else { dialogue.page.end };
    engine.announce(|game| Event::Dialogue { message: message.into(), text: game.texts.styled(&dialogue.text).plain });
    (engine.world.dialogue, engine.world.answer) = (Some(dialogue), None);
    Ok(())
}

pub(crate) fn offer(engine: &mut Engine, message: &str) -> Result<(), String> {
    let answer = engine.lay_out(&engine.message(message)?, engine.game.text_box.answer_width());
    let answers = &mut engine.world.dialogue.as_mut().ok_or("the dialogue box is not open")?.answers;
    if answers.len() == MAX_ANSWERS {
        return Err(format!("a question has {MAX_ANSWERS} answers at most"));
    }
    answers.push(answer);
    Ok(())
}

/// Closes the box or, if it asks something, goes on to the question. Returns whether it asks.
pub(crate) fn hurry(engine: &mut Engine) -> bool {
    let height = engine.page_height();
    engine.world.dialogue.take_if(|dialogue| dialogue.answers.is_empty() && dialogue.opener != Opener::Caption);
    let Some(dialogue) = engine.world.dialogue.as_mut().filter(|it| !it.answers.is_empty()) else { return false };
    while dialogue.page.end < dialogue.lines.len() {
        dialogue.turn_page(height);
    }
    dialogue.show_page();
    true
}

#[inline]
pub(crate) fn update(engine: &mut Engine) {
    let Some(mut dialogue) = engine.world.dialogue.take() else { return };
    let takes_input = dialogue.opener != Opener::Caption;
    let (pressed, speed) = (if takes_input { engine.world.pressed } else { Buttons::NONE }, engine.text_speed());
    if takes_input {
        engine.world.listeners = Listeners::Nobody;
    }
    dialogue.age = dialogue.age.wrapping_add(1);
    let (goes_on, mut is_over) = (pressed.any(Buttons::A | Buttons::B), false);
    let sound = if !dialogue.is_page_shown() {
        let has_inked = dialogue.type_on(speed);
        goes_on.then(|| dialogue.show_page());
        (has_inked && takes_input && dialogue.age % TICKS_BETWEEN_BLIPS == 1).then_some("letter")
    } else if dialogue.is_asking() {
        let (before, last) = (dialogue.selected, dialogue.answers.len() - 1);
        dialogue.waited = dialogue.waited.saturating_add(1);
        match pressed {
            _ if pressed.any(Buttons::A) => is_over = dialogue.waited > ANSWER_DELAY,
            _ if pressed.any(Buttons::B) && dialogue.waited > ANSWER_DELAY => dialogue.selected = last,
            _ if pressed.any(Buttons::UP) => dialogue.selected = before.checked_sub(1).unwrap_or(last),
            _ if pressed.any(Buttons::DOWN) => dialogue.selected = (before + 1) % (last + 1),
            _ => {}
        }
        engine.world.answer = is_over.then_some(dialogue.selected);
        if let Some(running) = engine.world.cutscene().filter(|_| is_over && dialogue.opener == Opener::Cutscene) {
            running.answer = Some(dialogue.selected);
        }
        if is_over { Some("menu_choose") } else { (dialogue.selected != before).then_some("menu_move") }
    } else {
        is_over = goes_on && dialogue.page.end == dialogue.lines.len();
        goes_on.then(|| dialogue.turn_page(engine.page_height())).map(|()| "page")
    };
    sound.into_iter().for_each(|name| sound::play_named(engine, name));
    engine.world.dialogue = (!is_over).then_some(dialogue);
}
