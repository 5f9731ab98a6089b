//! The workbench in a window: its keys, what it shows over the picture, and the inspector beside it.

use std::sync::Arc;

use anyhow::Result;
use egui::{Align2, Color32, RichText, Ui};
use egui_glow::EguiGlow;
use smallkey_abi::{Buttons, Point, Rect};
use smallkey_player::{Session, Tools, printable};
use winit::dpi::PhysicalSize;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::Window;

use crate::Workbench;
use crate::inspector::{Inspector, PANEL_WIDTH};

pub struct InWindow {
    bench: Workbench,
    inspector: Inspector,
    egui: Option<EguiGlow>,
    is_inspecting: bool,
    has_something_to_paint: bool,
    /// As they last were, for a step.
    buttons: Buttons,
}

impl InWindow {
    pub fn new(bench: Workbench) -> Self {
        let (inspector, buttons) = (Inspector::default(), Buttons::NONE);
        Self { bench, inspector, egui: None, is_inspecting: false, has_something_to_paint: false, buttons }
    }

    /// Returns whether the key is the workbench's.
    fn key(&mut self, session: &mut Session, window: &Window, key: KeyCode, event: &KeyEvent) -> Result<bool> {
        let (is_down, is_new) = (event.state.is_pressed(), event.state.is_pressed() && !event.repeat);
        match key {
            KeyCode::F1 if is_new => self.switch_inspector(window),
            KeyCode::F2 => self.bench.is_rewinding = is_down,
            KeyCode::F3 if is_new => self.bench.is_paused ^= true,
            KeyCode::F4 | KeyCode::F5 if is_down => {
                self.bench.is_paused = true;
                match key {
                    KeyCode::F4 => self.bench.seek(session, session.machine.ticks().saturating_sub(1))?,
                    _ => self.bench.step(session, self.buttons)?,
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The window grows by the panel, so that the picture keeps its size.
    fn switch_inspector(&mut self, window: &Window) {
        self.is_inspecting ^= true;
        let (size, panel) = (window.inner_size(), (f64::from(PANEL_WIDTH) * window.scale_factor()).ceil() as u32);
        let width = if self.is_inspecting { size.width + panel } else { size.width.saturating_sub(panel) };
        if window.fullscreen().is_none() && !window.is_maximized() {
            let _ = window.request_inner_size(PhysicalSize::new(width, size.height));
        }
        window.set_cursor_visible(self.is_inspecting || window.fullscreen().is_none());
    }
}

impl Tools for InWindow {
    fn start(&mut self, session: &mut Session) -> Result<()> {
        self.bench.start(session)
    }

    fn tick(&mut self, session: &mut Session, buttons: Buttons) -> Result<()> {
        self.buttons = buttons;
        self.bench.tick(session, buttons)
    }

    fn finish(&mut self, session: &mut Session) -> Result<()> {
        self.bench.finish(session)
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop, gl: &Arc<glow::Context>) {
        let egui = self.egui.insert(EguiGlow::new(event_loop, gl.clone(), None, None, false));
        egui.egui_ctx.set_theme(egui::Theme::Dark);
        egui.egui_ctx.all_styles_mut(|style| {
            style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(205);
            style.visuals.weak_text_alpha = 0.7;
        });
    }

    fn take_event(&mut self, session: &mut Session, window: &Window, event: &WindowEvent) -> Result<bool> {
        let Some(egui) = &mut self.egui else { return Ok(false) };
        // Space and Enter are the game's, unless there is text to type.
        let is_typing = self.is_inspecting && egui.egui_ctx.text_edit_focused();
        match event {
            WindowEvent::KeyboardInput {
                event: key @ KeyEvent { physical_key: PhysicalKey::Code(code), .. },
                is_synthetic,
                ..
            } => {
                if is_typing {
                    _ = egui.on_window_event(window, event);
                }
                Ok(!is_synthetic && self.key(session, window, *code, key)? || is_typing && key.state.is_pressed())
            }
            WindowEvent::RedrawRequested => Ok(false),
            _ => {
                self.bench.is_rewinding &= *event != WindowEvent::Focused(false);
                if self.has_something_to_paint
                    || matches!(event, WindowEvent::ScaleFactorChanged { .. } | WindowEvent::Focused(_))
                {
                    _ = egui.on_window_event(window, event);
                }
                Ok(false)
            }
        }
    }

    fn lay_out(&mut self, session: &mut Session, window: &Window) -> Result<Rect> {
        let (bench, size) = (&mut self.bench, window.inner_size());
        let mut space = Rect::at(Point::ZERO, Point::new(size.width as i32, size.height as i32));
        self.has_something_to_paint = self.is_inspecting
            || status(bench, session).is_some()
            || bench.build_error.is_some()
            || bench.fault.is_some();
        self.inspector.time_overlays(session, self.is_inspecting);
        if let Some(egui) = self.egui.as_mut().filter(|_| self.has_something_to_paint) {
            egui.run(window, |ui| {
                if self.is_inspecting {
                    space = self.inspector.show(ui, bench, session);
                }
                notices(ui, bench, session, space);
            });
        }
        Ok(space)
    }

    fn paint(&mut self, window: &Window) {
        self.egui.iter_mut().filter(|_| self.has_something_to_paint).for_each(|egui| egui.paint(window));
    }

    fn close_window(&mut self) {
        self.egui.take().iter_mut().for_each(EguiGlow::destroy);
    }
}

fn status(bench: &Workbench, session: &Session) -> Option<String> {
    let tick = session.machine.ticks();
    match bench {
        Workbench { is_rewinding: true, .. } => Some(format!("Rewinding, at tick {tick}")),
        Workbench { is_paused: true, .. } => Some(format!("Paused at tick {tick}. F3 plays on, F4 and F5 step")),
        Workbench { is_building: true, .. } => Some("Building".into()),
        _ => None,
    }
}

/// Over the picture, which has `space`.
fn notices(ui: &mut Ui, bench: &mut Workbench, session: &Session, space: Rect) {
    const MARGIN: f32 = 8.0;
    const TROUBLE: Color32 = Color32::from_rgb(0x50, 0x14, 0x1c);
    let size = egui::vec2(space.width as f32, space.height as f32) / ui.ctx().pixels_per_point();
    let area = |name, pivot, at: egui::Vec2| {
        egui::Area::new(egui::Id::unique(name)).pivot(pivot).fixed_pos(at.to_pos2()).fade_in(false)
    };
    if let Some(status) = status(bench, session) {
        area("status", Align2::CENTER_TOP, egui::vec2(size.x / 2.0, MARGIN)).show(ui.ctx(), |ui| {
            egui::Frame::popup(ui.style())
                .show(ui, |ui| ui.add(egui::Label::new(RichText::new(status).strong()).extend()))
        });
    }
    let (heading, trouble) = match (&bench.build_error, &bench.fault) {
        (Some(error), _) => ("The build failed. The last good one is playing.", error),
        (None, Some(fault)) => ("A fault", fault),
        (None, None) => return,
    };
    let (text, mut is_dismissed) = (printable(&anstream::adapter::strip_str(trouble).to_string()), false);
    area("trouble", Align2::LEFT_BOTTOM, egui::vec2(MARGIN, size.y - MARGIN)).show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).fill(TROUBLE).show(ui, |ui| {
            ui.set_width(size.x - 4.0 * MARGIN);
            ui.horizontal(|ui| {
                ui.strong(heading);
                is_dismissed = bench.build_error.is_none() && ui.button("Dismiss").clicked();
            });
            egui::ScrollArea::vertical()
                .min_scrolled_height(size.y / 2.0)
                .max_height(size.y / 2.0)
                .show(ui, |ui| ui.label(RichText::new(text).monospace().color(Color32::WHITE)));
        })
    });
    if is_dismissed {
        bench.fault = None;
    }
}
