//! The strategies whose steps can be shown, and the recording of those steps.

use dungeon_core::{Grid, Health, INFINITE, Position, Step};
use dungeon_solver_bisect::Bisect;
use dungeon_solver_memo::Memo;
use dungeon_solver_rolling::Rolling;
use dungeon_solver_table::Table;
use serde::Serialize;

/// A strategy whose steps can be shown. The default is `table`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lesson {
    /// The full table.
    #[default]
    Table,
    /// The rolling row.
    Rolling,
    /// Recursion with a memo.
    Memo,
    /// Binary search with a BFS.
    Bisect,
}

/// A solver's [`Step`] as it is shown: an infinite need is `None`, and a search goes by levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Shown {
    Need {
        at: Position,
        below: Option<Health>,
        right: Option<Health>,
        need: Health,
    },
    Call {
        at: Position,
    },
    Hit {
        at: Position,
        need: Health,
    },
    Guess {
        low: Health,
        high: Health,
        start: Health,
    },
    /// The rooms at one distance from the first, each as row, column and health on leaving.
    Level {
        visits: Vec<(usize, usize, Health)>,
    },
    Verdict {
        survives: bool,
    },
}

/// What one solver did, and what it returned.
#[derive(Debug, Serialize)]
pub(crate) struct Recording {
    pub name: &'static str,
    pub idea: &'static str,
    pub steps: Vec<Shown>,
    pub answer: Health,
}

impl Lesson {
    /// Every lesson, in the order in which to take them.
    pub fn all() -> &'static [Self] {
        &[Self::Table, Self::Rolling, Self::Memo, Self::Bisect]
    }

    /// The lesson on the strategy with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|lesson| lesson.name() == name)
    }

    /// The strategy's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Rolling => "rolling",
            Self::Memo => "memo",
            Self::Bisect => "bisect",
        }
    }

    fn idea(self) -> &'static str {
        match self {
            Self::Table => {
                "A room's need is the least health with which the knight can enter it and still \
                 get out. It depends on the rooms ahead, so the table fills backwards."
            }
            Self::Rolling => {
                "A need is read only by the rooms to its left and above it. So one row is enough: \
                 each new need overwrites the one below it."
            }
            Self::Memo => {
                "Ask for the first room's need, and let it ask for its neighbours'. The memo \
                 answers at once when a room is asked about again."
            }
            Self::Bisect => {
                "Guess a start, and test it with a breadth-first search that keeps the best health \
                 for each room. Each verdict halves the range of possible answers."
            }
        }
    }

    pub(crate) fn record(self, grid: &Grid<'_>) -> Recording {
        let mut steps = Vec::new();
        let observe = |step| add(&mut steps, step);
        let answer = match self {
            Self::Table => Table::new().min_health_observed(grid, observe),
            Self::Rolling => Rolling::new().min_health_observed(grid, observe),
            Self::Memo => Memo::new().min_health_observed(grid, observe),
            Self::Bisect => Bisect::new().min_health_observed(grid, observe),
        };
        Recording { name: self.name(), idea: self.idea(), steps, answer }
    }
}

fn add(steps: &mut Vec<Shown>, step: Step) {
    let finite = |need| (need != INFINITE).then_some(need);
    let shown = match step {
        Step::Need { at, below, right, need } => {
            Shown::Need { at, below: finite(below), right: finite(right), need }
        }
        Step::Call { at } => Shown::Call { at },
        Step::Hit { at, need } => Shown::Hit { at, need },
        Step::Guess { low, high, start } => Shown::Guess { low, high, start },
        Step::Visit { at: (r, c), health } => match steps.last_mut() {
            Some(Shown::Level { visits }) if visits[0].0 + visits[0].1 == r + c => {
                return visits.push((r, c, health));
            }
            _ => Shown::Level { visits: vec![(r, c, health)] },
        },
        Step::Verdict { survives } => Shown::Verdict { survives },
        _ => return,
    };
    steps.push(shown);
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use dungeon_harness::{Pattern, answer};

    use super::*;

    /// Checks that each step follows from the grid and the steps before it. Returns where they end.
    fn replay(grid: &Grid, steps: &[Shown]) -> Health {
        let last = (grid.rows() - 1, grid.cols() - 1);
        let mut known: HashMap<Position, Health> = HashMap::new();
        let mut calls = Vec::new();
        let (mut range, mut guess) = (None, 0);
        for step in steps {
            match *step {
                Shown::Need { at: at @ (r, c), below, right, need } => {
                    let next = below.into_iter().chain(right).min().unwrap();
                    if at == last {
                        assert_eq!(next, 1);
                    } else {
                        let read = |at| known.get(&at).copied();
                        assert_eq!((below, right), (read((r + 1, c)), read((r, c + 1))));
                    }
                    assert_eq!(need, (next - Health::from(grid[at])).max(1));
                    assert_eq!(known.insert(at, need), None);
                    assert!(calls.pop().is_none_or(|call| call == at));
                }
                Shown::Call { at } => calls.push(at),
                Shown::Hit { at, need } => assert_eq!(known[&at], need),
                Shown::Guess { low, high, start } => {
                    assert_eq!(*range.get_or_insert((1, high)), (low, high));
                    (known, guess) = (HashMap::from([((0, 0), start)]), start);
                }
                Shown::Level { ref visits } => {
                    let entering = std::mem::take(&mut known);
                    for &(r, c, health) in visits {
                        assert_eq!(health, entering[&(r, c)] + Health::from(grid[(r, c)]));
                        for next in [(r + 1, c), (r, c + 1)].into_iter().filter(|_| health >= 1) {
                            known.insert(next, health.max(known.get(&next).copied().unwrap_or(0)));
                        }
                    }
                }
                Shown::Verdict { survives } => {
                    let is_out = known.contains_key(&(last.0 + 1, last.1));
                    assert_eq!(survives, is_out);
                    let (low, high) = range.unwrap();
                    range = Some(if survives { (low, guess) } else { (guess + 1, high) });
                }
            }
        }
        match range {
            Some((low, high)) => {
                assert_eq!(low, high);
                low
            }
            // With an upper bound of 1, bisect has nothing to guess.
            None if steps.is_empty() => 1,
            None => known[&(0, 0)],
        }
    }

    #[test]
    fn the_steps_replay_to_the_solvers_answer() {
        for pattern in Pattern::all() {
            for (rows, cols) in [(1, 1), (1, 7), (7, 1), (3, 4), (30, 30)] {
                let grid = pattern.grid(rows, cols, 1).unwrap();
                for lesson in Lesson::all() {
                    let recording = lesson.record(&grid);
                    assert_eq!(
                        replay(&grid, &recording.steps),
                        recording.answer,
                        "{lesson:?} {grid}"
                    );
                    assert_eq!(recording.answer, answer(&grid));
                }
            }
        }
    }
}
