//! What tools can do to a running game, between ticks.

use smallkey_abi::Point;
use smallkey_link::{PLAY, Place};

use crate::{Engine, Machine};

impl Machine {
    /// The flag is named as a condition in the current room would name it.
    pub fn set_flag(&mut self, text: &str, value: i32) -> Result<(), String> {
        let Engine { game, world, .. } = self.vm().engine();
        let at = world.whereabouts();
        let (name, owner) = game.flag(text, at.scene)?;
        world.save.flags.set(at.holder(owner), name, value)
    }

    /// Ends the game state, whatever is going on in it, and has `play` begin at a place on the next tick.
    pub fn warp(&mut self, to: Place) {
        let Engine { game, world, .. } = self.vm().engine();
        let save = &mut world.save;
        (save.place, save.mode, save.arrives_by, save.fell_at) = (to, Default::default(), None, None);
        save.cutscenes.clear();
        world.states.stop(game.state_names.get(PLAY));
    }

    /// Puts the hero on a pixel of the current room.
    pub fn put_hero(&mut self, position: Point) {
        let world = &mut self.vm().engine().world;
        if let Some(row) = world.play.as_ref().and_then(|play| world.actors.row(play.hero)) {
            world.actors.bodies.set_position(row, position);
        }
    }

    /// From now on, times overlays by a clock that counts nanoseconds. The game knows nothing of it.
    pub fn time_overlays(&mut self, clock: Option<fn() -> u64>) {
        self.vm().engine().spent.clock = clock;
    }
}
