//! The live overlays: where they are in memory, and how long they take.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use std::time::Instant;

use egui::ecolor::Hsva;
use egui::{Color32, Sense, Ui};
use smallkey_abi::TICKS_PER_SECOND;
use smallkey_core::Machine;
use smallkey_overlay::layout::RESERVED_START;

/// Of the memory map, which wraps like text.
const ROWS: u32 = 8;
const ROW_HEIGHT: f32 = 11.0;

pub(super) fn nanoseconds() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64
}

#[derive(Default)]
pub(super) struct Overlays {
    /// The tick of the latest reading, and each overlay's total by then.
    reading: (u64, Vec<u64>),
    /// For a tick, between the last two readings.
    microseconds: Vec<f64>,
}

/// Neighbours in the list are far apart in hue.
fn colour(place: usize) -> Color32 {
    Hsva::new((place as f32 * 0.381).fract(), 0.85, 0.8, 1.0).into()
}

impl Overlays {
    pub fn show(&mut self, ui: &mut Ui, machine: &Machine) {
        self.read_times(machine);
        let (game, blocks) = (machine.game(), machine.memory_map());
        let owners = Vec::from_iter(BTreeSet::from_iter(blocks.iter().map(|&(overlay, _)| overlay)));
        let colour = |overlay| colour(owners.partition_point(|&other| other < overlay));
        let end = blocks.iter().map(|(_, block)| block.end).fold(game.heap_start, u32::max);
        ui.label(format!("Slots from {RESERVED_START:#x}, and the heap from {:#x} to {end:#x}", game.heap_start));
        let (area, response) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), ROWS as f32 * ROW_HEIGHT), Sense::hover());
        let (per_row, mut live) = ((end - RESERVED_START).div_ceil(ROWS).max(1), BTreeMap::<_, (u32, u32)>::new());
        ui.painter().rect_filled(area, 0, Color32::from_gray(12));
        for (overlay, block) in &blocks {
            let (start, end) = (block.start.saturating_sub(RESERVED_START), block.end.saturating_sub(RESERVED_START));
            for row in start / per_row..end.div_ceil(per_row) {
                let x = |at: u32| {
                    area.left() + area.width() * at.saturating_sub(row * per_row).min(per_row) as f32 / per_row as f32
                };
                let top = area.top() + row as f32 * ROW_HEIGHT;
                let piece =
                    egui::Rect::from_x_y_ranges(x(start)..=x(end).max(x(start) + 1.0), top..=top + ROW_HEIGHT - 1.0);
                ui.painter().rect_filled(piece, 0, colour(*overlay));
                if response.hover_pos().is_some_and(|at| piece.contains(at)) {
                    response.clone().on_hover_text_at_pointer(format!(
                        "{}: {} bytes at {:#x}",
                        game.overlays[*overlay].name,
                        block.len(),
                        block.start
                    ));
                }
            }
            let (lowest, bytes) = live.entry(*overlay).or_insert((block.start, 0));
            (*lowest, *bytes) = (block.start.min(*lowest), *bytes + block.len() as u32);
        }
        let time = |overlay: usize| self.microseconds.get(overlay).copied().unwrap_or(0.0);
        egui::Grid::new("overlays").striped(true).show(ui, |ui| {
            ["Overlay", "Type", "From", "Bytes", "µs a tick"].into_iter().for_each(|heading| _ = ui.strong(heading));
            ui.end_row();
            for (&id, (lowest, bytes)) in &live {
                ui.colored_label(colour(id), &*game.overlays[id].name);
                ui.label(&*game.overlay_types[game.overlays[id].overlay_type].name);
                [format!("{lowest:#x}"), format!("{bytes:>7}"), format!("{:>7.1}", time(id))]
                    .into_iter()
                    .for_each(|it| _ = ui.monospace(it));
                ui.end_row();
            }
        });
        ui.weak("An overlay's time includes the calls that it makes, to the engine and to other overlays.");
    }

    /// Twice a second, so that they can be read.
    fn read_times(&mut self, machine: &Machine) {
        let ticks = machine.ticks().abs_diff(self.reading.0);
        if ticks >= u64::from(TICKS_PER_SECOND / 2) {
            let totals = machine.overlay_nanoseconds().iter().zip(&self.reading.1);
            self.microseconds =
                totals.map(|(now, before)| now.saturating_sub(*before) as f64 / 1000.0 / ticks as f64).collect();
            self.reading = (machine.ticks(), machine.overlay_nanoseconds().into());
        }
    }
}
