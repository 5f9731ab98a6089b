//! Each room as the real pipeline loads it, under every choice of the flags that it reads.

use std::collections::{BTreeMap, HashMap};

use indexmap::{IndexMap, IndexSet};
use smallkey_abi::{Direction, Mover, Point, Rect};
use smallkey_core::room::{AIR, LiveRoom, Source};
use smallkey_core::{Event, Machine};
use smallkey_link::{Flag, Remembered, RowId, Traits, opened};
use smallkey_pack::{EMPTY_TILE, Stops};

use crate::finding::room_name;
use crate::story::tables::Ground;
use crate::story::{Act, Deed, Home, Occasion, Stand, Story, Var};
use crate::{Deadline, Finding, Limit, RoomId, Searched, Site};

/// Of one room, in all of its states together.
const MAX_CELLS: usize = 1 << 26;
const MAX_STATES: usize = 1 << 14;

/// A cell of the collision, which is a quarter of most tiles.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub is_wall: bool,
    pub stops_shots: bool,
    pub is_air: bool,
    pub ground: Ground,
    /// The types of damage that make a way through it.
    pub yields_to: Vec<RowId>,
    /// For a shutter, the way in.
    pub lets_in: Option<Direction>,
}

/// The values of some flags.
pub(crate) type Choice = Vec<(Var, i32)>;

pub(crate) struct Terrain {
    pub cell_size: Point,
    /// Columns and rows.
    pub size: Point,
    pub kinds: IndexSet<Cell>,
    /// Each state's cells, as indices into `kinds`, for one height after another; and the choices that give it.
    pub states: IndexMap<Vec<u16>, Vec<Choice>>,
    /// As a new game has it.
    pub first: LiveRoom,
}

pub(crate) type Terrains = BTreeMap<RoomId, Terrain>;

pub(crate) fn survey(
    machine: &mut Machine,
    story: &mut Story,
    deadline: Deadline,
    findings: &mut Vec<Finding>,
) -> Searched<Terrains> {
    let rooms = Vec::from_iter(story.rooms.keys().copied());
    for &room in &rooms {
        note_conditions(story, room);
    }
    // Walls that are found to break make more flags count, so it takes a second look.
    let mut walls = IndexMap::new();
    loop {
        let (domains, known) = (story.domains(), (walls.len(), story.shaping.len()));
        let mut surveyor = Surveyor {
            machine,
            story,
            domains,
            walls: &mut walls,
            grounds: HashMap::new(),
            deadline,
            faults: IndexSet::new(),
        };
        let terrains = rooms.iter().map(|&room| Ok((room, surveyor.room(room)?))).collect::<Searched<_>>()?;
        let faults = surveyor.faults;
        if known == (walls.len(), story.shaping.len()) {
            findings.extend(faults.into_iter().map(|(site, fault)| Finding::error(site, fault)));
            return Ok(terrains);
        }
        for ((room, ..), deed) in &walls[known.0..] {
            story.rooms.entry(*room).or_default().deeds.push(deed.clone());
        }
    }
}

/// The conditions of a room's layers, rules and tiles.
fn note_conditions(story: &mut Story, id: RoomId) {
    let game = story.game;
    for (scene, index) in [id].into_iter().chain(game.scenes[id.0].rooms[id.1].alternate) {
        let (scene, room) = (&game.scenes[scene], &game.scenes[scene].content.rooms[index]);
        let site = |what: String| Site::new(&room.source, None, what);
        let layers = scene.rooms[index]
            .conditional_layers
            .iter()
            .map(|(layer, it)| (it, site(format!("the layer `{}`", room.layers[*layer].name))));
        let rules = scene.rooms[index]
            .rules
            .iter()
            .filter_map(|it| Some((it.condition.as_ref()?, site(format!("the rule (object {})", it.id)))));
        let drawn = room.layers.iter().filter_map(|layer| layer.grid()).flat_map(|grid| &grid.tiles);
        let conditional = IndexSet::<_>::from_iter(
            drawn.filter(|&&tile| scene.tiles.traits(tile).is_some_and(|it| it.when.is_some())),
        );
        let tiles = conditional.into_iter().filter_map(|&tile| {
            Some((scene.tiles.traits(tile)?.when.as_ref()?, site(smallkey_link::origin_of(&scene.content, tile).1)))
        });
        for (condition, site) in layers.chain(rules).chain(tiles) {
            story.test(condition, id, &site).reads(&mut |var, value| {
                let asked = story.asked_by_maps.entry(story.vars.name(var).into()).or_default();
                *asked = value.max(*asked);
                story.shaping.insert(var);
            });
        }
    }
}

struct Surveyor<'a, 'b> {
    machine: &'b mut Machine,
    story: &'b mut Story<'a>,
    domains: BTreeMap<Var, Vec<i32>>,
    /// Breaking each cell of a wall that stays broken.
    walls: &'b mut IndexMap<(RoomId, Point, u8), Deed>,
    grounds: HashMap<String, Ground>,
    deadline: Deadline,
    faults: IndexSet<(Site, String)>,
}

impl Surveyor<'_, '_> {
    fn room(&mut self, id: RoomId) -> Searched<Terrain> {
        let game = self.story.game;
        let (mut waiting, mut found, mut cells) = (vec![Vec::<(Flag, i32)>::new()], None, 0);
        for count in 0.. {
            let Some(mut values) = waiting.pop() else { break };
            self.deadline.check()?;
            if count == MAX_STATES || cells > MAX_CELLS {
                return Err(Limit(format!("the tiles of room `{}` depend on too many flags", room_name(game, id))));
            }
            let live = self.load(id, &mut values, &mut waiting);
            let terrain = found.get_or_insert_with(|| {
                let (cell_size, size) = (live.collision.cell_size(), live.source_in(game).room().size());
                Terrain {
                    cell_size,
                    size: size.cell(cell_size),
                    kinds: IndexSet::new(),
                    states: IndexMap::new(),
                    first: live.clone(),
                }
            });
            let state = self.cells(id, &live, terrain);
            cells += state.len();
            let choice = values.iter().map(|(flag, value)| (self.story.vars.of(flag, id), *value));
            terrain
                .states
                .entry(state)
                .or_default()
                .push(choice.filter(|(var, _)| self.domains.contains_key(var)).collect());
        }
        Ok(found.expect("a room loads at least once"))
    }

    /// Gives each flag that loading reads, and that has no value yet, its first. The other choices are left waiting.
    fn load(&mut self, id: RoomId, values: &mut Vec<(Flag, i32)>, waiting: &mut Vec<Vec<(Flag, i32)>>) -> LiveRoom {
        'again: loop {
            let (live, reads) = self.machine.survey(id.0, id.1, values);
            for flag in reads {
                if values.iter().any(|(known, _)| *known == flag) {
                    continue;
                }
                let var = self.story.vars.of(&flag, id);
                let (first, domain) = (self.story.first_value(var), self.domains.get(&var).map_or(&[][..], |it| it));
                self.story.shaping.extend((!domain.is_empty()).then_some(var));
                let others = domain.iter().filter(|&&value| value != first);
                waiting.extend(others.map(|&value| [&values[..], &[(flag.clone(), value)]].concat()));
                values.extend((first != 0 || !domain.is_empty()).then_some((flag, first)));
                if first != 0 {
                    continue 'again;
                }
            }
            for event in self.machine.events() {
                if let Event::Fault(fault) = event {
                    self.faults.insert((Site::of_room(self.story.game, id, ""), fault.to_string()));
                }
            }
            return live;
        }
    }

    fn cells(&mut self, id: RoomId, live: &LiveRoom, terrain: &mut Terrain) -> Vec<u16> {
        let (game, source) = (self.story.game, live.source_in(self.story.game));
        let (tile_size, grid) = (source.room().tile_size, Rect::at(Point::ZERO, terrain.size));
        let per_height = terrain.size.x as usize * terrain.size.y as usize;
        let mut cells = vec![0; per_height * usize::from(live.collision.heights())];
        let mut latest = None;
        for (height, tile) in (0..live.collision.heights())
            .flat_map(|height| Rect::at(Point::ZERO, source.room().cells).points().map(move |tile| (height, tile)))
        {
            let (stops, area) = (live.collision.tile(tile, height), Rect::at(tile.scaled(tile_size), tile_size));
            let breakable = replaced(live, source, (tile, height), |traits| !traits.breaks_by.is_empty());
            let shutter = replaced(live, source, (tile, height), |traits| traits.is_shutter);
            let wall = breakable.filter(|(traits, _)| traits.remembered == Remembered::Wall);
            wall.into_iter().for_each(|(traits, _)| self.note_wall(id, tile, Stand { area, height }, traits));
            for cell in area.cells(terrain.cell_size).points() {
                let middle = Rect::at(cell.scaled(terrain.cell_size), terrain.cell_size).centre();
                let covers = |stops: Stops, mover| {
                    let pixels = if stops.has_slopes() { Rect::centred(2, 2) } else { Rect::new(0, 0, 1, 1) };
                    pixels.moved(middle - area.corner()).points().any(|pixel| stops.covers(mover, pixel, tile_size))
                };
                let opens =
                    |&(_, after): &(&Traits, Stops)| covers(stops, Mover::Swimmer) && !covers(after, Mover::Walker);
                let behaviour = live.behaviour(source, middle, height);
                if !self.grounds.contains_key(behaviour) {
                    self.grounds.insert(behaviour.into(), Ground::of(game, behaviour));
                }
                let kind = Cell {
                    is_wall: covers(stops, Mover::Swimmer),
                    stops_shots: covers(stops, Mover::Flyer),
                    is_air: behaviour == AIR,
                    ground: self.grounds[behaviour],
                    yields_to: breakable
                        .filter(opens)
                        .filter(|_| wall.is_none())
                        .map_or(Vec::new(), |(it, _)| it.breaks_by.clone()),
                    lets_in: shutter.filter(opens).map(|_| source.side_of(tile).0.opposite()),
                };
                let index = latest
                    .filter(|&index| terrain.kinds[index] == kind)
                    .unwrap_or_else(|| terrain.kinds.insert_full(kind).0);
                cells[per_height * usize::from(height) + grid.index_of(cell)] = *latest.insert(index) as u16;
            }
        }
        cells
    }

    fn note_wall(&mut self, id: RoomId, tile: Point, stand: Stand, traits: &Traits) {
        let (game, vars) = (self.story.game, &mut self.story.vars);
        self.walls.entry((id, tile, stand.height)).or_insert_with(|| {
            let own = Source { scene: &game.scenes[id.0], index: id.1 };
            let (side, _) = own.side_of(tile);
            let sides = [(id.1, side)].into_iter().chain(own.behind(tile, side).map(|room| (room, side.opposite())));
            let acts =
                sides.map(|(room, side)| Act::Set(vars.named(opened(side), Home::Room((id.0, room))), 1)).collect();
            Deed {
                site: Site::of_room(game, id, "the wall"),
                occasion: Occasion::Hit(traits.breaks_by.clone()),
                stand,
                acts,
            }
        });
    }
}

/// The top tile of a kind in a cell, and the cell's collision once that has become what it `becomes`.
fn replaced<'a>(
    live: &LiveRoom,
    source: Source<'a>,
    (cell, height): (Point, u8),
    is_it: impl Fn(&Traits) -> bool,
) -> Option<(&'a Traits, Stops)> {
    let tiles = &source.scene.tiles;
    let stack = || live.stack(source, cell).filter(|spot| source.room().layers[spot.layer].height == height);
    let traits_of =
        |index: usize| Some(live.grids.layout[index]).filter(|&it| it != EMPTY_TILE).and_then(|it| tiles.traits(it));
    let (index, traits) = stack().find_map(|spot| Some((spot.index, traits_of(spot.index).filter(|it| is_it(it))?)))?;
    let after =
        stack().rev().map(|spot| if spot.index == index { traits.becomes } else { live.grids.layout[spot.index] });
    Some((traits, after.fold(Stops::default(), |below, tile| tiles.stops_over(tile, below))))
}
