//! Plays a cutscene's tracks. Each has a cursor that only goes forwards, so a held frame fires nothing twice.

use smallkey_abi::ActorId;
use smallkey_link::Game;
use smallkey_link::cutscenes::{Command, Cutscene, Step, TrackId};

use super::{commands, cutscene};
use crate::dialogue::Opener;
use crate::flags::Reader;
use crate::{Engine, Vm};

const MAX_COMMANDS_PER_FRAME: u32 = 100_000;

#[derive(Clone)]
pub(super) struct Cursor {
    track: TrackId,
    next: usize,
    wait: Wait,
}

/// What a track needs before its next command.
#[derive(Clone)]
pub(super) enum Wait {
    Nothing,
    Frame(u32),
    /// A caption goes at this frame.
    Caption(u32),
    /// The cue with this serial number is to end.
    Cue(ActorId, u32),
    /// One of these tracks is to be chosen. A question that is new on this tick cannot be the one that was answered.
    Answer(Vec<TrackId>, bool),
    Tracks(Vec<Cursor>),
    /// With how many more turns it has, if they are counted.
    Repeat(Box<Cursor>, Option<u32>),
}

impl Cursor {
    pub fn new(track: TrackId) -> Self {
        Self { track, next: 0, wait: Wait::Nothing }
    }

    /// Adds the line that this track has got to, and those of the tracks within it.
    pub fn note_lines(&self, cutscene: &Cutscene, lines: &mut Vec<u32>) {
        match &self.wait {
            Wait::Tracks(cursors) => cursors.iter().for_each(|cursor| cursor.note_lines(cutscene, lines)),
            Wait::Repeat(cursor, _) => cursor.note_lines(cutscene, lines),
            _ => lines.extend(cutscene.tracks[self.track].get(self.next.saturating_sub(1)).map(|step| step.line)),
        }
    }
}

struct Player<'a> {
    vm: &'a mut dyn Vm,
    game: &'a Game,
    cutscene: &'a Cutscene,
    frame: u32,
    is_held: bool,
    /// Given on this tick. It is kept here since another track may open the box before the one that asked has its turn.
    answer: Option<usize>,
    commands: u32,
}

/// Returns whether the last track has ended.
pub(super) fn play_frame(vm: &mut dyn Vm, cursor: &mut Cursor) -> bool {
    let game = vm.engine().game.clone();
    let Some((id, frame)) = vm.engine().world.cutscene().map(|running| (running.id, running.frame)) else {
        return true;
    };
    let answer = vm.engine().world.cutscene().and_then(|running| running.answer.take());
    let mut player =
        Player { vm, game: &game, cutscene: &game.cutscenes[id], frame, is_held: false, answer, commands: 0 };
    let (has_ended, is_held) = (player.play(cursor), player.is_held);
    vm.engine().world.cutscene().into_iter().for_each(|running| running.is_held = is_held);
    has_ended
}

impl Player<'_> {
    fn engine(&mut self) -> &mut Engine {
        self.vm.engine()
    }

    /// Returns whether the track has ended.
    fn play(&mut self, cursor: &mut Cursor) -> bool {
        while self.may_go_on() && self.has_waited(&mut cursor.wait) {
            cursor.wait = Wait::Nothing;
            let Some(Step { line, command }) = self.cutscene.tracks[cursor.track].get(cursor.next) else { return true };
            if self.must_wait_for_text(command) {
                self.is_held = true;
                break;
            }
            cursor.next += 1;
            match self.begin(command) {
                Ok(wait) => cursor.wait = wait,
                Err(cause) => cutscene::fault(self.engine(), Some(*line), &cause),
            }
        }
        false
    }

    fn may_go_on(&mut self) -> bool {
        self.commands += 1;
        if self.commands == MAX_COMMANDS_PER_FRAME {
            let cause = format!("{MAX_COMMANDS_PER_FRAME} commands ran in one frame; does a `repeat` lack a `wait`?");
            cutscene::fault(self.engine(), None, &cause);
        }
        self.engine().world.cutscene().is_some_and(|running| !running.is_cut_short)
    }

    /// A caption goes by the timeline, so other text takes its place instead of waiting for it.
    fn must_wait_for_text(&mut self, command: &Command) -> bool {
        matches!(command, Command::Say(_) | Command::Ask(..) | Command::Caption(..) | Command::AwaitText)
            && self.engine().world.dialogue.as_ref().is_some_and(|dialogue| dialogue.opener != Opener::Caption)
    }

    fn begin(&mut self, command: &Command) -> Result<Wait, String> {
        Ok(match command {
            Command::Together(tracks) => Wait::Tracks(tracks.iter().copied().map(Cursor::new).collect()),
            Command::If(condition, then, otherwise) => {
                let world = &self.engine().world;
                let holds = Reader::new(&world.save.flags, world.whereabouts()).holds(condition);
                Wait::Tracks(Vec::from_iter(if holds { Some(*then) } else { *otherwise }.map(Cursor::new)))
            }
            Command::Repeat(track, turns) => Wait::Repeat(Box::new(Cursor::new(*track)), *turns),
            _ => commands::run(self.vm, self.game, command, self.frame)?,
        })
    }

    fn has_waited(&mut self, wait: &mut Wait) -> bool {
        match wait {
            Wait::Nothing => true,
            Wait::Frame(frame) => self.frame >= *frame,
            Wait::Caption(frame) => {
                let is_over = self.frame >= *frame;
                self.engine().world.dialogue.take_if(|dialogue| is_over && dialogue.opener == Opener::Caption);
                is_over
            }
            Wait::Cue(actor, serial) => {
                self.engine().world.performance(*actor).is_none_or(|it| it.serial != *serial || it.has_ended)
            }
            Wait::Answer(_, is_new) if *is_new || self.answer.is_none() => {
                (*is_new, self.is_held) = (false, true);
                false
            }
            Wait::Answer(tracks, _) => {
                let chosen = self.answer.take().and_then(|answer| tracks.get(answer)).copied();
                *wait = Wait::Tracks(Vec::from_iter(chosen.map(Cursor::new)));
                self.has_waited(wait)
            }
            Wait::Tracks(cursors) => {
                cursors.retain_mut(|cursor| !self.play(cursor));
                cursors.is_empty()
            }
            Wait::Repeat(cursor, turns) => {
                while *turns != Some(0) && self.play(cursor) {
                    (**cursor, *turns) = (Cursor::new(cursor.track), turns.map(|left| left - 1));
                }
                *turns == Some(0)
            }
        }
    }
}
