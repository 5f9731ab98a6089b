//! Custom types in a Tiled project.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::classes::{Choice, Class, Kind, Member, ROOM, layer_members, tile_members};
use super::splice::{Document, Json};
use crate::tiled::TILE_CLASS;

const LAYER_CLASS: &str = "layer_properties";

pub(super) const EMPTY_PROJECT: &str = r#"{
    "automappingRulesFile": "",
    "commands": [
    ],
    "extensionsPath": "extensions",
    "folders": [
        "."
    ],
    "propertyTypes": [
    ]
}
"#;

/// The project with the classes and members that it lacks. `None` if it lacks none, or is no project.
pub(super) fn completed(text: &str, classes: &[Class]) -> Option<String> {
    let mut document = Document::parse(text)?;
    let existing = document.root.get("propertyTypes").map_or(Some(Vec::new()), Json::items)?;
    let last_id = existing.iter().filter_map(|it| it.read::<i32>("id")).max().unwrap_or(0).into();
    let mut types = Types { existing, last_id, added: Vec::new(), usable_enums: HashMap::new() };

    let tile = Class::built_in(TILE_CLASS, "#A0A0A4", tile_members());
    let layer = Class::built_in(LAYER_CLASS, "#A0A0A4", layer_members());
    for class in classes.iter().chain([&tile, &layer]) {
        match types.find(&class.name) {
            None => types.add_class(class),
            Some(own) if own.text("type") == "class" => {
                let present = own.get("members").and_then(Json::items).unwrap_or_default();
                let missing =
                    class.members.iter().filter(|member| present.iter().all(|it| it.text("name") != member.name));
                document.append(own, "members", missing.filter_map(|member| types.member(member)).collect())?;
            }
            Some(_) => {}
        }
    }
    document.append(document.root, "propertyTypes", types.added)?;
    document.finish()
}

struct Types<'a> {
    existing: Vec<Json<'a>>,
    last_id: i64,
    added: Vec<Value>,
    usable_enums: HashMap<String, bool>,
}

impl<'a> Types<'a> {
    /// As in a map, a class may be capitalised.
    fn find(&self, name: &str) -> Option<Json<'a>> {
        let is_it =
            |it: &Json| it.text("name") == name || it.text("type") == "class" && it.text("name").to_lowercase() == name;
        self.existing.iter().copied().find(is_it)
    }

    fn add(&mut self, mut definition: Value) {
        self.last_id += 1;
        definition["id"] = self.last_id.into();
        self.added.push(definition);
    }

    fn add_class(&mut self, class: &Class) {
        let uses: &[_] = match &*class.name {
            TILE_CLASS => &["tile"],
            LAYER_CLASS => &["layer"],
            ROOM => &["map", "object"],
            _ => &["object", "tile"],
        };
        let members: Vec<_> = class.members.iter().filter_map(|member| self.member(member)).collect();
        let colour = class.colour.replace('#', "#ff").to_lowercase();
        self.add(json!({
            "type": "class", "name": class.name, "color": colour, "drawFill": true, "useAs": uses, "members": members,
        }));
    }

    fn member(&mut self, Member { name, kind }: &Member) -> Option<Value> {
        let (stored_as, default) = match kind {
            Kind::Int(number) => ("int", json!(number)),
            Kind::Bool(on) => ("bool", json!(on)),
            Kind::Text(text) | Kind::Entrance(text) => ("string", json!(text)),
            Kind::Choice(choice) => ("string", json!(choice.values[0])),
            Kind::Points => return None,
        };
        let mut member = json!({ "name": name, "type": stored_as, "value": default });
        if let Kind::Choice(choice) = kind
            && self.ensure_enum(choice)
        {
            member["propertyType"] = choice.name.clone().into();
        }
        Some(member)
    }

    /// False if the user has given its name to something else.
    fn ensure_enum(&mut self, Choice { name, values }: &Choice) -> bool {
        if !self.usable_enums.contains_key(name) {
            let own = self.find(name);
            if own.is_none() {
                self.add(json!({
                    "type": "enum", "name": name, "storageType": "string", "values": values, "valuesAsFlags": false,
                }));
            }
            let fits = |own: Json| {
                own.text("storageType") == "string"
                    && own.read::<Vec<String>>("values").is_some_and(|own| own == *values)
            };
            self.usable_enums.insert(name.clone(), own.is_none_or(fits));
        }
        self.usable_enums[name]
    }
}
