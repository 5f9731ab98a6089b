//! Fighting.

use smallkey_abi::{Buttons, Direction};
use smallkey_core::ActorView;

use super::{Halt, Player, Step, button};

const SWORD_REACH: i32 = 22;
const HOOK_REACH: i32 = 80;
/// Those that a sword does not hurt until the grapnel has stunned them.
const ARMOURED: [&str; 2] = ["shellback", "moth"];

impl Player {
    fn nearest_enemy(&self) -> Option<ActorView> {
        let hero = self.hero();
        let level = self.enemies().filter(|enemy| enemy.height == hero.height && enemy.health > 0);
        level.min_by_key(|enemy| (enemy.hitbox.centre() - hero.hitbox.centre()).length())
    }

    /// Strikes an enemy that is near, and returns whether it did.
    pub(super) fn defend(&mut self) -> Result<bool, Halt> {
        let Some(enemy) = self.nearest_enemy().filter(|_| self.has("sword")) else { return Ok(false) };
        let way = enemy.hitbox.centre() - self.hero().hitbox.centre();
        let is_near = way.length() <= SWORD_REACH && !ARMOURED.contains(&&*enemy.class);
        if is_near {
            self.tap(button(Direction::of(way)) | Buttons::B, 9)?;
        }
        Ok(is_near)
    }

    /// Until the room has no enemies.
    pub fn fight(&mut self) -> Step {
        while self.enemies().next().is_some() {
            match self.nearest_enemy() {
                _ if self.defend()? => {}
                Some(enemy) if ARMOURED.contains(&&*enemy.class) => self.hook_and_strike(enemy)?,
                Some(enemy) if &*enemy.class == "guard" => self.get_behind(enemy)?,
                Some(enemy) => self.close_in(&enemy)?,
                None => self.wait(1)?,
            }
        }
        self.wait(10)
    }

    fn close_in(&mut self, enemy: &ActorView) -> Step {
        let field = self.field(enemy.hitbox.centre(), 8);
        (0..3).try_for_each(|_| self.tick(self.heading(&field).unwrap_or(Buttons::NONE)))
    }

    fn get_behind(&mut self, enemy: ActorView) -> Step {
        let side = enemy.facing.step();
        let beside = smallkey_abi::Point::new(side.y, side.x) * 20;
        let field = self.field(enemy.position + beside - side * 8, 8);
        (0..3).try_for_each(|_| self.tick(self.heading(&field).unwrap_or(Buttons::NONE)))
    }

    fn hook_and_strike(&mut self, enemy: ActorView) -> Step {
        let hero = self.hero();
        let (way, facing) =
            (enemy.hitbox.centre() - hero.position, Direction::of(enemy.hitbox.centre() - hero.position));
        let gap = way.length() - enemy.hitbox.width / 2;
        if enemy.animation == "stunned" {
            return if gap <= SWORD_REACH - 4 {
                self.tap(button(facing) | Buttons::B, 11)
            } else {
                self.close_in(&enemy)
            };
        }
        let aside = if facing.step().x == 0 { way.x } else { way.y };
        if aside.abs() <= enemy.hitbox.height / 2 && gap < HOOK_REACH {
            return self.wield("hookshot", facing);
        }
        let field = self.field(enemy.hitbox.centre() - facing.step() * 56, 8);
        (0..3).try_for_each(|_| self.tick(self.heading(&field).unwrap_or(Buttons::NONE)))
    }
}
