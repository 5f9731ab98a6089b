//! What is drawn over the picture, and the tile that was clicked in it.

use egui::{Color32, Sense, Stroke, StrokeKind, Ui};
use smallkey_abi::{ActorId, Mover, Point, Rect};
use smallkey_core::Machine;
use smallkey_host::Edit;
use smallkey_player::fitted;

use super::Run;
use crate::explanation::Explanation;

/// A cell has the colour of the first that it stops.
const COLLISION: [(Mover, Color32); 4] = [
    (Mover::Flyer, Color32::from_rgba_unmultiplied_const(255, 40, 40, 90)),
    (Mover::Swimmer, Color32::from_rgba_unmultiplied_const(255, 150, 0, 90)),
    (Mover::Faller, Color32::from_rgba_unmultiplied_const(0, 140, 255, 90)),
    (Mover::Walker, Color32::from_rgba_unmultiplied_const(220, 0, 255, 90)),
];

#[derive(Default)]
pub(super) struct Picture {
    shows_collision: bool,
    shows_boxes: bool,
    cell: Option<Point>,
    /// What each stage did to that cell, and what that was worked out for.
    history: Vec<(&'static str, Vec<String>)>,
    history_of: Option<(Point, (usize, usize), u32, u32)>,
}

/// Between a room's pixels and the window's points.
struct View {
    corner: egui::Pos2,
    scale: f32,
    camera: Point,
}

impl View {
    fn of(&self, area: Rect) -> egui::Rect {
        let at = |pixel: Point| {
            self.corner + egui::vec2((pixel.x - self.camera.x) as f32, (pixel.y - self.camera.y) as f32) * self.scale
        };
        egui::Rect::from_min_max(at(area.corner()), at(area.corner() + area.size()))
    }

    fn pixel(&self, at: egui::Pos2) -> Point {
        let within = ((at - self.corner) / self.scale).floor();
        self.camera + Point::new(within.x as i32, within.y as i32)
    }
}

impl Picture {
    pub fn choices(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.shows_collision, "Collision")
            .on_hover_text("Red stops all, orange walkers and swimmers. Blue is water, and purple a pit");
        ui.checkbox(&mut self.shows_boxes, "Boxes").on_hover_text("Green bodies, and yellow hitboxes");
        ui.weak("Click a tile. Right-click to stand there");
    }

    /// Returns whether a tile was clicked.
    pub fn show(&mut self, ui: &mut Ui, run: &mut Run, space: Rect, pointed_at: Option<ActorId>) -> bool {
        let machine = &run.session.machine;
        let Some((camera, live)) = machine.camera().zip(machine.room()) else { return false };
        let (screen, room, points) =
            (machine.game().screen, live.source_in(machine.game()).room(), ui.ctx().pixels_per_point());
        let shown = fitted(screen, space.size());
        let view = View {
            corner: egui::pos2(shown.x as f32, shown.y as f32) / points,
            scale: (shown.width / screen.x) as f32 / points,
            camera,
        };
        let whole = view.of(Rect::at(camera, screen));
        let painter = ui.painter_at(whole);
        let outline = |area, width, colour| {
            _ = painter.rect_stroke(view.of(area), 0, Stroke::new(width, colour), StrokeKind::Inside)
        };
        if self.shows_collision {
            collision(machine, Rect::at(camera, screen), |area, colour| {
                _ = painter.rect_filled(view.of(area), 0, colour)
            });
        }
        for actor in machine.actors() {
            let boxes = [(actor.body, Color32::GREEN), (actor.hitbox, Color32::YELLOW)];
            boxes
                .into_iter()
                .filter(|(area, _)| self.shows_boxes && !area.is_empty())
                .for_each(|(area, colour)| outline(area, 1.5, colour));
            if pointed_at == Some(actor.id) {
                outline(Rect::centred(24, 24).moved(actor.position), 3.0, Color32::WHITE);
            }
        }
        self.cell.take_if(|cell| !Rect::at(Point::ZERO, room.cells).contains(*cell));
        self.cell
            .into_iter()
            .for_each(|cell| outline(Rect::at(cell.scaled(room.tile_size), room.tile_size), 2.0, Color32::CYAN));

        let response = ui.interact(whole, ui.scope_id().with("picture"), Sense::CLICK);
        let pixel = response
            .interact_pointer_pos()
            .map(|at| view.pixel(at))
            .filter(|&it| Rect::at(Point::ZERO, room.size()).contains(it));
        match pixel {
            Some(pixel) if response.clicked() => self.cell = Some(pixel.cell(room.tile_size)),
            Some(pixel) if response.secondary_clicked() => run.edit(Edit::Stand(pixel)),
            _ => {}
        }
        pixel.is_some() && response.clicked()
    }

    pub fn tile_history(&mut self, ui: &mut Ui, run: &mut Run) {
        let machine = &mut run.session.machine;
        let Some((cell, room)) = self.cell.zip(machine.room().map(|live| (live.scene(), live.index()))) else {
            return drop(ui.label("Click a tile in the picture."));
        };
        let subject = Some((cell, room, machine.flags_revision(), run.bench.builds));
        if std::mem::replace(&mut self.history_of, subject) != subject {
            let game = machine.game().clone();
            let explanation =
                Explanation { game: &game, own: &game.scenes[room.0].content.rooms[room.1], cell: Some(cell) };
            let records = machine.room_history().unwrap_or_default();
            self.history = records
                .iter()
                .map(|it| (it.stage.name(), explanation.of(it).iter().map(ToString::to_string).collect()))
                .collect();
        }
        ui.heading(format!("Cell {},{}", cell.x, cell.y));
        for (stage, lines) in &self.history {
            if lines.is_empty() {
                ui.weak(*stage)
            } else {
                ui.strong(*stage)
            };
            ui.indent(stage, |ui| {
                lines.iter().for_each(|line| _ = ui.label(line.split_once(' ').map_or(&**line, |(_, rest)| rest)))
            });
        }
    }
}

/// At the hero's height.
fn collision(machine: &Machine, view: Rect, mut fill: impl FnMut(Rect, Color32)) {
    let Some(live) = machine.room() else { return };
    let (size, height) = (live.collision.cell_size(), machine.hero().map_or(0, |hero| hero.height));
    let room = Rect::at(Point::ZERO, live.source_in(machine.game()).room().size());
    for area in view.intersection(room).cells(size).points().map(|cell| Rect::at(cell.scaled(size), size)) {
        let stopped = COLLISION.into_iter().find(|&(mover, _)| !live.collision.is_clear(area, mover, height));
        stopped.into_iter().for_each(|(_, colour)| fill(area, colour));
    }
}
