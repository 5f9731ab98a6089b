//! The engine's side of the API: a method of [`Call`] for each call in `smallkey_abi::api!`.
//!
//! Overlay memory is never trusted. A bad argument is a fault, and a stale actor handle does nothing.

mod actors;
mod game;
mod looks;

use smallkey_abi::Span;
use smallkey_overlay::OverlayId;

use crate::{Engine, Trap, Vm};

/// The longest text that a call takes, in bytes.
const MAX_TEXT_BYTES: u32 = 4096;

/// An API call in progress.
pub struct Call<V> {
    pub vm: V,
    /// The overlay whose code is calling.
    pub caller: OverlayId,
}

type Outcome<T = ()> = Result<T, Trap>;

impl<V: Vm> Call<V> {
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

fn range(memory: &[u8], span: Span) -> Outcome<std::ops::Range<usize>> {
    let end = span.address.checked_add(span.length).filter(|&end| end as usize <= memory.len());
    let end = end.ok_or_else(|| format!("{} bytes at address {:#x} are outside memory", span.length, span.address))?;
    Ok(span.address as usize..end as usize)
}

fn text(memory: &[u8], span: Span) -> Outcome<&str> {
    if span.length > MAX_TEXT_BYTES {
        return Err(format!("the text has {} bytes, and the limit is {MAX_TEXT_BYTES}", span.length));
    }
    str::from_utf8(&memory[range(memory, span)?]).map_err(|_| "the text is not UTF-8".into())
}

/// Overlays declare what they use, so that the build can check it and work out what each room needs.
fn require_declared(declared: &[String], name: &str, list: &str) -> Outcome {
    if declared.iter().any(|declared| declared == name) {
        return Ok(());
    }
    Err(format!("`{name}` is not in this overlay's declaration; add it to `{list}`"))
}
