//! Development runs inside the test, as a window would drive them.

use std::time::{Duration, Instant};

use smallkey_abi::Buttons;
use smallkey_build::Builder;
use smallkey_host::Edit;
use smallkey_host::replay::Replay;
use smallkey_player::{Options, Session, Tools};
use smallkey_workbench::{Project, Workbench};

use super::*;

/// The limit only keeps a broken build from hanging the tests.
#[track_caller]
pub fn wait_for(what: &str, mut happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !happened() {
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub struct Live {
    pub session: Session<'static>,
    pub bench: Workbench,
}

impl Folder {
    /// Past the menus, recording to `run.replay`.
    pub fn live(&self) -> Live {
        self.live_with(Options { skip_menus: true, ..Options::default() })
    }

    pub fn live_with(&self, options: Options) -> Live {
        let (builder, below) = (Builder { cache: cache() }, smallkey_bundle::kit());
        let pack = builder.game(&self.path(""), below.clone()).unwrap_or_else(|report| panic!("{report}")).pack;
        let options =
            Options { headless: true, language: Some("en".into()), record: Some(self.path("run.replay")), ..options };
        let mut session = Session::start(compile(pack.clone()), Box::leak(Box::new(options))).unwrap();
        let mut bench = Workbench::live(Some(Project { builder, below, folders: vec![self.path("")], pack }));
        bench.start(&mut session).unwrap();
        Live { session, bench }
    }
}

impl Live {
    pub fn tick(&mut self, buttons: Buttons) {
        self.bench.tick(&mut self.session, buttons).unwrap();
    }

    /// The lines of a replay, separated by commas.
    pub fn press(&mut self, holds: &str) -> &mut Self {
        Replay::parse(&holds.replace(',', "\n")).unwrap().into_buttons().for_each(|buttons| self.tick(buttons));
        self
    }

    pub fn edit(&mut self, edit: Edit) -> &mut Self {
        self.bench.edit(&mut self.session, edit).map(|()| self).unwrap()
    }

    /// With the game paused meanwhile.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, happened: impl Fn(&Self) -> bool) -> &mut Self {
        self.bench.is_paused = true;
        wait_for(what, || happened(self.press("1 -")));
        self.bench.is_paused = false;
        self
    }

    /// Saves a file as many editors do, by renaming, and waits for the new build to take over.
    #[track_caller]
    pub fn save(&mut self, folder: &Folder, file: &str, contents: impl AsRef<[u8]>) -> &mut Self {
        let builds = self.bench.builds;
        std::fs::rename(folder.write("build/aside", contents).path("build/aside"), folder.path(file)).unwrap();
        self.wait_until("a reload", |live| live.bench.builds > builds)
    }

    /// Each of a class, as its X, its Y and its health.
    pub fn all(&self, class: &str) -> Vec<(i32, i32, i32)> {
        let actors = self.session.machine.actors().filter(|actor| &*actor.class == class);
        actors.map(|actor| (actor.position.x, actor.position.y, actor.health)).collect()
    }

    pub fn flag(&self, name: &str) -> i32 {
        self.session.machine.flag(name).unwrap()
    }

    /// Ends the run, and returns its hash.
    pub fn finish(mut self) -> String {
        self.bench.finish(&mut self.session).unwrap();
        let hash = self.session.machine.summary().hash;
        self.session.finish().map(|_| hash).unwrap()
    }
}
