//! What the hero is doing, and what he can be told to do. He takes one order a tick, and one from each item's hook.

use super::{Item, Name, Notice, from_name, to_name};
use crate::{Actor, Point, Row, shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Free,
    /// In a pose, or holding on to something.
    Busy,
    Hurt,
    /// Jumping, or being pulled.
    Airborne,
    Carrying,
    Swimming,
    /// Into a pit, or under water or lava.
    Falling,
    Fainted,
}

/// What [`take_order`] gives a hero.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Pose { animations: alloc::string::String, ticks: u32 },
    Stance { name: alloc::string::String, speed: u32, guards: bool },
    Jump,
    Pull(Point),
    Carry(Actor),
    Grab(Actor),
}

shared! {
    /// An order, as C has it too.
    pub struct Written { kind: u32, number: u32, point: Point, actor: Actor, name: Name }
}

const POSE: u32 = 1;
const STANCE: u32 = 2;
const GUARD: u32 = 3;
const JUMP: u32 = 4;
const PULL: u32 = 5;
const CARRY: u32 = 6;
const GRAB: u32 = 7;

impl Written {
    pub const BLANK: Self = Self { kind: 0, number: 0, point: Point::ZERO, actor: Actor::NONE, name: [0; _] };
}

static STATE: Notice<u32> = Notice::named("hero_state");
static ORDER: Notice<Written> = Notice::named("hero_order");

/// As of his latest update.
pub fn state() -> State {
    use State::*;
    let all = [Free, Busy, Hurt, Airborne, Carrying, Swimming, Falling, Fainted];
    all.get(STATE.find().get() as usize).copied().unwrap_or(Free)
}

/// With all the hearts that he has found.
pub fn full_health() -> i32 {
    let gain = |item: Item| item.0.number("health").saturating_mul(item.count() / item.0.number("per").max(1));
    let gains = Item::all().filter(|item| item.0.is("health")).map(gain);
    gains.fold(Row::named("hero", "").number("health"), i32::saturating_add).max(1)
}

/// He stands still for so long, in the first of these animations that he has, with commas between.
pub fn pose(animations: &str, ticks: u32) {
    ORDER.find().set(Written { kind: POSE, number: ticks, name: to_name(animations), ..Written::BLANK });
}

/// On this tick he keeps his facing, walks at this per cent of his speed, and shows `NAME` or `NAME_walk`.
pub fn stance(name: &str, speed: u32) {
    ORDER.find().set(Written { kind: STANCE, number: speed, name: to_name(name), ..Written::BLANK });
}

/// As `stance`, and he blocks what can be blocked from in front.
pub fn guard(name: &str, speed: u32) {
    ORDER.find().set(Written { kind: GUARD, number: speed, name: to_name(name), ..Written::BLANK });
}

/// He jumps the way that he is going.
pub fn jump() {
    ORDER.find().set(Written { kind: JUMP, ..Written::BLANK });
}

/// He is drawn through the air to a position, or to the nearest ground short of it.
pub fn pull(to: Point) {
    ORDER.find().set(Written { kind: PULL, point: to, ..Written::BLANK });
}

/// He holds his arms up while his state is `Carrying`, and strikes the thing with `throw` when A is pressed.
pub fn carry(thing: Actor) {
    ORDER.find().set(Written { kind: CARRY, actor: thing, ..Written::BLANK });
}

/// He holds on while A is down, and strikes the thing with `push` or `pull`.
pub fn grab(thing: Actor) {
    ORDER.find().set(Written { kind: GRAB, actor: thing, ..Written::BLANK });
}

/// For a hero: tells the other parts what he is doing.
pub fn report(state: State) {
    STATE.find().set(state as u32);
}

/// For a hero: what he has been told since he last asked.
pub fn take_order() -> Option<Order> {
    let board = ORDER.find();
    let Written { kind, number, point, actor, name } = board.get();
    let order = match kind {
        POSE => Order::Pose { animations: from_name(&name).into(), ticks: number },
        STANCE | GUARD => Order::Stance { name: from_name(&name).into(), speed: number, guards: kind == GUARD },
        JUMP => Order::Jump,
        PULL => Order::Pull(point),
        CARRY => Order::Carry(actor),
        GRAB => Order::Grab(actor),
        _ => return None,
    };
    board.set(Written::BLANK);
    Some(order)
}
