//! The window: turns time into ticks, keys and pads into buttons, and the canvas into light.

mod display;
mod gamepads;

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, anyhow};
use smallkey_host::Pacer;
use smallkey_host::input::Controls;
use smallkey_link::Game;
use smallkey_render::Canvas;
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::WindowId;

use self::display::Display;
pub use self::display::fitted;
use self::gamepads::{Change, Gamepads};
use crate::{Session, Tools};

const TRY_HEADLESS: &str =
    "To play without one, add `--headless --ticks N`, and `--screenshot FILE.png` to see the last tick.";

pub(crate) fn connect() -> Result<EventLoop<()>> {
    EventLoop::new().map_err(|_| anyhow!("there is no display to open a window on.\n{TRY_HEADLESS}"))
}

pub(crate) fn play(screen: EventLoop<()>, session: &mut Session, tools: &mut dyn Tools) -> Result<()> {
    let mut app = App {
        shown: session.machine.game().clone(),
        tools,
        canvas: Canvas::new(session.machine.game().screen),
        session,
        display: None,
        controls: Controls::default(),
        gamepads: Gamepads::new(),
        modifiers: ModifiersState::empty(),
        began: Instant::now(),
        pacer: Pacer::default(),
        outcome: Ok(()),
    };
    screen.run_app(&mut app)?;
    app.outcome
}

struct App<'a, 'b> {
    session: &'a mut Session<'b>,
    tools: &'a mut dyn Tools,
    canvas: Canvas,
    /// The build whose images the canvas holds.
    shown: Arc<Game>,
    display: Option<Display>,
    controls: Controls,
    gamepads: Gamepads,
    modifiers: ModifiersState,
    began: Instant,
    pacer: Pacer,
    outcome: Result<()>,
}

impl App<'_, '_> {
    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.outcome = result;
            event_loop.exit();
        }
    }

    fn key(&mut self, event_loop: &ActiveEventLoop, key: KeyCode, down: bool) {
        let switches_fullscreen = key == KeyCode::F11 || key == KeyCode::Enter && self.modifiers.alt_key();
        match &self.display {
            _ if down && key == KeyCode::Escape => {
                if self.session.profile.rebinding.take().is_none() {
                    event_loop.exit();
                }
            }
            Some(display) if down && switches_fullscreen => display.switch_fullscreen(),
            _ => self.set(format!("{key:?}"), down),
        }
    }

    fn set(&mut self, input: String, down: bool) {
        self.controls.set(input, down, &mut self.session.profile, &mut self.session.machine);
    }

    fn observe(&mut self) {
        self.controls.observe(&self.session.profile, self.gamepads.sticks());
    }

    fn redraw(&mut self) -> Result<()> {
        let Some(display) = &self.display else { return Ok(()) };
        let space = self.tools.lay_out(self.session, &display.window)?;
        let game = self.session.machine.game();
        if !Arc::ptr_eq(game, &self.shown) {
            (self.canvas, self.shown) = (Canvas::new(game.screen), game.clone());
        }
        self.session.show(&mut self.canvas);
        display.draw(&self.canvas, space);
        self.tools.paint(&display.window);
        display.present()
    }

    fn run_due_ticks(&mut self) -> Result<()> {
        while let Some(change) = self.gamepads.advance() {
            match change {
                Change::Button(input, down) => self.set(input, down),
                Change::Gone => self.controls.release_pads(),
                Change::Other => {}
            }
            self.observe();
        }
        let Some(display) = &self.display else { return Ok(()) };
        for _ in 0..self.pacer.ticks_due(self.began.elapsed()) {
            if !self.session.is_over() && self.session.profile.rebinding.is_none() {
                self.tools.tick(self.session, self.controls.sample())?;
            }
            display.window.request_redraw();
        }
        Ok(())
    }
}

impl ApplicationHandler for App<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            let opened = Display::open(event_loop, self.session.machine.game(), self.session.options.fullscreen);
            let opened = opened.map(|display| self.tools.open_window(event_loop, &self.display.insert(display).gl));
            self.stop_on_error(
                event_loop,
                opened.map_err(|cause| anyhow!("cannot open a window with OpenGL 3: {cause}\n{TRY_HEADLESS}")),
            );
            (self.began, self.pacer) = (Instant::now(), Pacer::default());
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let taken =
            self.display.as_ref().map_or(Ok(false), |it| self.tools.take_event(self.session, &it.window, &event));
        if !matches!(taken, Ok(false)) {
            return self.stop_on_error(event_loop, taken.map(drop));
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => self.controls.release_keys(),
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat: false, .. },
                is_synthetic,
                ..
            } => match state {
                // Keys that are down when the window gains focus are reported again: they hold buttons, but
                // F11 must not switch back.
                ElementState::Pressed if is_synthetic && !self.modifiers.alt_key() => {
                    self.set(format!("{key:?}"), true)
                }
                ElementState::Pressed if is_synthetic => {}
                state => self.key(event_loop, key, state.is_pressed()),
            },
            WindowEvent::RedrawRequested => {
                let shown = self.redraw();
                self.stop_on_error(event_loop, shown);
            }
            _ => {}
        }
        self.observe();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let ran = self.run_due_ticks();
        self.stop_on_error(event_loop, ran);
        if self.session.is_over() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.began + self.pacer.next_tick()));
    }

    /// OpenGL has to be let go of while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.tools.close_window();
        self.display = None;
    }
}
