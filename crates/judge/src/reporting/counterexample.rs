//! A grid on which a solution fails, and the route that proves it.

use std::fmt;

use dungeon_core::{Grid, Health, Route};
use dungeon_solver_table::Table;
use textwrap::fill;

use super::WIDTH;

/// A longer list of healths would not be read.
const MOST_HEALTHS: usize = 40;

/// A table of needs with more rows would not be read.
const MOST_TABLE_ROWS: usize = 20;

/// In a brief report, a grid whose text is longer than this is cut after one line.
const MOST_GRID_TEXT: usize = 2000;

/// A grid on which the solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The grid, shrunk where that is possible. It is left as it was if it broke a limit, if the
    /// program speaks another protocol than the one given, or if the failure does not recur in a
    /// new process.
    pub grid: Grid<'static>,
    /// The right answer.
    pub expected: Health,
    /// The solution's answer, if it gave a number.
    pub got: Option<Health>,
    /// A route that is survived with the right answer.
    pub route: Route,
}

impl Counterexample {
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((rows, cols), mut grid) = (self.grid.shape(), self.grid.to_string());
        if f.alternate() && grid.len() > MOST_GRID_TEXT {
            grid.truncate(WIDTH - 4);
            grid += "…\n  (cut short)";
        }
        write!(f, " on this {rows}x{cols} grid:\n\n  {grid}\n\n  expected: {}", self.expected)?;
        match self.got {
            Some(got) => write!(f, "\n  got:      {got}\n\n{}", fill(&self.evidence(got), WIDTH)),
            None => Ok(()),
        }
    }

    /// The right table of needs as a paragraph of its own, unless it is too large to read.
    pub(super) fn write_needs(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs = Table::new().needs(&self.grid);
        let width = 2 + needs.view().iter().max().map_or(0, |need| need.to_string().len());
        if self.grid.rows() > MOST_TABLE_ROWS || self.grid.cols() * width > WIDTH {
            return Ok(());
        }
        let heading = "This is the right table for the grid above. Each entry is a room's need: the \
            least health with which the knight can enter it and still finish. Compare it with \
            your own, starting from the last room.";
        writeln!(f, "\n\n{}", fill(heading, WIDTH))?;
        for row in needs.view().rows() {
            writeln!(f)?;
            row.iter().try_for_each(|need| write!(f, "{need:width$}"))?;
        }
        Ok(())
    }

    /// The route that survives on less than `got`, or the room where `got` dies.
    fn evidence(&self, got: Health) -> String {
        let start = got.min(self.expected);
        let healths = self.route.replay(&self.grid, start).expect("the route is this grid's");
        let (route, best_route) = if self.grid.rows().min(self.grid.cols()) == 1 {
            ("the only route".to_owned(), "on the only route".to_owned())
        } else {
            (format!("the route {}", self.route), format!("even on a best route, {}", self.route))
        };
        let history = |healths: &[Health]| match healths.len() {
            ..=MOST_HEALTHS => {
                healths.iter().fold(format!(" His health goes {start}"), |text, health| {
                    format!("{text}, {health}")
                }) + "."
            }
            _ => String::new(),
        };
        match self.route.positions().zip(0..).find(|&(_, index)| healths[index] < 1) {
            _ if got < 1 => {
                format!("A knight with {got} is dead before he starts: the answer is at least 1.")
            }
            None => format!("{start} is enough: he survives {route}.{}", history(&healths)),
            Some(((r, c), index)) => format!(
                "{got} is not enough: {best_route}, he dies in room ({r},{c}).{}",
                history(&healths[..=index])
            ),
        }
    }
}
