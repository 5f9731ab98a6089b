//! Importers, compilers and checks: sources in, pack out.

mod diagnostic;
mod files;
mod images;
mod manifest;
mod overlays;
mod project;
mod scenes;
mod sprites;
mod stamp;
mod tiled;

pub use diagnostic::{Diagnostic, Report};
pub use files::write_atomically;
pub use project::{Builder, Built};
pub use scenes::preview::{Preview, preview};
pub use stamp::Stamp;
