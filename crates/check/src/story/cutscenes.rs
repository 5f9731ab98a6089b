//! What cutscenes do to the flags and to the hero's place, and what starts them.

use std::collections::BTreeSet;

use smallkey_abi::{Category, Rect};
use smallkey_link::Game;
use smallkey_link::cutscenes::{self as script, Command, Cue, CutsceneId, Role, Spot, Step, TrackId, Trigger, Who};
use smallkey_overlay::Role as Kind;
use smallkey_pack::Stock;
use smallkey_text::Variable;

use super::deeds::Presence;
use super::{Act, Deed, Destination, Home, Occasion, RoomStory, SUMMONED, Stand, Story, Test};
use crate::{RoomId, Site};

/// The game state that ends the game.
const ENDING: &str = "credits";
/// A `repeat` is followed no further than this.
const MAX_TURNS: u32 = 100;
/// The side of what a point is taken to cover.
const SPOT: i32 = 16;

/// The placed actors that any cutscene walks off or removes.
pub(super) fn moved_actors(game: &Game) -> BTreeSet<(RoomId, usize)> {
    let mut moved = BTreeSet::new();
    for (cutscene, place) in game.cutscenes.iter().filter_map(|it| Some((it, it.place?))) {
        for step in cutscene.tracks.iter().flatten() {
            let who = match &step.command {
                Command::Cue(cue) if goes_somewhere(game, cue) => &cue.who,
                Command::Remove(who) => who,
                _ => continue,
            };
            moved.extend(placed(who).map(|index| ((place.scene, place.room), index)));
        }
    }
    moved
}

fn goes_somewhere(game: &Game, cue: &Cue) -> bool {
    let moves = |row: usize| game.cues[row].is_anchored || game.actions[game.cues[row].action].has(Stock::Walk);
    matches!(cue.to, Some(Spot::Mark(_))) && cue.row.is_some_and(moves)
}

fn placed(who: &Who) -> impl Iterator<Item = usize> {
    let indices = if let Role::Placed(indices) = &who.role { &indices[..] } else { &[] };
    indices.iter().map(|&index| index as usize)
}

/// The room's actors and deeds, once they are known.
type Cast<'b> = Option<(&'b [Presence], &'b RoomStory)>;

struct Reader<'a, 'b> {
    story: &'b mut Story<'a>,
    room: RoomId,
    cast: Cast<'b>,
    /// From the outermost, to the one that is being read.
    playing: Vec<CutsceneId>,
}

/// All that a cutscene does, when it is started in a room.
pub(super) fn play(story: &mut Story, cutscene: CutsceneId, room: RoomId, cast: Cast) -> Act {
    Reader { story, room, cast, playing: Vec::new() }.cutscene(cutscene)
}

impl Reader<'_, '_> {
    fn cutscene(&mut self, id: CutsceneId) -> Act {
        if self.playing.contains(&id) {
            return Act::Play(Vec::new());
        }
        let (cutscene, before) = (&self.story.game.cutscenes[id], (self.room, self.cast));
        let elsewhere =
            cutscene.place.filter(|it| it.scene != self.room.0 || cutscene.needs_room && it.room != self.room.1);
        if let Some(place) = elsewhere {
            (self.room, self.cast) = ((place.scene, place.room), None);
        }
        let seen = cutscene.seen.as_ref().map(|flag| self.story.vars.named(flag, Home::Game));
        let mut acts = Vec::from_iter(seen.map(|seen| Act::Set(seen, 1)));
        acts.extend(elsewhere.map(|place| Act::Go(Destination::Place(place, None))));
        self.playing.push(id);
        acts.extend(self.track(cutscene.main));
        self.playing.pop();
        (self.room, self.cast) = before;
        Act::when(seen.map_or(Test::TRUE, |seen| !Test::Var(seen)), vec![Act::Play(acts)])
    }

    fn track(&mut self, track: TrackId) -> Vec<Act> {
        let cutscene = &self.story.game.cutscenes[self.playing[self.playing.len() - 1]];
        let site =
            |step: &Step| Site::new(&cutscene.source, Some(step.line), format!("the cutscene `{}`", cutscene.name));
        cutscene.tracks[track].iter().flat_map(|step| self.command(&step.command, &site(step))).collect()
    }

    fn command(&mut self, command: &Command, site: &Site) -> Vec<Act> {
        let (game, room) = (self.story.game, self.room);
        match command {
            Command::Together(tracks) => tracks.iter().flat_map(|&track| self.track(track)).collect(),
            Command::If(condition, then, otherwise) => {
                let test = self.story.test(condition, room, site);
                vec![Act::If(test, self.track(*then), otherwise.map_or(Vec::new(), |track| self.track(track)))]
            }
            Command::Repeat(track, turns) => {
                vec![self.track(*track); turns.unwrap_or(1).min(MAX_TURNS) as usize].concat()
            }
            Command::Ask(_, answers) => {
                let answer = |answer: &script::Answer| {
                    let words = game.texts.format(0, &answer.message, &mut |_| Variable::Number(0));
                    let needs = answer.condition.as_ref().map(|it| Act::Need(self.story.test(it, room, site)));
                    (
                        game.texts.styled(&words.unwrap_or_default()).plain,
                        needs.into_iter().chain(self.track(answer.track)).collect(),
                    )
                };
                vec![Act::Choose(answers.iter().map(answer).collect())]
            }
            Command::Set(flag, value) => vec![Act::Set(self.story.vars.of(flag, room), *value)],
            Command::Add(flag, amount) => {
                let var = self.story.vars.of(flag, room);
                let mut acts = self.story.add(var, *amount, room);
                if *amount > 0 && self.story.item(&flag.name).is_some_and(|item| item.is("precious")) {
                    let given = self.story.vars.named(&format!("given:{}:{}", site.file, flag.name), Home::Game);
                    self.story.note_reward(given, &flag.name, room, site);
                    acts.push(Act::Set(given, 1));
                }
                acts
            }
            Command::Spawn(class, ..) => {
                let class = &game.classes[*class];
                if game.overlays[class.overlay].module.declaration.role == Kind::Actor(Category::Enemy) {
                    return vec![Act::Set(self.story.vars.named(SUMMONED, Home::RoomVisit(room)), 1)];
                }
                let item = self.story.item(&class.name).zip(self.story.flag(&class.name, room).ok());
                item.map_or(Vec::new(), |(item, var)| self.story.add(var, item.number("amount"), room))
            }
            Command::Remove(who) => {
                let flags =
                    placed(who).filter_map(|index| game.scenes[room.0].rooms[room.1].actors[index].sets.as_ref());
                flags.map(|flag| Act::Set(self.story.vars.of(flag, room), 1)).collect()
            }
            Command::Cue(cue) if cue.who.role == Role::Hero => self.heros_cue(cue),
            Command::Then(cutscene) => vec![self.cutscene(*cutscene)],
            Command::Go(place, _) => vec![Act::Go(Destination::Place(*place, None)), Act::Stop],
            Command::Switch(state) if game.states[*state].name == ENDING => {
                self.story.has_goal = true;
                vec![Act::Go(Destination::Victory), Act::Stop]
            }
            Command::Switch(_) | Command::Stop => vec![Act::Stop],
            _ => Vec::new(),
        }
    }

    /// An action that tells its target something, as opening a chest does, counts as talking to it.
    fn heros_cue(&self, cue: &Cue) -> Vec<Act> {
        let game = self.story.game;
        let action = cue.row.map(|row| &game.actions[game.cues[row].action]);
        match (&cue.to, self.cast) {
            (Some(Spot::Mark(mark)), _) if goes_somewhere(game, cue) => {
                Vec::from_iter(mark.points.last().map(|&point| Act::Go(Destination::Spot(self.room, point))))
            }
            (Some(Spot::Actor(who)), Some((actors, room)))
                if action.is_some_and(|it| it.entries().iter().any(|it| !it.tells.is_empty())) =>
            {
                let talks =
                    placed(who).flat_map(|index| &actors[index].talks).map(|&deed| room.deeds[deed].acts.split_first());
                let if_possible = |talk: Option<(&Act, &[Act])>| match talk? {
                    (Act::Need(needs), acts) => Some(Act::when(needs.clone(), acts.into())),
                    _ => None,
                };
                talks.filter_map(if_possible).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Adds the deeds of the cutscenes that can start in a room.
pub(super) fn read_triggers(story: &mut Story, (id, room): (RoomId, &mut RoomStory), actors: &[Presence]) {
    let (game, scene) = (story.game, &story.game.scenes[id.0]);
    let own = scene.rooms[id.1].triggers.iter().map(|trigger| (trigger, false));
    // Each with where it is. Only the first that can start does.
    let mut talks = Vec::<(Rect, Test)>::new();
    let mut overridden = Vec::new();
    for (Trigger { cutscene: index, occasion, condition }, of_scene) in
        own.chain(scene.triggers.iter().map(|it| (it, true)))
    {
        let cutscene = &game.cutscenes[*index];
        let site = Site::new(&cutscene.source, None, format!("the cutscene `{}`", cutscene.name));
        let mut needs = Vec::from_iter(condition.as_ref().map(|it| story.test(it, id, &site)));
        needs.extend(cutscene.variant.map(|variant| story.in_variants(id, &[variant])));
        needs.extend(cutscene.seen.as_ref().map(|flag| !Test::Var(story.vars.named(flag, Home::Game))));
        let mut stand = story.middle(id);
        match occasion {
            script::Occasion::Talk(Spot::Actor(who)) | script::Occasion::Touch(Spot::Actor(who)) => {
                needs.push(Test::Any(placed(who).map(|index| actors[index].is_there.clone()).collect()));
                stand = placed(who).next().map_or(stand, |index| actors[index].stand);
            }
            script::Occasion::Talk(Spot::Mark(mark)) | script::Occasion::Touch(Spot::Mark(mark)) => {
                let around = Rect::centred(SPOT, SPOT).moved(mark.area.centre());
                stand = Stand { area: if mark.area.is_empty() { around } else { mark.area }, height: 0 };
            }
            _ => {}
        }
        let mut needs = Test::All(needs);
        let occasion = match occasion {
            script::Occasion::Enter(entrance) => Occasion::Enter { entrance: *entrance, of_scene },
            script::Occasion::Change => Occasion::Always,
            script::Occasion::Touch(_) => Occasion::Touch,
            script::Occasion::Talk(spot) => {
                let earlier = Test::Any(talks.iter().filter(|it| it.0 == stand.area).map(|it| it.1.clone()).collect());
                talks.push((stand.area, needs.clone()));
                if let Spot::Actor(who) = spot {
                    overridden
                        .extend(placed(who).flat_map(|index| &actors[index].talks).map(|&deed| (deed, needs.clone())));
                }
                needs = needs.and(!earlier);
                Occasion::Talk
            }
        };
        let acts = vec![Act::Need(needs), play(story, *index, id, Some((actors, room)))];
        room.deeds.push(Deed { site, occasion, stand, acts });
    }
    overridden.into_iter().for_each(|(deed, needs)| room.deeds[deed].acts.insert(0, Act::Need(!needs)));
}
