//! How each strategy works on a grid, as text or as a web page.
//!
//! The steps are recorded from the solvers themselves. Nothing here, and nothing in the page's
//! JavaScript, solves a grid.
//!
//! ```
//! use dungeon_core::Grid;
//! use dungeon_explain::{Lesson, Study};
//!
//! let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! let study = Study::new(&grid)?;
//! assert!(study.overview().starts_with("The knight needs 7 health"));
//!
//! let steps = study.steps(Lesson::named("table").unwrap()).unwrap();
//! assert!(steps.contains("need(0,1) = max(1, min(11, 2) - (-3)) = 5"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod heat;
mod lesson;
mod overview;
mod page;
mod steps;

use dungeon_core::{Grid, Health, Position, Route, Solver};
use dungeon_solver_rolling::Rolling;

pub use crate::lesson::Lesson;

/// Text is wrapped to this many columns.
const WIDTH: usize = 80;

/// A solved grid, ready to be shown.
#[derive(Clone, Debug)]
pub struct Study<'a> {
    grid: &'a Grid<'a>,
    answer: Health,
    route: Route,
    /// The health on leaving each room of the route.
    healths: Vec<Health>,
}

/// A grid has more than [`Study::MAX_SIDE`] rows or columns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {rows}x{cols} grid is too large to explain: the limit is {0}x{0}", Study::MAX_SIDE)]
pub struct TooLarge {
    rows: usize,
    cols: usize,
}

impl<'a> Study<'a> {
    /// The most rows or columns that can be shown at all.
    pub const MAX_SIDE: usize = 2000;

    /// The most rows or columns for which steps are recorded.
    pub const MAX_STEPPED_SIDE: usize = 30;

    /// Solves `grid` and finds its route.
    pub fn new(grid: &'a Grid<'a>) -> Result<Self, TooLarge> {
        let (rows, cols) = grid.shape();
        if rows.max(cols) > Self::MAX_SIDE {
            return Err(TooLarge { rows, cols });
        }
        let answer = Rolling::new().min_health(grid);
        let route = Route::find(grid, answer).expect("the answer is enough for some route");
        let healths = route.replay(grid, answer).expect("the route is this grid's");
        Ok(Self { grid, answer, route, healths })
    }

    /// The answer with its evidence, in 80 columns. A grid too large for steps gets a summary.
    pub fn overview(&self) -> String {
        overview::write(self)
    }

    /// One strategy's steps in 80 columns, or `None` past [`MAX_STEPPED_SIDE`](Self::MAX_STEPPED_SIDE).
    pub fn steps(&self, lesson: Lesson) -> Option<String> {
        self.has_steps().then(|| steps::write(self.grid, lesson))
    }

    /// A self-contained HTML page that opens at `first`. The `title` is shown as text.
    pub fn page(&self, title: &str, first: Lesson) -> String {
        page::write(self, title, first)
    }

    fn has_steps(&self) -> bool {
        self.grid.rows().max(self.grid.cols()) <= Self::MAX_STEPPED_SIDE
    }

    /// The first room of the route that he leaves with the least health: its index and its place.
    fn tightest(&self) -> (usize, Position) {
        let rooms = self.route.positions().enumerate();
        rooms.min_by_key(|&(index, _)| self.healths[index]).expect("a route has a room")
    }
}

/// A room's place as it is printed everywhere, such as `(0,1)`.
fn place((r, c): Position) -> String {
    format!("({r},{c})")
}
