//! Hands each press to exactly one tick, however briefly the button was down.

use smallkey_abi::Buttons;

#[derive(Default)]
pub(super) struct Latch {
    down: Buttons,
    /// For each button, the presses that no tick has seen yet.
    unseen: [u8; Buttons::NAMED.len()],
    /// What the latest tick was given.
    given: Buttons,
}

impl Latch {
    /// Call it whenever a key or pad changes.
    pub fn observe(&mut self, down: Buttons) {
        /// Presses made during a long stall should not play out for seconds afterwards.
        const MAX_UNSEEN: u8 = 3;
        for (unseen, &(_, button)) in self.unseen.iter_mut().zip(Buttons::NAMED) {
            *unseen = (*unseen + u8::from(down.without(self.down).any(button))).min(MAX_UNSEEN);
        }
        self.down = down;
    }

    /// The buttons for the next tick. Between two presses of a button, one tick sees it up.
    pub fn sample(&mut self) -> Buttons {
        let mut buttons = self.down;
        for (unseen, &(_, button)) in self.unseen.iter_mut().zip(Buttons::NAMED).filter(|(unseen, _)| **unseen > 0) {
            if self.given.any(button) {
                buttons = buttons.without(button);
            } else {
                buttons = buttons | button;
                *unseen -= 1;
            }
        }
        self.given = buttons;
        buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `v` and `^` are the button going down and up, and `|` is a tick. Returns what the ticks see.
    fn ticks(timeline: &str) -> String {
        let mut latch = Latch::default();
        let step = |event| match event {
            '|' => Some(if latch.sample() == Buttons::A { 'A' } else { '-' }),
            _ => {
                latch.observe(if event == 'v' { Buttons::A } else { Buttons::NONE });
                None
            }
        };
        timeline.chars().filter_map(step).collect()
    }

    #[test]
    fn no_press_is_lost_or_doubled() {
        assert_eq!(ticks("v|||^|"), "AAA-");
        assert_eq!(ticks("v^||"), "A-");
        assert_eq!(ticks("v^v^||||"), "A-A-");
        assert_eq!(ticks("v|^v|||"), "A-AA");
        assert_eq!(ticks("vv|v|^|"), "AA-");
    }
}
