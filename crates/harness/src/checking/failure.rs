//! What the cross-check reports.

use std::error::Error;
use std::fmt;

use dungeon_core::{Grid, Health, Route};

/// A grid on which a solver is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The solver's name.
    pub solver: String,
    /// The grid, shrunk.
    pub grid: Grid<'static>,
    /// The right answer.
    pub expected: Health,
    /// The solver's answer, or `None` if it panicked or left the answer out.
    pub got: Option<Health>,
    /// The method that went wrong.
    pub call: Call,
}

/// A method of [`Solver`](crate::Solver), with what else it took or gave when it went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Call {
    /// `min_health`.
    MinHealth,
    /// `solve`.
    Solve {
        /// The route that it gave, or `None` if it panicked.
        route: Option<Route>,
    },
    /// `min_health_each`.
    MinHealthEach {
        /// The batch, shrunk.
        grids: Vec<Grid<'static>>,
        /// The place of the failure's grid in the batch, counted from 0.
        index: usize,
        /// The answers that it gave, or `None` if it panicked.
        answers: Option<Vec<Health>>,
    },
    /// `min_health_packed`, called once for each run of grids with the same shape.
    MinHealthPacked {
        /// The batch, shrunk.
        grids: Vec<Grid<'static>>,
        /// The place of the failure's grid in the batch, counted from 0.
        index: usize,
        /// The answers that it gave, or `None` if it panicked or returned an error.
        answers: Option<Vec<Health>>,
    },
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solver, grid, expected, got, call } = self;
        let is_packed = matches!(call, Call::MinHealthPacked { .. });
        let outcome = match got {
            Some(got) => format!("answers {got} for {grid}"),
            None if is_packed => format!("panics or returns an error on {grid}"),
            None => format!("panics on {grid}"),
        };
        match call {
            Call::MinHealth => write!(f, "{solver} {outcome}")?,
            Call::Solve { route: Some(route) } if *got == Some(*expected) => {
                write!(f, "{solver}'s solve gives the route \"{route}\" for {grid}")?;
                match route.min_health(grid) {
                    Ok(need) => write!(f, ", which needs {need}")?,
                    Err(misfit) => return write!(f, ": {misfit}"),
                }
            }
            Call::Solve { .. } => write!(f, "{solver}'s solve {outcome}")?,
            Call::MinHealthEach { grids, index, answers }
            | Call::MinHealthPacked { grids, index, answers } => {
                let method = if is_packed { "min_health_packed" } else { "min_health_each" };
                let (place, count) = (index + 1, grids.len());
                if let Some(given) = answers.as_ref().map(Vec::len).filter(|&given| given != count)
                {
                    write!(f, "{solver}'s {method} gives a list of length {given}")?;
                    return write!(f, " for a batch of {count} that holds {grid}");
                }
                write!(f, "{solver}'s {method} {outcome}, grid {place} in a batch of {count}")?;
            }
        }
        write!(f, ", but the answer is {expected}")
    }
}

impl Error for Failure {}
