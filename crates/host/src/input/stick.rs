//! A stick as four buttons.

use smallkey_abi::Buttons;

/// Eight equal sectors round a dead zone. On a stick, Y points up.
pub fn stick(x: f32, y: f32) -> Buttons {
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
