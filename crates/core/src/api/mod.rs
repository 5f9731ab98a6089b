//! The engine's side of the API: a method of [`Call`] for each call in `smallkey_abi::api!`.
//!
//! Overlay memory is never trusted. A bad argument is a fault, and a stale actor handle does nothing.

mod actors;
mod game;
mod looks;
mod maths;
mod memory;
mod overlays;
mod printf;

use smallkey_abi::{Buffer, Span};
use smallkey_overlay::OverlayId;
use smallkey_overlay::layout::NULL_GUARD_END;

use crate::{Engine, Vm};

/// The longest text that a call takes, in bytes.
const MAX_TEXT_BYTES: u32 = 4096;

/// An API call in progress.
pub struct Call<V> {
    pub vm: V,
}

/// Only calls that run other overlays' code fail with more than a message.
type Outcome<T = (), E = String> = Result<T, E>;

impl<V: Vm> Call<V> {
    /// The overlay whose code is calling.
    fn caller(&mut self) -> OverlayId {
        self.vm.engine().calls.innermost()
    }

    /// Counts work that the engine does against the caller's fuel, so that an endless loop of slow calls ends as
    /// soon as any other. `steps` is what the work takes beyond that of an ordinary look-up.
    fn charge(&mut self, steps: u64) {
        const LOOK_UP: u64 = 100;
        self.vm.set_fuel(self.vm.fuel().saturating_sub(LOOK_UP + steps));
    }

    fn with_text(&mut self, span: Span) -> Outcome<(&mut Engine, &str)> {
        self.charge(span.length.into());
        let (engine, memory) = self.vm.engine_and_memory();
        Ok((engine, text(memory, span)?))
    }
}

fn range(memory: &[u8], address: u32, length: u32) -> Outcome<std::ops::Range<usize>> {
    if address < NULL_GUARD_END && length > 0 {
        return Err("it was given a null pointer".into());
    }
    let end = address.checked_add(length).filter(|&end| end as usize <= memory.len());
    let end = end.ok_or_else(|| format!("{length} bytes at address {address:#x} are outside memory"))?;
    Ok(address as usize..end as usize)
}

fn text(memory: &[u8], span: Span) -> Outcome<&str> {
    if span.length > MAX_TEXT_BYTES {
        return Err(format!("the text has {} bytes, and the limit is {MAX_TEXT_BYTES}", span.length));
    }
    str::from_utf8(&memory[range(memory, span.address, span.length)?]).map_err(|_| "the text is not UTF-8".into())
}

/// Writes as much of the text as fits, and a NUL.
fn write_text(memory: &mut [u8], buffer: Buffer, text: &[u8]) -> Outcome {
    let Some(room) = buffer.length.checked_sub(1) else { return Ok(()) };
    let fitting = &text[..text.len().min(room as usize)];
    let written = range(memory, buffer.address, fitting.len() as u32 + 1)?;
    memory[written.start..written.end - 1].copy_from_slice(fitting);
    memory[written.end - 1] = 0;
    Ok(())
}

/// Overlays declare what they use, so that the build can check it and work out what each room needs.
fn require_declared(declared: &[String], name: &str, list: &str) -> Outcome {
    if declared.iter().any(|declared| declared == name) {
        return Ok(());
    }
    Err(format!("`{name}` is not in this overlay's declaration; add it to {list}"))
}
