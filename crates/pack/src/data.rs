//! Tables of data. Their values stay text until the game is linked, since a higher layer may add rows and columns.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub source: String,
    pub columns: Vec<Column>,
    /// In the file's order. The one with no name has the defaults.
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    /// As an overlay's declaration spells the kind of a parameter.
    pub kind: String,
    pub form: Form,
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    One,
    List,
    /// A value for each of some rows of this table.
    By(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableRow {
    pub name: String,
    pub line: u32,
    pub cells: Vec<TableCell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableCell {
    pub column: String,
    pub line: u32,
    /// Each with its key, which is empty unless the column is [`Form::By`].
    pub values: Vec<(String, String)>,
}
