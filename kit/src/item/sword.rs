//! The sword: press to swing it, and hold and release to spin.
#![no_std]

use smallkey::prelude::*;

uses!(spawns: ["blade"], sounds: ["swing", "charged", "spin"]);

static BLADE: Variable<Actor> = Variable::new(Actor::NONE);

/// Per cent.
const CHARGING_SPEED: u32 = 60;
const SPIN_TICKS: u32 = 20;

export! {
    fn item_press(item: Item) {
        strike(item, "swing", item.0.amount("pose_ticks"), item.number("power"));
    }

    fn item_hold(item: Item, ticks: u32) {
        let (begins, takes) = (item.0.amount("pose_ticks"), item.0.amount("charge_ticks"));
        if ticks < begins || takes == 0 {
            return;
        }
        hero::stance("charge", CHARGING_SPEED);
        if ticks == begins {
            draw_blade("charge", 0, 0);
        } else if ticks == begins + takes {
            BLADE.get().play_any("charged, charge");
            sound::play("charged");
        }
    }

    fn item_release(item: Item, ticks: u32) {
        let (begins, takes) = (item.0.amount("pose_ticks"), item.0.amount("charge_ticks"));
        if takes > 0 && ticks > begins + takes {
            strike(item, "spin", SPIN_TICKS, item.number("power").saturating_mul(2));
        } else if ticks == 0 || ticks > begins {
            BLADE.get().remove();
        }
    }
}

fn strike(item: Item, stroke: &str, ticks: u32, power: i32) {
    hero::pose(&format!("{stroke}, {}", item.0.text("pose")), ticks);
    Actor::hero().seek(0);
    sound::play(stroke);
    draw_blade(stroke, ticks, power);
}

fn draw_blade(stroke: &str, ticks: u32, power: i32) {
    let blade = Actor::spawn("blade", Actor::hero().position());
    blade.set_text_parameter("stroke", stroke);
    blade.set_number_parameter("ticks", ticks as i32);
    blade.set_number_parameter("power", power);
    BLADE.replace(blade).remove();
}
