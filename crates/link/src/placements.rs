//! Matches the objects in a scene's rooms with the actors that overlays declare.

use std::collections::BTreeSet;

use smallkey_abi::{Direction, Point};
use smallkey_overlay::{COMMON_PROPERTIES, Parameter, ParameterKind, Role, Value};
use smallkey_pack::{Placement, Room};

use crate::text::{Usage, Wording};
use crate::{
    Class, ClassId, Condition, Flag, Game, LinkedOverlay, Names, Origin, Problem, SpriteId, items, nearest, property,
};

/// The class of an object that is an entrance.
pub const ENTRANCE: &str = "entrance";

#[derive(Debug)]
pub struct PlacedActor {
    pub class: ClassId,
    /// An index into the room's placements.
    pub placement: usize,
    pub facing: Direction,
    pub condition: Option<Condition>,
    /// The part of that which it comes and goes with during play.
    pub layer_condition: Option<Condition>,
    /// The scene's variants that it is in, or `None` for all.
    pub variants: Option<Vec<usize>>,
    /// What its removal during play sets.
    pub sets: Option<Flag>,
    /// The one that it starts with.
    pub sprite: Option<SpriteId>,
    /// In the order of the actor's declaration.
    pub parameters: Vec<Value>,
}

pub fn facing(placement: &Placement) -> Result<Direction, String> {
    let Some(name) = property(&placement.parameters, "facing") else { return Ok(Direction::Down) };
    Direction::from_name(name).ok_or_else(|| format!("`facing` is `{name}`, but it should be down, up, left or right"))
}

/// Finds the actors among the objects of one scene's rooms.
pub(crate) struct Casting<'a> {
    pub game: &'a Game,
    pub scene: usize,
    pub variants: &'a Names,
    /// Each is told of once for each map.
    pub unknown_classes: BTreeSet<(&'a str, &'a str)>,
    pub wordings: &'a mut Vec<Wording>,
}

impl<'a> Casting<'a> {
    pub fn resolve(&mut self, room: &'a Room, origin: &Origin, problems: &mut Vec<Problem>) -> Vec<PlacedActor> {
        let (game, mut actors) = (self.game, Vec::new());
        for (index, placement) in room.placements.iter().enumerate() {
            let Placement { actor, id, line, added_by, .. } = placement;
            let origin = &origin.or_added_by(added_by);
            let mut report = |is_error, message: String, help: &str| {
                let help = Some(help.into());
                problems.push(Problem {
                    help,
                    is_error,
                    ..origin.error_at(*line, "", format!("object {id}: {message}"))
                });
            };
            let is_library = |it: &LinkedOverlay| it.module.declaration.role == Role::Library && *it.name == **actor;
            // Classes in editors are often capitalised, and files seldom are.
            match game.actor_names.get(actor).or_else(|| game.actor_names.get(&actor.to_lowercase())) {
                Some(class) if Some(class) == game.hero => {
                    let help = "to say where he starts, give the object the class `entrance` and the name `start`";
                    report(false, "the game spawns the hero by itself, so this one is left out".into(), help);
                }
                Some(class) => {
                    let Point { x, y } = placement.position;
                    let mut error =
                        |it| report(true, it, &format!("it is the `{actor}` at {x}, {y} in room `{}`", room.name));
                    let mut placed = self.actor(class, (room, index), &mut error);
                    self.note_messages(&mut placed, placement, origin);
                    actors.push(placed);
                }
                None if !self.unknown_classes.insert((&room.source, actor)) => {}
                None if game.overlays.iter().any(is_library) => {
                    let help = "an actor's source declares it with `actor! { ... }` in Rust, or `SK_ACTOR(...)` in C";
                    report(true, format!("the overlay `{actor}` declares no actor"), help);
                }
                None => {
                    let meant = nearest(actor, game.actor_names.all().chain([ENTRANCE, "rule", "room", "point"]));
                    let advice = meant.map_or(", so the class means nothing here".into(), |meant| {
                        format!("; did you mean `{meant}`?")
                    });
                    // Maps made for other engines are full of their own classes, so only a near miss is an error,
                    // and a short name is near too many others: a rat is no misspelt bat.
                    let help = "to pass over a class, list it in game.toml: `ignored_classes = [...]` under `[maps]`";
                    let message = format!("there is no actor named `{actor}`{advice}");
                    report(meant.is_some() && actor.len() > 4, message, help);
                }
            }
        }
        actors
    }

    /// A parameter that holds words is left with the name of the message that they become.
    fn note_messages(&mut self, placed: &mut PlacedActor, placement: &Placement, origin: &Origin) {
        let (overlay, game) = (&self.game.overlays[self.game.classes[placed.class].overlay], self.game);
        let speaker = game.speaker(&placement.name, placed.sprite);
        for (parameter, value) in overlay.module.declaration.parameters.iter().zip(&mut placed.parameters) {
            if let (ParameterKind::Message, Value::Text(text)) = (&parameter.kind, value)
                && !text.is_empty()
            {
                let wording = Wording::of_property(text, Usage::of_speech(&speaker), origin, placement.line);
                text.clone_from(&wording.message);
                self.wordings.push(wording);
            }
        }
    }

    fn actor(&self, id: ClassId, (room, index): (&Room, usize), error: &mut dyn FnMut(String)) -> PlacedActor {
        let (game, scene, placement, class) = (self.game, self.scene, &room.placements[index], &self.game.classes[id]);
        let given = |name| property(&placement.parameters, name);
        let variants = |list| items(list).map(|name| self.variants.find(name)).collect::<Result<_, _>>();
        let parameters = parameters(game, (scene, room), placement, class, error);
        let sprite = game.sprite_among(class.overlay, &parameters).or(class.sprite);
        PlacedActor {
            class: id,
            placement: index,
            facing: facing(placement).map_err(&mut *error).unwrap_or_default(),
            condition: given("if").and_then(|text| Condition::parse(text, game, scene).map_err(&mut *error).ok()),
            layer_condition: (!placement.layer_condition.is_empty())
                .then(|| Condition::parse(&placement.layer_condition, game, scene).ok())
                .flatten(),
            variants: given("variant").and_then(|list| variants(list).map_err(&mut *error).ok()),
            sets: given("sets").and_then(|text| game.declared_flag(text, scene).map_err(&mut *error).ok()),
            sprite,
            parameters,
        }
    }
}

fn parameters(
    game: &Game,
    (scene, room): (usize, &Room),
    placement: &Placement,
    class: &Class,
    error: &mut dyn FnMut(String),
) -> Vec<Value> {
    let (declared, mut values) =
        (&game.overlays[class.overlay].module.declaration.parameters, class.parameters.clone());
    for (name, text) in
        placement.parameters.iter().filter(|(name, _)| !COMMON_PROPERTIES.contains(&&*name.to_lowercase()))
    {
        let Some(index) = declared.iter().position(|parameter| parameter.name == *name) else {
            let names =
                Names::new("parameter", declared.iter().map(|parameter| &*parameter.name).chain(COMMON_PROPERTIES));
            error(format!("in actor `{}`, {}", placement.actor, names.missing(name)));
            continue;
        };
        match declared[index].kind.parse(text) {
            // Editors write a property that was left blank as an empty one.
            _ if text.trim().is_empty() && declared[index].kind != ParameterKind::Text => {}
            Ok(value) => values[index] = value,
            Err(expected) => error(format!("`{name}` is `{text}`, but it should be {expected}")),
        }
    }
    for (Parameter { name, kind, .. }, text) in
        declared.iter().zip(&values).filter_map(|(it, value)| Some((it, value.text()?)))
    {
        let checked = match kind {
            ParameterKind::Entrance if text.is_empty() => {
                Err(format!("`{}` needs a property `{name}`, such as `scene:entrance`", placement.actor))
            }
            ParameterKind::Entrance => game.place(text).map(drop).map_err(|it| format!("`{name}` leads nowhere: {it}")),
            _ if text.is_empty() => Ok(()),
            ParameterKind::Path => {
                Names::new("path in this room", room.marks.iter().map(|mark| &mark.name)).find(text).map(drop)
            }
            _ => game.check_value(kind, text, scene),
        };
        checked.unwrap_or_else(&mut *error);
    }
    values
}
