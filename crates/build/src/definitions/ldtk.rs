//! Entity definitions in an LDtk project.

use std::collections::HashMap;

use regex::Regex;
use serde_json::{Value, json};
use smallkey_link::ENTRANCE;

use super::classes::{Choice, Class, Kind, Member, NAME, is_same_name};
use super::splice::{Document, Json};

/// The project with the entities and fields that it lacks. `None` if it lacks none, or is no project.
pub(super) fn completed(text: &str, classes: &[Class]) -> Option<String> {
    let mut document = Document::parse(text)?;
    let (root, definitions) = (document.root, document.root.get("defs")?);
    let entities = definitions.get("entities")?.items()?;
    let mut project = Project {
        next_uid: root.read::<u32>("nextUid")?.max(highest_uid(text)?.saturating_add(1)).into(),
        style: root.text("identifierStyle"),
        grid: root.read("defaultGridSize").unwrap_or(16),
        enums: definitions.get("enums")?.items()?,
        external_enums: definitions.get("externalEnums").and_then(Json::items).unwrap_or_default(),
        added_enums: Vec::new(),
        usable_enums: HashMap::new(),
        entrance_uid: None,
    };

    let mut added = Vec::new();
    for class in classes {
        // LDtk would rename what it cannot spell, and then it would be missing again.
        let Some(identifier) = identifier(&class.name) else { continue };
        let own = entities.iter().find(|entity| is_same_name(&entity.text("identifier"), &class.name));
        let is_added = |entity: &Value| entity["identifier"].as_str().is_some_and(|it| is_same_name(it, &class.name));
        if added.iter().any(is_added) {
            continue;
        }
        let uid = match own {
            Some(own) => own.read("uid")?,
            None => project.new_uid(),
        };
        if class.name == ENTRANCE {
            project.entrance_uid = Some(uid);
        }
        let present = own.and_then(|own| own.get("fieldDefs")?.items()).unwrap_or_default();
        let name = class.is_named().then(|| Member::text(NAME));
        let is_missing =
            |member: &&Member| present.iter().all(|it| !is_same_name(&it.text("identifier"), &member.name));
        let fields = name.iter().chain(&class.members).filter(is_missing).filter_map(|it| project.field(it)).collect();
        match own {
            Some(&own) => document.append(own, "fieldDefs", fields)?,
            None => added.push(project.entity(class, &identifier, uid, fields)),
        }
    }
    document.append(definitions, "entities", added)?;
    document.append(definitions, "enums", project.added_enums)?;
    if document.is_changed() {
        document.replace(root.get("nextUid")?, project.next_uid);
    }
    document.finish()
}

/// A merge in version control can leave `nextUid` too low.
fn highest_uid(text: &str) -> Option<u32> {
    let pattern = Regex::new(r#""uid"\s*:\s*(\d+)"#).ok()?;
    Some(pattern.captures_iter(text).filter_map(|found| found[1].parse().ok()).max().unwrap_or(0))
}

/// The name in the letters that LDtk allows, if it still means the same.
fn identifier(name: &str) -> Option<String> {
    let allowed = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let prefix = if allowed.starts_with(|letter: char| letter.is_ascii_digit()) { "_" } else { "" };
    is_same_name(&allowed, name).then(|| format!("{prefix}{allowed}"))
}

struct Project<'a> {
    next_uid: i64,
    /// How it spells the identifiers of entities and enums.
    style: String,
    grid: u32,
    enums: Vec<Json<'a>>,
    external_enums: Vec<Json<'a>>,
    added_enums: Vec<Value>,
    /// Each one's identifier and uid.
    usable_enums: HashMap<String, Option<(String, i64)>>,
    entrance_uid: Option<i64>,
}

impl Project<'_> {
    fn new_uid(&mut self) -> i64 {
        self.next_uid += 1;
        self.next_uid - 1
    }

    fn styled(&self, name: &str) -> String {
        let first = name.find(|letter| letter != '_').map_or(0, |index| index + 1);
        match &*self.style {
            "Uppercase" => name.to_uppercase(),
            "Lowercase" => name.to_lowercase(),
            "Free" => name.into(),
            _ => name[..first].to_uppercase() + &name[first..],
        }
    }

    fn entity(&self, class: &Class, identifier: &str, uid: i64, fields: Vec<Value>) -> Value {
        let own = json!({
            "identifier": self.styled(identifier), "uid": uid, "width": self.grid, "height": self.grid,
            "color": class.colour, "fieldDefs": fields, "resizableX": true, "resizableY": true,
        });
        let usual = json!({
            "tags": [], "exportToToc": false, "allowOutOfBounds": false, "doc": null, "minWidth": null,
            "maxWidth": null, "minHeight": null, "maxHeight": null, "keepAspectRatio": false, "tileOpacity": 1,
            "fillOpacity": 0.3, "lineOpacity": 1, "hollow": false, "renderMode": "Rectangle", "showName": true,
            "tilesetId": null, "tileRenderMode": "FitInside", "tileRect": null, "uiTileRect": null,
            "nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne",
            "pivotX": 0, "pivotY": 0,
        });
        merged([usual, own])
    }

    fn field(&mut self, member: &Member) -> Option<Value> {
        let identifier = identifier(&member.name)?;
        let typed = |name: &str, default: Option<Value>| {
            let default = default.map(|value| json!({ "id": format!("V_{name}"), "params": [value] }));
            json!({ "__type": name, "type": format!("F_{name}"), "canBeNull": default.is_none(), "defaultOverride": default })
        };
        let kind = match &member.kind {
            Kind::Int(number) => typed("Int", Some(json!(number))),
            Kind::Bool(on) => typed("Bool", Some(json!(on))),
            Kind::Text(text) => typed("String", (!text.is_empty()).then(|| json!(text))),
            Kind::Entrance(_) => {
                let allowed = if self.entrance_uid.is_some() { "OnlySpecificEntity" } else { "Any" };
                let link = json!({
                    "editorDisplayMode": "RefLinkBetweenCenters", "editorLinkStyle": "CurvedArrow",
                    "allowedRefs": allowed, "allowedRefsEntityUid": self.entrance_uid,
                });
                merged([typed("EntityRef", None), link])
            }
            Kind::Points => json!({
                "__type": "Array<Point>", "type": "F_Point", "isArray": true, "canBeNull": false,
                "defaultOverride": null, "editorDisplayMode": "PointPath",
            }),
            Kind::Choice(choice) => match self.ensure_enum(choice) {
                Some((name, uid)) => json!({
                    "__type": format!("LocalEnum.{name}"), "type": format!("F_Enum({uid})"), "canBeNull": true,
                    "defaultOverride": null,
                }),
                None => typed("String", None),
            },
        };
        let editor = json!({
            "editorDisplayMode": "NameAndValue", "editorDisplayScale": 1, "editorDisplayPos": "Above",
            "editorLinkStyle": "StraightArrow", "editorDisplayColor": null, "editorAlwaysShow": false,
            "editorShowInWorld": true, "editorCutLongValues": true, "editorTextSuffix": null, "editorTextPrefix": null,
            "useForSmartColor": false, "exportToToc": false, "searchable": false,
        });
        let usual = json!({
            "doc": null, "isArray": false, "arrayMinLength": null, "arrayMaxLength": null, "min": null, "max": null,
            "regex": null, "acceptFileTypes": null, "textLanguageMode": null, "symmetricalRef": false,
            "autoChainRef": false, "allowOutOfLevelRef": true, "allowedRefs": "Any", "allowedRefsEntityUid": null,
            "allowedRefTags": [], "tilesetUid": null,
        });
        Some(merged([usual, editor, kind, json!({ "identifier": identifier, "uid": self.new_uid() })]))
    }

    /// Its identifier and uid. `None` if the user has given its name to something else.
    fn ensure_enum(&mut self, Choice { name, values }: &Choice) -> Option<(String, i64)> {
        if let Some(known) = self.usable_enums.get(name) {
            return known.clone();
        }
        let is_it = |it: &&Json| is_same_name(&it.text("identifier"), name);
        let usable = match self.enums.iter().find(is_it) {
            Some(own) => {
                let own_values = own.get("values").and_then(Json::items).unwrap_or_default();
                let has = |value: &String| own_values.iter().any(|it| is_same_name(&it.text("id"), value));
                own.read("uid").filter(|_| values.iter().all(has)).map(|uid| (own.text("identifier"), uid))
            }
            None if self.external_enums.iter().any(|it| is_it(&it)) => None,
            None => {
                let (identifier, uid) = (self.styled(name), self.new_uid());
                let value = |value: &String| json!({ "id": self.styled(value), "tileRect": null, "color": 0x8f9faf });
                let values: Vec<_> = values.iter().map(value).collect();
                self.added_enums.push(json!({
                    "identifier": identifier, "uid": uid, "values": values, "iconTilesetUid": null,
                    "externalRelPath": null, "externalFileChecksum": null, "tags": [],
                }));
                Some((identifier, uid))
            }
        };
        self.usable_enums.insert(name.clone(), usable.clone());
        usable
    }
}

/// The members of all the objects. A later one wins.
fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    objects
        .into_iter()
        .filter_map(|it| if let Value::Object(members) = it { Some(members) } else { None })
        .flatten()
        .collect()
}
