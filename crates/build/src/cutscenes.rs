//! Cutscenes: the KDL files in `cutscenes/`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread;

use kdl::{KdlDiagnostic, KdlDocument, KdlEntry, KdlValue};
use smallkey_pack::{MAX_SCRIPT_DEPTH, Node, Script};

use crate::diagnostic::{Diagnostic, Report, Result};
use crate::files::{Files, read_prose};

const MAX_BYTES: usize = 1 << 20;
const MAX_BRACES: usize = 4000;
/// The parser recurses on each brace and comment. Only what it uses of this becomes memory.
const STACK_BYTES: usize = 256 << 20;

pub(crate) fn build(files: &Files, report: &mut Report) -> BTreeMap<String, Script> {
    let listed = files.by_name("cutscenes", &["kdl"], report);
    if listed.is_empty() {
        return BTreeMap::new();
    }
    let script =
        |(name, file): (String, PathBuf)| Ok((name, Script { nodes: read(&file)?, source: files.name_of(&file) }));
    let read_all = || Vec::<Result<_>>::from_iter(listed.into_iter().map(script));
    let scripts = thread::scope(|scope| {
        let reading = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, read_all);
        let reading =
            reading.map_err(|error| Diagnostic::error(files.root(), format!("cannot read its cutscenes: {error}")))?;
        Ok(reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    report.keep(scripts).into_iter().flatten().filter_map(|script| report.keep(script)).collect()
}

fn read(file: &Path) -> Result<Vec<Node>> {
    let text = read_prose(file)?;
    if text.len() > MAX_BYTES || text.matches(['{', '*']).count() > MAX_BRACES {
        let limits = format!("a cutscene has at most {} MiB, and {MAX_BRACES} of `{{` and `*`", MAX_BYTES >> 20);
        return Err(Diagnostic::error(file, limits).help("split it, and join the parts with `then`"));
    }
    let document = KdlDocument::parse_v2(&text).map_err(|error| explain(file, &text, error.diagnostics.first()))?;
    let line_starts: Vec<_> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let (mut nodes, mut waiting) = (Vec::new(), vec![document.nodes().iter()]);
    while let Some(siblings) = waiting.last_mut() {
        let Some(node) = siblings.next() else {
            waiting.pop();
            continue;
        };
        let line = line_starts.partition_point(|&start| start <= node.name().span().offset()) + 1;
        let depth = Some(waiting.len() as u8 - 1).filter(|&depth| depth <= MAX_SCRIPT_DEPTH);
        let too_deep =
            || Diagnostic::error(file, format!("braces nest {MAX_SCRIPT_DEPTH} deep at most")).at_line(Some(line));
        let arguments = node.entries().iter().filter(|entry| entry.name().is_none()).map(word);
        nodes.push(Node {
            depth: depth.ok_or_else(too_deep)?,
            line: line as u32,
            words: [node.name().value().into()].into_iter().chain(arguments).collect(),
            properties: node.entries().iter().filter_map(|it| Some((it.name()?.value().into(), word(it)))).collect(),
        });
        waiting.extend(node.children().map(|children| children.nodes().iter()));
    }
    Ok(nodes)
}

/// A number stays as it was written, since `0_1` is also a room's name.
fn word(entry: &KdlEntry) -> String {
    match (entry.value(), entry.format()) {
        (KdlValue::String(text), _) => text.clone(),
        (_, Some(format)) => format.value_repr.clone(),
        (value, None) => value.to_string(),
    }
}

/// Only the first error is told, since the parser's later ones mostly follow from it.
fn explain(file: &Path, text: &str, error: Option<&KdlDiagnostic>) -> Diagnostic {
    let cause = error.and_then(|error| error.message.as_deref()).unwrap_or("it is incomplete");
    let span = error.map_or(0..0, |error| error.span.offset()..error.span.offset() + error.span.len());
    let diagnostic = Diagnostic::error(file, format!("this is not valid KDL: {cause}"));
    let rest = &text[text[..text.floor_char_boundary(span.start)].rfind('\n').map_or(0, |at| at + 1)..];
    let joined_else = rest.find("} else").map(|at| text.len() - rest.len() + at);
    let line = rest.lines().next().unwrap_or_default();
    let (span, help) = match joined_else {
        _ if line.contains(['“', '”', '„']) => (span, "text goes between straight quotes, \"like this\""),
        _ if line.matches('"').count() % 2 == 1 => {
            (span, "close the quotes; for text of several lines, use three: \"\"\"")
        }
        Some(at) => (at..at + "} else".len(), "start `else` on a line of its own"),
        None => (span, "close each brace; and quote a word that starts with a digit, or has any of ( ) [ ] / \\ # ; ="),
    };
    diagnostic.at_span(text, span).help(help)
}
