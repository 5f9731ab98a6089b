//! Gives each overlay its range of the function table, and each type its slots.

use std::ops::Range;
use std::sync::Arc;

use smallkey_overlay::layout::{FIRST_TABLE_ENTRY, MAX_MEMORY_BYTES, MAX_TABLE_ENTRIES, MIN_ALIGNMENT, RESERVED_START};
use smallkey_overlay::{Module, OverlayId, Role};
use smallkey_pack::{Overlay, OverlayType, Settings, SourceMap, Storage};

use crate::names::nearest_within;
use crate::{ClassId, Game, Names, ObjectId, Origin, Problem, SpriteId};

/// The type of the files in `tests/`. It comes after the manifests' types, none of which can have this name.
pub const TEST_TYPE: &str = "test file";

#[derive(Debug)]
pub struct LinkedOverlay {
    pub name: Arc<str>,
    /// An index into the game's types.
    pub overlay_type: usize,
    /// Which of the pack's layers it comes from.
    pub layer: usize,
    pub source: String,
    pub module: Module,
    pub source_map: SourceMap,
    /// Its own range of the function table, for the whole game.
    pub table: Range<u32>,
    /// Those that it declares. Its actors start with the first.
    pub sprites: Vec<SpriteId>,
    /// Those sprites, and the sounds that it declares.
    pub objects: Vec<ObjectId>,
    pub spawns: Vec<ClassId>,
}

impl LinkedOverlay {
    pub fn is_actor(&self) -> bool {
        matches!(self.module.declaration.role, Role::Actor(_))
    }
}

#[derive(Debug)]
pub struct LinkedType {
    pub name: Arc<str>,
    pub overlays: Names,
    pub storage: Storage,
    pub region: Region,
    pub stays_for_scene: bool,
    pub counted: bool,
}

/// The memory that is reserved for a type. A fixed type has one slot, and a dynamic type none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    pub start: u32,
    pub slot_size: u32,
    pub slots: u32,
}

impl Game {
    /// For a name that no type has, a number that none has.
    pub fn type_number(&self, name: &str) -> u32 {
        self.overlay_types.iter().position(|kind| *kind.name == *name).map_or(u32::MAX, |number| number as u32)
    }

    /// Whether both builds have overlays of the same names and types, and so with the same ids.
    pub fn has_overlays_of(&self, other: &Game) -> bool {
        let names = |game: &'_ Game| Vec::from_iter(game.overlays.iter().map(|it| (it.name.clone(), it.overlay_type)));
        names(self) == names(other) && self.overlay_types.len() == other.overlay_types.len()
    }

    /// Puts unchanged overlays where an earlier build had them, if it can, so that their memory stays good.
    pub fn follow_layout(&mut self, earlier: &Game) {
        if !self.has_overlays_of(earlier) {
            return;
        }
        let mut next_entry = earlier.table_size();
        for (overlay, old) in self.overlays.iter_mut().zip(&earlier.overlays) {
            let size = overlay.module.declaration.table_size;
            let start = if size <= old.table.len() as u32 { old.table.start } else { next_entry };
            overlay.table = start..start + size;
            next_entry = next_entry.max(overlay.table.end);
        }
        let fits = |(own, old): (&LinkedType, &LinkedType)| {
            own.region.slots == old.region.slots && own.region.slot_size <= old.region.slot_size
        };
        let is_aligned = self.overlays.iter().all(|it| it.module.declaration.memory_alignment <= MIN_ALIGNMENT);
        if is_aligned && self.overlay_types.iter().zip(&earlier.overlay_types).all(fits) {
            self.overlay_types.iter_mut().zip(&earlier.overlay_types).for_each(|(own, old)| own.region = old.region);
            self.heap_start = earlier.heap_start;
        }
    }

    /// The error suggests what was meant.
    pub fn find_overlay(&self, name: &str, overlay_type: u32) -> Result<OverlayId, String> {
        let declared = &self.overlay_types[..self.overlay_types.len() - 1];
        let kind =
            declared.get(overlay_type as usize).ok_or_else(|| format!("there is no overlay type {overlay_type}"))?;
        kind.overlays.get(name).ok_or_else(|| {
            const ANY_LIKELY_NAME: usize = 100;
            let name = &name[..name.floor_char_boundary(ANY_LIKELY_NAME)];
            let advice = match declared.iter().find(|other| other.overlays.get(name).is_some()) {
                Some(other) => format!("; there is one of type `{}`", other.name),
                None => nearest_within(ANY_LIKELY_NAME, name, kind.overlays.all())
                    .map_or(String::new(), |nearest| format!("; did you mean `{nearest}`?")),
            };
            format!("there is no overlay of type `{}` named `{name}`{advice}", kind.name)
        })
    }
}

fn all_types(settings: &Settings) -> Vec<OverlayType> {
    let tests = OverlayType { name: TEST_TYPE.into(), counted: Some(false), ..OverlayType::default() };
    settings.overlay_types.iter().cloned().chain([tests]).collect()
}

/// Takes each overlay with its layer, in the order of their names.
pub(crate) fn read(
    overlays: impl Iterator<Item = (usize, Overlay)>,
    settings: &Settings,
    problems: &mut Vec<Problem>,
) -> (Vec<LinkedOverlay>, Vec<Origin>) {
    let type_names = Names::new("overlay type", all_types(settings).into_iter().map(|kind| kind.name));
    let mut read = Vec::new();
    for (layer, Overlay { name, overlay_type, source, module, source_map, .. }) in overlays {
        let origin = Origin { layer, file: source.clone() };
        match type_names.find(&overlay_type).and_then(|kind| Ok((kind, Module::parse(module)?))) {
            Ok((overlay_type, module)) => {
                let (name, table, [sprites, objects, spawns]) = (name.into(), 0..0, Default::default());
                let overlay = LinkedOverlay {
                    name,
                    overlay_type,
                    layer,
                    source,
                    module,
                    source_map,
                    table,
                    sprites,
                    objects,
                    spawns,
                };
                read.push((overlay, origin));
            }
            Err(reason) => problems.push(origin.error(format!("overlay `{name}` is refused: {reason}"))),
        }
    }
    read.sort_by_key(|(overlay, _)| match overlay.module.declaration.role {
        Role::Actor(category) => category as usize,
        _ => usize::MAX,
    });
    let mut next_entry = FIRST_TABLE_ENTRY;
    for (overlay, origin) in &mut read {
        overlay.table = next_entry..next_entry + overlay.module.declaration.table_size;
        if overlay.table.end > MAX_TABLE_ENTRIES {
            problems.push(origin.error(format!("the overlays have more than {MAX_TABLE_ENTRIES} function pointers")));
            break;
        }
        next_entry = overlay.table.end;
    }
    read.into_iter().unzip()
}

/// Sizes each type's slots to fit its largest overlay. Returns the types, and where their regions end.
pub(crate) fn lay_out(
    overlays: &[LinkedOverlay],
    origins: &[Origin],
    settings: &Settings,
    problems: &mut Vec<Problem>,
) -> (Vec<LinkedType>, u32) {
    let kinds = all_types(settings);
    let mut members = vec![Vec::new(); kinds.len()];
    overlays.iter().enumerate().for_each(|(id, overlay)| members[overlay.overlay_type].push(id));
    let declared = |id: OverlayId| &overlays[id].module.declaration;

    let (mut types, mut end) = (Vec::new(), RESERVED_START);
    for (kind, members) in kinds.iter().zip(members) {
        let cap = kind.max_bytes.unwrap_or(u32::MAX);
        for &id in members.iter().filter(|&&id| declared(id).memory_size > cap) {
            problems.push(origins[id].error(format!(
                "overlay `{}` takes {} bytes, and `max_bytes` for type `{}` is {cap}",
                overlays[id].name,
                declared(id).memory_size,
                kind.name
            )));
        }
        let slots = match kind.storage() {
            Storage::Dynamic => 0,
            Storage::Slots => kind.slots.unwrap_or(1),
            Storage::Fixed => 1,
        };
        let mut region = Region { start: end, slot_size: 0, slots };
        if let Some(&largest) = members.iter().max_by_key(|&&id| declared(id).memory_size).filter(|_| slots > 0) {
            let alignment = members.iter().map(|&id| declared(id).memory_alignment).fold(MIN_ALIGNMENT, u32::max);
            region.start = end.next_multiple_of(alignment);
            region.slot_size = declared(largest).memory_size.max(1).next_multiple_of(alignment);
            let reach = region.slot_size.saturating_mul(slots).saturating_add(region.start);
            if reach <= MAX_MEMORY_BYTES {
                end = reach;
            } else {
                problems.push(origins[largest].error(format!(
                    "overlay `{}` takes {} bytes, and {slots} slots of that size do not fit in the {} MiB that all \
                     overlays share",
                    overlays[largest].name,
                    region.slot_size,
                    MAX_MEMORY_BYTES >> 20
                )));
            }
        }
        types.push(LinkedType {
            name: kind.name.as_str().into(),
            overlays: Names::with_ids("overlay", members.iter().map(|&id| (&*overlays[id].name, id))),
            storage: kind.storage(),
            region,
            stays_for_scene: kind.stays_for_scene.unwrap_or(false),
            counted: kind.counted.unwrap_or(true),
        });
    }
    (types, end)
}
