//! The real window, on a virtual X display with a window manager, under real key presses.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use image::{Rgb, RgbImage};

use crate::support::*;

const DESKTOP: (u32, u32) = (1000, 760);

/// Stopped when the test ends, however it ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Desktop<'a> {
    folder: &'a Folder,
    display: String,
    _programs: [Running; 2],
}

impl<'a> Desktop<'a> {
    fn start(folder: &'a Folder) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{}x{}x24", DESKTOP.0, DESKTOP.1),
            "-fbdir",
        ]);
        let mut server =
            Running(server.arg(folder.path("")).stdout(Stdio::piped()).spawn().expect("scripts/test installs Xvfb"));
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let manager = Command::new("openbox")
            .args(["--startup", "touch ready"])
            .env("HOME", folder.path(""))
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let desktop =
            Self { folder, display, _programs: [Running(manager.expect("scripts/test installs openbox")), server] };
        wait_for("the window manager", || folder.path("ready").exists());
        desktop
    }

    fn xdotool(&self, arguments: &str) {
        assert!(
            Command::new("xdotool")
                .args(arguments.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    /// The file ends with the screen's pixels, as blue, green, red and a spare byte.
    fn screenshot(&self) -> RgbImage {
        let file = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let pixels: &[[u8; 4]] = file[file.len() - (4 * DESKTOP.0 * DESKTOP.1) as usize..].as_chunks().0;
        RgbImage::from_fn(DESKTOP.0, DESKTOP.1, |x, y| {
            let [blue, green, red, _] = pixels[(y * DESKTOP.0 + x) as usize];
            Rgb([red, green, blue])
        })
    }

    /// The corner and size of what has this colour.
    fn find(&self, colour: [u8; 4]) -> Option<[u32; 4]> {
        let screenshot = self.screenshot();
        let mut found =
            screenshot.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 == colour[..3]).map(|(x, y, _)| (x, y));
        let (first, last) = (found.next()?, found.last()?);
        Some([first.0, first.1, (last.0 + 1).checked_sub(first.0)?, last.1 + 1 - first.1])
    }
}

#[test]
fn keys_play_the_game_at_a_whole_scale_and_the_recording_replays_headless() {
    let folder = Folder::game();
    let (bridge, row) = (TILE_COLOURS[3], ".".repeat(20) + &"=".repeat(20));
    let objects = properties("room_width=20 room_height=12") + &start(280, 104) + &object("bush", 280, 120, "");
    folder.write("maps/room.tmx", room(&vec![row; 12].join("/"), &objects));
    let desktop = Desktop::start(&folder);
    let mut command = folder.command("run --skip-menus --record keys.replay --trace trace.jsonl --screenshot last.png");
    let mut game = Running(command.env("DISPLAY", &desktop.display).stdout(Stdio::piped()).spawn().unwrap());
    let traced = |words: &str| folder.read("trace.jsonl").contains(words);

    wait_for("a window at twice the size", || desktop.find(FLOOR).is_some_and(|area| area[2..] == [640, 360]));
    desktop.xdotool("search --name Untitled windowactivate --sync key z");
    wait_for("the bush to be cut", || traced(r#""name":"prop","type":"actor","phase":"unload""#));
    desktop.xdotool("keydown Right");
    wait_for("the next room", || traced(r#""room":"1_0""#));
    desktop.xdotool("keyup Right key F11");
    wait_for("fullscreen at three times the size, centred", || desktop.find(bridge) == Some([20, 110, 960, 540]));
    let shown = desktop.screenshot();
    desktop.xdotool("key Escape");
    wait_for("the game to exit", || game.0.try_wait().unwrap().is_some());

    assert!(game.0.wait().unwrap().success());
    let played: serde_json::Value = serde_json::from_reader(game.0.stdout.take().unwrap()).unwrap();
    assert_eq!(played["room"], "1_0");
    assert_eq!(folder.read("keys.replay").lines().filter(|line| line.ends_with(" a")).count(), 1);
    assert_eq!(folder.smallkey("run --headless --replay keys.replay").json(), played);
    // The hearts are the right way up, in exact colours and sharp.
    let last = folder.picture("last.png");
    for (x, y) in (0..50 * 3).flat_map(|x| (0..20 * 3).map(move |y| (x, y))) {
        assert_eq!(shown.get_pixel(20 + x, 110 + y).0, last.get_pixel(x / 3, y / 3).0[..3]);
    }
}

#[test]
fn a_key_is_rebound_in_the_menu_and_kept() {
    let folder = Folder::one_room_game();
    let desktop = Desktop::start(&folder);
    let to_controls = "1 start\n1 l\n1 -\n1 l\n".to_owned() + &"1 down\n1 -\n".repeat(5);
    let mut command = folder
        .write("a.replay", to_controls)
        .command("run --skip-menus --replay a.replay --saves saves --trace trace.jsonl");
    let _game = Running(command.env("DISPLAY", &desktop.display).stdout(Stdio::null()).spawn().unwrap());
    let traced =
        |words: &str| std::fs::read_to_string(folder.path("trace.jsonl")).unwrap_or_default().matches(words).count();

    wait_for("the pointer to reach B", || traced(r#""sound","name":"menu_move""#) == 7);
    desktop.xdotool("search --sync --onlyvisible --name Untitled windowactivate --sync key z");
    wait_for("the game to ask", || traced(r#""rebind","button":"b""#) == 1);
    desktop.xdotool("key m");
    wait_for("the choice to be kept", || folder.read("saves/options.json").contains("KeyM"));
    desktop.xdotool("key Return");
    wait_for("the menu to close", || traced(r#""name":"menu","type":"actor","phase":"unload""#) == 1);
    desktop.xdotool("key x key m");
    wait_for("a swing", || traced(r#""sound","name":"swing""#) == 1);
}

#[test]
fn the_workbench_inspects_rewinds_reloads_and_shows_a_failed_build() {
    const TROUBLE: [u8; 4] = [0x50, 0x14, 0x1c, 255];
    const CHOSEN_CELL: [u8; 4] = [0, 255, 255, 255];
    let (folder, bridge) = (Folder::one_room_game(), TILE_COLOURS[3]);
    let desktop = Desktop::start(&folder);
    let mut command = folder.command("run --skip-menus --fullscreen --record keys.replay");
    let mut game = Running(command.env("DISPLAY", &desktop.display).stdout(Stdio::piped()).spawn().unwrap());
    let width = |colour| desktop.find(colour).map(|area| area[2]);
    wait_for("the window", || width(FLOOR) == Some(960));

    desktop.xdotool("search --name Untitled windowactivate --sync key F1");
    wait_for("the picture to make room for the panel", || width(FLOOR) == Some(320));
    desktop.xdotool("mousemove 300 380 sleep 0.2 click 1");
    wait_for("the tile to be marked", || width(CHOSEN_CELL).is_some());
    desktop.xdotool("click 3");
    wait_for("the hero to be put there", || folder.read("keys.replay").contains("stand 160,"));
    desktop.xdotool("key F1 key F3 keydown F2");
    let hero_moved_back = || desktop.screenshot().get_pixel(500, 375).0 == FLOOR[..3] && width(FLOOR) == Some(960);
    wait_for("time to run back", hero_moved_back);
    desktop.xdotool("keyup F2 key F3");
    wait_for("the recording to follow", || !folder.read("keys.replay").contains("stand"));

    folder.write("maps/room.tmx", "<map");
    wait_for("the error", || width(TROUBLE).is_some());
    folder.write("maps/room.tmx", room(&floor(20, 12).replace('.', "="), &start(40, 40)));
    wait_for("the new map", || width(TROUBLE).is_none() && width(bridge) == Some(960));
    desktop.xdotool("key Escape");
    assert!(game.0.wait().unwrap().success());
}
