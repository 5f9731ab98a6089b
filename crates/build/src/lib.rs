//! Importers, compilers and checks: sources in, pack out.

mod aseprite;
mod credits;
mod cutscenes;
mod data;
mod definitions;
mod diagnostic;
mod editors;
mod files;
mod fonts;
mod images;
mod ldtk;
mod manifest;
mod once;
mod overlays;
mod palettes;
mod presets;
mod project;
mod scenes;
mod sdk;
mod sounds;
mod sprites;
mod stamp;
mod texts;
mod tiled;

pub use aseprite::has_aseprite_extension;
pub use definitions::{create_tiled_project, update_definitions};
pub use diagnostic::{Diagnostic, Report};
pub use editors::{CARGO_WORKSPACE, OUTPUT_FOLDER};
pub use files::write_atomically;
pub use images::read_image;
pub use manifest::read_mod_settings;
pub use overlays::rust::{WASM_TARGET, wasm_sysroot};
pub use overlays::sources::TEST_FOLDER;
pub use project::{Builder, Built, Tests, write_editor_projects};
pub use scenes::preview::{Preview, preview};
pub use stamp::{NOT_SOURCES, Stamp};
