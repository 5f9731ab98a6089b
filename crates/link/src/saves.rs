//! Resolves what a manifest says about saves.

use smallkey_overlay::OverlayId;
use smallkey_pack::{Renames, SaveSettings, Settings};

use crate::{Game, Place};

/// What the repair overlay exports.
pub const REPAIR_HOOK: &str = "repair_save";

#[derive(Debug, Default)]
pub struct SaveRules {
    /// Safe as the name of a folder on any system.
    pub id: Option<String>,
    pub version: u32,
    pub fallback: Place,
    pub repair: Option<OverlayId>,
    /// From the earliest version.
    pub renames: Vec<Renames>,
}

pub(crate) fn link(game: &Game, settings: &Settings) -> Result<SaveRules, String> {
    let is_id = |id: &str| {
        (8..=64).contains(&id.len()) && id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
    };
    if let Some(id) = settings.id.as_ref().filter(|id| !is_id(id)) {
        return Err(format!("`id` is `{id}`, but it should be 8 to 64 small letters, digits, - and _"));
    }
    let SaveSettings { version, fallback, repair, mut renames } = settings.saves.clone().unwrap_or_default();
    renames.sort_by_key(|it| it.version);
    for rename in &renames {
        if !(1..=version).contains(&rename.version) {
            return Err(format!("`saves.renames` has version {}, and `saves.version` is {version}", rename.version));
        }
        let mut places = rename.rooms.iter().chain(&rename.entrances).flat_map(|(old, new)| [old, new]);
        if let Some(bare) = places.find(|name| !name.contains(':')) {
            return Err(format!("`saves.renames`: `{bare}` needs its scene, as in `cave:{bare}`"));
        }
    }
    let fallback =
        fallback.map_or(Ok(game.start), |it| game.place(&it)).map_err(|it| format!("`saves.fallback`: {it}"))?;
    let repair =
        repair.map(|name| repair_overlay(game, &name)).transpose().map_err(|it| format!("`saves.repair`: {it}"))?;
    Ok(SaveRules { id: settings.id.clone(), version, fallback, repair, renames })
}

fn repair_overlay(game: &Game, name: &str) -> Result<OverlayId, String> {
    let overlay = game.find_overlay(name, game.type_number("state"))?;
    let hook = game.overlays[overlay].module.declaration.exports.get(REPAIR_HOOK).filter(|it| it.is_function);
    hook.map(|_| overlay).ok_or_else(|| format!("the overlay `{name}` exports no function `{REPAIR_HOOK}`"))
}
