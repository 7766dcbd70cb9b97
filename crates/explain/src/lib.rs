//! Shows how each strategy works on a grid, as text or as a web page.
//!
//! The four classic strategies' steps are recorded from the solvers themselves, and those of plain
//! `recursion` are derived from `memo`'s. `wavefront` and `bracket` are tuned for grids too large
//! to look at, so their lessons run simplified versions. The page computes its own steps in
//! JavaScript, so that its grid can be edited, and a test checks that they equal the Rust steps.
//!
//! ```
//! use dungeon_explain::{Grid, Language, Lesson, Study};
//!
//! let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! let study = Study::new(&grid)?;
//! assert!(study.overview().starts_with("The knight needs 7 health"));
//!
//! let steps = study.steps(Lesson::named("table").unwrap()).unwrap();
//! assert!(steps.contains("need(0,1) = max(1, min(11, 2) - (-3)) = 5"));
//!
//! assert!(Lesson::Table.listing(Language::Python).contains("def calculateMinimumHP"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bracket;
mod calls;
mod forward;
mod heat;
mod lesson;
mod listing;
mod margins;
mod overview;
mod page;
mod recording;
mod recursion;
mod scripts;
mod steps;
mod text;
mod wavefront;

pub use dungeon_core::{Grid, GridError};
use dungeon_core::{Health, Position, Route};
use dungeon_solver_table::{Margins, Table};

pub use crate::lesson::Lesson;
pub use crate::listing::Language;

/// A solved grid, ready to be shown.
#[derive(Clone, Debug)]
pub struct Study<'a> {
    grid: &'a Grid<'a>,
    answer: Health,
    route: Route,
    /// The health on leaving each room of the route.
    healths: Vec<Health>,
    margins: Margins,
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

    /// Solves `grid`, and finds the table's route: always to the neighbour that needs less.
    ///
    /// # Errors
    ///
    /// If `grid` has more than [`MAX_SIDE`](Self::MAX_SIDE) rows or columns.
    pub fn new(grid: &'a Grid<'a>) -> Result<Self, TooLarge> {
        let (rows, cols) = grid.shape();
        if rows.max(cols) > Self::MAX_SIDE {
            return Err(TooLarge { rows, cols });
        }
        let margins = Table::new().margins(grid);
        let needs = Table::new().needs(grid);
        let (answer, route) = (needs.min_health(), needs.route());
        let healths = route.replay(grid, answer).expect("the route is this grid's");
        Ok(Self { grid, answer, route, healths, margins })
    }

    /// The answer, the route and the needs, in 80 columns. A grid too large for steps gets a summary.
    #[must_use]
    pub fn overview(&self) -> String {
        overview::write(self)
    }

    /// One strategy's steps in 80 columns, or `None` past [`MAX_STEPPED_SIDE`](Self::MAX_STEPPED_SIDE).
    #[must_use]
    pub fn steps(&self, lesson: Lesson) -> Option<String> {
        self.has_steps().then(|| steps::write(self, lesson))
    }

    /// How many calls `recursion` makes, or `memo` saves, in 80 columns. The counts are exact at every
    /// size, and [`steps`](Self::steps) includes them. Other lessons give `None`.
    #[must_use]
    pub fn call_counts(&self, lesson: Lesson) -> Option<String> {
        let describe = lesson.describe().call_counts?;
        Some(textwrap::fill(&describe(self.grid.shape()), text::WIDTH))
    }

    /// A self-contained HTML page that opens at `first`. The `title`, if not empty, is shown as text.
    #[must_use]
    pub fn page(&self, title: &str, first: Lesson) -> String {
        page::write(self, title, first)
    }

    /// Whether `text` is a [page](Self::page) of this release or an earlier one. Its first 1024 bytes
    /// are enough to tell.
    #[must_use]
    pub fn is_page(text: &str) -> bool {
        page::SIGNATURE.iter().all(|&wanted| text.lines().any(|line| line == wanted))
    }

    fn has_steps(&self) -> bool {
        self.grid.rows().max(self.grid.cols()) <= Self::MAX_STEPPED_SIDE
    }

    /// The room where he dies if he starts with 1 less: its index on the route, and its position.
    /// There is none if the answer is 1, for then he is dead before he enters.
    fn tightest(&self) -> Option<(usize, Position)> {
        let mut rooms = self.route.positions().enumerate();
        rooms.find(|&(index, _)| self.healths[index] == 1 && self.answer > 1)
    }
}
