//! `smallkey export --for desktop`, and the program that it makes.

use std::process::Command;

use crate::support::*;

fn run(folder: &Folder, program: &str, arguments: &str) -> Ran {
    let mut command = Command::new(folder.path(program));
    command.args(arguments.split_whitespace()).current_dir(folder.path("")).env("SMALLKEY_CACHE", cache());
    command.env("PATH", "").env("LANG", "C");
    Ran::of(command)
}

#[test]
fn the_exported_demo_plays_through_to_the_same_hash_and_says_what_it_is() {
    let folder = Folder::new();
    let mut export = folder.command("export --for desktop -o out");
    export.env("PATH", "");
    Ran::of(export).prints(0, &["out/Lantern"]);
    let play = format!("--headless --replay {}", checkout("games/lantern/tests/playthrough.replay").display());
    assert_eq!(run(&folder, "out/Lantern", &play).json(), folder.smallkey(&format!("run {play}")).json());
    run(&folder, "out/Lantern", "--version").prints(0, &["Lantern 1.0\n"]);
    run(&folder, "out/Lantern", "--notices").prints(0, &["CC0", "Permission is hereby granted", "\nwasmtime "]);
    run(&folder, "out/Lantern", "game.pack").prints(2, &[]);
}

#[test]
fn it_loads_what_is_in_its_mods_folder_and_a_save_outlives_a_mod() {
    let folder = Folder::quest(
        "game = { id = 'test-game', title = 'G', first_state = 'resume' }\nstates.resume = 'resume'",
        &[],
    );
    folder.write("maps/a.tmx", quest_room("....", &[start(8, 8), at_cell("agent", (3, 0), "")]));
    folder.agent(&[("X", "sk_save_write()")]).write("src/state/resume.rs", &examples("docs/saves.md", "rust")[0]);
    folder.smallkey("export --for desktop -o out").succeeds();
    let map = quest_room(
        "....",
        &[properties("adds_to=a"), at_cell("coins", (1, 0), ""), at_cell("sensor", (1, 0), "flag=own")],
    );
    let gift = Folder::quest("mod = { id = 'gift', version = '1.0.0' }\nflags.game = ['own']", &[]);
    gift.write("maps/gift.tmx", map).write("G", std::fs::read(folder.path("out/G")).unwrap());
    gift.smallkey("build G --mod .").succeeds();
    let packed = std::fs::read(gift.path("build/gift.mod")).unwrap();

    folder.write("r.replay", "30 right\n1 x").write("out/mods/read me.txt", "").write("out/mods/._gift.mod", "");
    let play = || run(&folder, "out/G", "--headless --replay r.replay --saves saves");
    for place in ["out/mods/gift.mod", "out/mods/Gift/build/gift.mod"] {
        folder.write(place, &packed);
        assert_eq!(play().json()["flags"]["coins"], 1);
        std::fs::remove_file(folder.path(place)).unwrap();
        if place.contains("Gift") {
            play().fails_saying(&["Gift holds no .mod file"]);
        } else {
            play().succeeds();
            assert!(folder.read("saves/file1.save").contains("\"own\":1"));
        }
    }
    folder.write("out/mods/Gift/gift.mod", &packed[..99]);
    play().fails_saying(&["gift.mod", "truncated"]);
}

#[test]
fn it_overwrites_only_its_own_and_takes_another_systems_player() {
    let folder = Folder::one_room_game();
    folder.write("game.toml", "game.title = '../Zoé: the <end>'").write("out/Zoé-the-end", "mine");
    folder.smallkey("export --for desktop -o out").fails_saying(&["Zoé-the-end is no earlier export"]);
    assert_eq!(folder.read("out/Zoé-the-end"), "mine");

    let mut wrong = folder.command("export --for desktop -o other --player");
    wrong.arg(env!("CARGO_BIN_EXE_smallkey"));
    Ran::of(wrong).fails_saying(&["is not the smallkey-player of"]);

    let windows = "export --for desktop -o out --target windows";
    folder.smallkey(windows).fails_saying(&["players/windows/smallkey-player.exe", "--player"]);
    folder.smallkey(&format!("{windows} --player game.toml")).fails_saying(&["not a program for windows"]);
    let mut clang = Command::new("clang");
    clang.args("--target=x86_64-pc-windows-msvc -fuse-ld=lld -nostdlib -Wl,-entry:main p.c -o p.exe".split(' '));
    let source =
        format!("int main(void) {{ return (long long)\"smallkey-player version {}.\"; }}", env!("CARGO_PKG_VERSION"));
    clang.current_dir(folder.write("p.c", source).path(""));
    Ran::of(clang).succeeds();
    folder.image("icon.png", (16, 16), |_, _| [255, 0, 0, 255]);
    for _ in 0..2 {
        folder.smallkey(&format!("{windows} --player p.exe")).prints(0, &["Zoé-the-end.exe"]);
    }
    let program = editpe::Image::parse_file(folder.path("out/Zoé-the-end.exe")).unwrap();
    let resources = program.resource_directory().unwrap();
    assert_eq!(resources.get_version_info().unwrap().unwrap().strings[0].strings["ProductName"], "../Zoé: the <end>");
    let icon = image::load_from_memory(resources.get_main_icon().unwrap().unwrap()).unwrap();
    assert_eq!(icon.into_rgba8()[(3, 3)].0, [255, 0, 0, 255]);
    folder.smallkey("names out/Zoé-the-end.exe").prints(0, &["\nactor hero\n"]);
}

#[test]
fn completions_know_the_commands() {
    Folder::new().smallkey("completions bash").prints(0, &["export", "--template"]);
}

#[test]
fn the_demos_page_is_small_zipped_and_never_written_over_once_edited() {
    let folder = Folder::new();
    for _ in 0..2 {
        folder.smallkey("export --for web -o out").prints(0, &["out/index.html", "out/Lantern.zip"]);
    }
    let zip = std::fs::File::open(folder.path("out/Lantern.zip")).unwrap();
    assert!(zip.metadata().unwrap().len() <= 4_000_000);
    let page = std::io::read_to_string(zip::ZipArchive::new(zip).unwrap().by_name("index.html").unwrap()).unwrap();
    assert!(page == folder.read("out/index.html"));

    let edited = page.replace("Loading", "Wait");
    folder.write("out/index.html", &edited).smallkey("export --for web -o out").fails_saying(&["index.html", "edited"]);
    assert!(folder.read("out/index.html") == edited);
}

#[test]
fn duel_plays_through_on_every_battle_type_of_overlay() {
    let folder = Folder::new();
    folder.copy("games/duel").smallkey("test").passes(4);
    let played = folder.smallkey("run --headless --replay tests/playthrough.replay --trace trace").json();
    assert_eq!(played["state"], "win_screen");
    for kind in ["battle_area", "stage", "actor", "battle_partner", "action_cmd", "battle_script", "battle_menu"] {
        assert!(folder.read("trace").contains(&format!("\"{kind}\"")), "{kind}");
    }
}
