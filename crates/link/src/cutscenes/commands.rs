//! The lines that start with a command's word.

use super::blocks::Compiler;
use super::heading::HEADINGS;
use super::line::{Line, frames, number};
use super::{CUTSCENE_FLAGS, Command, Flaw, Halt, Music, Parsed, Role, Spot, Who, at};
use crate::text::Usage;
use crate::{Flag, TransitionType, nearest};

const USUAL_FRAMES: u32 = 30;
const WORDS: &str = "together track repeat if else wait say ask caption camera letterbox fade reveal music sound raise \
                     lower set clear give take halt resume spawn remove then save go switch-to stop";

impl Compiler<'_> {
    pub fn command(&mut self, line: &mut Line) -> Parsed<Vec<Command>> {
        let game = self.game;
        let command = match line.head {
            "say" | "ask" => return self.speech(line, None, line.head == "ask"),
            "wait" => Command::Wait(frames(line.word("a number of frames")?)?),
            "caption" => Command::Caption(
                self.message(line, Usage::Speech { has_portrait: false })?,
                line.frames()?.unwrap_or(6 * USUAL_FRAMES),
            ),
            "camera" => match line.one_of(&["pans-to", "cuts-to", "returns", "shakes"])? {
                "shakes" => Command::Shake(line.frames()?.unwrap_or(USUAL_FRAMES)),
                "cuts-to" => Command::Camera(self.cast.spot(line.word("a point or an actor")?)?, 0),
                verb => {
                    let to = match verb {
                        "returns" => Spot::Actor(Who { name: "hero".into(), role: Role::Hero }),
                        _ => self.cast.spot(line.word("a point, a path or an actor")?)?,
                    };
                    Command::Camera(to, line.frames()?.unwrap_or(2 * USUAL_FRAMES))
                }
            },
            "letterbox" => Command::Letterbox(line.one_of(&["on", "off"])? == "on"),
            "fade" => match line.one_of(&["out", "in"])? {
                "in" => Command::FadeIn(line.frames()?.unwrap_or(USUAL_FRAMES)),
                _ => {
                    let how = std::iter::from_fn(|| line.next_word()).collect::<Vec<_>>().join(" ");
                    let kind = TransitionType::parse(&format!("{how} 1")).map_err(at(&how))?;
                    Command::FadeOut(TransitionType { ticks: line.frames()?.unwrap_or(USUAL_FRAMES), ..kind })
                }
            },
            "reveal" => Command::Reveal,
            "music" => {
                let music = match line.word("a piece of music, `stops` or `returns`")? {
                    "stops" => Music::Silence,
                    "returns" => Music::Scenes,
                    name => Music::Piece(game.music_names.find(name).map_err(at(name))?),
                };
                Command::Music(music, line.property("fade").map_or(Ok(USUAL_FRAMES), frames)?)
            }
            "sound" => Command::Sound(
                line.named("a sound", &game.sound_names)?,
                line.property("from").map(|name| self.cast.spot(name)).transpose()?,
            ),
            "raise" | "lower" => {
                let word = line.word("a cutscene flag's number")?;
                let flag = word.parse().ok().filter(|&flag| flag < CUTSCENE_FLAGS);
                let cause =
                    || format!("a cutscene flag is from 0 to {}; for a game's flag, use `set`", CUTSCENE_FLAGS - 1);
                Command::Signal(flag.ok_or_else(cause).map_err(at(word))?, line.head == "raise")
            }
            "clear" => Command::Set(self.flag(line)?, 0),
            "set" | "give" | "take" => match (self.flag(line)?, line.next_word().map_or(Ok(1), number)?, line.head) {
                (flag, value, "set") => Command::Set(flag, value),
                (flag, count, "give") => Command::Add(flag, count),
                (flag, count, _) => Command::Add(flag, count.saturating_neg()),
            },
            "halt" => match line.one_of(&["enemies", "everyone"])? {
                "enemies" => Command::Halt(Halt::Enemies),
                _ => Command::Halt(Halt::Everyone),
            },
            "resume" => Command::Halt(Halt::Nobody),
            "spawn" => {
                let class = line.named("an actor's class", &game.actor_names)?;
                let spot = self.cast.spot(line.next_word().unwrap_or("hero"))?;
                let name = line.property("as").unwrap_or(&game.classes[class].name);
                self.cast.spawned.push((name.into(), class));
                Command::Spawn(class, spot, name.into())
            }
            "remove" => match self.cast.who(line.word("an actor")?)? {
                Who { role: Role::Hero, name } => return Err(Flaw(name, "the hero stays; try `hero vanishes`".into())),
                who => Command::Remove(who),
            },
            "then" => Command::Then(line.named("a cutscene", &game.cutscene_names)?),
            "save" => Command::Save,
            "go" => {
                let to = line.word("a scene, or `scene:entrance`")?;
                let place = game.place(to).map_err(at(to))?;
                let own = line.property("by").map(|text| TransitionType::parse(text).map_err(at(text))).transpose()?;
                Command::Go(place, own.unwrap_or(game.transition_to(place, None)))
            }
            "switch-to" => Command::Switch(line.named("a game state", &game.state_names)?),
            "stop" => Command::Stop,
            head if HEADINGS.contains(&head) => {
                return Err(Flaw(head.into(), format!("`{head}` belongs outside all braces")));
            }
            head => {
                let who =
                    self.cast.who(head).map_err(|flaw| match nearest(head, WORDS.split(' ').chain(HEADINGS)) {
                        Some(meant) => Flaw(
                            flaw.0,
                            format!("there is no command or actor named `{head}`; did you mean `{meant}`?"),
                        ),
                        None => flaw,
                    })?;
                return self.direction(line, who);
            }
        };
        Ok(vec![command])
    }

    fn flag(&self, line: &mut Line) -> Parsed<Flag> {
        let name = line.word("a flag")?;
        self.game.declared_flag(name, self.cast.scene.unwrap_or(0)).map_err(at(name))
    }
}
