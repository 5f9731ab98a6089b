//! The latest cutscene: its timeline, its lines, and what its actors are doing.

use std::collections::BTreeMap;

use egui::{Color32, RichText, Ui};
use smallkey_core::ActorView;
use smallkey_link::cutscenes::{Command, Cutscene};

use super::{Run, facts};

#[derive(Default)]
pub(super) struct Script {
    /// The cutscene and the build that the lines are of.
    subject: Option<(usize, u32)>,
    lines: BTreeMap<u32, String>,
    /// The line that was last scrolled to.
    followed: Option<u32>,
}

impl Script {
    pub fn show(&mut self, ui: &mut Ui, run: &mut Run) {
        let machine = &run.session.machine;
        let (game, running) = (machine.game().clone(), machine.cutscene());
        let doing = |actor: &ActorView| {
            let [action, cue] = [&actor.action, &actor.cue].map(|it| it.as_deref().unwrap_or("none"));
            format!("action {action}, cue {cue}")
        };
        let cast = Vec::from_iter(machine.actors().filter(|it| it.is_hero || it.action.is_some() || it.cue.is_some()));
        let Some((id, span)) = run.bench.history.as_ref().and_then(|history| history.cutscene_by(machine.ticks()))
        else {
            ui.label("No cutscene has played yet.");
            return facts(ui, "cast", cast.iter().map(|actor| (&*actor.class, doing(actor))));
        };
        let cutscene = &game.cutscenes[id];
        ui.heading(&*cutscene.name);
        ui.label(running.as_ref().map_or("idle".into(), |it| {
            format!("{}, frame {}{}", it.state, it.frame, if it.is_held { ", held by text" } else { "" })
        }));
        ui.horizontal(|ui| run.scrubber(ui, span));
        if self.subject.replace((id, run.bench.builds)) != self.subject {
            let source = run
                .bench
                .folder
                .as_ref()
                .and_then(|folder| std::fs::read_to_string(folder.join(&cutscene.source)).ok());
            self.lines =
                source.map_or_else(|| outline(cutscene), |text| (1..).zip(text.lines().map(Into::into)).collect());
        }
        let current = running.map_or(Vec::new(), |running| running.lines);
        let has_moved = std::mem::replace(&mut self.followed, current.first().copied()) != self.followed;
        egui::ScrollArea::vertical().max_height(ui.available_height() - 90.0).auto_shrink(false).show(ui, |ui| {
            for (number, line) in &self.lines {
                let words = RichText::new(format!("{number:>3} {line}")).monospace();
                let words = if current.contains(number) {
                    words.color(Color32::BLACK).background_color(Color32::GOLD)
                } else {
                    words
                };
                let label = ui.add(egui::Label::new(words).truncate());
                if has_moved && self.followed == Some(*number) {
                    label.scroll_to_me(None);
                }
            }
        });
        ui.separator();
        facts(ui, "cast", cast.iter().map(|actor| (&*actor.class, doing(actor))));
    }
}

/// For one whose file is not at hand.
fn outline(cutscene: &Cutscene) -> BTreeMap<u32, String> {
    let words = |command: &Command| match command {
        Command::Cue(cue) => format!("{} {}", cue.who.name, cue.name),
        Command::Say(speech) => format!("say {}", speech.message),
        Command::Ask(speech, _) => format!("ask {}", speech.message),
        Command::Wait(frames) => format!("wait {frames}"),
        other => format!("{other:?}").split('(').next().unwrap_or_default().to_lowercase(),
    };
    cutscene.tracks.iter().flatten().rev().map(|step| (step.line, words(&step.command))).collect()
}
