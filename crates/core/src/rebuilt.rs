//! Carries a running game over to a new build of it. Ids differ between builds, so everything goes by name.

use smallkey_link::{Game, PLAY};
use smallkey_overlay::OverlayId;
use smallkey_pack::Placement;

use crate::actors::{Look, Placed};
use crate::engine::World;
use crate::flags::Holder;
use crate::loader::{self, memory};
use crate::saves::{SaveContext, find_room};
use crate::{Engine, Machine, Trap, Vm, objects, play, states};

pub(crate) struct Builds<'a> {
    pub old: &'a Game,
    pub new: &'a Game,
    /// Whether what unchanged overlays have in memory means the same in both.
    shares_memory: bool,
}

impl<'a> Builds<'a> {
    fn new(engine: &'a Engine, new: &'a Game) -> Self {
        let old = &*engine.game;
        let regions = |game: &Game| Vec::from_iter(game.overlay_types.iter().map(|kind| kind.region));
        // Others may hold pointers into an overlay that is more than an actor.
        let is_harmless = |id: OverlayId| {
            let (before, after) = (&old.overlays[id], &new.overlays[id]);
            !engine.world.loader.is_loaded(id)
                || before.module.bytes == after.module.bytes && before.table == after.table
                || before.is_actor() && before.module.declaration.exports.is_empty()
        };
        let shares_memory = new.has_overlays_of(old)
            && (regions(old), old.heap_start) == (regions(new), new.heap_start)
            && old.data == new.data
            && (0..old.overlays.len()).all(is_harmless);
        Self { old, new, shares_memory }
    }

    /// Whether an overlay of the old build goes on as it is.
    pub fn keeps(&self, id: OverlayId) -> bool {
        let parts = |game: &'a Game| (&game.overlays[id].module.bytes, &game.overlays[id].table);
        self.shares_memory && parts(self.old) == parts(self.new)
    }

    pub fn room(&self, scene: usize, room: usize) -> Option<(usize, usize)> {
        let scene = &self.old.scenes[scene].content;
        find_room(self.new, &scene.name, &scene.rooms[room].name)
    }

    /// `None` for one that was edited, as well as for one that is gone.
    pub fn placed(&self, placed: Placed) -> Option<Placed> {
        let ((scene, room), (_, old)) =
            (self.room(placed.scene as usize, placed.room as usize)?, placed.resolve(self.old));
        let placements = &self.new.scenes[scene].content.rooms[room].placements;
        let is_same = |own: &Placement| own.id == old.id && *old == Placement { line: old.line, ..own.clone() };
        let index =
            self.new.scenes[scene].rooms[room].actors.iter().position(|it| is_same(&placements[it.placement]))?;
        Some(Placed { scene: scene as u32, room: room as u32, index: index as u32 })
    }

    pub fn look(&self, look: Look) -> Option<Look> {
        let old = &self.old.sprites[look.sprite];
        let sprite = self.new.sprite_names.get(&old.name)?;
        let own = &self.new.sprites[sprite];
        Some(Look {
            sprite,
            animation: own.animation(old.animation_name(look.animation)).unwrap_or(own.default_animation()),
            ..look
        })
    }
}

impl Machine {
    /// Whether it is in `play` with no cutscene, dialogue, action or change of place, as [`Machine::carry_on`] needs.
    pub fn is_at_rest(&self) -> bool {
        let World { play, states, dialogue, save, .. } = &self.engine().world;
        let is_quiet = states.is_running() && dialogue.is_none() && save.cutscenes.is_empty();
        is_quiet
            && play.as_ref().is_some_and(|it| it.change.is_none() && it.destination.is_none() && it.stage.is_idle())
    }

    /// Has an [idle](Machine::idle) machine go on from where one of an earlier build is at rest.
    pub fn carry_on(&mut self, earlier: &Machine) -> Result<(), Trap> {
        let ((old, old_memory), game, vm) = (earlier.runtime.view(), self.game().clone(), self.vm());
        let builds = Builds::new(old, &game);
        carry_save(&builds, old, vm.engine())?;
        let room = old.world.play.as_ref().and_then(|play| builds.room(play.room.at.scene, play.room.at.room));
        let Some(room) = room.filter(|_| earlier.is_at_rest()) else {
            vm.engine().world.states.stop(game.state_names.get(PLAY));
            states::advance(vm);
            return Ok(());
        };
        if builds.shares_memory {
            carry_memory(vm, &builds, old, old_memory)?;
        }
        vm.engine().world.states.resume(game.state_names.get(PLAY));
        Ok(play::carry_on(vm, &builds, &old.world, room)?)
    }
}

fn carry_save(builds: &Builds, old: &Engine, engine: &mut Engine) -> Result<(), String> {
    let (before, world) = (&old.world, &mut engine.world);
    world.save = SaveContext::from_saved(builds.new, &before.save.to_saved(builds.old))?;
    (world.save.file, world.save.mode) = (before.save.file, before.save.mode);
    let of_visits =
        before.save.flags.all().filter(|(holder, _)| matches!(holder, Holder::SceneVisit | Holder::RoomVisit(_)));
    for (holder, values) in of_visits {
        values.iter().try_for_each(|(name, &value)| world.save.flags.set(holder, name, value))?;
    }
    world.save.flags.revision = before.save.flags.revision.wrapping_add(1);
    (world.ticks, world.skipped, world.held, world.random) = (before.ticks, before.skipped, before.held, before.random);
    (world.files, world.options, world.answer) = (before.files.clone(), before.options.clone(), before.answer);
    let language = builds.old.texts.languages().nth(before.wording.language).cloned();
    world.wording.language = builds.new.texts.negotiate(language.as_slice()).unwrap_or(0);
    world.wording.variables.clone_from(&before.wording.variables);
    world.soundtrack.piece =
        before.soundtrack.piece.and_then(|it| builds.new.music_names.get(&builds.old.music[it].name));
    Ok(())
}

fn carry_memory(vm: &mut dyn Vm, builds: &Builds, old: &Engine, old_memory: &[u8]) -> Result<(), Trap> {
    vm.engine().world.loader = old.world.loader.clone();
    for overlay in (0..builds.old.overlays.len()).filter(|&overlay| old.world.loader.is_loaded(overlay)) {
        objects::hold(vm.engine(), &builds.new.overlays[overlay].objects);
        vm.engine().world.loader.doubt(overlay);
        if !builds.keeps(overlay) {
            loader::free(vm, overlay);
        }
    }
    memory::reach(vm, old_memory.len() as u32)?;
    let kept = vm.engine().world.loader.clone();
    loader::relink(vm, &kept)?;
    vm.engine_and_memory().1[..old_memory.len()].copy_from_slice(old_memory);
    Ok(())
}
