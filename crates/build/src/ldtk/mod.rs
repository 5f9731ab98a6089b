//! Reads LDtk's projects into the model that Tiled's maps are read into.

mod background;
mod entities;
mod int_grid;
mod level;
mod properties;
mod schema;
mod stacks;
mod tilesets;
mod worlds;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde::de::DeserializeOwned;
use smallkey_abi::Point;
use smallkey_link::Names;
use smallkey_pack::Image;

use self::entities::Entities;
use self::level::LevelReader;
use self::schema::{Level, Project};
use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, Once, extension, read_bytes, read_text, slashed};
use crate::images;
use crate::scenes::{Conventions, Source};
use crate::tiled::Map;

pub(crate) fn is_project(file: &Path) -> bool {
    extension(file) == "ldtk"
}

/// Whether a file is one of the backups and exports that LDtk keeps. All paths are from the folder of maps.
pub(crate) fn is_copy(file: &Path, projects: &[PathBuf]) -> bool {
    // A project may move its backups, and then only their dated folders tell them.
    static BACKUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)(^|/)backups/.*\.ldtk$|\.backup\.ldtk$|_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d[^/]*/.*\.ldtk$")
            .unwrap()
    });
    let is_made_from = |project: &PathBuf| {
        ["backups", "tiled", "simplified"]
            .iter()
            .any(|folder| file.starts_with(project.with_extension("").join(folder)))
    };
    is_project(file) && BACKUP.is_match(&slashed(file)) || projects.iter().any(is_made_from)
}

/// A scene for each world, with its name. A level with a fault is reported and left out.
pub(crate) fn read_scenes(
    files: &Files,
    file: &Path,
    name: &str,
    conventions: &Conventions,
    report: &mut Report,
) -> Result<Vec<(String, Source)>> {
    let (sources, mut project) = Sources::open(files, file)?;
    let mut worlds = project.take_worlds();
    let has_several = worlds.len() > 1;
    let mut scenes = Vec::new();
    for world in worlds.iter_mut().filter(|world| !world.levels.is_empty()) {
        let origins = worlds::origins(world).map_err(|cause| Diagnostic::error(file, cause))?;
        let levels = Diagnostic::all(world.levels.drain(..).map(|level| sources.whole_level(level)).collect());
        let name = if has_several { format!("{name}/{}", world.identifier) } else { name.into() };
        scenes.push(levels.map(|levels| (name, levels, origins)));
    }
    let scenes = Diagnostic::all(scenes)?;

    let levels = scenes.iter().flat_map(|(name, levels, _)| levels.iter().map(move |(_, level)| (&**name, level)));
    let entities = Entities::new(conventions, levels.clone());
    let mut reader = LevelReader::new(&sources, &project, levels.map(|(_, level)| level), Some(&entities))?;
    let mut read = Vec::new();
    for (name, levels, origins) in &scenes {
        let mut maps = Vec::new();
        for ((file, level), &origin) in levels.iter().zip(origins) {
            maps.extend(report.keep(reader.read(file, level)).map(|map| (map, origin)));
            entities.warn_of_unused_fields(file, level, report);
        }
        read.push((name.clone(), maps));
    }
    Ok(read)
}

/// What is drawn of one level, by default the first, and its size in pixels.
pub(crate) fn read_level(files: &Files, file: &Path, wanted: Option<&str>) -> Result<(Map, Point)> {
    let (sources, mut project) = Sources::open(files, file)?;
    let mut levels: Vec<_> = project.take_worlds().into_iter().flat_map(|world| world.levels).collect();
    let index = match wanted {
        None => (!levels.is_empty()).then_some(0).ok_or("the project has no levels".into()),
        Some(wanted) => levels
            .iter()
            .position(|level| level.identifier == wanted || level.iid == wanted)
            .ok_or_else(|| Names::new("level", levels.iter().map(|level| &level.identifier)).missing(wanted)),
    };
    let index = index.map_err(|cause| Diagnostic::error(file, cause))?;
    let (file, level) = sources.whole_level(levels.swap_remove(index))?;
    let map = LevelReader::new(&sources, &project, [&level].into_iter(), None)?.read(&file, &level)?;
    Ok((map, level.size()))
}

/// The files of one project. Every path is relative to the project's own, even in a level's file.
struct Sources<'a> {
    files: &'a Files,
    project: &'a Path,
    images: Once<PathBuf, Image>,
}

impl<'a> Sources<'a> {
    fn open(files: &'a Files, project: &'a Path) -> Result<(Self, Project)> {
        Ok((Self { files, project, images: Once::default() }, parse(project, "project")?))
    }

    /// The level with its layers, and the file that they are in.
    fn whole_level(&self, level: Level) -> Result<(PathBuf, Level)> {
        let Some(reference) = level.external_rel_path.as_ref().filter(|_| level.layer_instances.is_none()) else {
            return Ok((self.project.into(), level));
        };
        let file = self.resolve(reference, &format!("level `{}`: its file", level.identifier))?;
        Ok((file.clone(), Level { identifier: level.identifier, ..parse(&file, "level")? }))
    }

    /// `what` names it in errors.
    fn image(&self, reference: &str, what: &str) -> Result<Arc<Image>> {
        let file = self.resolve(reference, what)?;
        self.images.get(file.clone(), || images::decode(&file, &read_bytes(&file)?, None))
    }

    fn resolve(&self, reference: &str, what: &str) -> Result<PathBuf> {
        let found = self.files.resolve(self.project, reference);
        found.map_err(|cause| Diagnostic::error(self.project, format!("{what} {cause}")))
    }
}

fn parse<T: DeserializeOwned>(file: &Path, what: &str) -> Result<T> {
    serde_json::from_str(&read_text(file)?).map_err(|error| {
        Diagnostic::error(file, format!("cannot read this as an LDtk {what}: {error}"))
            .at_line(Some(error.line().max(1)))
    })
}
