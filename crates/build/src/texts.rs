//! Translations: `text/LANGUAGE.ftl`, or any Fluent files in `text/LANGUAGE/`.

use smallkey_pack::TextFile;
use smallkey_text::Tag;

use crate::diagnostic::{Diagnostic, Report};
use crate::files::{Files, read_prose};

pub(crate) fn build(files: &Files, report: &mut Report) -> Vec<TextFile> {
    let listed = files.by_name("text", &["ftl"], report);
    let read = |(name, file): (String, std::path::PathBuf)| {
        let language = Tag::parse(name.split('/').next().unwrap_or_default());
        let language = language.map_err(|cause| {
            Diagnostic::error(&file, cause).help("name it like `text/en.ftl` or `text/en/village.ftl`")
        });
        let (language, content) = (report.keep(language)?.to_string(), report.keep(read_prose(&file))?);
        Some(TextFile { language, source: files.name_of(&file), content: without_tabs(&content) })
    };
    listed.into_iter().filter_map(read).collect()
}

/// Fluent takes only spaces for indentation, and many editors indent with tabs.
fn without_tabs(text: &str) -> String {
    text.replace('\t', "    ")
}
