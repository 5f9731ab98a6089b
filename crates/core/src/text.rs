//! Messages in the player's language, with their variables filled in.

use std::collections::BTreeMap;

use smallkey_link::Game;
use smallkey_text::{LanguageId, Layout, Variable};

use crate::Engine;

/// What a player without a file is called.
const UNNAMED: &str = "player-unnamed";

#[derive(Clone)]
pub(crate) struct Wording {
    pub language: LanguageId,
    /// Those that code has set.
    pub variables: BTreeMap<String, Variable>,
}

impl Wording {
    pub fn new(language: LanguageId) -> Self {
        Self { language, variables: BTreeMap::new() }
    }
}

impl Engine {
    /// Letters a second, or 0 for all at once.
    pub(crate) fn text_speed(&self) -> u32 {
        let per_cent = self.world.options.get("text_speed").map_or(100, |&it| it.max(0) as u32);
        self.game.text_box.speed.saturating_mul(per_cent).div_ceil(100)
    }

    /// With its tags still in it.
    pub(crate) fn message(&self, name: &str) -> Result<String, String> {
        let text = self.game.texts.format(self.world.wording.language, name, &mut |name| self.variable(name));
        text.ok_or_else(|| self.game.missing_message(name))
    }

    pub(crate) fn lay_out(&self, text: &str, width: i32) -> Layout {
        self.game.texts.lay_out(self.world.wording.language, &self.game.texts.styled(text), width)
    }

    fn variable(&self, name: &str) -> Variable {
        let (game, world) = (&self.game, &self.world);
        match name {
            _ if let Some(own) = world.wording.variables.get(name) => own.clone(),
            Game::PLAYER_VARIABLE if world.save.name.is_empty() => {
                let unnamed = game.texts.format(world.wording.language, UNNAMED, &mut |_| Variable::Number(0));
                Variable::Words(unnamed.unwrap_or_default())
            }
            Game::PLAYER_VARIABLE => Variable::Words(world.save.name.clone()),
            Game::TITLE_VARIABLE => Variable::Words(game.title.clone()),
            _ => {
                let at = world.whereabouts();
                let flag = game.flag(name, at.scene);
                Variable::Number(flag.map_or(0, |(name, owner)| world.save.flags.get(at.holder(owner), name)))
            }
        }
    }
}
