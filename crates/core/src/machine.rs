//! A running game, as players, tests and tools see it.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallkey_abi::Buttons;
use smallkey_link::{Game, ObjectId};
use smallkey_overlay::OverlayId;
use smallkey_overlay::layout::RESERVED_START;

use crate::draw::{self, Draw};
use crate::engine::Listeners;
use crate::loader::memory;
use crate::saves::SaveFile;
use crate::{Engine, Event, Heard, Runtime, Soundtrack, Summary, Trap, Vm, states, testing};

pub struct Machine {
    pub(crate) runtime: Box<dyn Runtime>,
}

impl Machine {
    /// Powers on: runs the game's states until one is ready for its first tick.
    pub fn new(mut runtime: Box<dyn Runtime>) -> Result<Self, Trap> {
        memory::reach(&mut *runtime, RESERVED_START)?;
        states::advance(&mut *runtime);
        Ok(Self { runtime })
    }

    /// Powers on with no game state and no scene, for tests and tools.
    pub fn idle(mut runtime: Box<dyn Runtime>) -> Result<Self, Trap> {
        memory::reach(&mut *runtime, RESERVED_START)?;
        runtime.engine().world.states.stop(None);
        Ok(Self { runtime })
    }

    /// Calls an overlay's exported function in an idle machine, and unloads everything. The events tell how that went.
    pub fn run_test(&mut self, overlay: OverlayId, function: &str) {
        testing::run(self.vm(), overlay, function);
    }

    pub(crate) fn vm(&mut self) -> &mut dyn Vm {
        &mut *self.runtime
    }

    pub(crate) fn engine(&self) -> &Engine {
        self.runtime.view().0
    }

    /// Plays one sixtieth of a second. Does nothing once the game has exited.
    pub fn tick(&mut self, buttons: Buttons) {
        self.runtime.engine().events.clear();
        self.runtime.engine().sounds.clear();
        if self.has_exited() {
            return;
        }
        let Engine { world, spent, .. } = self.runtime.engine();
        spent.forget();
        world.ticks += 1;
        world.pressed = buttons.without(world.held);
        world.held = buttons;
        world.listeners = Listeners::Everyone;
        world.forget_drawings();
        states::tick(&mut *self.runtime);
    }

    /// What happened during the latest tick or, before the first, at power-on.
    pub fn events(&self) -> &[Event] {
        &self.engine().events
    }

    /// The effects that began during the latest tick.
    pub fn sounds(&self) -> &[Heard] {
        &self.engine().sounds
    }

    pub fn soundtrack(&self) -> Soundtrack {
        self.engine().world.soundtrack
    }

    pub fn game(&self) -> &Arc<Game> {
        self.engine().game()
    }

    pub fn ticks(&self) -> u64 {
        self.engine().world.ticks
    }

    /// Whether the last game state has ended with no successor.
    pub fn has_exited(&self) -> bool {
        self.engine().world.states.have_ended()
    }

    /// A flag's value, named as a condition in the current room would name it.
    pub fn flag(&self, text: &str) -> Result<i32, String> {
        let Engine { game, world, .. } = self.engine();
        let at = world.whereabouts();
        let (name, owner) = game.flag(text, at.scene)?;
        let value = world.save.flags.get(at.holder(owner), name);
        // One that code has set is no misspelling.
        if value == 0 { game.likely_flag(text, at.scene).map(|_| 0) } else { Ok(value) }
    }

    pub fn options(&self) -> &BTreeMap<String, i32> {
        &self.engine().world.options
    }

    /// Says which keys press each of [`Buttons::NAMED`], for the picture to show.
    pub fn name_bindings(&mut self, names: Vec<String>) {
        self.runtime.engine().bindings = names;
    }

    pub fn save_files(&self) -> &[SaveFile] {
        &self.engine().world.files
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self.engine())
    }

    /// The bytes of overlay memory that overlays and actors hold.
    pub fn heap_in_use(&self) -> u32 {
        self.engine().world.loader.heap.bytes_in_use()
    }

    /// Whether a live room or overlay needs this sprite or sound.
    pub fn needs_object(&self, object: ObjectId) -> bool {
        self.engine().world.objects.is_loaded(object)
    }

    /// How far overlay memory has grown, in bytes.
    pub fn memory_size(&self) -> usize {
        self.runtime.view().1.len()
    }

    /// Gives out the latest tick's picture, from back to front.
    pub fn draw(&self, mut sink: impl FnMut(Draw)) {
        draw::screen(self.engine(), &mut sink);
    }

    /// Gives out a message in a panel, to lie over that picture. The game knows nothing of it.
    pub fn draw_notice(&self, message: &str, mut sink: impl FnMut(Draw)) {
        draw::notice(self.engine(), message, &mut sink);
    }
}
