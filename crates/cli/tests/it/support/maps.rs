//! Maps drawn in letters.

pub const FLOOR: [u8; 4] = [10, 60, 10, 255];
pub const ROOF: [u8; 4] = [200, 0, 200, 255];
pub const TILE_COLOURS: [[u8; 4]; 6] =
    [FLOOR, [90, 90, 90, 255], [0, 0, 200, 255], [120, 80, 0, 255], [40, 40, 40, 255], ROOF];

/// Floor, wall, water, bridge, a tile whose top left quadrant is solid, and a roof: `.#~=q^`.
pub const PLAIN_TILESET: &str = r#"<tileset name="plain" tilewidth="16" tileheight="16"><image source="plain.png"/>
<tile id="1"><properties><property name="collision" value="solid"/></properties></tile>
<tile id="2"><properties><property name="collision" value="water"/></properties></tile>
<tile id="3"><properties><property name="collision" value="none"/></properties></tile>
<tile id="4"><objectgroup><object x="0.3" y="0" width="7.5" height="8.2"/></objectgroup></tile>
<tile id="5"><properties><property name="overhead" type="bool" value="true"/></properties></tile>
</tileset>"#;

/// Rows are separated by `/`, a space is no tile, and capital letters are those of [`super::Folder::quest`].
pub fn layer(name: &str, rows: &str) -> String {
    let gid = |letter: char| match letter {
        'A'..='Z' => 100 + letter as usize - 'A' as usize,
        _ => ".#~=q^".find(letter).map_or(0, |id| id + 1),
    };
    let gids: Vec<_> = rows.chars().filter(|&it| it != '/').map(|it| gid(it).to_string()).collect();
    format!(r#"<layer name="{name}"><data encoding="csv">{}</data></layer>"#, gids.join(","))
}

/// A map for `maps/`: a layer of `rows`, and then `more` XML.
pub fn room(rows: &str, more: &str) -> String {
    let (width, height) = (rows.split('/').next().unwrap().len(), rows.split('/').count());
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../tiles/plain.tsx"/>
{}
{more}
</map>"#,
        layer("ground", rows)
    )
}

/// Open floor.
pub fn floor(width: usize, height: usize) -> String {
    vec![".".repeat(width); height].join("/")
}

/// From `name=value` pairs separated by spaces or, if there are any, by semicolons.
pub fn properties(pairs: &str) -> String {
    let property = |(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!(
        "<properties>{}</properties>",
        pairs
            .split(if pairs.contains(';') { ';' } else { ' ' })
            .filter_map(|pair| pair.trim().split_once('='))
            .map(property)
            .collect::<String>()
    )
}

/// A 16 by 16 object round a point, in a layer of its own. Its id is its X.
pub fn object(class: &str, x: i32, y: i32, pairs: &str) -> String {
    let (id, left, top) = (x.abs(), x - 8, y - 8);
    format!(
        r#"<objectgroup><object id="{id}" type="{class}" x="{left}" y="{top}" width="16" height="16">{}</object></objectgroup>"#,
        properties(pairs)
    )
}

pub fn entrance(name: &str, x: i32, y: i32) -> String {
    format!(r#"<objectgroup><object name="{name}" type="entrance" x="{x}" y="{y}"><point/></object></objectgroup>"#)
}

pub fn start(x: i32, y: i32) -> String {
    entrance("start", x, y)
}
