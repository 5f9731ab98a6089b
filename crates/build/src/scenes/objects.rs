//! Sorts a map's objects into entrances, actors, walls and scenery.

use kurbo::{Affine, Vec2};
use smallkey_abi::{Direction, Point, Rect};
use smallkey_pack::{Metatile, Placement, Scenery};

use super::Conventions;
use super::picture::{self, rounded, vector};
use super::solids::{COLLISION, Solid};
use super::tiles::{self, Collides, Metatiles, OVERHEAD};
use crate::diagnostic::Result;
use crate::tiled::{Layer, Map, Object};

const ENTRANCE: &str = "entrance";
const FACING: &str = "facing";

/// In the map's pixels.
#[derive(Default)]
pub(super) struct Objects {
    /// Each with the object's name where an actor's would be.
    pub entrances: Vec<Placement>,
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
        let is_solid = class.map_or(in_solid_layer, |class| conventions.solid_classes.is_match(class));
        let to_map = Affine::translate(layer.look.offset);
        match class.filter(|_| !is_solid) {
            Some(class) if class.eq_ignore_ascii_case(ENTRANCE) && object.name.trim().is_empty() => {
                return Err(map
                    .object_error(object, "an entrance needs a name")
                    .help("name the one where the game begins `start`"));
            }
            Some(class) if class.eq_ignore_ascii_case(ENTRANCE) => {
                self.entrances.push(placement(map, layer, object, object.name.trim())?)
            }
            Some(class) => self.placements.push(placement(map, layer, object, class)?),
            None => match (&object.tile, object.outline()) {
                (Some(tile), _) => {
                    let placed = to_map * object.transform() * picture::fit(tile, tiles::own_size(tile), object.size);
                    let shown = layer.look.visible && !object.hidden;
                    let collides = if is_solid {
                        Collides::Always
                    } else if shown {
                        Collides::AsDeclared
                    } else {
                        Collides::Never
                    };
                    self.solids.extend(tiles::solids(tile, placed, collides)?);
                    if shown {
                        let position = rounded(object.position.to_vec2());
                        let [red, green, blue, _] = layer.look.tint;
                        let from_position = Affine::translate(-object.position.to_vec2()) * object.transform();
                        let (look, reach) = tiles.look(tile, object.size, from_position, [red, green, blue])?;
                        let foot = position.y + rounded(Vec2::new(0.0, object.bounds().y1) - vector(position)).y;
                        return Ok(Some((
                            Scenery { tile: tiles.add(Metatile { look, ..Metatile::default() }), position, foot },
                            reach.moved(position),
                        )));
                    }
                }
                (None, Some(outline)) if is_solid => {
                    let solid = Solid::new(outline, &object.properties, None)
                        .map_err(|cause| map.object_error(object, cause))?;
                    self.solids.push(solid.transformed(to_map));
                }
                (None, _) => {}
            },
        }
        Ok(None)
    }
}

fn placement(map: &Map, layer: &Layer, object: &Object, name: &str) -> Result<Placement> {
    let mut properties = object.tile.as_ref().map(tiles::properties).cloned().unwrap_or_default();
    properties.retain(|name, _| ![COLLISION, OVERHEAD].contains(&&**name));
    properties.extend(object.properties.clone());
    let facing = match properties.remove(FACING) {
        None => Direction::Down,
        Some(name) => Direction::from_name(name.trim()).ok_or_else(|| {
            map.object_error(object, format!("`{FACING}` is `{name}`, but it should be down, up, left or right"))
        })?,
    };
    let bounds = object.bounds();
    // The small step keeps a turned object's centre from falling just short of a whole pixel.
    let centre = (bounds.center() + layer.look.offset + Vec2::splat(1e-6)).floor();
    Ok(Placement {
        actor: name.into(),
        id: object.id,
        position: Point::new(centre.x as i32, centre.y as i32),
        size: rounded(bounds.size().to_vec2()),
        facing,
        parameters: properties.into_iter().collect(),
    })
}
