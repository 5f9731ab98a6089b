//! Presets: `presets/NAME.toml`.

use std::collections::BTreeMap;
use std::path::Path;

use smallkey_pack::Preset;

use crate::diagnostic::{Report, Result};
use crate::files::{Files, read_prose};
use crate::manifest::parse_toml;

pub(crate) fn build(files: &Files, report: &mut Report) -> BTreeMap<String, Preset> {
    let listed = files.by_name(smallkey_link::PRESET_FOLDER, &["toml"], report);
    listed.into_iter().filter_map(|(name, file)| Some((name, report.keep(read(&file))?))).collect()
}

fn read(file: &Path) -> Result<Preset> {
    parse_toml(file, &read_prose(file)?)
}
