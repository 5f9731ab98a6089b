//! The handle through which overlays see and change actors.

use alloc::string::String;

use smallkey_abi::ActorId;

use crate::sys::{self, text};
use crate::{Colour, Depth, Direction, Groups, Mover, Point, Rect, Row};

/// A handle to an actor. Once the actor is gone, its methods do nothing and return zeroes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Actor(pub(crate) ActorId);

/// What a cutscene, or another actor's action, has told an actor to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub name: String,
    /// Its `from`, or else where the actor stood.
    pub start: Point,
    /// Its point or target, or else its start.
    pub end: Point,
    /// How many of its frames have passed. They stand still while text holds the cutscene.
    pub frame: u32,
    pub frames: u32,
}

impl Actor {
    /// A handle to nobody.
    pub const NONE: Self = Self(ActorId::NONE);

    /// Adds an actor of a class that this overlay's declaration lists under `spawns`, or that data or a parameter names.
    pub fn spawn(name: &str, position: Point) -> Self {
        Self(sys::actor_spawn(text(name), position))
    }

    /// The actor that the camera follows.
    pub fn hero() -> Self {
        Self(sys::actor_hero())
    }

    /// The actor that has this name in the editor, in the current room.
    pub fn named(name: &str) -> Self {
        Self(sys::actor_named(text(name)))
    }

    /// Those in one of the groups whose hitboxes meet a box of the room, at this height, from the oldest.
    pub fn within(area: Rect, height: u32, groups: Groups) -> impl Iterator<Item = Self> {
        let after = move |actor: &Self| {
            Some(Self(sys::actor_find(area, height, groups, actor.0))).filter(|&it| it != Self::NONE)
        };
        core::iter::successors(after(&Self::NONE), after)
    }

    /// The name that it was placed or spawned by.
    pub fn class(self) -> String {
        sys::string(|buffer| sys::actor_class(self.0, buffer))
    }

    /// The row that its class is, if it is one.
    pub fn row(self) -> Row {
        Row(sys::actor_row(self.0))
    }

    /// Changes a parameter, as for an actor that has just been spawned and has not had its init.
    pub fn set_number_parameter(self, name: &str, value: i32) {
        sys::actor_set_number_parameter(self.0, text(name), value);
    }

    /// The same for a text parameter.
    pub fn set_text_parameter(self, name: &str, value: &str) {
        sys::actor_set_text_parameter(self.0, text(name), text(value));
    }

    /// Queues its destroy, which is the only callback that it gets from now on.
    pub fn remove(self) {
        sys::actor_remove(self.0);
    }

    /// Whether it is there and not about to be removed.
    pub fn exists(self) -> bool {
        sys::actor_exists(self.0)
    }

    /// Makes the actor belong to no room, so that it stays until the scene ends.
    pub fn detach(self) {
        sys::actor_detach(self.0);
    }

    /// The size of the object that placed the actor in the editor, or `None` if code spawned it.
    pub fn placed_size(self) -> Option<Point> {
        Some(sys::actor_placed_size(self.0)).filter(|size| size.x >= 0)
    }

    /// What a placed actor last remembered, on any visit, or else 0.
    pub fn memory(self) -> i32 {
        sys::actor_memory(self.0)
    }

    /// Keeps a number for good under a placed actor's id in the editor. While it is not 0, a chest tile under it is open.
    pub fn remember(self, value: i32) {
        sys::actor_remember(self.0, value);
    }

    /// As `remember`, and also for the actor of its class that is back to back with it across the room's edge.
    pub fn remember_both(self, value: i32) {
        sys::actor_remember_both(self.0, value);
    }

    /// Which of the room's heights it is at. It starts at its layer's, or at that of the actor that spawned it.
    pub fn height(self) -> u32 {
        sys::actor_height(self.0)
    }

    /// Moves it to another height, which has its own walls and contacts.
    pub fn set_height(self, height: u32) {
        sys::actor_set_height(self.0, height);
    }

    /// In pixels from the current room's top left corner.
    pub fn position(self) -> Point {
        sys::actor_position(self.0)
    }

    /// Puts the actor exactly on a pixel, whatever is there.
    pub fn set_position(self, position: Point) {
        sys::actor_set_position(self.0, position);
    }

    /// Moves it at once if its body fits there, and returns whether it did. Its own movement goes on undisturbed.
    pub fn shift(self, by: Point) -> bool {
        sys::actor_shift(self.0, by)
    }

    /// Keeps it where it now is relative to a leader, after each move, until it is given `Actor::NONE`.
    pub fn attach(self, leader: Actor) {
        sys::actor_attach(self.0, leader.0);
    }

    /// Where it should head next to get round walls to a position, or as near to it as it can.
    pub fn waypoint(self, goal: Point) -> Point {
        sys::actor_waypoint(self.0, goal)
    }

    /// In 256ths of a pixel a tick.
    pub fn velocity(self) -> Point {
        sys::actor_velocity(self.0)
    }

    /// In 256ths of a pixel a tick: `PIXEL` is one pixel.
    pub fn set_velocity(self, velocity: Point) {
        sys::actor_set_velocity(self.0, velocity);
    }

    /// Sets the box that walls stop, relative to the position. An actor without one is a ghost.
    pub fn set_body(self, body: Rect, mover: Mover) {
        sys::actor_set_body(self.0, body, mover);
    }

    /// Its body, where it is in the room.
    pub fn footprint(self) -> Rect {
        sys::actor_body(self.0).moved(self.position())
    }

    /// Whether the body would be clear of walls at `position`.
    pub fn fits(self, position: Point) -> bool {
        sys::actor_fits(self.0, position)
    }

    /// Makes the ground under the body stop walkers, or frees it.
    pub fn set_solid(self, solid: bool) {
        sys::actor_set_solid(self.0, solid);
    }

    /// Sets the box for contacts, relative to the position.
    pub fn set_hitbox(self, hitbox: Rect) {
        sys::actor_set_hitbox(self.0, hitbox);
    }

    /// Its hitbox, where it is in the room.
    pub fn reach(self) -> Rect {
        sys::actor_hitbox(self.0).moved(self.position())
    }

    /// Sets what the actor is, and whom it gets contact callbacks for.
    pub fn set_groups(self, member_of: Groups, senses: Groups) {
        sys::actor_set_groups(self.0, member_of, senses);
    }

    /// The groups that it is in.
    pub fn groups(self) -> Groups {
        sys::actor_groups(self.0)
    }

    /// Queues this actor's damage callback, which decides what happens.
    pub fn damage(self, amount: i32, source: Actor) {
        sys::actor_damage(self.0, amount, source.0);
    }

    /// As `damage`, with a row of the table `damage` as its type.
    pub fn strike(self, amount: i32, kind: &str, source: Actor) {
        sys::actor_strike(self.0, amount, text(kind), source.0);
    }

    /// Talks to the nearest thing in a box of the room, and returns whether there was one.
    pub fn talk(self, area: Rect) -> bool {
        sys::actor_talk(self.0, area)
    }

    /// Its current cue, which stays until the next or the end of the cutscene.
    pub fn cue(self) -> Option<Cue> {
        let name = Some(sys::string(|buffer| sys::cue_name(self.0, buffer))).filter(|name| !name.is_empty())?;
        let (start, end) = (sys::cue_start(self.0), sys::cue_end(self.0));
        Some(Cue { name, start, end, frame: sys::cue_frame(self.0), frames: sys::cue_frames(self.0) })
    }

    /// Whether an action, a cutscene or a dialogue has it in hand, so that it gets no update.
    pub fn is_directed(self) -> bool {
        sys::actor_is_directed(self.0)
    }

    /// Starts at 0. The hero's passes from scene to scene.
    pub fn health(self) -> i32 {
        sys::actor_health(self.0)
    }

    /// The engine gives it no meaning.
    pub fn set_health(self, health: i32) {
        sys::actor_set_health(self.0, health);
    }

    /// Starts as the editor set it.
    pub fn facing(self) -> Direction {
        sys::actor_facing(self.0)
    }

    /// Turns it, and so its sprite.
    pub fn set_facing(self, facing: Direction) {
        sys::actor_set_facing(self.0, facing);
    }

    /// Changes to a sprite that this overlay declares, and shows its `idle` animation.
    pub fn set_sprite(self, sprite: &str) {
        sys::actor_set_sprite(self.0, text(sprite));
    }

    /// Starts an animation, unless it is the one playing.
    pub fn play(self, animation: &str) {
        sys::actor_play(self.0, text(animation));
    }

    /// Plays the first of these animations, with commas between, that its sprite has, or else its `idle`.
    pub fn play_any(self, animations: &str) {
        sys::actor_play_any(self.0, text(animations));
    }

    /// Whether its sprite has this animation.
    pub fn has_animation(self, animation: &str) -> bool {
        sys::actor_has_animation(self.0, text(animation))
    }

    /// Jumps to this many ticks after the start of the animation.
    pub fn seek(self, ticks: u32) {
        sys::actor_seek(self.0, ticks);
    }

    /// Which frame of its animation the actor shows, counted from 0.
    pub fn frame(self) -> u32 {
        sys::actor_frame(self.0)
    }

    /// A named box of the frame that the actor shows, relative to its position. Empty if that frame has none.
    pub fn slice(self, name: &str) -> Rect {
        sys::actor_slice(self.0, text(name))
    }

    /// Whether the animation has played through once.
    pub fn animation_ended(self) -> bool {
        sys::actor_animation_ended(self.0)
    }

    /// Shows or hides its sprite.
    pub fn set_visible(self, visible: bool) {
        sys::actor_set_visible(self.0, visible);
    }

    /// Multiplies each pixel of its sprite by a colour and its alpha.
    pub fn set_tint(self, tint: Colour) {
        sys::actor_set_tint(self.0, tint);
    }

    /// Draws its sprite this many pixels above its position.
    pub fn set_lift(self, pixels: i32) {
        sys::actor_set_lift(self.0, pixels);
    }

    /// Sets the layer in which its sprite is drawn.
    pub fn set_depth(self, depth: Depth) {
        sys::actor_set_depth(self.0, depth);
    }
}
