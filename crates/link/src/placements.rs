//! Matches the objects in a scene's rooms with the actors that overlays declare.

use std::collections::BTreeSet;

use smallkey_overlay::{Parameter, ParameterKind, Value};
use smallkey_pack::Placement;

use crate::{Game, Names, PlacedActor, Problem, nearest};

pub(crate) fn resolve(game: &Game, scene: usize, layer: usize, problems: &mut Vec<Problem>) -> Vec<Vec<PlacedActor>> {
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
            if let Some(overlay) = game.actor_names.get(actor) {
                let declared = &game.overlays[overlay].module.declaration.parameters;
                let parameters = parameters(game, placement, declared, &mut |message| report(true, message, None));
                actors.push(PlacedActor { overlay, placement: index, parameters });
            } else if unknown_classes.insert((&room.source, actor)) {
                // Maps made for other engines are full of their own classes, so only a near miss is an error.
                let meant = nearest(actor, game.actor_names.all().chain(["entrance"]));
                let finding = match meant {
                    Some(meant) => format!("there is no actor named `{actor}`; did you mean `{meant}`?"),
                    None => format!("there is no actor named `{actor}`, so objects of this class are left out"),
                };
                let help = "to pass over a class, list it in game.toml: `ignored_classes = [...]` under `[maps]`";
                report(meant.is_some(), finding, Some(help));
            }
        }
        rooms.push(actors);
    }
    rooms
}

fn parameters(game: &Game, placement: &Placement, declared: &[Parameter], error: &mut dyn FnMut(String)) -> Vec<Value> {
    let mut values: Vec<_> = declared.iter().map(|parameter| parameter.default.clone()).collect();
    for (name, text) in &placement.parameters {
        let Some(index) = declared.iter().position(|parameter| parameter.name == *name) else {
            let names = Names::new("parameter", declared.iter().map(|parameter| &*parameter.name).chain(["facing"]));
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
