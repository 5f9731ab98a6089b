//! A room as the spots that the hero's body can be at, a cell apart, and the regions that they make.

use std::collections::HashMap;

use indexmap::IndexSet;
use smallkey_abi::{Direction, Point, Rect};

use super::footing::{self, Footing};
use crate::graph::NodeId;
use crate::logic::{Set, Space};
use crate::story::{RoomStory, Stand, Story};
use crate::terrain::Terrain;

/// How many cells on he may come down, when he steps off a height.
const STUMBLE: i32 = 2;

/// The top left cell under his body.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub cell: Point,
    pub height: u8,
}

impl Spot {
    pub fn moved(self, by: Point) -> Self {
        Self { cell: self.cell + by, ..self }
    }
}

pub(super) struct Floor {
    pub cell_size: Point,
    /// The cells that his body covers.
    pub foot: Point,
    pub heights: u8,
    grid: Rect,
    pub spot_grid: Rect,
    footings: IndexSet<Footing>,
    cells: Vec<usize>,
    spots: Vec<usize>,
    /// For each spot, its region.
    nodes: Vec<Option<NodeId>>,
}

impl Floor {
    pub fn new(story: &Story, space: &Space, terrain: &Terrain, room: &RoomStory) -> Self {
        let mut footings = IndexSet::new();
        let cells = footing::cells(story, space, terrain, &room.fixtures, &mut footings);
        let (body, grid) = (story.hero().size("body"), Rect::at(Point::ZERO, terrain.size));
        let foot = Rect::new(0, 0, body.x.max(1), body.y.max(1)).cells(terrain.cell_size).intersection(grid).size();
        let (spot_grid, per_height) =
            (Rect::at(Point::ZERO, terrain.size - foot + Point::new(1, 1)), grid.points().count());
        let (mut spots, mut known) = (Vec::new(), HashMap::new());
        for (level, corner) in cells.chunks(per_height).flat_map(|level| spot_grid.points().map(move |it| (level, it)))
        {
            let (area, at) = (Rect::at(corner, foot), |cell| level[grid.index_of(cell)]);
            spots.push(area.points().map(at).fold(at(area.centre()), |own, other| {
                match own == other {
                    true => own,
                    false => *known
                        .entry((own, other))
                        .or_insert_with(|| footings.insert_full(footings[own].beside(&footings[other])).0),
                }
            }));
        }
        let (heights, nodes) = ((cells.len() / per_height) as u8, vec![None; spots.len()]);
        Self { cell_size: terrain.cell_size, foot, heights, grid, spot_grid, footings, cells, spots, nodes }
    }

    fn index(&self, grid: Rect, Spot { cell, height }: Spot) -> Option<usize> {
        let is_inside = grid.contains(cell) && height < self.heights;
        is_inside.then(|| usize::from(height) * grid.width as usize * grid.height as usize + grid.index_of(cell))
    }

    /// Of the one cell.
    pub fn cell(&self, spot: Spot) -> Option<&Footing> {
        Some(&self.footings[self.cells[self.index(self.grid, spot)?]])
    }

    pub fn footing(&self, spot: Spot) -> Option<&Footing> {
        Some(&self.footings[self.spots[self.index(self.spot_grid, spot)?]])
    }

    pub fn node(&self, spot: Spot) -> Option<NodeId> {
        self.nodes[self.index(self.spot_grid, spot)?]
    }

    /// Those of these states in which he can use his hands there.
    pub fn with_hands(&self, spot: Spot, states: &Set) -> Set {
        let limits = self.footing(spot).into_iter().flat_map(|it| [&it.has_hands, &it.unbarred]);
        limits.filter(|it| !it.is_all()).fold(states.clone(), |able, limit| &able & limit)
    }

    /// In pixels.
    pub fn area(&self, spot: Spot) -> Rect {
        Rect::at(spot.cell.scaled(self.cell_size), self.foot.scaled(self.cell_size))
    }

    pub fn spot_at(&self, position: Point, height: u8) -> Spot {
        let corner = (position * 2 - (self.foot - Point::new(1, 1)).scaled(self.cell_size)).cell(self.cell_size * 2);
        let cell =
            Point::new(corner.x.clamp(0, self.spot_grid.width - 1), corner.y.clamp(0, self.spot_grid.height - 1));
        Spot { cell, height: height.min(self.heights - 1) }
    }

    pub fn all_spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let grid = self.spot_grid;
        (0..self.heights).flat_map(move |height| grid.points().map(move |cell| Spot { cell, height }))
    }

    /// Those at which his body meets a box.
    pub fn spots_on(&self, Stand { area, height }: Stand) -> impl Iterator<Item = Spot> + use<> {
        let (cells, back) = (area.cells(self.cell_size), self.foot - Point::new(1, 1));
        let (corners, height) = (Rect::at(cells.corner() - back, cells.size() + back), height.min(self.heights - 1));
        corners.intersection(self.spot_grid).points().map(move |cell| Spot { cell, height })
    }

    /// Joins spots that are alike, and in the same zones, into regions. Returns a spot of each, from `first` on.
    pub fn divide(&mut self, zones: impl Iterator<Item = Stand>, first: NodeId) -> Vec<Spot> {
        let (mut kinds, mut known) = (self.spots.clone(), HashMap::new());
        for (zone, stand) in zones.enumerate() {
            for index in self.spots_on(stand).filter_map(|spot| self.index(self.spot_grid, spot)) {
                let next = self.footings.len() + known.len();
                kinds[index] = *known.entry((kinds[index], zone)).or_insert(next);
            }
        }
        let is_usable = |it: &Footing| !it.is_air.is_all() && it.enters.iter().any(|it| !it.is_empty());
        let (usable, mut regions) = (Vec::from_iter(self.footings.iter().map(is_usable)), Vec::new());
        for (index, seed) in self.all_spots().enumerate() {
            if self.nodes[index].is_some() || !usable[self.spots[index]] {
                continue;
            }
            let mut waiting = vec![seed];
            while let Some(spot) = waiting.pop() {
                if let Some(own) =
                    self.index(self.spot_grid, spot).filter(|&it| self.nodes[it].is_none() && kinds[it] == kinds[index])
                {
                    self.nodes[own] = Some(first + regions.len());
                    waiting.extend(Direction::ALL.iter().map(|way| spot.moved(way.step())));
                }
            }
            regions.push(seed);
        }
        regions
    }

    /// Where he ends up if he comes to a spot, and in which states: there, on the height above, or on one below.
    pub fn landings(&self, spot: Spot, way: Direction) -> Vec<(Set, NodeId)> {
        let Some(footing) = self.footing(spot) else { return Vec::new() };
        let (mut open, mut landings) = (footing.enters[way as usize].clone(), Vec::new());
        let above = Spot { height: spot.height + 1, ..spot };
        if let Some((upper, node)) = self.footing(above).zip(self.node(above)).filter(|_| !footing.rises.is_empty()) {
            let rises = &footing.rises - &upper.is_air;
            landings.push((&(&open & &rises) & &upper.stands(), node));
            open = &open - &rises;
        }
        landings.extend(self.node(spot).map(|node| (&open - &footing.is_air, node)));
        let mut falling = &open & &footing.is_air;
        for far in (0..=STUMBLE).take_while(|_| spot.height > 0 && !footing.is_air.is_empty()) {
            for (lands, node) in self.landings(Spot { height: spot.height - 1, ..spot.moved(way.step() * far) }, way) {
                landings.push((&falling & &lands, node));
                falling = &falling - &lands;
            }
        }
        landings.retain(|(open, _)| !open.is_empty());
        landings
    }

    /// Whether a step between these spots of one region can change his height.
    pub fn may_rise(&self, spot: Spot) -> bool {
        self.heights > 1 && self.footing(spot).is_some_and(|it| !it.rises.is_empty())
    }

    /// The region nearest to a position, at its height or below.
    pub fn node_near(&self, position: Point, height: u8) -> Option<NodeId> {
        let own = self.spot_at(position, height);
        self.node(own).or_else(|| {
            let usable = self.all_spots().filter(|&spot| spot.height <= own.height && self.node(spot).is_some());
            let distance = |&spot: &Spot| ((self.area(spot).centre() - position).length(), own.height - spot.height);
            self.node(usable.min_by_key(distance)?)
        })
    }
}
