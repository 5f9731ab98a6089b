//! The lines that say where and when a cutscene plays.

use smallkey_pack::Node;

use super::blocks::Compiler;
use super::line::{Line, lines};
use super::{Command, Cutscene, CutsceneId, Flaw, Occasion, Parsed, Trigger, at};
use crate::{Condition, Names, Place, SEEN_PREFIX};

pub(super) const HEADINGS: [&str; 5] = ["scene", "variant", "start", "once", "unskippable"];

impl Compiler<'_> {
    pub fn whole(mut self, id: CutsceneId, nodes: &[Node]) -> (Cutscene, Vec<Trigger>) {
        let (mut triggers, errors) = (Vec::new(), self.problems.len());
        for line in lines(nodes).filter(|line| line.head == "scene") {
            self.reading(line, Self::scene);
        }
        // Every name in it would seem to be wrong too.
        if self.problems.len() > errors {
            return (self.cutscene, triggers);
        }
        for line in lines(nodes).filter(|line| HEADINGS[1..].contains(&line.head)) {
            triggers.extend(self.reading(line, |compiler, line| compiler.heading(id, line)).flatten());
        }
        self.cutscene.main = self.block(lines(nodes).filter(|line| !HEADINGS.contains(&line.head)));

        let (mut cutscene, game) = (self.cutscene, self.game);
        let has = |is_it: fn(&Command) -> bool| cutscene.tracks.iter().flatten().any(|step| is_it(&step.command));
        let can_end = !has(|it| matches!(it, Command::Repeat(_, None)))
            || has(|it| matches!(it, Command::Stop | Command::Go(..) | Command::Switch(_)));
        cutscene.is_skippable &= can_end;
        if let Some((place, room)) = cutscene.place.as_mut().zip(self.cast.room) {
            let mut entrances = game.scenes[place.scene].content.entrances.iter();
            let entrance = entrances.position(|entrance| entrance.room as usize == room);
            *place = if place.room == room { *place } else { Place { room, entrance, ..*place } };
            cutscene.needs_room = true;
        }
        (cutscene, triggers)
    }

    fn scene(&mut self, line: &mut Line) -> Parsed<()> {
        let text = line.word("a scene, `scene:room` or `scene:entrance`")?;
        let place = self.game.place(text).map_err(at(text))?;
        if self.cutscene.place.replace(place).is_some() {
            return Err(Flaw(line.head.into(), "a cutscene has one `scene`; to carry on elsewhere, use `then`".into()));
        }
        let (scene, spot) = (&self.game.scenes[place.scene], text.rsplit_once(':').map_or("", |(_, spot)| spot));
        (self.cast.scene, self.cast.room) = (Some(place.scene), (text != scene.content.name).then_some(place.room));
        self.cast.entrance = scene.entrance_names.get(spot).filter(|_| scene.room_names.get(spot).is_none());
        Ok(())
    }

    fn heading(&mut self, cutscene: CutsceneId, line: &mut Line) -> Parsed<Option<Trigger>> {
        match line.head {
            "once" => self.cutscene.seen = Some(format!("{SEEN_PREFIX}{}", self.cutscene.name)),
            "unskippable" => self.cutscene.is_skippable = false,
            "variant" => {
                let variants = self.cast.scene.into_iter().flat_map(|scene| &self.game.scenes[scene].variants);
                let names = Names::new("variant", variants.map(|variant| &variant.name));
                self.cutscene.variant = Some(line.named("a variant of its scene", &names)?);
            }
            _ => {
                let (occasion, condition) = match line.one_of(&["on-enter", "on-talk", "on-touch", "when"])? {
                    "when" => {
                        let (own, more) = (self.condition(line.word("a condition")?)?, line.property("if"));
                        let condition =
                            more.map_or(Ok(own.clone()), |text| self.condition(text).map(|it| own.and(it)))?;
                        return Ok(Some(Trigger { cutscene, occasion: Occasion::Change, condition: Some(condition) }));
                    }
                    "on-enter" => (Occasion::Enter(self.cast.entrance), line.property("if")),
                    occasion => {
                        let spot = self.cast.spot(line.word("an actor or a named area")?)?;
                        (
                            if occasion == "on-talk" { Occasion::Talk(spot) } else { Occasion::Touch(spot) },
                            line.property("if"),
                        )
                    }
                };
                let condition = condition.map(|text| self.condition(text)).transpose()?;
                return Ok(Some(Trigger { cutscene, occasion, condition }));
            }
        }
        Ok(None)
    }

    pub fn condition(&self, text: &str) -> Parsed<Condition> {
        Condition::parse(text, self.game, self.cast.scene.unwrap_or(0)).map_err(at(text))
    }
}
