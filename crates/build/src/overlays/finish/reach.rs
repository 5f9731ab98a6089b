//! What an overlay can ever run, and the symbols that this code uses and nothing defines.
//!
//! Linkers keep every weak function of a shared module, and so the whole C library.

use std::collections::{BTreeMap, BTreeSet};

use smallkey_abi::ENTRY_POINT;
use smallkey_overlay::Import;
use wasmparser::Operator;

use super::added::{MEMORY_BASE, hook_functions};
use super::{Linked, Offer, Reading, readable};

#[derive(Default)]
pub(super) struct Reach<'a> {
    /// By their indices in the linked module, so the API's come first.
    pub functions: BTreeSet<u32>,
    pub unresolved: BTreeMap<&'a str, Unresolved<'a>>,
}

pub(super) struct Unresolved<'a> {
    /// `None` if it is defined, but with other types.
    pub module: Option<&'a str>,
    pub name: String,
    /// An offset in the linked module.
    pub used_at: Option<usize>,
}

impl<'a> Reach<'a> {
    pub fn of(linked: &Linked<'a>, offer: &Offer) -> Reading<Self> {
        let exported = offer.exports.iter().map(|export| &*export.symbol).chain([ENTRY_POINT]);
        let roots = (exported.filter_map(|name| linked.exported_function(name)))
            .chain(hook_functions(linked).into_iter().flat_map(|(_, functions)| functions))
            .chain(linked.table.iter().copied());
        let mut reach = Self::default();
        let mut waiting: Vec<_> = roots.map(|function| (function, None)).collect();
        while let Some((function, used_at)) = waiting.pop() {
            let function = linked.resolve(function);
            if let Some(import) = linked.imported_functions.get(function as usize) {
                reach.check(import, used_at);
            }
            if let Some(&name) = linked.mismatches.get(&function) {
                reach.unresolved.entry(name).or_insert(Unresolved { module: None, name: readable(name), used_at });
            }
            let Some(body) = reach.functions.insert(function).then(|| linked.body(function)).flatten() else {
                continue;
            };
            for operator in body.get_operators_reader()?.into_iter_with_offsets() {
                match operator? {
                    (Operator::Call { function_index }, offset) => waiting.push((function_index, Some(offset))),
                    (Operator::GlobalGet { global_index }, offset) => {
                        let import = linked.imported_globals.get(global_index as usize);
                        import.into_iter().for_each(|import| reach.check(import, Some(offset)));
                    }
                    _ => {}
                }
            }
        }
        Ok(reach)
    }

    fn check(&mut self, import: &wasmparser::Import<'a>, used_at: Option<usize>) {
        let &wasmparser::Import { module, name, .. } = import;
        if Import::at(module, name).is_none() && (module, name) != MEMORY_BASE {
            let symbol = || Unresolved { module: Some(module), name: readable(name), used_at };
            let known = self.unresolved.entry(name).or_insert_with(symbol);
            // The linker's own functions come first and have no lines.
            known.used_at = known.used_at.max(used_at);
        }
    }
}
