//! Finds what two mods both change, when neither says that it comes after the other.

use std::collections::{BTreeMap, BTreeSet};

use smallkey_abi::{Point, Rect};
use smallkey_pack::{Layer, Pack, Scene};

use super::FIRST_MOD;
use super::additions::{exits, is_addition, target};

/// Of one pair of mods.
const MAX_TOLD: usize = 8;

/// A line for each pair that conflicts.
pub fn conflicts(pack: &Pack) -> Vec<String> {
    let mods = pack.layers.get(FIRST_MOD..).filter(|mods| mods.len() > 1).unwrap_or_default();
    let name = |index: usize| match &mods[index].settings.as_mod {
        Some(own) => format!("`{}`", own.id),
        None => format!("number {}", index + 1),
    };
    let all = Vec::from_iter(mods.iter().map(|layer| claims(layer, pack)));
    let (mut lines, mut followed) = (Vec::new(), Vec::<BTreeSet<usize>>::new());
    for (upper, layer) in mods.iter().enumerate() {
        let named = layer.settings.as_mod.iter().flat_map(|it| it.follows());
        let direct = named.filter_map(|id| {
            mods[..upper].iter().position(|it| it.settings.as_mod.as_ref().is_some_and(|it| it.id == *id))
        });
        followed.push(direct.flat_map(|lower| followed[lower].iter().copied().chain([lower])).collect());
        for lower in (0..upper).filter(|lower| !followed[upper].contains(lower)) {
            let differs = |(what, value): &(&String, &String)| {
                all[lower].get(*what).is_some_and(|it| it != *value || it.is_empty())
            };
            let both = Vec::from_iter(all[upper].iter().filter(differs).map(|(what, _)| what.as_str()));
            let more =
                if both.len() > MAX_TOLD { format!(" and {} more", both.len() - MAX_TOLD) } else { String::new() };
            let some = both[..both.len().min(MAX_TOLD)].join(", ");
            lines.extend((!both.is_empty()).then(|| {
                format!("the mods {} and {}, in that order, both change {some}{more}", name(lower), name(upper))
            }));
        }
    }
    lines
}

/// What a layer sets, in words. Where two could well agree, it has the value too.
fn claims(layer: &Layer, pack: &Pack) -> BTreeMap<String, String> {
    fn each<'a>(kind: &'a str, names: impl Iterator<Item = &'a String>) -> impl Iterator<Item = (String, String)> {
        names.map(move |name| (format!("the {kind} `{name}`"), String::new()))
    }
    let (additions, scenes): (Vec<_>, Vec<_>) = layer.scenes.iter().partition(|scene| is_addition(scene));
    let settings = &layer.settings;
    let mut claims = BTreeMap::from_iter(
        each("sprite", layer.sprites.iter().map(|it| &it.name))
            .chain(each("scene", scenes.iter().map(|it| &it.name)))
            .chain(each("settings of the scene", settings.scenes.keys()))
            .chain(each("palette", layer.palettes.keys()))
            .chain(each("sound", layer.sounds.keys()))
            .chain(each("music", layer.music.keys()))
            .chain(each("font", layer.fonts.keys()))
            .chain(each("cutscene", layer.cutscenes.keys()))
            .chain(each("action", settings.actions.keys()))
            .chain(each("cue", settings.cues.keys())),
    );
    claims.extend(
        layer.overlays.iter().map(|it| (format!("the {} overlay `{}`", it.overlay_type, it.name), String::new())),
    );
    claims.extend(settings.states.iter().map(|(name, it)| (format!("the game state `{name}`"), it.clone())));
    claims.extend(
        settings.starting_flags.iter().map(|(name, it)| (format!("the starting flag `{name}`"), it.to_string())),
    );
    let keys = [
        ("start", &settings.start),
        ("goal", &settings.goal),
        ("hero", &settings.hero),
        ("first_state", &settings.first_state),
    ];
    claims.extend(keys.into_iter().filter_map(|(key, it)| Some((format!("the game's `{key}`"), it.clone()?))));
    for file in &layer.texts {
        let names = smallkey_text::message_names(&file.content).into_iter();
        claims.extend(names.map(|name| (format!("the message `{name}` in `{}`", file.language), String::new())));
    }
    for (name, table) in &layer.tables {
        for (row, cell) in table.rows.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell))) {
            for (key, _) in &cell.values {
                let path = Vec::from_iter(
                    [name, &row.name, &cell.column, key].into_iter().filter(|it| !it.is_empty()).cloned(),
                );
                let values = Vec::from_iter(cell.values.iter().filter(|it| it.0 == *key));
                claims.insert(format!("`{}`", path.join(".")), format!("{values:?}"));
            }
        }
    }
    additions.into_iter().for_each(|scene| claim_places(scene, pack, &mut claims));
    claims
}

fn claim_places(scene: &Scene, pack: &Pack, claims: &mut BTreeMap<String, String>) {
    for (index, room, named) in
        scene.rooms.iter().enumerate().filter_map(|(index, room)| Some((index, room, target(room)?)))
    {
        let onto = named.split(':').next().unwrap_or(named);
        let mut scenes = pack.layers.iter().rev().flat_map(|layer| &layer.scenes);
        let is_one_room = scenes.find(|it| it.name == onto && !is_addition(it)).is_some_and(|it| it.rooms.len() == 1);
        let place = if is_one_room { onto } else { named };
        let objects = room.placements.iter().map(|it| ("what stands on", it.position.cell(room.tile_size)));
        let tiles =
            room.rules.iter().flat_map(|rule| rule.cells.intersection(Rect::at(Point::ZERO, room.cells)).points());
        let cells = objects.chain(tiles.map(|cell| ("the tile at", cell)));
        claims.extend(cells.map(|(what, Point { x, y })| (format!("{what} cell {x},{y} of `{place}`"), String::new())));
        claims.extend(exits(room).map(|(exit, to)| (format!("`{exit}` of `{place}`"), to.into())));
        claims.extend(room.marks.iter().map(|it| (format!("the point `{}` of `{place}`", it.name), String::new())));
        let entrances = scene.entrances.iter().filter(|it| it.room as usize == index);
        claims.extend(entrances.map(|it| (format!("the entrance `{onto}:{}`", it.name), String::new())));
    }
}
