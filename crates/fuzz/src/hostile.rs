//! Stands in for all overlays' code: each callback makes whatever API calls a script of bytes says.

use std::borrow::BorrowMut;
use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};

use smallkey_abi::*;
use smallkey_core::api::Call;
use smallkey_core::{Engine, Launch, Machine, Runtime, Trap, Vm};
use smallkey_link::Game;
use smallkey_overlay::layout::{MAX_MEMORY_BYTES, NULL_GUARD_END, PAGE_BYTES};
use smallkey_overlay::{CALLS, Hook, OverlayId};

use crate::games::GAME;

/// What a text is likely to be meant as.
static NAMES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let (game, scene) = (&**GAME, &GAME.scenes[0]);
    let known = [
        &game.actor_names,
        &game.sprite_names,
        &game.action_names,
        &game.sound_names,
        &game.music_names,
        &game.state_names,
        &game.cutscene_names,
        &game.sprites[0].animation_names,
        &scene.room_names,
    ];
    let others = "|dungeon|dungeon:start|dungeon:throne|keys|toggled|cleared|object:1|king_beaten|items|enemies|damage|sword|bomb|health|\
        item|says|sprite|idle|walk|hitbox|ground|walls|floor|en|ending|credits|sign-hall|white 30|%s %d %f %n|keys > 1 and cleared@hall";
    let known = known.into_iter().map(|names| names.all().map(Into::into).collect());
    known.chain([others.split('|').map(Into::into).collect()]).collect()
});
const EDGES: [i32; 12] = [0, 1, -1, 255, 256, 32_767, -32_768, 65_536, 1 << 24, 1 << 30, i32::MAX, i32::MIN];

pub struct State {
    engine: Engine,
    memory: Vec<u8>,
    fuel: u64,
    script: VecDeque<u8>,
    /// Where the latest text was put, in the stack.
    texts: u32,
    latest_result: u64,
}

/// Owns the state, or has it on loan during an API call.
struct Hostile<S>(S);

pub fn power_on(game: Arc<Game>, launch: Launch, script: &[u8]) -> Option<Machine> {
    let (engine, script) = (Engine::new(game, launch), script.iter().copied().collect());
    Machine::new(Box::new(Hostile(State { engine, memory: Vec::new(), fuel: 0, script, texts: 0, latest_result: 0 })))
        .ok()
}

/// A script of one call, with small numbers for its arguments.
pub fn one_call(name: &str, arguments: &[u8]) -> Vec<u8> {
    let index = CALLS.iter().position(|call| call.0 == name).expect("it is a call");
    [index as u8 + 1].into_iter().chain(arguments.iter().copied()).collect()
}

macro_rules! dispatch {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        fn make_call(state: &mut State, name: &str) -> Result<u64, Trap> {
            match name {
                $(stringify!($name) => {
                    $(let $argument = <$type>::from_word(state.word(stringify!($type))).ok_or("out of range")?;)*
                    let outcome: Result<$result, _> = Call { vm: Hostile(state) }.$name($($argument),*);
                    outcome.map(Wire::to_word).map_err(Into::into)
                })*
                _ => unreachable!("the list and this derive from one definition"),
            }
        }
    };
}
api!(dispatch);

impl State {
    fn byte(&mut self) -> u8 {
        self.script.pop_front().unwrap_or(0)
    }

    fn number(&mut self) -> u32 {
        match self.byte() {
            small @ ..128 => small.into(),
            near @ ..200 => (i32::from(near) * 8 - 1200) as u32,
            edge @ ..240 => EDGES[usize::from(edge) % EDGES.len()] as u32,
            ..248 => self.latest_result as u32,
            _ => u32::from_le_bytes([0; 4].map(|_| self.byte())),
        }
    }

    fn text(&mut self) -> Span {
        let (list, index) = (usize::from(self.byte()), usize::from(self.byte()));
        let text = match NAMES.get(list % (NAMES.len() + 1)) {
            Some(names) => names[index % names.len()].clone().into_bytes(),
            None => Vec::from_iter((0..index % 48).map(|_| self.byte())),
        };
        self.texts = (self.texts + 1) % 16;
        let address = NULL_GUARD_END + 256 * self.texts;
        self.memory[address as usize..][..=text.len()].copy_from_slice(&[&text[..], &[0]].concat());
        Span { address, length: text.len() as u32 }
    }

    fn word(&mut self, kind: &str) -> u64 {
        let is_wild = self.script.pop_front_if(|byte| *byte == u8::MAX).is_some();
        match kind {
            _ if is_wild => u64::from(self.number()) | u64::from(self.number()) << 32,
            "Span" => self.text().to_word(),
            "Buffer" => Buffer { address: PAGE_BYTES, length: self.number() }.to_word(),
            "Address" if self.byte() < 128 => self.text().address.into(),
            "Point" => u64::from(self.number()) | u64::from(self.number()) << 32,
            "Rect" | "f64" => (0..4).fold(0, |word, _| word << 16 | u64::from(self.number() as u16)),
            _ => self.number().into(),
        }
    }

    /// A 0 ends a callback.
    fn act(&mut self) -> Result<(), Trap> {
        while let Some(index) = self.byte().checked_sub(1).filter(|_| self.fuel > 0) {
            self.latest_result = make_call(self, CALLS[usize::from(index) % CALLS.len()].0)?;
        }
        Ok(())
    }
}

impl<S: BorrowMut<State>> Vm for Hostile<S> {
    fn engine(&mut self) -> &mut Engine {
        &mut self.0.borrow_mut().engine
    }

    fn engine_and_memory(&mut self) -> (&mut Engine, &mut [u8]) {
        let State { engine, memory, .. } = self.0.borrow_mut();
        (engine, memory)
    }

    fn grow_memory(&mut self, pages: u32) -> Result<(), Trap> {
        let memory = &mut self.0.borrow_mut().memory;
        let bytes = memory.len() + pages as usize * PAGE_BYTES as usize;
        if bytes > MAX_MEMORY_BYTES as usize {
            return Err("memory is full".into());
        }
        memory.resize(bytes, 0);
        Ok(())
    }

    fn link(&mut self, _: OverlayId) -> Result<(), Trap> {
        Ok(())
    }

    fn unlink(&mut self, _: OverlayId) {}

    fn hook(&mut self, _: OverlayId, hook: Hook, _: u32) -> Result<(), Trap> {
        if hook == Hook::Place { Ok(()) } else { self.0.borrow_mut().act() }
    }

    fn run(&mut self, _: OverlayId, _: Callback) -> Result<bool, Trap> {
        self.0.borrow_mut().act().map(|()| true)
    }

    fn call(&mut self, _: u32) -> Result<(), Trap> {
        self.0.borrow_mut().act()
    }

    fn set_fuel(&mut self, fuel: u64) {
        self.0.borrow_mut().fuel = fuel;
    }

    fn fuel(&self) -> u64 {
        self.0.borrow().fuel
    }
}

impl Runtime for Hostile<State> {
    fn view(&self) -> (&Engine, &[u8]) {
        (&self.0.engine, &self.0.memory)
    }

    fn renew(&mut self) -> Result<(), Trap> {
        self.0.memory.clear();
        Ok(())
    }
}
