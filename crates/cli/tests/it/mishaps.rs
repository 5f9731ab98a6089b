//! Whatever befalls a build or its cache, nothing is lost and the next one is right.

use std::fs::{self, File, FileTimes};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, SystemTime};

use smallkey_pack::Pack;
use walkdir::WalkDir;

use crate::commands::MARKER;
use crate::support::*;

const PLAY: &str = "run --skip-menus --headless --ticks 30";

/// With a cache of its own.
struct Desk {
    game: Folder,
    cache: Folder,
}

impl Desk {
    fn new() -> Self {
        Self { game: Folder::one_room_game(), cache: Folder::new() }
    }

    fn with_code() -> Self {
        let desk = Self::new();
        desk.game.write("src/actor/hero.rs", MARKER.replace("HEALTH", "7"));
        desk.game.c("src/actor/stone.c", "#include <string.h>\nint weigh(const char *name) { return strlen(name); }");
        desk
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.game.command(arguments);
        command.env("SMALLKEY_CACHE", self.cache.path(""));
        command
    }

    fn build(&self) -> Vec<u8> {
        Ran::of(self.command("build")).succeeds();
        fs::read(self.game.path("build/game.pack")).unwrap()
    }

    fn cached(&self) -> Vec<PathBuf> {
        let entries = WalkDir::new(self.cache.path("")).into_iter().map(Result::unwrap);
        entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
    }
}

#[test]
fn builds_at_once_and_then_a_damaged_cache_all_give_one_pack() {
    let desk = Desk::with_code();
    let packs = thread::scope(|scope| [(); 2].map(|()| scope.spawn(|| desk.build())).map(|it| it.join().unwrap()));
    assert!(packs[0] == packs[1]);
    let played = Ran::of(desk.command(PLAY)).json();

    for file in desk.cached() {
        let mut bytes = fs::read(&file).unwrap();
        let half = bytes.len() / 2;
        bytes[half..].fill(0xcc);
        fs::write(file, bytes).unwrap();
    }
    assert!(desk.build() == packs[0]);
    assert_eq!(Ran::of(desk.command(PLAY)).json(), played);
}

#[test]
fn a_killed_build_leaves_a_whole_pack_and_the_next_one_is_right() {
    let desk = Desk::new();
    let clean = desk.build();
    for milliseconds in (0..60).step_by(4) {
        desk.game.write("game.toml", format!("game.title = 'After {milliseconds}'"));
        let mut build = desk.command("build").stdout(Stdio::null()).spawn().unwrap();
        thread::sleep(Duration::from_millis(milliseconds));
        build.kill().and_then(|()| build.wait()).unwrap();
        Pack::from_bytes(&fs::read(desk.game.path("build/game.pack")).unwrap()).unwrap();
    }
    desk.game.write("game.toml", "");
    assert!(desk.build() == clean);
}

/// Root ignores permissions, so files stand where folders are wanted.
#[test]
fn a_game_plays_and_exports_where_nothing_can_be_written_and_a_build_says_so() {
    let desk = Desk::new();
    let played = desk.game.smallkey(PLAY).json();
    fs::remove_dir_all(desk.game.path("build")).unwrap();
    desk.game.write("build", "mine");
    desk.cache.write("made-by-smallkey", "mine");
    assert_eq!(Ran::of(desk.command(PLAY)).json(), played);
    Ran::of(desk.command("export --for web -o out")).succeeds();
    Ran::of(desk.command("build")).fails_saying(&["game.pack", "cannot write"]);
    assert_eq!(desk.game.read("build"), "mine");
}

#[test]
fn the_cache_drops_what_was_not_used_for_a_month_and_nothing_of_the_users() {
    let desk = Desk::new();
    let [old, recent, users] = ["made-by-smallkey/code/old", "made-by-smallkey/code/recent", "code/old"];
    for (file, days) in [(old, 31), (recent, 29), (users, 31)] {
        let then = SystemTime::now() - Duration::from_hours(24 * days);
        let file = File::options().write(true).open(desk.cache.write(file, "").path(file)).unwrap();
        file.set_times(FileTimes::new().set_modified(then).set_accessed(then)).unwrap();
    }
    desk.build();
    assert_eq!([old, recent, users].map(|file| desk.cache.path(file).exists()), [false, true, true]);
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    let folder = Folder::one_room_game();
    for (file, command, limit) in [
        ("huge.pack", "build huge.pack", "2048 MiB"),
        ("huge.replay", "run --headless --replay huge.replay", "128 MiB"),
        ("maps/huge.tmx", "build", "512 MiB"),
    ] {
        File::create(folder.path(file)).unwrap().set_len(3 << 30).unwrap();
        folder.smallkey(command).fails_saying(&[file, limit]);
        fs::remove_file(folder.path(file)).unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn limits_on_disk_and_memory_leave_no_half_game_and_spare_a_small_check() {
    let folder = Folder::new();
    let limited = |limit: &str, arguments: &str| {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" {arguments}"),
            env!("CARGO_BIN_EXE_smallkey"),
        ]);
        shell.current_dir(folder.path("")).env("SMALLKEY_CACHE", cache()).env("RAYON_NUM_THREADS", "2");
        Ran::of(shell)
    };
    limited("-f 30", "new .").fails_saying(&["cannot write"]);
    folder.smallkey("new .").succeeds();
    limited("-d 1000000", "check").succeeds();
}
