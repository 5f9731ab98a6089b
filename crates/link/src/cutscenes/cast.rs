//! Finds the actors and points that a cutscene names. The first of them settles which room it plays in.

use smallkey_abi::{Point, Rect};
use smallkey_overlay::OverlayId;
use smallkey_pack::Mark;

use super::{Flaw, Parsed, Role, Spot, Who, at};
use crate::{ClassId, Game, Names, SpriteId};

const HERO: &str = "hero";

pub(super) struct Cast<'a> {
    game: &'a Game,
    pub scene: Option<usize>,
    pub room: Option<usize>,
    /// If the cutscene names one.
    pub entrance: Option<usize>,
    pub spawned: Vec<(String, ClassId)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Actor,
    Any,
}

impl<'a> Cast<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, scene: None, room: None, entrance: None, spawned: Vec::new() }
    }

    pub fn who(&mut self, name: &str) -> Parsed<Who> {
        match self.find(name, Wanted::Actor).map_err(at(name))? {
            Spot::Actor(who) => Ok(who),
            Spot::Mark(_) => Err(Flaw(name.into(), format!("`{name}` is a point, and not an actor"))),
        }
    }

    pub fn spot(&mut self, name: &str) -> Parsed<Spot> {
        self.find(name, Wanted::Any).map_err(at(name))
    }

    pub fn point(&mut self, name: &str) -> Parsed<Point> {
        match self.spot(name)? {
            Spot::Mark(mark) => Ok(mark.points[0]),
            Spot::Actor(_) => Err(Flaw(name.into(), format!("`{name}` is an actor, and not a point"))),
        }
    }

    /// Its code, and the sprite that it starts with.
    pub fn kind_of(&self, who: &Who) -> Option<(OverlayId, Option<SpriteId>)> {
        let (class, sprite) = match &who.role {
            Role::Hero => (self.game.hero?, None),
            Role::Spawned => (self.spawned.iter().rfind(|(name, _)| *name == who.name)?.1, None),
            Role::Placed(indices) => {
                let placed = &self.game.scenes[self.scene?].rooms[self.room?].actors[*indices.first()? as usize];
                (placed.class, placed.sprite)
            }
        };
        Some((self.game.classes[class].overlay, sprite.or(self.game.classes[class].sprite)))
    }

    fn find(&mut self, name: &str, wanted: Wanted) -> Result<Spot, String> {
        let actor = |role| Ok(Spot::Actor(Who { name: name.into(), role }));
        if name == HERO {
            return actor(Role::Hero);
        }
        if self.spawned.iter().any(|(spawned, _)| spawned == name) {
            return actor(Role::Spawned);
        }
        let Some(scene) = self.scene else {
            return Err(format!("to name `{name}` from a map, the cutscene needs a line like `scene village`"));
        };
        if let Some(found) = self.room.and_then(|room| self.in_room(scene, room, name, wanted)) {
            return found;
        }
        let rooms = &self.game.scenes[scene].content.rooms;
        let mut homes = (0..rooms.len()).filter_map(|room| Some((room, self.in_room(scene, room, name, wanted)?)));
        match (self.room, homes.next(), homes.next()) {
            (_, None, _) => Err(self.names(scene, wanted).missing(name)),
            (None, Some((room, found)), None) => {
                self.room = Some(room);
                found
            }
            (None, Some((room, _)), Some(_)) => Err(format!(
                "several rooms have a `{name}`; say which, as in `scene {}:{}`",
                self.game.scenes[scene].content.name, rooms[room].name
            )),
            (Some(own), Some((other, _)), _) => Err(format!(
                "`{name}` is in room `{}`, and this cutscene plays in room `{}`",
                rooms[other].name, rooms[own].name
            )),
        }
    }

    /// An actor's name counts first, then a point's or an entrance's, and then the class of an actor.
    fn in_room(&self, scene: usize, index: usize, name: &str, wanted: Wanted) -> Option<Result<Spot, String>> {
        let scene = &self.game.scenes[scene];
        let (room, actors) = (&scene.content.rooms[index], &scene.rooms[index].actors);
        let those =
            |is_it: &dyn Fn(usize) -> bool| Vec::from_iter((0..actors.len() as u32).filter(|&it| is_it(it as usize)));
        let placed = |indices| Spot::Actor(Who { name: name.into(), role: Role::Placed(indices) });
        let named = those(&|it| room.placements[actors[it].placement].name == name);
        if !named.is_empty() {
            return Some(Ok(placed(named)));
        }
        let of_class = those(&|it| *self.game.classes[actors[it].class].name == *name);
        let entrance = scene.entrance_names.get(name).map(|entrance| &scene.content.entrances[entrance]);
        let entrance = entrance.filter(|it| it.room as usize == index).map(|it| Mark {
            name: name.into(),
            points: vec![it.position],
            area: Rect::at(it.position, Point::ZERO),
        });
        let mut marks = room.marks.iter().filter(|mark| mark.name == name).cloned();
        let several =
            |things: &str| Some(Err(format!("room `{}` has several {things}; give each its own name", room.name)));
        match (marks.next().or(entrance).filter(|_| wanted == Wanted::Any || of_class.is_empty()), of_class.len()) {
            (Some(_), _) if marks.next().is_some() => several(&format!("points named `{name}`")),
            (Some(mark), _) => Some(Ok(Spot::Mark(mark))),
            (None, 0) => None,
            (None, 1) => Some(Ok(placed(of_class))),
            (None, _) => several(&format!("actors of the class `{name}`")),
        }
    }

    fn names(&self, scene: usize, wanted: Wanted) -> Names {
        let scene = &self.game.scenes[scene];
        let rooms = scene.content.rooms.iter().enumerate().filter(|(index, _)| self.room.is_none_or(|it| it == *index));
        let rooms = rooms.map(|(_, room)| room);
        let actors = rooms.clone().flat_map(|room| &room.placements).map(|it| &*it.name).filter(|it| !it.is_empty());
        let actors = actors.chain(self.spawned.iter().map(|(name, _)| &**name)).chain([HERO]);
        match wanted {
            Wanted::Actor => Names::new("actor", actors),
            Wanted::Any => {
                let points = rooms.flat_map(|room| &room.marks).map(|mark| &*mark.name);
                Names::new("point or actor", points.chain(scene.entrance_names.all()).chain(actors))
            }
        }
    }
}
