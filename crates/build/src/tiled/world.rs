//! A world: maps laid out side by side.

use std::path::{Path, PathBuf};

use regex::Regex;
use serde::Deserialize;
use smallkey_abi::Point;
use smallkey_pack::MAX_COORDINATE;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, read_text};

#[derive(Deserialize)]
struct World {
    #[serde(default)]
    maps: Vec<Listed>,
    #[serde(default)]
    patterns: Vec<Pattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    file_name: String,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

/// Matches the names of files beside the world. Its two captures, scaled and offset, are a map's position.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
}

/// Each map's file and where its 0, 0 is in the world.
pub(crate) fn read_world(files: &Files, file: &Path) -> Result<Vec<(PathBuf, Point)>> {
    let error = |message: String| Diagnostic::error(file, message);
    let World { mut maps, patterns } = serde_json::from_str(&read_text(file)?)
        .map_err(|cause| error(format!("this is not a Tiled world: {cause}")).at_line(Some(cause.line())))?;

    for pattern in patterns {
        let regex = Regex::new(&pattern.regexp).map_err(|cause| error(cause.to_string()))?;
        if regex.captures_len() != 3 {
            return Err(error(format!("the pattern `{}` needs two captures, for X and Y", pattern.regexp)));
        }
        let names = names_beside(file).map_err(|cause| error(format!("cannot list its folder: {cause}")))?;
        for file_name in &names {
            let Some(captures) = regex.captures(file_name) else { continue };
            let number =
                |group| captures.get(group).and_then(|text| text.as_str().parse::<i32>().ok()).map_or(0.0, f64::from);
            let x = number(1) * pattern.multiplier_x.unwrap_or(1.0) + pattern.offset_x;
            let y = number(2) * pattern.multiplier_y.unwrap_or(1.0) + pattern.offset_y;
            // Patterns are not anchored, so they match a map's backups and exported pictures too.
            let is_beside = |file: &PathBuf| names.binary_search(&file.to_string_lossy().into()).is_ok();
            if crate::scenes::is_own_map(Path::new(file_name), is_beside) {
                maps.push(Listed { file_name: file_name.clone(), x, y });
            }
        }
    }

    let mut seen = std::collections::HashSet::new();
    let mut placed = Vec::new();
    for Listed { file_name, x, y } in maps {
        if x.abs().max(y.abs()) > MAX_COORDINATE.into() {
            return Err(error(format!("`{file_name}` is more than {MAX_COORDINATE} pixels from the origin")));
        }
        let map = files.resolve(file, &file_name).map_err(|cause| error(format!("the map {cause}")))?;
        if seen.insert(map.clone()) {
            placed.push((map, Point::new(x as i32, y as i32)));
        }
    }
    if placed.is_empty() {
        return Err(error("the world has no maps".into()));
    }
    Ok(placed)
}

fn names_beside(file: &Path) -> std::io::Result<Vec<String>> {
    let entries = std::fs::read_dir(file.parent().unwrap_or(Path::new(".")))?.collect::<Result<Vec<_>, _>>()?;
    let mut names: Vec<_> = entries
        .iter()
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| !name.starts_with('.'))
        .collect();
    names.sort();
    Ok(names)
}
