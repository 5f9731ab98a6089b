//! `game.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use smallkey_abi::Point;
use smallkey_link::{MANIFEST, Names};
use smallkey_pack::{
    ActionSettings, CueSettings, MAX_SCREEN_SIDE, MapPatterns, ModSettings, OverlayType, SaveSettings, SceneSettings,
    Scope, Settings, TextSettings,
};
use toml::Spanned;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, read_text};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    game: GameTable,
    #[serde(rename = "mod")]
    as_mod: Option<Spanned<ModSettings>>,
    states: BTreeMap<String, String>,
    flags: BTreeMap<Scope, Vec<Spanned<String>>>,
    starting_flags: BTreeMap<String, i32>,
    scenes: BTreeMap<String, SceneSettings>,
    saves: Option<SaveSettings>,
    text: TextSettings,
    actions: BTreeMap<String, ActionSettings>,
    cues: BTreeMap<String, CueSettings>,
    maps: MapPatterns,
    overlay_types: Vec<Spanned<OverlayType>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameTable {
    id: Option<String>,
    title: Option<String>,
    version: Option<String>,
    screen: Option<Spanned<[i32; 2]>>,
    start: Option<String>,
    goal: Option<String>,
    hero: Option<String>,
    first_state: Option<String>,
    max_overlays: Option<u32>,
}

pub(crate) fn parse_toml<T: DeserializeOwned>(file: &Path, text: &str) -> Result<T> {
    toml::from_str(text)
        .map_err(|error| Diagnostic::error(file, error.message()).at_span(text, error.span().unwrap_or_default()))
}

/// `below` is what the lower layers' manifests come to.
pub(crate) fn read(file: &Path, below: &Settings) -> Result<Settings> {
    let text = read_text(file)?;
    let Manifest {
        game,
        as_mod,
        states,
        flags: lists,
        starting_flags,
        scenes,
        saves,
        text: text_settings,
        actions,
        cues,
        maps,
        overlay_types,
    } = parse_toml(file, &text)?;
    text_settings.check().map_err(|cause| Diagnostic::error(file, cause))?;
    if let Some(own) = &as_mod {
        own.get_ref().check().map_err(|cause| Diagnostic::error(file, cause).at_span(&text, own.span()))?;
    }
    if let Some(screen) = &game.screen
        && !screen.get_ref().iter().all(|side| (1..=MAX_SCREEN_SIDE).contains(side))
    {
        let message = format!("each side of the screen is from 1 to {MAX_SCREEN_SIDE} pixels");
        return Err(Diagnostic::error(file, message).at_span(&text, screen.span()));
    }
    let screen = game.screen.map(|screen| Point::new(screen.get_ref()[0], screen.get_ref()[1]));
    for (index, kind) in overlay_types.iter().enumerate() {
        check_type(kind.get_ref(), &overlay_types[..index], below)
            .map_err(|cause| Diagnostic::error(file, cause).at_span(&text, kind.span()))?;
    }
    let mut flags = BTreeMap::new();
    for (scope, name) in lists.iter().flat_map(|(&scope, names)| names.iter().map(move |name| (scope, name))) {
        let earlier = flags.insert(name.get_ref().clone(), scope).or(below.flags.get(name.get_ref()).copied());
        if earlier.is_some_and(|earlier| earlier != scope) {
            let message = format!("the flag `{name}` is declared already, with another scope");
            return Err(Diagnostic::error(file, message).at_span(&text, name.span()));
        }
    }
    let overlay_types = overlay_types.into_iter().map(Spanned::into_inner).collect();
    let GameTable { id, title, version, start, goal, hero, first_state, max_overlays, .. } = game;
    // A game with an id has its own rules for saves, even if they are the usual ones.
    let saves = saves.or(id.as_ref().map(|_| SaveSettings::default()));
    Ok(Settings {
        id,
        saves,
        title,
        version,
        as_mod: as_mod.map(Spanned::into_inner),
        screen,
        start,
        goal,
        hero,
        first_state,
        max_overlays,
        states,
        flags,
        starting_flags,
        scenes,
        text: text_settings,
        actions,
        cues,
        overlay_types,
        map_patterns: maps,
    })
}

/// The `[mod]` of a folder or a packed mod, which has to be known before the layers below it are.
pub fn read_mod_settings(folder: &Path) -> Result<Option<ModSettings>> {
    if folder.is_file() {
        return Ok(crate::project::read_packed_mod(folder)?.settings.as_mod);
    }
    let file = find(&Files::within(folder)?)?;
    Ok(parse_toml::<Manifest>(&file, &read_text(&file)?)?.as_mod.map(Spanned::into_inner))
}

pub(crate) fn find(files: &Files) -> Result<PathBuf> {
    let file = files.root().join(MANIFEST);
    files.admit(&file).map(|_| file).map_err(|cause| {
        Diagnostic::error(files.root(), format!("{MANIFEST} {cause}"))
            .help("every game and mod has one, which may be empty; `smallkey new DIR` makes a whole game")
    })
}

fn check_type(kind: &OverlayType, earlier: &[Spanned<OverlayType>], below: &Settings) -> Result<(), String> {
    kind.check()?;
    if earlier.iter().any(|earlier| earlier.get_ref().name == kind.name) {
        return Err(format!("the overlay type `{}` is here twice", kind.name));
    }
    let lower = Names::new("overlay type", below.overlay_types.iter().map(|lower| &lower.name));
    match lower.find(&kind.name) {
        Err(missing) if kind.globs.is_none() => Err(format!("a new overlay type needs `globs`, and {missing}")),
        _ => Ok(()),
    }
}

/// Compiles patterns from a manifest. In `paths`, `*` stops at a slash; otherwise letter case does not matter.
pub(crate) fn globs<'a>(
    manifest: &Path,
    patterns: impl IntoIterator<Item = &'a String>,
    paths: bool,
) -> Result<GlobSet> {
    let mut set = GlobSetBuilder::new();
    for pattern in patterns {
        let glob =
            GlobBuilder::new(pattern.trim_end_matches('/')).literal_separator(paths).case_insensitive(!paths).build();
        set.add(glob.map_err(|error| Diagnostic::error(manifest, error))?);
    }
    set.build().map_err(|error| Diagnostic::error(manifest, error))
}
