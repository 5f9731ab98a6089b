//! Turns maps and worlds, Tiled's or LDtk's, into scenes. A scene is one map, a big map cut into screens, or a world.

mod advice;
mod layers;
mod objects;
mod picture;
pub(crate) mod preview;
mod rooms;
mod screens;
mod solids;
mod tiles;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use globset::GlobSet;
use rayon::prelude::*;
use smallkey_abi::Point;
use smallkey_pack::{MapPatterns, Overlay, Scene, Table};

pub(crate) use self::objects::{PATH, POINT};
use self::rooms::SceneBuilder;
use self::tiles::MadeTiles;
use crate::definitions::{Class, classes};
use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, canonical, extension, slashed};
use crate::images::ImagePool;
use crate::ldtk;
use crate::manifest::globs;
use crate::tiled::{Map, Reader, read_world};

const FOLDER: &str = "maps";

/// What names in a map mean, from the manifests' `[maps]`.
pub(crate) struct Conventions {
    /// In lower case. A class that is none of them cannot be an actor.
    overlay_names: HashSet<String>,
    /// All that can be placed.
    pub classes: Vec<Class>,
    overhead_layers: GlobSet,
    pub solid_layers: GlobSet,
    solid_classes: GlobSet,
    pub ignored_classes: GlobSet,
    ignored_files: GlobSet,
}

impl Conventions {
    pub fn new<'a>(
        manifest: &Path,
        patterns: &MapPatterns,
        overlays: impl Iterator<Item = &'a Overlay>,
        tables: impl Iterator<Item = (&'a String, &'a Table)>,
    ) -> Result<Self> {
        let compile = |patterns: &Option<Vec<String>>| globs(manifest, patterns.iter().flatten(), false);
        let overlays: Vec<_> = overlays.collect();
        let classes = classes(overlays.iter().copied(), &Vec::from_iter(tables));
        let rows = classes.iter().filter(|class| class.is_actor).map(|class| &class.name);
        Ok(Self {
            overlay_names: overlays.iter().map(|it| &it.name).chain(rows).map(|name| name.to_lowercase()).collect(),
            classes,
            overhead_layers: compile(&patterns.overhead_layers)?,
            solid_layers: compile(&patterns.solid_layers)?,
            solid_classes: compile(&patterns.solid_classes)?,
            ignored_classes: compile(&patterns.ignored_classes)?,
            ignored_files: compile(&patterns.ignored_files)?,
        })
    }
}

/// The files in `maps/` that may make scenes.
pub(crate) fn list(files: &Files, conventions: &Conventions) -> Result<Vec<PathBuf>> {
    let mut listed = files.list(FOLDER)?;
    listed.retain(|file| !within_folder(files, file).ancestors().any(|path| conventions.ignored_files.is_match(path)));
    let projects: Vec<_> =
        listed.iter().filter(|file| ldtk::is_project(file)).map(|file| within_folder(files, file).to_owned()).collect();
    listed.retain(|file| !ldtk::is_copy(within_folder(files, file), &projects));
    Ok(listed)
}

fn within_folder<'a>(files: &Files, file: &'a Path) -> &'a Path {
    file.strip_prefix(files.root().join(FOLDER)).unwrap_or(file)
}

pub(crate) fn may_be_map(file: &Path) -> bool {
    matches!(&*extension(file), "tmx" | "tmj" | "json")
}

/// And not the export of one that `exists` beside it.
pub(crate) fn is_own_map(file: &Path, exists: impl Fn(&PathBuf) -> bool) -> bool {
    may_be_map(file) && (extension(file) == "tmx" || !exists(&file.with_extension("tmx")))
}

/// A scene's maps, each with where its 0, 0 is.
pub(crate) type Source = Vec<(Map, Point)>;

pub(crate) fn build(files: &Files, conventions: &Conventions, pool: &mut ImagePool, report: &mut Report) -> Vec<Scene> {
    let listed = report.keep(list(files, conventions)).unwrap_or_default();
    let name_of = |file: &Path| slashed(&within_folder(files, file).with_extension(""));

    let worlds = listed.iter().filter(|file| extension(file) == "world");
    let worlds: Vec<_> = worlds.filter_map(|file| Some((file, report.keep(read_world(files, file))?))).collect();
    let in_worlds: HashSet<_> =
        worlds.iter().flat_map(|(_, maps)| maps).map(|(map, _)| map.with_extension("")).collect();
    let all: HashSet<_> = listed.iter().collect();
    let is_in_world = |file: &PathBuf| canonical(file).is_ok_and(|file| in_worlds.contains(&file.with_extension("")));
    let lone: Vec<_> =
        listed.iter().filter(|file| is_own_map(file, |twin| all.contains(twin)) && !is_in_world(file)).collect();

    let reader = Reader::new(files);
    let mut sources = Vec::<(&PathBuf, String, Source)>::new();
    for (file, members) in &worlds {
        sources.push((
            file,
            name_of(file),
            reader.placed_maps(members).into_iter().filter_map(|map| report.keep(map)).collect(),
        ));
    }
    for (file, map) in lone.par_iter().map(|&file| (file, reader.map_if_any(file))).collect::<Vec<_>>() {
        sources.extend(report.keep(map).flatten().map(|map| (file, name_of(file), vec![(map, Point::ZERO)])));
    }
    for file in listed.iter().filter(|file| ldtk::is_project(file)) {
        let scenes = ldtk::read_scenes(files, file, &name_of(file), conventions, report);
        sources.extend(report.keep(scenes).into_iter().flatten().map(|(name, maps)| (file, name, maps)));
    }

    let tilesets = sources.iter().flat_map(|(_, _, maps)| maps).flat_map(|(map, _)| map.tilesets.all());
    let mut seen = HashSet::new();
    tilesets
        .filter(|&tileset| seen.insert(std::ptr::from_ref(tileset)))
        .for_each(|tileset| advice::on_tileset(tileset, report));

    let (mut scenes, mut made) = (BTreeMap::new(), MadeTiles::default());
    for (file, name, maps) in sources {
        let mut builder = SceneBuilder::new(&name, pool, &mut made);
        let in_world = !may_be_map(file);
        for (map, origin) in &maps {
            let added = builder.add_playable(map, *origin, in_world, files, conventions, report);
            report.keep(added);
            advice::on_map(map, conventions, report);
        }
        let scene = builder.finish();
        advice::on_scene(&scene, files, report);
        if let Some((other, _)) = scenes.insert(name.clone(), (file, scene)) {
            report.add(
                Diagnostic::error(file, format!("{} makes a scene named `{name}` too", files.name_of(other)))
                    .help("rename one"),
            );
        }
    }
    scenes.into_values().map(|(_, scene)| scene).collect()
}
