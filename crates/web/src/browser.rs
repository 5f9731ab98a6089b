//! What the runtime asks of the browser itself: a console, and somewhere to keep saves.

use std::io::{self, ErrorKind};

use smallkey_host::saves::Storage;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    pub fn tell(line: &str);

    #[wasm_bindgen(js_namespace = localStorage, js_name = getItem, catch)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = localStorage, js_name = setItem, catch)]
    fn set_item(key: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = localStorage, js_name = removeItem, catch)]
    fn remove_item(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = String)]
    fn text_of(value: &JsValue) -> String;
}

fn refused(cause: JsValue) -> io::Error {
    io::Error::other(text_of(&cause))
}

/// Writes to it are done when the call returns, so closing the tab loses nothing. Games on one site share it.
pub struct LocalStorage {
    pub game: String,
}

impl Storage for LocalStorage {
    fn describe(&self, name: &str) -> String {
        format!("smallkey/{}/{name}", self.game)
    }

    fn has(&self, name: &str) -> bool {
        self.read(name).is_ok()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        // A browser that bars storage holds no saves, and says so at the first one.
        Ok(get_item(&self.describe(name)).ok().flatten().ok_or(ErrorKind::NotFound)?.into_bytes())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        set_item(&self.describe(name), text).map_err(refused)
    }

    fn rename(&self, name: &str, to: &str) -> io::Result<()> {
        self.write(to, &String::from_utf8_lossy(&self.read(name)?))?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_item(&self.describe(name)).map_err(refused)
    }

    fn change(&self, changes: &dyn Fn() -> io::Result<()>) -> io::Result<()> {
        changes()
    }
}
