//! The tables in `data/`.

use alloc::string::String;

use smallkey_abi::RowHandle;

use crate::sys::{self, text};

/// A row of a table. It holds for one run of the game, so keep its name in place of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Row(pub(crate) RowHandle);

impl Row {
    /// No row. It has zeroes and empty texts.
    pub const NONE: Self = Self(RowHandle(0));

    /// With an empty name, the table's defaults.
    pub fn named(table: &str, name: &str) -> Self {
        Self(sys::data_row(text(table), text(name)))
    }

    /// A table's rows, from the lowest layer's first.
    pub fn all(table: &str) -> impl Iterator<Item = Self> {
        (0..).map(|index| Self(sys::data_row_at(text(table), index))).take_while(|&row| row != Self::NONE)
    }

    /// What stands in brackets above it.
    pub fn name(self) -> String {
        sys::string(|buffer| sys::data_name(self.0, buffer))
    }

    /// Its number in a column.
    pub fn number(self, column: &str) -> i32 {
        self.number_at(column, 0)
    }

    /// Its number in a column, or 0 if that is less.
    pub fn amount(self, column: &str) -> u32 {
        self.number(column).max(0) as u32
    }

    /// Whether a column is true.
    pub fn is(self, column: &str) -> bool {
        self.number(column) != 0
    }

    /// Its text in a column, which may be the name of a sprite, a message or the like.
    pub fn text(self, column: &str) -> String {
        self.text_at(column, 0)
    }

    /// The row that a column names.
    pub fn link(self, column: &str) -> Self {
        self.link_at(column, 0)
    }

    /// How many values it has in a column that is a list, or goes `by` a table.
    pub fn count(self, column: &str) -> u32 {
        sys::data_count(self.0, text(column))
    }

    /// One of those, from 0.
    pub fn number_at(self, column: &str, index: u32) -> i32 {
        sys::data_number(self.0, text(column), index)
    }

    /// One of those, from 0.
    pub fn text_at(self, column: &str, index: u32) -> String {
        sys::string(|buffer| sys::data_text(self.0, text(column), index, buffer))
    }

    /// One of those, from 0.
    pub fn link_at(self, column: &str, index: u32) -> Self {
        Self(sys::data_link(self.0, text(column), index))
    }

    /// The row that one of them is for.
    pub fn key_at(self, column: &str, index: u32) -> Self {
        Self(sys::data_key(self.0, text(column), index))
    }

    /// Which of them is for this row.
    pub fn index_of(self, column: &str, key: Self) -> Option<u32> {
        (0..self.count(column)).find(|&index| self.key_at(column, index) == key)
    }
}
