//! Writes the finished module.

use std::collections::HashMap;

use smallkey_abi::{API_MODULE, DECLARATION_SECTION, ENTRY_POINT, api_version};
use smallkey_overlay::Import;
use wasm_encoder::reencode::Reencode;
use wasm_encoder::{
    CodeSection, ConstExpr, CustomSection, DataCountSection, DataSection, ElementSection, Elements, EntityType,
    ExportKind, ExportSection, Function, FunctionSection, GlobalSection, GlobalType, ImportSection, MemoryType, Module,
    RefType, TableType, TypeSection, ValType,
};
use wasmparser::{Parser, Payload};

use super::added::{self, GATE_CALLS, Global, MEMORY_BASE};
use super::code::{self, Renumbering};
use super::reach::Reach;
use super::source_map::Mapper;
use super::{Finished, Linked, Offer, Reading, shapes};

pub(super) fn assemble(linked: &Linked, offer: &Offer, reach: &Reach, mut mapper: Mapper) -> Reading<Finished> {
    let mut renumbering = renumber(linked, reach);
    let (types, [enter_type, leave_type, hook_type]) = types(linked)?;
    let imports = imports(linked, reach, [enter_type, leave_type]);
    let mut own = Functions {
        next: (GATE_CALLS.len() + reach.functions.range(..linked.imported_functions.len() as u32).count()) as u32,
        types: FunctionSection::new(),
        code: CodeSection::new(),
    };

    for (function, body) in reach.functions.iter().filter_map(|&it| Some((it, linked.body(it)?))) {
        let (index, parameters) = (own.code.len() as usize, linked.type_of(function).params().len());
        let copied = code::copy(body, parameters, &mut renumbering, |old, new| mapper.note(old, index, new))?;
        own.add(linked.function_types[function as usize], &copied);
    }
    let mut exports = ExportSection::new();
    if let Some(entry_point) = linked.exported_function(ENTRY_POINT) {
        exports.export(ENTRY_POINT, ExportKind::Func, renumbering.functions[&entry_point]);
    }
    for (hook, calls) in added::hook_functions(linked) {
        let index = own.add(hook_type, &added::hook(linked, hook, &calls, &mut renumbering)?);
        exports.export(hook.export_name(), ExportKind::Func, index);
    }
    let (table, declaration) = declare(linked, offer);
    let gate = |function: &u32| {
        let gate = added::gate(renumbering.functions[function], linked.type_of(*function).params().len());
        own.add(linked.function_types[*function as usize], &gate)
    };
    let mut elements = ElementSection::new();
    let gates = Elements::Functions(table.iter().map(gate).collect());
    elements.active(None, &ConstExpr::global_get(Global::TableBase as u32), gates);

    let mut data = DataSection::new();
    for segment in &linked.data {
        data.passive(added::without_trailing_zeros(segment.data).iter().copied());
    }
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&own.types).section(&globals(linked, &mut renumbering)?);
    module.section(&exports).section(&elements).section(&DataCountSection { count: data.len() }).section(&own.code);
    module.section(&data).section(&CustomSection { name: DECLARATION_SECTION.into(), data: declaration.into() });
    let module = module.finish();
    let body_starts = Parser::new(0).parse_all(&module).filter_map(|payload| match payload {
        Ok(Payload::CodeSectionEntry(body)) => Some(body.range().start),
        _ => None,
    });
    Ok(Finished { source_map: mapper.finish(body_starts), module })
}

struct Functions {
    next: u32,
    types: FunctionSection,
    code: CodeSection,
}

impl Functions {
    fn add(&mut self, type_index: u32, function: &Function) -> u32 {
        self.types.function(type_index);
        self.code.function(function);
        self.next += 1;
        self.next - 1
    }
}

fn renumber(linked: &Linked, reach: &Reach) -> Renumbering {
    let mut functions: HashMap<_, _> = reach.functions.iter().copied().zip(GATE_CALLS.len() as u32..).collect();
    for import in 0..linked.imported_functions.len() as u32 {
        functions.extend(functions.get(&linked.resolve(import)).map(|&index| (import, index)));
    }
    let imported = linked.imported_globals.iter().map(|import| match Import::at(import.module, import.name) {
        Some(Import::StackPointer) => Some(Global::StackPointer as u32),
        Some(Import::TableBase) => Some(Global::TableBase as u32),
        _ => ((import.module, import.name) == MEMORY_BASE).then_some(Global::MemoryBase as u32),
    });
    let own = (Global::MemoryBase as u32 + 1..).take(linked.globals.len()).map(Some);
    Renumbering { functions, globals: imported.chain(own).collect(), accesses_memory: false }
}

/// The linked module's, then those of the two gate calls and of a hook, whose indices it returns.
fn types(linked: &Linked) -> Reading<(TypeSection, [u32; 3])> {
    let mut types = TypeSection::new();
    for kind in &linked.types {
        types.ty().func_type(&kind.clone().try_into()?);
    }
    let first = types.len();
    types.ty().function([ValType::I64], [ValType::I64]);
    types.ty().function([], [ValType::I64]);
    types.ty().function([ValType::I32], []);
    Ok((types, [first, first + 1, first + 2]))
}

fn word(mutable: bool) -> GlobalType {
    GlobalType { val_type: ValType::I32, mutable, shared: false }
}

fn imports(linked: &Linked, reach: &Reach, gate_types: [u32; 2]) -> ImportSection {
    let memory = MemoryType { minimum: 0, maximum: None, memory64: false, shared: false, page_size_log2: None };
    let table = TableType { element_type: RefType::FUNCREF, minimum: 0, maximum: None, table64: false, shared: false };
    let mut imports = ImportSection::new();
    for (import, entity) in [
        (Import::Memory, EntityType::Memory(memory)),
        (Import::Table, table.into()),
        (Import::StackPointer, word(true).into()),
        (Import::TableBase, word(false).into()),
        (Import::OwnId, word(false).into()),
    ] {
        imports.import(import.path().0, import.path().1, entity);
    }
    for (name, type_index) in GATE_CALLS.into_iter().zip(gate_types) {
        imports.import(API_MODULE, name, EntityType::Function(type_index));
    }
    for &function in reach.functions.range(..linked.imported_functions.len() as u32) {
        let import = linked.imported_functions[function as usize];
        imports.import(import.module, import.name, EntityType::Function(linked.function_types[function as usize]));
    }
    imports
}

fn globals(linked: &Linked, renumbering: &mut Renumbering) -> Reading<GlobalSection> {
    let mut globals = GlobalSection::new();
    globals.global(word(true), &ConstExpr::i32_const(0));
    for global in &linked.globals {
        renumbering.parse_global(&mut globals, global.clone()).map_err(|error| error.to_string())?;
    }
    Ok(globals)
}

/// The functions in the finished module's range of the table, and its records. An exported function whose address the
/// overlay takes itself keeps that entry, so that the two pointers are equal.
fn declare(linked: &Linked, offer: &Offer) -> (Vec<u32>, Vec<u8>) {
    let mut table: Vec<_> = linked.table.iter().map(|&function| linked.resolve(function)).collect();
    let mut entries: HashMap<_, _> = table.iter().copied().zip(0..).collect();
    let mut records = format!("api {}\0memory {} {}\0", api_version!(), linked.memory_size, linked.memory_alignment);
    for export in offer.exports.iter().filter(|export| !export.name.contains(' ')) {
        let (name, shape) = (&export.name, export.shape.clone());
        if let Some(function) = linked.exported_function(&export.symbol) {
            let entry = *entries.entry(function).or_insert_with(|| {
                table.push(function);
                table.len() - 1
            });
            let shape = shape.unwrap_or_else(|| shapes::of_wasm_function(linked.type_of(function)));
            records += &format!("function {entry} {name} {shape}\0");
        } else if let Some(offset) = linked.exported_variable(&export.symbol) {
            records += &format!("variable {offset} {name} {}\0", shape.as_deref().unwrap_or(shapes::UNKNOWN));
        }
    }
    records += &format!("table {}\0", table.len());
    (table, [records.as_bytes(), &offer.records].concat())
}
