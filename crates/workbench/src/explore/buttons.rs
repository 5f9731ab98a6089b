//! Random buttons, pressed rather as a player would.

use smallkey_abi::Buttons;
use smallkey_core::Machine;

pub struct RandomButtons {
    random: fastrand::Rng,
    /// Each with how many more ticks it is held for.
    direction: (Buttons, u32),
    action: (Buttons, u32),
}

impl RandomButtons {
    pub fn new(seed: u64) -> Self {
        Self { random: fastrand::Rng::with_seed(seed), direction: (Buttons::NONE, 0), action: (Buttons::NONE, 0) }
    }

    pub fn next_for(&mut self, machine: &Machine) -> Buttons {
        let random = &mut self.random;
        if self.direction.1 == 0 {
            let ways = [Buttons::UP, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT];
            let second = if random.u8(..3) == 0 { ways[random.usize(..4)] } else { Buttons::NONE };
            let longest = if random.bool() { 12 } else { 70 };
            self.direction = (
                if random.u8(..12) == 0 { Buttons::NONE } else { ways[random.usize(..4)] | second },
                random.u32(1..longest),
            );
        }
        if self.action.1 == 0 {
            let is_reading = machine.is_talking() || machine.is_paused() || machine.cutscene_id().is_some();
            let button = match random.u8(..100) {
                _ if self.action.0 != Buttons::NONE => Buttons::NONE,
                ..35 => Buttons::A,
                35..65 => Buttons::B,
                65..78 => Buttons::X,
                78..90 => Buttons::Y,
                90..95 => Buttons::R,
                95..97 => Buttons::L,
                97 => Buttons::SELECT,
                _ => Buttons::START,
            };
            let longest = match button {
                _ if is_reading => 4,
                Buttons::NONE => 50,
                _ if random.u8(..6) == 0 => 70,
                _ => 6,
            };
            self.action =
                (if is_reading && random.u8(..10) == 0 { Buttons::START } else { button }, random.u32(1..longest));
        }
        (self.direction.1, self.action.1) = (self.direction.1 - 1, self.action.1 - 1);
        self.direction.0 | self.action.0
    }
}
