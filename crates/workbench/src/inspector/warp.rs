//! Going anywhere with any items, and keeping that as a preset.

use egui::{CollapsingHeader, Ui};
use smallkey_abi::Buttons;
use smallkey_host::Edit;

use super::Run;
use crate::presets;

#[derive(Default)]
pub(super) struct Warp {
    name: String,
    /// The file that was last written.
    saved: Option<String>,
}

impl Warp {
    pub fn show(&mut self, ui: &mut Ui, run: &mut Run) {
        let game = run.session.machine.game().clone();
        CollapsingHeader::new("Presets").default_open(true).show(ui, |ui| {
            self.saving(ui, run);
            ui.horizontal_wrapped(|ui| {
                for (_, preset) in game.presets.iter().filter(|(name, _)| ui.button(*name).clicked()) {
                    go(run, presets::edits(&run.session.machine, preset));
                }
            });
        });
        CollapsingHeader::new("Items").default_open(true).show(ui, |ui| {
            let rows = game.data.table("items").into_iter().flat_map(|table| &table.rows);
            egui::Grid::new("items").show(ui, |ui| {
                for (index, name) in rows.map(|&row| &*game.data.rows[row].name).enumerate() {
                    let mut count = run.session.machine.flag(name).unwrap_or(0);
                    let mut has_it = count > 0;
                    if ui.checkbox(&mut has_it, name).changed() {
                        run.edit(Edit::Poke(name.into(), has_it.into()));
                    }
                    if ui.add(egui::DragValue::new(&mut count).speed(0.1).update_while_editing(false)).changed() {
                        run.edit(Edit::Poke(name.into(), count));
                    }
                    if index % 2 == 1 {
                        ui.end_row();
                    }
                }
            });
        });
        for (scene, content) in game.scenes.iter().map(|scene| (scene, &scene.content)) {
            CollapsingHeader::new(format!("Scene {}", content.name)).show(ui, |ui| {
                let rooms = content
                    .rooms
                    .iter()
                    .zip(&scene.rooms)
                    .filter(|(_, it)| !it.is_an_alternate)
                    .map(|(room, _)| &*room.name);
                for (kind, names) in
                    [("Rooms", Vec::from_iter(rooms)), ("Entrances", Vec::from_iter(scene.entrance_names.all()))]
                {
                    ui.horizontal_wrapped(|ui| {
                        ui.weak(kind);
                        for name in names.into_iter().filter(|&name| ui.button(name).clicked()) {
                            go(run, vec![Edit::Warp(format!("{}:{name}", content.name))]);
                        }
                    });
                }
            });
        }
    }

    fn saving(&mut self, ui: &mut Ui, run: &mut Run) {
        let Some(folder) = run.bench.folder.clone() else {
            return drop(ui.weak("Run a game's folder to save presets."));
        };
        ui.horizontal(|ui| {
            let field =
                ui.add(egui::TextEdit::singleline(&mut self.name).hint_text("A name for this room and these flags"));
            let is_taken = presets::file(&folder, self.name.trim()).exists();
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) && !is_taken;
            if ui.button(if is_taken { "Replace" } else { "Save" }).clicked() || is_entered {
                let saved = presets::save(&presets::of(&run.session.machine), &folder, self.name.trim());
                self.saved = saved.as_ref().ok().map(|file| format!("Saved {}", file.display()));
                run.note(saved.map(drop));
            }
        });
        self.saved.iter().for_each(|saved| _ = ui.weak(saved));
    }
}

/// A warp takes a tick, even in a game that is paused.
fn go(run: &mut Run, edits: Vec<Edit>) {
    let edited = edits.into_iter().try_for_each(|edit| run.bench.edit(run.session, edit));
    let result = edited.and_then(|()| run.bench.step(run.session, Buttons::NONE));
    run.note(result);
}
