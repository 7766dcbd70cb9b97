//! The result of a comparison: a row for each solver.

use std::fmt;

use super::table;
use crate::Row;

/// Tied solvers whose times differ by more than this factor could be hiding a gap that matters.
const WIDE_TIE: f64 = 1.15;

/// What [`compare`](crate::compare) found. It prints as a table, with the fastest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// A row for each solver, in the order in which they were given.
    pub rows: Vec<Row>,
}

impl Comparison {
    /// Whether every run of every solver gave the right answer.
    #[must_use]
    pub fn is_right(&self) -> bool {
        self.rows.iter().all(|row| row.is_right)
    }

    /// The solvers that the machine was too noisy to tell apart: they tie, though their times differ
    /// by over 15%.
    #[must_use]
    pub fn too_noisy_to_tell(&self) -> Vec<&str> {
        let is_in_wide_tie = |row: &&Row| {
            let tied = || self.rows.iter().filter(|other| other.rank == row.rank);
            tied().any(|slow| tied().any(|fast| slow.seconds > WIDE_TIE * fast.seconds))
        };
        self.rows.iter().filter(is_in_wide_tie).map(|row| &*row.strategy).collect()
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&table::table(std::slice::from_ref(self)))
    }
}

#[test]
fn only_a_wide_tie_is_too_noisy() {
    let row =
        |name: &str, rank, seconds| Row { strategy: name.into(), rank, seconds, ..Row::default() };
    let rows = vec![
        row("near", 1, 1.0),
        row("its twin", 1, 1.1),
        row("alone", 3, 3.0),
        row("steady", 4, 10.0),
        row("unsteady", 4, 17.0),
    ];
    assert_eq!(Comparison { rows }.too_noisy_to_tell(), ["steady", "unsteady"]);
}
