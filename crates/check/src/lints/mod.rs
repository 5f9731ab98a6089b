//! The checks that need no search.

mod animations;
mod flags;
mod overlays;

use indexmap::IndexMap;
use smallkey_link::{Game, Names, PRESET_FOLDER, nearest, origin_of};
use smallkey_text::Variable;

use crate::finding::some_of;
use crate::story::Story;
use crate::story::tables::Row;
use crate::{Finding, Site};

pub(crate) fn run(game: &Game, story: &Story, findings: &mut Vec<Finding>) {
    flags::never_set(story, findings);
    animations::missing(game, findings);
    translations(game, findings);
    overlays::past_limits(game, findings);
    behaviours(game, findings);
    presets(game, findings);
}

fn translations(game: &Game, findings: &mut Vec<Finding>) {
    let has_words = |message: &str| {
        let text = game.texts.format(0, message, &mut |_| Variable::Number(0)).unwrap_or_default();
        game.texts.styled(&text).plain.contains(char::is_alphabetic)
    };
    for tag in game.texts.languages().skip(1) {
        let mut files = IndexMap::<_, Vec<_>>::new();
        for (source, line, message) in game.texts.gaps(tag).into_iter().filter(|(.., message)| has_words(message)) {
            let file = format!("{}{}", if source.layer == 0 { "kit/" } else { "" }, source.file);
            files.entry(file).or_default().push((line, message));
        }
        for (file, gaps) in files {
            let message = format!("`{tag}` has no translation of {}", some_of(gaps.iter().map(|(_, message)| message)));
            let help = format!("`smallkey translate {tag}` prints what it lacks");
            findings.push(Finding::warning(Site::new(&file, gaps[0].0, ""), message).help(help));
        }
    }
}

/// Code can have behaviours of its own, so only a near miss is a slip.
fn behaviours(game: &Game, findings: &mut Vec<Finding>) {
    let (grounds, mut slips) = (Names::new("ground", Row::all(game, "grounds").map(Row::name)), IndexMap::new());
    for scene in &game.scenes {
        for (tile, traits) in (0..).zip(&scene.tiles.traits).filter_map(|(tile, traits)| Some((tile, traits.as_ref()?)))
        {
            let own = &*traits.behaviour;
            if let Some(meant) = nearest(own, grounds.all()).filter(|&meant| meant != own && !own.is_empty()) {
                let (file, label) = origin_of(&scene.content, tile);
                slips.insert(Site::new(file, None, label), (own, meant));
            }
        }
    }
    for (site, (own, meant)) in slips {
        let message = format!("{} has the behaviour `{own}`, which is no ground; did you mean `{meant}`?", site.what);
        findings.push(Finding::warning(site, message));
    }
}

fn presets(game: &Game, findings: &mut Vec<Finding>) {
    for (name, preset) in &game.presets {
        let place = preset.at.as_ref().map_or(Ok(game.start), |at| game.place(at));
        if let Err(cause) =
            place.and_then(|it| preset.flags.keys().try_for_each(|flag| game.likely_flag(flag, it.scene).map(drop)))
        {
            findings.push(Finding::error(Site::new(&format!("{PRESET_FOLDER}/{name}.toml"), None, ""), cause));
        }
    }
}
