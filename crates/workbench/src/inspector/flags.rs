//! Flags to watch and to edit.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Color32, RichText, Ui};
use smallkey_abi::TICKS_PER_SECOND;
use smallkey_host::Edit;
use smallkey_pack::Scope;

use super::Run;

const MAX_LISTED: usize = 300;

#[derive(Default)]
pub(super) struct Flags {
    filter: String,
    watched: BTreeSet<String>,
    /// Each one's value when it was last shown, and the tick on which that was new.
    seen: BTreeMap<String, (i32, Option<u64>)>,
}

impl Flags {
    pub fn show(&mut self, ui: &mut Ui, run: &mut Run) {
        ui.add(
            egui::TextEdit::singleline(&mut self.filter)
                .hint_text("Filter, or a name such as cleared@cave:1_1")
                .desired_width(f32::INFINITY),
        );
        let (machine, filter) = (&run.session.machine, self.filter.trim());
        let (game, set) = (machine.game().clone(), machine.flags());
        let declared = game.flags.all().map(|(name, _)| name);
        let typed = Some(filter).filter(|name| name.contains('@') && machine.flag(name).is_ok());
        let names = BTreeSet::from_iter(
            declared.chain(set.keys().map(String::as_str)).chain(typed).filter(|it| it.contains(filter)),
        );
        // Those of other places come last.
        let mut names =
            Vec::from_iter(names.into_iter().filter(|&name| !self.watched.contains(name)).map(String::from));
        names.sort_by_key(|name| name.contains(['@', ':']));
        egui::Grid::new("flags").striped(true).num_columns(3).show(ui, |ui| {
            for name in self.watched.clone().into_iter().chain(names).take(MAX_LISTED) {
                let scope = game.flags.scope(name.split('@').next().unwrap_or_default());
                self.row(ui, run, name);
                ui.weak(Scope::NAMED.iter().find(|it| Some(it.1) == scope).map_or("", |it| it.0));
                ui.end_row();
            }
        });
    }

    /// One that has just changed stands out.
    fn row(&mut self, ui: &mut Ui, run: &mut Run, name: String) {
        let (now, mut value) = (run.session.machine.ticks(), run.session.machine.flag(&name).unwrap_or(0));
        let seen = self.seen.entry(name.clone()).or_insert((value, None));
        if seen.0 != value {
            *seen = (value, Some(now));
        }
        let is_fresh = seen.1.is_some_and(|tick| now.abs_diff(tick) < 2 * u64::from(TICKS_PER_SECOND));
        let words = match (is_fresh, value) {
            (true, _) => RichText::new(&name).color(Color32::YELLOW),
            (false, 0) => RichText::new(&name).weak(),
            (false, _) => RichText::new(&name).strong(),
        };
        let mut is_watched = self.watched.contains(&name);
        if ui.checkbox(&mut is_watched, words).on_hover_text("Keep it at the top").changed()
            && !self.watched.remove(&name)
        {
            self.watched.insert(name.clone());
        }
        if ui.add(egui::DragValue::new(&mut value).speed(0.05).update_while_editing(false)).changed() {
            run.edit(Edit::Poke(name, value));
        }
    }
}
