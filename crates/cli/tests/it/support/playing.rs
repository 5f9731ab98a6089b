//! Games played inside the test, tick by tick.

use std::sync::{Arc, LazyLock};

use smallkey_abi::Buttons;
use smallkey_build::Builder;
use smallkey_core::{ActorView, Event, Launch, Machine};
use smallkey_host::replay::{Header, Replay};
use smallkey_link::Game;
use smallkey_pack::Pack;
use smallkey_render::Canvas;
use smallkey_vm::Compiled;

use super::{Folder, cache, checkout};

static LAB: LazyLock<Pack> = LazyLock::new(|| {
    let built = Builder { cache: cache() }.layer(&checkout("crates/cli/tests/lab"), smallkey_bundle::kit());
    built.unwrap_or_else(|report| panic!("{report}")).pack
});

pub static DEMO: LazyLock<Compiled> = LazyLock::new(|| compile(smallkey_bundle::demo()));

pub fn demo_replay(name: &str) -> Replay {
    smallkey_player::read_replay(&checkout(&format!("games/lantern/tests/{name}.replay"))).unwrap()
}

pub fn compile(pack: Pack) -> Compiled {
    Compiled::new(Arc::new(Game::link(pack).0.unwrap()), Some(cache().join("code"))).unwrap()
}

pub struct Playing {
    pub machine: Machine,
    /// Since they were last taken.
    pub events: Vec<Event>,
}

impl Folder {
    /// Plays this folder on top of the kit and the lab.
    pub fn play(&self) -> Playing {
        Playing::new(&self.compiled(), Launch::default())
    }

    /// Without the lab, so through the kit's menus.
    pub fn play_from_power_on(&self) -> Playing {
        Playing::new(&self.compiled_over(smallkey_bundle::kit()), Launch::default())
    }

    pub fn compiled(&self) -> Compiled {
        self.compiled_over(LAB.clone())
    }

    pub fn compiled_over(&self, below: Pack) -> Compiled {
        let built = Builder { cache: cache() }.game(&self.path(""), below);
        compile(built.unwrap_or_else(|report| panic!("{report}")).pack)
    }
}

pub fn play_map(map: &str) -> Playing {
    Folder::game().write("maps/room.tmx", map).play()
}

impl Playing {
    pub fn new(compiled: &Compiled, launch: Launch) -> Self {
        let machine = compiled.power_on(launch).unwrap();
        Self { events: machine.events().to_vec(), machine }
    }

    /// Past the menus.
    pub fn at_start(compiled: &Compiled) -> Self {
        Self::new(compiled, Launch { at: Some(compiled.game().start), ..Launch::default() })
    }

    /// Each flag is `NAME` or `NAME=N`.
    pub fn at(compiled: &Compiled, place: &str, flags: &[&str]) -> Self {
        let flags = flags.iter().map(|flag| smallkey_host::replay::parse_flag(flag).unwrap()).collect();
        Self::new(
            compiled,
            Header { at: Some(place.into()), flags, ..Header::default() }.launch(compiled.game()).unwrap(),
        )
    }

    /// The lines of a replay, separated by commas.
    pub fn press(&mut self, holds: &str) -> &mut Self {
        Replay::parse(&holds.replace(',', "\n")).unwrap().into_buttons().for_each(|buttons| self.tick(buttons));
        self
    }

    pub fn tick(&mut self, buttons: Buttons) {
        self.machine.tick(buttons);
        self.events.extend_from_slice(self.machine.events());
    }

    pub fn state(&self) -> String {
        self.machine.summary().state.unwrap()
    }

    pub fn hero(&self) -> (i32, i32) {
        self.machine.summary().hero.map(|hero| (hero.x, hero.y)).unwrap()
    }

    /// How many actors of a class there are.
    pub fn count(&self, class: &str) -> usize {
        self.machine.actors().filter(|actor| *actor.class == *class).count()
    }

    /// The oldest of a class.
    #[track_caller]
    pub fn actor(&self, class: &str) -> ActorView {
        self.machine.actors().find(|actor| *actor.class == *class).expect("there is one")
    }

    pub fn health(&self) -> i32 {
        self.machine.summary().hero.unwrap().health
    }

    pub fn room(&self) -> String {
        self.machine.summary().room.unwrap()
    }

    pub fn flag(&self, name: &str) -> i32 {
        self.machine.summary().flags.get(name).copied().unwrap_or(0)
    }

    pub fn pixel(&self, x: i32, y: i32) -> [u8; 4] {
        let canvas = Canvas::of(&self.machine);
        canvas.pixels()[(y * canvas.size().x + x) as usize]
    }

    /// Takes the events so far, and returns those of these kinds as short lines.
    pub fn take(&mut self, kinds: &[&str]) -> Vec<String> {
        let line = |event: Event| match event {
            Event::State { name, phase } => ("state", format!("state {name} {phase:?}")),
            Event::Overlay { name, phase, .. } => ("overlay", format!("{name} {phase:?}")),
            Event::Room { scene, room, .. } => ("room", format!("{scene}:{room}")),
            Event::Object { name, phase } => ("object", format!("{name} {phase:?}")),
            Event::Transition { trigger, mode } => ("transition", format!("{trigger} {mode}")),
            Event::Cutscene { name, state } => ("cutscene", format!("{name} {state}")),
            Event::Action { actor, name, progress, .. } => ("action", format!("{actor} {name} {progress}")),
            Event::Dialogue { text, .. } => ("dialogue", text),
            Event::Sound { name } => ("sound", name.to_string()),
            Event::Music { name } => ("music", format!("music {}", name.as_deref().unwrap_or("stops"))),
            Event::Save { file } => ("save", format!("save {file}")),
            Event::Options | Event::Language { .. } | Event::Rebind { .. } => ("options", format!("{event:?}")),
            Event::Log { text, .. } => ("log", text),
            Event::Fault(fault) => ("fault", fault.to_string()),
        };
        self.events.drain(..).map(line).filter(|(kind, _)| kinds.contains(kind)).map(|(_, line)| line).collect()
    }

    pub fn log(&mut self) -> Vec<String> {
        self.take(&["log", "fault"])
    }

    /// Takes the events so far, and returns each load as `+name` and each unload as `-name`.
    pub fn loads(&mut self) -> Vec<String> {
        let change = |line: String| {
            line.strip_suffix(" Load")
                .map(|name| format!("+{name}"))
                .or(line.strip_suffix(" Unload").map(|name| format!("-{name}")))
        };
        self.take(&["overlay"]).into_iter().filter_map(change).collect()
    }

    pub fn forget(&mut self) -> &mut Self {
        self.events.clear();
        self
    }
}
