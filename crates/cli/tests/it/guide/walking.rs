//! Finding the way across a room.

use std::collections::{HashMap, VecDeque};

use smallkey_abi::{Buttons, Direction, Mover, Point, Rect};

use super::{Halt, Player, Step, button};

/// In pixels, between the places that the search tries.
const STRIDE: i32 = 4;
const HAZARDS: [&str; 4] = ["pit", "lava", "water", "spikes"];
const PASSAGES: [&str; 4] = ["doorway", "stairs", "pit", "warp"];

/// How many strides each place is from a goal.
pub(super) struct Field(HashMap<Point, u32>);

fn towards(way: Point, slack: i32) -> Buttons {
    let axis = |far: i32, less, more| {
        if far.abs() <= slack {
            Buttons::NONE
        } else if far < 0 {
            less
        } else {
            more
        }
    };
    axis(way.x, Buttons::LEFT, Buttons::RIGHT) | axis(way.y, Buttons::UP, Buttons::DOWN)
}

fn places_round(position: Point, reach: i32) -> impl Iterator<Item = Point> {
    let nearest = (position + Point::new(STRIDE / 2, STRIDE / 2)).cell(Point::new(STRIDE, STRIDE));
    Rect::centred(2 * reach + 1, 2 * reach + 1).moved(nearest).points().map(|place| place * STRIDE)
}

impl Player {
    /// To the places within `slack` pixels of the goal. It goes no further than the hero.
    pub(super) fn field(&self, goal: Point, slack: i32) -> Field {
        let (hero, collision) = (self.hero(), &self.machine.room().unwrap().collision);
        let passages = self.machine.actors().filter(|actor| PASSAGES.contains(&&*actor.class));
        let passages: Vec<_> = passages
            .map(|it| it.hitbox)
            .filter(|area| (area.centre() - goal).length() > 24 && !area.overlaps(hero.hitbox))
            .collect();
        let is_open = |place: Point| {
            let (body, near) = (hero.body.moved(place - hero.position), Rect::centred(14, 18).moved(place));
            collision.is_clear(body, Mover::Walker, hero.height)
                && !passages.iter().any(|area| area.overlaps(near))
                && [(-3, -3), (3, -3), (-3, 3), (3, 3)]
                    .iter()
                    .all(|&(x, y)| !HAZARDS.contains(&self.machine.ground(place + Point::new(x, y), hero.height)))
        };
        let mut waiting: VecDeque<_> = places_round(goal, slack / STRIDE).map(|place| (place, 0)).collect();
        let (mut field, mut enough) = (HashMap::new(), u32::MAX);
        while let Some((place, far)) = waiting.pop_front().filter(|&(_, far)| far <= enough) {
            if !field.contains_key(&place) && is_open(place) {
                field.insert(place, far);
                waiting.extend(Direction::ALL.iter().map(|side| (place + side.step() * STRIDE, far + 1)));
                enough = if (place - hero.position).length() <= STRIDE { enough.min(far + 8) } else { enough };
            }
        }
        Field(field)
    }

    /// `None` if there is no way from here.
    pub(super) fn heading(&self, field: &Field) -> Option<Buttons> {
        let position = self.hero().position;
        let best = |reach| {
            let known = places_round(position, reach)
                .filter_map(|place| Some((field.0.get(&place)?, (place - position).length(), place)));
            known.min_by_key(|&(far, near, _)| (far, near)).map(|(.., place)| towards(place - position, 0))
        };
        best(1).or_else(|| best(3))
    }

    pub fn can_reach(&self, goal: Point) -> bool {
        self.heading(&self.field(goal, STRIDE)).is_some()
    }

    /// Fights whatever comes near on the way, and cuts whatever is in it.
    pub fn go(&mut self, goal: Point) -> Step {
        while (goal - self.hero().position).length() > 2 * STRIDE {
            let field = self.field(goal, STRIDE);
            for _ in 0..60 {
                if self.defend()? || (goal - self.hero().position).length() <= 2 * STRIDE {
                    break;
                }
                let Some(buttons) = self.heading(&field) else {
                    self.clear_the_way()?;
                    break;
                };
                self.tick(buttons)?;
            }
        }
        for _ in 0..20 {
            match towards(goal - self.hero().position, 1) {
                Buttons::NONE => break,
                buttons => self.tick(buttons)?,
            }
        }
        Ok(())
    }

    /// Cuts the nearest bush that it can get to, or else gives someone time to move.
    fn clear_the_way(&mut self) -> Step {
        let position = self.hero().position;
        let bushes = self.machine.actors().filter(|actor| &*actor.class == "bush").map(|bush| bush.position);
        let stands = bushes.flat_map(|bush| Direction::ALL.iter().map(move |&way| (bush - way.step() * 16, way)));
        match stands.filter(|&(stand, _)| self.can_reach(stand)).min_by_key(|&(stand, _)| (stand - position).length()) {
            Some((stand, way)) if self.has("sword") => self.go(stand).and_then(|()| self.strike(way)),
            _ => self.wait(90),
        }
    }

    /// In a straight line, whatever is in the way.
    pub fn head_for(&mut self, goal: Point) -> Step {
        while (goal - self.hero().position).length() > 2 {
            self.tick(towards(goal - self.hero().position, 1))?;
        }
        Ok(())
    }

    /// Goes to a place, and on from there until it is in another room.
    pub fn leave(&mut self, from: Point, way: Direction) -> Step {
        self.go(from)?;
        self.hold(button(way), 240).and(Err(Halt::Lost))
    }

    /// Breaks a pot and takes what was in it.
    pub fn loot(&mut self, pot: Point) -> Step {
        let way = *Direction::ALL.iter().find(|way| self.can_reach(pot - way.step() * 16)).ok_or(Halt::Lost)?;
        self.go(pot - way.step() * 16)?;
        self.strike(way)?;
        self.go(pot)
    }
}
