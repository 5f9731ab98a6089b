//! What can be placed in a map, and the properties that each takes.

use std::collections::BTreeMap;

use smallkey_abi::Category;
use smallkey_link::ENTRANCE;
use smallkey_overlay::{Declaration, Parameter, ParameterKind, Role, Value, records};
use smallkey_pack::{Overlay, Table};

use crate::scenes::{PATH, POINT};
use crate::tiled::IF;

pub(crate) const FACING: &str = "facing";
/// The field that stands for an object's name in LDtk, whose entities have none.
pub(crate) const NAME: &str = "name";
pub(super) const ROOM: &str = "room";
/// The field with the corners of a path in LDtk.
pub(crate) const POINTS: &str = "points";

const DIRECTIONS: (&str, &[&str]) = (FACING, &["down", "up", "left", "right"]);
const COLLISIONS: (&str, &[&str]) = ("collision", &["", "solid", "low", "water", "pit", "none"]);
const SLOPES: (&str, &[&str]) = ("slope", &["", "top_left", "top_right", "bottom_left", "bottom_right"]);

#[derive(Clone)]
pub(crate) struct Class {
    pub name: String,
    pub is_actor: bool,
    pub(super) colour: &'static str,
    pub members: Vec<Member>,
}

#[derive(Clone)]
pub(crate) struct Member {
    pub name: String,
    pub(super) kind: Kind,
}

/// With its default.
#[derive(Clone)]
pub(super) enum Kind {
    Int(i32),
    Bool(bool),
    Text(String),
    Entrance(String),
    Choice(Choice),
    /// Only in LDtk. In Tiled, a path is drawn.
    Points,
}

/// The first value is the default.
#[derive(Clone)]
pub(super) struct Choice {
    pub name: String,
    pub values: Vec<String>,
}

/// Whether two names differ only as editors make them: in case, and in what parts their words.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

/// The built-in classes, and then the actors. Of two overlays with one name, the later counts.
pub(crate) fn classes<'a>(overlays: impl IntoIterator<Item = &'a Overlay>, tables: &[(&String, &Table)]) -> Vec<Class> {
    // A rule's `overhead` is text, since leaving it unset is not the same as false.
    let rule = [IF, "layer", "tile", "replace", "stamp", "stage", "look", "acts_as", "palette", "overhead", "flip"];
    let room = ["alternate", "exit_up", "exit_down", "exit_left", "exit_right", "floor"];
    let built_in = [
        Class::built_in(ENTRANCE, "#3FBF5F", [Member::choice(DIRECTIONS), Member::text(smallkey_link::TRANSITION)]),
        Class::built_in("rule", "#BF5FDF", rule.map(Member::text)),
        Class::built_in(ROOM, "#8F9FAF", room.map(Member::text)),
        Class::built_in(POINT, "#3FCFCF", []),
        Class::built_in(PATH, "#3FCFCF", [Member { name: POINTS.into(), kind: Kind::Points }]),
    ];
    let latest: BTreeMap<_, _> = overlays.into_iter().map(|overlay| (&overlay.name, overlay)).collect();
    let actors = latest.into_values().flat_map(|overlay| Class::of_actor(overlay, tables).unwrap_or_default());
    // An overlay takes the place of a row that has its name.
    let mut actors: Vec<_> = actors.collect();
    actors.sort_by(|(one, is_row), (other, is_other_row)| (&one.name, is_row).cmp(&(&other.name, is_other_row)));
    actors.dedup_by(|(one, _), (other, _)| one.name == other.name);
    built_in.into_iter().chain(actors.into_iter().map(|(class, _)| class)).collect()
}

pub(super) fn tile_members() -> Vec<Member> {
    let texts =
        [NAME, "behaviour", "palette", "opened", "toggled", "becomes", "when", "breaks_by", "drops", "remembered"];
    let switches = ["overhead", "shutter"].map(|name| Member { name: name.into(), kind: Kind::Bool(false) });
    [COLLISIONS, SLOPES].map(Member::choice).into_iter().chain(switches).chain(texts.map(Member::text)).collect()
}

pub(super) fn layer_members() -> Vec<Member> {
    let height = Member { name: "height".into(), kind: Kind::Int(0) };
    [IF, "variant", "palette"].map(Member::text).into_iter().chain([height]).collect()
}

impl Class {
    pub(super) fn built_in(name: &str, colour: &'static str, members: impl Into<Vec<Member>>) -> Self {
        Self { name: name.into(), is_actor: false, colour, members: members.into() }
    }

    /// Its own class or those of its tables' rows, each with whether it is a row.
    fn of_actor(overlay: &Overlay, tables: &[(&String, &Table)]) -> Option<Vec<(Self, bool)>> {
        let declaration = Declaration::parse(&records(&overlay.module).ok()?).ok()?;
        let colour = match declaration.role {
            Role::Actor(Category::Hero | Category::Weapon | Category::Effect | Category::Interface)
            | Role::Library
            | Role::State => {
                return None;
            }
            Role::Actor(Category::Enemy) => "#DF4F4F",
            Role::Actor(Category::Logic) => "#4F9FDF",
            Role::Actor(_) => "#DFAF3F",
        };
        let tables = tables.iter().filter(|(name, _)| declaration.classes.contains(name)).map(|(_, table)| table);
        // Left blank, it is the row's, which may change.
        let is_column = |name: &str| tables.clone().flat_map(|table| &table.columns).any(|column| column.name == name);
        let member = |it: &Parameter| {
            if is_column(&it.name) { Member::text(&it.name) } else { Member::of_parameter(&overlay.name, it) }
        };
        let mut members: Vec<_> = declaration.parameters.iter().map(member).collect();
        for common in [Member::choice(DIRECTIONS), Member::text(IF), Member::text("sets"), Member::text("variant")] {
            if members.iter().all(|member| member.name != common.name) {
                members.push(common);
            }
        }
        let is_row = !declaration.classes.is_empty();
        let rows = tables.flat_map(|table| &table.rows).map(|row| &row.name).filter(|name| !name.is_empty());
        let class =
            |name: &String| (Self { name: name.clone(), is_actor: true, colour, members: members.clone() }, is_row);
        Some(rows.chain((!is_row).then_some(&overlay.name)).map(class).collect())
    }

    /// Whether an object's own name means something.
    pub fn is_named(&self) -> bool {
        if self.is_actor { self.member(NAME).is_none() } else { [ENTRANCE, ROOM, POINT, PATH].contains(&&*self.name) }
    }

    pub fn member(&self, name: &str) -> Option<&Member> {
        let exact = self.members.iter().find(|member| member.name == name);
        exact.or_else(|| self.members.iter().find(|member| is_same_name(&member.name, name)))
    }
}

impl Member {
    pub(super) fn text(name: &str) -> Self {
        Self { name: name.into(), kind: Kind::Text(String::new()) }
    }

    fn choice((name, values): (&str, &[&str])) -> Self {
        let values = values.iter().map(|&value| value.into()).collect();
        Self { name: name.into(), kind: Kind::Choice(Choice { name: name.into(), values }) }
    }

    fn of_parameter(class: &str, Parameter { name, kind, default }: &Parameter) -> Self {
        let kind = match (kind, default.clone()) {
            (ParameterKind::Choice(words), Value::Text(default)) => {
                let others = words.iter().filter(|word| **word != default).cloned();
                let values = [default.clone()].into_iter().chain(others).collect();
                Kind::Choice(Choice { name: format!("{class}_{name}"), values })
            }
            (ParameterKind::Bool, Value::Number(number)) => Kind::Bool(number != 0),
            (ParameterKind::Entrance, Value::Text(text)) => Kind::Entrance(text),
            (_, Value::Number(number)) => Kind::Int(number),
            (_, Value::Text(text)) => Kind::Text(text),
        };
        Self { name: name.clone(), kind }
    }
}
