//! Each reader, with inputs that it accepts to start from.

use std::fs;
use std::sync::Arc;

use smallkey_abi::Buttons;
use smallkey_core::saves::{SaveFile, Saved};
use smallkey_core::{Launch, Machine};
use smallkey_host::replay::Replay;
use smallkey_host::saves::file;
use smallkey_link::{Condition, Game};
use smallkey_overlay::{CALLS, Module};
use smallkey_pack::{Layer, Overlay, Pack};
use smallkey_render::Canvas;

use crate::games::{self, GAME, PACK};
use crate::hostile::{self, one_call};

pub struct Reader {
    pub name: &'static str,
    /// `None` if the input is refused.
    pub read: fn(&[u8]) -> Option<()>,
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const READERS: [Reader; 7] = [
    Reader { name: "pack", read: pack, seeds: layers },
    Reader { name: "save", read: save, seeds: || texts(&[SAVE]) },
    Reader {
        name: "replay",
        read: replay,
        seeds: || texts(&[REPLAY, &format!("saves [{{\"Used\":{SAVE}}},\"Empty\",\"Empty\"]")]),
    },
    Reader {
        name: "condition",
        read: condition,
        seeds: || texts(&["not (keys >= 3 and cleared@hall) or king_beaten != -1"]),
    },
    Reader { name: "cutscene", read: cutscene, seeds: || texts(&[CUTSCENE]) },
    Reader { name: "overlay", read: overlay, seeds: modules },
    Reader {
        name: "api",
        read: api,
        seeds: || CALLS.iter().map(|(name, _)| [one_call(name, &[1; 6]), vec![0; 9]].concat().repeat(12)).collect(),
    },
];

const SAVE: &str = r#"{"game":"","version":0,"name":"Zoé","scene":"dungeon","room":"hall","entrance":"start","health":6,
"flags":{"game":{"sword":1},"scenes":{"dungeon":{"keys":2}},"rooms":{"dungeon":{"hall":{"object:18":1}}}}}"#;
const REPLAY: &str = "at dungeon:hall\nlanguage en\nset keys=2\noption music_volume=5\n3 up+b # go\npoke toggled=1\n\
    stand 40,40\n2 -\nwarp dungeon:throne\nexpect hero.x=4\nexpect flags.keys@dungeon=2\n1 start";
const CUTSCENE: &str = r#"scene dungeon:hall
start on-enter if="not finished"
once
letterbox on
spawn slime start as=pet
together {
    camera pans-to start for=4
    pet walks-to hero for=3
    hero looks-around for=2
}
repeat 2 { sound chest; give coins 5; wait 1; }
if "keys > 1" { set finished; }
else { camera shakes for=2; }
hero asks "Will you, <gold>{ $player }</gold>?" {
    answer "Yes" { remove pet; }
    answer "No" { fade out for=2; }
}
save
"#;

fn texts(all: &[&str]) -> Vec<Vec<u8>> {
    all.iter().map(|text| text.replace(",\n\"", ",\"").into()).collect()
}

fn play(game: Arc<Game>, launch: Launch, script: &[u8], ticks: usize) -> Option<()> {
    let mut machine = hostile::power_on(game.clone(), Launch { at: launch.at.or(Some(game.start)), ..launch }, script)?;
    for buttons in [Buttons::NONE, Buttons::A, Buttons::DOWN].into_iter().cycle().take(ticks) {
        machine.tick(buttons);
        if machine.ticks() < 3 && !script.is_empty() {
            Canvas::of(&machine);
        }
    }
    look_at(&mut machine)
}

fn look_at(machine: &mut Machine) -> Option<()> {
    Canvas::of(machine);
    let (summary, snapshot) = (machine.summary(), machine.snapshot());
    machine.restore(&snapshot).expect("a snapshot can be restored");
    assert_eq!(machine.summary().hash, summary.hash);
    Some(())
}

fn play_with(layer: Layer, ticks: usize) -> Option<()> {
    let game = games::link(Pack { layers: [&PACK.layers[..], &[layer]].concat() })?;
    play(game, Launch::default(), &[], ticks)
}

/// A layer's own bytes, since no changed pack would pass the checksum.
fn pack(input: &[u8]) -> Option<()> {
    let _ = Pack::from_bytes(input);
    let bytes = Pack { layers: vec![postcard::from_bytes(input).ok()?] }.to_bytes().ok()?;
    play_with(Pack::from_bytes(&bytes).ok()?.layers.pop()?, 5)
}

/// A part of the kit or the template each, so that they are small.
fn layers() -> Vec<Vec<u8>> {
    let [kit, game] = [0, 1].map(|index| PACK.layers[index].clone());
    let mut scenes = game.scenes;
    let dot = smallkey_pack::Image::from_fn(smallkey_abi::Point::new(2, 2), |_| [9; 4]);
    for scene in &mut scenes {
        scene.metatiles.iter_mut().flat_map(|tile| &mut tile.look.frames).for_each(|frame| frame.image = 0);
    }
    let sprites = kit.sprites.into_iter().filter(|sprite| sprite.name == "sign").collect();
    [
        Layer { scenes, images: vec![dot], ..Layer::default() },
        Layer { settings: kit.settings, ..Layer::default() },
        Layer { texts: game.texts, cutscenes: game.cutscenes, tables: game.tables, ..Layer::default() },
        Layer { sprites, ..Layer::default() },
        Layer { fonts: kit.fonts, images: kit.images, ..Layer::default() },
    ]
    .map(|layer| postcard::to_stdvec(&layer).expect("it is small"))
    .into()
}

/// Its JSON, likewise.
fn save(input: &[u8]) -> Option<()> {
    let _ = file::decode(input, "", 0);
    let head = format!("smallkey-save 1 {}\n", blake3::hash(input.trim_ascii()));
    let saved = file::decode(&[head.as_bytes(), input].concat(), "", 0).ok()?;
    let again: Arc<Saved> = file::decode(file::encode(&saved).ok()?.as_bytes(), "", 0).expect("it was just written");
    assert_eq!(again, saved);
    let script = [one_call("save_load", &[1]), one_call("save_write", &[]), one_call("save_copy", &[1, 2]), vec![0]];
    let files = [SaveFile::Used(saved), SaveFile::Empty, SaveFile::Empty];
    play(GAME.clone(), Launch { files, ..Launch::default() }, &script.concat().repeat(60), 3)
}

fn replay(input: &[u8]) -> Option<()> {
    const TICKS: usize = 20;
    let replay = Replay::decode(input).ok()?;
    let mut machine = hostile::power_on(GAME.clone(), replay.header.launch(&GAME).ok()?, &[])?;
    for buttons in replay.buttons_after(0).take(TICKS) {
        machine.tick(buttons);
        replay.edit(&mut machine).ok()?;
    }
    replay.expectations.iter().for_each(|expectation| drop(expectation.check(&machine)));
    if replay.ticks <= TICKS as u64 {
        let mut text = Vec::new();
        replay.write(&mut text).and_then(|mut recorder| recorder.flush()).ok()?;
        let again = Replay::decode(&text).expect("it was just written");
        assert_eq!((&again.header, again.ticks), (&replay.header, replay.ticks));
    }
    look_at(&mut machine)
}

fn condition(input: &[u8]) -> Option<()> {
    let condition = Condition::parse(str::from_utf8(input).ok()?, &GAME, 0).ok()?;
    [0, i32::MIN, i32::MAX].into_iter().for_each(|value| _ = condition.holds(&mut |_| value));
    Some(())
}

fn cutscene(input: &[u8]) -> Option<()> {
    let folder = tempfile::tempdir().ok()?;
    fs::create_dir(folder.path().join("cutscenes")).ok()?;
    fs::write(folder.path().join("cutscenes/tried.kdl"), input).ok()?;
    fs::write(folder.path().join("game.toml"), "").ok()?;
    let built = games::build(folder.path(), PACK.clone())?;
    play(games::link(built)?, Launch::default(), &[], 90)
}

/// It takes the place of the hero's.
fn overlay(input: &[u8]) -> Option<()> {
    Module::parse(input.into()).ok()?;
    let hero =
        Overlay { name: "hero".into(), overlay_type: "actor".into(), module: input.into(), ..Overlay::default() };
    play_with(Layer { overlays: vec![hero], ..Layer::default() }, 2)
}

fn modules() -> Vec<Vec<u8>> {
    let [whole, hollow] = [&smallkey_bundle::kit(), &*PACK].map(|pack| pack.layers[0].overlays.clone());
    let smallest = whole.into_iter().map(|overlay| overlay.module).min_by_key(Vec::len);
    let chosen = hollow.into_iter().filter(|overlay| ["hero", "door", "enemy"].contains(&&*overlay.name));
    chosen.map(|overlay| overlay.module).chain(smallest).collect()
}

fn api(input: &[u8]) -> Option<()> {
    play(GAME.clone(), Launch::default(), input, 12)
}
