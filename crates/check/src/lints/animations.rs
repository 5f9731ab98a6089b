//! Animations that something plays, and that `idle` stands in for.

use smallkey_link::Game;
use smallkey_link::cutscenes::{Command, Role};
use smallkey_pack::Stock;

use crate::finding::some_of;
use crate::{Finding, Site};

pub(super) fn missing(game: &Game, findings: &mut Vec<Finding>) {
    for sprite in game.sprites.iter().filter(|sprite| !sprite.stand_ins.is_empty()) {
        let message = format!(
            "the sprite `{}` lacks animations of the one that it replaces: {}",
            sprite.name,
            some_of(&sprite.stand_ins)
        );
        findings.push(Finding::warning(Site::new(&sprite.source, None, ""), message));
    }
    for (cutscene, step) in game.cutscenes.iter().flat_map(|it| it.tracks.iter().flatten().map(move |step| (it, step)))
    {
        let Command::Cue(cue) = &step.command else { continue };
        let sprite = match (&cue.who.role, cutscene.place) {
            (Role::Hero, _) => game.hero.and_then(|hero| game.classes[hero].sprite),
            (Role::Placed(indices), Some(place)) => {
                game.scenes[place.scene].rooms[place.room].actors[indices[0] as usize].sprite
            }
            _ => None,
        };
        let Some((sprite, row)) = sprite.map(|sprite| &game.sprites[sprite]).zip(cue.row) else { continue };
        let action = &game.actions[game.cues[row].action];
        let played = action.entries().into_iter().filter_map(|entry| Some(&*entry.animation.as_ref()?.0));
        let mut played = played.chain(action.has(Stock::Walk).then_some("walk")).filter(|name| !name.is_empty());
        if let Some(name) = played.find(|&name| name != "idle" && sprite.animation_names.get(name).is_none()) {
            let message = format!(
                "`{} {}` plays the animation `{name}`, which the sprite `{}` lacks",
                cue.who.name, cue.name, sprite.name
            );
            findings.push(Finding::warning(Site::new(&cutscene.source, Some(step.line), ""), message));
        }
    }
}
