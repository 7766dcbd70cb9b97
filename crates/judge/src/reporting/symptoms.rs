//! Describes a solution's failures when no known mistake says where the fault is.

use std::collections::BTreeSet;
use std::fmt;

use dungeon_core::{Grid, Health, INFINITE, survives};

/// How one reply compares with the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Right,
    TooLow,
    TooHigh,
    NoNumber,
}

impl Outcome {
    pub fn of(grid: &Grid<'_>, got: Option<Health>) -> Self {
        match got {
            None => Self::NoNumber,
            Some(got) if !survives(grid, got) => Self::TooLow,
            Some(got) if survives(grid, got - 1) => Self::TooHigh,
            Some(_) => Self::Right,
        }
    }
}

/// The kinds of grid, from the simplest. Each one runs some code that the earlier ones do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    OneRoom,
    OneRow,
    OneColumn,
    WithChoice,
}

impl Kind {
    const ALL: [Self; 4] = [Self::OneRoom, Self::OneRow, Self::OneColumn, Self::WithChoice];

    fn of(grid: &Grid<'_>) -> Self {
        match grid.shape() {
            (1, 1) => Self::OneRoom,
            (1, _) => Self::OneRow,
            (_, 1) => Self::OneColumn,
            _ => Self::WithChoice,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::OneRoom => "one room",
            Self::OneRow => "one row",
            Self::OneColumn => "one column",
            Self::WithChoice => "a choice of routes",
        }
    }
}

/// What a solution's replies have in common. It prints as a paragraph.
#[derive(Default)]
pub struct Symptoms {
    seen: BTreeSet<(Kind, Outcome)>,
    /// The first two different numbers that it gave.
    numbers: BTreeSet<Health>,
    /// How many numbers it gave.
    count: usize,
}

impl Symptoms {
    /// Fewer answers could all be the same by chance.
    const MIN_FOR_CONSTANT: usize = 20;

    pub fn record(&mut self, grid: &Grid<'_>, got: Option<Health>, outcome: Outcome) {
        self.seen.insert((Kind::of(grid), outcome));
        self.count += usize::from(got.is_some());
        if self.numbers.len() < 2 {
            self.numbers.extend(got);
        }
    }

    fn has(&self, outcome: Outcome) -> bool {
        self.seen.iter().any(|&(_, seen)| seen == outcome)
    }

    fn fails_on(&self, kind: Kind) -> bool {
        self.seen.iter().any(|&(seen, outcome)| seen == kind && outcome != Outcome::Right)
    }

    fn direction(&self) -> &'static str {
        match (self.has(Outcome::TooLow), self.has(Outcome::TooHigh)) {
            (true, false) => "Its wrong answers are all too low.",
            (false, true) => "Its wrong answers are all too high.",
            _ => "Some of its wrong answers are too low, and some are too high.",
        }
    }

    /// The simplest kinds of grid on which it fails, and the code that those point to.
    fn simplest_failure(&self) -> &'static str {
        match Kind::ALL.map(|kind| self.fails_on(kind)) {
            [true, ..] => {
                "It fails even on grids of one room, so check how the last room is handled, where \
                 the loops start and end, and what is returned."
            }
            [_, true, true, _] => {
                "It fails on grids of one row and of one column, so check how a room's need \
                 follows from its neighbour's."
            }
            [_, true, false, _] => {
                "It fails on grids of one row, so check the last row and the move right."
            }
            [_, false, true, _] => {
                "It fails on grids of one column, so check the last column and the move down."
            }
            _ => {
                "It fails only where there is a choice of routes, so check the code for rooms \
                 that have both moves."
            }
        }
    }
}

impl fmt::Display for Symptoms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.direction())?;
        if let [number] = Vec::from_iter(&self.numbers)[..]
            && self.count >= Self::MIN_FOR_CONSTANT
            && number.saturating_abs() < INFINITE
        {
            write!(f, " It never answers anything but {number}.")?;
        }
        let passed = Kind::ALL
            .into_iter()
            .filter(|&kind| self.seen.contains(&(kind, Outcome::Right)) && !self.fails_on(kind));
        match &Vec::from_iter(passed.map(Kind::name))[..] {
            [] => {}
            [only] => write!(f, " It was right on every grid with {only}.")?,
            [others @ .., last] => {
                write!(f, " It was right on every grid with {} or {last}.", others.join(", "))?;
            }
        }
        write!(f, " {}", self.simplest_failure())
    }
}

#[cfg(test)]
mod tests {
    use dungeon_harness::{RoomRange, answer};

    use super::*;

    /// The symptoms of a solution that gives `solve(shape, right answer)`.
    fn symptoms(solve: fn((usize, usize), Health) -> Option<Health>) -> String {
        let mut symptoms = Symptoms::default();
        for seed in 0..45 {
            let grid =
                RoomRange::new(-5, 2).unwrap().grid(1 + seed % 3, 1 + seed / 3 % 3, seed as u64);
            let grid = grid.unwrap();
            let got = solve(grid.shape(), answer(&grid));
            symptoms.record(&grid, got, Outcome::of(&grid, got));
        }
        symptoms.to_string()
    }

    #[test]
    fn they_give_the_direction_and_the_simplest_grids_that_fail() {
        let has = |text: String, parts: &[&str]| {
            assert!(parts.iter().all(|part| text.contains(part)), "{text}");
        };
        has(
            symptoms(|_, _| Some(0)),
            &["all too low", "but 0. It fails even on grids of one room"],
        );
        has(
            symptoms(|(rows, _), right| Some(right + rows as Health - 1)),
            &["all too high", "with one room or one row. It fails on grids of one column,"],
        );
        has(
            symptoms(|(rows, cols), right| Some(right + rows as Health - cols as Health)),
            &["too low, and some", "of one row and of one column"],
        );
        has(
            symptoms(|shape, right| Some(right + Health::from(shape == (3, 2)))),
            &["one room, one row or one column. It fails only where there is a choice"],
        );
    }

    #[test]
    fn a_crash_counts_as_a_failure() {
        let text = symptoms(|(rows, cols), right| match (rows, cols) {
            (1, 3) => None,
            _ => Some(right + Health::from(rows.min(cols) == 3)),
        });
        assert!(text.contains("one room or one column. It fails on grids of one row,"), "{text}");
    }
}
