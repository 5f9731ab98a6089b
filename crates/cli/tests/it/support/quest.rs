//! Games whose tiles have names and properties, and whose hero does as he is told.

use super::*;

/// In layers, these are the capital letters from A. Each is named by its letter unless it says otherwise.
const NAMED_TILES: u32 = 26;

pub fn colour_of(letter: char) -> [u8; 4] {
    [(letter as u8 - b'A') * 9, 200, 100, 255]
}

/// As [`layer`], with properties.
pub fn layer_with(name: &str, pairs: &str, rows: &str) -> String {
    layer(name, rows).replace("<data", &(properties(pairs) + "<data"))
}

/// A point of this class in the middle of a cell. Its id is a hundred times its row, plus its column.
pub fn at_cell(class: &str, (column, row): (i32, i32), pairs: &str) -> String {
    let (id, x, y) = (100 * row + column, 16 * column + 8, 16 * row + 8);
    format!(
        r#"<objectgroup><object id="{id}" type="{class}" x="{x}" y="{y}">{}</object></objectgroup>"#,
        properties(pairs)
    )
}

/// A map as [`room`] makes it, which has the named tiles too.
pub fn quest_room(rows: &str, more: &[String]) -> String {
    room(rows, &more.concat()).replacen("<layer", r#"<tileset firstgid="100" source="../tiles/named.tsx"/><layer"#, 1)
}

/// The map property list that cuts a map into screens of this size.
pub fn screens(columns: u32, rows: u32) -> String {
    properties(&format!("room_width={columns} room_height={rows}"))
}

impl Folder {
    /// `tiles` gives some of the named tiles more properties. Each tile's top left pixel is white.
    pub fn quest(manifest: &str, tiles: &[(char, &str)]) -> Self {
        let folder = Self::game();
        let tile = |(id, letter): (u32, char)| {
            let more = tiles.iter().find(|&&(other, _)| other == letter).map_or("", |(_, pairs)| pairs);
            format!(r#"<tile id="{id}">{}{}</tile>"#, properties(&format!("name={letter}")), properties(more))
        };
        let tiles = String::from_iter((0..NAMED_TILES).zip('A'..).map(tile));
        let tileset = format!(
            r#"<tileset name="named" tilewidth="16" tileheight="16"><image source="named.png"/>{tiles}</tileset>"#
        );
        let colour =
            |x: u32, y| if (x % 16, y) == (0, 0) { [255; 4] } else { colour_of((b'A' + (x / 16) as u8) as char) };
        folder.write("game.toml", manifest).write("tiles/named.tsx", tileset);
        folder.image("tiles/named.png", (16 * NAMED_TILES, 16), colour);
        folder
    }

    /// An actor `agent`, who runs a piece of C when its button is pressed. `SAY` logs a cell's name and behaviour.
    pub fn agent(&self, on: &[(&str, &str)]) -> &Self {
        let case =
            |(button, code): &(&str, &str)| format!("if (sk_buttons_pressed() & SK_BUTTON_{button}) {{ {code}; }}\n");
        let code = format!(
            r#"#define AT(x, y) sk_point(x, y)
            #define SAY(x, y) do {{ char name[9], behaviour[9]; sk_tile_name(AT(x, y), "", name, 9); \
                sk_tile_behaviour(AT(16 * x, 16 * y), 0, behaviour, 9); printf("%s/%s", name, behaviour); }} while (0)
            static void update(char* self, SkActor me) {{ {} }}
            static void init(char* self, SkActor me) {{ sk_actor_detach(me); }}
            SK_ACTOR(char, logic, .init = init, .update = update);"#,
            String::from_iter(on.iter().map(case))
        );
        self.c("src/actor/agent.c", code)
    }
}

impl Playing {
    /// Near a cell's bottom right corner, in a room of this size that is smaller than the screen.
    pub fn cell_colour(&self, (columns, rows): (i32, i32), (column, row): (i32, i32)) -> [u8; 4] {
        self.pixel(160 - 8 * columns + 16 * column + 14, 90 - 8 * rows + 16 * row + 14)
    }
}
