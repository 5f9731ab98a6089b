//! How the hero moves, from data/hero.toml.

use smallkey::prelude::*;

pub struct Feel {
    pub body: Rect,
    pub hitbox: Rect,
    pub walk_speed: i32,
    pub carry_speed: u32,
    pub corner_nudge: i32,
    pub reach: i32,
    pub push_ticks: u32,
    pub lift_ticks: u32,
    pub throw_ticks: u32,
    pub flinch_speed: i32,
    pub flinch_ticks: u32,
    pub mercy_ticks: u32,
    pub hit_pause: u32,
    pub jump_ticks: u32,
    pub jump_height: i32,
    pub ledge_ticks: u32,
    pub ledge_reach: i32,
    pub pull_speed: i32,
    pub fall_ticks: u32,
    pub faint_ticks: u32,
}

pub fn table() -> Row {
    Row::named("hero", "")
}

impl Feel {
    pub fn read() -> Self {
        let row = table();
        Feel {
            body: kit::area(row, "body"),
            hitbox: kit::area(row, "hitbox"),
            walk_speed: kit::speed(row.number("walk_speed")),
            carry_speed: row.amount("carry_speed"),
            corner_nudge: row.number("corner_nudge"),
            reach: row.number("reach"),
            push_ticks: row.amount("push_ticks").max(1),
            lift_ticks: row.amount("lift_ticks"),
            throw_ticks: row.amount("throw_ticks"),
            flinch_speed: kit::speed(row.number("flinch_speed")),
            flinch_ticks: row.amount("flinch_ticks"),
            mercy_ticks: row.amount("mercy_ticks"),
            hit_pause: row.amount("hit_pause"),
            jump_ticks: row.amount("jump_ticks").max(1),
            jump_height: row.number("jump_height"),
            ledge_ticks: row.amount("ledge_ticks").max(1),
            ledge_reach: row.number("ledge_reach"),
            pull_speed: kit::speed(row.number("pull_speed")).max(PIXEL),
            fall_ticks: row.amount("fall_ticks"),
            faint_ticks: row.amount("faint_ticks"),
        }
    }
}
