//! The tools of a development run: live reload, rewind and the inspector. Also random exploration.

mod bench;
pub mod explanation;
pub mod explore;
mod faults;
mod history;
mod inspector;
mod presets;
mod watching;
mod window;

pub use bench::Workbench;
pub use history::History;
pub use watching::Project;
pub use window::InWindow;
