//! What a game is known by outside of play: its icon, and its licences and credits.

use std::collections::BTreeMap;

use smallkey_pack::Image;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Files, read_prose};
use crate::images::read_image;

const ICON: &str = "icon.png";
const NOTICES: &str = "notices";

pub(crate) fn icon(files: &Files) -> Result<Option<Image>> {
    let file = files.root().join(ICON);
    let read = || read_image(&files.admit(&file).map_err(|cause| Diagnostic::error(&file, format!("this {cause}")))?);
    file.exists().then(read).transpose()
}

pub(crate) fn notices(files: &Files) -> Result<BTreeMap<String, String>> {
    files.list(NOTICES)?.iter().map(|file| Ok((files.name_of(file), read_prose(file)?))).collect()
}
