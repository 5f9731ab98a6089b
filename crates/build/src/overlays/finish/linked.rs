//! The parts of a module that follows WebAssembly's dynamic-linking convention.

use std::collections::{BTreeMap, HashMap};

use addr2line::gimli::{Dwarf, EndianSlice, LittleEndian};
use smallkey_abi::DECLARATION_SECTION;
use wasmparser::{
    Data, Dylink0Subsection, ElementItems, Export, ExternalKind, FuncType, FunctionBody, Global, Import, KnownCustom,
    Name, Naming, Operator, Parser, Payload, TypeRef,
};

use super::Reading;

pub(super) type Bytes<'a> = EndianSlice<'a, LittleEndian>;

/// Functions and globals are counted as in the module: the imported ones first.
#[derive(Default)]
pub(crate) struct Linked<'a> {
    pub records: Vec<u8>,
    pub(super) memory_size: u32,
    pub(super) memory_alignment: u32,
    pub(super) types: Vec<FuncType>,
    /// Of each function, an index into `types`.
    pub(super) function_types: Vec<u32>,
    pub(super) imported_functions: Vec<Import<'a>>,
    pub(super) imported_globals: Vec<Import<'a>>,
    pub(super) bodies: Vec<FunctionBody<'a>>,
    pub(super) globals: Vec<Global<'a>>,
    pub(super) start: Option<u32>,
    /// The functions in its range of the table.
    pub(super) table: Vec<u32>,
    pub(super) data: Vec<Data<'a>>,
    /// What addresses in the debug information count from.
    pub(super) code_start: usize,
    /// The traps that a linker puts in for calls whose types differ from the function's, with that function's name.
    pub(super) mismatches: HashMap<u32, &'a str>,
    exports: BTreeMap<&'a str, Export<'a>>,
    custom_sections: HashMap<&'a str, &'a [u8]>,
}

impl<'a> Linked<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Reading<Self> {
        let mut linked = Self { memory_alignment: 1, ..Self::default() };
        Parser::new(0).parse_all(bytes).try_for_each(|payload| linked.read(payload?))?;
        Ok(linked)
    }

    fn read(&mut self, payload: Payload<'a>) -> Reading<()> {
        match payload {
            Payload::TypeSection(types) => self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?,
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    match import.ty {
                        TypeRef::Func(type_index) => {
                            self.function_types.push(type_index);
                            self.imported_functions.push(import);
                        }
                        TypeRef::Global(_) => self.imported_globals.push(import),
                        _ => {}
                    }
                }
            }
            Payload::FunctionSection(types) => {
                types.into_iter().try_for_each(|index| index.map(|index| self.function_types.push(index)))?;
            }
            Payload::GlobalSection(globals) => self.globals = globals.into_iter().collect::<Result<_, _>>()?,
            Payload::ExportSection(exports) => {
                self.exports = exports.into_iter().map(|it| it.map(|it| (it.name, it))).collect::<Result<_, _>>()?;
            }
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(segments) => {
                for segment in segments {
                    let ElementItems::Functions(functions) = segment?.items else { continue };
                    functions.into_iter().try_for_each(|function| function.map(|it| self.table.push(it)))?;
                }
            }
            Payload::CodeSectionStart { range, .. } => self.code_start = range.start,
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(segments) => self.data = segments.into_iter().collect::<Result<_, _>>()?,
            Payload::CustomSection(section) if section.name() == DECLARATION_SECTION => {
                self.records.extend(section.data());
            }
            Payload::CustomSection(section) if let KnownCustom::Name(subsections) = section.as_known() => {
                for subsection in subsections {
                    let Name::Function(names) = subsection? else { continue };
                    for naming in names {
                        let Naming { index, name } = naming?;
                        self.mismatches.extend(name.strip_prefix("signature_mismatch:").map(|name| (index, name)));
                    }
                }
            }
            Payload::CustomSection(section) => {
                self.custom_sections.insert(section.name(), section.data());
                let KnownCustom::Dylink0(subsections) = section.as_known() else { return Ok(()) };
                for subsection in subsections {
                    if let Dylink0Subsection::MemInfo(sizes) = subsection? {
                        self.memory_size = sizes.memory_size;
                        self.memory_alignment = 1u32.checked_shl(sizes.memory_alignment).unwrap_or(0);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn export_names(&self) -> impl Iterator<Item = &'a str> {
        self.exports.keys().copied()
    }

    pub(super) fn exported_function(&self, name: &str) -> Option<u32> {
        self.exports.get(name).filter(|export| export.kind == ExternalKind::Func).map(|export| export.index)
    }

    /// Its offset among the module's variables.
    pub(super) fn exported_variable(&self, name: &str) -> Option<u32> {
        let index = self.exports.get(name).filter(|export| export.kind == ExternalKind::Global)?.index;
        let global = self.globals.get((index as usize).checked_sub(self.imported_globals.len())?)?;
        match global.init_expr.get_operators_reader().read() {
            Ok(Operator::I32Const { value }) => Some(value as u32),
            _ => None,
        }
    }

    /// The function that is meant. A linker imports a module's own weak functions, such as C++'s inline ones, in case
    /// another module has them too.
    pub(super) fn resolve(&self, function: u32) -> u32 {
        let import = self.imported_functions.get(function as usize).filter(|import| import.module == "env");
        import.and_then(|import| self.exported_function(import.name)).unwrap_or(function)
    }

    /// `None` for an import.
    pub(super) fn body(&self, function: u32) -> Option<&FunctionBody<'a>> {
        self.bodies.get((function as usize).checked_sub(self.imported_functions.len())?)
    }

    pub(super) fn type_of(&self, function: u32) -> &FuncType {
        &self.types[self.function_types[function as usize] as usize]
    }

    pub(super) fn dwarf(&self) -> Reading<Dwarf<Bytes<'a>>> {
        Dwarf::load(|id| Ok(Bytes::new(self.custom_sections.get(id.name()).unwrap_or(&&[][..]), LittleEndian)))
    }
}
