//! Turns shapes of any form into the quadrants of tiles that collision works in.

use kurbo::{Affine, Line, Point as Spot, Shape, Size, Vec2};
use smallkey_abi::{Mover, Point, Rect};
use smallkey_pack::Stops;

use super::picture::size_of;
use crate::tiled::{Outline, Properties};

/// The property that says what a tile or shape is like to walk into.
pub(super) const COLLISION: &str = "collision";

const WALL: &[Mover] = &[Mover::Walker, Mover::Flyer];

/// Who is stopped, by the `collision` property: `None` if it is not set, and nobody for a floor.
pub(super) fn stopped_by(properties: &Properties) -> Result<Option<&'static [Mover]>, String> {
    let Some((_, kind)) = properties.iter().find(|(name, _)| name.eq_ignore_ascii_case(COLLISION)) else {
        return Ok(None);
    };
    match &*kind.trim().to_ascii_lowercase() {
        "" | "false" | "0" => Ok(None),
        "solid" | "true" | "1" => Ok(Some(WALL)),
        "low" | "water" | "pit" => Ok(Some(&[Mover::Walker])),
        "none" => Ok(Some(&[])),
        _ => Err(format!("`{COLLISION}` is `{kind}`, but it should be solid, low, water, pit or none")),
    }
}

#[derive(Clone)]
pub(super) struct Solid {
    pub outline: Outline,
    pub stopped: &'static [Mover],
}

impl Solid {
    /// A shape is a wall unless its properties, or else `default`, say otherwise.
    pub fn new(outline: Outline, properties: &Properties, default: Option<&'static [Mover]>) -> Result<Self, String> {
        Ok(Self { outline, stopped: stopped_by(properties)?.or(default).unwrap_or(WALL) })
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
    /// so that no wall vanishes. A line takes the quadrants that it passes through.
    pub fn mark(&self, tile_size: Point, cells: Rect, mut mark: impl FnMut(Point, Stops)) {
        let quadrant = size_of(tile_size) / 2.0;
        let quadrants = Rect::at(cells.corner() * 2, cells.size() * 2);
        let mut take = |at: Point| {
            mark(Point::new(at.x >> 1, at.y >> 1), Stops::new(self.stopped, 1 << ((at.y & 1) * 2 + (at.x & 1))))
        };
        let in_quadrants = Affine::scale_non_uniform(1.0 / quadrant.width, 1.0 / quadrant.height);
        match self.outline.clone().transformed(in_quadrants) {
            Outline::Area(path) => {
                let (path, nudge) = (widened(path), 1e-4);
                // A centre on the edge counts on every side, so that flipping a tile flips its collision exactly.
                let around =
                    [(-nudge, -2.0 * nudge), (2.0 * nudge, -nudge), (-2.0 * nudge, nudge), (nudge, 2.0 * nudge)];
                let covers = |at: &Point| around.iter().any(|&(x, y)| path.contains(centre(*at) + Vec2::new(x, y)));
                pixels_round(path.bounding_box()).intersection(quadrants).points().filter(covers).for_each(take);
            }
            Outline::Line(points) => {
                for line in points.windows(2).map(|ends| Line::new(ends[0], ends[1])) {
                    let along = line.p1 - line.p0;
                    let crosses =
                        |at: &Point| along.cross(centre(*at) - line.p0).abs() <= (along.x.abs() + along.y.abs()) / 2.0;
                    let near = pixels_round(line.bounding_box());
                    let near = Rect::new(near.x, near.y, near.width.max(1), near.height.max(1));
                    near.intersection(quadrants).points().filter(crosses).for_each(&mut take);
                }
            }
        }
    }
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
