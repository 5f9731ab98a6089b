//! Calls that read the tables in `data/`.

use smallkey_abi::{ActorId, Buffer, RowHandle, Span};
use smallkey_link::{Datum, LinkedRow, Tables};
use smallkey_overlay::{ParameterKind, Value};

use super::{Call, Outcome, text, write_text};
use crate::Vm;

/// `None` for no row.
fn row(tables: &Tables, handle: RowHandle) -> Outcome<Option<&LinkedRow>> {
    let row = tables.rows.get(handle.0 as usize).ok_or_else(|| format!("there is no row number {}", handle.0))?;
    Ok((handle.0 != 0).then_some(row))
}

impl<V: Vm> Call<V> {
    pub fn data_row(&mut self, table: Span, name: Span) -> Outcome<RowHandle> {
        self.charge(u64::from(table.length) + u64::from(name.length));
        let (engine, memory) = self.vm.engine_and_memory();
        let (tables, table, name) = (&engine.game.data, text(memory, table)?, text(memory, name)?);
        Ok(RowHandle(if name.is_empty() { tables.table(table)?.defaults } else { tables.row(table, name)? } as u32))
    }

    pub fn data_row_at(&mut self, table: Span, index: u32) -> Outcome<RowHandle> {
        let (engine, table) = self.with_text(table)?;
        Ok(RowHandle(engine.game.data.table(table)?.rows.get(index as usize).map_or(0, |&row| row as u32)))
    }

    pub fn data_name(&mut self, handle: RowHandle, buffer: Buffer) -> Outcome<u32> {
        let name = row(&self.vm.engine().game.data, handle)?.map(|row| row.name.clone());
        self.give_text(buffer, name.as_deref().unwrap_or_default())
    }

    pub fn data_count(&mut self, handle: RowHandle, column: Span) -> Outcome<u32> {
        let (engine, column) = self.with_text(column)?;
        let tables = &engine.game.data;
        row(tables, handle)?.map_or(Ok(0), |row| Ok(tables.cell(row, column)?.1.len() as u32))
    }

    pub fn data_number(&mut self, row: RowHandle, column: Span, index: u32) -> Outcome<i32> {
        self.entry(row, column, index, |_, entry, _| match entry.value {
            Value::Number(number) => Ok(number),
            Value::Text(_) => Err("holds text"),
        })
    }

    pub fn data_text(&mut self, row: RowHandle, column: Span, index: u32, buffer: Buffer) -> Outcome<u32> {
        write_text(self.vm.engine_and_memory().1, buffer, &[])?;
        let length = self.entry(row, column, index, |_, entry, memory| {
            let text = entry.value.text().ok_or("holds numbers")?;
            write_text(memory, buffer, text.as_bytes()).map_err(|_| "was to be copied outside memory")?;
            Ok(text.len() as u32)
        })?;
        self.charge(u64::from(length) / 16);
        Ok(length)
    }

    pub fn data_link(&mut self, row: RowHandle, column: Span, index: u32) -> Outcome<RowHandle> {
        self.entry(row, column, index, |kind, entry, _| match kind {
            ParameterKind::Row(_) => Ok(RowHandle(entry.row as u32)),
            _ => Err("does not hold rows"),
        })
    }

    pub fn data_key(&mut self, row: RowHandle, column: Span, index: u32) -> Outcome<RowHandle> {
        self.entry(row, column, index, |_, entry, _| Ok(RowHandle(entry.key as u32)))
    }

    pub fn actor_row(&mut self, actor: ActorId) -> Outcome<RowHandle> {
        let engine = self.vm.engine();
        Ok(RowHandle(
            engine.world.actors.record(actor).map_or(0, |it| engine.game.classes[it.class as usize].row as u32),
        ))
    }

    /// The default where there is no such row or index.
    fn entry<T: Default>(
        &mut self,
        handle: RowHandle,
        column: Span,
        index: u32,
        read: impl FnOnce(&ParameterKind, &Datum, &mut [u8]) -> Result<T, &'static str>,
    ) -> Outcome<T> {
        self.charge(column.length.into());
        let (engine, memory) = self.vm.engine_and_memory();
        let Some(row) = row(&engine.game.data, handle)? else { return Ok(T::default()) };
        let (kind, entries) = engine.game.data.cell(row, text(memory, column)?)?;
        let Some(entry) = entries.get(index as usize) else { return Ok(T::default()) };
        read(kind, entry, memory).or_else(|cause| Err(format!("the column `{}` {cause}", text(memory, column)?)))
    }
}
