//! The way through the demo, by every room.

use smallkey_abi::Direction::{Down, Left, Right, Up};
use smallkey_abi::{Buttons, Direction, Point};

use super::{Halt, Player, Step, button, cell};

/// What is to be done next, in the story's order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Goal {
    Sword,
    Sluice,
    Shopping,
    Bombs,
    Lampworks,
    Lighthouse,
}

pub fn guide(player: &mut Player, room: &str) -> Step {
    let goal = match () {
        () if player.has("ember") => Goal::Lighthouse,
        () if player.has("bomb_bag") => Goal::Lampworks,
        () if player.has("visited@shop") => Goal::Bombs,
        () if player.has("alternate@overworld:hollow") => Goal::Shopping,
        () if player.has("sword") => Goal::Sluice,
        () => Goal::Sword,
    };
    match &*player.machine.summary().scene.unwrap() {
        "overworld" => overworld(player, room, goal),
        "cistern" => cistern(player, room, goal),
        "cave" => cave(player, room),
        "lampworks" => lampworks(player, room),
        "cottage" => open_chest(player, cell(17, 5)).and_then(|()| player.leave(cell(9.5, 9), Down)),
        _ => player.go(cell(4, 6)).and_then(|()| player.open(Up)).and_then(|()| player.leave(cell(9.5, 9), Down)),
    }
}

fn open_chest(player: &mut Player, chest: Point) -> Step {
    player.go(chest + Point::new(0, 16))?;
    player.open(Up)
}

fn light(player: &mut Player, torches: &[(Point, Direction)]) -> Step {
    torches
        .iter()
        .try_for_each(|&(torch, way)| player.go(torch - way.step() * 20).and_then(|()| player.wield("lantern", way)))
}

fn strike(player: &mut Player, thing: Point, way: Direction) -> Step {
    player.go(thing - way.step() * 16).and_then(|()| player.strike(way))
}

fn overworld(player: &mut Player, room: &str, goal: Goal) -> Step {
    match room {
        "home" if goal == Goal::Sword => player.leave(cell(18, 1), Up),
        "home" if goal < Goal::Lampworks => player.leave(cell(9.5, 13), Down),
        "home" => player.leave(cell(22, 8), Right),
        "grove" => {
            if !player.has("circle_lit") {
                light(player, &[(cell(14, 8), Left), (cell(10, 8), Left), (cell(12, 5), Up)])?;
                player.wait(30)?;
            }
            if goal == Goal::Sword {
                open_chest(player, cell(12, 7))?;
            }
            player.leave(cell(18, 13), Down)
        }
        "brook" if goal >= Goal::Lampworks => player.leave(cell(9.5, 1), Up),
        "brook" => {
            if !player.has("bridge_down") {
                strike(player, cell(13, 7), Up)?;
            }
            player.leave(cell(22, 9), Right)
        }
        "hollow" => match goal {
            Goal::Sluice => player.leave(cell(10.5, 8.5), Up),
            Goal::Shopping => player.leave(cell(22, 9), Right),
            Goal::Bombs => player.leave(cell(14.5, 3), Left),
            _ => player.leave(cell(1, 9), Left),
        },
        "village" if !player.has("visited@cottage") => player.leave(cell(17, 8.5), Up),
        "village" if goal == Goal::Shopping => player.leave(cell(5, 8.5), Up),
        "village" => player.leave(cell(1, 9), Left),
        "meadow" => player.leave(cell(11.5, 1), Up),
        "cliffs" if goal == Goal::Lighthouse => {
            if !player.can_reach(cell(22, 9)) {
                player.go(cell(21.5, 3))?;
                player.hold(Buttons::DOWN, 70)?;
            }
            player.leave(cell(22, 9), Right)
        }
        "cliffs" => {
            if !player.has("blasted") {
                player.bomb(cell(11.5, 6), Up, cell(11.5, 9), cell(15, 6))?;
            }
            player.leave(cell(11.5, 6), Up)
        }
        "lake" => player.leave(cell(17.5, 13), Down),
        _ => open_chest(player, cell(11, 6)).and_then(|()| player.wait(600)),
    }
}

fn cistern(player: &mut Player, room: &str, goal: Goal) -> Step {
    let exit = match (room, goal == Goal::Sluice) {
        ("hall", true) => (cell(9.5, 1), Up),
        ("hall", false) => (cell(9.5, 9.5), Down),
        ("powder_room", true) => (cell(18, 7), Right),
        ("powder_room", false) => (cell(9.5, 10), Down),
        ("sluice", _) => (cell(1, 7), Left),
        _ => (cell(14, 3), Up),
    };
    match room {
        "hall" if !player.can_reach(exit.0) => strike(player, cell(12, 8), Right)?,
        "powder_room" if !player.has("opened_right") => {
            strike(player, cell(18, 6.5), Right)?;
            player.go(cell(13, 7))?;
            player.wait(50)?;
        }
        "sluice" if goal == Goal::Sluice => strike(player, cell(9, 4), Up)?,
        "vault" => [cell(7, 4), cell(9, 4)].into_iter().try_for_each(|chest| open_chest(player, chest))?,
        _ => {}
    }
    player.leave(exit.0, exit.1)
}

fn cave(player: &mut Player, room: &str) -> Step {
    match room {
        "0_1" if !player.has("visited@1_1") => player.leave(cell(18, 6.5), Right),
        "1_1" => player.leave(cell(1, 6.5), Left),
        "0_1" => player.leave(cell(9.5, 1), Up),
        "0_0" => {
            if !player.has("boomerang") {
                light(player, &[(cell(7, 7), Left), (cell(11, 7), Right)])?;
                player.wait(30)?;
                open_chest(player, cell(9, 6))?;
            }
            player.leave(cell(18, 7.5), Right)
        }
        _ => {
            if !player.can_reach(cell(9.5, 2)) {
                player.bomb(cell(9.5, 3.5), Up, cell(13, 4), cell(17, 3))?;
            }
            player.leave(cell(9.5, 3), Up)
        }
    }
}

fn lampworks(player: &mut Player, room: &str) -> Step {
    let (west, east, north) = (cell(1.5, 6.5), cell(17.5, 6.5), cell(9.5, 3));
    let has_landed = player.has("cleared@sump");
    match room {
        "gatehouse" if player.has("steam") => player.leave(north, Up),
        "gatehouse" if player.has("keys") || player.can_reach(cell(19, 6.5)) => player.leave(east, Right),
        "gatehouse" => player.leave(west, Left),
        "weighhouse" if player.has("hookshot") => {
            open_chest(player, cell(1, 4)).and_then(|()| player.leave(cell(2.5, 3), Up))
        }
        "weighhouse" => weigh(player).and_then(|()| player.leave(east, Right)),
        "boiler" => player.fight().and_then(|()| player.leave(west, Left)),
        "crossing" if has_landed && player.can_reach(cell(16, 6.5)) => {
            player.go(cell(16, 6.5)).and_then(|()| player.hold(Buttons::LEFT, 400))
        }
        "crossing" => player.leave(cell(9.5, 2), Up),
        "belts" => player.leave(east, Right),
        "switchyard" => switchyard(player),
        "wicks" => {
            if !player.has("wicks_lit") {
                light(player, &[(cell(13, 4), Left), (cell(4, 4), Left), (cell(4, 9), Down), (cell(14, 9), Right)])?;
            }
            player.leave(west, Left)
        }
        "ferry" => ferry(player),
        "toolroom" if !player.has("bow") => {
            open_chest(player, cell(7, 4))?;
            if !player.can_reach(cell(0, 6.5)) {
                player.bomb(cell(2, 6.5), Left, cell(6, 7), cell(1, 9))?;
            }
            player.leave(west, Left)
        }
        "storeroom" => open_chest(player, cell(9, 4)).and_then(|()| player.leave(east, Right)),
        "toolroom" => player.hook(cell(11, 5), Right).and_then(|()| player.leave(east, Right)),
        "casting" => {
            player.hook(cell(3, 4), Right)?;
            player.hook(cell(9, 9), Right)?;
            player.leave(cell(16.5, 7), Up)
        }
        "sump" => player.fight().and_then(|()| player.leave(west, Left)),
        "furnace" if player.has("boss_key") && player.can_reach(cell(3, 8)) => {
            player.hook(cell(3, 8), Right).and_then(|()| player.leave(north, Up))
        }
        "furnace" => {
            player.hook(cell(16, 6), Left)?;
            if player.has("boss_key") {
                return player.leave(north, Up);
            }
            player.hook(cell(7, 7), Left)?;
            player.leave(cell(2.5, 10), Down)
        }
        _ => {
            player.go(cell(9.5, 8.5))?;
            player.fight()?;
            player.wait(30)?;
            player.go(cell(9.5, 9))?;
            player.leave(cell(9.5, 8), Up)
        }
    }
}

fn weigh(player: &mut Player) -> Step {
    if !player.has("weighed") {
        for column in [12, 16] {
            player.push(cell(column, 8), Left, 1)?;
            player.push(cell(column - 1, 8), Up, 4)?;
            player.push(cell(column - 1, 4), Right, 1)?;
        }
        player.go(cell(14, 7))?;
        player.wait(20)?;
    }
    open_chest(player, cell(14, 3))
}

fn switchyard(player: &mut Player) -> Step {
    if !player.can_reach(cell(16.5, 4)) {
        if !player.can_reach(cell(10, 6)) {
            strike(player, cell(4, 5), Up)?;
        }
        player.bomb(cell(6, 5), Left, cell(10, 6), cell(1, 3))?;
    }
    open_chest(player, cell(14, 3))?;
    player.leave(cell(16.5, 4), Up)
}

fn ferry(player: &mut Player) -> Step {
    let is_at = |column: i32| {
        move |player: &Player| {
            player.machine.actors().any(|it| &*it.class == "platform" && (it.position - cell(column, 6.5)).length() < 3)
        }
    };
    player.go(cell(17, 6.5))?;
    player.until(Buttons::NONE, is_at(15))?;
    player.head_for(cell(15, 6.5))?;
    player.until(Buttons::NONE, is_at(5))?;
    player.hold(button(Left), 28)?;
    player.leave(cell(2.5, 9.5), Down).and(Err(Halt::Lost))
}
