//! Entities as objects, and fields as properties.

use std::collections::HashMap;
use std::path::Path;

use kurbo::{Point, Rect};
use serde_json::Value;
use smallkey_link::{ENTRANCE, Names};
use smallkey_pack::MAX_COORDINATE;

use super::properties::{list, plain_text, snake_case};
use super::schema::{Entity, Field, Level};
use crate::definitions::{Class, FACING, NAME, POINTS, is_same_name};
use crate::diagnostic::{Diagnostic, Report};
use crate::scenes::{Conventions, PATH};
use crate::tiled::{Object, Properties};

pub(super) struct Entities<'a> {
    pub conventions: &'a Conventions,
    /// What a reference to each of the project's entities reads as.
    references: HashMap<&'a str, String>,
}

impl<'a> Entities<'a> {
    /// Each level comes with its scene's name.
    pub fn new(conventions: &'a Conventions, levels: impl Iterator<Item = (&'a str, &'a Level)>) -> Self {
        let mut references = HashMap::new();
        for (scene, level) in levels {
            for entity in level.entities() {
                let text =
                    if is_entrance(entity) { format!("{scene}:{}", entrance_name(entity)) } else { entity.iid.clone() };
                references.insert(&*entity.iid, text);
            }
        }
        Self { conventions, references }
    }

    /// `grid` is the side of a cell of its layer.
    pub fn object(&self, entity: &Entity, grid: i32) -> Result<Object, String> {
        let about = |cause| format!("entity `{}` {}: {cause}", entity.identifier, entity.iid);
        let ([x, y], [pivot_x, pivot_y]) = (entity.px, entity.pivot);
        let corner = (x - pivot_x * entity.width, y - pivot_y * entity.height);
        if ![corner.0, corner.1, entity.width, entity.height].iter().all(|it| it.abs() <= MAX_COORDINATE.into()) {
            return Err(about(format!("its place or size is beyond the limit of {MAX_COORDINATE} pixels")));
        }
        let class = self.class(entity);
        let fields = entity.field_instances.iter().filter(|field| !is_unused(class, field));
        let mut properties = self.properties(fields, class).map_err(about)?;
        let name = if class.is_some_and(Class::is_named) { properties.remove(NAME) } else { None };
        let is_path = class.is_some_and(|class| !class.is_actor && class.name == PATH);
        let class = class.map_or(&entity.identifier, |class| &class.name).clone();
        let mut object =
            Object::rectangle(Some(class), Rect::from_origin_size(corner, (entity.width, entity.height)), properties);
        object.id = entity.iid.clone();
        object.name = if is_entrance(entity) { entrance_name(entity) } else { name.unwrap_or_default() };
        let fields = entity.field_instances.iter().filter(|field| is_same_name(&field.identifier, POINTS));
        let middle = |cell: &Value| {
            Some((cell.as_f64()? + 0.5) * f64::from(grid)).filter(|it| it.abs() <= MAX_COORDINATE.into())
        };
        let corners = fields.filter_map(|field| field.value.as_array()).flatten();
        let corners = corners.filter_map(|cell| Some(Point::new(middle(&cell["cx"])?, middle(&cell["cy"])?)));
        Ok(if is_path { object.leading_through(corners) } else { object })
    }

    /// A field is named as the class spells it, or else in snake case.
    pub fn properties<'b>(
        &self,
        fields: impl Iterator<Item = &'b Field>,
        class: Option<&Class>,
    ) -> Result<Properties, String> {
        let mut properties = Properties::new();
        for Field { identifier, value } in fields {
            let member = class.and_then(|class| class.member(identifier));
            let name = member.map_or_else(|| snake_case(identifier), |member| member.name.clone());
            if let Some(text) = self.text(value).map_err(|cause| format!("its field `{identifier}` {cause}"))? {
                // LDtk capitalises an enum's values.
                let text = if name == FACING { text.to_lowercase() } else { text };
                properties.insert(name, text);
            }
        }
        Ok(properties)
    }

    /// Every entity of a kind has all of its fields, wanted or not, so a stray one is no error as it is in Tiled.
    pub fn warn_of_unused_fields(&self, file: &Path, level: &Level, report: &mut Report) {
        for entity in level.entities() {
            let Some(class) = self.class(entity) else { continue };
            let is_set = |field: &&Field| plain_text(&field.value).is_some();
            for field in entity.field_instances.iter().filter(|field| is_unused(Some(class), field)).filter(is_set) {
                let names = Names::new("parameter", class.members.iter().map(|member| &member.name));
                let missing = names.missing(&snake_case(&field.identifier));
                let message =
                    format!("entity `{}`: its field `{}` is left out: {missing}", entity.identifier, field.identifier);
                report.add(Diagnostic::warning(file, message));
            }
        }
    }

    fn class(&self, entity: &Entity) -> Option<&Class> {
        let Conventions { classes, ignored_classes, .. } = self.conventions;
        let exact = classes.iter().find(|class| class.name == entity.identifier);
        let class = exact.or_else(|| classes.iter().find(|class| is_same_name(&class.name, &entity.identifier)));
        class.filter(|_| !ignored_classes.is_match(&entity.identifier))
    }

    fn text(&self, value: &Value) -> Result<Option<String>, String> {
        if let Value::Array(items) = value {
            return items.iter().filter_map(|item| self.text(item).transpose()).collect::<Result<_, _>>().map(list);
        }
        let Some(iid) = value.get("entityIid").and_then(Value::as_str) else { return Ok(plain_text(value)) };
        let target = self.references.get(iid).cloned();
        target.map(Some).ok_or_else(|| format!("refers to the entity {iid}, which is not in the project"))
    }
}

fn is_unused(class: Option<&Class>, field: &Field) -> bool {
    class.is_some_and(|class| class.is_actor && class.member(&field.identifier).is_none())
        && !is_same_name(&field.identifier, NAME)
}

fn is_entrance(entity: &Entity) -> bool {
    is_same_name(&entity.identifier, ENTRANCE)
}

/// One that only references lead to needs no name of its own.
fn entrance_name(entity: &Entity) -> String {
    let field = entity.field_instances.iter().find(|field| is_same_name(&field.identifier, NAME));
    let name = field.and_then(|field| plain_text(&field.value)).unwrap_or_default();
    if name.trim().is_empty() { entity.iid.clone() } else { name.trim().into() }
}
