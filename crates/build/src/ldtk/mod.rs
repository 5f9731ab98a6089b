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
use crate::files::{Files, extension, read_bytes, read_text, slashed};
use crate::images;
use crate::once::Once;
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

#[cfg(test)]
mod tests {
    use serde_json::json;
    use smallkey_pack::MapPatterns;

    use super::*;
    use crate::tiled::{LayerKind, Properties};

    fn text(properties: &Properties) -> String {
        properties.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    }

    /// One layer of 2 by 2 cells, with two stacked tiles, over one whose single cell is a slope.
    fn map() -> Map {
        let tile = json!({ "px": [0, 0], "src": [0, 0] });
        let layer = |name: &str, grid: i32, values: &[i32], tiles: &[_]| {
            json!({
                "__identifier": name, "__type": "IntGrid", "__gridSize": grid, "__cWid": 16 / grid, "__cHei": 16 / grid,
                "intGridCsv": values, "autoLayerTiles": tiles, "layerDefUid": 1, "__tilesetDefUid": 2,
            })
        };
        let values = json!([{ "value": 1, "identifier": "ThinIce" }, { "value": 2, "identifier": "slope_top_right" }]);
        let tags =
            ["Overhead", "Breaks_by_sword", "BreaksByFire"].map(|tag| json!({ "enumValueId": tag, "tileIds": [0] }));
        let layers = [layer("Pond", 8, &[1, 0, 0, 0], &[&tile, &tile]), layer("Bank", 16, &[2], &[])];
        let project = json!({
            "defs": {
                "layers": [{ "uid": 1, "intGridValues": values, "doc": "Cold = nice\nif = frost >= 2; Height = 1", "parallaxFactorX": 0.25 }],
                "tilesets": [{ "uid": 2, "relPath": "a.png", "tileGridSize": 8, "enumTags": tags }],
            },
            "levels": [{ "identifier": "A", "pxWid": 16, "pxHei": 16, "layerInstances": layers }],
        });
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.ldtk");
        std::fs::write(&file, project.to_string()).unwrap();
        image::RgbaImage::new(8, 8).save(file.with_extension("png")).unwrap();
        let conventions = Conventions::new(&file, &MapPatterns::default(), [].into_iter(), [].into_iter()).unwrap();
        read_scenes(&Files::anywhere(), &file, "a", &conventions, &mut Report::default())
            .unwrap()
            .remove(0)
            .1
            .remove(0)
            .0
    }

    #[test]
    fn a_layers_properties_reach_all_that_it_becomes_and_its_parallax_only_what_is_drawn() {
        let line =
            |it: &crate::tiled::Layer| format!("{} {} {}", it.name(), it.look.parallax.x, text(&it.look.properties));
        let expected = ["Bank 1", "tiles 1 of Pond 0.75", "tiles 2 of Pond 0.75", "Pond 1"];
        assert_eq!(
            map().layers.iter().map(line).collect::<Vec<_>>(),
            expected.map(|it| format!("{it} height=1 if=frost >= 2"))
        );
    }

    #[test]
    fn values_and_tags_become_tile_properties() {
        let map = map();
        let cells = |layer: usize| {
            let LayerKind::Tiles(cells) = &map.layers[layer].kind else { panic!("it has no tiles") };
            let describe =
                |number| map.tilesets.find(number).unwrap().map(|it| text(&it.details().unwrap().properties));
            cells.cut(map.bounds()).into_iter().map(|number| describe(number).unwrap_or_default()).collect::<Vec<_>>()
        };
        let slope = "name=slope_top_right slope=top_right";
        assert_eq!(cells(0), [slope, "collision=solid", "", slope]);
        assert_eq!(cells(1)[0], "breaks_by=sword, fire overhead=true");
        assert_eq!(cells(3)[0], "behaviour=thin_ice name=ThinIce");
    }
}
