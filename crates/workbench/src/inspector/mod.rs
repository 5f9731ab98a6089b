//! The panel beside the picture.

mod cutscene;
mod flags;
mod overlays;
mod picture;
mod tree;
mod warp;

use anyhow::Result;
use egui::{Color32, Ui};
use smallkey_abi::{ActorId, Buttons, Rect};
use smallkey_host::Edit;
use smallkey_player::Session;

use crate::Workbench;

/// In points.
pub(crate) const PANEL_WIDTH: f32 = 400.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    World,
    Flags,
    Tile,
    Overlays,
    Cutscene,
    Warp,
}

const TABS: [(Tab, &str); 6] = [
    (Tab::World, "World"),
    (Tab::Flags, "Flags"),
    (Tab::Tile, "Tile"),
    (Tab::Overlays, "Overlays"),
    (Tab::Cutscene, "Cutscene"),
    (Tab::Warp, "Warp"),
];

#[derive(Default)]
pub(crate) struct Inspector {
    tab: Tab,
    picture: picture::Picture,
    flags: flags::Flags,
    overlays: overlays::Overlays,
    script: cutscene::Script,
    warp: warp::Warp,
    /// The one whose line the pointer is on.
    pointed_at: Option<ActorId>,
    /// Why the latest thing that was asked for failed.
    complaint: Option<String>,
}

/// What the panels look at and act on.
struct Run<'a, 'b> {
    bench: &'a mut Workbench,
    session: &'a mut Session<'b>,
    complaint: &'a mut Option<String>,
}

impl Run<'_, '_> {
    fn note(&mut self, result: Result<()>) {
        *self.complaint = result.err().map(|error| format!("{error:#}"));
    }

    fn edit(&mut self, edit: Edit) {
        let result = self.bench.edit(self.session, edit);
        self.note(result);
    }

    fn seek(&mut self, tick: u64) {
        self.bench.is_paused = true;
        let result = self.bench.seek(self.session, tick);
        self.note(result);
    }

    /// A slider over some of the past.
    fn scrubber(&mut self, ui: &mut Ui, span: std::ops::RangeInclusive<u64>) {
        let mut tick = self.session.machine.ticks();
        ui.spacing_mut().slider_width = ui.available_width() - 70.0;
        if ui.add(egui::Slider::new(&mut tick, span).clamping(egui::SliderClamping::Edits).smart_aim(false)).changed() {
            self.seek(tick);
        }
    }
}

impl Inspector {
    /// Reading the clock costs a little, so it is done only for someone who is looking.
    pub fn time_overlays(&mut self, session: &mut Session, is_open: bool) {
        session.machine.time_overlays((is_open && self.tab == Tab::Overlays).then_some(overlays::nanoseconds));
    }

    /// Returns the pixels of the window that it leaves.
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Workbench, session: &mut Session) -> Rect {
        let size = ui.available_size() - egui::vec2(PANEL_WIDTH, 0.0);
        let mut run = Run { bench, session, complaint: &mut self.complaint };
        egui::Panel::right("inspector").exact_size(PANEL_WIDTH).resizable(false).show(ui, |ui| {
            time_controls(ui, &mut run);
            ui.horizontal(|ui| self.picture.choices(ui));
            ui.separator();
            ui.horizontal(|ui| {
                TABS.into_iter().for_each(|(tab, name)| _ = ui.selectable_value(&mut self.tab, tab, name))
            });
            run.complaint.iter().for_each(|complaint| _ = ui.colored_label(Color32::LIGHT_RED, complaint));
            ui.separator();
            self.pointed_at = None;
            egui::ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false).show(ui, |ui| match self.tab {
                Tab::World => self.pointed_at = tree::show(ui, &run.session.machine),
                Tab::Flags => self.flags.show(ui, &mut run),
                Tab::Tile => self.picture.tile_history(ui, &mut run),
                Tab::Overlays => self.overlays.show(ui, &run.session.machine),
                Tab::Cutscene => self.script.show(ui, &mut run),
                Tab::Warp => self.warp.show(ui, &mut run),
            });
        });
        let size = size * ui.ctx().pixels_per_point();
        let space = Rect::new(0, 0, size.x.round() as i32, size.y.round() as i32);
        if self.picture.show(ui, &mut run, space, self.pointed_at) {
            self.tab = Tab::Tile;
        }
        space
    }
}

fn time_controls(ui: &mut Ui, run: &mut Run) {
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        if ui
            .add_sized([50.0, 18.0], egui::Button::new(if run.bench.is_paused { "Play" } else { "Pause" }))
            .on_hover_text("F3")
            .clicked()
        {
            run.bench.is_paused ^= true;
        }
        if ui.button("Back").on_hover_text("F4. Hold F2 to rewind").clicked() {
            run.seek(run.session.machine.ticks().saturating_sub(1));
        }
        if ui.button("Step").on_hover_text("F5").clicked() {
            run.bench.is_paused = true;
            let result = run.bench.step(run.session, Buttons::NONE);
            run.note(result);
        }
        run.bench.history.as_ref().map(crate::History::span).into_iter().for_each(|span| run.scrubber(ui, span));
    });
}

/// Names and their values.
fn facts<'a>(ui: &mut Ui, id: impl egui::AsIdSalt, facts: impl IntoIterator<Item = (&'a str, String)>) {
    egui::Grid::new(id).num_columns(2).show(ui, |ui| {
        for (name, value) in facts {
            ui.weak(name);
            ui.add(egui::Label::new(value).wrap());
            ui.end_row();
        }
    });
}
