//! Matches the objects in a scene's rooms with the actors that overlays declare.

use std::collections::BTreeSet;

use smallkey_abi::Direction;
use smallkey_overlay::{Parameter, ParameterKind, Role, Value};
use smallkey_pack::Placement;

use crate::names::nearest;
use crate::{Game, Names, PlacedActor, Problem};

/// The class of an object that is an entrance.
pub const ENTRANCE: &str = "entrance";
/// The property that every actor and entrance has.
const FACING: &str = "facing";

pub fn facing(placement: &Placement) -> Result<Direction, String> {
    let Some((_, name)) = placement.parameters.iter().find(|(name, _)| name == FACING) else {
        return Ok(Direction::Down);
    };
    Direction::from_name(name.trim())
        .ok_or_else(|| format!("`{FACING}` is `{name}`, but it should be down, up, left or right"))
}

pub(crate) fn resolve(game: &Game, scene: usize, layer: usize, problems: &mut Vec<Problem>) -> Vec<Vec<PlacedActor>> {
    let libraries: BTreeSet<_> =
        game.overlays.iter().filter(|it| it.module.declaration.role == Role::Library).map(|it| &*it.name).collect();
    let mut unknown_classes = BTreeSet::new();
    let mut rooms = Vec::new();
    for room in &game.scenes[scene].content.rooms {
        let mut actors = Vec::new();
        for (index, placement) in room.placements.iter().enumerate() {
            let Placement { actor, id, .. } = placement;
            let mut report = |is_error, message: String, help| {
                let message = format!("object {id}: {message}");
                problems.push(Problem { layer, file: room.source.clone(), message, help, is_error });
            };
            // Classes in Tiled are often capitalised, and files seldom are.
            match game.actor_names.get(actor).or_else(|| game.actor_names.get(&actor.to_lowercase())) {
                Some(overlay) if Some(overlay) == game.hero => {
                    let help = "to say where he starts, give the object the class `entrance` and the name `start`";
                    report(false, "the game spawns the hero by itself, so this one is left out".into(), Some(help));
                }
                Some(overlay) => {
                    let error = &mut |message| report(true, message, None);
                    let parameters =
                        parameters(game, placement, &game.overlays[overlay].module.declaration.parameters, error);
                    let facing = facing(placement).map_err(error).unwrap_or_default();
                    actors.push(PlacedActor { overlay, placement: index, facing, parameters });
                }
                None if libraries.contains(&**actor) => {
                    let help = "an actor's source declares it with `actor! { ... }` in Rust, or `SK_ACTOR(...)` in C";
                    report(true, format!("the overlay `{actor}` declares no actor"), Some(help));
                }
                None if unknown_classes.insert((&room.source, actor)) => {
                    let meant = nearest(actor, game.actor_names.all().chain([ENTRANCE]));
                    let advice = meant.map_or(", so the class means nothing here".into(), |meant| {
                        format!("; did you mean `{meant}`?")
                    });
                    // Maps made for other engines are full of their own classes, so only a near miss is an error,
                    // and a short name is near too many others: a rat is no misspelt bat.
                    let help = "to pass over a class, list it in game.toml: `ignored_classes = [...]` under `[maps]`";
                    report(
                        meant.is_some() && actor.len() > 4,
                        format!("there is no actor named `{actor}`{advice}"),
                        Some(help),
                    );
                }
                None => {}
            }
        }
        rooms.push(actors);
    }
    rooms
}

fn parameters(game: &Game, placement: &Placement, declared: &[Parameter], error: &mut dyn FnMut(String)) -> Vec<Value> {
    let mut values: Vec<_> = declared.iter().map(|parameter| parameter.default.clone()).collect();
    for (name, text) in placement.parameters.iter().filter(|(name, _)| name != FACING) {
        let Some(index) = declared.iter().position(|parameter| parameter.name == *name) else {
            let names = Names::new("parameter", declared.iter().map(|parameter| &*parameter.name).chain([FACING]));
            error(format!("in actor `{}`, {}", placement.actor, names.missing(name)));
            continue;
        };
        match declared[index].kind.parse(text) {
            Ok(value) => values[index] = value,
            Err(expected) => error(format!("`{name}` is `{text}`, but it should be {expected}")),
        }
    }
    for (parameter, value) in declared.iter().zip(&values) {
        match (parameter.kind, value) {
            (ParameterKind::Entrance, Value::Text(to)) if to.is_empty() => {
                error(format!("`{}` needs a property `{}`, such as `scene:entrance`", placement.actor, parameter.name));
            }
            (ParameterKind::Entrance, Value::Text(to)) => {
                if let Err(missing) = game.place(to) {
                    error(format!("`{}` leads nowhere: {missing}", parameter.name));
                }
            }
            _ => {}
        }
    }
    values
}
