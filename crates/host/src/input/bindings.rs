//! Which keys and pad buttons press which of the game's buttons.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smallkey_abi::Buttons;

/// What the name of a pad's button starts with. A key goes by its place on the keyboard, whatever the layout.
pub const PAD: &str = "Pad";

const USUAL: [(&str, &[&str]); 12] = [
    ("up", &["ArrowUp", "KeyW", "PadDPadUp"]),
    ("down", &["ArrowDown", "KeyS", "PadDPadDown"]),
    ("left", &["ArrowLeft", "KeyA", "PadDPadLeft"]),
    ("right", &["ArrowRight", "KeyD", "PadDPadRight"]),
    ("a", &["KeyZ", "KeyJ", "Space", "PadSouth"]),
    ("b", &["KeyX", "KeyK", "PadEast"]),
    ("x", &["KeyC", "KeyU", "PadWest"]),
    ("y", &["KeyV", "KeyI", "PadNorth"]),
    ("l", &["KeyQ", "PadLeftTrigger"]),
    ("r", &["KeyE", "PadRightTrigger"]),
    ("start", &["Enter", "PadStart"]),
    ("select", &["Backspace", "ShiftRight", "PadSelect"]),
];

/// The inputs of the buttons that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<String, Vec<String>>);

impl Bindings {
    fn of(&self, button: &str) -> Vec<String> {
        let usual = || USUAL.iter().filter(|(name, _)| *name == button).flat_map(|(_, inputs)| *inputs);
        self.0.get(button).cloned().unwrap_or_else(|| usual().map(|&input| input.into()).collect())
    }

    pub fn pressed_by<'a>(&self, inputs: impl IntoIterator<Item = &'a String> + Copy) -> Buttons {
        let is_down = |name| inputs.into_iter().any(|input| self.of(name).contains(input));
        Buttons::NAMED.iter().filter(|(name, _)| is_down(name)).fold(Buttons::NONE, |all, &(_, button)| all | button)
    }

    /// Makes it the button's only input on its device. A button that this would leave with none takes the old ones.
    pub fn bind(&mut self, button: &str, input: &str) {
        let is_alike = |other: &String| other.starts_with(PAD) == input.starts_with(PAD);
        let (old, mut kept): (Vec<_>, Vec<_>) = self.of(button).into_iter().partition(is_alike);
        for (other, _) in USUAL.into_iter().filter(|(other, _)| *other != button) {
            let mut inputs = self.of(other);
            if inputs.extract_if(.., |own| own == input).count() > 0 {
                let is_bare = !inputs.iter().any(is_alike);
                inputs.extend(old.iter().filter(|_| is_bare).cloned());
                self.0.insert(other.into(), inputs);
            }
        }
        kept.push(input.into());
        self.0.insert(button.into(), kept);
    }

    /// For each button, its first input on the keyboard or on a pad.
    pub fn labels(&self, on_pad: bool) -> Vec<String> {
        let label = |&(button, _): &(&str, _)| {
            let input = self.of(button).into_iter().find(|it| it.starts_with(PAD) == on_pad).unwrap_or_default();
            ["Key", "Digit", "Arrow", PAD].iter().find_map(|prefix| input.strip_prefix(prefix)).unwrap_or(&input).into()
        };
        Buttons::NAMED.iter().map(label).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_keeps_a_key_and_a_pad_button_through_any_rebinding() {
        let mut bindings = Bindings::default();
        for (button, input) in [("a", "Enter"), ("b", "KeyW"), ("l", "PadSouth"), ("l", "KeyE"), ("up", "ArrowUp")] {
            bindings.bind(button, input);
            let own = Buttons::NAMED.iter().find(|(name, _)| *name == button).unwrap().1;
            assert_eq!(bindings.pressed_by(&[input.to_owned()]), own);
            assert!([false, true].iter().flat_map(|&on_pad| bindings.labels(on_pad)).all(|label| !label.is_empty()));
        }
        assert_eq!(bindings.pressed_by(&["KeyZ".into(), "PadLeftTrigger".into()]), Buttons::START | Buttons::A);
        assert_eq!(bindings.labels(false)[..6], ["Up", "Down", "Left", "Right", "Enter", "W"]);
    }
}
