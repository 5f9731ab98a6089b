//! Where development tools join a run. A player that is given to players has none.

use std::sync::Arc;

use anyhow::Result;
use smallkey_abi::{Buttons, Point, Rect};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::Session;

pub trait Tools {
    /// Before the first tick.
    fn start(&mut self, _: &mut Session) -> Result<()> {
        Ok(())
    }

    /// A sixtieth of a second has passed.
    fn tick(&mut self, session: &mut Session, buttons: Buttons) -> Result<()> {
        session.tick(buttons)
    }

    /// After the last tick.
    fn finish(&mut self, _: &mut Session) -> Result<()> {
        Ok(())
    }

    fn open_window(&mut self, _: &ActiveEventLoop, _: &Arc<glow::Context>) {}

    /// Returns whether the game is to see nothing of it.
    fn take_event(&mut self, _: &mut Session, _: &Window, _: &WindowEvent) -> Result<bool> {
        Ok(false)
    }

    /// Before each frame. Returns the part of the window that is left for the picture.
    fn lay_out(&mut self, _: &mut Session, window: &Window) -> Result<Rect> {
        let size = window.inner_size();
        Ok(Rect::at(Point::ZERO, Point::new(size.width as i32, size.height as i32)))
    }

    /// Over the picture.
    fn paint(&mut self, _: &Window) {}

    /// While OpenGL is still there.
    fn close_window(&mut self) {}
}

pub struct NoTools;

impl Tools for NoTools {}
