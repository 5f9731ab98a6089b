//! Sixty ticks a second of real time, however often frames are shown.

use std::time::Duration;

use smallkey_abi::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// After a longer stall the game goes on from where it was, instead of racing to catch up.
const MAX_CATCH_UP: u32 = 6;

/// Times count from when play began.
#[derive(Default)]
pub struct Pacer {
    next_tick: Duration,
}

impl Pacer {
    pub fn next_tick(&self) -> Duration {
        self.next_tick
    }

    pub fn ticks_due(&mut self, now: Duration) -> u32 {
        let mut due = 0;
        while self.next_tick <= now && due < MAX_CATCH_UP {
            self.next_tick += TICK;
            due += 1;
        }
        // Midway between frames, where a late one does not double a tick.
        if self.next_tick <= now {
            self.next_tick = now + TICK / 2;
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_as_many_ticks_on_any_display() {
        for hertz in [24, 30, 50, 60, 75, 144, 240, 1000] {
            let mut pacer = Pacer::default();
            let ticks: u32 =
                (0..=60 * hertz).map(|frame| pacer.ticks_due(Duration::from_secs(frame) / hertz as u32)).sum();
            assert_eq!(ticks, 3601, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up_for() {
        let later = Duration::from_secs(10);
        let mut pacer = Pacer::default();
        assert_eq!([later, later, later + TICK].map(|now| pacer.ticks_due(now)), [MAX_CATCH_UP, 0, 1]);
    }
}
