//! How far each room can change before the answer does.

use dungeon_core::ndarray::Array2;
use dungeon_core::{Grid, Health, Position};

use crate::Table;

/// The health of a knight who has died, or who never reaches a room.
const DEAD: Health = 0;

/// Marks a room in which no gain lowers the answer. A gain that does is at least 1.
const NO_GAIN_HELPS: Health = 0;

/// Which rooms matter to the answer, and by how much. [`Table::margins`] finds them.
///
/// A *best route* is one that is survived with the answer as the start. Each margin is for a change
/// to that one room, with all the others as they are. It is exact even where the changed room would
/// not fit an `i32`.
///
/// # Panics
///
/// Each method panics if the room is outside the grid.
///
/// # Example
///
/// ```
/// use dungeon_solver_table::{Grid, Table};
///
/// let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
/// let margins = Table::new().margins(&grid);
///
/// // The only best route runs along the top and down the right, with nothing to spare.
/// assert!(margins.is_on_best_route((0, 2)));
/// assert_eq!(margins.can_lose((0, 2)), Some(0));
///
/// // With -3 in place of the -5 on the left, the answer would be 6 and not 7.
/// assert_eq!(margins.must_gain((1, 0)), Some(2));
///
/// // A knight with 6 dies before he reaches the bottom left room.
/// assert_eq!(margins.must_gain((2, 0)), None);
/// # Ok::<(), dungeon_solver_table::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Margins {
    is_on_best_route: Array2<bool>,
    must_gain: Array2<Health>,
    /// One for each value of `r + c`.
    fronts: Vec<Front>,
}

/// The rooms that are equally many moves from the first. Every route takes exactly one of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Front {
    /// How many of them are on a best route.
    best_rooms: usize,
    /// If only one is, how much more health he can leave it with than he needs from there on.
    spare_health: Health,
}

impl Table {
    /// The margins of every room, in O(rows × cols) time. They take 9 bytes a room, and the table
    /// of needs takes 8 more while they are found.
    ///
    /// That table says how much health is enough from each room on. Two knights then sweep forwards,
    /// one who starts with the answer and one who starts with 1 less, to find the most health that
    /// each can bring to each room. The margins are the differences. The repository's
    /// `docs/algorithms.md` has the proof.
    #[must_use]
    pub fn margins(&self, grid: &Grid<'_>) -> Margins {
        let (rows, cols) = grid.shape();
        let needs = self.needs(grid);
        let mut is_on_best_route = Array2::from_elem((rows, cols), false);
        let mut must_gain = Array2::from_elem((rows, cols), NO_GAIN_HELPS);
        let mut fronts = vec![Front::default(); rows + cols - 1];

        let mut strong = Knight::new(needs.min_health(), cols);
        let mut weak = Knight::new(needs.min_health() - 1, cols);
        for r in 0..rows {
            for c in 0..cols {
                let room = Health::from(grid[(r, c)]);
                let ahead = needs.table[(r + 1, c)].min(needs.table[(r, c + 1)]);

                if let Some(health) = strong.cross(c, room).filter(|&health| health >= ahead) {
                    is_on_best_route[(r, c)] = true;
                    fronts[r + c].best_rooms += 1;
                    fronts[r + c].spare_health = health - ahead;
                }
                if let Some(health) = weak.cross(c, room) {
                    must_gain[(r, c)] = ahead - health;
                }
            }
        }
        Margins { is_on_best_route, must_gain, fronts }
    }
}

/// A forward sweep from one start, row by row.
struct Knight {
    /// The most health with which he can leave the latest room of each column.
    leaving: Vec<Health>,
}

impl Knight {
    fn new(start: Health, cols: usize) -> Self {
        let mut leaving = vec![DEAD; cols];
        leaving[0] = start;
        Self { leaving }
    }

    /// The most health that he has after the next `room` of column `c`, even if it kills him.
    /// `None` if he cannot enter it alive.
    fn cross(&mut self, c: usize, room: Health) -> Option<Health> {
        let from_left = if c == 0 { DEAD } else { self.leaving[c - 1] };
        let entering = self.leaving[c].max(from_left);
        let after = (entering > DEAD).then_some(entering + room);
        self.leaving[c] = after.unwrap_or(DEAD);
        after
    }
}

impl Margins {
    /// Whether some best route passes through the room.
    #[must_use]
    #[track_caller]
    pub fn is_on_best_route(&self, at: Position) -> bool {
        self.is_on_best_route[self.inside(at)]
    }

    /// How far the room can drop with the answer unchanged. `None` means any distance: some best
    /// route goes round it. So this is `Some` for just the rooms that every best route passes.
    ///
    /// A drop of this plus `k` raises the answer by at least 1 and at most `k`.
    #[must_use]
    #[track_caller]
    pub fn can_lose(&self, at @ (r, c): Position) -> Option<Health> {
        let is_unavoidable = self.is_on_best_route(at) && self.fronts[r + c].best_rooms == 1;
        is_unavoidable.then_some(self.fronts[r + c].spare_health)
    }

    /// The least rise in the room that lowers the answer. `None` means that no rise does: with any
    /// less health he cannot reach it, or the answer is already 1.
    ///
    /// A rise of this plus `k` lowers the answer by at least 1 and at most `k + 1`.
    #[must_use]
    #[track_caller]
    pub fn must_gain(&self, at: Position) -> Option<Health> {
        Some(self.must_gain[self.inside(at)]).filter(|&gain| gain != NO_GAIN_HELPS)
    }

    #[track_caller]
    fn inside(&self, (r, c): Position) -> Position {
        let (rows, cols) = self.must_gain.dim();
        assert!(r < rows && c < cols, "room ({r}, {c}) is outside a {rows}x{cols} grid");
        (r, c)
    }
}
