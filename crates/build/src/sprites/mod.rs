//! Sprites: in `sprites/`, an Aseprite file or a sheet, and perhaps `NAME.toml` to describe it.

mod animations;
mod art;
mod clips;
mod description;
mod grid;
mod sheet;
mod tags;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use smallkey_pack::{Animation, Bank, Sprite};

use self::art::Art;
use self::clips::Cutter;
use self::description::Description;
use self::sheet::Sheet;
use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, read_text};
use crate::images::ImagePool;
use crate::manifest::parse_toml;
use crate::once::Once;

const FOLDER: &str = "sprites";

struct Importer<'a> {
    files: &'a Files,
    pool: &'a mut ImagePool,
    report: &'a mut Report,
    /// The images that descriptions name, which many sprites can share.
    shared: Once<PathBuf, Art>,
}

/// It leaves the pool empty, since each sprite takes its own images.
pub(crate) fn build(files: &Files, pool: &mut ImagePool, report: &mut Report) -> Vec<Sprite> {
    let (aseprite, png) =
        (files.by_name(FOLDER, &["aseprite", "ase"], report), files.by_name(FOLDER, &["png"], report));
    let descriptions = files.by_name(FOLDER, &["toml"], report);
    let names: BTreeSet<_> = aseprite.keys().chain(png.keys()).chain(descriptions.keys()).collect();
    let mut importer = Importer { files, pool, report, shared: Once::default() };
    let read = |name: &String| {
        let own_image = aseprite.get(name).or(png.get(name)).map(PathBuf::as_path);
        let description = descriptions.get(name).map(PathBuf::as_path);
        let animations = importer.animations(name, own_image, description);
        let bank = Bank::of(&importer.pool.take_images()).map_err(|error| Diagnostic::error(files.root(), error));
        Some(Sprite {
            animations: importer.report.keep(animations)?,
            bank: importer.report.keep(bank)?,
            name: name.clone(),
            source: files.name_of(description.or(own_image)?),
        })
    };
    names.into_iter().filter_map(read).collect()
}

impl Importer<'_> {
    fn animations(
        &mut self,
        name: &str,
        own_image: Option<&Path>,
        described_by: Option<&Path>,
    ) -> Result<BTreeMap<String, Animation>> {
        let file = described_by.or(own_image).unwrap_or(self.files.root());
        let text = described_by.map(read_text).transpose()?.unwrap_or_default();
        let error = |span: Option<_>, message: String| match span {
            Some(span) => Diagnostic::error(file, message).at_span(&text, span),
            None => Diagnostic::error(file, message),
        };
        let description: Description = parse_toml(file, &text)?;

        let art = match (&description.image, own_image) {
            (Some(named), _) => {
                let image = self.files.resolve(file, named.get_ref());
                let image = image.map_err(|cause| error(Some(named.span()), cause))?;
                self.shared.get(image.clone(), || Art::read(&image))?
            }
            (None, Some(image)) => Arc::new(Art::read(image)?),
            (None, None) => {
                return Err(error(None, format!("its image, `{name}.png`, is missing"))
                    .help(format!("add it or `{name}.aseprite`, or name another file with `image`")));
            }
        };
        let sheet = Sheet::new(&art, &description).map_err(|(span, cause)| error(span, cause))?;
        let tags = tags::by_animation(sheet.tags(), |doubt| self.report.add(Diagnostic::warning(&art.file, doubt)));
        let mut cutter = Cutter::new(&sheet, self.pool);
        let animation = |(name, script): (String, animations::Script)| match cutter.animation(&script) {
            Ok(animation) => Ok((name, animation)),
            Err(cause) if script.span.is_some() => Err(error(script.span, format!("in `{name}`, {cause}"))),
            Err(cause) if !sheet.tags().is_empty() => {
                Err(Diagnostic::error(&art.file, format!("in `{name}`, {cause}")))
            }
            Err(cause) => Err(error(None, cause)),
        };
        animations::scripts(&description, &sheet, tags).into_iter().map(animation).collect()
    }
}
