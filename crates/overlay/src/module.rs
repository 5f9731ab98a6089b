//! Checks that a WebAssembly module is an overlay, and that it reaches nothing but the API.

use smallkey_abi::{API_MODULE, DECLARATION_SECTION, ENTRY_POINT, api};
use wasmparser::types::{EntityType, TypesRef};
use wasmparser::{
    DataKind, ElementItems, ElementKind, GlobalType, Operator, Parser, Payload, ValType, Validator, WasmFeatures,
};

use crate::{Declaration, Role};

/// WebAssembly 2.0 has no threads and no relaxed SIMD, so it gives the same results on every machine.
pub const FEATURES: WasmFeatures =
    WasmFeatures::WASM2.union(WasmFeatures::EXTENDED_CONST).difference(WasmFeatures::GC_TYPES);

macro_rules! call_list {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        /// Each API call's name and arguments.
        pub const CALLS: &[(&str, &[&str])] = &[$((stringify!($name), &[$(stringify!($argument)),*])),*];
    };
}
api!(call_list);

/// The only things that an overlay can import.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Import {
    Memory,
    Table,
    StackPointer,
    TableBase,
    OwnId,
    /// An index into [`CALLS`].
    Call(usize),
}

impl Import {
    /// The module and the name.
    pub fn path(self) -> (&'static str, &'static str) {
        match self {
            Self::Memory => ("env", "memory"),
            Self::Table => ("env", "__indirect_function_table"),
            Self::StackPointer => ("env", "__stack_pointer"),
            Self::TableBase => ("env", "__table_base"),
            Self::OwnId => ("env", "__overlay"),
            Self::Call(index) => (API_MODULE, CALLS[index].0),
        }
    }

    pub fn at(module: &str, name: &str) -> Option<Self> {
        let fixed = [Self::Memory, Self::Table, Self::StackPointer, Self::TableBase, Self::OwnId];
        fixed.into_iter().chain((0..CALLS.len()).map(Self::Call)).find(|import| import.path() == (module, name))
    }

    fn has_type(self, types: TypesRef, entity: EntityType) -> bool {
        let is_i32 = |global: GlobalType, mutable| global.content_type == ValType::I32 && global.mutable == mutable;
        match (self, entity) {
            (Self::Memory, EntityType::Memory(_)) | (Self::Table, EntityType::Table(_)) => true,
            (Self::StackPointer, EntityType::Global(global)) => is_i32(global, true),
            (Self::TableBase | Self::OwnId, EntityType::Global(global)) => is_i32(global, false),
            (Self::Call(index), _) => {
                is_function(types, entity, &vec![ValType::I64; CALLS[index].1.len()], &[ValType::I64])
            }
            _ => false,
        }
    }
}

/// The exports through which the engine loads and unloads an overlay. Each is optional, and takes the address of the
/// overlay's variables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook {
    /// Copies the initial values to that address and relocates them.
    Place,
    Construct,
    Destruct,
}

impl Hook {
    pub const ALL: [Self; 3] = [Self::Place, Self::Construct, Self::Destruct];

    pub fn export_name(self) -> &'static str {
        match self {
            Self::Place => "sk_place",
            Self::Construct => "sk_construct",
            Self::Destruct => "sk_destruct",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Module {
    pub bytes: Vec<u8>,
    pub declaration: Declaration,
    pub imports: Vec<Import>,
}

type Reading<T> = Result<T, Box<dyn std::error::Error>>;

impl Module {
    /// The error completes the sentence "the overlay is refused: ...".
    pub fn parse(bytes: Vec<u8>) -> Result<Self, String> {
        let module = Self::read(&bytes).map_err(|error| error.to_string())?;
        Ok(Self { bytes, ..module })
    }

    fn read(bytes: &[u8]) -> Reading<Self> {
        let types = Validator::new_with_features(FEATURES)
            .validate_all(bytes)
            .map_err(|error| format!("it is not a valid WebAssembly 2.0 module: {error}"))?;
        let types = types.as_ref();
        // First, since a module for another version of the API is bound to break other rules too.
        let declaration = Declaration::parse(&records(bytes)?)?;
        let module = Self { bytes: Vec::new(), declaration, imports: read_imports(types)? };
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::MemorySection(_) | Payload::TableSection(_) => {
                    return Err("it has a memory or table of its own".into());
                }
                Payload::StartSection { .. } => return Err("it has a start function".into()),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        if !matches!(segment?.kind, DataKind::Passive) {
                            return Err("it has data at a fixed address".into());
                        }
                    }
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
        check_exports(types, module.declaration.role)?;
        Ok(module)
    }

    fn check_elements(&self, segment: wasmparser::Element) -> Reading<()> {
        let ElementKind::Active { offset_expr, .. } = &segment.kind else { return Ok(()) };
        let count = match &segment.items {
            ElementItems::Functions(items) => items.count(),
            ElementItems::Expressions(_, items) => items.count(),
        };
        let offset: Vec<_> = offset_expr.get_operators_reader().into_iter().collect::<Result<_, _>>()?;
        let mut globals =
            self.imports.iter().filter(|it| matches!(it, Import::StackPointer | Import::TableBase | Import::OwnId));
        match offset[..] {
            [Operator::GlobalGet { global_index }, Operator::End]
                if globals.nth(global_index as usize) == Some(&Import::TableBase)
                    && count <= self.declaration.table_size =>
            {
                Ok(())
            }
            _ => Err("it has functions outside its own range of the table".into()),
        }
    }
}

/// The module's declaration sections, end to end.
pub fn records(bytes: &[u8]) -> wasmparser::Result<Vec<u8>> {
    let mut records = Vec::new();
    for payload in Parser::new(0).parse_all(bytes) {
        if let Payload::CustomSection(section) = payload?
            && section.name() == DECLARATION_SECTION
        {
            records.extend(section.data());
        }
    }
    Ok(records)
}

fn read_imports(types: TypesRef) -> Reading<Vec<Import>> {
    let read = |(module, name, entity): (&str, &str, EntityType)| {
        Import::at(module, name)
            .filter(|import| import.has_type(types, entity))
            .ok_or_else(|| format!("it imports `{name}` from `{module}`, which is not part of the API").into())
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
        DataDrop { .. } => Err("it drops its own initial values".into()),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(records: &str, body: &str) -> String {
        let text = format!(
            r#"(module (@custom "smallkey" "{records}")
                (import "env" "memory" (memory 0))
                (import "env" "__indirect_function_table" (table 0 funcref))
                (import "env" "__table_base" (global i32))
                {body})"#
        );
        Module::parse(wat::parse_str(text).unwrap()).unwrap_err()
    }

    #[test]
    fn modules_that_reach_past_the_api_are_refused_with_the_reason() {
        for (body, reason) in [
            (r#"(import "wasi_snapshot_preview1" "fd_write" (func))"#, "imports `fd_write`"),
            (r#"(import "smallkey" "random" (func (param i32) (result i32)))"#, "imports `random`"),
            (r#"(data (i32.const 0) "x")"#, "data at a fixed address"),
            ("(func) (elem (i32.const 1) 0)", "outside its own range"),
            ("(func) (elem (global.get 0) 0 0)", "outside its own range"),
            ("(func) (start 0)", "start function"),
            (r#"(data "x") (func (data.drop 0))"#, "drops its own"),
            ("(func (drop (memory.grow (i32.const 1))))", "grows memory"),
            ("(func (atomic.fence))", "not a valid WebAssembly 2.0"),
            ("(func (param v128) (drop (i32x4.relaxed_trunc_f32x4_s (local.get 0))))", "not a valid WebAssembly 2.0"),
        ] {
            let error = refusal(r"api 1\00table 1\00", body);
            assert!(error.contains(reason), "{body}: {error}");
        }
    }

    #[test]
    fn bad_declarations_are_refused_with_the_reason() {
        for (records, reason) in [
            ("", "does not say which API version"),
            (r"novelty\00api 99\00", "API version 99"),
            (r"api 1\00actor enemy\00", "does not export `sk_run`"),
            (r"api 1\00actor villain\00", "`villain` is not a category"),
            (r"api 1\00memory 8 3\00", "bad record"),
            (r"api 1\00memory 4000000000 4\00", "more than the 256 MiB"),
            (r"api 1\00memory 8 4\00variable 9 v i32\00", "`v` lies outside"),
            (r"api 1\00table 1\00function 1 f fn()\00", "`f` lies outside"),
        ] {
            let error = refusal(records, "");
            assert!(error.contains(reason), "{records}: {error}");
        }
    }
}
