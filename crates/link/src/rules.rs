//! The stages of room loading, and what a map's rule objects do in them.

use smallkey_abi::{Point, Rect, TileAttributes};
use smallkey_pack::{MetatileId, Room, RoomLayer, Rule, Scene, TileGrid};

use crate::{Condition, Game, Names, named_tile, property, truth};

/// In the order in which they run. A later write wins.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Stage {
    BaseLayout,
    SingleTileChanges,
    RoomTileChanges,
    OpenedChests,
    ToggleBlocks,
    StandardSubstitutions,
    LayoutBuffer,
    Collisions,
    Graphics,
    AfterGraphics,
}

impl Stage {
    pub const ALL: [(Self, &str); 10] = [
        (Self::BaseLayout, "base_layout"),
        (Self::SingleTileChanges, "single_tile_changes"),
        (Self::RoomTileChanges, "room_tile_changes"),
        (Self::OpenedChests, "opened_chests"),
        (Self::ToggleBlocks, "toggle_blocks"),
        (Self::StandardSubstitutions, "standard_substitutions"),
        (Self::LayoutBuffer, "layout_buffer"),
        (Self::Collisions, "collisions"),
        (Self::Graphics, "graphics"),
        (Self::AfterGraphics, "after_graphics"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

const KEYS: [&str; 12] =
    ["if", "layer", "stage", "tile", "replace", "stamp", "look", "acts_as", "palette", "overhead", "flip", "height"];

#[derive(Debug)]
pub struct LinkedRule {
    /// The map that it is in, and its object's id there.
    pub file: String,
    pub id: String,
    pub stage: Stage,
    pub condition: Option<Condition>,
    /// An index into the room's layers.
    pub layer: usize,
    pub cells: Rect,
    pub actions: Vec<Action>,
}

#[derive(Debug)]
pub enum Action {
    /// Writes the layout.
    Fill(MetatileId),
    /// For each tile that it replaces, that tile's replacement.
    Replace(Vec<(MetatileId, MetatileId)>),
    Stamp(Vec<(Point, MetatileId)>),
    Look(MetatileId),
    Palette(u16),
    Overhead(bool),
    Flip(TileAttributes),
}

/// A room's rule, for the layers and tiles of `onto`: the room itself, or its alternate.
pub(crate) fn link(game: &Game, own: (usize, &Room), rule: &Rule, onto: (&Scene, &Room)) -> Result<LinkedRule, String> {
    let ((scene, room), (tiles, layers)) = (own, onto);
    let keys = Names::new("property of a rule", KEYS);
    rule.properties.iter().try_for_each(|(key, _)| keys.find(key).map(drop))?;
    let given = |name| property(&rule.properties, name);
    let (layer, mut family) = match given("layer") {
        Some(name) => find_layer(name, layers)?,
        None => {
            let own = layer_below(&game.scenes[scene].content, room, rule, rule.layers_below as usize)?;
            // An alternate may name its layers differently.
            find_layer(own, layers).or_else(|_| find_layer(layer_below(tiles, layers, rule, usize::MAX)?, layers))?
        }
    };
    if std::ptr::eq(tiles, &game.scenes[scene].content) {
        family = rule.flipped_families.iter().find(|pair| pair.0 == family).map_or(family, |pair| pair.1);
    }
    let tile = |key| given(key).map(|name| named_tile(tiles, family, name)).transpose();

    let mut cells = rule.cells;
    let layout_action = match (given("stamp"), given("replace"), given("tile")) {
        (None, None, _) => tile("tile")?.map(Action::Fill),
        (None, Some(old), Some(new)) => Some(Action::Replace(replacements(tiles, family, old, new)?)),
        (None, Some(_), None) => return Err("`replace` needs a `tile` to replace it by".into()),
        (Some(rows), None, None) => {
            let stamped = stamp(rows, cells.corner(), |name| named_tile(tiles, family, name))?;
            cells = stamped.iter().fold(Rect::EMPTY, |all, &(cell, _)| all.union(Rect::at(cell, Point::new(1, 1))));
            Some(Action::Stamp(stamped))
        }
        (Some(_), ..) => return Err("a rule with a `stamp` takes no `tile` or `replace`".into()),
    };
    if let Some(cell) = outside(cells, room.cells) {
        let Point { x: columns, y: rows } = room.cells;
        return Err(format!(
            "the rule reaches cell {}, {}, and room `{}` has cells 0, 0 to {}, {}; keep a rule within one room",
            cell.x,
            cell.y,
            room.name,
            columns - 1,
            rows - 1
        ));
    }
    let late_actions = [
        tile("look")?.map(Action::Look),
        tile("acts_as")?.map(Action::Fill),
        given("palette").map(|name| game.palette(name)).transpose()?.map(Action::Palette),
        given("overhead").map(|text| truth("overhead", text)).transpose()?.map(Action::Overhead),
        given("flip").map(flips).transpose()?.map(Action::Flip),
    ];
    let late_actions: Vec<_> = late_actions.into_iter().flatten().collect();
    let (stage, actions) = match (layout_action, late_actions.is_empty()) {
        (Some(action), true) => (layout_stage(given("stage"), &action, cells)?, vec![action]),
        (None, false) if given("stage").is_none_or(|name| name == "after_graphics") => {
            (Stage::AfterGraphics, late_actions)
        }
        (None, true) => return Err("the rule does nothing; give it a `tile`, a `stamp` or a `look`".into()),
        _ => {
            return Err(
                "`look`, `acts_as`, `palette`, `overhead` and `flip` are for `after_graphics`; make two rules".into()
            );
        }
    };
    let condition = given("if").map(|text| Condition::parse(text, game, scene)).transpose()?;
    Ok(LinkedRule {
        file: rule.added_by.as_ref().map_or(&room.source, |it| &it.1).clone(),
        id: rule.id.clone(),
        stage,
        condition,
        layer,
        cells,
        actions,
    })
}

/// The top tile layer of this name that is on the room's grid, and its family.
pub fn find_layer(name: &str, room: &Room) -> Result<(usize, u32), String> {
    let grids = || {
        room.layers.iter().enumerate().filter_map(|(index, it)| Some((index, it, it.grid().filter(|it| it.on_grid)?)))
    };
    let found = grids().rfind(|(_, layer, _)| layer.name == name).map(|(index, _, grid)| (index, grid.family));
    found.ok_or_else(|| Names::new("tile layer", grids().map(|(_, layer, _)| &layer.name)).missing(name))
}

/// Of the lowest `count` layers, the top one that has the tile that the rule replaces, or else the top one.
///
/// Layers that nobody sees and overhead layers are passed over, since objects are often kept above everything.
fn layer_below<'a>(scene: &Scene, room: &'a Room, rule: &Rule, count: usize) -> Result<&'a str, String> {
    let below = || room.layers.iter().take(count).rev().filter(|it| it.grid().is_some_and(|it| it.on_grid));
    let has_tile = |layer: &RoomLayer, name: &str| {
        let name_at = |grid: &TileGrid, cell| {
            property(&scene.metatiles[grid.tiles[grid.cells.index_of(cell)] as usize].properties, "name")
        };
        layer.grid().is_some_and(|grid| {
            rule.cells.intersection(grid.cells).points().any(|cell| name_at(grid, cell) == Some(name))
        })
    };
    let holder = property(&rule.properties, "replace").and_then(|name| below().find(|layer| has_tile(layer, name)));
    let layer = holder.or(below().find(|layer| layer.is_ground())).or(below().next());
    layer.map(|layer| &*layer.name).ok_or("there is no tile layer below the rule; give it a `layer`".into())
}

fn replacements(scene: &Scene, family: u32, old: &str, new: &str) -> Result<Vec<(MetatileId, MetatileId)>, String> {
    let mut pairs = vec![(named_tile(scene, family, old)?, named_tile(scene, family, new)?)];
    for flipped in (0..scene.families.len() as u32).filter(|&other| other != family) {
        pairs.extend(named_tile(scene, flipped, old).ok().zip(named_tile(scene, flipped, new).ok()));
    }
    Ok(pairs)
}

fn stamp(
    rows: &str,
    corner: Point,
    tile: impl Fn(&str) -> Result<MetatileId, String>,
) -> Result<Vec<(Point, MetatileId)>, String> {
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(rows.lines().flat_map(|line| line.split('/'))) {
        for (x, name) in (0..).zip(row.split_whitespace()).filter(|&(_, name)| name != ".") {
            cells.push((corner + Point::new(x, y), tile(name)?));
        }
    }
    Ok(cells)
}

fn outside(cells: Rect, room: Point) -> Option<Point> {
    let corners = [cells.corner(), cells.corner() + cells.size() - Point::new(1, 1)];
    corners.into_iter().find(|&cell| !cells.is_empty() && !Rect::at(Point::ZERO, room).contains(cell))
}

fn layout_stage(asked: Option<&str>, action: &Action, cells: Rect) -> Result<Stage, String> {
    let stages = [Stage::SingleTileChanges, Stage::RoomTileChanges, Stage::StandardSubstitutions];
    match asked {
        Some(name) => Names::new("stage for this rule", stages.map(Stage::name)).find(name).map(|index| stages[index]),
        None if matches!(action, Action::Fill(_)) && cells.size() == Point::new(1, 1) => Ok(Stage::SingleTileChanges),
        None => Ok(Stage::RoomTileChanges),
    }
}

fn flips(text: &str) -> Result<TileAttributes, String> {
    match &*text.to_ascii_lowercase() {
        "x" => Ok(TileAttributes::FLIP_X),
        "y" => Ok(TileAttributes::FLIP_Y),
        "xy" => Ok(TileAttributes::FLIP_X | TileAttributes::FLIP_Y),
        _ => Err(format!("`flip` is `{text}`, but it should be x, y or xy")),
    }
}
