//! Sprites: in `sprites/`, an Aseprite file or a sheet, and perhaps `NAME.toml` to describe it.

mod animations;
mod art;
mod clips;
mod description;
mod grid;
mod sheet;
mod tags;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use smallkey_pack::{Animation, Bank, Sprite};

use self::art::Art;
use self::clips::Cutter;
use self::description::Description;
use self::sheet::Sheet;
use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, Once, extension, read_text, slashed};
use crate::images::ImagePool;
use crate::manifest::parse_toml;

const FOLDER: &str = "sprites";

/// The files that have one sprite's name.
#[derive(Default)]
struct Sources<'a> {
    aseprite: Option<&'a Path>,
    png: Option<&'a Path>,
    description: Option<&'a Path>,
}

struct Importer<'a> {
    files: &'a Files,
    pool: &'a mut ImagePool,
    report: &'a mut Report,
    /// The images that descriptions name, which many sprites can share.
    shared: Once<PathBuf, Art>,
}

/// It leaves the pool empty, since each sprite takes its own images.
pub(crate) fn build(files: &Files, pool: &mut ImagePool, report: &mut Report) -> Vec<Sprite> {
    let listed = report.keep(files.list(FOLDER)).unwrap_or_default();
    let by_name = group_by_name(files, &listed, report);
    let mut importer = Importer { files, pool, report, shared: Once::default() };
    let read = |(name, sources): (String, Sources)| {
        let animations = importer.animations(&name, &sources);
        let bank = Bank::of(&importer.pool.take_images()).map_err(|error| Diagnostic::error(files.root(), error));
        Some(Sprite { animations: importer.report.keep(animations)?, bank: importer.report.keep(bank)?, name })
    };
    by_name.into_iter().filter_map(read).collect()
}

fn group_by_name<'a>(files: &Files, listed: &'a [PathBuf], report: &mut Report) -> BTreeMap<String, Sources<'a>> {
    let mut by_name = BTreeMap::<String, Sources>::new();
    for file in listed {
        let name = slashed(&file.strip_prefix(files.root().join(FOLDER)).unwrap_or(file).with_extension(""));
        let slot = match &*extension(file) {
            "aseprite" | "ase" => &mut by_name.entry(name).or_default().aseprite,
            "png" => &mut by_name.entry(name).or_default().png,
            "toml" => &mut by_name.entry(name).or_default().description,
            _ => continue,
        };
        if let Some(other) = slot.replace(file) {
            let message = format!("`{}` is for the same sprite", files.name_of(other));
            report.add(Diagnostic::error(file, message).help("rename or remove one of them"));
        }
    }
    by_name
}

impl Importer<'_> {
    fn animations(&mut self, name: &str, sources: &Sources) -> Result<BTreeMap<String, Animation>> {
        let own_image = sources.aseprite.or(sources.png);
        let file = sources.description.or(own_image).unwrap_or(self.files.root());
        let text = sources.description.map(read_text).transpose()?.unwrap_or_default();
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
