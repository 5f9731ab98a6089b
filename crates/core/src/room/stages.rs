//! What each stage of loading does.

use std::sync::Arc;

use smallkey_abi::{Direction, Point};
use smallkey_link::{
    Action, Attributes, BROKEN_PREFIX, Condition, LinkedRule, OBJECT_PREFIX, Owner, Remembered, Stage, TOGGLED, Traits,
    opened, origin_of,
};
use smallkey_pack::{EMPTY_TILE, MetatileId, Room, Scope, Stops};

use super::loading::Loading;
use super::{Collision, LiveRoom, Source, Spot};
use crate::flags::Reader;

/// The room's flag for a placed actor's memory.
pub fn object_flag(id: &str) -> String {
    [OBJECT_PREFIX, id].concat()
}

/// The room's flag for a broken cell.
pub(crate) fn broken_flag(cell: Point) -> String {
    format!("{BROKEN_PREFIX}{},{}", cell.x, cell.y)
}

/// Either room's flag opens the wall between two.
fn is_wall_open(own: Source, cell: Point, flags: &mut Reader) -> bool {
    let (side, _) = own.side_of(cell);
    flags.is_set_for_room(opened(side))
        || own
            .behind(cell, side)
            .is_some_and(|room| flags.get(Owner::Room(flags.at.scene, room), opened(side.opposite())) != 0)
}

fn with_condition(rule: String, condition: Option<&Condition>) -> String {
    condition.into_iter().fold(rule, |rule, condition| format!("{rule}, if {}", condition.text))
}

fn origin_of_rule(rule: &LinkedRule) -> (String, String) {
    (rule.file.clone(), with_condition(format!("object {}", rule.id), rule.condition.as_ref()))
}

impl Loading {
    /// Returns the stage that it ran, or `None` if all have been.
    pub(super) fn run_next(&mut self, source: Source, own: Source, flags: &mut Reader) -> Option<Stage> {
        let &(stage, _) = Stage::ALL.get(self.stages_run)?;
        self.stages_run += 1;
        match stage {
            Stage::BaseLayout => self.copy_layers(source),
            Stage::SingleTileChanges => self.add_conditional_layers(source, flags),
            Stage::OpenedChests => self.open_chests(source, own.room(), flags),
            Stage::ToggleBlocks => self.toggle_blocks(source, flags),
            Stage::StandardSubstitutions => self.substitute(source, own, flags),
            Stage::LayoutBuffer => self.live.grids.layout_buffer = self.live.grids.layout.clone(),
            Stage::Collisions => self.derive_collision(source),
            Stage::Graphics => self.derive_graphics(source),
            Stage::RoomTileChanges | Stage::AfterGraphics => {}
        }
        let is_alternate = self.live.source != (self.live.at.scene, self.live.at.room);
        let own_rules = if is_alternate { &own.scene.rooms[own.index].rules_in_alternate[..] } else { &[] };
        for rule in source.scene.rooms[source.index].rules.iter().chain(own_rules).filter(|rule| rule.stage == stage) {
            if rule.condition.as_ref().is_none_or(|condition| flags.holds(condition)) {
                rule.actions.iter().for_each(|action| self.apply(source, rule, action));
            } else {
                let spots =
                    |live: &LiveRoom| rule.cells.points().filter_map(|it| live.spot(source, rule.layer, it)).collect();
                self.note_unmet(spots, || origin_of_rule(rule));
            }
        }
        Some(stage)
    }

    fn copy_layers(&mut self, source: Source) {
        let conditional = &source.scene.rooms[source.index].conditional_layers;
        let mut layout = Vec::with_capacity(source.grids().map(|(_, grid)| grid.tiles.len()).sum());
        let copy = |(index, layer): (usize, &smallkey_pack::RoomLayer)| {
            let start = layout.len();
            match layer.grid() {
                Some(grid) if conditional.iter().any(|&(other, _)| other == index) => {
                    layout.resize(start + grid.tiles.len(), EMPTY_TILE)
                }
                Some(grid) => layout.extend(&grid.tiles),
                None => {}
            }
            start..layout.len()
        };
        self.live.layer_cells = source.room().layers.iter().enumerate().map(copy).collect();
        self.live.absent_layers = conditional.iter().map(|&(index, _)| index).collect();
        self.live.grids.layout = Arc::new(layout);
    }

    fn add_conditional_layers(&mut self, source: Source, flags: &mut Reader) {
        let room = source.room();
        for (index, condition) in &source.scene.rooms[source.index].conditional_layers {
            let (layer, first) = (&room.layers[*index], self.live.layer_cells[*index].start);
            let why = || (room.source.clone(), with_condition(format!("layer `{}`", layer.name), Some(condition)));
            let tiles = layer.grid().into_iter().flat_map(|grid| &grid.tiles);
            let filled = (first..).zip(tiles).filter(|&(_, &tile)| tile != EMPTY_TILE);
            if flags.holds(condition) {
                self.live.absent_layers.retain(|other| other != index);
                filled.for_each(|(index, &tile)| self.write_layout(self.live.spot_at(source, index), tile, why));
            } else {
                self.note_unmet(|live| filled.map(|(index, _)| live.spot_at(source, index)).collect(), why);
            }
        }
    }

    fn apply(&mut self, source: Source, rule: &LinkedRule, action: &Action) {
        let why = || origin_of_rule(rule);
        if let Action::Stamp(tiles) = action {
            for &(cell, tile) in tiles {
                self.live
                    .spot(source, rule.layer, cell)
                    .into_iter()
                    .for_each(|spot| self.write_layout(spot, tile, why));
            }
            return;
        }
        for cell in rule.cells.points() {
            let Some(spot) = self.live.spot(source, rule.layer, cell) else { continue };
            match *action {
                Action::Fill(tile) => self.write_layout(spot, tile, why),
                Action::Replace(ref pairs) => {
                    let found = pairs.iter().find(|&&(old, _)| old == self.live.grids.layout[spot.index]);
                    found.into_iter().for_each(|&(_, new)| self.write_layout(spot, new, why));
                }
                Action::Look(tile) => self.write_look(spot, tile, why),
                Action::Palette(palette) => self.write_attributes(spot, |old| Attributes { palette, ..old }, why),
                Action::Overhead(over_sprites) => {
                    self.write_attributes(spot, |old| Attributes { over_sprites, ..old }, why)
                }
                Action::Flip(flips) => self.write_attributes(spot, |old| old.with_flips(flips), why),
                Action::Stamp(_) => {}
            }
        }
    }

    fn open_chests(&mut self, source: Source, own: &Room, flags: &mut Reader) {
        for placement in &own.placements {
            let opened =
                |spot: Spot| Some((spot, source.scene.tiles.traits(self.live.grids.layout[spot.index])?.opened?));
            let chest = self.live.stack(source, placement.position.cell(own.tile_size)).find_map(opened);
            if let Some((spot, tile)) = chest.filter(|_| flags.is_set_for_room(&object_flag(&placement.id))) {
                self.live.opened_chests.push(spot.index);
                self.write_layout(spot, tile, || {
                    (own.source.clone(), format!("object {}, which was opened", placement.id))
                });
            }
        }
    }

    fn toggle_blocks(&mut self, source: Source, flags: &mut Reader) {
        if source.scene.tiles.has_toggles && flags.get(Owner::Current(Scope::Scene), TOGGLED) != 0 {
            self.replace_by_traits(
                source,
                |traits| traits.toggled.is_some(),
                |_, traits, _| Some((traits.toggled?, "`toggled`")),
            );
        }
    }

    fn substitute(&mut self, source: Source, own: Source, flags: &mut Reader) {
        if !source.scene.tiles.has_substitutions {
            return;
        }
        let (mut entry, tile_size) = (self.live.entry, source.room().tile_size);
        // A lake is hundreds of cells with one condition.
        let mut latest = (EMPTY_TILE, false);
        self.replace_by_traits(source, Traits::is_substituted, |tile, traits, cell| {
            if latest.0 != tile {
                latest = (tile, traits.when.as_ref().is_some_and(|condition| flags.holds(condition)));
            }
            let distance = || source.side_of(cell).1;
            let reason = match (traits.remembered, &mut entry) {
                _ if latest.1 => "`when`",
                (Remembered::Cell, _) if flags.is_set_for_room(&broken_flag(cell)) => "`remembered`",
                (Remembered::Wall, _) if is_wall_open(own, cell, flags) => "`remembered`",
                (_, Some((side, reach))) if traits.is_shutter && source.cells_between(cell, *side) == distance() => {
                    let is_across = matches!(side, Direction::Left | Direction::Right);
                    *reach = (*reach).max((distance() + 1) * if is_across { tile_size.x } else { tile_size.y });
                    "`shutter`"
                }
                _ => return None,
            };
            Some((traits.becomes, reason))
        });
        self.live.entry = entry;
    }

    /// `replacement` gets each cell whose tile is a candidate, and gives its new tile and the property that says so.
    #[inline]
    fn replace_by_traits(
        &mut self,
        source: Source,
        is_candidate: impl Fn(&Traits) -> bool,
        mut replacement: impl FnMut(MetatileId, &Traits, Point) -> Option<(MetatileId, &'static str)>,
    ) {
        let (tiles, mut from) = (&source.scene.tiles, 0);
        let candidate = |(index, &tile): (usize, &MetatileId)| {
            Some((index, tile, tiles.traits(tile).filter(|it| is_candidate(it))?))
        };
        while let Some((skipped, tile, traits)) = self.live.grids.layout[from..].iter().enumerate().find_map(candidate)
        {
            let spot = self.live.spot_at(source, from + skipped);
            from = spot.index + 1;
            let Some((new, property)) = replacement(tile, traits, spot.cell) else { continue };
            self.write_layout(spot, new, || {
                let (file, label) = origin_of(&source.scene.content, tile);
                let condition = traits.when.as_ref().filter(|_| property == "`when`");
                (file.into(), with_condition(format!("{property} of {label}"), condition))
            });
        }
    }

    fn derive_collision(&mut self, source: Source) {
        let (room, live) = (source.room(), &mut self.live);
        live.grids.footing = live.grids.layout.clone();
        let heights = room.layers.iter().map(|layer| usize::from(layer.height)).max().unwrap_or(0) + 1;
        let (columns, rows) = (room.cells.x as usize, room.cells.y as usize);
        let mut merged = vec![Stops::default(); heights * rows * columns];
        for (layer, grid) in source.grids().filter(|(_, grid)| grid.on_grid) {
            let tiles = &live.grids.footing[live.layer_cells[layer].start + grid.cells.index_of(Point::ZERO)..];
            let merged = &mut merged[usize::from(room.layers[layer].height) * rows * columns..][..rows * columns];
            for (merged, tiles) in merged.chunks_exact_mut(columns).zip(tiles.chunks(grid.cells.width as usize)) {
                merged
                    .iter_mut()
                    .zip(tiles)
                    .for_each(|(stops, &tile)| *stops = source.scene.tiles.stops_over(tile, *stops));
            }
        }
        live.collision = Arc::new(Collision::new(room.tile_size, room.cells, merged));
    }

    fn derive_graphics(&mut self, source: Source) {
        let (grids, own) = (&mut self.live.grids, &source.scene.tiles.attributes);
        let mut attributes: Vec<_> = grids.layout.iter().map(|&tile| own[tile as usize]).collect();
        for &(layer, _) in &source.scene.rooms[source.index].layer_palettes {
            self.live.layer_cells[layer]
                .clone()
                .for_each(|index| attributes[index] = source.attributes(layer, grids.layout[index]));
        }
        (grids.tile_map, grids.attribute_map) = (grids.layout.clone(), Arc::new(attributes));
    }
}
