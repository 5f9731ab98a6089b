//! Parses Tiled's JSON into the shape of its XML, so that one reader serves both.

use std::path::Path;

use serde_json::{Map, Value};

use super::element::Element;
use crate::diagnostic::{Diagnostic, Result};

pub(super) fn parse(file: &Path, text: &str, expected: &'static str) -> Result<Element> {
    let root: Value = serde_json::from_str(text).map_err(|error| {
        Diagnostic::error(file, format!("this is not well-formed JSON: {error}")).at_line(Some(error.line()))
    })?;
    let is_map = root.get("layers").is_some() && root.get("tilewidth").is_some();
    let tag = root.get("type").and_then(Value::as_str).unwrap_or(if is_map { "map" } else { expected });
    convert(tag, &root).map_err(|cause| Diagnostic::error(file, cause))
}

fn plain(tag: &str, attributes: &[(&str, &Value)]) -> Element {
    let attributes = attributes.iter().filter_map(|&(name, value)| Some((name.into(), scalar(value)?))).collect();
    Element { tag: tag.into(), attributes, ..Element::default() }
}

fn with_children(tag: &str, children: Vec<Element>) -> Element {
    Element { children, ..plain(tag, &[]) }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(flag) => Some(flag.to_string()),
        // As a float, which prints 2.0 as 2.
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        _ => None,
    }
}

fn convert(tag: &str, value: &Value) -> Result<Element, String> {
    let Value::Object(fields) = value else { return Ok(plain("", &[])) };
    let field = |name: &str| &value[name];
    let mut element = plain(tag, &[]);
    for (name, value) in fields {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let each = |tag| items.iter().map(|item| convert(tag, item)).collect::<Result<Vec<_>, _>>();
        let children = &mut element.children;
        match (&**name, value) {
            ("layers", _) => {
                for layer in items {
                    let kind = layer["type"].as_str().unwrap_or_default();
                    children.push(convert(if kind == "tilelayer" { "layer" } else { kind }, layer)?);
                }
            }
            ("tilesets", _) => children.extend(each("tileset")?),
            ("objects", _) => children.extend(each("object")?),
            ("tiles" | "tileproperties", Value::Object(by_id)) => children.extend(old_tiles(name, by_id)?),
            ("tiles", _) => children.extend(each("tile")?),
            ("animation", _) => children.push(with_children(name, each("frame")?)),
            ("properties", Value::Object(by_name)) => {
                let property = |(name, value): (&String, _)| {
                    plain("property", &[("name", &name.as_str().into()), ("value", value)])
                };
                children.push(with_children(name, by_name.iter().map(property).collect()));
            }
            ("properties", _) => children.push(with_children(name, each("property")?)),
            ("tileset" | "object" | "objectgroup" | "tileoffset" | "text", Value::Object(_)) => {
                children.push(convert(name, value)?)
            }
            ("ellipse" | "point" | "capsule", Value::Bool(true)) => children.push(plain(name, &[])),
            ("polygon" | "polyline", _) => {
                let points: Vec<_> = items.iter().map(|point| format!("{},{}", point["x"], point["y"])).collect();
                children.push(plain(name, &[("points", &points.join(" ").into())]));
            }
            ("image", _) => children.push(plain(name, &[("source", value), ("trans", field("transparentcolor"))])),
            ("data", _) if tag == "chunk" => put_tiles(&mut element, value)?,
            ("data" | "chunks", _) if tag == "layer" => {
                let mut data = plain("data", &[("encoding", field("encoding")), ("compression", field("compression"))]);
                if name == "chunks" {
                    data.children = each("chunk")?;
                } else {
                    put_tiles(&mut data, value).map_err(|cause| format!("layer {}: {cause}", field("name")))?;
                }
                children.push(data);
            }
            _ => element.attributes.extend(scalar(value).map(|value| (name.clone(), value))),
        }
    }
    Ok(element)
}

fn put_tiles(element: &mut Element, data: &Value) -> Result<(), String> {
    let tile = |value: &Value| {
        let gid = value.as_f64().filter(|&gid| gid == f64::from(gid as u32));
        gid.map(|gid| gid as u32).ok_or_else(|| format!("`{value}` is not a tile number"))
    };
    match data {
        Value::Array(tiles) => element.tiles = tiles.iter().map(tile).collect::<Result<_, _>>()?,
        other => element.text = scalar(other).unwrap_or_default(),
    }
    Ok(())
}

/// Before Tiled 1.2, tiles and their properties were two objects with the tile's id as the key.
fn old_tiles(field: &str, by_id: &Map<String, Value>) -> Result<Vec<Element>, String> {
    let tile = |(id, value): (&String, &Value)| {
        let mut tile = if field == "tiles" {
            convert("tile", value)?
        } else {
            convert("tile", &serde_json::json!({ "properties": value }))?
        };
        tile.attributes.push(("id".into(), id.clone()));
        Ok(tile)
    };
    by_id.iter().map(tile).collect()
}
