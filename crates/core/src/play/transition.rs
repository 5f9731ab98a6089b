//! The fade that takes `play` out of one scene and into the next.

use crate::Event;

const FADE_TICKS: u32 = 16;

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
    mode: Mode,
    ticks: u32,
}

impl Transition {
    pub fn triggered(trigger: Trigger) -> Self {
        Self { trigger, ..Self::default() }
    }

    /// How much of the picture is blacked out, from 0 to 255.
    pub fn cover(&self) -> u8 {
        let progress = (self.ticks.min(FADE_TICKS) * 255 / FADE_TICKS) as u8;
        match self.trigger {
            Trigger::Off => 0,
            Trigger::Start => progress,
            Trigger::End => 255 - progress,
        }
    }

    /// Returns whether a departure has completed.
    pub fn advance(&mut self, events: &mut Vec<Event>) -> bool {
        if self.trigger == Trigger::Off {
            return false;
        }
        if self.mode == Mode::Off {
            [Mode::Setup, Mode::InstanceInit, Mode::InstanceRunning]
                .into_iter()
                .for_each(|mode| self.enter(mode, events));
        }
        self.ticks += 1;
        if self.ticks == FADE_TICKS && self.trigger == Trigger::End {
            self.trigger = Trigger::Off;
            self.enter(Mode::Off, events);
        }
        self.ticks == FADE_TICKS && self.trigger == Trigger::Start
    }

    fn enter(&mut self, mode: Mode, events: &mut Vec<Event>) {
        self.mode = mode;
        let trigger = match self.trigger {
            Trigger::Off => "off",
            Trigger::Start => "start",
            Trigger::End => "end",
        };
        let mode = match mode {
            Mode::Off => "off",
            Mode::Setup => "setup",
            Mode::InstanceInit => "instance_init",
            Mode::InstanceRunning => "instance_running",
        };
        events.push(Event::Transition { trigger, mode });
    }
}
