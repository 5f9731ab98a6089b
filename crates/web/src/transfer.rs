//! Saves as one file, to keep or to take to another browser: a JSON object of the files that a desktop has.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use smallkey_core::saves::SAVE_FILES;
use smallkey_host::saves::{Saves, file, id_of, names};
use smallkey_link::Game;

use crate::browser::{LocalStorage, tell};

pub fn saves(game: &Game) -> Result<Saves> {
    Ok(Saves::new(LocalStorage { game: id_of(game)?.into() }, game))
}

pub fn export(game: &Game) -> Result<String> {
    let mut all = BTreeMap::new();
    for (number, save) in (1..).zip(saves(game)?.read_all(tell)) {
        let [name, _] = names(number);
        all.extend(save.saved().map(|saved| file::encode(saved)).transpose()?.map(|text| (name, text)));
    }
    ensure!(!all.is_empty(), "There are no saves yet.");
    Ok(serde_json::to_string_pretty(&all)?)
}

/// Takes what [`export`] made, or one of a desktop's files. Nothing changes unless all of it can be used.
pub fn import(game: &Game, name: &str, bytes: &[u8]) -> Result<()> {
    let (saves, text) = (saves(game)?, String::from_utf8_lossy(bytes));
    let files: BTreeMap<String, String> = match text.trim_start_matches('\u{feff}').trim_start() {
        json if json.starts_with('{') => {
            serde_json::from_str(json).with_context(|| format!("{name} holds no saves"))?
        }
        _ => BTreeMap::from([(name.into(), text.into())]),
    };
    ensure!(!files.is_empty(), "{name} holds no saves");
    let mut accepted = Vec::new();
    for (name, text) in &files {
        let saved = saves.accept(text.as_bytes()).with_context(|| format!("{name} cannot be used"))?;
        // A download may have been renamed to `file1 (2).save`.
        match (1..=SAVE_FILES).find(|number| name.starts_with(&format!("file{number}"))) {
            Some(number) => accepted.push((number, saved)),
            None => bail!("{name} must be named for its place, as file1.save is"),
        }
    }
    accepted.iter().try_for_each(|(number, saved)| saves.store(*number, Some(saved)))
}
