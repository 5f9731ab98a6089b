//! Puts what a stage did into words.

use std::fmt;

use serde::Serialize;
use smallkey_abi::{Mover, Point};
use smallkey_core::room::{Change, Grid, LiveRoom, Source, StageRecord};
use smallkey_link::{Attributes, Game, Stage, origin_of};
use smallkey_pack::{EMPTY_TILE, MetatileId, Room, Stops};

#[derive(Default, Serialize)]
pub struct Told {
    /// `layout`, `layout_buffer`, `collision`, `tile_map`, `attribute_map` or `nothing`.
    grid: &'static str,
    layer: Option<String>,
    /// `None` for a whole layer.
    cell: Option<[i32; 2]>,
    from: Option<String>,
    to: String,
    /// `None` for what a stage derives.
    file: Option<String>,
    rule: Option<String>,
}

impl fmt::Display for Told {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.cell.iter().try_for_each(|[x, y]| write!(formatter, "{x},{y} "))?;
        formatter.write_str(&self.grid.replace('_', " "))?;
        self.layer.iter().try_for_each(|layer| write!(formatter, " of `{layer}`"))?;
        write!(formatter, ": {}{}", self.from.as_ref().map_or(String::new(), |from| format!("{from} -> ")), self.to)?;
        self.file.iter().zip(&self.rule).try_for_each(|(file, rule)| write!(formatter, "  ({file}: {rule})"))
    }
}

pub struct Explanation<'a> {
    pub game: &'a Game,
    /// The room that was asked for, whose alternate may have been loaded.
    pub own: &'a Room,
    pub cell: Option<Point>,
}

impl Explanation<'_> {
    pub fn of(&self, StageRecord { stage, changes, unmet, room: live }: &StageRecord) -> Vec<Told> {
        let source = live.source_in(self.game);
        let mut told = match (stage, self.cell) {
            (Stage::BaseLayout, _) => self.base(live, source),
            (Stage::LayoutBuffer, Some(cell)) => {
                self.stack(live, cell, "layout_buffer", |index| self.tile(source, live.grids.layout_buffer[index]))
            }
            (Stage::Collisions, Some(cell)) => (0..live.collision.heights())
                .map(|height| format!("at height {height}, {}", collision(live.collision.tile(cell, height))))
                .map(|to| Told { grid: "collision", cell: Some([cell.x, cell.y]), to, ..Told::default() })
                .collect(),
            (Stage::Graphics, Some(cell)) => self.stack(live, cell, "tile_map", |index| {
                format!(
                    "{}, {}",
                    self.tile(source, live.grids.tile_map[index]),
                    self.attributes(live.grids.attribute_map[index])
                )
            }),
            _ => Vec::new(),
        };
        let asked_for = changes.iter().filter(|change| self.cell.is_none_or(|cell| cell == change.cell));
        let asked_for = asked_for.chain(unmet.iter().filter(|change| self.cell == Some(change.cell)));
        told.extend(asked_for.map(|change| self.change(source, change)));
        told
    }

    fn base(&self, live: &LiveRoom, source: Source) -> Vec<Told> {
        let room = source.room();
        let whole = |(index, layer): (usize, &smallkey_pack::RoomLayer)| {
            let tiles = live.graphics(index).0.iter().filter(|&&tile| tile != EMPTY_TILE).count();
            (tiles > 0).then(|| Told {
                grid: "layout",
                layer: Some(layer.name.clone()),
                to: format!("{tiles} tiles"),
                ..Told::default()
            })
        };
        let told = match self.cell {
            Some(cell) => self.stack(live, cell, "layout", |index| self.tile(source, live.grids.layout[index])),
            None => room.layers.iter().enumerate().filter_map(whole).collect(),
        };
        let rule = if std::ptr::eq(room, self.own) {
            "as drawn".into()
        } else {
            format!("`{}`, the room's alternate", room.name)
        };
        told.into_iter()
            .map(|told| Told { file: Some(room.source.clone()), rule: Some(rule.clone()), ..told })
            .collect()
    }

    /// A line for each layer that has a tile in the cell, from the bottom.
    fn stack(&self, live: &LiveRoom, cell: Point, grid: &'static str, words: impl Fn(usize) -> String) -> Vec<Told> {
        let source = live.source_in(self.game);
        let filled = live.stack(source, cell).rev().filter(|spot| live.grids.layout[spot.index] != EMPTY_TILE);
        let layer = |index: usize| Some(source.room().layers[index].name.clone());
        filled
            .map(|spot| Told {
                grid,
                layer: layer(spot.layer),
                cell: Some([cell.x, cell.y]),
                to: words(spot.index),
                ..Told::default()
            })
            .collect()
    }

    fn change(&self, source: Source, change: &Change) -> Told {
        let (grid, [from, to]) = match change.grid {
            Grid::Nothing => ("nothing", [String::new(), "the condition does not hold".into()]),
            Grid::Layout(tiles) => ("layout", tiles.map(|tile| self.tile(source, tile))),
            Grid::TileMap(tiles) => ("tile_map", tiles.map(|tile| self.tile(source, tile))),
            Grid::AttributeMap(both) => ("attribute_map", both.map(|attributes| self.attributes(attributes))),
        };
        Told {
            grid,
            layer: Some(source.room().layers[change.layer].name.clone()),
            cell: Some([change.cell.x, change.cell.y]),
            from: Some(from).filter(|from| !from.is_empty()),
            to,
            file: Some(change.file.clone()),
            rule: Some(change.rule.clone()),
        }
    }

    fn tile(&self, source: Source, tile: MetatileId) -> String {
        let name = source.scene.tiles.traits(tile).map(|traits| traits.name.clone()).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| origin_of(&source.scene.content, tile).1)
    }

    fn attributes(&self, attributes: Attributes) -> String {
        let names = &self.game.palette_names;
        let palette = names.all().find(|&name| names.get(name) == Some(attributes.palette.into()));
        let flips = attributes.flips().into_iter().zip(["flipped along x", "flipped along y"]).filter(|&(is, _)| is);
        let words = [if attributes.over_sprites { "over sprites" } else { "under sprites" }]
            .into_iter()
            .chain(flips.map(|(_, words)| words));
        words.map(String::from).chain(palette.map(|name| format!("palette `{name}`"))).collect::<Vec<_>>().join(", ")
    }
}

fn collision(stops: Stops) -> String {
    let corners = |bits: u32| {
        let names = ["top left", "top right", "bottom left", "bottom right"].into_iter().zip(0..);
        names.filter(|(_, bit)| bits >> bit & 1 != 0).map(|(name, _)| name).collect::<Vec<_>>().join(" and ")
    };
    let of = |mover: Mover| match (stops.quadrants(mover), stops.slopes(mover)) {
        (0, _) => format!("{}s pass", mover.name()),
        (15, _) => format!("{}s stop", mover.name()),
        (quadrants, 0) => format!("{}s stop at {}", mover.name(), corners(quadrants)),
        (_, slopes) => format!("{}s slide along a slope at {}", mover.name(), corners(slopes)),
    };
    [Mover::Walker, Mover::Flyer].map(of).join(", ")
}
