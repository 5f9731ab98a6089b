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
            /// The overlay type that has this name in the manifests.
            fn overlay_type(name: Span) -> OverlayType;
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
            /// A number that changes whenever a flag or the room does, and so whenever a condition may.
            fn flags_revision() -> u32;
            /// A row of a table in `data/`. With an empty name, the table's defaults.
            fn data_row(table: Span, name: Span) -> RowHandle;
            /// A table's rows in order, from 0, and then none.
            fn data_row_at(table: Span, index: u32) -> RowHandle;
            /// Copies a row's name into `buffer`, with a NUL, and returns its whole length.
            fn data_name(row: RowHandle, buffer: Buffer) -> u32;
            /// How many values a row has in a column.
            fn data_count(row: RowHandle, column: Span) -> u32;
            /// One of them as a number, or 0 past the last.
            fn data_number(row: RowHandle, column: Span, index: u32) -> i32;
            /// Copies one of them into `buffer`, with a NUL, and returns its whole length.
            fn data_text(row: RowHandle, column: Span, index: u32, buffer: Buffer) -> u32;
            /// The row that one of them names.
            fn data_link(row: RowHandle, column: Span, index: u32) -> RowHandle;
            /// The row that one of them is for, in a column that goes `by` a table.
            fn data_key(row: RowHandle, column: Span, index: u32) -> RowHandle;
            /// One of the player's options, or `usual` if it was never set.
            fn option_get(name: Span, usual: i32) -> i32;
            /// Sets an option, for all the game's files. The engine heeds `music_volume`, `sound_volume` and `text_speed`, in per cent.
            fn option_set(name: Span, value: i32) -> ();
            /// Has the player press a new key or pad button for a button. With no button, all go back to the usual ones.
            fn binding_change(button: Buttons) -> ();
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
            /// Leaves for the entrance last used, by a transition such as `white 30`. Outside `play`, `play` will arrive by it.
            fn transition_start(transition: Span) -> ();
            /// What `play` is for. It is part of the save context.
            fn game_mode() -> GameMode;
            /// Sets that.
            fn game_set_mode(mode: GameMode) -> ();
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
            /// How many rooms were entered before this one, since the scene was. Positions count from another corner once it changes.
            fn room_visit() -> u32;
            /// Which of the scene's rooms the hero is in, from 0.
            fn room_current() -> u32;
            /// How many rooms the scene has.
            fn room_count() -> u32;
            /// A room's top left corner in its scene.
            fn room_origin(room: u32) -> Point;
            /// A room's size in pixels.
            fn room_extent(room: u32) -> Point;
            /// A room's `floor` property.
            fn room_floor(room: u32) -> i32;
            /// A flag's value as seen from a room.
            fn room_flag(room: u32, name: Span) -> i32;
            /// How many corners the room's path of this name has: 1 for a point, and 0 if there is none.
            fn path_length(name: Span) -> u32;
            /// One of those corners, from 0.
            fn path_point(name: Span, index: u32) -> Point;
            /// The hero, whom the camera follows.
            fn actor_hero() -> ActorId;
            /// The actor that has this name in the editor, in the current room.
            fn actor_named(name: Span) -> ActorId;

            /// Starts a cutscene, after any that are running or waiting. If it is set elsewhere, the hero goes there first.
            fn cutscene_start(name: Span) -> ();
            /// Whether a cutscene is starting, running or stopping.
            fn cutscene_is_running() -> bool;
            /// Whether the latest cutscene has this flag raised, from 0 to 31.
            fn cutscene_flag(number: u32) -> bool;
            /// Has an actor do an action, perhaps with a target. If it `halts`, enemies wait meanwhile. Faults if a need is not met.
            fn action_request(actor: ActorId, action: Span, target: ActorId, halts: bool) -> ();
            /// As `action_request`, with a position in place of a target.
            fn action_request_at(actor: ActorId, action: Span, position: Point, halts: bool) -> ();
            /// How the actor's latest action stands.
            fn action_progress(actor: ActorId) -> Progress;
            /// In an action's function: who is doing it.
            fn action_actor() -> ActorId;
            /// The target of an actor's action or cue.
            fn action_target(actor: ActorId) -> ActorId;
            /// How many ticks the actor's action or cue has had before this one.
            fn action_ticks(actor: ActorId) -> u32;
            /// Says that the actor's action or cue is over.
            fn action_finish(actor: ActorId) -> ();
            /// Whether an action, a cutscene or a dialogue has the actor in hand, so that it gets no update.
            fn actor_is_directed(actor: ActorId) -> bool;
            /// Copies the name of the actor's current cue into `buffer`, with a NUL, and returns its whole length.
            fn cue_name(actor: ActorId, buffer: Buffer) -> u32;
            /// Where the actor's cue starts: its `from`, or else where the actor stood.
            fn cue_start(actor: ActorId) -> Point;
            /// Where the actor's cue ends: its point or target, or else its start.
            fn cue_end(actor: ActorId) -> Point;
            /// How many frames of the actor's cue have passed. They stand still while text holds the cutscene.
            fn cue_frame(actor: ActorId) -> u32;
            /// How many frames the actor's cue has.
            fn cue_frames(actor: ActorId) -> u32;
            /// Talks to the nearest thing in a box of the room: starts its cutscene, or queues its talk callback. Returns whether there was one.
            fn actor_talk(talker: ActorId, area: Rect) -> bool;
            /// Hides the buttons from all other actors, until the calling actor lets go or ends.
            fn input_hold(held: bool) -> ();
            /// Glides the camera to a position, and keeps it there until the calling actor lets go or ends.
            fn camera_hold(position: Point, ticks: u32) -> ();
            /// Glides the camera back to the hero, if the calling actor holds it.
            fn camera_release() -> ();
            /// The pixel of the current room that is at the screen's top left corner.
            fn camera_corner() -> Point;
            /// Shakes the picture.
            fn camera_shake(ticks: u32) -> ();
            /// Stops all but the category `interface`, until the calling actor lets go or ends.
            fn game_pause(paused: bool) -> ();
            /// Whether any actor has paused the game.
            fn game_is_paused() -> bool;
            /// Stops everything for up to a second, so that a blow is felt. Presses meanwhile are kept.
            fn game_hit_pause(ticks: u32) -> ();

            /// Plays a sound.
            fn sound_play(sound: Span) -> ();
            /// Plays a sound from a position in the room: to one side, and fainter off the screen.
            fn sound_play_at(sound: Span, position: Point) -> ();
            /// Fades over to a piece of music, or with an empty name to silence. A piece that is playing goes on.
            fn music_play(music: Span, fade_ticks: u32) -> ();

            /// Gives the variable `$name` a number in all messages, until the game state ends.
            fn text_set_number(name: Span, value: i32) -> ();
            /// Gives the variable `$name` words, which are shown as they are.
            fn text_set_words(name: Span, words: Span) -> ();
            /// Copies a message, translated and without its tags, into `buffer`, with a NUL, and returns its whole length.
            fn text_message(message: Span, buffer: Buffer) -> u32;
            /// One of `[text.colours]` in the manifests, or else white.
            fn text_colour(name: Span) -> Colour;
            /// The size of a message when it is wrapped to a width.
            fn text_size(message: Span, width: i32) -> Point;
            /// Copies the current language's tag, such as `fr`, into `buffer`, with a NUL, and returns its whole length.
            fn text_language(buffer: Buffer) -> u32;
            /// As `text_language`, for each of the game's languages from 0, and then nothing.
            fn text_language_at(index: u32, buffer: Buffer) -> u32;
            /// Changes to the game's language that best suits a tag, and keeps that among the player's options.
            fn text_set_language(tag: Span) -> ();
            /// Opens the dialogue box with a message, unless it is open, and returns whether it did. Enemies wait meanwhile.
            fn dialogue_say(message: Span, speaker: ActorId) -> bool;
            /// Adds an answer to the open dialogue.
            fn dialogue_offer(message: Span) -> ();
            /// Whether the dialogue box is open.
            fn dialogue_is_open() -> bool;
            /// The answer that closed the latest dialogue, from 0, or else -1.
            fn dialogue_answer() -> i32;

            /// The size of the room's cells, in pixels.
            fn tile_size() -> Point;
            /// Copies the name of a cell's tile into `buffer`, with a NUL, and returns its whole length. With no layer, it is the top tile's.
            fn tile_name(cell: Point, layer: Span, buffer: Buffer) -> u32;
            /// Copies the behaviour of the ground at a pixel into `buffer`, with a NUL, and returns its whole length. Without one of its own it may be `water`, `pit` or, above height 0, `air`.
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
            /// Breaks the top tile that this type of damage breaks in each cell that a box of pixels touches. Returns how many broke.
            fn tile_break(area: Rect, height: u32, kind: Span) -> u32;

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
            /// Changes a parameter, as for an actor that has just been spawned and has not had its init.
            fn actor_set_number_parameter(actor: ActorId, name: Span, value: i32) -> ();
            /// The same for a text parameter.
            fn actor_set_text_parameter(actor: ActorId, name: Span, value: Span) -> ();
            /// Copies the name of the actor's class into `buffer`, with a NUL, and returns its whole length.
            fn actor_class(actor: ActorId, buffer: Buffer) -> u32;
            /// The row that the actor's class is, if it is one.
            fn actor_row(actor: ActorId) -> RowHandle;
            /// The size of the object that placed the actor in the editor, or -1, -1 if there was none.
            fn actor_placed_size(actor: ActorId) -> Point;
            /// What a placed actor last remembered, on any visit, or else 0.
            fn actor_memory(actor: ActorId) -> i32;
            /// Keeps a number for good under a placed actor's id in the editor. While it is not 0, a chest tile under the actor is open.
            fn actor_remember(actor: ActorId, value: i32) -> ();
            /// As `actor_remember`, and also for the actor of its class that is back to back with it across the room's edge.
            fn actor_remember_both(actor: ActorId, value: i32) -> ();

            /// Which of the room's heights the actor is at, from 0.
            fn actor_height(actor: ActorId) -> u32;
            /// Moves the actor to another height, which has its own walls and contacts.
            fn actor_set_height(actor: ActorId, height: u32) -> ();
            /// Where the actor is, in pixels from the current room's top left corner.
            fn actor_position(actor: ActorId) -> Point;
            /// Puts the actor exactly on a pixel, whatever is there.
            fn actor_set_position(actor: ActorId, position: Point) -> ();
            /// Moves the actor at once if its body fits there, and returns whether it did. Its own movement goes on undisturbed.
            fn actor_shift(actor: ActorId, by: Point) -> bool;
            /// Keeps the actor where it now is relative to a leader, after each move, until it is given none.
            fn actor_attach(actor: ActorId, leader: ActorId) -> ();
            /// Where the actor should head next to get round walls to a position, or as near to it as it can.
            fn actor_waypoint(actor: ActorId, goal: Point) -> Point;
            /// The actor's velocity, in 256ths of a pixel a tick.
            fn actor_velocity(actor: ActorId) -> Point;
            /// Sets how far the actor moves after each update, up to 127 pixels on each axis. A wall stops the actor but keeps its velocity.
            fn actor_set_velocity(actor: ActorId, velocity: Point) -> ();
            /// Sets the box that walls stop, relative to the position, and what counts as a wall.
            fn actor_set_body(actor: ActorId, body: Rect, mover: Mover) -> ();
            /// That box, relative to the position.
            fn actor_body(actor: ActorId) -> Rect;
            /// Whether the actor's body would be clear of walls at a position.
            fn actor_fits(actor: ActorId, position: Point) -> bool;
            /// Makes the ground under the actor's body stop walkers, or frees it.
            fn actor_set_solid(actor: ActorId, solid: bool) -> ();

            /// Sets the box for contacts, relative to the position. An empty box touches nothing.
            fn actor_set_hitbox(actor: ActorId, hitbox: Rect) -> ();
            /// That box, relative to the position.
            fn actor_hitbox(actor: ActorId) -> Rect;
            /// The oldest actor after `after` that is in one of the groups and whose hitbox meets a box of the room, at this height.
            fn actor_find(area: Rect, height: u32, groups: Groups, after: ActorId) -> ActorId;
            /// Sets the groups that the actor is in, and those whose members it gets a contact callback for.
            fn actor_set_groups(actor: ActorId, member_of: Groups, senses: Groups) -> ();
            /// The groups that the actor is in.
            fn actor_groups(actor: ActorId) -> Groups;
            /// Queues the actor's damage callback, which decides what happens. Its type is the first row of the table `damage`.
            fn actor_damage(actor: ActorId, amount: i32, source: ActorId) -> ();
            /// As `actor_damage`, with a row of the table `damage` as its type.
            fn actor_strike(actor: ActorId, amount: i32, kind: Span, source: ActorId) -> ();
            /// In a damage callback: its type.
            fn damage_type() -> RowHandle;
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
            /// Plays the first of these animations, with commas between, that the sprite has, or else its `idle`.
            fn actor_play_any(actor: ActorId, animations: Span) -> ();
            /// Whether the actor's sprite has this animation.
            fn actor_has_animation(actor: ActorId, animation: Span) -> bool;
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
            /// Draws the actor's sprite this many pixels above its position.
            fn actor_set_lift(actor: ActorId, pixels: i32) -> ();
            /// Multiplies each pixel of the actor's sprite by a colour and its alpha.
            fn actor_set_tint(actor: ActorId, tint: Colour) -> ();

            /// The screen's size in pixels.
            fn screen_size() -> Point;
            /// Draws a sprite on this tick, as it looks `ticks` into the animation, facing down.
            fn draw_sprite(sprite: Span, animation: Span, ticks: u32, position: Point, depth: Depth) -> ();
            /// As `draw_sprite`, with each pixel multiplied by a colour and its alpha.
            fn draw_sprite_tinted(sprite: Span, animation: Span, ticks: u32, position: Point, tint: Colour, depth: Depth) -> ();
            /// Draws a message on this tick, wrapped to the box's width and centred in its height.
            fn draw_text(message: Span, area: Rect, align: Align, colour: Colour, depth: Depth) -> ();
            /// As `draw_text`, for words that are not translated and have no tags, such as a player's name.
            fn draw_words(words: Span, area: Rect, align: Align, colour: Colour, depth: Depth) -> ();
            /// Draws the window that dialogue has, at any size.
            fn draw_panel(area: Rect, depth: Depth) -> ();
            /// Fills a box on this tick.
            fn draw_box(area: Rect, colour: Colour, depth: Depth) -> ();
            /// Draws the pointer that dialogue has.
            fn draw_cursor(position: Point, depth: Depth) -> ();
            /// As `draw_words`, with the keys that press a button.
            fn draw_binding(button: Buttons, area: Rect, align: Align, colour: Colour, depth: Depth) -> ();
            /// Draws the plan of one of the scene's rooms, to fill a box of the screen. Pits are left out.
            fn draw_room_plan(room: u32, area: Rect, ground: Colour, wall: Colour, water: Colour) -> ();
            /// Darkens a box of the room on this tick, over all that is in it, but for round lights.
            fn draw_darkness(area: Rect, colour: Colour) -> ();
            /// Lights a circle of up to 1,024 pixels in any darkness on this tick.
            fn draw_light(position: Point, radius: u32) -> ();
        }
    };
}
