//! What C and C++ files declare and mark with `export`. Only their objects still say; a linker exports more.

use std::collections::BTreeSet;

use smallkey_abi::{DECLARATION_SECTION, ENTRY_POINT};
use wasmparser::{KnownCustom, Linking, Parser, Payload, SymbolFlags, SymbolInfo};

use super::{Linked, Offer, Offered, Reading, shapes};

pub(crate) fn offer_in_c<'a>(linked: &Linked, objects: impl Iterator<Item = &'a [u8]>) -> Reading<Offer> {
    let (mut records, mut names) = (Vec::new(), BTreeSet::new());
    for object in objects {
        read_object(object, &mut records, &mut names)?;
    }
    // C++ makes its `operator new` visible without being asked.
    names.retain(|&name| name != ENTRY_POINT && !name.starts_with("_Z"));
    let mut shapes = shapes::in_debug_information(&linked.dwarf()?, &names)?;
    let offered = |name: &str| Offered { name: name.into(), symbol: name.into(), shape: shapes.remove(name) };
    Ok(Offer { records: with_numbers(&records), exports: names.into_iter().map(offered).collect() })
}

/// A record such as `=+0000000012` replaces the last word of the one before it.
fn with_numbers(records: &[u8]) -> Vec<u8> {
    let mut merged = Vec::<String>::new();
    for record in String::from_utf8_lossy(records).split('\0').filter(|record| !record.is_empty()) {
        match (record.strip_prefix('=').and_then(|number| number.parse::<i64>().ok()), merged.last_mut()) {
            (Some(number), Some(previous)) => {
                let (start, placeholder) = previous.rsplit_once(' ').unwrap_or_default();
                let value = if placeholder == "false" { (number != 0).to_string() } else { number.to_string() };
                *previous = format!("{start} {value}");
            }
            _ => merged.push(record.into()),
        }
    }
    (merged.join("\0") + "\0").into()
}

fn read_object<'a>(object: &'a [u8], records: &mut Vec<u8>, names: &mut BTreeSet<&'a str>) -> Reading<()> {
    let mut segments = Vec::new();
    for payload in Parser::new(0).parse_all(object) {
        let subsections = match payload? {
            Payload::DataSection(section) => {
                segments = section.into_iter().collect::<Result<_, _>>()?;
                continue;
            }
            Payload::CustomSection(section) if let KnownCustom::Linking(linking) = section.as_known() => linking,
            _ => continue,
        };
        for subsection in subsections {
            match subsection? {
                Linking::SegmentInfo(infos) => {
                    for (info, segment) in infos.into_iter().zip(&segments) {
                        records.extend(if info?.name == DECLARATION_SECTION { segment.data } else { &[] });
                    }
                }
                Linking::SymbolTable(symbols) => {
                    for symbol in symbols {
                        names.extend(marked_name(symbol?));
                    }
                }
                _ => {}
            }
        }
    }
    Ok(())
}

fn marked_name(symbol: SymbolInfo<'_>) -> Option<&str> {
    let (SymbolInfo::Func { flags, name: Some(name), .. } | SymbolInfo::Data { flags, name, .. }) = symbol else {
        return None;
    };
    let unmarked = SymbolFlags::UNDEFINED | SymbolFlags::BINDING_LOCAL | SymbolFlags::VISIBILITY_HIDDEN;
    (!flags.intersects(unmarked)).then_some(name)
}
