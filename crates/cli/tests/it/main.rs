//! Tests of the whole product. They are one program, so that wasmtime is linked once.

mod actors;
mod bad_input;
mod commands;
mod kit;
mod manual;
mod modules;
mod rooms;
mod snapshots;
mod states;
mod support;
mod tiled;
#[cfg(target_os = "linux")]
mod window;
