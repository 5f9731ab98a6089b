//! Calls about cutscenes, actions, cues, and holds on the input and the camera.

use smallkey_abi::{ActorId, Buffer, Buttons, Point, Progress, Rect, Span, TICKS_PER_SECOND};
use smallkey_link::MAX_FRAMES;
use smallkey_link::cutscenes::CUTSCENE_FLAGS;

use super::{Call, Outcome, is_interface};
use crate::actors::Pace;
use crate::play::Aim;
use crate::stage::{self, Performance, Request};
use crate::{Engine, Vm};

impl<V: Vm> Call<V> {
    /// For a call that goes over every actor.
    pub(super) fn charge_for_actors(&mut self) {
        let count = self.vm.engine().world.actors.records.len();
        self.charge(10 * count as u64);
    }

    fn performance<T: Default>(&mut self, actor: ActorId, read: impl FnOnce(&mut Performance) -> T) -> Outcome<T> {
        Ok(self.vm.engine().world.performance(actor).map(read).unwrap_or_default())
    }

    pub fn cutscene_start(&mut self, name: Span) -> Outcome {
        self.outside_hooks()?;
        let (engine, name) = self.with_text(name)?;
        stage::ask_for(engine, engine.game.cutscene_names.find(name)?);
        Ok(())
    }

    pub fn cutscene_is_running(&mut self) -> Outcome<bool> {
        Ok(self.vm.engine().world.play.as_ref().is_some_and(|play| play.stage.cutscene.is_some()))
    }

    pub fn cutscene_flag(&mut self, number: u32) -> Outcome<bool> {
        if number >= CUTSCENE_FLAGS {
            return Err(format!("the cutscene flag is {number}, and they go from 0 to {}", CUTSCENE_FLAGS - 1));
        }
        Ok(self.vm.engine().world.play.as_ref().is_some_and(|play| play.stage.signals >> number & 1 != 0))
    }

    pub fn action_request(&mut self, actor: ActorId, action: Span, target: ActorId, halts: bool) -> Outcome {
        self.request(actor, action, Request { target, point: None, halts, owner: None })
    }

    pub fn action_request_at(&mut self, actor: ActorId, action: Span, position: Point, halts: bool) -> Outcome {
        self.request(actor, action, Request { target: ActorId::NONE, point: Some(position), halts, owner: None })
    }

    fn request(&mut self, actor: ActorId, action: Span, request: Request) -> Outcome {
        self.outside_hooks()?;
        self.charge_for_actors();
        let owner = self.calling_actor();
        let (engine, name) = self.with_text(action)?;
        stage::request(engine, actor, engine.game.action_names.find(name)?, Request { owner, ..request })
    }

    pub fn action_progress(&mut self, actor: ActorId) -> Outcome<Progress> {
        self.record(actor, |record| record.progress)
    }

    pub fn action_actor(&mut self) -> Outcome<ActorId> {
        Ok(self.vm.engine().acting)
    }

    pub fn action_target(&mut self, actor: ActorId) -> Outcome<ActorId> {
        self.performance(actor, |it| it.target)
    }

    pub fn action_ticks(&mut self, actor: ActorId) -> Outcome<u32> {
        self.performance(actor, |it| it.ticks)
    }

    pub fn action_finish(&mut self, actor: ActorId) -> Outcome {
        self.performance(actor, |it| it.outcome = it.outcome.or(Some(Progress::Done)))
    }

    pub fn actor_is_directed(&mut self, actor: ActorId) -> Outcome<bool> {
        self.record(actor, |record| record.pace == Pace::Directed)
    }

    pub fn cue_name(&mut self, actor: ActorId, buffer: Buffer) -> Outcome<u32> {
        let name = self.performance(actor, |it| it.cue.clone())?;
        self.give_text(buffer, name.as_deref().unwrap_or_default())
    }

    pub fn cue_start(&mut self, actor: ActorId) -> Outcome<Point> {
        self.performance(actor, |it| it.start)
    }

    pub fn cue_end(&mut self, actor: ActorId) -> Outcome<Point> {
        let world = &mut self.vm.engine().world;
        let Some((target, end)) = world.performance(actor).map(|it| (it.target, it.end())) else {
            return Ok(Point::ZERO);
        };
        Ok(world.actors.position(target).unwrap_or(end))
    }

    pub fn cue_frame(&mut self, actor: ActorId) -> Outcome<u32> {
        self.performance(actor, |it| it.frame)
    }

    pub fn cue_frames(&mut self, actor: ActorId) -> Outcome<u32> {
        self.performance(actor, |it| it.frames.unwrap_or(0))
    }

    pub fn actor_talk(&mut self, talker: ActorId, area: Rect) -> Outcome<bool> {
        self.charge_for_actors();
        stage::talk(self.outside_hooks()?, talker, area)
    }

    pub fn input_hold(&mut self, held: bool) -> Outcome {
        let holder = self.calling_actor().ok_or("only an actor can hold the input")?;
        if let Some(play) = &mut self.outside_hooks()?.world.play {
            play.stage.input_holders.remove(&holder);
            play.stage.input_holders.extend(held.then_some(holder));
        }
        Ok(())
    }

    pub fn camera_hold(&mut self, position: Point, ticks: u32) -> Outcome {
        let holder = self.calling_actor().ok_or("only an actor can hold the camera")?;
        let Engine { game, world, .. } = self.outside_hooks()?;
        if let Some(play) = &mut world.play {
            play.aim_camera(game.screen, (&[], Aim::Point(position)), ticks.min(MAX_FRAMES), Some(holder));
        }
        Ok(())
    }

    pub fn camera_corner(&mut self) -> Outcome<Point> {
        Ok(self.vm.engine().world.play.as_ref().map_or(Point::ZERO, |play| play.camera))
    }

    pub fn camera_shake(&mut self, ticks: u32) -> Outcome {
        if let Some(play) = &mut self.outside_hooks()?.world.play {
            play.stage.effects.shake = play.stage.effects.shake.max(ticks.min(MAX_FRAMES));
        }
        Ok(())
    }

    pub fn game_pause(&mut self, paused: bool) -> Outcome {
        let caller = self.actor_in_turn().filter(|(engine, row)| is_interface(engine, *row));
        let pauser = caller.map(|(engine, row)| engine.world.actors.parties[row].id);
        let pauser = pauser.ok_or("only an actor of the category `interface` can pause the game")?;
        let world = &mut self.outside_hooks()?.world;
        if let Some(pausers) = world.play.as_mut().map(|play| &mut play.stage.pausers)
            && if paused { pausers.insert(pauser) } else { pausers.remove(&pauser) }
        {
            // The press that opens a screen must not also close it, or the one that closes it open another.
            world.pressed = Buttons::NONE;
        }
        Ok(())
    }

    pub fn game_is_paused(&mut self) -> Outcome<bool> {
        Ok(self.vm.engine().world.play.as_ref().is_some_and(|play| !play.stage.pausers.is_empty()))
    }

    pub fn game_hit_pause(&mut self, ticks: u32) -> Outcome {
        if let Some(play) = &mut self.outside_hooks()?.world.play {
            play.stage.hit_pause = play.stage.hit_pause.max(ticks.min(TICKS_PER_SECOND));
        }
        Ok(())
    }

    pub fn camera_release(&mut self) -> Outcome {
        let (holder, Engine { game, world, .. }) = (self.calling_actor(), self.outside_hooks()?);
        world.play.iter_mut().filter(|_| holder.is_some()).for_each(|play| play.release_camera(game.screen, holder));
        Ok(())
    }
}
