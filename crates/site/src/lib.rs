//! The web export: one page that holds the runtime and a pack, so that any host serves it and it even opens from disk.

use std::io::Write;

use anyhow::{Result, ensure};
use base64::prelude::*;
use flate2::Compression;
use flate2::write::GzEncoder;
use quick_xml::escape::escape;
use smallkey_pack::Pack;

/// As Base64 it must fit in one of a browser's strings.
const MAX_PACK_BYTES: usize = 256 << 20;

const PACKED_RUNTIME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/runtime.wasm.gz"));
const LIBRARIES: &str = include_str!(concat!(env!("OUT_DIR"), "/libraries.txt"));
const BODY: &str = include_str!("../page/body.html");
const STYLE: &str = include_str!("../page/style.css");
const SCRIPT: &str = concat!(
    include_str!(concat!(env!("OUT_DIR"), "/runtime.js")),
    include_str!("../page/page.js"),
    include_str!("../page/picture.js"),
    include_str!("../page/sound.js"),
    include_str!("../page/keyboard.js"),
    include_str!("../page/gamepads.js"),
    include_str!("../page/touch.js"),
    include_str!("../page/menu.js"),
    include_str!("../page/main.js"),
);

/// `file_name` is what exported saves are named for, and `icon` is a PNG file or nothing.
pub fn page(pack: &Pack, file_name: &str, icon: &[u8]) -> Result<String> {
    let (bytes, settings) = (pack.to_bytes()?, pack.settings());
    ensure!(bytes.len() <= MAX_PACK_BYTES, "the game is past the {} MiB that a page can hold", MAX_PACK_BYTES >> 20);
    let title = settings.title.unwrap_or_default();
    let about = serde_json::json!({
        "heading": format!("{title} {}", settings.version.unwrap_or_default()),
        "fileName": file_name,
        "notices": smallkey_host::notices(pack) + LIBRARIES,
    });
    let embedded =
        [("about", &gzip(about.to_string().as_bytes())?[..]), ("runtime", PACKED_RUNTIME), ("pack", &gzip(&bytes)?)]
            .map(|(id, bytes)| {
                format!("<script id=\"{id}\" type=\"text/plain\">{}</script>\n", BASE64_STANDARD.encode(bytes))
            });
    Ok(format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:image/png;base64,{icon}">
<style>
{STYLE}</style>
{BODY}{embedded}<script>
"use strict";
{SCRIPT}</script>
</html>
"#,
        title = escape(title),
        icon = BASE64_STANDARD.encode(icon),
        embedded = embedded.concat(),
    ))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
