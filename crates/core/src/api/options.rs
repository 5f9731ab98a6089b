//! Calls about the player's options, which belong to no save.

use smallkey_abi::{Align, Buttons, Colour, Depth, Rect, Span};

use super::{Call, Outcome};
use crate::draw::{DrawnText, Words};
use crate::{Engine, Event, Vm};

const MAX_OPTIONS: usize = 1024;

impl Engine {
    /// However often it happens in a tick, it is told of once.
    pub(super) fn announce_once(&mut self, event: Event) {
        if !self.events.contains(&event) {
            self.events.push(event);
        }
    }
}

fn one_of(buttons: Buttons) -> Option<usize> {
    Buttons::NAMED.iter().position(|&(_, button)| buttons.any(button))
}

impl<V: Vm> Call<V> {
    pub fn option_get(&mut self, name: Span, usual: i32) -> Outcome<i32> {
        let (engine, name) = self.with_text(name)?;
        Ok(engine.world.options.get(name).copied().unwrap_or(usual))
    }

    pub fn option_set(&mut self, name: Span, value: i32) -> Outcome {
        self.outside_hooks()?;
        let (engine, name) = self.with_text(name)?;
        if engine.world.options.len() >= MAX_OPTIONS && !engine.world.options.contains_key(name) {
            return Err(format!("{MAX_OPTIONS} options are set already, which is the limit"));
        }
        if engine.world.options.insert(name.into(), value) != Some(value) {
            engine.announce_once(Event::Options);
        }
        Ok(())
    }

    pub fn binding_change(&mut self, button: Buttons) -> Outcome {
        self.charge(0);
        self.outside_hooks()?.announce_once(Event::Rebind { button: one_of(button).map(|it| Buttons::NAMED[it].0) });
        Ok(())
    }

    pub fn draw_binding(&mut self, button: Buttons, area: Rect, align: Align, colour: Colour, depth: Depth) -> Outcome {
        let words = Words::Binding(one_of(button).ok_or("it was given no button")?);
        self.add_text(DrawnText { words, size: area.size(), align, colour: colour.0.to_be_bytes() }, area, depth)
    }
}
