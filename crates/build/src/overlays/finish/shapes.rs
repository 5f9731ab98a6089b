//! The shapes of C's exports, in the words that the Rust SDK uses for its own types.

use std::collections::{BTreeSet, HashMap};

use addr2line::gimli::{self, AttributeValue, DebuggingInformationEntry, Dwarf, Unit, UnitOffset};
use wasmparser::FuncType;

use super::Reading;
use super::linked::Bytes;

/// The shape of what Rust has no words for, such as a union or a bit field. No checked import matches it.
pub(super) const UNKNOWN: &str = "?";

/// More than the Rust SDK can spell.
const MAX_LENGTH: usize = 1000;
const MAX_DEPTH: u32 = 50;

type Entry<'a> = DebuggingInformationEntry<Bytes<'a>>;

pub(super) fn of_wasm_function(function: &FuncType) -> String {
    let words = |types: &[wasmparser::ValType]| types.iter().map(ToString::to_string).collect::<Vec<_>>();
    of_function(&words(function.params()), &words(function.results()).concat())
}

fn of_function(parameters: &[String], result: &str) -> String {
    format!("fn({}){}{result}", parameters.join(", "), if result.is_empty() { "" } else { " -> " })
}

pub(super) fn in_debug_information(dwarf: &Dwarf<Bytes>, names: &BTreeSet<&str>) -> Reading<HashMap<String, String>> {
    let (mut shapes, mut headers) = (HashMap::new(), dwarf.units());
    while let Some(header) = headers.next()? {
        let unit = dwarf.unit(header)?;
        let mut entries = unit.entries();
        while let Some(entry) = entries.next_dfs()? {
            // Whatever has a linkage name is C++'s own, and only happens to be called the same.
            let is_plain_definition = entry.attr(gimli::DW_AT_external).is_some()
                && [gimli::DW_AT_declaration, gimli::DW_AT_linkage_name].iter().all(|&it| entry.attr(it).is_none());
            let Some(name) = entry.attr_value(gimli::DW_AT_name).filter(|_| is_plain_definition) else { continue };
            let name = dwarf.attr_string(&unit, name)?.to_string_lossy();
            if names.contains(&*name) {
                shapes.insert(name.into(), of_definition(&unit, entry));
            }
        }
    }
    Ok(shapes)
}

fn of_definition<'a>(unit: &Unit<Bytes<'a>>, entry: &Entry<'a>) -> String {
    let words = |entry: &Entry<'a>| type_of(unit, entry, 0).map_or(UNKNOWN.into(), |shape| shape.words);
    if entry.tag() != gimli::DW_TAG_subprogram {
        return words(entry);
    }
    let parameter = |child: &Entry<'a>| match child.tag() {
        gimli::DW_TAG_formal_parameter => Some(words(child)),
        gimli::DW_TAG_unspecified_parameters => Some(UNKNOWN.into()),
        _ => None,
    };
    let parameters: Vec<_> = children(unit, entry.offset()).unwrap_or_default().iter().filter_map(parameter).collect();
    of_function(&parameters, &if entry.attr(gimli::DW_AT_type).is_some() { words(entry) } else { String::new() })
}

struct Shape {
    words: String,
    size: u64,
    alignment: u64,
}

fn number(entry: &Entry, name: gimli::DwAt) -> Option<u64> {
    entry.attr(name)?.udata_value()
}

fn children<'a>(unit: &Unit<Bytes<'a>>, parent: UnitOffset) -> Option<Vec<Entry<'a>>> {
    let mut tree = unit.entries_tree(Some(parent)).ok()?;
    let (mut children, mut found) = (tree.root().ok()?.children(), Vec::new());
    while let Some(child) = children.next().ok()? {
        found.push(child.entry().clone());
    }
    Some(found)
}

/// The shape of the type that an entry refers to.
fn type_of<'a>(unit: &Unit<Bytes<'a>>, user: &Entry<'a>, depth: u32) -> Option<Shape> {
    let AttributeValue::UnitRef(offset) = user.attr_value(gimli::DW_AT_type)? else { return None };
    let entry = unit.entry(offset).ok().filter(|_| depth < MAX_DEPTH)?;
    let scalar = |words: String, size| Some(Shape { words, size, alignment: size });
    let shape = match entry.tag() {
        gimli::DW_TAG_typedef | gimli::DW_TAG_const_type | gimli::DW_TAG_volatile_type => {
            type_of(unit, &entry, depth + 1)
        }
        gimli::DW_TAG_restrict_type | gimli::DW_TAG_enumeration_type => type_of(unit, &entry, depth + 1),
        gimli::DW_TAG_pointer_type | gimli::DW_TAG_reference_type => scalar("pointer".into(), 4),
        gimli::DW_TAG_base_type => {
            let size = number(&entry, gimli::DW_AT_byte_size)?;
            let AttributeValue::Encoding(encoding) = entry.attr_value(gimli::DW_AT_encoding)? else { return None };
            let letter = match encoding {
                gimli::DW_ATE_boolean => return scalar("bool".into(), size),
                gimli::DW_ATE_float => 'f',
                gimli::DW_ATE_signed | gimli::DW_ATE_signed_char => 'i',
                gimli::DW_ATE_unsigned | gimli::DW_ATE_unsigned_char | gimli::DW_ATE_UTF => 'u',
                _ => return None,
            };
            scalar(format!("{letter}{}", size * 8), size)
        }
        gimli::DW_TAG_array_type => {
            children(unit, offset)?.iter().try_rfold(type_of(unit, &entry, depth + 1)?, |item, dimension| {
                let count = number(dimension, gimli::DW_AT_count)?;
                Some(Shape { words: format!("[{}; {count}]", item.words), size: item.size.checked_mul(count)?, ..item })
            })
        }
        gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type => of_struct(unit, &entry, depth),
        _ => None,
    };
    shape.filter(|shape| shape.words.len() <= MAX_LENGTH)
}

/// `None` unless it is laid out and passed as a plain C struct of its members would be.
fn of_struct<'a>(unit: &Unit<Bytes<'a>>, entry: &Entry<'a>, depth: u32) -> Option<Shape> {
    let by_reference = Some(AttributeValue::CallingConvention(gimli::DW_CC_pass_by_reference));
    if entry.attr_value(gimli::DW_AT_calling_convention) == by_reference {
        return None;
    }
    let (mut words, mut end, mut alignment) = (Vec::new(), 0u64, 1);
    for member in children(unit, entry.offset())? {
        if member.tag() == gimli::DW_TAG_member && member.attr(gimli::DW_AT_declaration).is_none() {
            let shape = type_of(unit, &member, depth + 1).filter(|_| member.attr(gimli::DW_AT_bit_size).is_none())?;
            let offset = number(&member, gimli::DW_AT_data_member_location)?;
            (Some(offset) == end.checked_next_multiple_of(shape.alignment)).then_some(())?;
            (end, alignment) = (offset + shape.size, alignment.max(shape.alignment));
            words.push(shape.words);
        }
    }
    let size = number(entry, gimli::DW_AT_byte_size).filter(|&size| size == end.next_multiple_of(alignment))?;
    Some(Shape { words: format!("{{{}}}", words.join(", ")), size, alignment })
}
