//! Where a game has got to, in a few names and a hash.

use std::collections::BTreeMap;

use serde::Serialize;
use smallkey_abi::{Direction, Point};

use crate::Engine;
use crate::actors::Look;
use crate::draw::{DrawnText, Shape, Words};
use crate::room::LiveRoom;
use crate::stage::Effects;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub ticks: u64,
    /// `None` once the game has exited.
    pub state: Option<String>,
    pub scene: Option<String>,
    pub room: Option<String>,
    pub cutscene: Option<String>,
    /// The message in the dialogue box.
    pub dialogue: Option<String>,
    pub hero: Option<Hero>,
    /// Those that are not 0.
    pub flags: BTreeMap<String, i32>,
    /// Covers what the game shows and remembers, by name. It leaves out overlay memory, so it outlives a recompile.
    pub hash: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hero {
    /// In the scene's pixels, as the map editor shows them.
    pub x: i32,
    pub y: i32,
    pub health: i32,
}

impl Summary {
    pub(crate) fn of(engine: &Engine) -> Self {
        let (game, world) = (&*engine.game, &engine.world);
        let play = world.play.as_ref();
        let hero = play.and_then(|play| {
            let Point { x, y } = play.room_in(game).origin + world.actors.position(play.hero)?;
            Some(Hero { x, y, health: world.actors.record(play.hero)?.health })
        });
        let mut summary = Self {
            ticks: world.ticks,
            state: world.states.current.map(|state| game.states[state].name.clone()),
            scene: play.map(|play| game.scenes[play.room.at.scene].content.name.clone()),
            room: play.map(|play| play.room_in(game).name.clone()),
            cutscene: play
                .and_then(|play| play.stage.cutscene.as_ref())
                .map(|it| game.cutscenes[it.id].name.to_string()),
            dialogue: world.dialogue.as_ref().map(|dialogue| dialogue.message.clone()),
            hero,
            flags: world.save.flags.by_name(game),
            hash: String::new(),
        };
        summary.hash = Digest { engine, hasher: blake3::Hasher::new() }.of(&summary);
        summary
    }
}

/// Feeds a hash in a form that is the same on every machine. Replays record the result, so the form is fixed.
struct Digest<'a> {
    engine: &'a Engine,
    hasher: blake3::Hasher,
}

impl Digest<'_> {
    fn of(mut self, summary: &Summary) -> String {
        let (game, world) = (&*self.engine.game, &self.engine.world);
        self.numbers([
            summary.ticks as i64,
            world.random.0 as i64,
            world.save.health.into(),
            summary.flags.len() as i64,
        ]);
        for name in [&summary.state, &summary.scene, &summary.room] {
            self.text(name.as_deref().unwrap_or_default());
        }
        for (name, &value) in &summary.flags {
            self.text(name);
            self.numbers([value]);
        }
        let scene = &game.scenes[world.save.place.scene].content;
        self.text(&scene.name);
        self.text(
            world.save.place.entrance.map_or(&scene.rooms[world.save.place.room].name, |it| &scene.entrances[it].name),
        );
        if let Some(play) = &world.play {
            self.numbers([play.camera.x, play.camera.y, play.transition.cover().map_or(0, |cover| cover.of(255))]);
            self.text(&game.scenes[play.room.at.scene].variants[play.variant].name);
            self.tiles(&play.room);
            let Effects { bars, fade, shake, .. } = &play.stage.effects;
            self.numbers([*bars, fade.cover().ticks, *shake, play.stage.signals]);
            self.text(summary.cutscene.as_deref().unwrap_or_default());
        }
        for (row, actor) in world.actors.records.iter().enumerate() {
            let position = world.actors.bodies.position(row);
            self.text(&game.classes[actor.class as usize].name);
            self.numbers([
                position.x,
                position.y,
                actor.health,
                actor.facing as i32,
                actor.depth as i32,
                actor.lift.into(),
                i32::from_le_bytes(actor.tint),
                world.actors.bodies.heights[row].into(),
            ]);
            if let Some(look) = actor.look.filter(|_| actor.visible) {
                self.look(look, actor.facing);
            }
        }
        for drawing in &world.drawings {
            self.numbers([drawing.at.x, drawing.at.y, drawing.depth as i32]);
            match drawing.shape {
                Shape::Sprite { look, facing, tint, .. } => {
                    self.look(look, facing);
                    self.numbers([i32::from_le_bytes(tint)]);
                }
                Shape::Panel(size) => self.numbers([size.x, size.y]),
                Shape::Text(index) => {
                    let DrawnText { words, size, align, colour, .. } = &world.texts[index];
                    self.text(if let Words::Tagged(words) | Words::Literal(words) = words { words } else { "" });
                    self.numbers([size.x, size.y, *align as i32, i32::from_le_bytes(*colour)]);
                }
                Shape::Plan { size, .. } => self.numbers([size.x, size.y]),
                Shape::Light(radius) => self.numbers([radius]),
                Shape::Box { size, colour } | Shape::Darkness { size, colour } => {
                    self.numbers([size.x, size.y, i32::from_le_bytes(colour)])
                }
            }
        }
        if let Some(dialogue) = &world.dialogue {
            self.text(&dialogue.text);
            self.numbers([dialogue.page.start, dialogue.shown, dialogue.selected].map(|it| it as i64));
        }
        self.text(world.soundtrack.piece.map_or("", |piece| &game.music[piece].name));
        self.hasher.finalize().to_hex()[..16].into()
    }

    /// The cells that differ from the map, by their tilesets' names and their numbers there.
    fn tiles(&mut self, live: &LiveRoom) {
        let source = live.source_in(&self.engine.game);
        let (scene, grids) = (&source.scene.content, &live.grids);
        let drawn = source.room().layers.iter().filter_map(|layer| layer.grid()).flat_map(|grid| &grid.tiles);
        for (index, &drawn) in drawn.enumerate() {
            for tile in [grids.layout[index], grids.tile_map[index]].into_iter().filter(|&tile| tile != drawn) {
                let origin = scene.metatiles[tile as usize].origin;
                self.text(origin.map_or("", |(tileset, _)| &scene.tilesets[tileset as usize].1));
                self.numbers([index as i64, origin.map_or(-1, |(_, id)| id.into())]);
            }
            let attributes = grids.attribute_map[index];
            if attributes != source.scene.tiles.attributes[drawn as usize] {
                self.numbers([
                    index as i64,
                    attributes.palette.into(),
                    attributes.over_sprites.into(),
                    attributes.flips.into(),
                ]);
            }
        }
    }

    fn look(&mut self, look: Look, facing: Direction) {
        let sprite = &self.engine.game.sprites[look.sprite];
        let (clip, ticks) = look.clip(&self.engine.game, facing, self.engine.world.clock());
        self.text(&sprite.name);
        self.text(sprite.animation_name(look.animation));
        self.numbers([clip.index_at(ticks) as i64]);
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = impl Into<i64>>) {
        for number in numbers {
            self.hasher.update(&number.into().to_le_bytes());
        }
    }

    fn text(&mut self, text: &str) {
        self.numbers([text.len() as i64]);
        self.hasher.update(text.as_bytes());
    }
}
