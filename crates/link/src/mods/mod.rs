//! Mods: their order, what they add to rooms, and where they get in each other's way.

pub(crate) mod additions;
mod conflicts;
mod order;

pub use self::conflicts::conflicts;
pub use self::order::{NamedMod, check_needs, load_order};
use smallkey_pack::{Pack, Settings};

use crate::{MANIFEST, Origin, Problem};

/// The kit and the game lie under this layer.
const FIRST_MOD: usize = 2;

/// What keeps layers from lying where they do.
pub(crate) fn check(pack: &Pack, settings: &Settings) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (index, layer) in pack.layers.iter().enumerate() {
        let Some(own) = &layer.settings.as_mod else { continue };
        let mut error = |cause: String| {
            problems.push(Origin { layer: index, file: MANIFEST.into() }.error(format!("the mod `{}` {cause}", own.id)))
        };
        if index < FIRST_MOD {
            error("is no game by itself; name the game, and give this with `--mod`".into());
        } else if let Some(game) = own.game.as_ref().filter(|&game| Some(game) != settings.id.as_ref()) {
            error(format!("is for another game, whose id is `{game}`"));
        }
        let types = || settings.overlay_types.iter().map(|kind| &kind.name);
        let has_moved =
            |&(number, name): &(usize, &String)| types().position(|it| it == name).is_some_and(|it| it != number);
        if let Some((_, name)) =
            layer.numbered_types.iter().enumerate().find(has_moved).filter(|_| !layer.overlays.is_empty())
        {
            error(format!(
                "was built when the overlay type `{name}` had another number; build it again, with the mods that come before it"
            ));
        }
    }
    problems
}
