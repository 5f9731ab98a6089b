//! What a scene's tiles' properties mean.

use smallkey_abi::TileAttributes;
use smallkey_pack::{EMPTY_TILE, Metatile, MetatileId, Scene, Stops};

use crate::{ClassId, Condition, DAMAGE_TABLE, Game, Names, RowId, items, property, truth};

/// The name of no tile.
pub const NO_TILE: &str = "-";
/// The behaviour of a tile that has an `opened` tile.
pub const CHEST: &str = "chest";

/// How a cell of the tile map is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct Attributes {
    /// An index into the game's palettes.
    pub palette: u16,
    pub over_sprites: bool,
    /// The two flips of [`TileAttributes`].
    pub flips: u8,
}

impl Attributes {
    pub fn new(palette: u16, set: TileAttributes) -> Self {
        let flips = (set.0 & (TileAttributes::FLIP_X | TileAttributes::FLIP_Y).0) as u8;
        Self { palette, over_sprites: set.any(TileAttributes::OVERHEAD), flips }
    }

    pub fn with_flips(self, set: TileAttributes) -> Self {
        Self { flips: Self::new(0, set).flips, ..self }
    }

    /// Along X and along Y.
    pub fn flips(self) -> [bool; 2] {
        [TileAttributes::FLIP_X, TileAttributes::FLIP_Y].map(|flip| TileAttributes(self.flips.into()).any(flip))
    }

    /// Whether the tile's image can be drawn as it is.
    pub fn is_plain(self) -> bool {
        self.palette == 0 && self.flips == 0
    }
}

/// A column for each thing that loading looks up for every cell, and [`Traits`] for the rest. All go by metatile.
#[derive(Debug, Default)]
pub struct Tiles {
    /// Its stops, and which bits of those below it it keeps.
    stops: Vec<[u32; 2]>,
    pub attributes: Vec<Attributes>,
    pub traits: Vec<Option<Box<Traits>>>,
    /// Whether any tile has a `toggled`, and whether any is [substituted](Traits::is_substituted).
    pub has_toggles: bool,
    pub has_substitutions: bool,
}

#[derive(Debug, Default)]
pub struct Traits {
    pub name: String,
    pub behaviour: String,
    pub opened: Option<MetatileId>,
    pub toggled: Option<MetatileId>,
    pub becomes: MetatileId,
    pub when: Option<Condition>,
    pub is_shutter: bool,
    /// Types of damage.
    pub breaks_by: Vec<RowId>,
    pub drops: Vec<Drop>,
    pub remembered: Remembered,
}

#[derive(Clone, Copy, Debug)]
pub struct Drop {
    pub actor: ClassId,
    pub chance: u32,
    pub out_of: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Remembered {
    #[default]
    No,
    Cell,
    Wall,
}

impl Traits {
    pub fn is_substituted(&self) -> bool {
        self.when.is_some() || self.is_shutter || self.remembered != Remembered::No
    }
}

impl Tiles {
    /// With no regard to their properties.
    pub(crate) fn plain(scene: &Scene) -> Self {
        let all = || scene.metatiles.iter();
        Self {
            stops: all().map(|tile| [Stops(0), Stops(u32::MAX)].map(|below| tile.stops_over(below).0)).collect(),
            attributes: all().map(|tile| Attributes { over_sprites: tile.overhead, ..Attributes::default() }).collect(),
            traits: all().map(|_| None).collect(),
            ..Self::default()
        }
    }

    /// `error` gets a tileset's file and what is wrong in it.
    pub(crate) fn link(game: &Game, scene: usize, mut error: impl FnMut(&str, String)) -> Self {
        let content = &game.scenes[scene].content;
        let mut tiles = Self::plain(content);
        for (id, tile) in content.metatiles.iter().enumerate().filter(|(_, tile)| !tile.properties.is_empty()) {
            let palette = game.palette(property(&tile.properties, "palette").unwrap_or_default());
            match palette.and_then(|palette| Ok((palette, traits(game, scene, tile)?))) {
                Ok((palette, traits)) => {
                    tiles.has_toggles |= traits.toggled.is_some();
                    tiles.has_substitutions |= traits.is_substituted();
                    (tiles.attributes[id].palette, tiles.traits[id]) = (palette, Some(Box::new(traits)));
                }
                Err(cause) => {
                    let (file, label) = origin_of(content, id as MetatileId);
                    error(file, format!("{label}: {cause}"));
                }
            }
        }
        tiles
    }

    /// As [`Metatile::stops_over`], from a smaller table.
    #[inline]
    pub fn stops_over(&self, tile: MetatileId, below: Stops) -> Stops {
        let [own, kept] = self.stops[tile as usize];
        Stops(own | below.0 & kept)
    }

    #[inline]
    pub fn traits(&self, tile: MetatileId) -> Option<&Traits> {
        self.traits[tile as usize].as_deref()
    }
}

impl Game {
    /// An empty name is no palette.
    pub fn palette(&self, name: &str) -> Result<u16, String> {
        let id = if name.is_empty() { 0 } else { self.palette_names.find(name)? };
        id.try_into().map_err(|_| format!("the limit is {} palettes", u16::MAX))
    }
}

/// The file of a tile's tileset, and words that find the tile in it.
pub fn origin_of(scene: &Scene, tile: MetatileId) -> (&str, String) {
    match scene.metatiles[tile as usize].origin {
        Some((tileset, id)) => {
            let (file, name) = &scene.tilesets[tileset as usize];
            (file, format!("tile {id} of tileset `{name}`"))
        }
        None => ("", if tile == EMPTY_TILE { "no tile" } else { "a collision shape" }.into()),
    }
}

/// The member of one of the scene's families that has this name.
pub fn named_tile(scene: &Scene, family: u32, name: &str) -> Result<MetatileId, String> {
    let members = &scene.families[family as usize];
    match members.get(name) {
        _ if name == NO_TILE => Ok(EMPTY_TILE),
        Some(tile) => tile.ok_or_else(|| format!("several tiles are named `{name}`")),
        None if members.is_empty() => {
            Err(format!("there is no tile named `{name:.200}`; give one a property `name` in its tileset"))
        }
        None => Err(Names::new("tile", members.keys()).missing(name)),
    }
}

fn traits(game: &Game, scene: usize, tile: &Metatile) -> Result<Traits, String> {
    let given = |name| property(&tile.properties, name);
    let other = |key| given(key).map(|name| named_tile(&game.scenes[scene].content, tile.family, name)).transpose();
    let damage_type = |name: &str| game.data.row(DAMAGE_TABLE, &name.to_lowercase());
    let opened = other("opened")?;
    Ok(Traits {
        name: given("name").unwrap_or_default().into(),
        behaviour: given("behaviour").or(opened.map(|_| CHEST)).unwrap_or_default().into(),
        opened,
        toggled: other("toggled")?,
        becomes: other("becomes")?.unwrap_or(EMPTY_TILE),
        when: given("when").map(|text| Condition::parse(text, game, scene)).transpose()?,
        is_shutter: truth("shutter", given("shutter").unwrap_or_default())?,
        breaks_by: items(given("breaks_by").unwrap_or_default()).map(damage_type).collect::<Result<_, _>>()?,
        drops: items(given("drops").unwrap_or_default()).map(|item| drop(game, item)).collect::<Result<_, _>>()?,
        remembered: match given("remembered").unwrap_or_default() {
            text if text.eq_ignore_ascii_case("wall") => Remembered::Wall,
            text if truth("remembered", text).map_err(|expected| expected + ", or wall")? => Remembered::Cell,
            _ => Remembered::No,
        },
    })
}

/// `heart`, or `heart 1/5`.
fn drop(game: &Game, item: &str) -> Result<Drop, String> {
    let fraction = |text: &str| {
        let (chance, out_of) = text.split_once('/')?;
        Some((chance.parse().ok()?, out_of.parse().ok().filter(|&out_of| out_of > 0)?))
    };
    let with_chance = item.rsplit_once(' ').and_then(|(name, last)| Some((name.trim(), fraction(last)?)));
    let (name, (chance, out_of)) = with_chance.unwrap_or((item, (1, 1)));
    Ok(Drop { actor: game.actor_names.find(name).map_err(|missing| format!("in `drops`, {missing}"))?, chance, out_of })
}
