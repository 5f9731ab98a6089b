//! What each of a cutscene's commands does.

use smallkey_abi::{ActorId, Point};
use smallkey_link::cutscenes::{Command, Cue, Music, Role, Spot, Who};
use smallkey_link::{Flag, Game};

use super::performance::{self, Origin, Performance};
use super::timeline::Wait;
use super::{ask_for, set_paces};
use crate::actors::callbacks;
use crate::dialogue::{self, Opener};
use crate::flags::Reader;
use crate::play::{self, Aim};
use crate::{Engine, Vm, sound};

type Outcome<T> = Result<T, String>;

/// The error is why the cutscene cannot go on.
pub(super) fn run(vm: &mut dyn Vm, game: &Game, command: &Command, frame: u32) -> Outcome<Wait> {
    let (engine, after) = (vm.engine(), |frames: u32| frame.saturating_add(frames));
    match command {
        Command::Wait(frames) => return Ok(Wait::Frame(after(*frames))),
        Command::Cue(cue) => return give_cue(vm, game, cue),
        Command::Say(speech) => {
            dialogue::open(engine, &speech.message, (&speech.speaker, speech.mood), Opener::Cutscene)?
        }
        Command::Ask(speech, answers) => {
            dialogue::open(engine, &speech.message, (&speech.speaker, speech.mood), Opener::Cutscene)?;
            let mut flags = Reader::new(&engine.world.save.flags, engine.world.whereabouts());
            let offered: Vec<_> =
                answers.iter().filter(|it| it.condition.as_ref().is_none_or(|it| flags.holds(it))).collect();
            offered.first().ok_or("no answer's condition holds")?;
            offered.iter().try_for_each(|answer| dialogue::offer(engine, &answer.message))?;
            return Ok(Wait::Answer(offered.iter().map(|answer| answer.track).collect(), true));
        }
        Command::Caption(message, frames) => {
            dialogue::open(engine, message, (&Default::default(), None), Opener::Caption)?;
            return Ok(Wait::Caption(after(*frames)));
        }
        Command::Camera(spot, frames) => {
            let way = match spot {
                Spot::Actor(Who { role: Role::Hero, .. }) => (&[][..], Aim::Hero),
                Spot::Actor(who) => (&[][..], Aim::Actor(present(engine, who)?)),
                Spot::Mark(mark) => (&mark.points[..], Aim::Point(position(engine, spot)?)),
            };
            engine.world.play.iter_mut().for_each(|play| play.aim_camera(game.screen, way, *frames, None));
            return Ok(Wait::Frame(after(*frames)));
        }
        Command::Music(Music::Piece(piece), fade) => sound::play_music(engine, Some(*piece), *fade),
        Command::Music(Music::Silence, fade) => sound::play_music(engine, None, *fade),
        Command::Music(Music::Scenes, fade) => sound::play_scenes_music(engine, *fade),
        Command::Sound(sound, from) => {
            let source = from.as_ref().map(|spot| position(engine, spot)).transpose()?;
            sound::play(engine, *sound, source);
        }
        Command::Set(flag, value) => change_flag(engine, flag, |_| *value)?,
        Command::Add(flag, count) => change_flag(engine, flag, |old| old.saturating_add(*count).max(old.min(0)))?,
        Command::Spawn(class, spot, name) => {
            let (at, clock, visit) = (position(engine, spot)?, engine.world.clock(), engine.world.whereabouts().visit);
            let actors = &mut engine.world.actors;
            let hero = engine.world.play.as_ref().and_then(|play| actors.row(play.hero));
            let (actor, record) =
                actors.spawn(game, *class, (at, hero.map_or(0, |row| actors.bodies.heights[row])), clock)?;
            record.visit = Some(visit);
            engine.world.cutscene().and_then(|running| running.spawned.insert(name.clone(), actor));
            callbacks::settle(vm);
        }
        Command::Remove(who) => {
            if let Some((actor, row)) =
                find(engine, who).and_then(|actor| Some((actor, engine.world.actors.row(actor)?)))
            {
                engine.world.actors.remove(actor);
                play::on_removal(engine, row)?;
                callbacks::settle(vm);
            }
        }
        Command::Then(cutscene) => ask_for(engine, *cutscene),
        Command::Save => drop(engine.save()),
        Command::Switch(state) => {
            engine.world.states.stop(Some(*state));
            engine.world.cutscene().into_iter().for_each(|running| running.is_cut_short = true);
        }
        _ => {
            return Ok(set_stage(engine, command)
                .filter(|&frames| frames > 0)
                .map_or(Wait::Nothing, |it| Wait::Frame(after(it))));
        }
    }
    Ok(Wait::Nothing)
}

/// The commands that cannot fail. Returns how many frames one takes.
fn set_stage(engine: &mut Engine, command: &Command) -> Option<u32> {
    let play = engine.world.play.as_mut()?;
    let stage = &mut play.stage;
    match *command {
        Command::Shake(frames) => {
            stage.effects.shake = frames + 1;
            return Some(frames);
        }
        Command::FadeOut(kind) => {
            stage.effects.fade.out(kind);
            return Some(kind.ticks);
        }
        Command::FadeIn(frames) => {
            stage.effects.fade.back_in(frames);
            return Some(frames);
        }
        Command::Letterbox(is_on) => stage.effects.wants_bars = is_on,
        Command::Signal(flag, is_raised) => stage.signals = stage.signals & !(1 << flag) | u32::from(is_raised) << flag,
        Command::Halt(halt) => stage.cutscene.as_mut()?.halt = halt,
        Command::Stop => stage.cutscene.as_mut()?.is_cut_short = true,
        Command::Reveal => play.transition.reveal(),
        Command::Go(place, kind) => play.depart(place, kind),
        _ => {}
    }
    None
}

fn change_flag(engine: &mut Engine, flag: &Flag, change: impl FnOnce(i32) -> i32) -> Outcome<()> {
    let (holder, flags) = (engine.world.whereabouts().holder(flag.owner), &mut engine.world.save.flags);
    flags.set(holder, &flag.name, change(flags.get(holder, &flag.name)))
}

fn give_cue(vm: &mut dyn Vm, game: &Game, cue: &Cue) -> Outcome<Wait> {
    let engine = vm.engine();
    let (actor, row) = (present(engine, &cue.who)?, cue.row.map(|row| &game.cues[row]));
    let (target, points) = match &cue.to {
        Some(Spot::Actor(who)) => (present(engine, who)?, Vec::new()),
        Some(Spot::Mark(mark)) => (ActorId::NONE, mark.points.clone()),
        None => (ActorId::NONE, Vec::new()),
    };
    let performance = Performance {
        cue: Some(cue.name.clone()),
        target,
        from: cue.from,
        points,
        facing: cue.facing,
        item: cue.item,
        animation: cue.animation.clone(),
        frames: cue.frames,
        is_anchored: row.is_some_and(|row| row.is_anchored),
        ..Performance::new(row.map(|row| row.action), Origin::Script)
    };
    if let Some(running) = engine.world.cutscene().filter(|_| cue.who.role == Role::Hero) {
        running.is_hero_free = false;
    }
    let serial = performance::begin(engine, actor, performance)?;
    set_paces(engine);
    // A cue that takes no frames may be followed by another at once.
    callbacks::settle(vm);
    performance::set_up(vm, actor);
    Ok(Wait::Cue(actor, serial))
}

pub(super) fn find(engine: &Engine, who: &Who) -> Option<ActorId> {
    let (play, actors) = (engine.world.play.as_ref()?, &engine.world.actors);
    let actor = match &who.role {
        Role::Hero => play.hero,
        Role::Spawned => *play.stage.cutscene.as_ref()?.spawned.get(&who.name)?,
        Role::Placed(indices) => actors.find(|record| {
            record
                .placed
                .is_some_and(|placed| placed.room as usize == play.room.at.room && indices.contains(&placed.index))
        })?,
    };
    actors.exists(actor).then_some(actor)
}

fn present(engine: &Engine, who: &Who) -> Outcome<ActorId> {
    find(engine, who).ok_or_else(|| format!("`{}` is not there", who.name))
}

/// Of a path, its end.
fn position(engine: &Engine, spot: &Spot) -> Outcome<Point> {
    Ok(match spot {
        Spot::Actor(who) => engine.world.actors.position(present(engine, who)?),
        Spot::Mark(mark) => mark.points.last().copied(),
    }
    .unwrap_or_default())
}
