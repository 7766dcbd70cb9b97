//! Updates a filled table after one room has changed.

use dungeon_core::{Grid, Health, Position};

use crate::Needs;

impl Needs {
    /// Makes the table right again, after the room at `(row, col)` of `grid` has changed.
    ///
    /// Call it once for each room that you change. The table then equals a refilled one.
    ///
    /// # Why it is right
    ///
    /// A need is made of its own room, the need below and the need to the right. So only the edited
    /// room's need can change by itself, and any other changes only if one of those two has. The
    /// change spreads up and to the left, and often soon dies out: a need ignores its larger
    /// neighbour, and never falls below 1.
    ///
    /// Each row is redone from right to left, across the columns that changed in the row below, and
    /// on for as long as needs keep changing. The first row with no change is the last.
    ///
    /// # Complexity
    ///
    /// One step for each room in those spans, and no memory. At worst, as when the last room of a
    /// harmful grid is edited, that is every room.
    ///
    /// # Panics
    ///
    /// If the room is outside the grid, or the table was filled for a grid of another shape.
    ///
    /// # Example
    ///
    /// ```
    /// use dungeon_solver_table::{Grid, Table};
    ///
    /// let mut grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
    /// let mut needs = Table::new().needs(&grid);
    ///
    /// grid[(0, 1)] = -9;
    /// needs.update(&grid, (0, 1));
    /// assert_eq!((needs.min_health(), needs.route().to_string()), (8, "DDRR".to_owned()));
    /// # Ok::<(), dungeon_solver_table::GridError>(())
    /// ```
    #[track_caller]
    pub fn update(&mut self, grid: &Grid<'_>, (row, col): Position) {
        let (rows, cols) = grid.shape();
        assert_eq!(self.view().dim(), (rows, cols), "the table and the grid differ in shape");
        assert!(row < rows && col < cols, "room ({row}, {col}) is outside a {rows}x{cols} grid");

        // The leftmost and rightmost columns whose needs may be stale in this row.
        let mut stale = (col, col);
        for r in (0..=row).rev() {
            let mut changed: Option<(usize, usize)> = None;
            for c in (0..=stale.1).rev() {
                let (below, right) = (self.table[(r + 1, c)], self.table[(r, c + 1)]);
                let need = (below.min(right) - Health::from(grid[(r, c)])).max(1);
                if need != self.table[(r, c)] {
                    self.table[(r, c)] = need;
                    changed = Some((c, changed.map_or(c, |(_, rightmost)| rightmost)));
                } else if c <= stale.0 {
                    break;
                }
            }
            let Some(changed) = changed else { return };
            stale = changed;
        }
    }
}
