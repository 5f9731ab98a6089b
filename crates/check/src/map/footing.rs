//! In which states the hero can be at each spot of a room.

use std::collections::HashMap;

use indexmap::IndexSet;
use smallkey_abi::{Direction, Point, Rect};

use crate::logic::{Set, Space};
use crate::story::{Fixture, FixtureKind, Story};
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
            unbarred: &self.unbarred & &other.unbarred,
            passes_shots: &self.passes_shots & &other.passes_shots,
            ..self.clone()
        }
    }

    /// `states` has what the cell is in each of the room's states.
    fn of(story: &Story, space: &Space, states: &[(&Set, &Cell)]) -> Self {
        let among = |is_so: &dyn Fn(&Cell) -> Set| {
            states.iter().fold(space.none.clone(), |all, (state, cell)| &all | &(*state & &is_so(cell)))
        };
        let plainly = |is_so: &dyn Fn(&Cell) -> bool| among(&|cell| space.truth(is_so(cell)).clone());
        let broken = |cell: &Cell| space.holding(&story.can_strike(&cell.yields_to));
        let unwalled = among(&|cell| space.truth(!cell.is_wall) | &broken(cell));
        let floats = &plainly(&|cell| cell.ground.swims) & &space.holding(&story.swims);
        let bare = &unwalled & &(&plainly(&|cell| !cell.ground.swallows) | &floats);
        Self {
            enters: std::array::from_fn(|way| &bare | &plainly(&|cell| cell.lets_in == Some(Direction::ALL[way]))),
            bare,
            unwalled,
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
                own.enters.iter_mut().chain([&mut own.bare]).for_each(|it| *it = &*it | &carried);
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
    let cell = |index: usize| {
        kinds.clear();
        kinds.extend(terrain.states.keys().map(|cells| cells.get(index).copied()));
        known.get(&kinds).copied().unwrap_or_else(|| {
            let cells = kinds.iter().map(|kind| kind.map_or(&air, |kind| &terrain.kinds[usize::from(kind)]));
            let footing = footings.insert_full(Footing::of(story, space, &Vec::from_iter(states.iter().zip(cells)))).0;
            *known.entry(kinds.clone()).or_insert(footing)
        })
    };
    let mut cells = Vec::from_iter((0..terrain.states.keys().map(Vec::len).max().unwrap_or(0)).map(cell));

    let (grid, per_height) = (Rect::at(Point::ZERO, terrain.size), terrain.size.x as usize * terrain.size.y as usize);
    let of_kind = |is_deck| {
        fixtures.iter().filter(move |it| {
            matches!((&it.kind, is_deck), (FixtureKind::Deck, true) | (FixtureKind::Obstacle { .. }, false))
        })
    };
    for Fixture { kind, stand, when, .. } in of_kind(true).chain(of_kind(false)) {
        let (when, first) =
            (space.holding(when), (per_height * usize::from(stand.height)).min(cells.len() - per_height));
        for cell in stand.area.cells(terrain.cell_size).intersection(grid).points() {
            let own = &mut cells[first + grid.index_of(cell)];
            *own = footings.insert_full(footings[*own].with(kind, &when)).0;
        }
    }
    cells
}
