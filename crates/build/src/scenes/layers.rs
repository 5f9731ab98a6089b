//! Converts a whole map's layers and objects, in the map's own pixels, ready to be cut into rooms.

use std::collections::HashMap;

use kurbo::{Affine, Vec2};
use smallkey_abi::{Point, Rect};
use smallkey_pack::{LayerContent, RoomLayer, Scenery, Style, TileGrid, scale};

use super::Conventions;
use super::objects::{ObjectLayer, Objects};
use super::picture::{self, rounded, vector};
use super::solids::Presence;
use super::tiles::{CellTile, Collides, Metatiles, UNFLIPPED, Usage};
use crate::diagnostic::Result;
use crate::tiled::{Cells, IF, Layer, LayerKind, Map, Tilesets};

#[derive(Default)]
pub(super) struct Converted {
    pub layers: Vec<WholeLayer>,
    pub objects: Objects,
}

pub(super) struct WholeLayer {
    /// As each room will have it, but with no tiles or scenery yet.
    pub layer: RoomLayer,
    pub metatiles: Cells,
    /// How many cells the metatiles are moved by.
    pub shift: Point,
    /// Each piece with what it covers.
    pub scenery: Vec<(Scenery, Rect)>,
}

/// Without conventions it converts only what a preview shows: visible tile and image layers.
pub(super) fn convert(map: &Map, conventions: Option<&Conventions>, tiles: &mut Metatiles) -> Result<Converted> {
    let named = |layer: &Layer, pick: fn(&Conventions) -> &globset::GlobSet| {
        conventions
            .is_some_and(|conventions| layer.look.names.iter().any(|name| pick(conventions).is_match(name.trim())))
    };
    // Designers hide a layer that has a condition to see the room without it. A hidden layer of walls stays hidden.
    let is_shown = |layer: &Layer| {
        let is_conditional = conventions.is_some() && layer.look.properties.contains_key(IF);
        layer.look.visible || is_conditional && !named(layer, |it| &it.solid_layers)
    };
    // Sprites go in at one height of the stack, so that the layers keep the editor's order.
    let first_overhead = map.layers.iter().position(|layer| is_shown(layer) && named(layer, |it| &it.overhead_layers));
    let under_sprites = &map.layers[..first_overhead.unwrap_or(map.layers.len())];
    let top_ground =
        under_sprites.iter().rposition(|layer| is_shown(layer) && !matches!(layer.kind, LayerKind::Objects { .. }));

    let mut converted = Converted::default();
    for (index, source) in map.layers.iter().enumerate() {
        let (look, is_solid) = (&source.look, named(source, |it| &it.solid_layers));
        let presence = conventions.map_or(Ok(Presence::default()), |_| Presence::of(&look.properties));
        let presence = presence.map_err(|cause| map.layer_error(source, cause))?;
        let (is_shown, first_solid) = (is_shown(source), converted.objects.solids.len());
        let [red, green, blue, alpha] = look.tint;
        let tint = [red, green, blue];
        let overhead = index >= under_sprites.len();
        let (mut offset, mut shift, mut metatiles, mut scenery) =
            (rounded(look.offset), Point::ZERO, Cells::default(), Vec::new());
        let content = match (&source.kind, conventions) {
            (LayerKind::Tiles(cells), _) if is_shown || is_solid => {
                let on_grid = offset.x % map.tile_size.x == 0
                    && offset.y % map.tile_size.y == 0
                    && look.parallax == Vec2::new(1.0, 1.0);
                if on_grid {
                    (shift, offset) = (Point::new(offset.x / map.tile_size.x, offset.y / map.tile_size.y), Point::ZERO);
                }
                let collision = match conventions {
                    Some(_) if on_grid && is_solid => Collides::Always,
                    Some(_) if on_grid => Collides::AsDeclared,
                    _ => Collides::Never,
                };
                let usage = Usage { cell: map.tile_size, tint, shown: is_shown, collision };
                let named = conventions.map(|_| &map.tilesets);
                let (family, named_reach) =
                    named.map(|it| tiles.family(it, UNFLIPPED, usage)).transpose()?.unwrap_or_default();
                let reach;
                (metatiles, reach) = convert_tiles(map, source, cells, usage, named, tiles, &mut converted.objects)?;
                converted.objects.solids[first_solid..].iter_mut().for_each(|solid| solid.presence = presence.clone());
                let (right_to_left, bottom_to_top) = (map.right_to_left, map.bottom_to_top);
                LayerContent::Tiles(TileGrid {
                    cells: Rect::EMPTY,
                    tiles: Vec::new(),
                    reach: reach.union(named_reach),
                    right_to_left,
                    bottom_to_top,
                    on_grid,
                    is_shown,
                    family,
                })
            }
            (&LayerKind::Image { ref image, repeat_x, repeat_y }, _) if is_shown => {
                let tinted = picture::transformed(image, Rect::at(Point::ZERO, image.size()), Affine::IDENTITY, tint);
                let image = tinted
                    .and_then(|(image, _)| tiles.pool.add(image))
                    .map_err(|cause| map.layer_error(source, cause))?;
                LayerContent::Image { image, repeat_x, repeat_y }
            }
            (LayerKind::Objects { objects, top_down }, Some(conventions)) => {
                let layer =
                    ObjectLayer { map, layer: source, is_solid, is_shown, layers_below: converted.layers.len() };
                for object in objects {
                    scenery.extend(converted.objects.add(&layer, object, conventions, tiles)?);
                }
                if scenery.is_empty() {
                    continue;
                }
                if *top_down {
                    scenery.sort_by_key(|(piece, _): &(Scenery, Rect)| piece.position.y);
                }
                LayerContent::Scenery {
                    pieces: Vec::new(),
                    sorted: !overhead && top_ground.is_none_or(|ground| index > ground),
                }
            }
            _ => continue,
        };
        // Rounded as Tiled rounds it, or the difference would add up where layers overlap.
        let opacity = (((look.opacity * 256.0) as u32 * 255) >> 8) as u8;
        let layer = RoomLayer {
            name: source.name().into(),
            style: Style { tint: [scale(opacity, alpha); 4], blend: look.blend },
            offset,
            parallax: rounded(look.parallax * 256.0),
            parallax_origin: rounded(map.parallax_origin),
            overhead,
            condition: presence.condition,
            palette: conventions.and(look.properties.get("palette")).map_or("", |name| name.trim()).into(),
            height: presence.height,
            content,
        };
        converted.layers.push(WholeLayer { layer, metatiles, shift, scenery });
    }
    Ok(converted)
}

/// Returns the layer's metatiles, and what they can cover from a cell's corner.
fn convert_tiles(
    map: &Map,
    layer: &Layer,
    cells: &Cells,
    usage: Usage,
    named: Option<&Tilesets>,
    tiles: &mut Metatiles,
    objects: &mut Objects,
) -> Result<(Cells, Rect)> {
    let mut made = HashMap::<u32, CellTile>::new();
    let mut previous = (0, 0);
    let metatiles = cells.try_map(|cell, gid| {
        if previous.0 == gid {
            return Ok(previous.1);
        }
        let tile = match made.entry(gid) {
            std::collections::hash_map::Entry::Occupied(entry) => entry.into_mut(),
            std::collections::hash_map::Entry::Vacant(entry) => {
                let found = map
                    .tilesets
                    .find(gid)
                    .map_err(|cause| map.layer_error(layer, format!("at {}, {}, {cause}", cell.x, cell.y)))?;
                entry.insert(found.map(|tile| tiles.for_cell(&tile, usage, named)).transpose()?.unwrap_or_default())
            }
        };
        if tile.overhang.is_empty() {
            previous = (gid, tile.id);
        } else {
            let corner = Affine::translate(vector(cell.scaled(map.tile_size)) + layer.look.offset.round());
            objects.solids.extend(tile.overhang.iter().map(|solid| solid.clone().transformed(corner)));
        }
        Ok(tile.id)
    })?;
    Ok((metatiles, made.values().fold(Rect::EMPTY, |reach, tile| reach.union(tile.reach))))
}
