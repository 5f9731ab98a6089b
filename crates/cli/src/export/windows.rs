//! What Windows shows of a program: its icon, name and version.

use anyhow::Result;
use editpe::constants::*;
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{Image, VersionInfo, VersionStringTable};
use image::codecs::ico::{IcoEncoder, IcoFrame};
use image::imageops::{FilterType, resize};
use image::{ExtendedColorType, RgbaImage};
use smallkey_pack::Pack;

const ICON_SIDES: [u32; 4] = [16, 32, 48, 256];

pub fn dressed(player: Vec<u8>, pack: &Pack) -> Result<Vec<u8>> {
    let mut program = Image::parse(player)?;
    let mut resources = program.resource_directory().cloned().unwrap_or_default();
    if let Some(icon) = super::icon(pack) {
        resources.set_main_icon(ico(&icon)?)?;
    }
    let settings = pack.settings();
    let [title, version] = [settings.title, settings.version].map(Option::unwrap_or_default);
    let numbers = numbered(&version);
    let strings = [
        (VS_FILE_DESCRIPTION, &title),
        (VS_PRODUCT_NAME, &title),
        (VS_FILE_VERSION, &version),
        (VS_PRODUCT_VERSION, &version),
    ];
    resources.set_version_info(&VersionInfo {
        info: FixedFileInfo { file_version: numbers, product_version: numbers, ..FixedFileInfo::default() },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
            strings: strings.into_iter().map(|(key, text)| (key.into(), text.clone())).collect(),
        }],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    })?;
    program.set_resource_directory(resources)?;
    Ok(program.data().into())
}

/// The first four numbers in it, in 16 bits each.
fn numbered(version: &str) -> VersionU32 {
    let mut numbers = version.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse::<u16>().ok());
    let [a, b, c, d] = std::array::from_fn(|_| u32::from(numbers.next().unwrap_or(0)));
    VersionU32 { major: a << 16 | b, minor: c << 16 | d }
}

fn ico(icon: &RgbaImage) -> Result<Vec<u8>> {
    let frame = |side| {
        // Pixel art stays sharp when it grows.
        let filter = if side >= icon.width() { FilterType::Nearest } else { FilterType::Triangle };
        IcoFrame::as_png(&resize(icon, side, side, filter), side, side, ExtendedColorType::Rgba8)
    };
    let mut bytes = Vec::new();
    IcoEncoder::new(&mut bytes).encode_images(&ICON_SIDES.into_iter().map(frame).collect::<Result<Vec<_>, _>>()?)?;
    Ok(bytes)
}
