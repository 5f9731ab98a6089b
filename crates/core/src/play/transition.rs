//! The transition that takes `play` out of one scene and into the next.

use smallkey_link::TransitionType;

use crate::Event;
use crate::draw::Cover;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Trigger {
    #[default]
    Off,
    /// Leaving.
    Start,
    /// Arriving.
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mode {
    #[default]
    Off,
    Setup,
    InstanceInit,
    InstanceRunning,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Transition {
    trigger: Trigger,
    pub kind: TransitionType,
    mode: Mode,
    ticks: u32,
}

impl Transition {
    pub fn triggered(trigger: Trigger, kind: TransitionType) -> Self {
        Self { trigger, kind, ..Self::default() }
    }

    pub fn reveal(&mut self) {
        self.kind.is_held &= self.trigger != Trigger::End;
    }

    pub fn cover(&self) -> Option<Cover> {
        let (kind, is_arriving, gone) = (self.kind, self.trigger == Trigger::End, self.ticks.min(self.kind.ticks));
        let ticks = if is_arriving { kind.ticks - gone } else { gone };
        (self.trigger != Trigger::Off).then_some(Cover { kind, ticks, is_arriving })
    }

    /// Returns whether a departure has completed. A held arrival waits only while there is a cutscene to reveal it.
    pub fn advance(&mut self, is_in_cutscene: bool, events: &mut Vec<Event>) -> bool {
        if self.trigger == Trigger::Off {
            return false;
        }
        if self.mode == Mode::Off {
            [Mode::Setup, Mode::InstanceInit, Mode::InstanceRunning]
                .into_iter()
                .for_each(|mode| self.enter(mode, events));
        }
        if self.trigger == Trigger::End && self.kind.is_held && is_in_cutscene && self.ticks == 0 {
            return false;
        }
        self.ticks += 1;
        if self.ticks == self.kind.ticks && self.trigger == Trigger::End {
            self.trigger = Trigger::Off;
            self.enter(Mode::Off, events);
        }
        self.ticks == self.kind.ticks && self.trigger == Trigger::Start
    }

    fn enter(&mut self, mode: Mode, events: &mut Vec<Event>) {
        self.mode = mode;
        let [trigger, mode] = self.names();
        events.push(Event::Transition { trigger, mode });
    }

    /// Of its trigger and its mode.
    pub fn names(&self) -> [&'static str; 2] {
        [
            ["off", "start", "end"][self.trigger as usize],
            ["off", "setup", "instance_init", "instance_running"][self.mode as usize],
        ]
    }
}
