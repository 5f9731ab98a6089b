//! A mixer with no device, which runs when it is asked to.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

use super::Mixer;

pub const RATE: u32 = 48_000;

pub struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Mixer<Offline> {
    /// Left and right take turns.
    pub fn render(&mut self, samples: &mut [f32]) {
        if let Some(renderer) = &mut self.manager.backend_mut().0 {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        }
    }
}
