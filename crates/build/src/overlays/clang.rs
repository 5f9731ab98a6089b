//! Compiles C and C++ overlays with clang, and links them with the `wasm-ld` that comes with it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, slice, thread};

use rayon::prelude::*;
use serde_bytes::ByteBuf;

use super::cache::{Cache, Inputs, Made, identity, make_unless_whole};
use super::finish::{self, Finished};
use super::sources::{HEADER_FOLDER, Language, SOURCE_FOLDER, Source};
use super::tool::{self, DEPENDENCY_FILE};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{canonical, read_bytes, read_text, write_atomically};
use crate::sdk::Tree;

const FLAGS: &[&[&str]] = &[
    // Older versions make position-independent code only for this target. Nothing of Emscripten's is involved.
    &["--target=wasm32-unknown-emscripten", "-U__EMSCRIPTEN__", "-Uunix", "-nostdlibinc", "-fPIC"],
    // A game's own `sinf` or `strcmp` must be called, not worked out as if it were the library's.
    &["-fno-builtin"],
    &["-mcpu=mvp", "-mbulk-memory", "-mmutable-globals", "-mnontrapping-fptoint", "-msign-ext"],
    &["-O2", "-fvisibility=hidden"],
    // Code does what it says, as on an old console, and a mistake is a fault instead of being optimised away.
    &["-fwrapv", "-fno-strict-aliasing", "-fno-delete-null-pointer-checks", "-fno-finite-loops"],
    // Assembly can read any file on the machine, with `.incbin`.
    &["-fno-gnu-inline-asm"],
    &["-Wall", "-Wdate-time", "-Werror=implicit-function-declaration"],
    // Newer versions refuse these, of which old code is full.
    &["-Wno-error=implicit-int", "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types"],
];
const C_FLAGS: &[&str] = &["-xc", "-std=gnu17"];
const CPP_FLAGS: &[&str] = &["-xc++", "-std=gnu++20", "-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics"];
const LINK_FLAGS: &[&str] = &["-shared", "--experimental-pic", "-Bsymbolic", "--unresolved-symbols=ignore-all"];

/// What compiles a file of a layer against the SDK in a folder. Editors are told the same.
pub(crate) fn arguments(file: &Path, layer: &Path, sdk: &Path) -> Vec<OsString> {
    let language = if Language::of(file) == Some(Language::C) { C_FLAGS } else { CPP_FLAGS };
    let mut arguments: Vec<OsString> = FLAGS.concat().iter().chain(language).map(Into::into).collect();
    for (option, folder) in [
        ("-I", layer.join(HEADER_FOLDER)),
        ("-I", layer.join(SOURCE_FOLDER)),
        ("-I", sdk.join("layers")),
        ("-isystem", sdk.join("include")),
    ] {
        arguments.extend([option.into(), folder.into()]);
    }
    arguments.extend(["-c".into(), file.into()]);
    arguments
}

pub(super) struct Clang {
    compiler: PathBuf,
    linker: PathBuf,
    /// For this compiler and SDK: the SDK, its objects, and what has been compiled so far.
    folder: PathBuf,
    /// The compiler's own headers, such as `stdint.h`.
    builtin_headers: PathBuf,
    library: Vec<PathBuf>,
}

impl Clang {
    /// Finds the tools and has them build the C library, once. `needed_by` is a source to name in errors.
    pub fn prepare(cache: &Path, sdk: &Tree, needed_by: &Path) -> Result<Self> {
        let (compiler, linker) = find_tools(needed_by)?;
        let key = sdk.key(&format!("{} {} {FLAGS:?}", identity(&compiler), identity(&linker)));
        let scratch = tool::scratch_in(cache)?;
        let folder = canonical(cache)?.join(format!("c-{key}"));
        let sources: Vec<_> = sdk.0.keys().filter(|it| it.starts_with("lib") && Language::of(it).is_some()).collect();
        let library = sources.iter().map(|source| folder.join(source).with_extension("o")).collect::<Vec<_>>();

        let unfit = |output| Diagnostic::error(&compiler, "this compiler cannot build the SDK").with_output(output);
        let note = folder.join("builtin-headers");
        let products = sdk.0.keys().map(|file| folder.join(file)).chain(library.clone()).chain([note.clone()]);
        make_unless_whole(&folder, &Vec::from_iter(products), || {
            sdk.write_to(&folder)?;
            let compile = |source: &PathBuf, object: &PathBuf| {
                let output = scratch.path().join(object.file_name().unwrap_or_default());
                let mut command = tool::command(&compiler, scratch.path());
                command.args(arguments(&folder.join(source), &folder, &folder)).arg("-o");
                tool::run(command.arg(&output)).map_err(unfit)?;
                write_atomically(object, &read_bytes(&output)?)
            };
            thread::scope(|scope| {
                let jobs = sources.iter().zip(&library).map(|(source, object)| scope.spawn(|| compile(source, object)));
                Vec::from_iter(jobs).into_iter().try_for_each(|job| job.join().expect("it does not panic"))
            })?;
            let asked = tool::run(tool::command(&compiler, scratch.path()).arg("-print-resource-dir"));
            write_atomically(&note, asked.map_err(unfit)?.trim().as_bytes())
        })?;
        let builtin_headers = canonical(&Path::new(&read_text(&note)?).join("include"))?;
        Ok(Self { compiler, linker, folder, builtin_headers, library })
    }

    pub fn compile(&self, cache: &Cache, source: &Source, units: &[PathBuf]) -> Result<Made<Finished>> {
        cache.get_or_make(&self.folder, ("module", cache.files.root(), &source.path), units, || {
            let objects: Vec<_> = units.par_iter().map(|unit| self.object(cache, source, unit)).collect();
            let objects = Diagnostic::all(objects)?;

            let scratch = tool::scratch_in(&self.folder)?;
            let mut command = tool::command(&self.linker, scratch.path());
            for (unit, object) in units.iter().zip(&objects) {
                // Under its source's name, so that the linker's messages name that.
                let name = cache.files.name_of(unit);
                write_atomically(&scratch.path().join(&name), &object.product)?;
                command.arg(name);
            }
            tool::run(command.args(&self.library).args(LINK_FLAGS).args(["-o", "out.wasm"])).map_err(|output| {
                Diagnostic::error(&source.path, format!("overlay `{}` does not link", source.name)).with_output(output)
            })?;

            let bytes = source.read_product(&scratch.path().join("out.wasm"))?;
            let offer = |linked: &finish::Linked| finish::offer_in_c(linked, objects.iter().map(|it| &it.product[..]));
            let product = finish::finish(cache.files, source, &bytes, offer)?;
            let mut made = Made { product, inputs: Inputs::default(), warnings: String::new() };
            for Made { inputs, warnings, .. } in objects {
                made.inputs.files.extend(inputs.files);
                made.inputs.included_names.extend(inputs.included_names);
                made.warnings += &warnings;
            }
            Ok(made)
        })
    }

    fn object(&self, cache: &Cache, source: &Source, unit: &PathBuf) -> Result<Made<ByteBuf>> {
        let root = cache.files.root();
        cache.get_or_make(&self.folder, ("object", root, unit), slice::from_ref(unit), || {
            let scratch = tool::scratch_in(&self.folder)?;
            let mut command = tool::command(&self.compiler, scratch.path());
            command.args(arguments(unit, root, &self.folder)).args(["-MD", "-MP", "-MF", DEPENDENCY_FILE]);
            command.args(["-g", "-fdebug-compilation-dir=.", "-fcolor-diagnostics", "-fno-crash-diagnostics"]);
            command.arg(format!("-fmacro-prefix-map={}=", root.join("").display())).args(["-o", "out.o"]);
            let output = tool::run(&mut command);

            let unescape = |line: &str| line.replace("\\ ", " ").replace("\\#", "#").replace("$$", "$");
            let trusted = [&*self.folder, &self.builtin_headers];
            let inputs = tool::inputs(cache.files, unit, scratch.path(), &trusted, unescape)?;
            let warnings = output.map_err(|output| source.does_not_compile(output))?;
            Ok(Made { product: source.read_product(&scratch.path().join("out.o"))?.into(), inputs, warnings })
        })
    }
}

/// `SMALLKEY_CLANG` or `clang`, and the linker beside it or else on the path.
fn find_tools(needed_by: &Path) -> Result<(PathBuf, PathBuf)> {
    let missing = |tool: &str| {
        let install = match env::consts::OS {
            "macos" => "run `brew install llvm lld`, and put LLVM's `bin` folder first on the PATH",
            "windows" => "run `winget install LLVM.LLVM`, and put LLVM's `bin` folder on the PATH",
            _ => "on Debian and its relatives, run `sudo apt-get install clang lld`",
        };
        Diagnostic::error(needed_by, format!("this overlay needs `{tool}`, which is not installed")).help(install)
    };
    let name = env::var_os("SMALLKEY_CLANG").filter(|name| !name.is_empty()).unwrap_or("clang".into());
    let compiler = which::which(&name).map_err(|_| missing(&name.to_string_lossy()))?;
    let beside = dunce::canonicalize(&compiler).unwrap_or_default().with_file_name("wasm-ld");
    let linker = which::which(beside).or_else(|_| which::which("wasm-ld")).map_err(|_| missing("wasm-ld"))?;
    Ok((compiler, linker))
}
