//! Finds an overlay's variables a place: in the heap, in a slot or at its type's fixed address. Nothing is evicted.

use smallkey_link::Game;
use smallkey_overlay::OverlayId;
use smallkey_pack::Storage;

use super::memory;
use crate::{Trap, Vm};

#[derive(Clone)]
pub(super) struct Occupancy {
    /// For each type, what is in each of its slots.
    slots: Vec<Vec<Option<OverlayId>>>,
    /// The live overlays that count towards the limit.
    counted: Vec<OverlayId>,
}

impl Occupancy {
    pub fn new(game: &Game) -> Self {
        let slots = game.overlay_types.iter().map(|kind| vec![None; kind.region.slots as usize]).collect();
        Self { slots, counted: Vec::new() }
    }

    /// The first free slot, or `None` for the heap.
    pub fn find_room(&self, game: &Game, overlay: OverlayId) -> Result<Option<usize>, String> {
        let (name, number) = (&game.overlays[overlay].name, game.overlays[overlay].overlay_type);
        let (kind, slots) = (&game.overlay_types[number], &self.slots[number]);
        let refusal = |headline: String, occupants: &mut dyn Iterator<Item = &OverlayId>| {
            let occupants: Vec<_> = occupants.map(|&occupant| &*game.overlays[occupant].name).collect();
            format!("{headline}: `{name}` of type `{}` cannot load beside `{}`", kind.name, occupants.join("`, `"))
        };
        let slot = slots.iter().position(Option::is_none);
        let headline = match (kind.storage, slot) {
            (Storage::Fixed, None) => format!("Fixed overlay storage for type {number} is already occupied"),
            (Storage::Slots, None) => "No free pool slots for overlay".into(),
            _ if kind.counted && self.counted.len() >= game.max_overlays as usize => {
                let headline = format!(
                    "{} overlays are live already, which is the limit that `max_overlays` in game.toml sets",
                    game.max_overlays
                );
                return Err(refusal(headline, &mut self.counted.iter()));
            }
            _ => return Ok(slot),
        };
        Err(refusal(headline, &mut slots.iter().flatten()))
    }

    pub fn vacate(&mut self, game: &Game, overlay: OverlayId) {
        self.counted.retain(|&other| other != overlay);
        for slot in &mut self.slots[game.overlays[overlay].overlay_type] {
            slot.take_if(|&mut other| other == overlay);
        }
    }
}

/// Returns the address of zeroed room for the overlay's variables.
pub(super) fn occupy(vm: &mut dyn Vm, overlay: OverlayId) -> Result<u32, Trap> {
    let game = vm.engine().game.clone();
    let slot = vm.engine().world.loader.occupancy.find_room(&game, overlay)?;
    let (declaration, number) = (&game.overlays[overlay].module.declaration, game.overlays[overlay].overlay_type);
    let kind = &game.overlay_types[number];
    let base = match slot {
        Some(slot) => {
            let start = kind.region.start + slot as u32 * kind.region.slot_size;
            memory::zero(vm, start..start + declaration.memory_size)?
        }
        None => memory::allocate_for_engine(vm, declaration.memory_size, declaration.memory_alignment, overlay)?,
    };
    let occupancy = &mut vm.engine().world.loader.occupancy;
    if let Some(slot) = slot {
        occupancy.slots[number][slot] = Some(overlay);
    }
    occupancy.counted.extend(kind.counted.then_some(overlay));
    Ok(base)
}
