//! Every connected gamepad as one set of buttons. Pads may come and go at any time.

use gilrs::{Axis, EventType, Gilrs};
use smallkey_abi::Buttons;

use crate::bindings::PAD;

pub(super) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn new() -> Self {
        Self(Gilrs::new().map_err(|error| anstream::eprintln!("warning: gamepads will not work: {error}")).ok())
    }

    /// Takes in one change, a pad's coming or going included.
    pub fn advance(&mut self) -> Option<Change> {
        Some(match self.0.as_mut()?.next_event()?.event {
            EventType::ButtonPressed(button, _) => Change::Button(format!("{PAD}{button:?}"), true),
            EventType::ButtonReleased(button, _) => Change::Button(format!("{PAD}{button:?}"), false),
            EventType::Disconnected => Change::Gone,
            _ => Change::Other,
        })
    }

    pub fn sticks(&self) -> Buttons {
        let pads = self.0.iter().flat_map(Gilrs::gamepads);
        pads.fold(Buttons::NONE, |held, (_, pad)| {
            held | stick(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY))
        })
    }
}

pub(super) enum Change {
    /// With whether it is down.
    Button(String, bool),
    Gone,
    Other,
}

/// Eight equal sectors round a dead zone. On a stick, Y points up.
fn stick(x: f32, y: f32) -> Buttons {
    const DEAD_ZONE: f32 = 0.4;
    let tilt = x.hypot(y);
    let least = tilt * std::f32::consts::FRAC_PI_8.sin();
    let ways = [(y, Buttons::UP), (-y, Buttons::DOWN), (-x, Buttons::LEFT), (x, Buttons::RIGHT)];
    ways.into_iter()
        .filter(|&(along, _)| tilt > DEAD_ZONE && along > least)
        .fold(Buttons::NONE, |held, (_, way)| held | way)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_points_eight_ways_outside_its_dead_zone() {
        assert_eq!(stick(0.2, -0.2), Buttons::NONE);
        assert_eq!(stick(0.9, 0.3), Buttons::RIGHT);
        assert_eq!(stick(-0.4, 0.4), Buttons::LEFT | Buttons::UP);
        assert_eq!(stick(0.0, -1.0), Buttons::DOWN);
    }
}
