//! Sorts a map's objects into entrances, actors, rules, marks, walls and scenery.

use kurbo::{Affine, Vec2};
use smallkey_abi::{Point, Rect};
use smallkey_link::{ENTRANCE, TRANSITION, facing, property};
use smallkey_pack::{Entrance, Mark, Metatile, Placement, Rule, Scenery, TILE_PROPERTIES};

use super::Conventions;
use super::picture::{self, rounded};
use super::solids::{COLLISION, Presence, SLOPE, Solid, slope, stopped_by};
use super::tiles::{self, Collides, Metatiles, OVERHEAD};
use crate::diagnostic::Result;
use crate::tiled::{IF, Layer, Map, Object, Properties, TileRef, inherited};

pub(super) const RULE: &str = "rule";
const ROOM: &str = "room";
pub(crate) const POINT: &str = "point";
pub(crate) const PATH: &str = "path";
/// What an actor takes from its layer.
const INHERITED: [&str; 3] = [IF, "variant", "height"];

/// In the map's pixels and cells.
#[derive(Default)]
pub(super) struct Objects {
    /// Each with its object's id, and no room yet.
    pub entrances: Vec<(String, Entrance)>,
    pub placements: Vec<Placement>,
    pub marks: Vec<Mark>,
    /// Each with its object's centre.
    pub rules: Vec<(Point, Rule)>,
    /// Objects that give their rooms properties, each with the name that it gives, if any.
    pub room_tags: Vec<(String, Placement)>,
    pub solids: Vec<Solid>,
}

pub(super) struct ObjectLayer<'a> {
    pub map: &'a Map,
    pub layer: &'a Layer,
    pub is_solid: bool,
    pub is_shown: bool,
    /// Of those that rooms will have.
    pub layers_below: usize,
}

impl Objects {
    /// Returns the object as scenery, with what that covers in its layer, if it is a tile that is no actor.
    ///
    /// Hiding a layer or object hides only scenery: designers do it to see what they are drawing.
    pub fn add(
        &mut self,
        within: &ObjectLayer,
        object: &Object,
        conventions: &Conventions,
        tiles: &mut Metatiles,
    ) -> Result<Option<(Scenery, Rect)>> {
        let &ObjectLayer { map, layer, .. } = within;
        let error = |cause| map.object_error(object, cause);
        let mut from_layer = layer.look.properties.clone();
        from_layer.retain(|name, _| INHERITED.contains(&&**name));
        let class = object.class().map(str::trim).filter(|class| !conventions.ignored_classes.is_match(class));
        let tile_class = object.tile.as_ref().and_then(|tile| tile.details()?.class.as_deref());
        let tile_is_rule = tile_class.is_some_and(|class| class.trim().eq_ignore_ascii_case(RULE));
        let is_passed_on =
            |name: &str| class.is_some() && INHERITED.contains(&name) || tile_is_rule && !is_of_tiles(name);
        let properties = inherited(&from_layer, over_its_tile(object, is_passed_on));
        let has_solid_class = class.is_some_and(|class| conventions.solid_classes.is_match(class));
        if let Some(class) = class.filter(|_| !has_solid_class) {
            let is_actor = conventions.overlay_names.contains(&class.to_lowercase());
            // Another engine's object may mean anything by `height`.
            let is_known = is_actor || class.eq_ignore_ascii_case(ENTRANCE);
            let height = if is_known { Presence::of(&properties).map_err(error)?.height } else { 0 };
            let placement = Placement { height, ..placement(layer, object, class, &properties, conventions) };
            match &*class.to_lowercase() {
                ENTRANCE => self.entrances.push((object.id.clone(), entrance(map, object, &placement)?)),
                RULE if !is_actor => self.rules.push((placement.position, rule(within, object, properties, tiles)?)),
                ROOM if !is_actor => self.room_tags.push((object.name.trim().into(), placement)),
                POINT | PATH if !is_actor => self.add_mark(layer, object),
                _ => {
                    // Linking reports a class that is no actor. Here such an object goes on as if it had none.
                    self.placements.push(placement);
                    if !is_actor {
                        return self.add_scenery(within, object, within.is_solid, &from_layer, tiles);
                    }
                }
            }
            return Ok(None);
        }
        if object.tile.is_some() && properties.get(IF) != from_layer.get(IF) {
            return Err(error("scenery cannot have an `if` of its own".into()).help("put it in a layer that has one"));
        }
        let is_solid = has_solid_class || within.is_solid;
        self.add_scenery(within, object, is_solid, if is_solid { &properties } else { &from_layer }, tiles)
    }

    fn add_mark(&mut self, layer: &Layer, object: &Object) {
        if object.name.trim().is_empty() {
            return;
        }
        let bounds = object.bounds() + layer.look.offset;
        let corners = object.corners().into_iter().map(|corner| rounded(corner.to_vec2() + layer.look.offset));
        let points = Some(Vec::from_iter(corners)).filter(|it| !it.is_empty()).unwrap_or(vec![centre(layer, object)]);
        let area = Rect::at(rounded(bounds.origin().to_vec2()), rounded(bounds.size().to_vec2()));
        self.marks.push(Mark { name: object.name.trim().into(), points, area });
    }

    fn add_scenery(
        &mut self,
        within: &ObjectLayer,
        object: &Object,
        is_solid: bool,
        properties: &Properties,
        tiles: &mut Metatiles,
    ) -> Result<Option<(Scenery, Rect)>> {
        let (layer, error) = (within.layer, |cause| within.map.object_error(object, cause));
        let (presence, to_map) = (Presence::of(properties).map_err(error)?, Affine::translate(layer.look.offset));
        self.add_mark(layer, object);
        let Some(tile) = &object.tile else {
            if let Some(outline) = object.outline().filter(|_| is_solid) {
                let solid = Solid::new(outline, &object.properties, None).map_err(error)?;
                self.solids.push(Solid { presence, ..solid.transformed(to_map) });
            }
            return Ok(None);
        };
        let shown = within.is_shown && !object.hidden;
        let collides = match (is_solid, shown) {
            (true, _) => Collides::Always,
            (false, true) => Collides::AsDeclared,
            (false, false) => Collides::Never,
        };
        let placed = to_map * object.transform() * picture::fit(tile, tiles::own_size(tile), object.size);
        // So that a slip in the object's own is not blamed on the tileset.
        stopped_by(&object.properties).and(slope(&object.properties, object.size)).map_err(error)?;
        let solids = tiles::solids(tile, &over_its_tile(object, |_| true), placed, collides)?.into_iter();
        self.solids.extend(solids.map(|solid| Solid { presence: presence.clone(), ..solid }));
        shown.then(|| scenery(layer, object, tile, tiles)).transpose()
    }
}

/// The object's own properties and, where it has none of that name, those of its tile's that are picked. All in lower case.
fn over_its_tile(object: &Object, is_picked: impl Fn(&str) -> bool) -> Properties {
    let lowered = |(name, value): (&String, &String)| (name.to_lowercase(), value.clone());
    let of_tile = object.tile.iter().flat_map(tiles::properties).map(lowered).filter(|(name, _)| is_picked(name));
    of_tile.chain(object.properties.iter().map(lowered)).collect()
}

fn is_of_tiles(property: &str) -> bool {
    [COLLISION, OVERHEAD, SLOPE].iter().chain(&TILE_PROPERTIES).any(|it| it.eq_ignore_ascii_case(property))
}

/// It covers the cells whose centres lie in it or, if there are none, the one that its own centre is in.
fn rule(within: &ObjectLayer, object: &Object, mut properties: Properties, tiles: &mut Metatiles) -> Result<Rule> {
    let writes = ["tile", "stamp", "look", "acts_as"].iter().any(|&key| properties.contains_key(key));
    let mut flipped_families = Vec::new();
    if let Some(tile) = object.tile.as_ref().filter(|_| !writes) {
        flipped_families = tiles.flipped_families(&within.map.tilesets, tile)?;
        let unnamed =
            || within.map.object_error(object, "the rule's tile has no name").help("give it a property `name`");
        properties.insert("tile".into(), tiles::name_in(tiles::properties(tile)).ok_or_else(unnamed)?.into());
    }
    let (bounds, size) = (object.bounds() + within.layer.look.offset, picture::size_of(within.map.tile_size));
    let span = |from: f64, to: f64, cell: f64| match [from, to].map(|edge| (edge / cell - 0.5).ceil() as i32) {
        [first, past] if first < past => (first, past - first),
        _ => (((from + to) / 2.0 / cell).floor() as i32, 1),
    };
    let ((x, width), (y, height)) = (span(bounds.x0, bounds.x1, size.width), span(bounds.y0, bounds.y1, size.height));
    let (cells, layers_below) = (Rect::new(x, y, width, height), within.layers_below as u32);
    Ok(Rule {
        added_by: None,
        id: object.id.clone(),
        cells,
        layers_below,
        flipped_families,
        properties: properties.into_iter().collect(),
    })
}

fn scenery(layer: &Layer, object: &Object, tile: &TileRef, tiles: &mut Metatiles) -> Result<(Scenery, Rect)> {
    let [red, green, blue, _] = layer.look.tint;
    let from_position = Affine::translate(-object.position.to_vec2()) * object.transform();
    let (look, reach) = tiles.look(tile, object.size, from_position, [red, green, blue])?;
    let (position, foot) = (rounded(object.position.to_vec2()), object.bounds().y1.round() as i32);
    let overhead = tiles::is_overhead(&over_its_tile(object, |_| true));
    Ok((
        Scenery { tile: tiles.add(Metatile { look, overhead, ..Metatile::default() }), position, foot },
        reach.moved(position),
    ))
}

fn entrance(map: &Map, object: &Object, placement: &Placement) -> Result<Entrance> {
    let name = object.name.trim();
    if name.is_empty() {
        return Err(map
            .object_error(object, "an entrance needs a name")
            .help("name the one where the game begins `start`"));
    }
    let facing = facing(placement).map_err(|cause| map.object_error(object, cause))?;
    let transition = property(&placement.parameters, TRANSITION).unwrap_or_default().into();
    Ok(Entrance {
        name: name.into(),
        room: 0,
        transition,
        position: placement.position,
        facing,
        height: placement.height,
    })
}

/// `with_layers` is the object's properties in lower case, with those that it takes from its layer.
fn placement(
    layer: &Layer,
    object: &Object,
    class: &str,
    with_layers: &Properties,
    conventions: &Conventions,
) -> Placement {
    let mut properties = object.tile.as_ref().map(tiles::properties).cloned().unwrap_or_default();
    let is_parameter = |name: &str| {
        let own = conventions.classes.iter().find(|it| it.name.eq_ignore_ascii_case(class));
        own.is_some_and(|it| it.members.iter().any(|member| member.name == name))
    };
    properties.retain(|name, _| !is_of_tiles(name) || is_parameter(name));
    properties.extend(object.properties.clone());
    properties.retain(|name, _| !INHERITED.iter().any(|it| it.eq_ignore_ascii_case(name)));
    properties.extend(with_layers.clone().into_iter().filter(|(name, _)| INHERITED.contains(&&**name)));
    Placement {
        added_by: None,
        actor: class.into(),
        name: object.name.trim().into(),
        id: object.id.clone(),
        line: object.line.map(|line| line as u32),
        position: centre(layer, object),
        size: rounded(object.bounds().size().to_vec2()),
        height: 0,
        layer_condition: layer.look.properties.get(IF).cloned().unwrap_or_default(),
        parameters: properties.into_iter().collect(),
    }
}

fn centre(layer: &Layer, object: &Object) -> Point {
    // The small step keeps a turned object's centre from falling just short of a whole pixel.
    let centre = (object.bounds().center() + layer.look.offset + Vec2::splat(1e-6)).floor();
    Point::new(centre.x as i32, centre.y as i32)
}
