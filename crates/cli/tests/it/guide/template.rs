//! The way through the dungeon template.

use smallkey_abi::Direction::{Down, Left, Right, Up};

use super::{Player, Step, cell};

pub fn guide(player: &mut Player, room: &str) -> Step {
    let (west, east, north, south) = (cell(2, 6.5), cell(17, 6.5), cell(9.5, 3), cell(9.5, 9));
    let (has_bombs, has_boss_key) = (player.has("bomb_bag"), player.has("boss_key"));
    match room {
        "hall" if has_boss_key => player.leave(north, Up),
        "hall" if has_bombs || !player.has("cleared@guardroom") => player.leave(west, Left),
        "hall" => player.leave(east, Right),
        "guardroom" if !has_bombs => {
            player.fight()?;
            player.go(cell(15, 4))?;
            player.open(Up)?;
            player.leave(east, Right)
        }
        "guardroom" if has_boss_key => player.leave(east, Right),
        "guardroom" => {
            player.bomb(cell(9.5, 3.5), Up, cell(9.5, 7), cell(12, 3))?;
            player.leave(north, Up)
        }
        "scales" if has_bombs => player.leave(west, Left),
        "scales" => player.push(cell(7, 7), Right, 6).and_then(|()| player.leave(north, Up)),
        "armoury" | "treasury" => {
            player.go(cell(9.5, 5))?;
            player.open(Up)?;
            player.leave(south, Down)
        }
        _ => player.fight().and_then(|()| player.wait(600)),
    }
}
