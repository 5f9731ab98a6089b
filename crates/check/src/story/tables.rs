//! What the kit's tables say of how the hero gets about.

use smallkey_abi::{Direction, Point, TICKS_PER_SECOND};
use smallkey_link::{DAMAGE_TABLE, Datum, Game, RowId};
use smallkey_overlay::Value;

/// A row of any table. Whatever a game's tables lack is empty or 0.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    game: &'a Game,
    pub id: RowId,
}

impl<'a> Row<'a> {
    pub fn new(game: &'a Game, id: RowId) -> Self {
        Self { game, id }
    }

    /// An empty name is the table's defaults.
    pub fn named(game: &'a Game, table: &str, name: &str) -> Option<Self> {
        let table = game.data.table(table).ok()?;
        Some(Self::new(game, if name.is_empty() { table.defaults } else { table.row_names.get(name)? }))
    }

    pub fn all(game: &'a Game, table: &str) -> impl Iterator<Item = Self> + use<'a> {
        game.data
            .table(table)
            .ok()
            .into_iter()
            .flat_map(move |table| table.rows.iter().map(move |&id| Self::new(game, id)))
    }

    pub fn of_class(game: &'a Game, class: &str) -> Self {
        Self::new(game, game.actor_names.get(class).map_or(0, |class| game.classes[class].row))
    }

    pub fn name(self) -> &'a str {
        &self.game.data.rows[self.id].name
    }

    /// `None` if there is no such column.
    pub fn cell(self, column: &str) -> Option<&'a [Datum]> {
        let row = &self.game.data.rows[self.id];
        Some(row.cells.get(self.game.data.tables.get(row.table)?.column_names.get(column)?)?)
    }

    pub fn values(self, column: &str) -> &'a [Datum] {
        self.cell(column).unwrap_or_default()
    }

    pub fn numbers(self, column: &str) -> impl Iterator<Item = i32> + use<'a> {
        self.values(column).iter().map(|it| if let Value::Number(number) = it.value { number } else { 0 })
    }

    pub fn number(self, column: &str) -> i32 {
        self.numbers(column).next().unwrap_or(0)
    }

    pub fn is(self, column: &str) -> bool {
        self.number(column) != 0
    }

    pub fn text(self, column: &str) -> &'a str {
        self.values(column).first().and_then(|it| it.value.text()).unwrap_or_default()
    }

    pub fn link(self, column: &str) -> RowId {
        self.values(column).first().map_or(0, |it| it.row)
    }

    /// For a column that goes by another table.
    pub fn entries(self, column: &str) -> impl Iterator<Item = (&'a str, i32)> + use<'a> {
        self.values(column).iter().map(move |it| Self::new(self.game, it.key).name()).zip(self.numbers(column))
    }

    pub fn size(self, column: &str) -> Point {
        size_of_box(&Vec::from_iter(self.numbers(column))).unwrap_or_default()
    }
}

/// Of `[side]`, `[width, height]` or `[x, y, width, height]`.
pub(crate) fn size_of_box(numbers: &[i32]) -> Option<Point> {
    match *numbers {
        [] => None,
        [side] => Some(Point::new(side, side)),
        [.., width, height] => Some(Point::new(width, height)),
    }
}

/// A type of damage, or else each type for which the column of this name is true.
pub(crate) fn damage_types(game: &Game, word: &str) -> Option<Vec<RowId>> {
    let own = Row::named(game, DAMAGE_TABLE, word).map(|row| vec![row.id]);
    let is_column = Row::named(game, DAMAGE_TABLE, "")?.cell(word).is_some();
    own.or(is_column.then(|| Row::all(game, DAMAGE_TABLE).filter(|row| row.is(word)).map(|row| row.id).collect()))
}

/// A way to strike things.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stroke {
    pub kind: RowId,
    /// In pixels.
    pub reach: i32,
    pub goes_diagonally: bool,
    /// Whether it draws the hero to an anchor.
    pub pulls: bool,
    /// Whether it brings pickups back.
    pub fetches: bool,
    pub passes_walls: bool,
    /// How far he can walk before it strikes.
    pub head_start: i32,
}

impl Stroke {
    /// Of an effect, if it strikes.
    pub fn of_burst(game: &Game, class: &str) -> Option<Self> {
        let effect = Row::of_class(game, class);
        let (kind, reach) = (effect.link("type"), effect.size("hitbox").x / 2);
        (kind != 0).then_some(Self { kind, reach, passes_walls: true, ..Self::default() })
    }

    /// Each with the level of the item from which it has it.
    pub fn of_item(item: Row) -> Vec<(i32, Self)> {
        let (game, pixels) =
            (item.game, |speed: i32, ticks: i32| speed.saturating_mul(ticks) / TICKS_PER_SECOND as i32);
        let own =
            Self { kind: item.link("strikes"), reach: item.number("reach"), passes_walls: true, ..Self::default() };
        let launched = |class: &Datum| {
            let thing = Row::of_class(game, class.value.text()?);
            let hero = Row::named(game, "hero", "")?;
            let (walk_speed, overhang) = (hero.number("walk_speed"), (thing.size("hitbox") - hero.size("body")).x / 2);
            let shot = Self {
                kind: thing.link("type"),
                reach: item.number("ahead") + pixels(thing.number("speed"), thing.number("ticks")) + overhang,
                goes_diagonally: item.is("aims"),
                pulls: thing.is("chain"),
                fetches: thing.is("returns"),
                ..Self::default()
            };
            let blast = Self::of_burst(game, thing.text("breaks_with"));
            Some(blast.map_or(shot, |blast| Self { head_start: pixels(walk_speed, thing.number("fuse")), ..blast }))
        };
        let launched = (1..).zip(item.values("spawns")).filter_map(|(level, class)| Some((level, launched(class)?)));
        [(1, own)].into_iter().chain(launched).filter(|(_, stroke)| stroke.kind != 0).collect()
    }
}

/// What a tile's behaviour means for getting about.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ground {
    pub swallows: bool,
    pub swims: bool,
    pub climbs: bool,
    pub rises: bool,
    pub ledge: Option<Direction>,
}

impl Ground {
    pub fn of(game: &Game, behaviour: &str) -> Self {
        Row::named(game, "grounds", behaviour).map_or_else(Self::default, |row| Self {
            swallows: row.is("swallows"),
            swims: row.is("swims"),
            climbs: row.is("climbs"),
            rises: row.is("rises"),
            ledge: Direction::from_name(row.text("ledge")),
        })
    }
}
