//! Records a simplified `bracket`, which starts from a corner that is small enough to show.

use dungeon_core::ndarray::{Array2, s};
use dungeon_core::{Grid, Health, INFINITE, Position};

use crate::recording::{BracketStep, LessonStep, Recording};

const FIRST_SIDE: usize = 2;

pub fn record(grid: &Grid<'_>) -> Recording {
    let is_read = Array2::from_elem(grid.shape(), false);
    let mut search = Search { grid, is_read, steps: Vec::new() };
    let answer = search.run();
    Recording { steps: search.steps.into_iter().map(LessonStep::Bracket).collect(), answer }
}

struct Search<'a> {
    grid: &'a Grid<'a>,
    is_read: Array2<bool>,
    steps: Vec<BracketStep>,
}

impl Search<'_> {
    fn run(&mut self) -> Health {
        let mut side = FIRST_SIDE;
        loop {
            let (lower, is_enough) = self.try_corner(&Corner::new(self.grid, side));
            if is_enough {
                return lower;
            }
            side *= 2;
            let next = Corner::new(self.grid, side);
            if 2 * next.rows * next.cols > self.grid.rooms().len() {
                break;
            }
        }
        let needs = Corner::new(self.grid, usize::MAX).needs();
        let answer = needs[0][0];
        self.steps.push(BracketStep::Fallback { needs });
        answer
    }

    /// The corner's lower bound, and whether he survives the walk with that start.
    fn try_corner(&mut self, corner: &Corner<'_>) -> (Health, bool) {
        let needs = corner.needs();
        let lower = needs[0][0];
        let way = corner.healthiest_way_out(lower);
        let (r, c, health) = way[way.len() - 1];
        self.is_read.slice_mut(s![..corner.rows, ..corner.cols]).fill(true);
        self.steps.extend([
            BracketStep::Corner { rows: corner.rows, cols: corner.cols },
            BracketStep::Lower { needs },
            BracketStep::Exit { way },
        ]);
        (lower, self.walk((r, c), health))
    }

    /// Walks to the better neighbour each time, and right on a tie. Returns whether he survives.
    fn walk(&mut self, mut at: Position, mut health: Health) -> bool {
        while at != (self.grid.rows() - 1, self.grid.cols() - 1) {
            let (r, c) = at;
            // `None`, outside the grid, is less than any room.
            let (below, right) = (self.read((r + 1, c)), self.read((r, c + 1)));
            at = if below > right { (r + 1, c) } else { (r, c + 1) };
            health += Health::from(self.grid[at]);
            self.steps.push(BracketStep::Walk { below, right, at, health });
            if health < 1 {
                self.steps.push(BracketStep::Died { at });
                return false;
            }
        }
        let unread = self.is_read.indexed_iter().filter(|(_, is_read)| !**is_read);
        self.steps.push(BracketStep::Met { unread: unread.map(|(at, _)| at).collect() });
        true
    }

    fn read(&mut self, at: Position) -> Option<i32> {
        *self.is_read.get_mut(at)? = true;
        Some(self.grid[at])
    }
}

/// A square at the entrance, clipped to the grid.
struct Corner<'a> {
    grid: &'a Grid<'a>,
    rows: usize,
    cols: usize,
}

impl<'a> Corner<'a> {
    fn new(grid: &'a Grid<'a>, side: usize) -> Self {
        Self { grid, rows: side.min(grid.rows()), cols: side.min(grid.cols()) }
    }

    /// Row by row.
    fn positions(&self) -> impl DoubleEndedIterator<Item = Position> {
        (0..self.rows).flat_map(|r| (0..self.cols).map(move |c| (r, c)))
    }

    /// Whether a route can leave the corner from this room, or end in it.
    fn is_exit(&self, (r, c): Position) -> bool {
        let (at_bottom, at_right) = (r == self.rows - 1, c == self.cols - 1);
        (at_bottom && self.rows < self.grid.rows())
            || (at_right && self.cols < self.grid.cols())
            || (at_bottom && at_right)
    }

    /// The usual recurrence, as if leaving an exit alive were a win.
    fn needs(&self) -> Vec<Vec<Health>> {
        let mut needs = Array2::from_elem((self.rows + 1, self.cols + 1), INFINITE);
        for at @ (r, c) in self.positions().rev() {
            let ahead = if self.is_exit(at) { 1 } else { needs[(r + 1, c)].min(needs[(r, c + 1)]) };
            needs[at] = (ahead - Health::from(self.grid[at])).max(1);
        }
        needs.slice(s![..-1, ..-1]).outer_iter().map(|row| row.to_vec()).collect()
    }

    /// The way to the first of the exits that he can leave with the most health.
    fn healthiest_way_out(&self, start: Health) -> Vec<(usize, usize, Health)> {
        // The health on leaving each room. It is below 1 where no knight leaves alive.
        let mut healths = Array2::zeros((self.rows, self.cols));
        let healthier_side = |healths: &Array2<Health>, (r, c): Position| {
            let (left, above) = ((c > 0).then(|| (r, c - 1)), (r > 0).then(|| (r - 1, c)));
            left.into_iter().chain(above).max_by_key(|&from| healths[from])
        };
        for at in self.positions() {
            let entering = healthier_side(&healths, at).map_or(start, |from| healths[from]);
            if entering >= 1 {
                healths[at] = entering + Health::from(self.grid[at]);
            }
        }

        let exits = self.positions().filter(|&at| self.is_exit(at));
        let exit = exits.min_by_key(|&at| -healths[at]);
        let back = std::iter::successors(exit, |&at| healthier_side(&healths, at));
        let mut way = Vec::from_iter(back.map(|(r, c)| (r, c, healths[(r, c)])));
        way.reverse();
        way
    }
}

#[cfg(test)]
mod tests {
    use dungeon_harness::{Pattern, answer};
    use dungeon_solver_bracket::Bounds;

    use super::*;

    /// The one corner that the solver tries on a small grid.
    const SOLVERS_SIDE: usize = 16;

    /// The rooms range widely, so that exits do not tie: the solver may take another of those.
    fn grids() -> impl Iterator<Item = Grid<'static>> {
        [Pattern::Uniform, Pattern::Mirage].into_iter().flat_map(|pattern| {
            (0..900).map(move |n| pattern.grid(1 + n / 30, 1 + n % 30, n as u64).unwrap())
        })
    }

    #[test]
    fn from_the_solvers_corner_it_finds_the_solvers_bounds() {
        let mut unmet = 0;
        for grid in &Vec::from_iter(grids()) {
            let is_read = Array2::from_elem(grid.shape(), false);
            let mut search = Search { grid, is_read, steps: Vec::new() };
            let Bounds { lower, are_met, .. } = Bounds::of(grid);
            let found = search.try_corner(&Corner::new(grid, SOLVERS_SIDE));
            assert_eq!(found, (lower, are_met), "{grid}");
            unmet += usize::from(!are_met);
        }
        assert!((300..1500).contains(&unmet), "the walk dies on {unmet} grids of 1800");
    }

    #[test]
    fn the_unread_rooms_cannot_change_the_answer() {
        let mut spared = 0;
        for grid in grids() {
            let recording = record(&grid);
            assert_eq!(recording.answer, answer(&grid), "{grid}");
            let [.., LessonStep::Bracket(BracketStep::Met { unread })] = &recording.steps[..]
            else {
                continue;
            };
            for extreme in [i32::MIN, i32::MAX] {
                let room = |at| if unread.contains(&at) { extreme } else { grid[at] };
                let changed = Grid::from_fn(grid.rows(), grid.cols(), room).unwrap();
                assert_eq!(answer(&changed), recording.answer, "{grid}");
            }
            spared += usize::from(!unread.is_empty());
        }
        assert!(spared > 450, "only {spared} grids have unread rooms");
    }
}
