//! In which states the hero can be at each spot of a room.

use std::collections::HashMap;

use indexmap::IndexSet;
use smallkey_abi::{Direction, Point, Rect};

use crate::logic::{Set, Space};
use crate::story::{Destination, Fixture, FixtureKind, Stand, Story, Test};
use crate::terrain::{Cell, Terrain};

/// Of a cell, or of the cells under his body. Each is the states in which it is so.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Footing {
    /// For each direction that he may be going in.
    pub enters: [Set; 4],
    /// As `enters`, but for the actors that are in the way.
    pub bare: Set,
    /// There is no wall, though there may be a hole.
    pub unwalled: Set,
    /// Nor is there water that stops him.
    pub fits: Set,
    /// There is no tile that he has to break.
    pub is_clear: Set,
    /// He neither swims nor climbs.
    pub has_hands: Set,
    /// No actor is in the way.
    pub unbarred: Set,
    pub passes_shots: Set,
    pub is_air: Set,
    pub rises: Set,
    pub ledges: [Set; 4],
}

impl Footing {
    pub fn stands(&self) -> Set {
        &self.bare & &self.unbarred
    }

    /// What is true of one point, and not of his whole body, is this one's.
    pub fn beside(&self, other: &Self) -> Self {
        Self {
            enters: std::array::from_fn(|way| &self.enters[way] & &other.enters[way]),
            bare: &self.bare & &other.bare,
            unwalled: &self.unwalled & &other.unwalled,
            fits: &self.fits & &other.fits,
            is_clear: &self.is_clear & &other.is_clear,
            has_hands: &self.has_hands | &other.has_hands,
            unbarred: &self.unbarred & &other.unbarred,
            passes_shots: &self.passes_shots & &other.passes_shots,
            ..self.clone()
        }
    }

    /// `states` has what the cell is in each of the room's states, and `kegs` those that reach it.
    fn of(story: &Story, space: &Space, states: &[(&Set, &Cell)], kegs: &[&Fixture]) -> Self {
        let among = |is_so: &dyn Fn(&Cell) -> Set| {
            states.iter().fold(space.none.clone(), |all, (state, cell)| &all | &(*state & &is_so(cell)))
        };
        let plainly = |is_so: &dyn Fn(&Cell) -> bool| among(&|cell| space.truth(is_so(cell)).clone());
        let broken = |cell: &Cell| {
            let blasts = kegs.iter().filter_map(|keg| match &keg.kind {
                FixtureKind::Keg(lit_by, blast) if cell.yields_to.contains(&blast.kind) => {
                    Some(keg.when.clone().and(story.can_strike(lit_by)))
                }
                _ => None,
            });
            space.holding(&Test::Any(blasts.chain([story.can_strike(&cell.yields_to)]).collect()))
        };
        let unwalled = among(&|cell| space.truth(!cell.is_wall) | &broken(cell));
        let floats = &plainly(&|cell| cell.ground.swims) & &space.holding(&story.swims);
        let bare = &unwalled & &(&plainly(&|cell| !cell.ground.swallows) | &floats);
        Self {
            enters: std::array::from_fn(|way| &bare | &plainly(&|cell| cell.lets_in == Some(Direction::ALL[way]))),
            bare,
            fits: &unwalled & &(&plainly(&|cell| !cell.ground.swims) | &floats),
            unwalled,
            is_clear: plainly(&|cell| cell.yields_to.is_empty()),
            has_hands: plainly(&|cell| !cell.ground.swims && !cell.ground.climbs),
            unbarred: space.all.clone(),
            passes_shots: among(&|cell| space.truth(!cell.stops_shots) | &broken(cell)),
            is_air: plainly(&|cell| cell.is_air),
            rises: plainly(&|cell| cell.ground.rises),
            ledges: std::array::from_fn(|way| plainly(&|cell| cell.ground.ledge == Some(Direction::ALL[way]))),
        }
    }

    fn with(&self, kind: &FixtureKind, when: &Set) -> Self {
        let mut own = self.clone();
        match kind {
            FixtureKind::Deck => {
                let carried = when & &own.unwalled;
                own.enters.iter_mut().chain([&mut own.bare, &mut own.has_hands]).for_each(|it| *it = &*it | &carried);
            }
            // He can step into a pit or jump over it, whatever tiles it is drawn with.
            FixtureKind::Passage(Destination::Place(_, Some(_))) => {
                own.enters.iter_mut().for_each(|it| *it = &*it | &(when & &own.unwalled));
                own.bare = &own.bare - when;
            }
            FixtureKind::Obstacle { lets_in } => {
                let ways = own.enters.iter_mut().zip(Direction::ALL).filter(|(_, way)| Some(**way) != *lets_in);
                ways.map(|(it, _)| it)
                    .chain([&mut own.unbarred, &mut own.passes_shots])
                    .for_each(|it| *it = &*it - when);
            }
            _ => {}
        }
        own
    }
}

/// A room's cells, for one height after another, as indices into the footings.
pub(super) fn cells(
    story: &Story,
    space: &Space,
    terrain: &Terrain,
    fixtures: &[Fixture],
    footings: &mut IndexSet<Footing>,
) -> Vec<usize> {
    let chosen = |choices: &Vec<Vec<_>>| {
        choices.iter().fold(space.none.clone(), |all, choice| &all | &space.effect(choice.clone()).result)
    };
    let states = Vec::from_iter(terrain.states.values().map(chosen));
    // Above its highest layer, a room is all air.
    let (air, mut known, mut kinds) = (Cell { is_air: true, ..Cell::default() }, HashMap::new(), Vec::new());
    let (grid, per_height) = (Rect::at(Point::ZERO, terrain.size), terrain.size.x as usize * terrain.size.y as usize);
    let count = terrain.states.keys().map(Vec::len).max().unwrap_or(0);
    let under = |Stand { area, height }| {
        let first = (per_height * usize::from(height)).min(count - per_height);
        area.cells(terrain.cell_size).intersection(grid).points().map(move |cell| first + grid.index_of(cell))
    };
    let mut blasted = HashMap::<_, Vec<_>>::new();
    for keg in fixtures {
        keg.blast().into_iter().flat_map(under).for_each(|index| blasted.entry(index).or_default().push(keg));
    }
    let cell = |index: usize| {
        kinds.clear();
        kinds.extend(terrain.states.keys().map(|cells| cells.get(index).copied()));
        let mut footing = |kegs| {
            let cells = kinds.iter().map(|kind| kind.map_or(&air, |kind| &terrain.kinds[usize::from(kind)]));
            footings.insert_full(Footing::of(story, space, &Vec::from_iter(states.iter().zip(cells)), kegs)).0
        };
        match (blasted.get(&index), known.get(&kinds)) {
            (Some(kegs), _) => footing(kegs),
            (None, Some(&known)) => known,
            (None, None) => *known.entry(kinds.clone()).or_insert(footing(&[])),
        }
    };
    let mut cells = Vec::from_iter((0..count).map(cell));

    let (obstacles, others): (Vec<_>, Vec<_>) =
        fixtures.iter().partition(|it| matches!(it.kind, FixtureKind::Obstacle { .. }));
    for Fixture { kind, stand, when, .. } in others.into_iter().chain(obstacles) {
        let when = space.holding(when);
        for index in under(*stand) {
            cells[index] = footings.insert_full(footings[cells[index]].with(kind, &when)).0;
        }
    }
    cells
}
