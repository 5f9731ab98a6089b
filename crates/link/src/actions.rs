//! The tables of actions and of cues.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallkey_overlay::OverlayId;
use smallkey_pack::{ActionSettings, EntrySettings, Need, Settings, Stock};

use crate::{Game, Names, Origin, Problem, SoundId};

pub type ActionId = usize;

/// The longest that an action, a cue or any other command of a cutscene can take: an hour.
pub const MAX_FRAMES: u32 = 216_000;
const ACTION_TYPE: &str = "action";
/// An `action` overlay that exports one of these is an action, even if no manifest says so.
const FUNCTIONS: [&str; 2] = ["action_setup", "action_update"];

#[derive(Debug)]
pub struct LinkedAction {
    pub name: Arc<str>,
    pub needs: Vec<Need>,
    pub setup: Entry,
    pub update: Entry,
    pub overlay: Option<OverlayId>,
    pub ticks: Option<u32>,
    /// In pixels a second.
    pub speed: u32,
    pub then: Option<ActionId>,
}

#[derive(Debug, Default)]
pub struct Entry {
    /// With an empty name, the one that the cue names.
    pub animation: Option<(String, Playback)>,
    pub sounds: Vec<(u32, SoundId)>,
    pub tells: Vec<(u32, Arc<str>)>,
    pub stock: Option<Stock>,
    pub function: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    Once,
    Loop,
    Hold(u32),
}

#[derive(Debug)]
pub struct LinkedCue {
    pub action: ActionId,
    pub is_anchored: bool,
}

/// What a request or a cue comes with.
#[derive(Clone, Copy, Default)]
pub struct Given {
    pub cue: bool,
    pub target: bool,
    pub point: bool,
    pub facing: bool,
    pub item: bool,
    pub animation: bool,
}

impl LinkedAction {
    pub fn entries(&self) -> [&Entry; 2] {
        [&self.setup, &self.update]
    }

    pub fn has(&self, stock: Stock) -> bool {
        self.entries().iter().any(|entry| entry.stock == Some(stock))
    }

    /// The error names the action and the need.
    pub fn check_needs(&self, given: Given) -> Result<(), String> {
        let is_met = |need: &&Need| match need {
            Need::Target => given.target,
            Need::Cue => given.cue,
            Need::Place => given.target || given.point || given.facing && !self.has(Stock::Walk),
            Need::Item => given.target || given.item,
            Need::Animation => given.animation,
        };
        let lacking = self.needs.iter().find(|need| !is_met(need));
        lacking.map_or(Ok(()), |need| Err(format!("the action `{}` needs {}", self.name, need.words().1)))
    }
}

/// The word at fault, and the cause.
type Flaw = (String, String);

fn flaw(word: &str) -> impl Fn(String) -> Flaw {
    move |cause| (word.into(), cause)
}

pub(crate) fn link(
    game: &mut Game,
    settings: &Settings,
    origins: &[Origin],
    manifest: &Origin,
    problems: &mut Vec<Problem>,
) {
    let (kind, mut all) = (game.type_number(ACTION_TYPE) as usize, settings.actions.clone());
    for (overlay, origin) in game.overlays.iter().zip(origins).filter(|(overlay, _)| overlay.overlay_type == kind) {
        let declared = &overlay.module.declaration;
        let [setup, update] = FUNCTIONS.map(|name| declared.exports.contains_key(name).then(|| name.to_owned()));
        if setup.is_none() && update.is_none() {
            continue;
        }
        let action = all.entry(overlay.name.to_string()).or_default();
        (action.setup.call, action.update.call) =
            (action.setup.call.take().or(setup), action.update.call.take().or(update));
        for name in &declared.needs {
            match Names::new("need", Need::ALL.map(|need| need.words().0)).find(name) {
                Ok(index) => action.needs.push(Need::ALL[index]),
                Err(cause) => problems.push(origin.error_at(None, name, cause)),
            }
        }
    }
    game.action_names = Names::new("action", all.keys());
    let mut report = |table: &str, name: &str, (word, cause): Flaw| {
        problems.push(manifest.error_at(None, &word, format!("`{table}.{name}`: {cause}")));
    };
    let mut actions = Vec::new();
    for (name, own) in &all {
        actions.push(action(game, name, own).unwrap_or_else(|flaw| {
            report("actions", name, flaw);
            LinkedAction::plain(name, own)
        }));
    }
    for (name, action) in all.keys().zip(&actions) {
        let mut chain = std::iter::successors(action.then, |&next| actions[next].then);
        let (target, point) = (action.needs.contains(&Need::Target), action.needs.contains(&Need::Place));
        let flaw = match action.then.map(|next| &actions[next]) {
            Some(_) if chain.nth(actions.len()).is_some() => {
                Err("`then` goes round in a ring, and would never end".into())
            }
            Some(next) => next.check_needs(Given { target, point, ..Given::default() }),
            None => Ok(()),
        };
        flaw.unwrap_or_else(|cause| report("actions", name, (all[name].then.clone().unwrap_or_default(), cause)));
    }
    for (name, cue) in &settings.cues {
        let action = game.action_names.find(&cue.action).map_err(|it| report("cues", name, flaw(&cue.action)(it)));
        game.cues.push(LinkedCue { action: action.unwrap_or(usize::MAX), is_anchored: cue.anchored });
    }
    game.actions = actions;
}

impl LinkedAction {
    fn plain(name: &str, settings: &ActionSettings) -> Self {
        let (needs, speed) = (settings.needs.clone(), settings.speed.unwrap_or(60));
        let (setup, update) = Default::default();
        Self { name: name.into(), needs, setup, update, overlay: None, ticks: settings.ticks, speed, then: None }
    }
}

fn action(game: &Game, name: &str, settings: &ActionSettings) -> Result<LinkedAction, Flaw> {
    if settings.ticks > Some(MAX_FRAMES) || settings.speed.is_some_and(|speed| !(1..=6000).contains(&speed)) {
        return Err((String::new(), format!("`ticks` is at most {MAX_FRAMES}, and `speed` is from 1 to 6000")));
    }
    let has_functions = settings.setup.call.is_some() || settings.update.call.is_some();
    let overlay_name = settings.overlay.as_deref().unwrap_or(name);
    let overlay = has_functions.then(|| game.find_overlay(overlay_name, game.type_number(ACTION_TYPE)));
    let overlay = overlay.transpose().map_err(flaw(overlay_name))?;
    let mut action = LinkedAction {
        setup: entry(game, &settings.setup, overlay)?,
        update: entry(game, &settings.update, overlay)?,
        overlay,
        then: settings.then.as_ref().map(|next| game.action_names.find(next).map_err(flaw(next))).transpose()?,
        ..LinkedAction::plain(name, settings)
    };
    // What a stock handler cannot do without is needed, whether or not the manifest says so.
    let implied = [
        (action.has(Stock::Walk) || action.has(Stock::Face), Need::Place),
        (action.has(Stock::Raise), Need::Item),
        (action.entries().iter().any(|entry| !entry.tells.is_empty()), Need::Target),
        (action.entries().iter().flat_map(|entry| &entry.animation).any(|(name, _)| name.is_empty()), Need::Animation),
    ];
    action.needs.extend(implied.into_iter().filter_map(|(is_implied, need)| is_implied.then_some(need)));
    Ok(action)
}

fn entry(game: &Game, settings: &EntrySettings, overlay: Option<OverlayId>) -> Result<Entry, Flaw> {
    let EntrySettings { once, looped, hold, frame, sounds, tells, stock, call } = settings;
    let ways = [(once, Playback::Once), (looped, Playback::Loop), (hold, Playback::Hold(frame.unwrap_or(u32::MAX)))];
    let mut animations = ways.into_iter().filter_map(|(name, playback)| Some((name.clone()?, playback)));
    let animation = animations.next();
    if let Some((second, _)) = animations.next() {
        return Err((second, "an entry takes one of `once`, `loop` and `hold`".into()));
    }
    if let Some((function, overlay)) = call.as_ref().zip(overlay) {
        let exports = &game.overlays[overlay].module.declaration.exports;
        Names::new("export", exports.keys()).find(function).map_err(flaw(function))?;
        if exports[function].shape != "fn()" {
            let cause = format!("`{function}` should take and return nothing, and is `{}`", exports[function].shape);
            return Err((function.clone(), cause));
        }
    }
    let cues =
        Names::new("cue that an actor declares", game.overlays.iter().flat_map(|it| &it.module.declaration.cues));
    Ok(Entry {
        animation,
        sounds: by_frame(sounds, |name| game.sound_names.find(name))?,
        tells: by_frame(tells, |name| cues.find(name).map(|_| name.into()))?,
        stock: *stock,
        function: call.clone(),
    })
}

fn by_frame<T>(
    table: &BTreeMap<String, String>,
    find: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<(u32, T)>, Flaw> {
    let row = |(frame, name): (&String, &String)| {
        let frame = frame.parse().map_err(|_| format!("`{frame}` is not a frame's number"));
        frame.and_then(|frame| Ok((frame, find(name)?))).map_err(flaw(name))
    };
    table.iter().map(row).collect()
}
