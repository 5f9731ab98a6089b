//! Turns what a linker made into an overlay module. It is the same step for every language.
//!
//! The finished module can be placed at any address, again and again, without being instantiated anew. Its function
//! pointers lead through gates, null pointers trap in it, and its debug information has become a source map.

mod added;
mod assemble;
mod code;
mod linked;
mod objects;
mod reach;
mod shapes;
mod source_map;

use std::error::Error;

use serde::{Deserialize, Serialize};
use smallkey_pack::SourceMap;

pub(super) use self::linked::Linked;
pub(super) use self::objects::offer_in_c;
use self::reach::{Reach, Unresolved};
use self::source_map::Mapper;
use super::sources::{Code, Language, Source};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;

type Reading<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Serialize, Deserialize)]
pub(super) struct Finished {
    #[serde(with = "serde_bytes")]
    pub module: Vec<u8>,
    pub source_map: SourceMap,
}

/// What an overlay's author declared and marked for export, which each language records in its own way.
pub(super) struct Offer {
    pub records: Vec<u8>,
    pub exports: Vec<Offered>,
}

pub(super) struct Offered {
    pub name: String,
    /// What the linked module exports it as.
    pub symbol: String,
    /// `None` if the compiler did not say.
    pub shape: Option<String>,
}

pub(super) fn finish(
    files: &Files,
    source: &Source,
    bytes: &[u8],
    offer: impl FnOnce(&Linked) -> Reading<Offer>,
) -> Result<Finished> {
    let unreadable = |error| Diagnostic::error(&source.path, format!("overlay `{}` is refused: {error}", source.name));
    let linked = Linked::parse(bytes).map_err(unreadable)?;
    let offer = offer(&linked).map_err(unreadable)?;
    let reach = Reach::of(&linked, &offer).map_err(unreadable)?;
    let mut mapper = Mapper::new(files, &linked).map_err(unreadable)?;
    let missing = reach.unresolved.values().map(|symbol| Err::<(), _>(unresolved(files, source, symbol, &mut mapper)));
    Diagnostic::all(missing.collect())?;
    assemble::assemble(&linked, &offer, &reach, mapper).map_err(unreadable)
}

/// Only a mangled name is demangled: a plain `x` is also how C++ spells `long long`.
fn readable(symbol: &str) -> String {
    let is_mangled = symbol.starts_with("_Z") || symbol.starts_with("_R");
    if is_mangled { addr2line::demangle_auto(symbol.into(), None).into() } else { symbol.into() }
}

fn unresolved(files: &Files, source: &Source, symbol: &Unresolved, mapper: &mut Mapper) -> Diagnostic {
    let Unresolved { module, name, used_at } = symbol;
    let (file, line) = match used_at.and_then(|offset| mapper.file_and_line(offset)) {
        Some((file, line)) => (files.root().join(file), line.map(|line| line as usize)),
        None => (source.path.clone(), None),
    };
    let error =
        |message: String| Diagnostic::error(&file, format!("overlay `{}` {message}", source.name)).at_line(line);
    let Some(module) = module else {
        return error(format!("calls `{name}` with other types than it is defined with"));
    };
    // The compiler's own helpers for 128-bit numbers are named like `__addtf3` and `__udivti3`.
    if name.starts_with("__") && ["tf", "ti3"].iter().any(|mode| name.contains(mode)) {
        error(format!("needs `{name}`")).help("overlays have no arithmetic on `long double`, and no 128-bit division")
    } else if matches!(*module, "env" | "GOT.func" | "GOT.mem") {
        let help = "an overlay links to the engine alone, and reaches other overlays by `ovl_import`";
        let has = |language| matches!(&source.code, Code::Clang(units) if units.iter().any(|it| Language::of(it) == Some(language)));
        let more = match *module {
            "GOT.mem" if has(Language::Cpp) => {
                ". In C++, an `export` variable is defined only if it has an initial value"
            }
            _ if has(Language::Cpp) && has(Language::C) => ". C and C++ share only functions that are `extern \"C\"`",
            _ => "",
        };
        error(format!("uses `{name}`, which it does not define")).help(format!("{help}{more}"))
    } else {
        error(format!("is refused: it imports `{name}` from `{module}`, which is not part of the API"))
    }
}
