//! A game as a page, and as a zip of that.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use image::ImageFormat;
use smallkey_build::write_atomically;
use smallkey_pack::Pack;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const PAGE: &str = "index.html";

/// Ends each file, so that a later export knows it for an unchanged one of its own.
fn seal(bytes: &[u8]) -> String {
    format!("<!-- Smallkey {} -->\n", blake3::hash(bytes))
}

fn is_sealed(bytes: &[u8]) -> bool {
    bytes.len().checked_sub(seal(&[]).len()).is_some_and(|end| seal(&bytes[..end]).as_bytes() == &bytes[end..])
}

fn sealed(bytes: &[u8]) -> Vec<u8> {
    [bytes, seal(bytes).as_bytes()].concat()
}

pub fn write(pack: &Pack, name: &str, folder: &Path) -> Result<Vec<PathBuf>> {
    let files = [folder.join(PAGE), folder.join(format!("{name}.zip"))];
    for file in &files {
        let is_free = file.symlink_metadata().is_err() || fs::read(file).is_ok_and(|bytes| is_sealed(&bytes));
        ensure!(is_free, "{} is no earlier export, or has been edited, so nothing was written", file.display());
    }
    let mut icon = Cursor::new(Vec::new());
    super::icon(pack).iter().try_for_each(|it| it.write_to(&mut icon, ImageFormat::Png))?;
    let page = sealed(smallkey_site::page(pack, name, icon.get_ref())?.as_bytes());

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(PAGE, SimpleFileOptions::default())?;
    zip.write_all(&page)?;
    // A zip ends with its comment, so the seal takes the place of this one.
    zip.set_comment(seal(&[]))?;
    let zip = zip.finish()?.into_inner();
    write_atomically(&files[0], &page)?;
    write_atomically(&files[1], &sealed(&zip[..zip.len() - seal(&[]).len()]))?;
    Ok(files.into())
}
