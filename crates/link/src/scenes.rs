//! Resolves what a scene's rooms refer to: flags, tiles, palettes, actors and each other.

use std::collections::BTreeSet;

use smallkey_abi::Direction;
use smallkey_overlay::OverlayId;
use smallkey_pack::{AddedBy, Room, Scene, SceneSettings, Settings};

use crate::cutscenes::Trigger;
use crate::placements::Casting;
use crate::text::Wording;
use crate::{
    Condition, Game, LinkedRule, MusicId, Names, ObjectId, Origin, PlacedActor, Problem, RoomFinder, Stage, Tiles,
    TransitionType, nearest, property, rules,
};

/// The stages after which a scene's map overlay has its say.
pub const HOOKS: [Stage; 2] = [Stage::RoomTileChanges, Stage::AfterGraphics];
const MAP_TYPE: &str = "map";
pub(crate) const EXITS: [&str; 4] = ["exit_down", "exit_up", "exit_left", "exit_right"];

#[derive(Debug)]
pub struct LinkedScene {
    pub content: Scene,
    pub room_names: Names,
    pub room_finder: RoomFinder,
    pub entrance_names: Names,
    /// For each entrance, its own.
    pub transitions: Vec<Option<TransitionType>>,
    pub tiles: Tiles,
    pub rooms: Vec<LinkedRoom>,
    /// The last is `default`, which always holds.
    pub variants: Vec<LinkedVariant>,
    pub map_overlay: Option<OverlayId>,
    /// Of the cutscenes that can start in any of its rooms.
    pub triggers: Vec<Trigger>,
}

#[derive(Debug)]
pub struct LinkedVariant {
    pub name: String,
    pub condition: Option<Condition>,
    pub music: Option<MusicId>,
}

#[derive(Debug, Default)]
pub struct LinkedRoom {
    pub actors: Vec<PlacedActor>,
    /// The layers that have a condition, by their index.
    pub conditional_layers: Vec<(usize, Condition)>,
    /// The layers that have a palette, by their index.
    pub layer_palettes: Vec<(usize, u16)>,
    pub rules: Vec<LinkedRule>,
    /// A scene and a room.
    pub alternate: Option<(usize, usize)>,
    /// Its own rules, for its alternate's layers and tiles.
    pub rules_in_alternate: Vec<LinkedRule>,
    pub is_an_alternate: bool,
    /// For each direction, the room that the edge leads to instead of its neighbour.
    pub exits: [Option<usize>; 4],
    /// What its actors and its tiles' drops may need.
    pub objects: Vec<ObjectId>,
    pub triggers: Vec<Trigger>,
    /// Which page of its scene's map it is on.
    pub floor: i32,
}

impl LinkedScene {
    /// As the editor shows it, with no rules and no actors.
    pub fn plain(content: Scene) -> Self {
        Self {
            room_names: Names::new("room", content.rooms.iter().map(|room| &room.name)),
            room_finder: RoomFinder::new(&content.rooms),
            entrance_names: Names::new("entrance", content.entrances.iter().map(|entrance| &entrance.name)),
            transitions: vec![None; content.entrances.len()],
            tiles: Tiles::plain(&content),
            rooms: content.rooms.iter().map(|_| LinkedRoom::default()).collect(),
            variants: Vec::new(),
            map_overlay: None,
            triggers: Vec::new(),
            content,
        }
    }
}

/// `layers` has each scene's layer of the pack.
pub(crate) fn link(
    game: &mut Game,
    settings: &Settings,
    layers: &[usize],
    manifest: &Origin,
    problems: &mut Vec<Problem>,
    wordings: &mut Vec<Wording>,
) {
    let unknown = settings.scenes.keys().filter_map(|name| game.scene_names.find(name).err());
    problems.extend(unknown.map(|missing| manifest.error(format!("`scenes`: {missing}"))));
    let (plain, mut alternates) = (SceneSettings::default(), Vec::new());
    for (scene, &layer) in layers.iter().enumerate() {
        let name = &game.scenes[scene].content.name;
        let own = settings.scenes.get(name).unwrap_or(&plain);
        let mut error =
            |word: &str, cause| problems.push(manifest.error_at(None, word, format!("`scenes.{name}`: {cause}")));
        let variants = variants(game, scene, own, &mut error);
        let map_overlay = map_overlay(game, name, own).map_err(|cause| error("", cause)).ok().flatten();
        let exports = map_overlay.iter().flat_map(|&it| game.overlays[it].module.declaration.exports.keys());
        for (export, meant) in exports.filter_map(|it| Some((it, nearest(it, HOOKS.map(Stage::name))?))) {
            let doubt =
                format!("the map overlay of scene `{name}` exports `{export}`; did you mean the hook `{meant}`?");
            problems.extend((export != meant).then(|| Problem { is_error: false, ..manifest.error(doubt) }));
        }

        let tiles =
            Tiles::link(game, scene, |file, cause| problems.push(Origin { layer, file: file.into() }.error(cause)));
        let drops: BTreeSet<_> =
            tiles.traits.iter().flatten().flat_map(|it| &it.drops).map(|drop| drop.actor).collect();
        let variant_names = Names::new("variant", variants.iter().map(|variant| &variant.name));
        let mut casting = Casting { game, scene, variants: &variant_names, unknown_classes: BTreeSet::new(), wordings };
        let mut rooms = Vec::new();
        for (index, room) in game.scenes[scene].content.rooms.iter().enumerate() {
            let origin = Origin { layer, file: room.source.clone() };
            let actors = casting.resolve(room, &origin, problems);
            let dropped = drops.iter().map(|&class| (class, &game.classes[class].parameters[..]));
            let objects = game.objects_of(actors.iter().map(|it| (it.class, &it.parameters[..])).chain(dropped));
            let linked = link_room(game, (scene, index), &mut |by, message| {
                problems.push(origin.or_added_by(by).error(message))
            });
            problems.extend(misspelt_property(room).map(|doubt| Problem { is_error: false, ..origin.error(doubt) }));
            alternates.extend(linked.alternate);
            rooms.push(LinkedRoom { actors, objects, ..linked });
        }
        let scene = &mut game.scenes[scene];
        for (entrance, own) in scene.content.entrances.iter().zip(&mut scene.transitions) {
            let origin = || Origin { layer, file: scene.content.rooms[entrance.room as usize].source.clone() };
            let error =
                |cause| problems.push(origin().error(format!("entrance `{}`: `transition`: {cause}", entrance.name)));
            *own = Some(&*entrance.transition)
                .filter(|it| !it.is_empty())
                .and_then(|it| TransitionType::parse(it).map_err(error).ok());
        }
        (scene.tiles, scene.rooms, scene.variants, scene.map_overlay) = (tiles, rooms, variants, map_overlay);
    }
    alternates.into_iter().for_each(|(scene, room)| game.scenes[scene].rooms[room].is_an_alternate = true);
}

/// `error` takes the word at fault, and the cause.
fn variants(
    game: &Game,
    scene: usize,
    settings: &SceneSettings,
    error: &mut dyn FnMut(&str, String),
) -> Vec<LinkedVariant> {
    let music = |name: &String, error: &mut dyn FnMut(&str, String)| {
        game.find_music(name).map_err(|cause| error(name, cause)).ok().flatten()
    };
    let usual_music = settings.music.as_ref().and_then(|name| music(name, error));
    let default = LinkedVariant { name: "default".into(), condition: None, music: usual_music };
    let mut variants = Vec::<LinkedVariant>::new();
    for variant in &settings.variants {
        if variants.iter().chain([&default]).any(|other| other.name == variant.name) {
            error(&variant.name, format!("there is a variant named `{}` already", variant.name));
        }
        let condition =
            Condition::parse(&variant.condition, game, scene).map_err(|it| error(&variant.condition, it)).ok();
        let music = variant.music.as_ref().map_or(usual_music, |name| music(name, error));
        variants.push(LinkedVariant { name: variant.name.clone(), condition, music });
    }
    variants.push(default);
    variants
}

fn map_overlay(game: &Game, scene: &str, settings: &SceneSettings) -> Result<Option<OverlayId>, String> {
    let number = game.type_number(MAP_TYPE);
    match &settings.overlay {
        Some(name) if name.is_empty() => Ok(None),
        Some(name) => game.find_overlay(name, number).map(Some),
        None => {
            let own_name = scene.rsplit('/').next().unwrap_or(scene);
            Ok(game.overlay_types.get(number as usize).and_then(|kind| kind.overlays.get(own_name)))
        }
    }
}

fn link_room(game: &Game, (scene, index): (usize, usize), report: &mut dyn FnMut(&AddedBy, String)) -> LinkedRoom {
    let mut error = |message| report(&None, message);
    let (content, mut linked) = (&game.scenes[scene].content, LinkedRoom::default());
    let room = &content.rooms[index];
    for (index, layer) in room.layers.iter().enumerate() {
        let mut error = |cause| error(format!("layer `{}`: {cause}", layer.name));
        if !layer.condition.is_empty() {
            let condition = Condition::parse(&layer.condition, game, scene).map_err(&mut error).ok();
            linked.conditional_layers.extend(condition.map(|condition| (index, condition)));
        }
        let palette = game.palette(&layer.palette).map_err(error).ok().filter(|&palette| palette != 0);
        linked.layer_palettes.extend(palette.map(|palette| (index, palette)));
    }
    let floor = property(&room.properties, "floor").map_or(Ok(0), |text| text.parse().map_err(|_| text));
    linked.floor = floor.unwrap_or_else(|text| {
        error(format!("room `{}`: `floor` is `{text}`, but it should be a whole number", room.name));
        0
    });
    for &side in Direction::ALL {
        let key = EXITS[side as usize];
        let exit = property(&room.properties, key).map(|name| game.scenes[scene].room_names.find(name)).transpose();
        linked.exits[side as usize] =
            exit.map_err(|it| error(format!("room `{}`: `{key}`: {it}", room.name))).ok().flatten();
    }
    let alternate = property(&room.properties, "alternate").map(|text| alternate(game, (scene, index), text));
    linked.alternate =
        alternate.and_then(|it| it.map_err(|it| error(format!("room `{}`: `alternate`: {it}", room.name))).ok());

    for rule in &room.rules {
        let linking = rules::link(game, (scene, room), rule, (content, room)).and_then(|own| {
            linked.rules.push(own);
            let Some((other_scene, other)) = linked.alternate else { return Ok(()) };
            let onto = (&game.scenes[other_scene].content, &game.scenes[other_scene].content.rooms[other]);
            let twin =
                rules::link(game, (scene, room), rule, onto).map_err(|it| format!("in its room's alternate, {it}"))?;
            linked.rules_in_alternate.push(twin);
            Ok(())
        });
        linking.unwrap_or_else(|cause| {
            report(&rule.added_by, format!("room `{}`: object {}: {cause}", room.name, rule.id))
        });
    }
    linked
}

fn alternate(game: &Game, own: (usize, usize), text: &str) -> Result<(usize, usize), String> {
    let found = game.room(text, Some(own.0))?;
    let [room, other] = [own, found].map(|(scene, room)| &game.scenes[scene].content.rooms[room]);
    if property(&other.properties, "alternate").is_some() {
        return Err(format!("`{text}` has an alternate itself, and an alternate cannot"));
    }
    if (room.cells, room.tile_size) != (other.cells, other.tile_size) {
        let [own, other] = [room, other]
            .map(|it| format!("{} by {} cells of {} by {}", it.cells.x, it.cells.y, it.tile_size.x, it.tile_size.y));
        return Err(format!("`{text}` is {other} pixels, and should be {own}"));
    }
    Ok(found)
}

/// Maps have properties for other purposes, so a near miss is only a doubt.
fn misspelt_property(room: &Room) -> Option<String> {
    room.properties.iter().find_map(|(name, _)| {
        let meant =
            nearest(name, EXITS.into_iter().chain(["alternate"])).filter(|it| !it.eq_ignore_ascii_case(name))?;
        Some(format!("room `{}` has a property `{name}`; did you mean `{meant}`?", room.name))
    })
}
