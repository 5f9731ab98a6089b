//! Sorts a map's objects into entrances, actors, walls and scenery.

use kurbo::{Affine, Vec2};
use smallkey_abi::{Point, Rect};
use smallkey_link::{ENTRANCE, facing};
use smallkey_pack::{Entrance, Metatile, Placement, Scenery};

use super::Conventions;
use super::picture::{self, rounded};
use super::solids::{COLLISION, Solid};
use super::tiles::{self, Collides, Metatiles, OVERHEAD};
use crate::diagnostic::Result;
use crate::tiled::{Layer, Map, Object, TileRef};

/// In the map's pixels.
#[derive(Default)]
pub(super) struct Objects {
    /// Each with its object's id, and no room yet.
    pub entrances: Vec<(String, Entrance)>,
    pub placements: Vec<Placement>,
    pub solids: Vec<Solid>,
}

impl Objects {
    /// Returns the object as scenery, with what that covers in its layer, if it is a tile that is no actor.
    ///
    /// Hiding a layer or object hides only scenery: designers do it to see what they are drawing.
    pub fn add(
        &mut self,
        map: &Map,
        layer: &Layer,
        object: &Object,
        in_solid_layer: bool,
        conventions: &Conventions,
        tiles: &mut Metatiles,
    ) -> Result<Option<(Scenery, Rect)>> {
        let class = object.class().map(str::trim).filter(|class| !conventions.ignored_classes.is_match(class));
        let has_solid_class = class.is_some_and(|class| conventions.solid_classes.is_match(class));
        if let Some(class) = class.filter(|_| !has_solid_class) {
            let placement = placement(layer, object, class);
            if class.eq_ignore_ascii_case(ENTRANCE) {
                self.entrances.push((object.id.clone(), entrance(map, object, &placement)?));
                return Ok(None);
            }
            // Linking reports a class that is no actor. Here such an object goes on as if it had none.
            self.placements.push(placement);
            if conventions.overlay_names.contains(&class.to_lowercase()) {
                return Ok(None);
            }
        }

        let (is_solid, to_map) = (has_solid_class || in_solid_layer, Affine::translate(layer.look.offset));
        let Some(tile) = &object.tile else {
            if let Some(outline) = object.outline().filter(|_| is_solid) {
                let solid =
                    Solid::new(outline, &object.properties, None).map_err(|cause| map.object_error(object, cause))?;
                self.solids.push(solid.transformed(to_map));
            }
            return Ok(None);
        };
        let shown = layer.look.visible && !object.hidden;
        let collides = match (is_solid, shown) {
            (true, _) => Collides::Always,
            (false, true) => Collides::AsDeclared,
            (false, false) => Collides::Never,
        };
        let placed = to_map * object.transform() * picture::fit(tile, tiles::own_size(tile), object.size);
        self.solids.extend(tiles::solids(tile, placed, collides)?);
        shown.then(|| scenery(layer, object, tile, tiles)).transpose()
    }
}

fn scenery(layer: &Layer, object: &Object, tile: &TileRef, tiles: &mut Metatiles) -> Result<(Scenery, Rect)> {
    let [red, green, blue, _] = layer.look.tint;
    let from_position = Affine::translate(-object.position.to_vec2()) * object.transform();
    let (look, reach) = tiles.look(tile, object.size, from_position, [red, green, blue])?;
    let (position, foot) = (rounded(object.position.to_vec2()), object.bounds().y1.round() as i32);
    Ok((Scenery { tile: tiles.add(Metatile { look, ..Metatile::default() }), position, foot }, reach.moved(position)))
}

fn entrance(map: &Map, object: &Object, placement: &Placement) -> Result<Entrance> {
    let name = object.name.trim();
    if name.is_empty() {
        return Err(map
            .object_error(object, "an entrance needs a name")
            .help("name the one where the game begins `start`"));
    }
    let facing = facing(placement).map_err(|cause| map.object_error(object, cause))?;
    Ok(Entrance { name: name.into(), room: 0, position: placement.position, facing })
}

fn placement(layer: &Layer, object: &Object, class: &str) -> Placement {
    let mut properties = object.tile.as_ref().map(tiles::properties).cloned().unwrap_or_default();
    properties.retain(|name, _| ![COLLISION, OVERHEAD].contains(&&*name.to_lowercase()));
    properties.extend(object.properties.clone());
    let bounds = object.bounds();
    // The small step keeps a turned object's centre from falling just short of a whole pixel.
    let centre = (bounds.center() + layer.look.offset + Vec2::splat(1e-6)).floor();
    Placement {
        actor: class.into(),
        id: object.id.clone(),
        position: Point::new(centre.x as i32, centre.y as i32),
        size: rounded(bounds.size().to_vec2()),
        parameters: properties.into_iter().collect(),
    }
}
