//! Runs one of a game's test functions, with no game state and no scene.

use smallkey_overlay::OverlayId;

use crate::loader::{self, Hold, calls};
use crate::{Trap, Vm, fuel};

pub(crate) fn run(vm: &mut dyn Vm, overlay: OverlayId, function: &str) {
    vm.set_fuel(fuel::PER_TEST);
    if let Err(trap) = call(vm, overlay, function) {
        vm.engine().fault(Some(overlay), function, None, trap);
    }
    loader::unload_all(vm);
}

fn call(vm: &mut dyn Vm, overlay: OverlayId, function: &str) -> Result<(), Trap> {
    loader::load(vm, overlay, Some(Hold::State))?;
    let engine = vm.engine();
    match engine.world.loader.export(&engine.game, overlay, function) {
        Some((pointer, "fn()")) => calls::within(vm, overlay, |vm| vm.call(pointer.0)),
        Some((_, shape)) => Err(format!("a test takes and returns nothing, and this one is `{shape}`").into()),
        None => Err("the overlay does not export it".into()),
    }
}
