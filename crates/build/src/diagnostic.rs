//! Errors and warnings that name the file and the cause.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

pub(crate) type Result<T, E = Diagnostic> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Details {
    is_error: bool,
    file: PathBuf,
    line: Option<usize>,
    /// The line's text, and the start and end of the part at fault.
    excerpt: Option<(String, usize, usize)>,
    message: String,
    help: Option<String>,
    /// A compiler's own words, shown as they are.
    output: String,
    /// Further errors from the same step.
    others: Vec<Diagnostic>,
}

impl Diagnostic {
    pub fn error(file: &Path, message: impl fmt::Display) -> Self {
        let (file, message) = (file.to_owned(), message.to_string());
        Self(Box::new(Details {
            is_error: true,
            file,
            line: None,
            excerpt: None,
            message,
            help: None,
            output: String::new(),
            others: Vec::new(),
        }))
    }

    pub fn warning(file: &Path, message: impl fmt::Display) -> Self {
        let mut warning = Self::error(file, message);
        warning.0.is_error = false;
        warning
    }

    /// Counted from 1.
    pub fn at_line(mut self, line: Option<usize>) -> Self {
        self.0.line = line;
        self
    }

    /// Points at some bytes of the file's text.
    pub fn at_span(mut self, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let within_line = |offset: usize| line.floor_char_boundary(offset.max(start) - line_start);
        self.0.line = Some(text[..start].matches('\n').count() + 1);
        self.0.excerpt = Some((line.into(), within_line(start), within_line(span.end)));
        self
    }

    /// Points at a word in its line or, if it has no line, where the text first quotes it.
    pub(crate) fn at_word(self, text: &str, word: &str) -> Self {
        let start = match self.0.line {
            _ if word.is_empty() => None,
            None => {
                ['"', '\''].iter().find_map(|quote| text.find(&format!("{quote}{word}{quote}"))).map(|quote| quote + 1)
            }
            Some(line) => {
                let line_start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
                let line = text[line_start..].lines().next().unwrap_or_default();
                let is_whole = |&(at, _): &(usize, &str)| {
                    !line[..at].ends_with(char::is_alphanumeric)
                        && !line[at + word.len()..].starts_with(char::is_alphanumeric)
                };
                line.match_indices(word).find(is_whole).map(|(at, _)| at).or(line.find(word)).map(|at| line_start + at)
            }
        };
        start.into_iter().fold(self, |diagnostic, start| diagnostic.at_span(text, start..start + word.len()))
    }

    pub fn into_warning(mut self) -> Self {
        self.0.is_error = false;
        self
    }

    pub fn help(mut self, help: impl fmt::Display) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    pub(crate) fn with_output(mut self, output: String) -> Self {
        self.0.output = output;
        self
    }

    /// The values, or else one error that carries all the errors.
    pub(crate) fn all<T>(results: Vec<Result<T>>) -> Result<Vec<T>> {
        let mut errors = results.iter().filter_map(|result| result.as_ref().err()).cloned();
        let Some(mut first) = errors.next() else { return results.into_iter().collect() };
        first.0.others.extend(errors);
        Err(first)
    }

    pub fn is_error(&self) -> bool {
        self.0.is_error
    }
}

/// Has colours, for a stream that strips them where they are not wanted.
impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Details { is_error, file, line, excerpt, message, help, output, .. } = &*self.0;
        let here = std::env::current_dir().unwrap_or_default();
        let path =
            file.strip_prefix(&here).ok().filter(|path| *path != Path::new("")).unwrap_or(file).to_string_lossy();
        let title = Group::with_title(if *is_error { Level::ERROR } else { Level::WARNING }.primary_title(message));
        let group = match (line, excerpt) {
            (Some(line), Some((text, start, end))) => title.element(
                Snippet::source(text)
                    .line_start(*line)
                    .path(path)
                    .annotation(AnnotationKind::Primary.span(*start..*end)),
            ),
            (Some(line), None) => title.element(Origin::path(path).line(*line)),
            (None, _) => title.element(Origin::path(path)),
        };
        let group = group.elements(help.iter().map(|help| Level::HELP.message(help)));
        // Compilers are given whole paths. From the top folder, cutting its name out would leave no slash at all.
        let output = match here.parent() {
            Some(_) => output.replace(&*here.join("").to_string_lossy(), ""),
            None => output.clone(),
        };
        write!(formatter, "{output}{}", Renderer::styled().render(&[group]))
    }
}

impl std::error::Error for Diagnostic {}

/// All that a build has to say.
#[derive(Clone, Debug, Default)]
pub struct Report(Vec<Diagnostic>);

impl Report {
    pub fn add(&mut self, mut diagnostic: Diagnostic) {
        std::mem::take(&mut diagnostic.0.others).into_iter().for_each(|other| self.add(other));
        self.0.push(diagnostic);
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Notes the error, if it is one, so that the build can go on to find the others.
    pub(crate) fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    pub fn has_errors(&self) -> bool {
        self.0.iter().any(Diagnostic::is_error)
    }
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut report = Self::default();
        report.add(diagnostic);
        report
    }
}

/// Warnings first, so that the errors are what stays on the screen. Many maps can share one fault, which is told once.
impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let distinct: std::collections::BTreeSet<_> = self.0.iter().collect();
        formatter.write_str(&distinct.into_iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

impl std::error::Error for Report {}
