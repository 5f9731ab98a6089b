//! Boils debug information down to the lines of the layer's own files, for backtraces.

use std::collections::HashMap;

use addr2line::Context;
use indexmap::IndexSet;
use smallkey_pack::{SourceLine, SourceMap};

use super::linked::Bytes;
use super::{Linked, Reading, readable};
use crate::files::Files;

pub(super) struct Mapper<'a> {
    files: &'a Files,
    context: Context<Bytes<'a>>,
    code_start: usize,
    /// For each path in the debug information, the name of the layer's file that it is.
    own_files: HashMap<String, Option<u32>>,
    names: IndexSet<String>,
    lines: IndexSet<SourceLine>,
    /// For each of the finished module's functions, offsets in its body, each with the line that holds from there.
    spans: Vec<Vec<(usize, Option<u32>)>>,
}

impl<'a> Mapper<'a> {
    pub fn new(files: &'a Files, linked: &Linked<'a>) -> Reading<Self> {
        Ok(Self {
            files,
            context: Context::from_dwarf(linked.dwarf()?)?,
            code_start: linked.code_start,
            own_files: HashMap::new(),
            names: IndexSet::new(),
            lines: IndexSet::new(),
            spans: Vec::new(),
        })
    }

    /// Of an offset in the linked module.
    pub fn file_and_line(&mut self, offset: usize) -> Option<(&str, Option<u32>)> {
        let index = self.line_at(offset)?;
        let line = self.lines[index as usize];
        Some((&self.names[line.file as usize], line.number))
    }

    /// Notes where in a finished function's body an instruction of the linked module has gone.
    pub fn note(&mut self, old_offset: usize, function: usize, new_offset: usize) {
        let line = self.line_at(old_offset);
        self.spans.resize(function + 1, Vec::new());
        self.spans[function].push((new_offset, line));
    }

    pub fn finish(self, body_starts: impl Iterator<Item = usize>) -> SourceMap {
        let mut spans = Vec::new();
        for (function, start) in body_starts.enumerate() {
            let within = self.spans.get(function).map_or(&[(0, None)][..], |spans| spans);
            spans.extend(within.iter().map(|&(offset, line)| ((start + offset) as u32, line)));
        }
        spans.dedup_by_key(|&mut (_, line)| line);
        SourceMap { names: Vec::from_iter(self.names), lines: Vec::from_iter(self.lines), spans }
    }

    fn line_at(&mut self, offset: usize) -> Option<u32> {
        let mut frames = self.context.find_frames((offset - self.code_start) as u64).skip_all_loads().ok()?;
        let mut own = Vec::new();
        while let Some(frame) = frames.next().ok()? {
            let Some(((path, number), function)) =
                frame.location.and_then(|place| Some((place.file?, place.line))).zip(frame.function)
            else {
                continue;
            };
            if !self.own_files.contains_key(path) {
                let file = self.files.admit(&self.files.root().join(path)).ok();
                let name = file.map(|file| self.names.insert_full(self.files.name_of(&file)).0 as u32);
                self.own_files.insert(path.into(), name);
            }
            // The entry point that a declaring macro makes is the SDK's, although it stands in the user's file.
            if let Some(file) = self.own_files[path].filter(|_| !function.name.starts_with(b"sk_")) {
                own.push((self.names.insert_full(readable(&function.name.to_string_lossy())).0 as u32, file, number));
            }
        }
        own.into_iter().rfold(None, |caller, (function, file, number)| {
            Some(self.lines.insert_full(SourceLine { function, file, number, caller }).0 as u32)
        })
    }
}
