//! What the game's placed actors and cutscenes need and give.

mod acts;
mod cutscenes;
mod deeds;
mod drops;
mod flags;
mod items;
mod relevance;
pub(crate) mod tables;

use std::collections::{BTreeMap, BTreeSet};

use smallkey_abi::{Direction, Point, Rect};
use smallkey_link::{CLEARED, Condition, Game, MANIFEST, RowId, VISITED};

pub(crate) use self::acts::{Act, Destination};
pub(crate) use self::flags::{Home, Test, Var, Vars};
use self::tables::{Row, Stroke};
use crate::finding::some_of;
use crate::{Finding, RoomId, Site};

/// Set while enemies that a cutscene has spawned are in the room.
const SUMMONED: &str = "enemies:summoned";

pub(crate) struct Story<'a> {
    pub game: &'a Game,
    pub vars: Vars,
    /// But for those that are another's alternate.
    pub rooms: BTreeMap<RoomId, RoomStory>,
    pub start: BTreeMap<Var, i32>,
    pub tools: Vec<Tool>,
    /// Each with the widest hole that he can jump.
    pub jumps: Vec<(Test, i32)>,
    pub swims: Test,
    pub rewards: Vec<Reward>,
    /// The first place that reads each flag.
    pub readers: BTreeMap<Var, Site>,
    /// Those that the stages of loading read.
    pub shaping: BTreeSet<Var>,
    /// By name, the greatest value that their conditions tell from the one below.
    pub asked_by_maps: BTreeMap<String, i32>,
    pub has_goal: bool,
    /// The items that are dropped again and again.
    dropped: BTreeSet<Var>,
    /// Those of them that change in too many places to be counted.
    plentiful: BTreeSet<Var>,
    /// The game's own classes that are placed, and declare nothing.
    undeclared: BTreeSet<&'a str>,
}

#[derive(Default)]
pub(crate) struct RoomStory {
    pub deeds: Vec<Deed>,
    pub fixtures: Vec<Fixture>,
    /// What lies about to be thrown.
    pub tools: Vec<Tool>,
    /// What happens as he leaves.
    pub leaving: Vec<Act>,
    /// For each enemy, whether it is there, and what its end does.
    enemies: Vec<(Test, Vec<Act>)>,
}

/// Where something is in its room.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stand {
    pub area: Rect,
    pub height: u8,
}

#[derive(Clone)]
pub(crate) struct Deed {
    pub site: Site,
    pub occasion: Occasion,
    pub stand: Stand,
    pub acts: Vec<Act>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Occasion {
    Talk,
    Hit(Vec<RowId>),
    Fight {
        from_anywhere: bool,
    },
    /// Beating all of a room's enemies, which counts only if this flag does.
    Clearing(Var),
    /// These three happen whether he likes it or not.
    Touch,
    Always,
    Enter {
        entrance: Option<usize>,
        of_scene: bool,
    },
}

/// Something that changes how he gets about, while a condition holds.
pub(crate) struct Fixture {
    pub site: Site,
    pub kind: FixtureKind,
    pub stand: Stand,
    pub when: Test,
}

impl Fixture {
    /// What it strikes, if it is a keg.
    pub fn blast(&self) -> Option<Stand> {
        let FixtureKind::Keg(_, Stroke { reach, .. }) = self.kind else { return None };
        Some(Stand { area: Rect::centred(2 * reach, 2 * reach).moved(self.stand.area.centre()), ..self.stand })
    }
}

pub(crate) enum FixtureKind {
    /// Perhaps but for a hero who is going one way.
    Obstacle {
        lets_in: Option<Direction>,
    },
    Anchor,
    Deck,
    Passage(Destination),
    /// Struck by one of these types, it strikes what is round it.
    Keg(Vec<RowId>, Stroke),
}

#[derive(Clone)]
pub(crate) struct Tool {
    pub when: Test,
    pub stroke: Stroke,
    /// For what he has to carry from somewhere.
    pub lies_at: Option<Stand>,
}

/// Something that can be had once.
pub(crate) struct Reward {
    pub site: Site,
    pub room: RoomId,
    pub item: String,
    /// It is not 0 once he has had it.
    pub var: Var,
}

impl<'a> Story<'a> {
    pub fn read(game: &'a Game, findings: &mut Vec<Finding>) -> Self {
        let mut story = Self {
            game,
            vars: Vars::default(),
            rooms: BTreeMap::new(),
            start: BTreeMap::new(),
            tools: Vec::new(),
            jumps: Vec::new(),
            swims: !Test::TRUE,
            rewards: Vec::new(),
            readers: BTreeMap::new(),
            shaping: BTreeSet::new(),
            asked_by_maps: BTreeMap::new(),
            has_goal: game.goal.is_some(),
            dropped: BTreeSet::new(),
            plentiful: BTreeSet::new(),
            undeclared: BTreeSet::new(),
        };
        for (flag, value) in &game.starting_flags {
            story.start.insert(story.vars.of(flag, (game.start.scene, game.start.room)), *value);
        }
        story.read_abilities();
        let moved = cutscenes::moved_actors(game);
        for (scene, linked) in game.scenes.iter().enumerate() {
            for (room, _) in linked.rooms.iter().enumerate().filter(|(_, room)| !room.is_an_alternate) {
                story.read_room((scene, room), &moved, findings);
            }
        }
        // Only now, since a cutscene can bring enemies to any room.
        for (id, mut room) in std::mem::take(&mut story.rooms) {
            story.add_endings(id, &mut room);
            story.rooms.insert(id, room);
        }
        story.find_plentiful();
        story
    }

    fn read_room(&mut self, id: RoomId, moved: &BTreeSet<(RoomId, usize)>, findings: &mut Vec<Finding>) {
        let (game, mut room) = (self.game, RoomStory::default());
        room.leaving.push(Act::Set(self.vars.named(VISITED, Home::Room(id)), 1));
        let stands = (0..game.scenes[id.0].rooms[id.1].actors.len())
            .map(|index| deeds::read(self, (id, &mut room), index, moved.contains(&(id, index)), findings))
            .collect::<Vec<_>>();
        cutscenes::read_triggers(self, (id, &mut room), &stands);
        room.deeds.extend(self.tile_harvests(id));
        self.rooms.insert(id, room);
    }

    /// The deeds that clear a room, and that win the game in it.
    fn add_endings(&mut self, id: RoomId, room: &mut RoomStory) {
        let game = self.game;
        let summoned = self.vars.0.get_index_of(&(SUMMONED.to_string(), Home::RoomVisit(id)));
        room.enemies.extend(summoned.map(|var| (Test::Var(var), vec![Act::Set(var, 0)])));
        if !room.enemies.is_empty() {
            let cleared = self.vars.named(CLEARED, Home::Room(id));
            let any = Act::Need(Test::Any(room.enemies.iter().map(|(is_there, _)| is_there.clone()).collect()));
            let ends = room.enemies.drain(..).map(|(is_there, acts)| Act::when(is_there, acts));
            let acts = [any].into_iter().chain(ends).chain([Act::Set(cleared, 1)]).collect();
            let site = Site::of_room(game, id, "the enemies");
            room.deeds.push(Deed { site, occasion: Occasion::Clearing(cleared), stand: self.middle(id), acts });
        }
        if let Some(goal) = &game.goal {
            let site = Site::new(MANIFEST, None, "the goal");
            let acts = vec![Act::Need(self.test(goal, id, &site)), Act::Go(Destination::Victory)];
            room.deeds.push(Deed { site, occasion: Occasion::Always, stand: self.middle(id), acts });
        }
    }

    fn middle(&self, (scene, room): RoomId) -> Stand {
        let middle = Rect::at(Point::ZERO, self.game.scenes[scene].content.rooms[room].size()).centre();
        Stand { area: Rect::at(middle, Point::ZERO), height: 0 }
    }

    pub fn test(&mut self, condition: &Condition, from: RoomId, site: &Site) -> Test {
        let test = self.vars.test(&condition.root, from);
        test.reads(&mut |var, _| _ = self.readers.entry(var).or_insert_with(|| site.clone()));
        test
    }

    /// Whether the scene is in one of these variants.
    fn in_variants(&mut self, room: RoomId, wanted: &[usize]) -> Test {
        let (mut earlier, mut chosen) = (Vec::new(), Vec::new());
        for (index, variant) in self.game.scenes[room.0].variants.iter().enumerate() {
            let site = Site::new(MANIFEST, None, format!("the variant `{}`", variant.name));
            let holds = variant.condition.as_ref().map_or(Test::TRUE, |it| self.test(it, room, &site));
            chosen.extend(wanted.contains(&index).then(|| holds.clone().and(!Test::Any(earlier.clone()))));
            earlier.push(holds);
        }
        Test::Any(chosen)
    }

    pub fn hero(&self) -> Row<'a> {
        Row::named(self.game, "hero", "").unwrap_or(Row::new(self.game, 0))
    }

    pub fn assumptions(&self) -> Vec<String> {
        let plentiful = BTreeSet::from_iter(self.plentiful.iter().map(|&var| self.vars.name(var)));
        let plentiful =
            Some(some_of(plentiful)).filter(|it| !it.is_empty()).map(|it| format!("{it} can always be found"));
        let undeclared = Some(some_of(&self.undeclared)).filter(|it| !it.is_empty());
        let always = [
            "fights are won, and the hero neither faints nor quits",
            "block puzzles can be solved",
            "timed and held switches stay on until he leaves the room",
            "ammo and things to throw never run out",
        ];
        let code = format!("undeclared code does nothing{}", undeclared.map_or(String::new(), |it| format!(": {it}")));
        always.map(String::from).into_iter().chain(plentiful).chain([code]).collect()
    }
}
