//! The steps from a pack to a game.

use std::collections::{BTreeMap, BTreeSet};

use smallkey_abi::Point;
use smallkey_overlay::Role;
use smallkey_pack::{
    Clip, Font, Image, Layer, LayerContent, Overlay, Pack, Palette, Preset, Scene, Script, Settings, Sound, Sprite,
    TextFile,
};

use crate::data::Stacking;
use crate::saves::{self, SaveRules};
use crate::text::{Usage, Wording};
use crate::*;

/// The things that won, each with the layer that it comes from.
#[derive(Default)]
struct Winners {
    images: Vec<Image>,
    icon: Option<Image>,
    /// Each with its stand-ins.
    sprites: BTreeMap<String, (Sprite, BTreeSet<String>)>,
    tables: BTreeMap<String, data::Files>,
    palettes: BTreeMap<String, Palette>,
    scenes: BTreeMap<String, (usize, Scene)>,
    overlays: BTreeMap<(String, String), (usize, Overlay)>,
    sounds: BTreeMap<String, Sound>,
    music: BTreeMap<String, Sound>,
    fonts: BTreeMap<String, Font>,
    cutscenes: BTreeMap<String, (usize, Script)>,
    presets: BTreeMap<String, Preset>,
    /// All of them: a higher layer replaces messages, not files.
    texts: Vec<(usize, TextFile)>,
}

impl Winners {
    fn add(&mut self, index: usize, layer: Layer) {
        let first_image = self.images.len() as u32;
        let renumber = |clip: &mut Clip| clip.frames.iter_mut().for_each(|frame| frame.image += first_image);
        self.images.extend(layer.images);
        self.icon = layer.icon.or(self.icon.take());
        for mut sprite in layer.sprites {
            // Code was written for the sprite that this one replaces, and must find every animation that it had.
            let fallback = sprite.animations.get("idle").or(sprite.animations.values().next()).cloned();
            let replaced =
                self.sprites.remove(&sprite.name).into_iter().flat_map(|(lower, _)| lower.animations.into_keys());
            let stand_ins = BTreeSet::from_iter(replaced.filter(|name| !sprite.animations.contains_key(name)));
            sprite.animations.extend(stand_ins.iter().cloned().zip(fallback.into_iter().cycle()));
            self.sprites.insert(sprite.name.clone(), (sprite, stand_ins));
        }
        layer.tables.into_iter().for_each(|(name, table)| self.tables.entry(name).or_default().push((index, table)));
        self.palettes.extend(layer.palettes);
        self.presets.extend(layer.presets);
        self.sounds.extend(layer.sounds);
        self.music.extend(layer.music);
        self.texts.extend(layer.texts.into_iter().map(|file| (index, file)));
        self.cutscenes.extend(layer.cutscenes.into_iter().map(|(name, script)| (name, (index, script))));
        for (name, mut font) in layer.fonts {
            font.glyphs.values_mut().for_each(|glyph| glyph.image += first_image);
            self.fonts.insert(name, font);
        }
        for mut scene in layer.scenes {
            scene.metatiles.iter_mut().for_each(|tile| renumber(&mut tile.look));
            for layer in scene.rooms.iter_mut().flat_map(|room| &mut room.layers) {
                if let LayerContent::Image { image, .. } = &mut layer.content {
                    *image += first_image;
                }
            }
            self.scenes.insert(scene.name.clone(), (index, scene));
        }
        for overlay in layer.overlays {
            self.overlays.insert((overlay.name.clone(), overlay.overlay_type.clone()), (index, overlay));
        }
    }
}

impl Game {
    /// Links a pack. The problems are all there are: the game is `None` if any is an error.
    pub fn link(pack: Pack) -> (Option<Game>, Vec<Problem>) {
        let (game, problems) = Self::link_what_can_be(pack);
        (game.filter(|_| problems.iter().all(|problem| !problem.is_error)), problems)
    }

    /// The problems of linking, and those that only reading every message shows.
    pub fn check(pack: Pack) -> Vec<Problem> {
        let (game, problems) = Self::link_what_can_be(pack);
        problems.into_iter().chain(game.iter().flat_map(Game::check_text)).collect()
    }

    fn link_what_can_be(pack: Pack) -> (Option<Game>, Vec<Problem>) {
        let mut settings = pack.settings();
        let mut problems = mods::check(&pack, &settings);
        let manifest = Origin { layer: pack.layers.len().saturating_sub(1), file: MANIFEST.into() };
        let bottom_text = pack.layers.first().map(|layer| layer.settings.text.clone()).unwrap_or_default();
        let (mut winners, mut additions) = (Winners::default(), Vec::new());
        for (index, mut layer) in pack.layers.into_iter().enumerate() {
            additions.extend(mods::additions::take(index, &mut layer));
            winners.add(index, layer);
        }
        additions.iter().for_each(|addition| addition.apply(&mut winners.scenes, &mut problems));

        let (overlays, origins) = overlays::read(winners.overlays.into_values(), &settings, &mut problems);
        // Whatever names a refused overlay would seem to be wrong too.
        if !problems.is_empty() {
            return (None, problems);
        }
        let mut wordings = Vec::new();
        let mut stacking = Stacking { problems: &mut problems, wordings: &mut wordings, unchecked: Vec::new() };
        let (data, unchecked) = (stacking.stack(&winners.tables), stacking.unchecked);
        if !problems.is_empty() {
            return (None, problems);
        }
        for (row, scope) in data.flags() {
            if settings.flags.insert(row.name.to_string(), scope).is_some_and(|declared| declared != scope) {
                let (name, table) = (&row.name, &data.tables[row.table].name);
                let cause = format!("the flag `{name}` is a row of data/{table}.toml already, with another scope");
                problems.push(manifest.error_at(None, name, cause));
            }
        }
        let (overlay_types, heap_start) = overlays::lay_out(&overlays, &origins, &settings, &mut problems);
        let (scene_layers, scenes): (Vec<_>, Vec<_>) = winners.scenes.into_values().unzip();
        let named = |(name, sound): (String, Sound)| LinkedSound { name: name.into(), sound };
        let mut game = Game {
            title: settings.title.clone().unwrap_or_default(),
            screen: settings.screen.unwrap_or(Point::new(1, 1)),
            icon: winners.icon,
            images: winners.images,
            sprite_names: Names::new("sprite", winners.sprites.keys()),
            sprites: Vec::new(),
            animations: Vec::new(),
            palette_names: Names::with_ids("palette", winners.palettes.keys().zip(1..)),
            palettes: [Palette::new()].into_iter().chain(winners.palettes.into_values()).collect(),
            sound_names: Names::new("sound", winners.sounds.keys()),
            sounds: winners.sounds.into_iter().map(named).collect(),
            music_names: Names::new("music", winners.music.keys()),
            music: winners.music.into_iter().map(named).collect(),
            texts: Default::default(),
            text_box: TextBox::default(),
            wordings: Vec::new(),
            actions: Vec::new(),
            action_names: Names::new("action", [""; 0]),
            cues: Vec::new(),
            cue_names: Names::new("cue", settings.cues.keys()),
            cutscenes: Vec::new(),
            cutscene_names: Names::new("cutscene", winners.cutscenes.keys()),
            flags: FlagNames::new(&settings.flags),
            scene_names: Names::new("scene", scenes.iter().map(|scene| &scene.name)),
            scenes: scenes.into_iter().map(LinkedScene::plain).collect(),
            classes: Vec::new(),
            actor_names: Names::new("actor", [""; 0]),
            data,
            starting_flags: Vec::new(),
            overlays,
            overlay_types,
            max_overlays: settings.max_overlays.unwrap_or(u32::MAX),
            heap_start,
            states: vec![GameState { name: PLAY.into(), overlay: None }],
            state_names: Names::new("game state", [PLAY].into_iter().chain(settings.states.keys().map(|name| &**name))),
            first_state: 0,
            hero: None,
            start: Place::default(),
            goal: None,
            presets: winners.presets,
            saves: SaveRules::default(),
        };
        winners.sprites.into_values().for_each(|sprite| game.add_sprite(sprite));
        classes::link(&mut game, &origins, &mut problems);
        for (id, origin) in origins.iter().enumerate() {
            problems.extend(game.resolve_declaration(id, origin));
            let declared = &game.overlays[id].module.declaration.messages;
            wordings.extend(declared.iter().map(|message| Wording::named(message, Usage::Code, origin, None)));
        }
        problems.extend(game.resolve_settings(&settings).into_iter().map(|message| manifest.error(message)));
        problems.extend(FlagNames::check(&settings.flags).map(|message| manifest.error(message)));
        scenes::link(&mut game, &settings, &scene_layers, &manifest, &mut problems, &mut wordings);
        actions::link(&mut game, &settings, &origins, &manifest, &mut problems);
        if !game.scenes.is_empty() {
            problems.extend(unchecked.iter().filter_map(|value| value.check(&game)));
            for (name, &value) in &settings.starting_flags {
                match game.declared_flag(name, 0) {
                    Ok(flag) => game.starting_flags.push((flag, value)),
                    Err(cause) => problems.push(manifest.error_at(None, name, format!("`starting_flags`: {cause}"))),
                }
            }
            cutscenes::link(&mut game, winners.cutscenes, &mut problems, &mut wordings);
        }
        let sources = text::Sources { files: winners.texts, fonts: winners.fonts, wordings };
        text::link(&mut game, [&settings.text, &bottom_text], sources, &manifest, &mut problems);
        match game.resolve_start(settings.start.as_deref(), &scene_layers) {
            Ok(doubt) => problems.extend(doubt.map(|doubt| Problem { is_error: false, ..manifest.error(doubt) })),
            Err(message) => problems.push(manifest.error(message)),
        }
        match settings.goal.as_deref().map(|text| Condition::parse(text, &game, game.start.scene)).transpose() {
            Ok(goal) => game.goal = goal,
            Err(cause) => problems.push(manifest.error(format!("`goal`: {cause}"))),
        }
        match saves::link(&game, &settings) {
            Ok(rules) => game.saves = rules,
            Err(message) => problems.push(manifest.error(message)),
        }
        (Some(game), problems)
    }

    fn add_sprite(&mut self, (sprite, stand_ins): (Sprite, BTreeSet<String>)) {
        let animation_names = Names::new("animation", sprite.animations.keys());
        self.sprites.push(LinkedSprite {
            name: sprite.name,
            source: sprite.source,
            bank: sprite.bank,
            animation_names,
            first_animation: self.animations.len(),
            stand_ins,
        });
        self.animations.extend(sprite.animations.into_values());
    }

    fn resolve_declaration(&mut self, id: usize, origin: &Origin) -> Vec<Problem> {
        let (overlay, mut errors) = (&self.overlays[id], Vec::new());
        let declared = &overlay.module.declaration;
        let mut resolve = |list: &[String], names: &Names| -> Vec<_> {
            let mut found =
                |name: &String| names.find(name).map_err(|it| errors.push(origin.error_at(None, name, it))).ok();
            list.iter().filter_map(&mut found).collect()
        };
        let (sprites, spawns) =
            (resolve(&declared.sprites, &self.sprite_names), resolve(&declared.spawns, &self.actor_names));
        let sounds = resolve(&declared.sounds, &self.sound_names).into_iter().map(|sound| self.sound_object(sound));
        let objects = sprites.iter().copied().chain(sounds).collect();
        resolve(&declared.music, &self.music_names);
        resolve(&declared.cutscenes, &self.cutscene_names);
        if overlay.is_actor() && self.actor_names.get(&overlay.name) != Some(id) {
            let cause = format!("an overlay of another type also declares an actor named `{}`", overlay.name);
            errors.push(origin.error(cause));
        }
        let overlay = &mut self.overlays[id];
        (overlay.sprites, overlay.spawns, overlay.objects) = (sprites, spawns, objects);
        errors
    }

    fn resolve_settings(&mut self, settings: &Settings) -> Vec<String> {
        let mut errors = Vec::new();
        let mut found =
            |key: &str, id: Result<usize, String>| id.map_err(|error| errors.push(format!("`{key}`: {error}"))).ok();

        let state_overlays: Vec<_> =
            (0..self.overlays.len()).filter(|&id| self.overlays[id].module.declaration.role == Role::State).collect();
        let overlay_names = Names::new("state overlay", state_overlays.iter().map(|&id| &*self.overlays[id].name));
        for (name, overlay) in &settings.states {
            let index = if name == PLAY { Err("this state is built in".into()) } else { overlay_names.find(overlay) };
            let overlay = found(&format!("states.{name}"), index).map(|index| state_overlays[index]);
            self.states.push(GameState { name: name.clone(), overlay });
        }
        let name = settings.first_state.as_deref().unwrap_or(PLAY);
        let first_state = self.state_names.find(name).map_err(|missing| match overlay_names.get(name) {
            Some(_) => {
                format!("`{name}` is an overlay but not yet a game state; add `{name} = \"{name}\"` under `[states]`")
            }
            None => missing,
        });
        self.first_state = found("first_state", first_state).unwrap_or_default();
        let hero = settings.hero.as_deref().filter(|name| !name.is_empty());
        self.hero = hero.and_then(|name| found("hero", self.actor_names.find(name)));
        errors
    }

    /// Returns a warning if the start had to be guessed.
    fn resolve_start(&mut self, named: Option<&str>, scene_layers: &[usize]) -> Result<Option<String>, String> {
        // Only the game's own scenes count, or a mod that adds a map could move the start.
        let lowest = scene_layers.iter().min();
        let own =
            self.scenes.iter().zip(scene_layers).filter(|&(_, layer)| Some(layer) == lowest).map(|(scene, _)| scene);
        let with_start: Vec<_> = own.clone().filter(|scene| scene.entrance_names.get("start").is_some()).collect();
        let first = own.clone().find(|scene| scene.rooms.iter().any(|room| !room.is_an_alternate));
        let default = with_start.first().copied().or(first).map(|scene| &*scene.content.name);
        let start = named.or(default).ok_or("the game has no scenes; save a Tiled map in its `maps` folder")?;
        let doubt = (named.is_none() && with_start.len() > 1).then(|| {
            format!(
                "several scenes have an entrance named `start`, and the game begins in `{start}`; set `start` to choose"
            )
        });
        self.start = self.place(start).map_err(|error| format!("`start`: {error}"))?;
        Ok(doubt)
    }
}
