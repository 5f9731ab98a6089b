//! What the inspector does to a game between ticks. Replays hold these, so that they still play the same.

use std::fmt;

use anyhow::{Context, Error, Result};
use smallkey_abi::Point;
use smallkey_core::Machine;

use crate::replay::{parse_flag, quoted_if_awkward};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Poke(String, i32),
    Warp(String),
    /// In the room's pixels.
    Stand(Point),
    /// Only a remark: what came before was played on another build.
    Rebuilt,
}

impl Edit {
    pub(crate) fn parse(word: &str, rest: &str) -> Result<Self> {
        let point =
            || rest.split_once(',').and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        Ok(match word {
            "poke" => parse_flag(rest).map(|(flag, value)| Self::Poke(flag, value))?,
            "warp" => Self::Warp(rest.into()),
            _ => Self::Stand(point().context("a position is like `stand 40,72`")?),
        })
    }

    pub fn apply(&self, machine: &mut Machine) -> Result<()> {
        match self {
            Self::Poke(flag, value) => machine.set_flag(flag, *value).map_err(Error::msg)?,
            Self::Warp(place) => machine.warp(machine.game().place(place).map_err(Error::msg)?),
            Self::Stand(position) => machine.put_hero(*position),
            Self::Rebuilt => {}
        }
        Ok(())
    }
}

/// As a line of a replay.
impl fmt::Display for Edit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Poke(flag, value) => write!(formatter, "poke {}", quoted_if_awkward(&format!("{flag}={value}"))),
            Self::Warp(place) => write!(formatter, "warp {}", quoted_if_awkward(place)),
            Self::Stand(Point { x, y }) => write!(formatter, "stand {x},{y}"),
            Self::Rebuilt => write!(formatter, "# the game was rebuilt here"),
        }
    }
}
