//! Calls that load overlays and reach into them.

use smallkey_abi::{Address, OverlayHandle, OverlayType, Span};

use super::{Call, Outcome, text};
use crate::loader::{self, Hold, calls};
use crate::{Trap, Vm};

impl<V: Vm> Call<V> {
    pub fn ovl_load(&mut self, name: Span, overlay_type: OverlayType) -> Outcome<OverlayHandle, Trap> {
        const LOAD_AND_UNLOAD: u64 = 500;
        let (engine, name) = self.with_text(name)?;
        let overlay = engine.game.find_overlay(name, overlay_type.0)?;
        if !engine.world.loader.is_loaded(overlay) {
            let declaration = &engine.game.overlays[overlay].module.declaration;
            let work = u64::from(declaration.memory_size) / 16 + u64::from(declaration.table_size) * 30;
            self.charge(LOAD_AND_UNLOAD + work);
        }
        loader::load(&mut self.vm, overlay, Some(Hold::Requested))
    }

    pub fn ovl_import(&mut self, overlay: OverlayHandle, name: Span) -> Outcome<Address> {
        self.import(overlay, name, None)
    }

    pub fn overlay_import_checked(&mut self, overlay: OverlayHandle, name: Span, shape: Span) -> Outcome<Address> {
        self.import(overlay, name, Some(shape))
    }

    pub fn ovl_unload(&mut self, overlay: OverlayHandle) -> Outcome<(), Trap> {
        self.charge(0);
        match self.vm.engine().world.loader.resolve(overlay)? {
            Some(overlay) => loader::release(&mut self.vm, overlay),
            None => Ok(()),
        }
    }

    pub fn overlay_is_live(&mut self, overlay: OverlayHandle) -> Outcome<bool> {
        Ok(self.vm.engine().world.loader.resolve(overlay)?.is_some())
    }

    pub fn overlay_type(&mut self, name: Span) -> Outcome<OverlayType> {
        let (engine, name) = self.with_text(name)?;
        let number = Some(engine.game.type_number(name)).filter(|&number| number != u32::MAX);
        number.map(OverlayType).ok_or_else(|| format!("there is no overlay type named `{name}`"))
    }

    pub fn gate_enter(&mut self, overlay: u32) -> Outcome<(), Trap> {
        calls::enter_gate(&mut self.vm, overlay as usize)
    }

    pub fn gate_leave(&mut self) -> Outcome<(), Trap> {
        calls::leave_gate(&mut self.vm)
    }

    fn import(&mut self, handle: OverlayHandle, name: Span, wanted: Option<Span>) -> Outcome<Address> {
        self.charge(name.length.into());
        let (engine, memory) = self.vm.engine_and_memory();
        let (name, wanted) = (text(memory, name)?, wanted.map(|shape| text(memory, shape)).transpose()?);
        let Some(overlay) = engine.world.loader.resolve(handle)? else { return Ok(Address::NULL) };
        match (engine.world.loader.export(&engine.game, overlay, name), wanted) {
            (Some((_, shape)), Some(wanted)) if shape != wanted => {
                let owner = &engine.game.overlays[overlay].name;
                Err(format!("overlay `{owner}` exports `{name}` as `{shape}`, not as `{wanted}`"))
            }
            (export, _) => Ok(export.map_or(Address::NULL, |(address, _)| address)),
        }
    }
}
