//! The top left corner of a grid, as a dungeon of its own.

use dungeon_core::{Grid, Health, INFINITE, Position};

/// The health of a room that no living knight leaves.
const DEAD: Health = 0;

/// A square at the entrance, clipped to the grid.
pub struct Corner<'a> {
    grid: &'a Grid<'a>,
    rows: usize,
    cols: usize,
}

impl<'a> Corner<'a> {
    pub fn new(grid: &'a Grid<'a>, side: usize) -> Self {
        Self { grid, rows: side.min(grid.rows()), cols: side.min(grid.cols()) }
    }

    pub fn side(&self) -> usize {
        self.rows.max(self.cols)
    }

    pub fn rooms(&self) -> usize {
        self.rows * self.cols
    }

    fn row(&self, r: usize) -> &[i32] {
        &self.grid.rooms()[r * self.grid.cols()..][..self.cols]
    }

    /// Whether a route can leave the corner from this room. Stepping off the grid is no exit, but
    /// the corner's last room always is one: the grid goes on from it, or ends with it.
    fn is_exit(&self, (r, c): Position) -> bool {
        let (at_bottom, at_right) = (r == self.rows - 1, c == self.cols - 1);
        (at_bottom && self.rows < self.grid.rows())
            || (at_right && self.cols < self.grid.cols())
            || (at_bottom && at_right)
    }

    /// The least start with which he leaves the corner alive: the usual recurrence, backwards.
    pub fn least_start(&self) -> Health {
        let beyond = |exit| if self.is_exit(exit) { 1 } else { INFINITE };
        let mut needs: Vec<Health> = (0..self.cols).map(|c| beyond((self.rows - 1, c))).collect();
        for r in (0..self.rows).rev() {
            let mut right = beyond((r, self.cols - 1));
            for (need, &room) in needs.iter_mut().zip(self.row(r)).rev() {
                right = (right.min(*need) - Health::from(room)).max(1);
                *need = right;
            }
        }
        needs[0]
    }

    /// The exit that he can leave with the most health, and that health: a sweep forwards.
    pub fn healthiest_exit(&self, start: Health) -> (Position, Health) {
        let mut healthiest = ((0, 0), DEAD);
        let mut consider = |at: Position, health: Health| {
            if health > healthiest.1 && self.is_exit(at) {
                healthiest = (at, health);
            }
        };
        let mut best = vec![DEAD; self.cols];
        best[0] = start;
        for r in 0..self.rows {
            let mut left = DEAD;
            for (above, &room) in best.iter_mut().zip(self.row(r)) {
                let entering = left.max(*above);
                left = if entering > DEAD { entering + Health::from(room) } else { DEAD };
                *above = left;
            }
            consider((r, self.cols - 1), left);
        }
        for (c, &health) in best.iter().enumerate() {
            consider((self.rows - 1, c), health);
        }
        healthiest
    }
}
