//! Stacks the layers' tables, cell by cell, and gives their values their types.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use smallkey_overlay::{ParameterKind, Value};
use smallkey_pack::{Form, Scope, Table, TableCell};

use crate::text::{Usage, Wording};
use crate::{Game, Names, Origin, Problem};

/// Counts the rows of all tables, from 1.
pub type RowId = usize;

/// The table whose rows are the types of damage.
pub const DAMAGE_TABLE: &str = "damage";
/// A job has 16 bits for its type of damage.
const MAX_ROWS: usize = u16::MAX as usize;
const MAX_COLUMNS: usize = 256;
/// The key that starts a row as a copy of another.
const LIKE: &str = "like";

#[derive(Debug, PartialEq)]
pub struct Tables {
    pub names: Names,
    pub tables: Vec<LinkedTable>,
    /// The first is no row.
    pub rows: Vec<LinkedRow>,
    /// The sprites, sounds and classes that they name, which any overlay may use.
    pub assets: BTreeSet<String>,
}

#[derive(Debug, PartialEq)]
pub struct LinkedTable {
    pub name: String,
    pub column_names: Names,
    pub columns: Vec<(ParameterKind, Form)>,
    pub row_names: Names,
    pub defaults: RowId,
    /// From the lowest layer up, and then in the files' order.
    pub rows: Vec<RowId>,
}

#[derive(Debug, Default, PartialEq)]
pub struct LinkedRow {
    pub name: Arc<str>,
    pub table: usize,
    /// The first file that has it.
    pub(crate) origin: Option<Origin>,
    /// For each column. Rows share those that they inherit.
    pub cells: Vec<Arc<[Datum]>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Datum {
    pub key: RowId,
    pub value: Value,
    /// What a value of the kind `Row` names.
    pub row: RowId,
}

impl Tables {
    pub fn table(&self, name: &str) -> Result<&LinkedTable, String> {
        self.names.find(name).map(|index| &self.tables[index])
    }

    pub fn row(&self, table: &str, name: &str) -> Result<RowId, String> {
        self.table(table)?.row_names.find(name).map_err(|missing| format!("in data/{table}.toml, {missing}"))
    }

    /// The column's kind and the row's values in it.
    pub fn cell(&self, row: &LinkedRow, column: &str) -> Result<(&ParameterKind, Arc<[Datum]>), String> {
        let table = &self.tables[row.table];
        let index = table.column_names.find(column).map_err(|it| format!("in data/{}.toml, {it}", table.name))?;
        Ok((&table.columns[index].0, row.cells[index].clone()))
    }

    /// Each value of a row, with its kind.
    pub(crate) fn values(&self, row: RowId) -> impl Iterator<Item = (&ParameterKind, &Value)> {
        let row = &self.rows[row];
        let columns = self.tables.get(row.table).into_iter().flat_map(|table| &table.columns);
        columns.zip(&row.cells).flat_map(|((kind, _), cell)| cell.iter().map(move |entry| (kind, &entry.value)))
    }

    /// The rows that are flags.
    pub(crate) fn flags(&self) -> impl Iterator<Item = (&LinkedRow, Scope)> {
        (1..self.rows.len()).filter(|&row| !self.rows[row].name.is_empty()).filter_map(|row| {
            let (_, scope) = self.values(row).find(|(kind, _)| **kind == ParameterKind::Scope)?;
            Some((&self.rows[row], Scope::NAMED.into_iter().find(|(name, _)| Some(*name) == scope.text())?.1))
        })
    }
}

/// A value whose name is to be looked up once the rest of the game is there.
pub(crate) struct Unchecked {
    kind: ParameterKind,
    text: String,
    origin: Origin,
    line: u32,
}

/// Each layer's file of one table, with that layer.
pub(crate) type Files = Vec<(usize, Table)>;

pub(crate) struct Stacking<'a> {
    pub problems: &'a mut Vec<Problem>,
    pub wordings: &'a mut Vec<Wording>,
    pub unchecked: Vec<Unchecked>,
}

fn origin((layer, table): &(usize, Table)) -> Origin {
    Origin { layer: *layer, file: table.source.clone() }
}

impl Stacking<'_> {
    pub fn stack(&mut self, sources: &BTreeMap<String, Files>) -> Tables {
        let (names, rows) = (Names::new("table", sources.keys()), vec![LinkedRow::default()]);
        let mut all = Tables { names, tables: Vec::new(), rows, assets: BTreeSet::new() };
        sources.iter().for_each(|(name, files)| self.outline(&mut all, name, files));
        sources.values().enumerate().for_each(|(table, files)| self.fill(&mut all, table, files));
        let is_asset =
            |it: &&Unchecked| matches!(it.kind, ParameterKind::Sprite | ParameterKind::Sound | ParameterKind::Class);
        all.assets = self.unchecked.iter().filter(is_asset).map(|it| it.text.clone()).collect();
        all
    }

    /// Adds a table with its columns, and its rows with nothing in them.
    fn outline(&mut self, all: &mut Tables, name: &str, files: &Files) {
        let (mut columns, mut rows, first) = (BTreeMap::new(), BTreeMap::new(), all.rows.len());
        all.rows.push(LinkedRow { table: all.tables.len(), ..LinkedRow::default() });
        let has_rows = files[0].1.rows.iter().any(|row| !row.name.is_empty());
        for file in files {
            let mut error =
                |line, word: &str, cause| self.problems.push(origin(file).error_at(Some(line), word, cause));
            for column in &file.1.columns {
                match ParameterKind::named(&column.kind) {
                    _ if columns.len() == MAX_COLUMNS => {
                        error(column.line, "", format!("the limit is {MAX_COLUMNS} columns"))
                    }
                    Some(kind) => drop(columns.insert(&column.name, (kind, column.form.clone()))),
                    None => {
                        let kinds = Names::new("kind of column", ParameterKind::PLAIN.map(|(name, _)| name));
                        error(column.line, &column.kind, kinds.missing(&column.kind));
                    }
                }
            }
            // `[hero]` at the top of hero.toml is a heading.
            for row in file.1.rows.iter().filter(|row| !row.name.is_empty() && (row.name != name || has_rows)) {
                if all.rows.len() >= MAX_ROWS {
                    error(row.line, &row.name, format!("all tables together have {MAX_ROWS} rows at most"));
                    break;
                }
                rows.entry(&row.name).or_insert_with(|| {
                    all.rows.push(LinkedRow {
                        name: row.name.as_str().into(),
                        table: all.tables.len(),
                        origin: Some(origin(file)),
                        cells: Vec::new(),
                    });
                    all.rows.len() - 1
                });
            }
        }
        all.tables.push(LinkedTable {
            name: name.into(),
            column_names: Names::new("column", columns.keys().copied()),
            columns: columns.into_values().collect(),
            row_names: Names::with_ids("row", rows),
            defaults: first,
            rows: (first + 1..all.rows.len()).collect(),
        });
    }

    fn fill(&mut self, all: &mut Tables, index: usize, files: &Files) {
        let (table, mut written) = (&all.tables[index], BTreeMap::<_, Vec<_>>::new());
        written.insert(table.defaults, Vec::new());
        for (file, row) in files.iter().flat_map(|file| file.1.rows.iter().map(move |row| (file, row))) {
            let is_heading = row.name.is_empty() || row.name == table.name;
            let id = table.row_names.get(&row.name).or(is_heading.then_some(table.defaults));
            id.into_iter().for_each(|id| written.entry(id).or_default().extend(row.cells.iter().map(|it| (file, it))));
        }
        if table.columns.is_empty() && written.values().any(|cells| !cells.is_empty()) {
            let others = all.tables.iter().filter(|other| !other.columns.is_empty()).map(|other| &other.name);
            let others = Names::new("table", others);
            let (cause, all) = (others.missing(&table.name), Vec::from_iter(others.all()).join(", "));
            let help = Some(format!("the tables are {all}; one of your own declares its `[columns]`"));
            return self.problems.push(Problem { help, ..origin(&files[0]).error(cause) });
        }
        let blank = |(kind, form): &(ParameterKind, Form)| {
            (*form == Form::One).then(|| Datum { key: 0, value: kind.blank(), row: 0 }).into_iter().collect()
        };
        all.rows[table.defaults].cells = table.columns.iter().map(blank).collect();
        for (id, cells) in written {
            let (likes, cells): (Vec<_>, Vec<_>) = cells.into_iter().partition(|(_, cell)| cell.column == LIKE);
            let model = likes.last().and_then(|&(file, cell)| {
                let name = cell.values.first().map_or("", |(_, name)| name);
                let earlier = |model| if model < id { Ok(model) } else { Err(format!("`{name}` has to come first")) };
                let model = table.row_names.find(name).and_then(earlier);
                model.map_err(|cause| self.problems.push(origin(file).error_at(Some(cell.line), name, cause))).ok()
            });
            let mut own = all.rows[model.unwrap_or(table.defaults)].cells.clone();
            for (file, cell) in cells {
                if let Err((word, cause)) = self.write(all, table, &mut own, cell, origin(file)) {
                    self.problems.push(origin(file).error_at(Some(cell.line), &word, cause));
                }
            }
            all.rows[id].cells = own;
        }
    }

    /// A column that goes by keys keeps those that the cell does not have. The error has the word at fault.
    fn write(
        &mut self,
        all: &Tables,
        table: &LinkedTable,
        cells: &mut [Arc<[Datum]>],
        TableCell { column, line, values }: &TableCell,
        origin: Origin,
    ) -> Result<(), (String, String)> {
        let index = table.column_names.find(column).map_err(|cause| (column.clone(), cause))?;
        let ((kind, form), has_keys) = (&table.columns[index], values.iter().any(|(key, _)| !key.is_empty()));
        let mut entries = match form {
            Form::By(_) if has_keys || values.is_empty() => cells[index].to_vec(),
            Form::One if !has_keys && values.len() == 1 => Vec::new(),
            Form::List if !has_keys => Vec::new(),
            Form::By(_) => return Err((column.clone(), format!("`{column}` is written like `{{ name = value }}`"))),
            Form::One => return Err((column.clone(), format!("`{column}` takes one value"))),
            Form::List => return Err((column.clone(), format!("`{column}` takes a list, like `[one, two]`"))),
        };
        for (key, text) in values {
            let at = |word: &'_ String| {
                let word = word.clone();
                move |cause| (word, cause)
            };
            let key = if let Form::By(other) = form { all.row(other, key).map_err(at(key))? } else { 0 };
            let mut value = kind
                .parse(text)
                .map_err(|it| format!("`{column}` is `{text}`, but it should be {it}"))
                .map_err(at(text))?;
            let mut row = 0;
            match (kind, &mut value) {
                (_, Value::Number(_)) => {}
                (_, Value::Text(text)) if text.is_empty() => {}
                (ParameterKind::Row(other), Value::Text(name)) => row = all.row(other, name).map_err(at(name))?,
                (ParameterKind::Message, Value::Text(text)) => {
                    let wording = Wording::of_property(text, Usage::Code, &origin, Some(*line));
                    text.clone_from(&wording.message);
                    self.wordings.push(wording);
                }
                (_, Value::Text(text)) => self.unchecked.push(Unchecked {
                    kind: kind.clone(),
                    text: text.clone(),
                    origin: origin.clone(),
                    line: *line,
                }),
            }
            entries.retain(|entry| key == 0 || entry.key != key);
            entries.push(Datum { key, value, row });
        }
        cells[index] = entries.into();
        Ok(())
    }
}

impl Unchecked {
    pub fn check(&self, game: &Game) -> Option<Problem> {
        let cause = game.check_value(&self.kind, &self.text, 0).err()?;
        Some(self.origin.error_at(Some(self.line), &self.text, cause))
    }
}

impl Game {
    /// Whether a value that is not empty names something, as seen from a scene. Messages and paths are checked apart.
    pub(crate) fn check_value(&self, kind: &ParameterKind, text: &str, scene: usize) -> Result<(), String> {
        match kind {
            ParameterKind::Entrance => self.place(text).map(drop),
            ParameterKind::Flag => self.declared_flag(text, scene).map(drop),
            ParameterKind::Condition => crate::Condition::parse(text, self, scene).map(drop),
            ParameterKind::Sprite => self.sprite_names.find(text).map(drop),
            ParameterKind::Sound => self.sound_names.find(text).map(drop),
            ParameterKind::Cutscene => self.cutscene_names.find(text).map(drop),
            ParameterKind::Class => self.actor_names.find(text).map(drop),
            ParameterKind::Scope => Names::new("scope", Scope::NAMED.map(|(name, _)| name)).find(text).map(drop),
            ParameterKind::Row(table) => self.data.row(table, text).map(drop),
            ParameterKind::Overlay(kind) => self.find_overlay(text, self.type_number(kind)).map(drop),
            ParameterKind::Choice(words) => Names::new("choice", words).find(text).map(drop),
            ParameterKind::Int | ParameterKind::Bool | ParameterKind::Text => Ok(()),
            ParameterKind::Message | ParameterKind::Path => Ok(()),
        }
    }
}
