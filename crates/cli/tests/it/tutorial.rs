//! "Your first dungeon", followed as it is written.

use crate::support::*;

const PAGE: &str = "docs/first-dungeon.md";

fn properties(pairs: &str) -> String {
    let pairs = pairs.split(", ").filter_map(|it| it.split_once(" = "));
    let all = String::from_iter(pairs.map(|(name, value)| format!("<property name='{name}' value='{value}'/>")));
    format!("<properties>{all}</properties>")
}

/// As Tiled saves the objects in a step's tables.
fn objects(step: &str, first_id: usize) -> String {
    let page = std::fs::read_to_string(checkout(PAGE)).unwrap().replace('`', "");
    let rows = page.split(step).nth(1).unwrap().split("\n## ").next().unwrap().lines();
    let object = |(id, row): (usize, &str)| {
        let [_, class, name, at, own, condition, _] = Vec::from_iter(row.split('|').map(str::trim))[..] else {
            panic!()
        };
        let ((x, y), own) = (at.split_once(", ").unwrap(), properties(own));
        let object = format!(
            "<object id='{id}' name='{name}' type='{class}' x='{x}' y='{y}' width='16' height='16'>{own}</object>"
        );
        format!("<objectgroup>{}{object}</objectgroup>", properties(format!("if = {condition}").trim()))
    };
    let rows = rows.filter(|row| row.starts_with('|') && row.contains(|it: char| it.is_ascii_digit()));
    String::from_iter((first_id..).zip(rows).map(object)) + "</map>"
}

#[test]
fn it_leads_to_a_game_that_is_clean_plays_and_exports() {
    let (folder, [shell, toml, kdl]) = (Folder::new(), ["sh", "toml", "kdl"].map(|it| examples(PAGE, it)));
    let commands = Vec::from_iter(shell.iter().flat_map(|it| it.lines()).filter_map(|it| it.strip_prefix("smallkey ")));
    assert!(folder.smallkey(commands[0]).succeeds().stderr.contains("my-dungeon/game.tiled-project"));
    let run = |arguments: &str| {
        let mut command = folder.command(arguments);
        command.current_dir(folder.path("my-dungeon")).env("PATH", "");
        Ran::of(command)
    };
    let edit = |file: &str, change: &dyn Fn(String) -> String| {
        let file = format!("my-dungeon/{file}");
        folder.write(&file, change(folder.read(&file)));
    };
    edit("game.toml", &|text| text.replace("game = [\"king_beaten\", \"finished\"]\n", &toml[0]));
    edit("maps/dungeon.tmx", &|text| text.replace("</map>", &objects("## 3.", 100)));
    run("build").fails_saying(&["dungeon.tmx", "vault"]);
    edit("data/enemies.toml", &|text| text + &toml[1]);
    let floor = format!(
        "<layer id='1' name='floor' width='20' height='12'><data encoding='csv'>{}</data></layer>",
        ["1"; 240].join(",")
    );
    let head = "<map orientation='orthogonal' width='20' height='12' tilewidth='16' tileheight='16'><tileset firstgid='1' source='../tiles/dungeon.tsx'/>";
    folder.write("my-dungeon/maps/vault.tmx", format!("{head}{floor}{}", objects("## 5.", 1)));
    folder.write("my-dungeon/cutscenes/welcome.kdl", &kdl[0]);

    folder.write("r.replay", "30 -\n12 down\n4 left\n1 b\n30 -\n40 right\n400 -");
    let played = run(&format!("{} --headless --replay ../r.replay", commands[1])).json();
    assert_eq!((&played["scene"], &played["cutscene"]), (&"vault".into(), &"welcome".into()));
    run(commands[2]).prints(0, &["`boomerang` from the chest", "clean\n0 errors, 1 warning"]);
    run(commands[3]).passes(1);
    run(commands[4]).prints(0, &["web/index.html", "web/my-dungeon.zip"]);
    run(commands[5]).prints(0, &["desktop/my-dungeon"]);
}
