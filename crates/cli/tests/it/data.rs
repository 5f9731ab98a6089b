//! Tables of data.

use crate::support::*;

/// Runs C with a table `t`, and a second layer's changes to it, and returns what that prints.
fn printed(table: impl AsRef<[u8]>, changes: &str, code: &str) -> String {
    let folder = Folder::one_room_game();
    folder.write("data/t.toml", table).write("mod/game.toml", "").write("mod/data/t.toml", changes);
    let helpers = r#"#define ROW(name) sk_data_row("t", name)
        #define NUMBER(name, column, index) sk_data_number(ROW(name), column, index)"#;
    folder.c(
        "src/actor/hero.c",
        format!(
            "{helpers}\nstatic void init(char* self, SkActor me) {{ {code}; }}\nSK_ACTOR(char, hero, .init = init);"
        ),
    );
    let ran = folder.smallkey("run --skip-menus --headless --ticks 1 --mod mod").succeeds();
    ran.stderr.rsplit_once("[hero] ").unwrap().1.trim().into()
}

const TABLE: &str = "[columns]\nsize = 3\nlegs = [1, 2]\nfears = { is = 'int', by = 'damage' }\nword = 'é'\n
[zebra]\nsize = 0x10\nfears = { fire = 5, bomb = 6 }\n\n[ant]\nlike = 'zebra'\nlegs = 6\n\n[cat]\n";

#[test]
fn rows_keep_their_order_and_take_from_defaults_models_and_higher_layers_cell_by_cell() {
    let list = r#"char all[99] = "", name[9]; for (int at = 0; sk_data_name(sk_data_row_at("t", at), name, 9); at++) strcat(all, name); puts(all)"#;
    assert_eq!(printed(TABLE, "[bee]\n[ant]", list), "zebraantcatbee");
    let read = r#"printf("%d %d %d %d %d %d", NUMBER("cat", "size", 0), NUMBER("ant", "size", 0), NUMBER("ant", "legs", 0),
        NUMBER("ant", "legs", 1), sk_data_count(ROW("ant"), "fears"), NUMBER("ant", "fears", 1))"#;
    assert_eq!(printed(TABLE, "", read), "3 16 6 0 2 6");
    assert_eq!(printed(TABLE, "size = 4\n[zebra]\nsize = 20.0\nfears.fire = 7", read), "4 20 6 0 2 7");
}

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    let utf16 = [0xfeff].into_iter().chain(TABLE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let others = [TABLE.replace('\n', "\r\n"), format!("\u{feff}{TABLE}"), TABLE.replace("= 3", "= 3 # three")];
    for bytes in others.map(String::into_bytes).into_iter().chain([utf16]) {
        let read = r#"char word[9]; sk_data_text(ROW("cat"), "word", 0, word, 9); printf("%s %d", word, NUMBER("cat", "size", 0))"#;
        assert_eq!(printed(bytes, "", read), "é 3");
    }
}

#[test]
fn each_slip_is_a_build_error_at_its_line() {
    for (file, line, cause) in [
        ("enemies", "helth = 3", "did you mean `health`?"),
        ("enemies", "health = 1.5", "should be a whole number"),
        ("enemies", "health = [1, 2]", "takes one value"),
        ("enemies", "sprite = 'slim'", "did you mean `slime`?"),
        ("enemies", "moves = ['hop', 'chace']", "did you mean `chase`?"),
        ("enemies", "takes = { swrod = 'hurt' }", "did you mean `sword`?"),
        ("enemies", "takes = 'hurt'", "is written like"),
        ("enemies", "like = 'slim'", "did you mean `slime`?"),
        ("enemies", "like = 'own'", "has to come first"),
        ("enemies", "drops = 'lot'", "did you mean `loot`?"),
        ("enemies", "boss = 'name-nobody'", "name-nobody"),
        ("enemies", "health = ", "enemies.toml"),
        ("items", "overlay = 'lancher'", "did you mean `launcher`?"),
        ("items", "drops_if = 'bwo'", "did you mean `bow`?"),
        ("items", "scope = 'dungeon'", "no scope named"),
    ] {
        let folder = Folder::one_room_game();
        folder
            .write(&format!("data/{file}.toml"), format!("[own]\n{line}"))
            .smallkey("build")
            .fails_saying(&[&format!("{file}.toml:2"), cause]);
    }
    for (file, text, cause) in [
        ("data/enemie.toml", "[own]\nhealth = 1", "did you mean `enemies`?"),
        ("data/own.toml", "[columns]\nicon = { is = 'sprit' }", "did you mean `sprite`?"),
        ("data/own.toml", "[columns]\nicon = { kind = 'sprite' }", "a column has no `kind`"),
        ("data/enemies.toml", "[pot]", "`pot` is a class in both"),
        ("game.toml", "flags.game = ['keys']", "another scope"),
        ("game.toml", "starting_flags.swrod = 1", "did you mean `sword`?"),
    ] {
        Folder::one_room_game().write(file, text).smallkey("build").fails_saying(&[file, cause]);
    }
}
