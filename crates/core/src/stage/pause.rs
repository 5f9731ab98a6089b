//! Play that stands still: behind a screen, or for the moment of a blow.

use smallkey_abi::{Buttons, Callback, Category};
use smallkey_overlay::Role;

use crate::Vm;
use crate::actors::callbacks;
use crate::engine::World;

/// Takes the place of a step if play stands still, and returns whether it does.
#[inline]
pub(crate) fn stands_still(vm: &mut dyn Vm) -> bool {
    let World { play: Some(play), actors, pressed, skipped, .. } = &mut vm.engine().world else { return false };
    let stage = &mut play.stage;
    if !stage.pausers.is_empty() {
        stage.pausers.retain(|&pauser| actors.exists(pauser));
    }
    if stage.pausers.is_empty() && stage.hit_pause == 0 {
        *pressed = *pressed | std::mem::replace(&mut stage.unseen, Buttons::NONE);
        return false;
    }
    // Animations go by the clock.
    *skipped = skipped.wrapping_sub(1);
    if stage.pausers.is_empty() {
        (stage.hit_pause, stage.unseen) = (stage.hit_pause - 1, stage.unseen | *pressed);
    } else {
        let overlays = &vm.engine().game.overlays;
        let is_interface = |role| role == Role::Actor(Category::Interface);
        let first = overlays.iter().position(|overlay| is_interface(overlay.module.declaration.role));
        callbacks::run_from(vm, first.unwrap_or(usize::MAX), Callback::Update);
    }
    true
}
