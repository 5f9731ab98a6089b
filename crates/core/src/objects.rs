//! Which objects are loaded. An object is a sprite's images or a sound, which the player unpacks while it is needed.

use smallkey_link::{Game, ObjectId};

use crate::{Engine, Event, Phase};

/// For each object, how many live rooms and overlays need it.
#[derive(Clone)]
pub(crate) struct Objects(Vec<u32>);

impl Objects {
    pub fn new(game: &Game) -> Self {
        Self(vec![0; game.sprites.len() + game.sounds.len()])
    }

    pub fn is_loaded(&self, object: ObjectId) -> bool {
        self.0[object] > 0
    }
}

pub(crate) fn hold(engine: &mut Engine, objects: &[ObjectId]) {
    for &object in objects {
        engine.world.objects.0[object] += 1;
        announce_if(engine, object, 1, Phase::Load);
    }
}

pub(crate) fn release(engine: &mut Engine, objects: &[ObjectId]) {
    for &object in objects {
        engine.world.objects.0[object] -= 1;
        announce_if(engine, object, 0, Phase::Unload);
    }
}

fn announce_if(engine: &mut Engine, object: ObjectId, holders: u32, phase: Phase) {
    if engine.world.objects.0[object] == holders {
        engine.announce(|game| Event::Object { name: game.object_name(object), phase });
    }
}
