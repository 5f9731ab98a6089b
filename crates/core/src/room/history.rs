//! What each stage of loading did, for `smallkey explain`.

use smallkey_abi::Point;
use smallkey_link::{Attributes, Stage};
use smallkey_pack::MetatileId;

use super::LiveRoom;

pub struct StageRecord {
    pub stage: Stage,
    /// The writes of rules, tiles' properties and hooks. What a stage only copies or derives is in `room`.
    pub changes: Vec<Change>,
    /// The writes that were not made, since their conditions did not hold.
    pub unmet: Vec<Change>,
    /// As the stage left it.
    pub room: LiveRoom,
}

pub struct Change {
    /// An index into the source's layers.
    pub layer: usize,
    pub cell: Point,
    pub grid: Grid,
    /// Where the rule is, relative to its game's or mod's folder.
    pub file: String,
    pub rule: String,
}

/// What was written to, with the value before and after.
#[derive(Clone, Copy)]
pub enum Grid {
    Layout([MetatileId; 2]),
    TileMap([MetatileId; 2]),
    AttributeMap([Attributes; 2]),
    Nothing,
}
