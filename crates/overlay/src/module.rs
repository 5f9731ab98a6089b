//! Checks a WebAssembly module and reads what the loader needs from it, by the dynamic-linking convention.

use std::ops::Range;

use smallkey_abi::{API_MODULE, DECLARATION_SECTION, ENTRY_POINT, api};
use wasmparser::types::{EntityType, TypesRef};
use wasmparser::{
    ConstExpr, DataKind, Dylink0Subsection, ElementItems, ElementKind, KnownCustom, Operator, Parser, Payload, ValType,
    Validator, WasmFeatures,
};

use crate::layout::{MAX_MEMORY_BYTES, MAX_TABLE_ENTRIES, PAGE_BYTES};
use crate::{Declaration, Role};

/// WebAssembly 2.0 has no threads and no relaxed SIMD, so it gives the same results on every machine.
pub const FEATURES: WasmFeatures =
    WasmFeatures::WASM2.union(WasmFeatures::EXTENDED_CONST).difference(WasmFeatures::GC_TYPES);

macro_rules! call_list {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        /// Each API call's name and arguments.
        const CALLS: &[(&str, &[&str])] = &[$((stringify!($name), &[$(stringify!($argument)),*])),*];
    };
}
api!(call_list);

/// The only things that an overlay can import.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Import {
    Memory,
    Table,
    StackPointer,
    MemoryBase,
    TableBase,
    Call(&'static str),
}

/// An exported function that the engine may call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Startup {
    Relocations,
    Constructors,
}

impl Startup {
    /// In the order in which they run.
    pub const ALL: [Self; 2] = [Self::Relocations, Self::Constructors];

    pub fn export_name(self) -> &'static str {
        match self {
            Self::Relocations => "__wasm_apply_data_relocs",
            Self::Constructors => "__wasm_call_ctors",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Module {
    pub bytes: Vec<u8>,
    pub declaration: Declaration,
    pub imports: Vec<Import>,
    pub memory_size: u32,
    pub memory_alignment: u32,
    pub table_size: u32,
    /// Each data segment's offset from the memory base, and where in `bytes` it is.
    segments: Vec<(u32, Range<usize>)>,
}

type Reading<T> = Result<T, Box<dyn std::error::Error>>;

impl Module {
    /// The error completes the sentence "the overlay is refused: ...".
    pub fn parse(bytes: Vec<u8>) -> Result<Self, String> {
        let module = Self::read(&bytes).map_err(|error| error.to_string())?;
        Ok(Self { bytes, ..module })
    }

    /// Fills the overlay's own memory with its initial values.
    pub fn write_data(&self, memory: &mut [u8]) {
        for (offset, range) in &self.segments {
            memory[*offset as usize..][..range.len()].copy_from_slice(&self.bytes[range.clone()]);
        }
    }

    fn read(bytes: &[u8]) -> Reading<Self> {
        let types = Validator::new_with_features(FEATURES)
            .validate_all(bytes)
            .map_err(|error| format!("it is not a valid WebAssembly 2.0 module: {error}"))?;
        let types = types.as_ref();
        let mut module = Self { imports: read_imports(types)?, ..Self::default() };
        let mut declaration = Vec::new();
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::CustomSection(section) if section.name() == DECLARATION_SECTION => {
                    declaration.extend(section.data());
                }
                Payload::CustomSection(section) => {
                    if let KnownCustom::Dylink0(subsections) = section.as_known() {
                        subsections.into_iter().try_for_each(|subsection| module.read_sizes(subsection?))?;
                    }
                }
                Payload::MemorySection(_) | Payload::TableSection(_) => {
                    return Err("it has a memory or table of its own; link it with -shared".into());
                }
                Payload::DataSection(segments) => {
                    segments.into_iter().try_for_each(|segment| module.read_data(segment?))?;
                }
                Payload::ElementSection(segments) => {
                    segments.into_iter().try_for_each(|segment| module.check_elements(segment?))?;
                }
                Payload::CodeSectionEntry(body) => {
                    body.get_operators_reader()?.into_iter().try_for_each(|operator| check_operator(&operator?))?;
                }
                _ => {}
            }
        }
        if module.memory_alignment == 0 {
            return Err("it has no dylink.0 section; link it with -shared".into());
        }
        module.declaration = Declaration::parse(&declaration)?;
        check_exports(types, module.declaration.role)?;
        Ok(module)
    }

    fn read_sizes(&mut self, subsection: Dylink0Subsection) -> Reading<()> {
        if let Dylink0Subsection::MemInfo(sizes) = subsection {
            if self.memory_alignment != 0 {
                return Err("it gives its sizes twice".into());
            }
            if sizes.memory_size > MAX_MEMORY_BYTES
                || sizes.memory_alignment > PAGE_BYTES.ilog2()
                || sizes.table_size > MAX_TABLE_ENTRIES
            {
                return Err(
                    format!("it needs more than the {} MiB that all overlays share", MAX_MEMORY_BYTES >> 20).into()
                );
            }
            (self.memory_size, self.table_size) = (sizes.memory_size, sizes.table_size);
            self.memory_alignment = 1 << sizes.memory_alignment;
        }
        Ok(())
    }

    fn read_data(&mut self, segment: wasmparser::Data) -> Reading<()> {
        let offset = match &segment.kind {
            DataKind::Active { offset_expr, .. } => self.offset_from(Import::MemoryBase, offset_expr),
            DataKind::Passive => None,
        };
        let offset = offset
            .filter(|&offset| u64::from(offset) + segment.data.len() as u64 <= self.memory_size.into())
            .ok_or("it has data outside its own memory")?;
        self.segments.push((offset, segment.range.end - segment.data.len()..segment.range.end));
        Ok(())
    }

    fn check_elements(&self, segment: wasmparser::Element) -> Reading<()> {
        let ElementKind::Active { offset_expr, .. } = &segment.kind else { return Ok(()) };
        let count = match &segment.items {
            ElementItems::Functions(items) => items.count(),
            ElementItems::Expressions(_, items) => items.count(),
        };
        let end = self.offset_from(Import::TableBase, offset_expr).and_then(|offset| offset.checked_add(count));
        if end.is_some_and(|end| end <= self.table_size) {
            Ok(())
        } else {
            Err("it has functions outside its own range of the table".into())
        }
    }

    /// The constant in `base` or `base + constant`, the two forms in which linkers place a segment.
    fn offset_from(&self, base: Import, expression: &ConstExpr) -> Option<u32> {
        let operators: Vec<_> = expression.get_operators_reader().into_iter().collect::<Result<_, _>>().ok()?;
        let (global, offset) = match operators[..] {
            [Operator::GlobalGet { global_index }, Operator::End] => (global_index, 0),
            [Operator::GlobalGet { global_index }, Operator::I32Const { value }, Operator::I32Add, Operator::End] => {
                (global_index, value as u32)
            }
            _ => return None,
        };
        let is_global =
            |import: &&Import| matches!(import, Import::StackPointer | Import::MemoryBase | Import::TableBase);
        (self.imports.iter().filter(is_global).nth(global as usize) == Some(&base)).then_some(offset)
    }
}

fn read_imports(types: TypesRef) -> Reading<Vec<Import>> {
    let read = |(module, name, entity): (&str, &str, EntityType)| {
        let is_i32 =
            |global: wasmparser::GlobalType, mutable| global.content_type == ValType::I32 && global.mutable == mutable;
        let import = match (module, name, entity) {
            ("env", "memory", EntityType::Memory(_)) => Some(Import::Memory),
            ("env", "__indirect_function_table", EntityType::Table(_)) => Some(Import::Table),
            ("env", "__stack_pointer", EntityType::Global(global)) if is_i32(global, true) => {
                Some(Import::StackPointer)
            }
            ("env", "__memory_base", EntityType::Global(global)) if is_i32(global, false) => Some(Import::MemoryBase),
            ("env", "__table_base", EntityType::Global(global)) if is_i32(global, false) => Some(Import::TableBase),
            (API_MODULE, ..) => CALLS
                .iter()
                .find(|(call, arguments)| {
                    *call == name && is_function(types, entity, &vec![ValType::I64; arguments.len()], &[ValType::I64])
                })
                .map(|&(call, _)| Import::Call(call)),
            _ => None,
        };
        import.ok_or_else(|| format!("it imports `{name}` from `{module}`, which is not part of the API").into())
    };
    types.core_imports().into_iter().flatten().map(read).collect()
}

fn check_exports(types: TypesRef, role: Role) -> Reading<()> {
    let export = |wanted| types.core_exports().into_iter().flatten().find(|&(name, _)| name == wanted);
    let has_entry =
        export(ENTRY_POINT).is_some_and(|(_, entity)| is_function(types, entity, &[ValType::I32; 2], &[ValType::I32]));
    if role != Role::Library && !has_entry {
        return Err(format!("it declares an actor or a state but does not export `{ENTRY_POINT}`").into());
    }
    Ok(())
}

fn is_function(types: TypesRef, entity: EntityType, parameters: &[ValType], results: &[ValType]) -> bool {
    let EntityType::Func(id) = entity else { return false };
    let function = types[id].unwrap_func();
    function.params() == parameters && function.results() == results
}

/// Only the engine may resize memory or change the table, or a snapshot would not hold the whole state.
fn check_operator(operator: &Operator) -> Reading<()> {
    use Operator::*;
    match operator {
        MemoryGrow { .. } => Err("it grows memory by itself; allocate through the API".into()),
        TableGrow { .. } | TableSet { .. } | TableFill { .. } | TableCopy { .. } | TableInit { .. } => {
            Err("it changes the function table".into())
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(body: &str) -> Result<Module, String> {
        let text = format!(
            r#"(module (@dylink.0 (mem-info (memory 8 2) (table 1 0)))
                (import "env" "memory" (memory 0))
                (import "env" "__memory_base" (global i32))
                {body})"#
        );
        Module::parse(wat::parse_str(text).unwrap())
    }

    #[test]
    fn data_is_placed_relative_to_the_base() {
        let module =
            parse(r#"(data (global.get 0) "ab") (data (offset (i32.add (global.get 0) (i32.const 5))) "xyz")"#);
        let mut memory = [b'.'; 8];
        module.unwrap().write_data(&mut memory);
        assert_eq!(&memory, b"ab...xyz");
    }

    #[test]
    fn modules_that_reach_past_the_api_are_refused_with_the_reason() {
        for (body, reason) in [
            (r#"(import "wasi_snapshot_preview1" "fd_write" (func))"#, "imports `fd_write`"),
            (r#"(import "smallkey" "random" (func (param i32) (result i32)))"#, "imports `random`"),
            (r#"(data (i32.const 0) "x")"#, "data outside"),
            (r#"(data (global.get 0) "123456789")"#, "data outside"),
            ("(func (drop (memory.grow (i32.const 1))))", "grows memory"),
            ("(func (atomic.fence))", "not a valid WebAssembly 2.0"),
            ("(func (param v128) (drop (i32x4.relaxed_trunc_f32x4_s (local.get 0))))", "not a valid WebAssembly 2.0"),
            (r#"(@custom "smallkey" "api 99\00")"#, "API version 99"),
            (r#"(@custom "smallkey" "actor enemy\00")"#, "does not export `sk_run`"),
            (r#"(@custom "smallkey" "actor villain\00")"#, "`villain` is not a category"),
        ] {
            let error = parse(body).unwrap_err();
            assert!(error.contains(reason), "{body}: {error}");
        }
    }
}
