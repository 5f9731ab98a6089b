//! What a cutscene does to the picture: the letterbox, a fade, and shaking.

use smallkey_abi::{Point, Rect};
use smallkey_link::TransitionType;

use crate::draw::Cover;

const BAR_TICKS: u32 = 16;
const CLEARING_TICKS: u32 = 20;
const FULL: u32 = 256;

#[derive(Clone, Default)]
pub(crate) struct Effects {
    pub wants_bars: bool,
    /// How many ticks' worth of the letterbox is in.
    pub bars: u32,
    pub fade: Fade,
    /// Ticks left.
    pub shake: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Fade {
    kind: TransitionType,
    /// Out of `FULL`.
    from: u32,
    is_covering: bool,
    gone: u32,
}

impl Fade {
    pub fn cover(&self) -> Cover {
        let (to, left) = (if self.is_covering { FULL } else { 0 }, self.kind.ticks.saturating_sub(self.gone));
        let ticks = (self.from * left + to * (self.kind.ticks - left)).checked_div(self.kind.ticks).unwrap_or(to);
        Cover {
            kind: TransitionType { ticks: FULL, is_held: true, ..self.kind },
            ticks,
            is_arriving: !self.is_covering,
        }
    }

    pub fn out(&mut self, kind: TransitionType) {
        *self = Self { kind, from: self.cover().ticks, is_covering: true, gone: 0 };
    }

    /// A picture that is not covered is covered first, so that a cutscene can begin with this.
    pub fn back_in(&mut self, ticks: u32) {
        let from = Some(self.cover().ticks).filter(|&covered| covered > 0).unwrap_or(FULL);
        *self = Self { kind: TransitionType { ticks, ..self.kind }, from, is_covering: false, gone: 0 };
    }
}

impl Effects {
    pub fn advance(&mut self) {
        self.bars = if self.wants_bars { BAR_TICKS.min(self.bars + 1) } else { self.bars.saturating_sub(1) };
        self.fade.gone = self.fade.gone.saturating_add(1);
        self.shake = self.shake.saturating_sub(1);
    }

    /// Starts to give the picture back.
    pub fn relax(&mut self) {
        self.wants_bars = false;
        if self.fade.is_covering {
            self.fade.back_in(CLEARING_TICKS);
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.bars == 0 && self.fade.cover().ticks == 0
    }

    pub fn letterbox(&self, screen: Point) -> [Rect; 2] {
        let height = screen.y / 10 * self.bars as i32 / BAR_TICKS as i32;
        [0, screen.y - height].map(|top| Rect::new(0, top, screen.x, height))
    }

    pub fn tremor(&self) -> Point {
        const STEPS: [(i32, i32); 6] = [(2, 0), (-1, 2), (1, -2), (-2, 0), (1, 1), (-1, -1)];
        let (x, y) = STEPS[self.shake as usize / 2 % STEPS.len()];
        if self.shake == 0 { Point::ZERO } else { Point::new(x, y) }
    }
}
