//! The lines that start with an actor's name: what it does, and what it says.

use smallkey_abi::Direction;
use smallkey_pack::Need;
use smallkey_text::is_identifier;

use super::blocks::Compiler;
use super::line::{Line, lines};
use super::{Answer, Command, Cue, Flaw, Parsed, Speech, Spot, Who, at};
use crate::text::{Usage, Wording};
use crate::{Given, LinkedAction, Names, Speaker, SpriteId};

impl Compiler<'_> {
    pub fn direction(&mut self, line: &mut Line, who: Who) -> Parsed<Vec<Command>> {
        let (game, verb) = (self.game, line.word("a cue, such as `walks-to` or `says`")?);
        if matches!(verb, "says" | "asks") {
            return self.speech(line, Some(who), verb == "asks");
        }
        let kind = self.cast.kind_of(&who);
        let own = kind.map_or(&[][..], |(overlay, _)| &game.overlays[overlay].module.declaration.cues);
        let row = game.cue_names.get(verb).filter(|_| !own.iter().any(|cue| cue == verb));
        if row.is_none() && !own.iter().any(|cue| cue == verb) {
            let known = game.cue_names.all().chain(own.iter().map(String::as_str)).chain(["says", "asks"]);
            let cause = match (Names::new("cue", known).missing(verb), game.action_names.get(verb)) {
                (missing, Some(_)) if !missing.ends_with('?') => {
                    format!("`{verb}` is an action; give it a row under `[cues]`")
                }
                (missing, _) => missing,
            };
            return Err(Flaw(verb.into(), cause));
        }
        let facing =
            |word| Direction::from_name(word).ok_or_else(|| at(word)("a facing is down, up, left or right".into()));
        let mut cue = Cue {
            who,
            name: verb.into(),
            row,
            to: None,
            from: line.property("from").map(|name| self.cast.point(name)).transpose()?,
            facing: line.property("facing").map(facing).transpose()?,
            item: None,
            animation: None,
            frames: line.frames()?,
        };
        let action = row.and_then(|row| game.actions.get(game.cues[row].action));
        if let Some(word) = line.next_word() {
            self.object_of(&mut cue, word, action, kind.and_then(|(_, sprite)| sprite))?;
        }
        let given = Given {
            cue: true,
            target: matches!(cue.to, Some(Spot::Actor(_))),
            point: cue.to.is_some(),
            facing: cue.facing.is_some(),
            item: cue.item.is_some(),
            animation: cue.animation.is_some(),
        };
        action.map_or(Ok(()), |action| action.check_needs(given)).map_err(at(verb))?;
        Ok(vec![Command::Cue(Box::new(cue))])
    }

    /// The word after a cue is what its action needs, or a facing, or else a point, a path or an actor.
    fn object_of(
        &mut self,
        cue: &mut Cue,
        word: &str,
        action: Option<&LinkedAction>,
        sprite: Option<SpriteId>,
    ) -> Parsed<()> {
        let (game, needs) = (self.game, |need| action.is_some_and(|action| action.needs.contains(&need)));
        let item = game.sprite_names.find(&format!("items/{word}"));
        if needs(Need::Animation) {
            let sprite = sprite.ok_or_else(|| at(word)(format!("`{}` has no sprite", cue.who.name)))?;
            game.sprites[sprite].animation(word).map_err(at(word))?;
            cue.animation = Some(word.into());
        } else if needs(Need::Item) {
            match item {
                Ok(item) => cue.item = Some(item),
                Err(missing) => cue.to = Some(Spot::Actor(self.cast.who(word).map_err(|_| at(word)(missing))?)),
            }
        } else if let Some(facing) = Direction::from_name(word) {
            cue.facing = Some(facing);
        } else {
            cue.to = Some(self.cast.spot(word)?);
        }
        Ok(())
    }

    pub fn speech(&mut self, line: &mut Line, who: Option<Who>, asks: bool) -> Parsed<Vec<Command>> {
        let game = self.game;
        let speaker = match (line.property("as"), who) {
            (Some(name), _) => {
                let speaker = game.speaker(name, None);
                let label = Wording::named(&speaker.label, Usage::Code, &self.origin, Some(line.number));
                self.wordings.extend(speaker.portrait.is_none().then_some(label));
                speaker
            }
            (None, Some(who)) => game.speaker(&who.name, self.cast.kind_of(&who).and_then(|(_, sprite)| sprite)),
            (None, None) => Speaker::default(),
        };
        let mood = |name| {
            let portrait =
                speaker.portrait.ok_or("the speaker has no portrait; add a sprite in `sprites/portraits`".into());
            portrait.and_then(|sprite| game.sprites[sprite].animation(name)).map_err(at(name))
        };
        let mood = line.property("mood").map(mood).transpose()?;
        let speech = Speech { message: self.message(line, Usage::of_speech(&speaker))?, speaker, mood };
        if !asks {
            let wait = line.frames()?.map(Command::Wait);
            return Ok([Command::Say(speech)].into_iter().chain(wait).chain([Command::AwaitText]).collect());
        }
        let block = line.block();
        if block.is_empty() {
            return Err(Flaw(line.head.into(), "a question needs lines like `answer \"Yes\"` in braces".into()));
        }
        let answers = lines(block).filter_map(|line| self.reading(line, Self::answer)).collect();
        Ok(vec![Command::Ask(speech, answers)])
    }

    fn answer(&mut self, line: &mut Line) -> Parsed<Answer> {
        if line.head != "answer" {
            return Err(Flaw(line.head.into(), "a question's braces hold only lines like `answer \"Yes\"`".into()));
        }
        let message = self.message(line, Usage::Answer)?;
        let condition = line.property("if").map(|text| self.condition(text)).transpose()?;
        Ok(Answer { message, condition, track: self.nested(line.block()) })
    }

    /// From the line's words, its `message`, or both.
    pub fn message(&mut self, line: &mut Line, usage: Usage) -> Parsed<String> {
        let (name, number) = (line.property("message"), Some(line.number));
        if let Some(name) = name.filter(|name| !is_identifier(name)) {
            return Err(at(name)("a message's name has letters from a to z, digits, `-` and `_`".into()));
        }
        let wording = match (line.next_word(), name) {
            (Some(words), _) => Wording::of_words(words, name, usage, &self.origin, number),
            (None, Some(name)) => Wording::named(name, usage, &self.origin, number),
            (None, None) => return Err(at(line.head)("this line needs its words in quotes, or a `message`".into())),
        };
        let message = wording.message.clone();
        self.wordings.push(wording);
        Ok(message)
    }
}
