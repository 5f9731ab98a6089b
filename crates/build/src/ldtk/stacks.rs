//! LDtk draws a list of tiles at any pixels. This deals them into few grids that draw the same picture.

use std::collections::HashMap;

use smallkey_abi::{Point, Rect};

use crate::tiled::{Cells, MAX_MAP_CELLS};

const MAX_GRIDS: usize = 256;

/// How much more a project's layers may hold. A few bytes can ask for a great many cells.
pub(super) struct CellBudget(u64);

impl CellBudget {
    pub fn new() -> Self {
        Self(MAX_MAP_CELLS)
    }

    pub fn spend(&mut self, cells: Rect) -> Result<(), String> {
        let left = self.0.checked_sub(cells.width as u64 * cells.height as u64);
        self.0 =
            left.ok_or_else(|| format!("the project passes the limit of {MAX_MAP_CELLS} cells in all its layers"))?;
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Stack {
    grids: Vec<Vec<(Point, u32)>>,
    /// For each cell, the grid, row and column of the last tile that shows in it. That is also their order of drawing.
    latest: HashMap<Point, (usize, i32, i32)>,
}

impl Stack {
    /// Puts a tile in the lowest grid that draws it after all that it overlaps. `covered` includes `cell`.
    pub fn add(&mut self, cell: Point, covered: Rect, number: u32, budget: &mut CellBudget) -> Result<(), String> {
        budget.spend(covered)?;
        let under = covered.points().filter_map(|at| self.latest.get(&at)).max();
        let grid = under.map_or(0, |&(grid, row, column)| grid + usize::from((cell.y, cell.x) <= (row, column)));
        if grid == MAX_GRIDS {
            return Err(format!("at {}, {}, tiles lie more than the limit of {MAX_GRIDS} deep", cell.x, cell.y));
        }
        self.latest.extend(covered.points().map(|at| (at, (grid, cell.y, cell.x))));
        self.grids.resize_with(self.grids.len().max(grid + 1), Vec::new);
        self.grids[grid].push((cell, number));
        Ok(())
    }

    /// From the bottom up.
    pub fn into_grids(self, budget: &mut CellBudget) -> Result<Vec<Cells>, String> {
        let fill = |tiles: Vec<(Point, u32)>| {
            let area = tiles.iter().fold(Rect::EMPTY, |area, (cell, _)| area.union(Rect::new(cell.x, cell.y, 1, 1)));
            budget.spend(area)?;
            let mut values = vec![0; area.width as usize * area.height as usize];
            tiles.into_iter().for_each(|(cell, number)| values[area.index_of(cell)] = number);
            Ok(Cells::new(area, values))
        };
        self.grids.into_iter().map(fill).collect()
    }
}
