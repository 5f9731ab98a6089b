//! What is under the hero's feet, from data/grounds.toml, and where he last stood safely.

use smallkey::prelude::*;

/// How many safe places are remembered, since the latest may have been built over or have crumbled.
const SAFE_PLACES: usize = 6;
/// How many cells away open ground is looked for, when he is walled in where he arrived.
const FARTHEST_ESCAPE: i32 = 40;
const TRAIL_TICKS: u32 = 14;

/// Copied out of its row, as it is read on every tick.
#[derive(Clone, Copy)]
pub struct Ground {
    pub row: Row,
    pub speed: u32,
    pub grip: i32,
    pub push: Point,
    pub damage: i32,
    pub swallows: bool,
    pub swims: bool,
    pub climbs: bool,
    pub ledge: Option<Direction>,
    rises: bool,
    is_safe: bool,
}

impl Ground {
    fn read(row: Row) -> Self {
        let (damage, swallows) = (row.number("damage"), row.is("swallows"));
        let push = Point::new(kit::speed(row.number_at("push", 0)), kit::speed(row.number_at("push", 1)));
        Ground {
            row,
            speed: row.amount("speed"),
            grip: row.number("grip").clamp(1, 100),
            push,
            damage,
            swallows,
            swims: row.is("swims"),
            climbs: row.is("climbs"),
            ledge: Direction::from_name(&row.text("ledge")),
            rises: row.is("rises"),
            is_safe: row.is("safe") && damage <= 0 && !swallows && push == Point::ZERO,
        }
    }

    pub fn plain() -> Self {
        Self::read(Row::named("grounds", ""))
    }
}

pub struct Footing {
    pub can_swim: bool,
    known: Vec<(String, Ground)>,
    plain: Ground,
    cell: Point,
    /// From where he came into the room to the latest, each with its height.
    safe: Vec<(Point, u32)>,
    moved: u32,
}

impl Footing {
    pub fn new() -> Self {
        Footing {
            can_swim: false,
            known: Vec::new(),
            plain: Ground::plain(),
            cell: Point::ZERO,
            safe: Vec::with_capacity(SAFE_PLACES),
            moved: 0,
        }
    }

    /// What stops him while he is on his feet.
    pub fn mover(&self) -> Mover {
        if self.can_swim { Mover::Swimmer } else { Mover::Faller }
    }

    pub fn at(&mut self, position: Point, height: u32) -> Ground {
        let behaviour = tile::behaviour(position, height);
        if behaviour.is_empty() {
            return self.plain;
        }
        let index = self.known.iter().position(|(name, _)| *name == behaviour).unwrap_or_else(|| {
            let row = Row::all("grounds").find(|row| row.name() == behaviour);
            self.known.push((behaviour, row.map_or(self.plain, Ground::read)));
            self.known.len() - 1
        });
        let ground = self.known[index].1;
        if ground.swims && self.can_swim { Ground { swallows: false, damage: 0, ..ground } } else { ground }
    }

    pub fn enter_room(&mut self, me: Actor) {
        self.safe.clear();
        self.safe.push((me.position(), me.height()));
        self.cell = me.position().cell(tile::size());
    }

    /// Finds the ground that he stands on, takes him up or down to its height, and leaves his marks on it.
    pub fn tread(&mut self, me: Actor) -> Ground {
        let position = me.position();
        while me.height() > 0 && tile::behaviour(position, me.height()) == "air" {
            me.set_height(me.height() - 1);
        }
        let mut ground = self.at(position, me.height());
        if ground.rises && me.height() < 3 && tile::behaviour(position, me.height() + 1) != "air" {
            me.set_height(me.height() + 1);
            ground = self.at(position, me.height());
        }
        if !ground.is_safe && is_on_platform(me) {
            return self.plain;
        }
        let (size, cell) = (tile::size(), position.cell(tile::size()));
        if core::mem::replace(&mut self.cell, cell) != cell {
            let middle = Rect::at(cell.scaled(size), size).centre();
            kit::spawn(&ground.row.text("spawns"), middle);
            if ground.is_safe && self.is_safe(me, middle) {
                if self.safe.len() == SAFE_PLACES {
                    self.safe.remove(1);
                }
                self.safe.push((middle, me.height()));
            }
        }
        self.moved += u32::from(ground.row != self.plain.row && game::heading() != Point::ZERO);
        if self.moved == TRAIL_TICKS {
            self.moved = 0;
            kit::spawn(&ground.row.text("trail"), position + Point::new(0, 1));
        }
        ground
    }

    fn is_safe(&mut self, me: Actor, position: Point) -> bool {
        me.fits(position) && self.at(position, me.height()).is_safe
    }

    /// Puts him on the latest place that is still safe. Where there is none, the scene starts again.
    pub fn recover(&mut self, me: Actor) {
        if !self.go_back(me) {
            game::restart_scene();
        }
    }

    fn go_back(&mut self, me: Actor) -> bool {
        while let Some(&(position, height)) = self.safe.last() {
            me.set_height(height);
            // He may have come in on ground that is only unpleasant.
            let is_bearable = self.safe.len() == 1 && me.fits(position) && !self.at(position, height).swallows;
            if is_bearable || self.is_safe(me, position) {
                me.set_position(position);
                return true;
            }
            self.safe.pop();
        }
        false
    }

    /// Moves him to the nearest place that he can stand on, of those in the eight directions within so many steps.
    fn step_aside(&mut self, me: Actor, steps: i32, step: i32) -> bool {
        let position = me.position();
        let around =
            (1..=steps).flat_map(|far| Rect::centred(3, 3).points().map(move |way| position + way * far * step));
        let place = { around }.find(|&place| me.fits(place) && !self.at(place, me.height()).swallows);
        place.map(|place| me.set_position(place)).is_some()
    }

    /// For when a block has risen under him, a chest has appeared on him, or he has landed on a fence. Returns
    /// whether he was in something.
    pub fn leave_wall(&mut self, me: Actor) -> bool {
        let (room, cell) = (Rect::at(Point::ZERO, game::room_size()), tile::size().x);
        // At an edge he may have stopped short of something that is in his way.
        if me.fits(me.position()) || !room.encloses(me.footprint()) {
            return false;
        }
        if !self.step_aside(me, cell, 1) && !self.go_back(me) && !self.step_aside(me, FARTHEST_ESCAPE, cell) {
            game::restart_scene();
        }
        true
    }
}

fn is_on_platform(me: Actor) -> bool {
    Actor::within(Rect::at(me.position(), Point::new(1, 1)), me.height(), Groups::PLATFORM).next().is_some()
}
