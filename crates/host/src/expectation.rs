//! What a replay says that the game must have come to.

use anyhow::{Context, Error, Result, bail};
use serde_json::Value;
use smallkey_core::Machine;
use smallkey_link::Names;

const FLAG: &str = "flags.";
const KEYS: [&str; 11] = [
    "ticks",
    "state",
    "scene",
    "room",
    "cutscene",
    "dialogue",
    "hero.x",
    "hero.y",
    "hero.health",
    "hash",
    "flags.NAME",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// How many ticks of the replay come before it.
    pub after: u64,
    pub line: usize,
    /// A path into the result that `run` prints.
    key: String,
    value: String,
}

impl Expectation {
    /// From `KEY=VALUE`.
    pub(crate) fn parse(text: &str, after: u64, line: usize) -> Result<Self> {
        // Whichever side is a name may hold an equals sign.
        let sides = if text.starts_with(FLAG) { text.rsplit_once('=') } else { text.split_once('=') };
        let (key, value) = sides.context("an expectation is like `expect room=home` or `expect hero.health=6`")?;
        let (key, value) = (key.trim(), value.trim());
        if !key.starts_with(FLAG) {
            Names::new("expectation", KEYS).find(key).map_err(Error::msg)?;
        }
        Ok(Self { after, line, key: key.into(), value: value.into() })
    }

    pub fn check(&self, machine: &Machine) -> Result<()> {
        let (Self { key, value, .. }, summary) = (self, machine.summary());
        let found = match key.strip_prefix(FLAG) {
            Some(flag) => machine.flag(flag).map_err(Error::msg)?.into(),
            None => key.split('.').fold(serde_json::to_value(&summary)?, |whole, part| whole[part].clone()),
        };
        let found = if let Value::String(text) = found { text } else { found.to_string() };
        if found != *value {
            bail!("after {} ticks, `{key}` is `{found}` and should be `{value}`", summary.ticks);
        }
        Ok(())
    }
}
