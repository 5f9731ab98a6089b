//! Overlays, their types, and the way back from their code to their sources.

use serde::{Deserialize, Serialize};

pub const MAX_SLOTS: u32 = 4096;

/// One entry of a manifest. What it leaves out comes from the same-named entry of a lower layer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OverlayType {
    pub name: String,
    /// Where in `src/` its sources are.
    pub globs: Option<Vec<String>>,
    /// What its overlays' names start with, before the stem of the file or folder.
    pub prefix: Option<String>,
    pub storage: Option<Storage>,
    pub slots: Option<u32>,
    /// The most memory that one overlay's variables may take.
    pub max_bytes: Option<u32>,
    /// Whether an overlay stays loaded until the scene ends, instead of until its last actor goes.
    pub stays_for_scene: Option<bool>,
    /// Whether its overlays count towards `max_overlays`.
    pub counted: Option<bool>,
}

/// Where an overlay's variables are put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Storage {
    /// Anywhere in the heap.
    #[default]
    Dynamic,
    /// In one of the slots that are reserved for the type.
    Slots,
    /// At the type's one address.
    Fixed,
}

impl OverlayType {
    pub(crate) fn over(self, lower: Self) -> Self {
        Self {
            name: self.name,
            globs: self.globs.or(lower.globs),
            prefix: self.prefix.or(lower.prefix),
            storage: self.storage.or(self.slots.map(|_| Storage::Slots)).or(lower.storage),
            slots: self.slots.or(lower.slots),
            max_bytes: self.max_bytes.or(lower.max_bytes),
            stays_for_scene: self.stays_for_scene.or(lower.stays_for_scene),
            counted: self.counted.or(lower.counted),
        }
    }

    /// A number of slots implies that storage.
    pub fn storage(&self) -> Storage {
        self.storage.or(self.slots.map(|_| Storage::Slots)).unwrap_or_default()
    }

    /// Its constant in C and Rust.
    pub fn constant(&self) -> String {
        format!("OVL_{}", self.name.to_ascii_uppercase())
    }

    pub fn check(&self) -> Result<(), String> {
        let Self { name, slots, .. } = self;
        // The name goes into generated code.
        if name.is_empty() || !name.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'_')) {
            return Err(format!("an overlay type cannot be named `{name}`; use a to z, 0 to 9 and _"));
        }
        match slots {
            Some(slots) if !(1..=MAX_SLOTS).contains(slots) => Err(format!("`slots` is from 1 to {MAX_SLOTS}")),
            Some(_) if self.storage() != Storage::Slots => Err("`slots` goes with `storage = \"slots\"`".into()),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    pub name: String,
    pub overlay_type: String,
    /// The file or folder that it was built from, relative to its layer's folder.
    pub source: String,
    /// Every file of that layer that went into it.
    pub inputs: Vec<String>,
    /// A position-independent WebAssembly module. Never machine code.
    #[serde(with = "serde_bytes")]
    pub module: Vec<u8>,
    pub source_map: SourceMap,
}

/// Which line of the overlay's own sources each instruction comes from. An empty map says nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceMap {
    /// Of functions and files.
    pub names: Vec<String>,
    pub lines: Vec<SourceLine>,
    /// Ascending offsets in the module, each with the index of the line that holds from there on.
    pub spans: Vec<(u32, Option<u32>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SourceLine {
    pub function: u32,
    pub file: u32,
    /// `None` where the compiler merged several.
    pub number: Option<u32>,
    /// The earlier line at which this one's function was inlined.
    pub caller: Option<u32>,
}

impl SourceMap {
    /// The function, file and line of an instruction, then those of the calls that were inlined to get there.
    pub fn at(&self, offset: u32) -> impl Iterator<Item = (&str, &str, Option<u32>)> {
        let span = self.spans[..self.spans.partition_point(|&(start, _)| start <= offset)].last();
        let caller = |&index: &u32| self.lines.get(index as usize)?.caller.filter(|&caller| caller < index);
        std::iter::successors(span.and_then(|&(_, line)| line), caller).map_while(|index| {
            let line = self.lines.get(index as usize)?;
            Some((&**self.names.get(line.function as usize)?, &**self.names.get(line.file as usize)?, line.number))
        })
    }
}
