//! What items let the hero do, and what giving one does.

use smallkey_link::{Condition, DAMAGE_TABLE, RowId};

use super::tables::{Row, Stroke};
use super::{Act, Story, Test, Tool, Var};
use crate::{RoomId, Site};

impl<'a> Story<'a> {
    pub fn item(&self, name: &str) -> Option<Row<'a>> {
        Row::named(self.game, "items", name).filter(|_| !name.is_empty())
    }

    /// The most that he can have of an item.
    pub fn limit(&self, name: &str) -> Option<i32> {
        self.item(name)?.numbers("max").max()
    }

    pub(super) fn is_counted(&self, name: &str) -> bool {
        self.item(name).is_some_and(|item| !item.is("heals") && item.values("counts_as").is_empty())
    }

    pub(super) fn flag(&mut self, name: &str, from: RoomId) -> Result<Var, String> {
        Ok(self.vars.of(&self.game.declared_flag(name, from.0)?, from))
    }

    pub(super) fn read_abilities(&mut self) {
        let (game, start) = (self.game, (self.game.start.scene, self.game.start.room));
        for item in Row::all(game, "items") {
            let Ok(var) = self.flag(item.name(), start) else { continue };
            let tool = |(level, stroke)| Tool { when: Test::at_least(var, level), stroke, lies_at: None };
            self.tools.extend(Stroke::of_item(item).into_iter().map(tool));
            self.jumps.extend(item.is("jumps").then(|| (Test::Var(var), item.number("jumps"))));
        }
        let hands =
            Row::named(game, DAMAGE_TABLE, "lift").map(|row| Stroke { kind: row.id, reach: 8, ..Stroke::default() });
        self.tools.extend(hands.map(|stroke| Tool { when: Test::TRUE, stroke, lies_at: None }));
        if let Ok(swims) = Condition::parse(self.hero().text("swims_if"), game, start.0) {
            self.swims = self.vars.test(&swims.root, start);
        }
    }

    /// Whether he has something that strikes with one of these types.
    pub fn can_strike(&self, kinds: &[RowId]) -> Test {
        Test::Any(self.tools.iter().filter(|it| kinds.contains(&it.stroke.kind)).map(|it| it.when.clone()).collect())
    }

    /// To an item, or to any other flag.
    pub(super) fn add(&mut self, var: Var, amount: i32, from: RoomId) -> Vec<Act> {
        let item = self.item(self.vars.name(var));
        let Some(item) = item.filter(|it| !self.is_counted(it.name())) else {
            let ammo = item.filter(|it| amount > 0 && it.is("comes_with")).and_then(|item| {
                Some(Act::Add(
                    self.flag(Row::new(self.game, item.link("ammo")).name(), from).ok()?,
                    item.number("comes_with"),
                ))
            });
            return [Act::Add(var, amount)].into_iter().chain(ammo).collect();
        };
        let parts = item.entries("counts_as").filter_map(|(name, each)| Some((self.flag(name, from).ok()?, each)));
        parts.map(|(var, each)| Act::Add(var, each.saturating_mul(amount))).collect()
    }

    pub(super) fn note_reward(&mut self, var: Var, item: &str, room: RoomId, site: &Site) {
        if self.rewards.iter().all(|it| it.var != var) {
            self.rewards.push(super::Reward { site: site.clone(), room, item: item.into(), var });
        }
    }
}
