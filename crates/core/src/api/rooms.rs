//! Calls about a scene's rooms and the points in them.

use smallkey_abi::{Point, Span};
use smallkey_link::LinkedScene;
use smallkey_pack::Mark;

use super::{Call, Outcome};
use crate::Vm;
use crate::flags::Whereabouts;

impl<V: Vm> Call<V> {
    pub fn room_visit(&mut self) -> Outcome<u32> {
        Ok(self.vm.engine().world.whereabouts().visit)
    }

    pub fn room_current(&mut self) -> Outcome<u32> {
        Ok(self.vm.engine().world.whereabouts().room as u32)
    }

    pub fn room_count(&mut self) -> Outcome<u32> {
        Ok(self.scene().rooms.len() as u32)
    }

    pub fn room_origin(&mut self, room: u32) -> Outcome<Point> {
        self.room_index(room).map(|room| self.scene().content.rooms[room].origin)
    }

    pub fn room_extent(&mut self, room: u32) -> Outcome<Point> {
        self.room_index(room).map(|room| self.scene().content.rooms[room].size())
    }

    pub fn room_floor(&mut self, room: u32) -> Outcome<i32> {
        self.room_index(room).map(|room| self.scene().rooms[room].floor)
    }

    pub fn room_flag(&mut self, room: u32, name: Span) -> Outcome<i32> {
        let room = self.room_index(room)?;
        let (engine, text) = self.with_text(name)?;
        let at = Whereabouts { room, ..engine.world.whereabouts() };
        let (name, owner) = engine.game.flag(text, at.scene)?;
        Ok(engine.world.save.flags.get(at.holder(owner), name))
    }

    pub fn path_length(&mut self, name: Span) -> Outcome<u32> {
        Ok(self.mark(name)?.map_or(0, |mark| mark.points.len() as u32))
    }

    pub fn path_point(&mut self, name: Span, index: u32) -> Outcome<Point> {
        Ok(self.mark(name)?.and_then(|mark| mark.points.get(index as usize)).copied().unwrap_or_default())
    }

    fn mark(&mut self, name: Span) -> Outcome<Option<&Mark>> {
        let at = self.whereabouts();
        let count = self.scene().content.rooms[at.room].marks.len();
        self.charge(count as u64);
        let (engine, name) = self.with_text(name)?;
        Ok(engine.game.scenes[at.scene].content.rooms[at.room].marks.iter().find(|mark| mark.name == name))
    }

    pub(super) fn room_index(&mut self, room: u32) -> Outcome<usize> {
        let count = self.scene().rooms.len();
        Some(room as usize).filter(|&room| room < count).ok_or_else(|| format!("there is no room number {room}"))
    }

    fn scene(&mut self) -> &LinkedScene {
        let engine = self.vm.engine();
        &engine.game.scenes[engine.world.whereabouts().scene]
    }
}
