//! Which objects are loaded. An object is a sprite's bank of images, which the player unpacks while it is needed.

use smallkey_link::SpriteId;

use crate::{Engine, Event, Phase};

/// For each sprite, how many live rooms and overlays need it.
#[derive(Clone)]
pub(crate) struct Objects(Vec<u32>);

impl Objects {
    pub fn new(sprites: usize) -> Self {
        Self(vec![0; sprites])
    }

    pub fn is_loaded(&self, sprite: SpriteId) -> bool {
        self.0[sprite] > 0
    }
}

pub(crate) fn hold(engine: &mut Engine, sprites: &[SpriteId]) {
    for &sprite in sprites {
        engine.world.objects.0[sprite] += 1;
        announce_if(engine, sprite, 1, Phase::Load);
    }
}

pub(crate) fn release(engine: &mut Engine, sprites: &[SpriteId]) {
    for &sprite in sprites {
        engine.world.objects.0[sprite] -= 1;
        announce_if(engine, sprite, 0, Phase::Unload);
    }
}

fn announce_if(engine: &mut Engine, sprite: SpriteId, holders: u32, phase: Phase) {
    if engine.world.objects.0[sprite] == holders {
        engine.announce(|game| Event::Object { name: game.sprites[sprite].name.clone(), phase });
    }
}
