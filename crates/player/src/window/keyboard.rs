//! Keys as buttons, by their place on the keyboard whatever its layout.

use std::collections::HashSet;

use smallkey_abi::Buttons;
use winit::keyboard::KeyCode;

#[derive(Default)]
pub(super) struct Keyboard {
    down: HashSet<KeyCode>,
}

impl Keyboard {
    pub fn set(&mut self, key: KeyCode, down: bool) {
        if down {
            self.down.insert(key);
        } else {
            self.down.remove(&key);
        }
    }

    pub fn held(&self) -> Buttons {
        self.down.iter().fold(Buttons::NONE, |held, &key| held | button(key))
    }
}

fn button(key: KeyCode) -> Buttons {
    use KeyCode::*;
    match key {
        ArrowUp | KeyW => Buttons::UP,
        ArrowDown | KeyS => Buttons::DOWN,
        ArrowLeft | KeyA => Buttons::LEFT,
        ArrowRight | KeyD => Buttons::RIGHT,
        KeyZ | KeyJ | Space => Buttons::A,
        KeyX | KeyK => Buttons::B,
        KeyC | KeyU => Buttons::X,
        KeyV | KeyI => Buttons::Y,
        KeyQ => Buttons::L,
        KeyE => Buttons::R,
        Enter => Buttons::START,
        Backspace | ShiftRight => Buttons::SELECT,
        _ => Buttons::NONE,
    }
}
