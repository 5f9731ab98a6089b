//! Every connected gamepad as one set of buttons. Pads may come and go at any time.

use gilrs::{Axis, Button, Gilrs};
use smallkey_abi::Buttons;

pub(super) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn new() -> Self {
        Self(Gilrs::new().map_err(|error| anstream::eprintln!("warning: gamepads will not work: {error}")).ok())
    }

    /// Takes in one change, a pad's coming or going included. Returns whether there was one.
    pub fn advance(&mut self) -> bool {
        self.0.as_mut().and_then(Gilrs::next_event).is_some()
    }

    pub fn held(&self) -> Buttons {
        let pads = self.0.iter().flat_map(Gilrs::gamepads);
        pads.fold(Buttons::NONE, |held, (_, pad)| {
            held | buttons(|button| pad.is_pressed(button))
                | stick(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY))
        })
    }
}

fn buttons(is_pressed: impl Fn(Button) -> bool) -> Buttons {
    const LAYOUT: [(Button, Buttons); 12] = [
        (Button::DPadUp, Buttons::UP),
        (Button::DPadDown, Buttons::DOWN),
        (Button::DPadLeft, Buttons::LEFT),
        (Button::DPadRight, Buttons::RIGHT),
        (Button::South, Buttons::A),
        (Button::East, Buttons::B),
        (Button::West, Buttons::X),
        (Button::North, Buttons::Y),
        (Button::LeftTrigger, Buttons::L),
        (Button::RightTrigger, Buttons::R),
        (Button::Start, Buttons::START),
        (Button::Select, Buttons::SELECT),
    ];
    LAYOUT.into_iter().filter(|&(button, _)| is_pressed(button)).fold(Buttons::NONE, |held, (_, button)| held | button)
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

    #[test]
    fn a_pad_can_press_every_button() {
        assert!(Buttons::NAMED.iter().all(|&(_, button)| buttons(|_| true).any(button)));
        assert_eq!(buttons(|button| button == Button::South), Buttons::A);
    }
}
