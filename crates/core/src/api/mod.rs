//! The engine's side of the API: a method of [`Call`] for each call in `smallkey_abi::api!`.
//!
//! Overlay memory is never trusted. A bad argument is a fault, and a stale actor handle does nothing.

mod actors;
mod data;
mod game;
mod looks;
mod maths;
mod memory;
mod options;
mod overlays;
mod parameters;
mod printf;
mod rooms;
mod saves;
mod sound;
mod stage;
mod text;
mod tiles;

use smallkey_abi::{ActorId, Buffer, Category, Span};
use smallkey_overlay::layout::NULL_GUARD_END;
use smallkey_overlay::{Declaration, OverlayId, Role};
use smallkey_pack::MAX_HEIGHTS;

use crate::flags::Whereabouts;
use crate::{Engine, Vm, batch};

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

    /// The row of the actor whose callback is running, if one is.
    fn actor_in_turn(&mut self) -> Option<(&Engine, usize)> {
        let (engine, memory) = self.vm.engine_and_memory();
        let row = engine.world.actors.row(batch::job_in_turn(memory)?.actor)?;
        Some((engine, row))
    }

    fn user(&mut self) -> User {
        User { overlay: self.caller(), actor: self.calling_actor().unwrap_or_default() }
    }

    fn calling_actor(&mut self) -> Option<ActorId> {
        self.actor_in_turn().map(|(engine, row)| engine.world.actors.parties[row].id)
    }

    /// Copies a text into a buffer, with a NUL, and returns its whole length.
    fn give_text(&mut self, buffer: Buffer, text: &str) -> Outcome<u32> {
        self.charge(text.len() as u64);
        write_text(self.vm.engine_and_memory().1, buffer, text.as_bytes()).map(|()| text.len() as u32)
    }

    /// Whose flags plain names mean: the loading room's in a hook, and during a change the room's that the calling
    /// actor belongs to.
    fn whereabouts(&mut self) -> Whereabouts {
        let visit = self.actor_in_turn().and_then(|(engine, row)| engine.world.actors.records[row].visit);
        let Engine { loading, world, .. } = self.vm.engine();
        match (loading, &world.play) {
            (Some(loading), _) => loading.live.at,
            (None, Some(play)) => {
                play.rooms().map(|room| room.at).find(|at| Some(at.visit) == visit).unwrap_or(play.room.at)
            }
            (None, None) => world.whereabouts(),
        }
    }

    /// Hooks run at any time and more than once, so they must change nothing but tiles.
    fn outside_hooks(&mut self) -> Outcome<&mut Engine> {
        let engine = self.vm.engine();
        if engine.loading.is_some() { Err("a hook can change only tiles".into()) } else { Ok(engine) }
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

fn is_interface(Engine { game, world, .. }: &Engine, row: usize) -> bool {
    game.overlays[world.actors.parties[row].overlay()].module.declaration.role == Role::Actor(Category::Interface)
}

fn height(number: u32) -> Outcome<u8> {
    let height = u8::try_from(number).ok().filter(|&height| height < MAX_HEIGHTS);
    height.ok_or_else(|| format!("the height is {number}, and the highest is {}", MAX_HEIGHTS - 1))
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

/// Who asks for a sprite, a sound or a spawn.
#[derive(Clone, Copy)]
struct User {
    overlay: OverlayId,
    actor: ActorId,
}

impl User {
    /// Overlays declare what they use, unless data or a parameter names it, so that the build can check it and work
    /// out what each room needs.
    fn require(self, engine: &Engine, list: impl Fn(&Declaration) -> &Vec<String>, name: &str, key: &str) -> Outcome {
        let game = &engine.game;
        let mut parameters = engine.world.actors.record(self.actor).into_iter().flat_map(|it| it.parameters(game));
        let is_known = list(&game.overlays[self.overlay].module.declaration).iter().any(|declared| declared == name)
            || game.data.assets.contains(name)
            || parameters.any(|value| value.text() == Some(name));
        is_known.then_some(()).ok_or_else(|| format!("`{name}` is not in this overlay's declaration; add it to {key}"))
    }
}
