//! Objects, and the templates that they may be instances of.

use kurbo::{Affine, BezPath, Ellipse, Point, Rect, Shape, Size, Vec2};
use smallkey_pack::MAX_COORDINATE;

use super::element::Node;
use super::tileset::Tilesets;
use super::{Properties, Reader, TileRef, read_as};
use crate::diagnostic::Result;

#[derive(Clone, Default)]
pub(crate) struct Object {
    /// As the editor shows it.
    pub id: String,
    pub line: Option<usize>,
    pub name: String,
    class: Option<String>,
    pub position: Point,
    pub size: Size,
    /// In degrees, clockwise about the position.
    rotation: f64,
    pub hidden: bool,
    pub tile: Option<TileRef>,
    form: Form,
    pub properties: Properties,
}

#[derive(Clone, Default)]
enum Form {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Text,
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

/// The ground that an object covers.
#[derive(Clone)]
pub(crate) enum Outline {
    Area(BezPath),
    Line(Vec<Point>),
}

impl Object {
    pub fn rectangle(class: Option<String>, area: Rect, properties: Properties) -> Self {
        Self { class, position: area.origin(), size: area.size(), properties, ..Self::default() }
    }

    /// A line from its centre through these points of its layer.
    pub fn leading_through(self, points: impl Iterator<Item = Point>) -> Self {
        let position = self.bounds().center();
        let points = [position].into_iter().chain(points).map(|point| point - position.to_vec2());
        Self { position, form: Form::Polyline(points.collect()), ..self }
    }

    pub(super) fn read(reader: &Reader, node: Node, tilesets: &Tilesets) -> Result<Self> {
        let base = match node.text("template") {
            Some(template) => (*reader.template(reader.referred(node, template, "template")?)?).clone(),
            None => Self::default(),
        };
        base.overridden_by(node, tilesets)
    }

    pub(super) fn read_template(reader: &Reader, template: Node) -> Result<Self> {
        Self::default().overridden_by(object_of(template)?, &Tilesets::read(reader, template)?)
    }

    /// Its template's tilesets are not read, since one may be the tileset that is being read.
    pub(super) fn read_shape(reader: &Reader, node: Node) -> Result<Self> {
        let base = match node.text("template") {
            Some(template) => read_as(&reader.referred(node, template, "template")?, "template", |template| {
                Self::default().overridden_by(object_of(template)?, &Tilesets::default())
            })?,
            None => Self::default(),
        };
        base.overridden_by(node, &Tilesets::default())
    }

    fn overridden_by(mut self, node: Node, tilesets: &Tilesets) -> Result<Self> {
        self.id = node.parsed::<u32>("id", "an object id")?.unwrap_or_default().to_string();
        self.line = node.element.line;
        self.name = node.text("name").map_or(self.name, Into::into);
        self.class = node.class().map(Into::into).or(self.class);
        self.position = Point::new(node.number_or("x", 0.0)?, node.number_or("y", 0.0)?);
        self.size = Size::new(node.number_or("width", self.size.width)?, node.number_or("height", self.size.height)?);
        self.rotation = node.number_or("rotation", self.rotation)?;
        self.hidden = node.flag("visible").map_or(self.hidden, |visible| !visible);
        self.properties.extend(node.properties());
        if let Some(gid) = node.parsed("gid", "a tile number")? {
            self.tile = tilesets.find(gid).map_err(|cause| node.error(cause))?;
        }
        // Old maps leave out the size of a tile object.
        if let Some((_, area)) = self.tile.as_ref().and_then(|tile| tile.tileset.picture(tile.id))
            && self.size.is_zero_area()
        {
            self.size = Size::new(area.width.into(), area.height.into());
        }
        for child in node.all_children() {
            self.form = match &*child.element.tag {
                "ellipse" => Form::Ellipse,
                "capsule" => Form::Capsule,
                "point" => Form::Point,
                "text" => Form::Text,
                "polygon" => Form::Polygon(points(node, child)?),
                "polyline" => Form::Polyline(points(node, child)?),
                _ => continue,
            };
        }
        Ok(self)
    }

    /// Its own, or else its tile's.
    pub fn class(&self) -> Option<&str> {
        self.class.as_deref().or_else(|| self.tile.as_ref()?.details()?.class.as_deref())
    }

    /// From the object's own box, with 0, 0 at its top left, to its layer.
    pub fn transform(&self) -> Affine {
        let anchor = self.tile.as_ref().map_or(Vec2::ZERO, |tile| tile.tileset.object_anchor);
        let to_anchor = Vec2::new(-anchor.x * self.size.width, -anchor.y * self.size.height);
        Affine::translate(self.position.to_vec2())
            * Affine::rotate(self.rotation.to_radians())
            * Affine::translate(to_anchor)
    }

    /// In its layer. Points and text cover nothing.
    pub fn outline(&self) -> Option<Outline> {
        const TOLERANCE: f64 = 0.1;
        let own_box = self.size.to_rect();
        let outline = match &self.form {
            Form::Point | Form::Text => return None,
            Form::Polyline(points) => Outline::Line(points.clone()),
            Form::Polygon(points) => {
                let mut path = BezPath::new();
                path.move_to(*points.first()?);
                points.iter().for_each(|&point| path.line_to(point));
                path.close_path();
                Outline::Area(path)
            }
            _ if self.size == Size::ZERO => return None,
            Form::Ellipse => Outline::Area(Ellipse::from_rect(own_box).to_path(TOLERANCE)),
            Form::Capsule => Outline::Area(own_box.to_rounded_rect(self.size.min_side() / 2.0).to_path(TOLERANCE)),
            Form::Rectangle => Outline::Area(own_box.to_path(TOLERANCE)),
        };
        Some(outline.transformed(self.transform()))
    }

    /// In its layer, in the order drawn. A polygon's lead back to the first, and other shapes have none.
    pub fn corners(&self) -> Vec<Point> {
        let (points, closing) = match &self.form {
            Form::Polyline(points) => (&points[..], None),
            Form::Polygon(points) => (&points[..], points.first()),
            _ => (&[][..], None),
        };
        points.iter().chain(closing).map(|&point| self.transform() * point).collect()
    }

    /// In its layer.
    pub fn bounds(&self) -> Rect {
        self.outline().map_or(Rect::from_origin_size(self.position, Size::ZERO), |outline| outline.bounds())
    }
}

impl Outline {
    pub fn transformed(self, transform: Affine) -> Self {
        match self {
            Self::Area(path) => Self::Area(transform * path),
            Self::Line(points) => Self::Line(points.into_iter().map(|point| transform * point).collect()),
        }
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Area(path) => path.bounding_box(),
            Self::Line(points) => points
                .iter()
                .map(|&point| Rect::from_points(point, point))
                .reduce(|all, one| all.union(one))
                .unwrap_or_default(),
        }
    }
}

fn object_of(template: Node) -> Result<Node> {
    let object = template.child("object").ok_or_else(|| template.error("the template has no object"))?;
    // Tiled never saves this. Refusing it also rules out cycles.
    if object.text("template").is_some() {
        return Err(object.error("a template cannot be made from a template"));
    }
    Ok(object)
}

fn points(object: Node, list: Node) -> Result<Vec<Point>> {
    let number = |text: &str| text.parse().ok().filter(|number: &f64| number.abs() <= MAX_COORDINATE.into());
    let point = |pair: &str| {
        let point = pair.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
        point.ok_or_else(|| object.error(format!("`{pair}` is not a point")))
    };
    list.text("points").unwrap_or_default().split_whitespace().map(point).collect()
}
