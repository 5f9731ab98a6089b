//! Turns shapes of any form into the quadrants of tiles that collision works in.

use kurbo::{Affine, Line, Point as Spot, Shape, Size, Vec2};
use smallkey_abi::{Mover, Point, Rect};
use smallkey_link::Names;
use smallkey_pack::{MAX_HEIGHTS, Stops};

use super::picture::size_of;
use crate::tiled::{IF, Outline, Properties};

/// The property that says what a tile or shape is like to walk into.
pub(super) const COLLISION: &str = "collision";

/// The property that makes a tile half solid, and names the solid corner.
pub(super) const SLOPE: &str = "slope";
const CORNERS: [&str; 4] = ["top_left", "top_right", "bottom_left", "bottom_right"];

const WALL: &[Mover] = &[Mover::Walker, Mover::Flyer, Mover::Faller, Mover::Swimmer];

/// Who is stopped, by the `collision` property: `None` if it is not set, and nobody for a floor.
pub(super) fn stopped_by(properties: &Properties) -> Result<Option<&'static [Mover]>, String> {
    let Some((_, kind)) = properties.iter().find(|(name, _)| name.eq_ignore_ascii_case(COLLISION)) else {
        return Ok(None);
    };
    match &*kind.trim().to_ascii_lowercase() {
        "" | "false" | "0" => Ok(None),
        "solid" | "true" | "1" => Ok(Some(WALL)),
        "low" => Ok(Some(&[Mover::Walker, Mover::Faller, Mover::Swimmer])),
        "water" => Ok(Some(&[Mover::Walker, Mover::Faller])),
        "pit" => Ok(Some(&[Mover::Walker])),
        "none" => Ok(Some(&[])),
        _ => Err(format!("`{COLLISION}` is `{kind}`, but it should be solid, low, water, pit or none")),
    }
}

/// The triangle that the `slope` property asks for, in a box of this size.
pub(super) fn slope(properties: &Properties, size: Size) -> Result<Option<Outline>, String> {
    let given = properties.iter().find(|(name, value)| name.eq_ignore_ascii_case(SLOPE) && !value.trim().is_empty());
    let Some((_, name)) = given else { return Ok(None) };
    let corner =
        Names::new("corner for a `slope`", CORNERS).find(&name.trim().to_lowercase().replace([' ', '-'], "_"))?;
    let spot = |corner: usize| Spot::new((corner & 1) as f64 * size.width, (corner >> 1) as f64 * size.height);
    Ok(Some(Outline::Area(kurbo::Triangle::new(spot(corner), spot(corner ^ 1), spot(corner ^ 2)).to_path(1.0))))
}

/// When and at which height a layer's things are there.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Presence {
    pub condition: String,
    pub height: u8,
}

impl Presence {
    pub fn of(properties: &Properties) -> Result<Self, String> {
        let height = properties.get("height").map_or(Ok(0), |text| {
            let height = text.trim().parse().ok().filter(|&height| height < MAX_HEIGHTS);
            height.ok_or_else(|| format!("`height` is `{text}`, but it should be from 0 to {}", MAX_HEIGHTS - 1))
        })?;
        Ok(Self { condition: properties.get(IF).map_or("", |text| text.trim()).into(), height })
    }
}

#[derive(Clone)]
pub(super) struct Solid {
    pub outline: Outline,
    pub stopped: &'static [Mover],
    pub presence: Presence,
}

impl Solid {
    /// A shape is a wall unless its properties, or else `default`, say otherwise.
    pub fn new(outline: Outline, properties: &Properties, default: Option<&'static [Mover]>) -> Result<Self, String> {
        Ok(Self {
            outline,
            stopped: stopped_by(properties)?.or(default).unwrap_or(WALL),
            presence: Presence::default(),
        })
    }

    pub fn transformed(self, transform: Affine) -> Self {
        Self { outline: self.outline.transformed(transform), ..self }
    }

    /// Holds every pixel whose cell it may mark.
    pub fn reach(&self, tile_size: Point) -> Rect {
        pixels_round(self.outline.bounds().inflate(f64::from(tile_size.x) / 4.0, f64::from(tile_size.y) / 4.0))
    }

    /// Gives `mark` each of `cells` that the shape stops something in, perhaps more than once.
    ///
    /// An area takes the quadrants whose centres it covers, and is first widened to a quadrant if it is thinner,
    /// so that no wall vanishes. Where it cuts a cell along a diagonal, it makes a slope. A line takes the quadrants that it passes through.
    pub fn mark(&self, tile_size: Point, cells: Rect, mut mark: impl FnMut(Point, Stops)) {
        let quadrant = size_of(tile_size) / 2.0;
        let quadrants = Rect::at(cells.corner() * 2, cells.size() * 2);
        let in_cell = |at: Point| (Point::new(at.x >> 1, at.y >> 1), 1 << ((at.y & 1) * 2 + (at.x & 1)));
        let in_quadrants = Affine::scale_non_uniform(1.0 / quadrant.width, 1.0 / quadrant.height);
        match self.outline.clone().transformed(in_quadrants) {
            Outline::Area(path) => {
                let (path, nudge) = (widened(path), 1e-4);
                // A centre on the edge counts on every side, so that flipping a tile flips its collision exactly.
                let around =
                    [(-nudge, -2.0 * nudge), (2.0 * nudge, -nudge), (-2.0 * nudge, nudge), (nudge, 2.0 * nudge)];
                let covers = |at: &Point| around.iter().any(|&(x, y)| path.contains(centre(*at) + Vec2::new(x, y)));
                for (cell, quadrant) in
                    pixels_round(path.bounding_box()).intersection(quadrants).points().filter(covers).map(in_cell)
                {
                    let slope = slope_in(&path, cell).map(|corner| Stops::slope(self.stopped, 1 << corner));
                    mark(cell, slope.unwrap_or(Stops::new(self.stopped, quadrant)));
                }
            }
            Outline::Line(points) => {
                for line in points.windows(2).map(|ends| Line::new(ends[0], ends[1])) {
                    let along = line.p1 - line.p0;
                    let crosses =
                        |at: &Point| along.cross(centre(*at) - line.p0).abs() <= (along.x.abs() + along.y.abs()) / 2.0;
                    let near = pixels_round(line.bounding_box());
                    let near = Rect::new(near.x, near.y, near.width.max(1), near.height.max(1));
                    for (cell, quadrant) in near.intersection(quadrants).points().filter(crosses).map(in_cell) {
                        mark(cell, Stops::new(self.stopped, quadrant));
                    }
                }
            }
        }
    }
}

/// The solid corner, if an area that is measured in quadrants covers the cell on one side of a diagonal only.
fn slope_in(path: &kurbo::BezPath, cell: Point) -> Option<i32> {
    (0..4).find(|corner| {
        // Sixteen spots, counted from that corner. Those on the diagonal are left out, as hands are not exact.
        Rect::new(0, 0, 4, 4).points().filter(|spot| spot.x + spot.y != 3).all(|spot| {
            let along = |cell: i32, steps: i32, flipped: bool| {
                f64::from(cell * 4 + if flipped { 3 - steps } else { steps }) / 2.0 + 0.25
            };
            let at = Spot::new(along(cell.x, spot.x, corner & 1 != 0), along(cell.y, spot.y, corner & 2 != 0));
            path.contains(at) == (spot.x + spot.y < 3)
        })
    })
}

fn centre(at: Point) -> Spot {
    Spot::new(f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)
}

/// At least 1 by 1, about the same centre.
fn widened(path: kurbo::BezPath) -> kurbo::BezPath {
    let bounds = path.bounding_box();
    if bounds.size().min_side() >= 1.0 {
        return path;
    }
    kurbo::Rect::from_center_size(bounds.center(), bounds.size().max(Size::new(1.0, 1.0))).to_path(1.0)
}

/// The smallest box of whole numbers that holds `area`.
fn pixels_round(area: kurbo::Rect) -> Rect {
    let (first, past) = (area.origin().floor(), Spot::new(area.x1, area.y1).ceil());
    let corner = Point::new(first.x as i32, first.y as i32);
    Rect::at(corner, Point::new(past.x as i32, past.y as i32) - corner)
}
