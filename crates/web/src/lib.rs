//! The player in a browser. The page, in `crates/site/page`, gives it time and input, and takes pictures and sound.

#![cfg(target_family = "wasm")]

mod browser;
mod player;
mod transfer;

fn for_page(error: impl Into<anyhow::Error>) -> wasm_bindgen::JsError {
    wasm_bindgen::JsError::new(&format!("{:#}", error.into()))
}
