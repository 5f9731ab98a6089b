//! Takes a room through the stages, with the hooks of the scene's map overlay between them.

use std::mem::replace;
use std::sync::{Arc, LazyLock};

use smallkey_abi::{Direction, Point, Rect};
use smallkey_link::{ALTERNATE, Attributes, HOOKS, Place, Stage};
use smallkey_overlay::OverlayId;
use smallkey_pack::MetatileId;

use super::{Change, Collision, Grid, Grids, LiveRoom, Source, Spot, StageRecord};
use crate::flags::{NameSet, Reader, Whereabouts};
use crate::loader::calls;
use crate::play::CLEARANCE;
use crate::{Vm, fuel};

/// A room between stages. While a hook runs it is the engine's, for the API to write to.
pub(crate) struct Loading {
    pub live: LiveRoom,
    pub(super) stages_run: usize,
    /// The writes of the stage in progress, if anyone is asking.
    changes: Option<Vec<Change>>,
}

/// The file and the rule that made a write. It is spelt out only for someone who is asking.
pub(crate) trait Why: FnOnce() -> (String, String) {}
impl<T: FnOnce() -> (String, String)> Why for T {}

impl Loading {
    pub(super) fn new(at: Whereabouts, source: (usize, usize), entered_by: Option<Direction>) -> Self {
        static NOTHING: LazyLock<Arc<Collision>> =
            LazyLock::new(|| Arc::new(Collision::new(Point::new(1, 1), Point::ZERO, Vec::new())));
        static EMPTY: LazyLock<Grids> = LazyLock::new(Grids::default);
        let live = LiveRoom {
            at,
            source,
            layer_cells: Vec::new(),
            absent_layers: Vec::new(),
            opened_chests: Vec::new(),
            grids: EMPTY.clone(),
            as_loaded: EMPTY.clone(),
            collision: NOTHING.clone(),
            watched: NameSet::default(),
            entry: entered_by.map(|side| (side, 0)),
        };
        Self { live, stages_run: 0, changes: None }
    }

    pub fn has_graphics(&self) -> bool {
        self.stages_run > Stage::Graphics as usize
    }

    pub fn write_layout(&mut self, spot: Spot, tile: MetatileId, why: impl Why) {
        let old = replace(&mut Arc::make_mut(&mut self.live.grids.layout)[spot.index], tile);
        self.note(spot, Grid::Layout([old, tile]), why);
    }

    pub fn write_look(&mut self, spot: Spot, tile: MetatileId, why: impl Why) {
        let old = replace(&mut Arc::make_mut(&mut self.live.grids.tile_map)[spot.index], tile);
        self.note(spot, Grid::TileMap([old, tile]), why);
    }

    pub fn write_attributes(&mut self, spot: Spot, change: impl FnOnce(Attributes) -> Attributes, why: impl Why) {
        let attributes = &mut Arc::make_mut(&mut self.live.grids.attribute_map)[spot.index];
        let both = [replace(attributes, change(*attributes)), *attributes];
        self.note(spot, Grid::AttributeMap(both), why);
    }

    /// `spots` lists the cells that a rule would have written, had its condition held.
    pub(super) fn note_unmet(&mut self, spots: impl FnOnce(&LiveRoom) -> Vec<Spot>, why: impl Why + Copy) {
        if self.changes.is_some() {
            spots(&self.live).into_iter().for_each(|spot| self.note(spot, Grid::Nothing, why));
        }
    }

    #[inline]
    fn note(&mut self, Spot { layer, cell, .. }: Spot, grid: Grid, why: impl Why) {
        if let Some(changes) = &mut self.changes {
            let (file, rule) = why();
            changes.push(Change { layer, cell, grid, file, rule });
        }
    }
}

/// Loads a room, or its alternate if its flag says so. `history` gets a record of each stage.
pub(crate) fn load(
    vm: &mut dyn Vm,
    at: Whereabouts,
    entered_by: Option<Direction>,
    history: Option<&mut Vec<StageRecord>>,
) -> LiveRoom {
    let engine = vm.engine();
    let alternate = engine.game.scenes[at.scene].rooms[at.room].alternate;
    let source = alternate.filter(|_| engine.world.save.flags.get(at.own_room(), ALTERNATE) != 0);
    run_stages(vm, Loading::new(at, source.unwrap_or((at.scene, at.room)), entered_by), history)
}

/// For a hero who comes by no edge. If his entrance is among shutters, they are open.
pub(crate) fn load_for_arrival(vm: &mut dyn Vm, place: Place, visit: u32) -> LiveRoom {
    let (game, at) = (vm.engine().game.clone(), Whereabouts { scene: place.scene, room: place.room, visit });
    let (shut, own) = (load(vm, at, None, None), Source { scene: &game.scenes[at.scene], index: at.room });
    let source = shut.source_in(&game);
    let Some(entrance) = place.entrance.map(|index| &own.scene.content.entrances[index]) else { return shut };
    let cells = Rect::centred(CLEARANCE, CLEARANCE).moved(entrance.position).cells(own.room().tile_size);
    let is_shutter =
        |spot: &Spot| source.scene.tiles.traits(shut.grids.layout[spot.index]).is_some_and(|it| it.is_shutter);
    let shutter = cells.points().flat_map(|cell| shut.stack(source, cell)).find(is_shutter);
    match shutter {
        Some(spot) => load_again(vm, at, shut.source, Some(source.side_of(spot.cell).0)),
        None => shut,
    }
}

/// The room as the flags now make it, from the layers that it was loaded from.
pub(crate) fn load_again(
    vm: &mut dyn Vm,
    at: Whereabouts,
    source: (usize, usize),
    entered_by: Option<Direction>,
) -> LiveRoom {
    run_stages(vm, Loading::new(at, source, entered_by), None)
}

fn run_stages(vm: &mut dyn Vm, mut loading: Loading, mut history: Option<&mut Vec<StageRecord>>) -> LiveRoom {
    let (game, at) = (vm.engine().game.clone(), loading.live.at);
    let (scene, source) = (&game.scenes[at.scene], loading.live.source_in(&game));
    loading.changes = history.is_some().then(Vec::new);
    loop {
        let mut flags = Reader { flags: &vm.engine().world.save.flags, at, seen: loading.live.watched };
        let Some(stage) = loading.run_next(source, Source { scene, index: at.room }, &mut flags) else { break };
        loading.live.watched = flags.seen;
        if let Some(overlay) = scene.map_overlay.filter(|_| HOOKS.contains(&stage)) {
            loading = run_hook(vm, overlay, stage.name(), loading);
        }
        if let (Some(history), Some(changes)) = (&mut history, &mut loading.changes) {
            let (unmet, changes) = changes.drain(..).partition(|change| matches!(change.grid, Grid::Nothing));
            history.push(StageRecord { stage, changes, unmet, room: loading.live.clone() });
        }
    }
    loading.live.as_loaded = loading.live.grids.clone();
    loading.live
}

/// A hook that faults keeps what it wrote, and loading goes on.
fn run_hook(vm: &mut dyn Vm, overlay: OverlayId, name: &str, loading: Loading) -> Loading {
    let engine = vm.engine();
    let hook =
        engine.world.loader.export(&engine.game, overlay, name).filter(|_| engine.world.loader.is_loaded(overlay));
    let Some((pointer, _)) = hook else { return loading };
    engine.loading = Some(loading);
    let called = fuel::metered(vm, overlay, fuel::PER_CALL, |vm| calls::within(vm, overlay, |vm| vm.call(pointer.0)));
    let engine = vm.engine();
    called.unwrap_or_else(|trap| engine.fault(Some(overlay), name, None, trap));
    engine.loading.take().expect("only this takes it")
}
