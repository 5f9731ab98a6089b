//! The maps that some steps are in, with the steps numbered.

use std::collections::BTreeMap;

use smallkey_abi::{Point, Rect};
use smallkey_check::Step;
use smallkey_core::Machine;
use smallkey_core::draw::{Draw, flat_room};
use smallkey_pack::{Pixel, WHITE};
use smallkey_render::Canvas;

use crate::sheet::{Sheet, label_size};

const GAP: i32 = 6;
/// How much shows round the rooms that have steps.
const MARGIN: i32 = 160;
/// Of one scene's part, round its last step.
const MAX_SIDE: i32 = 3000;
/// The latest.
const MAX_SCENES: usize = 4;
const STEP: Pixel = [20, 70, 200, 255];
const LAST_STEP: Pixel = [220, 20, 30, 255];

pub fn draw(machine: &mut Machine, steps: &[Step]) -> Canvas {
    let game = machine.game().clone();
    let room_of = |step: &Step| &game.scenes[step.room.0].content.rooms[step.room.1];
    let mut scenes = Vec::new();
    for step in steps.iter().rev() {
        if scenes.len() < MAX_SCENES && scenes.iter().all(|&(scene, _)| scene != step.room.0) {
            let near = |area: Rect| {
                Rect::at(area.corner() - Point::new(MARGIN, MARGIN), area.size() + Point::new(MARGIN, MARGIN) * 2)
            };
            let wanted = steps
                .iter()
                .filter(|it| it.room.0 == step.room.0)
                .fold(Rect::EMPTY, |all, it| all.union(near(room_of(it).area())));
            let whole =
                game.scenes[step.room.0].content.rooms.iter().fold(Rect::EMPTY, |all, room| all.union(room.area()));
            let most = Rect::centred(MAX_SIDE, MAX_SIDE).moved(room_of(step).origin + step.position);
            scenes.insert(0, (step.room.0, wanted.intersection(whole).intersection(most)));
        }
    }
    let heading = label_size("").y + 2 * GAP;
    let size = scenes.iter().fold(Point::new(0, GAP), |size, (_, region)| {
        Point::new(size.x.max(region.width + 2 * GAP), size.y + heading + region.height)
    });
    let (mut sheet, whole, mut top) = (Sheet::new(&game, size), Rect::at(Point::ZERO, size), 0);
    for (index, region) in scenes {
        let (scene, frame) = (&game.scenes[index], Rect::at(Point::new(GAP, top + heading), region.size()));
        let shift = frame.corner() - region.corner();
        for (number, (room, linked)) in scene.content.rooms.iter().zip(&scene.rooms).enumerate() {
            if linked.is_an_alternate || !room.area().overlaps(region) {
                continue;
            }
            let live = machine.load_room(index, number, None);
            let clipped = |step| if let Draw::Clip(area) = step { Draw::Clip(area.intersection(frame)) } else { step };
            flat_room(&game.images, live.source_in(&game), &live, whole.moved(-room.origin - shift), |step| {
                sheet.step(clipped(step))
            });
            sheet.step(Draw::Clip(frame));
            for (actor, sprite) in linked.actors.iter().filter_map(|actor| Some((actor, actor.sprite?))) {
                let clip = game.animations[game.sprites[sprite].default_animation()].facing(actor.facing);
                let at = room.origin + shift + room.placements[actor.placement].position;
                clip.frame_at(0).into_iter().for_each(|it| {
                    sheet.step(Draw::Sprite { sprite, image: it.image, at: at + it.offset, tint: WHITE })
                });
            }
        }
        sheet.step(Draw::Clip(whole));
        sheet.label(&scene.content.name, Point::new(GAP, top + GAP));
        let mut marks = BTreeMap::<_, Vec<_>>::new();
        for (number, step) in (1..).zip(steps).filter(|(_, step)| step.room.0 == index) {
            let Point { x, y } = room_of(step).origin + step.position + shift;
            marks.entry((x, y)).or_default().push(number);
        }
        for ((x, y), numbers) in marks {
            let (text, colour) = (
                Vec::from_iter(numbers.iter().map(usize::to_string)).join(" "),
                if numbers.contains(&steps.len()) { LAST_STEP } else { STEP },
            );
            let badge = Rect::at(Point::new(x + 6, y - 22), label_size(&text) + Point::new(6, 6));
            let badge = Rect { x: badge.x.min(size.x - badge.width), y: badge.y.max(0), ..badge };
            [22, 20]
                .into_iter()
                .for_each(|side| sheet.outline(Rect::centred(side, side).moved(Point::new(x, y)), colour));
            sheet.fill(badge, colour);
            sheet.outline(badge, WHITE);
            sheet.label(&text, badge.corner() + Point::new(3, 3));
        }
        top = frame.bottom();
    }
    sheet.canvas
}
