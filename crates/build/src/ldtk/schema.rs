//! The parts of LDtk's JSON that are used.

use serde::Deserialize;
use serde_json::Value;
use smallkey_abi::Point;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project {
    pub default_grid_size: Option<i32>,
    pub defs: Definitions,
    world_layout: Option<String>,
    #[serde(default)]
    levels: Vec<Level>,
    #[serde(default)]
    worlds: Vec<World>,
}

impl Project {
    /// A project with one world usually keeps its levels at the top instead.
    pub fn take_worlds(&mut self) -> Vec<World> {
        if !self.worlds.is_empty() {
            return std::mem::take(&mut self.worlds);
        }
        let (world_layout, levels) = (self.world_layout.take(), std::mem::take(&mut self.levels));
        vec![World { identifier: String::new(), world_layout, levels }]
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub tilesets: Vec<TilesetDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub uid: i64,
    pub doc: Option<String>,
    pub int_grid_values: Vec<IntGridValue>,
    pub parallax_factor_x: f64,
    pub parallax_factor_y: f64,
    pub tile_pivot_x: f64,
    pub tile_pivot_y: f64,
}

#[derive(Deserialize)]
pub(super) struct IntGridValue {
    pub value: i32,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct TilesetDefinition {
    pub uid: i64,
    pub identifier: String,
    /// `None` for the editor's own icons.
    pub rel_path: Option<String>,
    pub tile_grid_size: i32,
    pub padding: i32,
    pub spacing: i32,
    /// When the project was saved, which is what tile ids count in.
    #[serde(rename = "__cWid")]
    pub columns: Option<u32>,
    pub custom_data: Vec<CustomData>,
    pub enum_tags: Vec<EnumTag>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World {
    pub identifier: String,
    pub world_layout: Option<String>,
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level {
    pub identifier: String,
    #[serde(default)]
    pub iid: String,
    #[serde(default)]
    pub world_x: i32,
    #[serde(default)]
    pub world_y: i32,
    #[serde(default)]
    pub world_depth: i32,
    pub px_wid: i32,
    pub px_hei: i32,
    #[serde(rename = "__bgColor")]
    pub background_colour: Option<String>,
    pub bg_rel_path: Option<String>,
    pub bg_pos: Option<String>,
    #[serde(default)]
    pub bg_pivot_x: f64,
    #[serde(default)]
    pub bg_pivot_y: f64,
    #[serde(rename = "__bgPos")]
    pub background_placing: Option<BackgroundPlacing>,
    pub external_rel_path: Option<String>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    /// From the top down. `None` if they are in a file of their own.
    pub layer_instances: Option<Vec<LayerInstance>>,
}

impl Level {
    pub fn size(&self) -> Point {
        Point::new(self.px_wid, self.px_hei)
    }

    /// From the bottom up.
    pub fn layers(&self) -> impl Iterator<Item = &LayerInstance> + Clone {
        self.layer_instances.iter().flatten().rev()
    }

    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.layers().flat_map(|layer| &layer.entity_instances)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BackgroundPlacing {
    pub top_left_px: [f64; 2],
    pub scale: [f64; 2],
    pub crop_rect: [f64; 4],
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerInstance {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: i32,
    #[serde(rename = "__cHei")]
    pub rows: i32,
    #[serde(rename = "__gridSize")]
    pub grid: i32,
    #[serde(rename = "__opacity")]
    pub opacity: Option<f64>,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: i32,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    pub visible: Option<bool>,
    pub int_grid_csv: Vec<i32>,
    auto_layer_tiles: Vec<PlacedTile>,
    grid_tiles: Vec<PlacedTile>,
    pub entity_instances: Vec<Entity>,
}

impl LayerInstance {
    pub fn is_int_grid(&self) -> bool {
        self.kind == "IntGrid"
    }

    pub fn is_painted_by_hand(&self) -> bool {
        self.kind == "Tiles"
    }

    /// In the order of drawing.
    pub fn tiles(&self) -> impl Iterator<Item = &PlacedTile> {
        self.auto_layer_tiles.iter().chain(&self.grid_tiles)
    }

    pub fn has_tiles(&self) -> bool {
        self.tiles().next().is_some()
    }
}

#[derive(Deserialize)]
pub(super) struct PlacedTile {
    /// In the layer.
    pub px: [i32; 2],
    /// In the tileset's image.
    pub src: [i32; 2],
    #[serde(default, rename = "f")]
    pub flips: u8,
    #[serde(rename = "a")]
    pub alpha: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    pub iid: String,
    /// Where its pivot is.
    pub px: [f64; 2],
    #[serde(default, rename = "__pivot")]
    pub pivot: [f64; 2],
    pub width: f64,
    pub height: f64,
    #[serde(default)]
    pub field_instances: Vec<Field>,
}

#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(default, rename = "__value")]
    pub value: Value,
}
