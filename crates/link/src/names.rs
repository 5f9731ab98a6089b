//! Looking things up by name, and saying what was probably meant.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

/// The ids of one kind of thing, by name.
#[derive(Debug, PartialEq)]
pub struct Names {
    kind: &'static str,
    ids: BTreeMap<String, usize>,
}

impl Names {
    pub fn new(kind: &'static str, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::with_ids(kind, names.into_iter().zip(0..))
    }

    pub fn with_ids(kind: &'static str, names: impl IntoIterator<Item = (impl Into<String>, usize)>) -> Self {
        Self { kind, ids: names.into_iter().map(|(name, id)| (name.into(), id)).collect() }
    }

    /// A file's name from macOS has its accents as letters of their own, and a typed one has not.
    pub fn get(&self, name: &str) -> Option<usize> {
        let other_spellings = || [String::from_iter(name.nfc()), name.nfd().collect()];
        let other = || (!name.is_ascii()).then(other_spellings)?.iter().find_map(|name| self.ids.get(name));
        self.ids.get(name).or_else(other).copied()
    }

    pub fn find(&self, name: &str) -> Result<usize, String> {
        self.get(name).ok_or_else(|| self.missing(name))
    }

    /// Says that there is no such thing, and what there is.
    pub fn missing(&self, name: &str) -> String {
        let advice = match nearest(name, self.all()) {
            Some(nearest) => format!("; did you mean `{nearest}`?"),
            None if (1..=12).contains(&self.ids.len()) => {
                format!("; there is `{}`", self.all().collect::<Vec<_>>().join("`, `"))
            }
            None => String::new(),
        };
        format!("there is no {} named `{name:.200}`{advice}", self.kind)
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.ids.keys().map(String::as_str)
    }
}

/// The candidate that `name` looks like a misspelling of.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_within((name.chars().count() / 4).max(1), name, candidates)
}

/// The candidate that the fewest edits turn `name` into, if `tolerance` edits are enough.
pub(crate) fn nearest_within<'a>(
    tolerance: usize,
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let name = name.to_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= 4 * tolerance)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}
