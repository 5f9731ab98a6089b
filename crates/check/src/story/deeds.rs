//! Reads the lines in which an actor declares what it needs and gives, for one that is placed.

use std::ops::RangeInclusive;

use smallkey_abi::{Category, Direction, Point, Rect};
use smallkey_core::room::{Source, object_flag};
use smallkey_link::{Condition, DAMAGE_TABLE, Names, PlacedActor, RowId};
use smallkey_overlay::{Role, Value};
use smallkey_pack::Placement;

use super::tables::{Row, Stroke, damage_types, size_of_box};
use super::{
    Act, Deed, Destination, Fixture, FixtureKind, Home, Occasion, RoomStory, Stand, Story, Test, Tool, Var, cutscenes,
};
use crate::{Finding, RoomId, Site};

const OCCASIONS: [&str; 10] =
    ["talk", "touch", "hit", "fetch", "fight", "always", "blocks", "anchors", "carries", "leads"];
/// Each with how many words follow it.
const CLAUSES: [(&str, RangeInclusive<usize>); 20] = [
    ("only", 1..=usize::MAX),
    ("unless", 1..=usize::MAX),
    ("expects", 1..=usize::MAX),
    ("needs", 1..=usize::MAX),
    ("yields", 1..=usize::MAX),
    ("pays", 1..=2),
    ("gives", 1..=2),
    ("takes", 1..=2),
    ("sets", 1..=2),
    ("holds", 1..=2),
    ("wants", 1..=1),
    ("clears", 1..=1),
    ("flips", 1..=1),
    ("drops", 1..=1),
    ("plays", 1..=1),
    ("bursts", 1..=1),
    ("throws", 1..=1),
    ("remembers", 0..=1),
    ("lets_in", 0..=1),
    ("goes", 0..=0),
];
/// Of an enemy that declares none.
const ENEMY_DEED: &str = "fight; goes";
/// The side of an actor that says nothing of its size.
const USUAL_SIDE: i32 = 16;

/// A placed actor, as cutscenes need it.
pub(super) struct Presence {
    pub stand: Stand,
    pub is_there: Test,
    /// Which of the room's deeds are for talking to it.
    pub talks: Vec<usize>,
}

struct Reader<'a, 'b> {
    story: &'b mut Story<'a>,
    id: RoomId,
    room: &'b mut RoomStory,
    actor: &'a PlacedActor,
    placement: &'a Placement,
    site: Site,
    own: Presence,
    findings: &'b mut Vec<Finding>,
}

/// What the clauses of one line come to.
#[derive(Default)]
struct Line {
    needs: Vec<Test>,
    acts: Vec<Act>,
    lets_in: Option<Direction>,
    burst: Option<Stroke>,
    gift: Option<String>,
    memory: Option<Var>,
    /// What doing it again and again brings.
    harvest: Vec<Act>,
}

type Read<T = ()> = Result<T, String>;

/// One that a cutscene moves is in nobody's way.
pub(super) fn read(
    story: &mut Story,
    (id, room): (RoomId, &mut RoomStory),
    index: usize,
    is_moved: bool,
    findings: &mut Vec<Finding>,
) -> Presence {
    let game = story.game;
    let actor = &game.scenes[id.0].rooms[id.1].actors[index];
    let (placement, class) =
        (&game.scenes[id.0].content.rooms[id.1].placements[actor.placement], &game.classes[actor.class]);
    let (overlay, site) = (&game.overlays[class.overlay], Site::of_object(game, id, placement));
    let variants = actor.variants.as_ref().map(|variants| story.in_variants(id, variants));
    let is_there = Test::All(actor.condition.iter().map(|it| story.test(it, id, &site)).chain(variants).collect());
    let size = if placement.size == Point::ZERO { Point::new(USUAL_SIDE, USUAL_SIDE) } else { placement.size };
    let stand = Stand { area: Rect::centred(size.x, size.y).moved(placement.position), height: placement.height };

    let mut lines = Vec::from_iter(overlay.module.declaration.deeds.iter().map(String::as_str));
    if overlay.module.declaration.role == Role::Actor(Category::Enemy)
        && !lines.iter().any(|it| it.starts_with("fight"))
    {
        lines.push(ENEMY_DEED);
    } else if lines.is_empty() && overlay.layer > 0 {
        story.undeclared.insert(&class.name);
    }
    let own = Presence { stand, is_there, talks: Vec::new() };
    let mut reader = Reader { story, id, room, actor, placement, site, own, findings };
    for line in lines.into_iter().filter(|line| !(is_moved && line.starts_with("blocks"))) {
        if let Err(cause) = reader.line(line) {
            let help = format!("it was read for {} in {}", reader.site.what, reader.site.file);
            let site = Site::new(&overlay.source, None, "");
            reader.findings.push(Finding::error(site, format!("in the deed `{line}`, {cause}")).help(help));
        }
    }
    reader.own
}

fn number(word: Option<&String>, usual: i32) -> Read<i32> {
    word.map_or(Ok(usual), |word| word.parse().map_err(|_| format!("`{word}` is not a whole number")))
}

fn is_given(word: &str) -> bool {
    !matches!(word, "" | "0")
}

impl Reader<'_, '_> {
    /// The values of a parameter, of a column of the actor's row, or of `memory` or `class`.
    fn values(&self, name: &str) -> Read<Vec<String>> {
        let (game, class) = (self.story.game, &self.story.game.classes[self.actor.class]);
        let declared = &game.overlays[class.overlay].module.declaration.parameters;
        let word = |value: &Value| match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.clone(),
        };
        Ok(match (declared.iter().position(|it| it.name == name), Row::new(game, class.row).cell(name), name) {
            (Some(index), ..) => vec![word(&self.actor.parameters[index])],
            (_, Some(cell), _) => cell.iter().map(|datum| word(&datum.value)).collect(),
            (.., "memory") => vec![object_flag(&self.placement.id)],
            (.., "class") => vec![class.name.to_string()],
            _ => return Err(Names::new("parameter", declared.iter().map(|it| &it.name)).missing(name)),
        })
    }

    /// Puts values in place of `{name}` and `{name|if empty}`.
    fn filled(&self, text: &str) -> Read<String> {
        let Some((before, rest)) = text.split_once('{') else { return Ok(text.into()) };
        let (inside, after) = rest.split_once('}').ok_or("a `{` has no `}`")?;
        let (name, usual) = inside.split_once('|').unwrap_or((inside, ""));
        let value = self.values(name)?.join(" ");
        Ok([before, if value.is_empty() { usual } else { &value }, &self.filled(after)?].concat())
    }

    /// A value is one word even if it is empty or has spaces, and a list is a word for each.
    fn words(&self, text: &str) -> Read<Vec<String>> {
        let each =
            text.split_whitespace().map(|word| match word.strip_prefix('{').and_then(|it| it.strip_suffix('}')) {
                Some(name) if !name.contains('|') => self.values(name),
                _ => Ok(vec![self.filled(word)?]),
            });
        Ok(each.collect::<Read<Vec<_>>>()?.concat())
    }

    fn damage_types(&self, words: &[String]) -> Read<Vec<RowId>> {
        let game = self.story.game;
        let each = words.iter().map(|word| {
            damage_types(game, word).map_or_else(|| game.data.row(DAMAGE_TABLE, word).map(|it| vec![it]), Ok)
        });
        Ok(each.collect::<Read<Vec<_>>>()?.concat())
    }

    fn line(&mut self, text: &str) -> Read {
        let mut clauses = text.split(';').map(str::trim).map(|clause| clause.split_once(' ').unwrap_or((clause, "")));
        let ((occasion, rest), mut line) = (clauses.next().unwrap_or_default(), Line::default());
        Names::new("occasion", OCCASIONS).find(occasion)?;
        for (verb, rest) in clauses.filter(|(verb, _)| !verb.is_empty()) {
            if !self.clause(verb, rest, &mut line)? {
                return Ok(());
            }
        }
        if let Some((item, memory)) = line.gift.as_ref().zip(line.memory) {
            self.story.note_reward(memory, item, self.id, &self.site);
        }
        self.occasion(occasion, &self.words(rest)?, line)
    }

    /// Returns whether the line is for this actor.
    fn clause(&mut self, verb: &str, rest: &str, line: &mut Line) -> Read<bool> {
        let (_, wanted) = &CLAUSES[Names::new("clause", CLAUSES.map(|it| it.0)).find(verb)?];
        match rest.split_whitespace().count() {
            count if count < *wanted.start() => return Err(format!("`{verb}` needs a word after it")),
            count if count > *wanted.end() => return Err(format!("`{verb}` has too many words after it")),
            _ => {}
        }
        let (game, id) = (self.story.game, self.id);
        if verb == "needs" {
            let condition = Condition::parse(&self.filled(rest)?, game, id.0)?;
            line.needs.push(self.story.test(&condition, id, &self.site));
            return Ok(true);
        }
        let words = self.words(rest)?;
        let first = words.first().map_or("", String::as_str);
        match verb {
            "only" | "unless" => {
                let is_so = if words.len() > 1 { words[1..].contains(&words[0]) } else { is_given(first) };
                return Ok(is_so == (verb == "only"));
            }
            "expects" if words.iter().all(String::is_empty) => {
                let names = Vec::from_iter(rest.split_whitespace().map(|it| it.replace(['{', '}'], "`"))).join(" or ");
                self.findings.push(Finding::warning(self.site.clone(), format!("{} has no {names}", self.site.what)));
            }
            "expects" => {}
            "remembers" if first != "0" => {
                let memory = self.story.vars.named(&object_flag(&self.placement.id), Home::Room(id));
                let twins = if first == "both" {
                    Source { scene: &game.scenes[id.0], index: id.1 }.twins(self.actor)
                } else {
                    Vec::new()
                };
                let twins = twins
                    .into_iter()
                    .map(|(room, it)| self.story.vars.named(&object_flag(&it.id), Home::Room((id.0, room))));
                line.acts.extend([memory].into_iter().chain(twins).map(|var| Act::Set(var, 1)));
                line.memory = Some(memory);
            }
            "goes" => line.acts.extend(self.actor.sets.iter().map(|flag| Act::Set(self.story.vars.of(flag, id), 1))),
            "yields" => line.needs.push(!self.story.can_strike(&self.damage_types(&words)?)),
            "lets_in" => {
                let behind = self.placement.position - self.actor.facing.step() * number(words.first(), 0)?;
                let is_by_the_edge =
                    !Rect::at(Point::ZERO, game.scenes[id.0].content.rooms[id.1].size()).contains(behind);
                line.lets_in = (words.is_empty() || is_by_the_edge).then_some(self.actor.facing);
            }
            "throws" => {
                let stroke = Stroke {
                    kind: game.data.row(DAMAGE_TABLE, "thrown")?,
                    reach: number(words.first(), 0)?,
                    ..Stroke::default()
                };
                self.room.tools.push(Tool {
                    when: self.own.is_there.clone().and(Test::All(line.needs.clone())),
                    stroke,
                    lies_at: Some(self.own.stand),
                });
            }
            _ if !is_given(first) => {}
            "bursts" => line.burst = Stroke::of_burst(game, first),
            "plays" => line.acts.push(cutscenes::play(self.story, game.cutscene_names.find(first)?, id, None)),
            "drops" => self.drop(first, line)?,
            _ => self.change(verb, first, words.get(1), line)?,
        }
        Ok(true)
    }

    fn drop(&mut self, class: &str, line: &mut Line) -> Read {
        line.harvest.extend(self.story.harvest(class, self.id));
        if let Some(item) = self.story.item(class).filter(|item| item.is("precious")) {
            let dropped = self.story.vars.named(&format!("dropped:{}", self.placement.id), Home::Room(self.id));
            let var = self.story.flag(class, self.id)?;
            let gift = [vec![Act::Set(dropped, 1)], self.story.add(var, item.number("amount"), self.id)].concat();
            line.acts.push(Act::when(!Test::Var(dropped), gift));
            self.story.note_reward(dropped, class, self.id, &self.site);
        }
        Ok(())
    }

    fn change(&mut self, verb: &str, flag: &str, amount: Option<&String>, line: &mut Line) -> Read {
        let (var, amount) = (self.story.flag(flag, self.id)?, number(amount, 1)?);
        match verb {
            "pays" | "takes" if amount < 0 => return Err(format!("`{verb}` has an amount below 0")),
            // Past a few, he is taken to have room for more.
            "wants" => {
                line.needs.extend(self.story.limit(flag).filter(|&it| it <= 3).map(|it| !Test::at_least(var, it)))
            }
            "pays" => {
                self.story.readers.entry(var).or_insert_with(|| self.site.clone());
                line.needs.push(Test::at_least(var, amount));
                line.acts.push(Act::Add(var, amount.saturating_neg()));
            }
            "gives" => {
                let amount = self.story.item(flag).filter(|_| amount == 0).map_or(amount, |item| item.number("amount"));
                line.acts.extend(self.story.add(var, amount, self.id));
                line.gift.get_or_insert_with(|| flag.into());
            }
            "takes" => line.acts.push(Act::Add(var, amount.saturating_neg())),
            "clears" => line.acts.push(Act::Set(var, 0)),
            "flips" => line.acts.push(Act::If(Test::Var(var), vec![Act::Set(var, 0)], vec![Act::Set(var, 1)])),
            _ => {
                line.acts.push(Act::Set(var, amount));
                self.room.leaving.extend((verb == "holds").then_some(Act::Set(var, 0)));
            }
        }
        Ok(())
    }

    /// A box round the actor, whose width is across the way that it faces.
    fn sized(&self, words: &[String]) -> Read<Option<Stand>> {
        let numbers = words.iter().map(|word| number(Some(word), 0)).collect::<Read<Vec<_>>>()?;
        let turned = |size: Point| if self.actor.facing.step().x == 0 { size } else { Point::new(size.y, size.x) };
        let area =
            size_of_box(&numbers).map(turned).map(|size| Rect::centred(size.x, size.y).moved(self.placement.position));
        Ok(area.map(|area| Stand { area, ..self.own.stand }))
    }

    fn occasion(
        &mut self,
        occasion: &str,
        words: &[String],
        Line { needs, acts, lets_in, burst, harvest, .. }: Line,
    ) -> Read {
        let (when, first) = (self.own.is_there.clone().and(Test::All(needs)), words.first().map_or("", String::as_str));
        let Point { x, y } = self.placement.size;
        let drawn = Stand { area: Rect::centred(x.max(1), y.max(1)).moved(self.placement.position), ..self.own.stand };
        let mut stand = self.own.stand;
        let occasion = match occasion {
            "talk" | "always" | "anchors" | "fetch" if !words.is_empty() => {
                return Err(format!("`{occasion}` takes no words, and a `;` comes before each clause"));
            }
            "blocks" => {
                self.own.stand = self.sized(words)?.unwrap_or(stand);
                return self.fix(FixtureKind::Obstacle { lets_in }, self.own.stand, when);
            }
            "anchors" => return self.fix(FixtureKind::Anchor, stand, when),
            "carries" => return self.carry(first, number(words.get(1), USUAL_SIDE)?, when),
            "leads" => {
                let fell_at = words.get(1).map(|_| self.placement.position);
                return self.fix(
                    FixtureKind::Passage(Destination::Place(self.story.game.place(first)?, fell_at)),
                    drawn,
                    when,
                );
            }
            "hit" => {
                let kinds = self.damage_types(words)?;
                burst.map_or(Ok(()), |burst| self.fix(FixtureKind::Keg(kinds.clone(), burst), stand, when.clone()))?;
                Occasion::Hit(kinds)
            }
            "fetch" => Occasion::Hit(
                self.story.tools.iter().map(|it| it.stroke).filter(|it| it.fetches).map(|it| it.kind).collect(),
            ),
            "fight" => {
                self.room.enemies.push((when.clone(), acts.clone()));
                Occasion::Fight { from_anywhere: is_given(first) }
            }
            "touch" => {
                stand = self.sized(words)?.unwrap_or(drawn);
                Occasion::Touch
            }
            "talk" => {
                self.own.talks.push(self.room.deeds.len());
                Occasion::Talk
            }
            _ => Occasion::Always,
        };
        let deed = |acts| Deed {
            site: self.site.clone(),
            occasion: occasion.clone(),
            stand,
            acts: [vec![Act::Need(when.clone())], acts].concat(),
        };
        self.room.deeds.push(deed(acts));
        self.room.deeds.extend((!harvest.is_empty()).then(|| deed(harvest)));
        Ok(())
    }

    fn fix(&mut self, kind: FixtureKind, stand: Stand, when: Test) -> Read {
        self.room.fixtures.push(Fixture { site: self.site.clone(), kind, stand, when });
        Ok(())
    }

    /// It is there to stand on where it was placed, and while it moves all along its path.
    fn carry(&mut self, path: &str, side: i32, when: Test) -> Read {
        let (home, height) = (self.placement.position, self.placement.height);
        let deck = |at| Stand { area: Rect::centred(side, side).moved(at), height };
        self.fix(FixtureKind::Deck, deck(home), self.own.is_there.clone())?;
        let marks = &self.story.game.scenes[self.id.0].content.rooms[self.id.1].marks;
        let corners = Vec::from_iter(
            [home].into_iter().chain(marks.iter().filter(|it| it.name == path).flat_map(|it| it.points.clone())),
        );
        for (from, to) in corners.iter().zip(&corners[1..]).map(|(&from, &to)| (from, to)) {
            for far in (0..(to - from).length()).step_by(side.max(4) as usize / 4).chain([(to - from).length()]) {
                self.fix(FixtureKind::Deck, deck(from + (to - from).with_length(far)), when.clone())?;
            }
        }
        Ok(())
    }
}
