//! What a build adds to Tiled's and LDtk's project files, and all that it leaves alone.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::support::*;

const TILED: &str = "mine.tiled-project";
const LDTK: &str = "maps/land.ldtk";

const OWN_TILED: &str = "\u{feff}{\r\n  \"zebra\": 1.50,\r\n  \"propertyTypes\": [\r\n    {\"name\": \"Beetle\", \"type\": \"class\", \
    \"id\": 40, \"members\": [{\"name\": \"speed\", \"type\": \"float\", \"value\": 9.0}]},\r\n    \
    {\"name\": \"facing\", \"type\": \"enum\", \"id\": 2, \"storageType\": \"int\", \"values\": [\"é\"]}\r\n  ]\r\n}";

const OWN_LDTK: &str = r#"{
	"nextUid": 5, "identifierStyle": "Capitalize", "defaultGridSize": 8,
	"defs": { "layers": [], "entities": [
		{ "identifier": "Beetle", "uid": 30, "fieldDefs": [ { "identifier": "Speed", "uid": 31, "__type": "Float" } ] }
	], "tilesets": [], "enums": [] },
	"levels": [ { "identifier": "Hall", "uid": 0, "pxWid": 64, "pxHei": 64, "layerInstances": [] } ]
}"#;

fn game() -> Folder {
    let folder = Folder::one_room_game();
    folder.write(TILED, OWN_TILED).write(LDTK, OWN_LDTK).rust(
        "src/actor/beetle.rs",
        r#"actor! { Beetle, category: enemy, parameters: { speed: i32 = 3, legs: i32 = 6, shy: bool = true, cry: String = "eek" } }
        struct Beetle;
        impl Behaviour for Beetle { type Parameters = Parameters; fn init(_: Actor, _: Parameters) -> Self { Beetle } }"#,
    );
    folder
}

fn parsed(folder: &Folder, file: &str) -> Value {
    serde_json::from_str(folder.read(file).trim_start_matches('\u{feff}')).unwrap()
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[key]).collect()
}

fn find<'a>(list: &'a Value, key: &str, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|item| item[key] == name).unwrap_or(&Value::Null)
}

fn only_adds(before: &str, after: &str) -> bool {
    let mut rest = after.chars();
    after.len() > before.len() && before.chars().all(|letter| rest.any(|it| it == letter))
}

#[test]
fn a_tiled_project_gains_what_it_lacks_and_keeps_every_byte() {
    let folder = game();
    folder.smallkey("build").succeeds();
    let text = folder.read(TILED);
    assert!(only_adds(OWN_TILED, &text) && !text.replace("\r\n", "").contains('\n'), "{text}");
    let types = &parsed(&folder, TILED)["propertyTypes"];
    let members = &find(types, "name", "Beetle")["members"];
    assert_eq!(each(members, "name"), ["speed", "legs", "shy", "cry", "facing", "if", "sets", "variant"]);
    assert_eq!(json!(each(members, "value")[..5]), json!([9.0, 6, true, "eek", "down"]));
    assert_eq!(members[4]["propertyType"], Value::Null, "the user's `facing` holds numbers");
    let has = |name| !find(types, "name", name).is_null();
    assert!(["entrance", "rule", "room", "slime", "keys", "warp", "tile_properties"].into_iter().all(has));
    assert!(!["beetle", "hero", "blade", "puff", "enemy", "hud"].into_iter().any(has));
    let ids: Vec<_> = each(types, "id").iter().map(|id| id.as_i64().unwrap()).collect();
    assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len());
}

#[test]
fn an_ldtk_project_gains_entities_with_fresh_uids() {
    let folder = game();
    folder.smallkey("build").succeeds();
    assert!(only_adds(&OWN_LDTK.replace(": 5,", ": ,"), &folder.read(LDTK)));
    let project = parsed(&folder, LDTK);
    let (entities, facing) = (&project["defs"]["entities"], &project["defs"]["enums"][0]);
    let fields = |name| &find(entities, "identifier", name)["fieldDefs"];
    assert_eq!(
        each(fields("Beetle"), "identifier"),
        ["Speed", "name", "legs", "shy", "cry", "facing", "if", "sets", "variant"]
    );
    assert_eq!(fields("Beetle")[2]["defaultOverride"], json!({ "id": "V_Int", "params": [6] }));
    assert_eq!(fields("Beetle")[5]["type"], format!("F_Enum({})", facing["uid"]));
    assert_eq!(each(fields("Entrance"), "identifier"), ["name", "facing", "transition"]);
    assert_eq!(fields("Warp")[1]["allowedRefsEntityUid"], find(entities, "identifier", "Entrance")["uid"]);

    let of_fields = each(entities, "fieldDefs").into_iter().flat_map(|fields| each(fields, "uid"));
    let uids = of_fields.chain(each(entities, "uid")).chain(each(&project["defs"]["enums"], "uid"));
    let mut uids: Vec<_> = uids.map(|uid| uid.as_i64().unwrap()).collect();
    uids.sort();
    assert_eq!(uids, Vec::from_iter(30..project["nextUid"].as_i64().unwrap()));
}

#[test]
fn later_builds_change_nothing_and_settle() {
    let folder = game();
    folder.write(TILED, "{}").write(LDTK, parsed(&folder, LDTK).to_string()).smallkey("build").succeeds();
    assert!(parsed(&folder, TILED)["propertyTypes"].is_array() && folder.read(LDTK).contains("Slime"));
    assert!(!folder.read(TILED).contains('\n') && !folder.read(LDTK).contains('\n'));
    let saved = |file| fs::metadata(folder.path(file)).unwrap().modified().unwrap();
    let first = [TILED, LDTK].map(saved);
    // A stamp is not kept for files that were saved a moment ago.
    std::thread::sleep(std::time::Duration::from_millis(50));
    folder.smallkey("build").succeeds();
    let pack = saved("build/game.pack");
    folder.smallkey("build").succeeds();
    assert_eq!(([TILED, LDTK].map(saved), saved("build/game.pack")), (first, pack));
}

#[test]
fn broken_and_read_only_projects_failed_builds_and_mods_are_left_alone() {
    let folder = game();
    let is_untouched = |folder: &Folder| folder.read(TILED) == OWN_TILED && folder.read(LDTK) == OWN_LDTK;
    folder.write("maps/bad.tmx", "<").smallkey("build").fails_saying(&["bad.tmx"]);
    assert!(is_untouched(&folder));

    let outer = Folder::one_room_game();
    outer.write("mod/game.toml", "").write(&format!("mod/{TILED}"), OWN_TILED).write(&format!("mod/{LDTK}"), OWN_LDTK);
    outer.smallkey("run --headless --ticks 1 --mod mod").succeeds();
    assert_eq!([TILED, LDTK].map(|file| outer.read(&format!("mod/{file}"))), [OWN_TILED, OWN_LDTK]);

    let mut permissions = fs::metadata(outer.write(TILED, OWN_TILED).path(TILED)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(outer.path(TILED), permissions).unwrap();
    let broken = [("a.tiled-project", "{\"propertyTypes\": ["), ("b.tiled-project", "{\"propertyTypes\": 3}")];
    broken.iter().fold(&outer, |folder, (file, text)| folder.write(file, text)).smallkey("build").succeeds();
    assert!(outer.read(TILED) == OWN_TILED && broken.iter().all(|(file, text)| outer.read(file) == *text));
}

#[cfg(unix)]
#[test]
fn links_are_not_written_through_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, home) = (Folder::one_room_game(), Folder::new());
    symlink(home.write("theirs", "{}").path("theirs"), folder.path("link.tiled-project")).unwrap();
    symlink(folder.write("shared/land.ldtk", OWN_LDTK).path("shared"), folder.path("maps/linked")).unwrap();
    fs::set_permissions(folder.write(TILED, "{}").path(TILED), PermissionsExt::from_mode(0o600)).unwrap();
    folder.smallkey("build").succeeds();
    assert_eq!([home.read("theirs"), folder.read("shared/land.ldtk")], ["{}", OWN_LDTK]);
    assert!(folder.path("link.tiled-project").is_symlink() && folder.read(TILED).contains("slime"));
    assert_eq!(fs::metadata(folder.path(TILED)).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_new_game_has_a_tiled_project_and_nobody_gets_a_second() {
    let folder = Folder::new();
    folder.smallkey("new .").succeeds();
    let types = &parsed(&folder, "game.tiled-project")["propertyTypes"];
    assert_eq!(find(&find(types, "name", "slime")["members"], "name", "facing")["propertyType"], "facing");
    assert_eq!(find(types, "name", "facing")["values"], json!(["down", "up", "left", "right"]));
    fs::rename(folder.path("game.tiled-project"), folder.path(TILED)).unwrap();
    folder.smallkey("editors").succeeds();
    assert!(!folder.path("game.tiled-project").exists());
}

#[test]
fn objects_do_not_inherit_the_class_that_lists_tile_properties() {
    let folder = Folder::game();
    folder.write("tiles/plain.tsx", PLAIN_TILESET.replace(r#"id="1""#, r#"id="1" type="tile_properties""#));
    folder.write("maps/room.tmx", room(&floor(4, 4), r#"<objectgroup><object gid="2" x="0" y="16"/></objectgroup>"#));
    assert!(!folder.smallkey("build").succeeds().stderr.contains("warning"));
}
