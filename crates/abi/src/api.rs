//! Every call that an overlay can make.

/// Hands the list of API calls to the macro `$derive`, which makes glue, bindings or documents from it.
///
/// In WebAssembly each call is imported by its name, takes an `i64` for each argument and returns one `i64`.
#[macro_export]
macro_rules! api {
    ($derive:ident) => {
        $derive! {
            /// Loads an overlay, or returns the one that is live already. It stays until `ovl_unload` or the end of the game state.
            fn ovl_load(name: Span, overlay_type: OverlayType) -> OverlayHandle;
            /// The function or variable that the overlay exports under this name. Null if there is none, or if the handle is null or stale.
            fn ovl_import(overlay: OverlayHandle, name: Span) -> Address;
            /// Runs the overlay's destructors and frees its memory, as soon as it is off the call stack and has no actors.
            fn ovl_unload(overlay: OverlayHandle) -> ();
            /// As `ovl_import`, but faults unless the export has this shape, such as `fn(i32) -> f32`.
            fn overlay_import_checked(overlay: OverlayHandle, name: Span, shape: Span) -> Address;
            /// Whether the handle's overlay is still there.
            fn overlay_is_live(overlay: OverlayHandle) -> bool;
            /// Tells the engine that a function pointer has led into this overlay. The build adds these calls.
            fn gate_enter(overlay: u32) -> ();
            /// Tells the engine that that function has returned.
            fn gate_leave() -> ();

            /// Reserves zeroed memory until it is freed or the calling overlay unloads. The alignment is a power of two. Null if there is no room.
            fn memory_allocate(size: u32, alignment: u32) -> Address;
            /// Grows or shrinks an allocation, perhaps by moving it. Null if there is no room, and then the old one stays.
            fn memory_resize(address: Address, size: u32, alignment: u32) -> Address;
            /// Frees an allocation. Null does nothing.
            fn memory_free(address: Address) -> ();
            /// Writes a line to the player's standard error.
            fn log(text: Span) -> ();
            /// Faults with this message. Does not return.
            fn fault(text: Span) -> ();
            /// C's `vsnprintf`.
            fn text_format(buffer: Buffer, format: Address, arguments: Address) -> u32;
            /// A function of `x`, or of `x` and `y`, with the same result on every machine.
            fn maths(function: Maths, x: f64, y: f64) -> f64;
            /// A point's distance from 0, 0, rounded down.
            fn point_length(point: Point) -> i32;
            /// The same heading at another length. Zero stays zero.
            fn point_with_length(point: Point, length: i32) -> Point;
            /// One pixel in a direction.
            fn direction_step(direction: Direction) -> Point;
            /// The direction nearest to a heading. Diagonals count as left or right.
            fn direction_of(heading: Point) -> Direction;

            /// The buttons that are down on this tick.
            fn buttons_held() -> Buttons;
            /// The buttons that are down on this tick and were up on the last.
            fn buttons_pressed() -> Buttons;
            /// A number from 0 to `below` - 1, from the game's seeded generator.
            fn random(below: u32) -> u32;
            /// A flag's value, by `name` or `name@place`. A flag that was never set is 0.
            fn flag_get(name: Span) -> i32;
            /// Sets a flag, by `name` or `name@place`.
            fn flag_set(name: Span, value: i32) -> ();
            /// Whether a condition such as `keys > 0 and not cleared` holds. An empty one does.
            fn condition_holds(condition: Span) -> bool;
            /// Makes a fresh save context, which starts at the game's first entrance. It is a throwaway.
            fn save_reset() -> ();
            /// What is in save file 1, 2 or 3.
            fn save_state(file: u32) -> SaveState;
            /// Writes the name that a file was begun with, and returns its length.
            fn save_name(file: u32, buffer: Buffer) -> u32;
            /// Begins a new game in an empty file, and returns whether it was empty. Not in `play`.
            fn save_new(file: u32, name: Span) -> bool;
            /// Makes a file the save context, and returns whether it could be. Not in `play`.
            fn save_load(file: u32) -> bool;
            /// The `saves.version` of the game that had last written the save context when it was loaded.
            fn save_version() -> u32;
            /// Saves to the file that was begun or loaded, and returns whether there is one.
            fn save_write() -> bool;
            /// Copies a file to an empty one, and returns whether it did.
            fn save_copy(from: u32, to: u32) -> bool;
            /// Empties a file.
            fn save_erase(file: u32) -> ();

            /// Stops the current game state. `next` names its successor; if it is empty the game exits.
            fn state_stop(next: Span) -> ();
            /// Fades out and restarts `play` at an entrance, written `scene` or `scene:entrance`. If `to` is empty, at the entrance last used.
            fn scene_warp(to: Span) -> ();
            /// Whether this is the variant that the scene was entered in.
            fn scene_is_variant(name: Span) -> bool;
            /// Takes the hero to an entrance at the end of the tick. Within the scene, that is a change of room.
            fn room_go(to: Span, passage: Passage) -> ();
            /// Whether the current room, or in a hook the one that is loading, has this name.
            fn room_is(name: Span) -> bool;
            /// The current room's size in pixels.
            fn room_size() -> Point;
            /// If the hero stands at this edge of the room and there is room for him beyond it, scrolls there at the end of the tick.
            fn room_leave(edge: Direction) -> ();
            /// The hero, whom the camera follows.
            fn actor_hero() -> ActorId;

            /// The size of the room's cells, in pixels.
            fn tile_size() -> Point;
            /// Copies the name of a cell's tile into `buffer`, with a NUL, and returns its whole length. With no layer, it is the top tile's.
            fn tile_name(cell: Point, layer: Span, buffer: Buffer) -> u32;
            /// Copies the behaviour of the ground at a pixel into `buffer`, with a NUL, and returns its whole length.
            fn tile_behaviour(position: Point, height: u32, buffer: Buffer) -> u32;
            /// Changes a cell's layout, collision and picture. With no layer, it is the top one under the sprites. In `after_graphics` it changes only behaviour.
            fn tile_set(cell: Point, layer: Span, tile: Span) -> ();
            /// As `tile_set`, but the cell remembers the ground under the new tile.
            fn tile_put(cell: Point, layer: Span, tile: Span) -> ();
            /// Takes a cell's tile away. That uncovers the ground that it was put on, or else what it `becomes`, or else the layer below.
            fn tile_take(cell: Point, layer: Span) -> ();
            /// Changes only a cell's picture.
            fn tile_set_look(cell: Point, layer: Span, tile: Span) -> ();
            /// Changes a cell of the attribute map. An empty palette is the tile's own colours.
            fn tile_set_attributes(cell: Point, layer: Span, palette: Span, attributes: TileAttributes) -> ();
            /// Breaks the top tile that one of these causes breaks in each cell that a box of pixels touches. Returns how many broke.
            fn tile_break(area: Rect, height: u32, causes: Causes) -> u32;

            /// Adds an actor to the current room. Its init runs when the current batch of callbacks ends.
            fn actor_spawn(name: Span, position: Point) -> ActorId;
            /// Removes an actor. Its destroy runs when the current batch of callbacks ends.
            fn actor_remove(actor: ActorId) -> ();
            /// Whether the actor is there and not about to be removed.
            fn actor_exists(actor: ActorId) -> bool;
            /// Makes the actor belong to no room, so that it stays until the scene ends.
            fn actor_detach(actor: ActorId) -> ();
            /// The number or boolean that the editor gave the actor's parameter.
            fn actor_number_parameter(actor: ActorId, name: Span) -> i32;
            /// Copies as much of a text parameter as fits into `buffer`, with a NUL, and returns its whole length without the NUL.
            fn actor_text_parameter(actor: ActorId, name: Span, buffer: Buffer) -> u32;
            /// The size of the object that placed the actor in the editor, or -1, -1 if there was none.
            fn actor_placed_size(actor: ActorId) -> Point;
            /// What a placed actor last remembered, on any visit, or else 0.
            fn actor_memory(actor: ActorId) -> i32;
            /// Keeps a number for good under a placed actor's id in the editor. While it is not 0, a chest tile under the actor is open.
            fn actor_remember(actor: ActorId, value: i32) -> ();

            /// Which of the room's heights the actor is at, from 0.
            fn actor_height(actor: ActorId) -> u32;
            /// Moves the actor to another height, which has its own walls and contacts.
            fn actor_set_height(actor: ActorId, height: u32) -> ();
            /// Where the actor is, in pixels from the current room's top left corner.
            fn actor_position(actor: ActorId) -> Point;
            /// Puts the actor exactly on a pixel, whatever is there.
            fn actor_set_position(actor: ActorId, position: Point) -> ();
            /// The actor's velocity, in 256ths of a pixel a tick.
            fn actor_velocity(actor: ActorId) -> Point;
            /// Sets how far the actor moves after each update, up to 127 pixels on each axis. A wall stops the actor but keeps its velocity.
            fn actor_set_velocity(actor: ActorId, velocity: Point) -> ();
            /// Sets the box that walls stop, relative to the position, and what counts as a wall.
            fn actor_set_body(actor: ActorId, body: Rect, mover: Mover) -> ();
            /// Whether the actor's body would be clear of walls at a position.
            fn actor_fits(actor: ActorId, position: Point) -> bool;
            /// Makes the ground under the actor's body stop walkers, or frees it.
            fn actor_set_solid(actor: ActorId, solid: bool) -> ();

            /// Sets the box for contacts, relative to the position. An empty box touches nothing.
            fn actor_set_hitbox(actor: ActorId, hitbox: Rect) -> ();
            /// Sets the groups that the actor is in, and those whose members it gets a contact callback for.
            fn actor_set_groups(actor: ActorId, member_of: Groups, senses: Groups) -> ();
            /// The groups that the actor is in.
            fn actor_groups(actor: ActorId) -> Groups;
            /// Queues the actor's damage callback, which decides what happens.
            fn actor_damage(actor: ActorId, amount: i32, source: ActorId) -> ();
            /// The actor's health. The hero's passes from scene to scene in the save context.
            fn actor_health(actor: ActorId) -> i32;
            /// Sets the actor's health.
            fn actor_set_health(actor: ActorId, health: i32) -> ();

            /// The way that the actor faces.
            fn actor_facing(actor: ActorId) -> Direction;
            /// Turns the actor, and so its sprite.
            fn actor_set_facing(actor: ActorId, facing: Direction) -> ();
            /// Changes the actor's sprite, and shows its `idle` animation, or else its first.
            fn actor_set_sprite(actor: ActorId, sprite: Span) -> ();
            /// Starts an animation of the actor's sprite, unless it is the one playing.
            fn actor_play(actor: ActorId, animation: Span) -> ();
            /// Jumps to this many ticks after the start of the animation.
            fn actor_seek(actor: ActorId, ticks: u32) -> ();
            /// Which frame of its animation the actor shows, counted from 0.
            fn actor_frame(actor: ActorId) -> u32;
            /// A named box of the frame that the actor shows, relative to its position. Empty if that frame has none.
            fn actor_slice(actor: ActorId, name: Span) -> Rect;
            /// Whether the animation has played through once.
            fn actor_animation_ended(actor: ActorId) -> bool;
            /// Shows or hides the actor's sprite.
            fn actor_set_visible(actor: ActorId, visible: bool) -> ();
            /// Sets the layer in which the actor's sprite is drawn.
            fn actor_set_depth(actor: ActorId, depth: Depth) -> ();

            /// Draws a sprite on this tick, as it looks `ticks` into the animation, facing down.
            fn draw_sprite(sprite: Span, animation: Span, ticks: u32, position: Point, depth: Depth) -> ();
            /// Fills a box on this tick.
            fn draw_box(area: Rect, colour: Colour, depth: Depth) -> ();
        }
    };
}
