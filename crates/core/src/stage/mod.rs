//! What takes the game out of the player's hands: cutscenes, actions, and holds on the input.
//!
//! Everything that holds the hero is worked out afresh on each tick from what is still going on, so nothing can be
//! forgotten and leave him frozen.

mod commands;
mod cutscene;
mod effects;
mod handlers;
mod pause;
mod performance;
mod timeline;
mod triggers;
mod walking;

use std::collections::{BTreeMap, BTreeSet};

use smallkey_abi::{ActorId, Buttons, Callback, Category, GameMode, Job, Point, Progress};
use smallkey_link::cutscenes::Halt;
use smallkey_overlay::{OverlayId, Role};

use self::cutscene::Running;
pub(crate) use self::cutscene::{ask_for, close};
pub(crate) use self::effects::Effects;
pub(crate) use self::pause::stands_still;
use self::performance::Origin;
pub(crate) use self::performance::{Performance, Request, perform, request};
use self::triggers::Watch;
pub(crate) use self::triggers::talk;
pub(crate) use self::walking::along;
use crate::actors::{Pace, callbacks};
use crate::dialogue::Opener;
use crate::engine::{Listeners, World};
use crate::{Engine, Vm};

#[derive(Clone, Default)]
pub(crate) struct Stage {
    pub cutscene: Option<Box<Running>>,
    /// The cutscene flags, a bit each.
    pub signals: u32,
    pub effects: Effects,
    pub watch: Watch,
    pub input_holders: BTreeSet<ActorId>,
    pub pausers: BTreeSet<ActorId>,
    /// Ticks left.
    pub hit_pause: u32,
    /// What was pressed during that.
    unseen: Buttons,
    performances: BTreeMap<ActorId, Performance>,
    last_serial: u32,
    /// Those that are loaded for actions' functions.
    overlays: BTreeSet<OverlayId>,
}

impl Stage {
    pub fn is_idle(&self) -> bool {
        self.cutscene.is_none() && self.performances.is_empty() && self.overlays.is_empty() && self.watch.is_idle()
    }

    pub fn performance_of(&self, actor: ActorId) -> Option<&Performance> {
        self.performances.get(&actor)
    }
}

impl World {
    fn stage(&mut self) -> Option<&mut Stage> {
        self.play.as_mut().map(|play| &mut play.stage)
    }

    pub fn cutscene(&mut self) -> Option<&mut Running> {
        self.stage()?.cutscene.as_deref_mut()
    }

    pub fn performance(&mut self, actor: ActorId) -> Option<&mut Performance> {
        self.stage()?.performances.get_mut(&actor)
    }

    pub fn is_skipping(&self) -> bool {
        let play = self.play.as_ref().filter(|play| play.destination.is_none());
        play.and_then(|play| play.stage.cutscene.as_ref()).is_some_and(|running| running.is_skipping)
    }
}

/// Before actors update: plays a frame of the cutscene, and settles who may act and who sees the buttons.
pub(crate) fn direct(vm: &mut dyn Vm) {
    cutscene::advance(vm);
    let World { play: Some(play), actors, save, listeners, .. } = &mut vm.engine().world else { return };
    let stage = &mut play.stage;
    stage.effects.advance();
    if !stage.input_holders.is_empty() {
        stage.input_holders.retain(|&holder| actors.exists(holder));
    }
    if save.mode != GameMode::Normal || !stage.input_holders.is_empty() {
        *listeners = Listeners::Interface.max(*listeners);
    }
    if set_paces(vm.engine()) {
        callbacks::settle(vm);
    }
}

/// Returns whether anyone is held, or was until now.
#[inline]
pub(crate) fn set_paces(engine: &mut Engine) -> bool {
    let World { play: Some(play), actors, dialogue, .. } = &engine.world else { return false };
    let is_quiet = play.stage.cutscene.is_none() && play.stage.performances.is_empty() && dialogue.is_none();
    (!is_quiet || actors.is_any_held).then(|| set_each_pace(engine)).is_some()
}

fn set_each_pace(Engine { game, world, .. }: &mut Engine) {
    let clock = world.clock();
    let World { play: Some(play), actors, dialogue, .. } = world else { return };
    let (Stage { cutscene, performances, .. }, opener) = (&play.stage, dialogue.as_ref().map(|it| it.opener));
    let holds_hero =
        cutscene.as_ref().is_some_and(|it| !it.is_hero_free) || opener.is_some_and(|it| it != Opener::Caption);
    let halts_enemies = matches!(opener, Some(Opener::Code(_)))
        || performances.values().any(|it| matches!(it.origin, Origin::Request(Request { halts: true, .. })));
    let halt = cutscene.as_ref().map_or(Halt::Nobody, |it| it.halt).max(if halts_enemies {
        Halt::Enemies
    } else {
        Halt::Nobody
    });

    actors.is_any_held = false;
    for row in 0..actors.records.len() {
        let (party, record) = (actors.parties[row], &mut actors.records[row]);
        let performance = performances.get(&party.id);
        let pace = match (performance, game.overlays[party.overlay()].module.declaration.role) {
            (Some(performance), _) if performance.action.is_some() => Pace::Directed,
            (Some(_), _) | (_, Role::Actor(Category::Interface)) => Pace::Free,
            _ if party.id == play.hero => {
                if holds_hero {
                    Pace::Directed
                } else {
                    Pace::Free
                }
            }
            (_, Role::Actor(Category::Enemy)) if halt == Halt::Enemies => Pace::Halted,
            _ if halt == Halt::Everyone => Pace::Halted,
            _ => Pace::Free,
        };
        let is_stopped =
            std::mem::replace(&mut record.pace, pace) != pace && pace == Pace::Directed && performance.is_none();
        actors.is_any_held |= pace != Pace::Free;
        if is_stopped {
            record.look.iter_mut().for_each(|look| look.play(game.sprites[look.sprite].default_animation(), clock));
            actors.bodies.set_velocity(row, Point::ZERO);
            // Only a full queue refuses it, and then some overlay is about to fault.
            let _ = actors.queue(Callback::Cue, Job { actor: party.id, ..Job::default() });
        }
    }
}

/// Ends what a faulting actor had asked for. Its holds end as it does.
pub(crate) fn release_for(engine: &mut Engine, owner: ActorId) {
    engine.world.dialogue.take_if(|dialogue| dialogue.opener == Opener::Code(Some(owner)));
    let is_its = |it: &Performance| matches!(it.origin, Origin::Request(request) if request.owner == Some(owner));
    performance::end_where(engine, is_its, Progress::Interrupted);
}
