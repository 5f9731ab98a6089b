//! A game being played in a page.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use smallkey_abi::Buttons;
use smallkey_core::Machine;
use smallkey_host::audio::{Mixer, Offline, RATE};
use smallkey_host::input::{Controls, stick};
use smallkey_host::replay::{Header, Replay};
use smallkey_host::{Pacer, Profile, lines, link};
use smallkey_pack::Pack;
use smallkey_render::Canvas;
use smallkey_vm::Compiled;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::browser::tell;
use crate::{for_page, transfer};

#[wasm_bindgen]
pub struct Player {
    compiled: Compiled,
    machine: Machine,
    profile: Profile,
    controls: Controls,
    /// What sticks and fingers hold.
    unbound: Buttons,
    pacer: Pacer,
    mixer: Mixer<Offline>,
    canvas: Canvas,
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &[u8], locales: Vec<String>) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| tell(&panic.to_string())));
        Self::start(pack, locales).map_err(for_page)
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> i32 {
        self.canvas.size().x
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> i32 {
        self.canvas.size().y
    }

    #[wasm_bindgen(getter, js_name = sampleRate)]
    pub fn sample_rate(&self) -> u32 {
        RATE
    }

    #[wasm_bindgen(getter, js_name = hasExited)]
    pub fn has_exited(&self) -> bool {
        self.machine.has_exited()
    }

    /// A key or a pad's button, by the name that it has on a desktop. Returns whether it is the game's.
    pub fn input(&mut self, input: String, down: bool) -> bool {
        if input == "Escape" {
            return self.profile.rebinding.take().is_some();
        }
        let is_bound = self.profile.pressed_by(&BTreeSet::from([input.clone()])) != Buttons::NONE;
        let is_wanted = is_bound || self.profile.rebinding.is_some();
        self.controls.set(input, down, &mut self.profile, &mut self.machine);
        self.controls.observe(&self.profile, self.unbound);
        is_wanted
    }

    #[wasm_bindgen(js_name = releaseKeys)]
    pub fn release_keys(&mut self) {
        self.controls.release_keys();
        self.controls.observe(&self.profile, self.unbound);
    }

    /// The buttons that fingers are on, and the tilts of all sticks, as X and Y with Y pointing down.
    pub fn hold(&mut self, touched: Vec<String>, tilts: &[f32]) {
        let touched = Buttons::NAMED.iter().filter(|(name, _)| touched.iter().any(|it| it == name)).map(|it| it.1);
        let tilted = tilts.as_chunks().0.iter().map(|&[x, y]| stick(x, -y));
        // A player with only fingers has no key to answer with.
        self.profile.rebinding.take_if(|_| touched.clone().any(|button| !self.unbound.any(button)));
        self.unbound = touched.chain(tilted).fold(Buttons::NONE, |all, button| all | button);
        self.controls.observe(&self.profile, self.unbound);
    }

    /// Plays the ticks that are due, this long after the start. Returns whether there were any.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        let due = self.pacer.ticks_due(Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default());
        for _ in 0..due {
            if self.profile.rebinding.is_none() {
                self.machine.tick(self.controls.sample());
                self.follow();
            }
        }
        due > 0
    }

    /// The latest tick, as RGBA.
    pub fn picture(&mut self) -> Clamped<Vec<u8>> {
        self.profile.show(&self.machine, &mut self.canvas);
        Clamped(self.canvas.pixels().as_flattened().into())
    }

    /// What is heard next: all the left samples, then all the right.
    pub fn sound(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * frames];
        self.mixer.render(&mut samples);
        [0, 1].into_iter().flat_map(|side| samples.iter().skip(side).step_by(2).copied()).collect()
    }

    /// What `smallkey run` prints at its end.
    pub fn summary(&self) -> Result<String, JsError> {
        serde_json::to_string(&self.machine.summary()).map_err(for_page)
    }

    /// Plays a replay at full speed in a machine of its own, which touches no saves, and returns its summary.
    pub fn replay(&self, text: &str) -> Result<String, JsError> {
        self.play_apart(text).map_err(for_page)
    }

    #[wasm_bindgen(js_name = exportSaves)]
    pub fn export_saves(&self) -> Result<String, JsError> {
        transfer::export(self.machine.game()).map_err(for_page)
    }

    #[wasm_bindgen(js_name = importSaves)]
    pub fn import_saves(&self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        transfer::import(self.machine.game(), name, bytes).map_err(for_page)
    }
}

impl Player {
    fn start(pack: &[u8], locales: Vec<String>) -> Result<Self> {
        let game = Arc::new(link(Pack::from_bytes(pack)?, Path::new("the game"))?);
        let (compiled, mut header) = (Compiled::new(game.clone(), None)?, Header::default());
        let profile = Profile::open(Some(transfer::saves(&game)), &mut header, tell);
        profile.personalise(&mut header, &game, locales);
        compiled.finish();
        let mut player = Self {
            machine: compiled.power_on(header.launch(&game)?)?,
            compiled,
            profile,
            controls: Controls::default(),
            unbound: Buttons::NONE,
            pacer: Pacer::default(),
            mixer: Mixer::new()?,
            canvas: Canvas::new(game.screen),
        };
        player.profile.name_bindings(&mut player.machine);
        player.follow();
        Ok(player)
    }

    fn follow(&mut self) {
        self.profile.follow(&mut self.machine, true);
        self.mixer.follow(&self.machine);
        lines(&self.machine).for_each(|line| tell(&line));
    }

    fn play_apart(&self, text: &str) -> Result<String> {
        let replay = Replay::decode(text.as_bytes()).map_err(|(line, cause)| anyhow!("line {line}: {cause}"))?;
        let mut machine = self.compiled.power_on(replay.header.launch(self.compiled.game())?)?;
        replay.edit(&mut machine)?;
        for buttons in replay.clone().into_buttons() {
            machine.tick(buttons);
            lines(&machine).for_each(|line| tell(&line));
            replay.edit(&mut machine)?;
        }
        Ok(serde_json::to_string(&machine.summary())?)
    }
}
