//! Tables: the TOML files in `data/`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use smallkey_pack::{Column, Form, Table, TableCell, TableRow};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, read_prose};

const COLUMNS: &str = "columns";

type Value<'a> = Spanned<DeValue<'a>>;

pub(crate) fn build(files: &Files, report: &mut Report) -> BTreeMap<String, Table> {
    let listed = files.by_name("data", &["toml"], report);
    let table = |(name, file): (String, PathBuf)| {
        Some((name, Table { source: files.name_of(&file), ..report.keep(read(&file))? }))
    };
    listed.into_iter().filter_map(table).collect()
}

fn read(file: &Path) -> Result<Table> {
    let text = read_prose(file)?;
    let document = DeTable::parse(&text)
        .map_err(|error| Diagnostic::error(file, error.message()).at_span(&text, error.span().unwrap_or_default()))?;
    let reader = Reader { file, text: &text, line_starts: text.match_indices('\n').map(|(at, _)| at + 1).collect() };
    let (mut table, mut declared, mut defaults) = (Table::default(), TableRow::default(), TableRow::default());
    for (name, value) in in_order(document.get_ref()) {
        match value.get_ref() {
            DeValue::Table(columns) if name == COLUMNS => {
                for (name, value) in in_order(columns) {
                    let (column, default) = reader.column(name, value)?;
                    declared.cells.extend(default.map(|it| reader.cell(name, it)).transpose()?);
                    table.columns.push(column);
                }
            }
            DeValue::Table(cells) => {
                let cells = in_order(cells).map(|(column, value)| reader.cell(column, value)).collect::<Result<_>>()?;
                table.rows.push(TableRow { name: name.into(), line: reader.line(value), cells });
            }
            _ => defaults.cells.push(reader.cell(name, value)?),
        }
    }
    table.rows.splice(0..0, [declared, defaults]);
    Ok(table)
}

fn in_order<'a, 'b>(table: &'a DeTable<'b>) -> impl Iterator<Item = (&'a str, &'a Value<'b>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries.into_iter().map(|(key, value)| (&**key.get_ref(), value))
}

struct Reader<'a> {
    file: &'a Path,
    text: &'a str,
    line_starts: Vec<usize>,
}

impl Reader<'_> {
    fn line(&self, value: &Value) -> u32 {
        self.line_starts.partition_point(|&start| start <= value.span().start) as u32 + 1
    }

    fn error(&self, value: &Value, cause: impl ToString) -> Diagnostic {
        Diagnostic::error(self.file, cause.to_string()).at_span(self.text, value.span())
    }

    fn word(&self, value: &Value) -> Result<String> {
        match value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map(|number| number.to_string())
                .map_err(|cause| self.error(value, cause)),
            DeValue::Float(number) => Ok(number.as_str().into()),
            DeValue::Boolean(truth) => Ok(truth.to_string()),
            _ => Err(self.error(value, "this should be a number, true or false, or text in quotes")),
        }
    }

    fn cell(&self, column: &str, value: &Value) -> Result<TableCell> {
        let entries: Vec<_> = match value.get_ref() {
            DeValue::Array(list) => list.iter().map(|item| ("", item)).collect(),
            DeValue::Table(table) => in_order(table).collect(),
            _ => vec![("", value)],
        };
        let values =
            entries.into_iter().map(|(key, item)| Ok((key.into(), self.word(item)?))).collect::<Result<_>>()?;
        Ok(TableCell { column: column.into(), line: self.line(value), values })
    }

    /// A column is declared by its default alone, or by a description. Returns it with its default.
    fn column<'a, 'b>(&self, name: &str, value: &'a Value<'b>) -> Result<(Column, Option<&'a Value<'b>>)> {
        let (mut kind, mut form, mut default) = (None, None, Some(value));
        if let DeValue::Table(description) = value.get_ref() {
            default = None;
            for (key, value) in in_order(description) {
                match key {
                    "is" => kind = Some(self.word(value)?),
                    "row" | "overlay" | "choice" => {
                        let words: Vec<_> = self.cell(key, value)?.values.into_iter().map(|(_, word)| word).collect();
                        kind = Some(format!("{key}:{}", words.join("|")));
                    }
                    "list" => form = (self.word(value)? == "true").then_some(Form::List),
                    "by" => form = Some(Form::By(self.word(value)?)),
                    "default" => default = Some(value),
                    _ => {
                        let keys = "`is`, `row`, `overlay`, `choice`, `list`, `by` and `default`";
                        return Err(self.error(value, format!("a column has no `{key}`; it has {keys}")));
                    }
                }
            }
        }
        let list = default.and_then(|it| it.get_ref().as_array());
        let implied = match list.map_or(default, |list| list.first()).map(Spanned::get_ref) {
            Some(DeValue::Integer(_) | DeValue::Float(_)) => "int",
            Some(DeValue::Boolean(_)) => "bool",
            _ => "text",
        };
        let form = form.unwrap_or(if list.is_some() { Form::List } else { Form::One });
        Ok((Column { name: name.into(), kind: kind.unwrap_or(implied.into()), form, line: self.line(value) }, default))
    }
}
