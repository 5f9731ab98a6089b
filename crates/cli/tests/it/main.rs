//! Tests of the whole product. They are one program, so that wasmtime is linked once.

mod actors;
mod bad_input;
mod builds;
mod changes;
mod commands;
mod definitions;
mod editors;
mod eject;
mod flags;
mod kit;
mod languages;
mod ldtk;
mod loading;
mod manual;
mod model;
mod modules;
mod overlay_types;
mod passages;
mod rooms;
mod saves;
mod snapshots;
mod sources;
mod sprites;
mod stages;
mod states;
mod support;
mod test_command;
mod tiled;
mod transitions;
#[cfg(target_os = "linux")]
mod window;
