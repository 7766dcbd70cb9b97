//! The steps that a lesson shows, and their recording from a solver.

use dungeon_core::{Health, INFINITE, Position, Step};
use serde::Serialize;

use crate::forward::Way;

/// A solver's [`Step`] as it is shown: an infinite need is `None`, and a search goes by levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Shown {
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
    /// `forward-dp` keeps one way into a room. On the top and left edges there is no other.
    Keep {
        at: Position,
        kept: Way,
        thrown: Option<Way>,
    },
    /// `forward-dp` answers with the start of the way that it kept into the last room.
    Claim {
        way: Way,
    },
    /// The claim is too high, because the way thrown away here leads on to the answer.
    Regret {
        at: Position,
        kept: Way,
        thrown: Way,
    },
    /// Two knights start with the answer and take those two ways. Their healths on leaving a room.
    Race {
        at: Position,
        /// `None` if he died in an earlier room.
        kept: Option<Health>,
        thrown: Health,
    },
}

/// What one strategy did, and what it returned.
#[derive(Debug, Serialize)]
pub struct Recording {
    pub steps: Vec<Shown>,
    pub answer: Health,
}

impl Recording {
    /// Runs `solve` with an observer that writes down each step.
    pub fn of(solve: impl FnOnce(&mut dyn FnMut(Step)) -> Health) -> Self {
        let mut steps = Vec::new();
        let answer = solve(&mut |step| add(&mut steps, step));
        Self { steps, answer }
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

    use dungeon_core::Grid;
    use dungeon_harness::{Pattern, answer};

    use super::*;
    use crate::Lesson;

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
                _ => panic!("no solver reports {step:?}"),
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
                for lesson in Lesson::all().iter().filter(|lesson| !lesson.describe().is_wrong) {
                    let recording = (lesson.describe().record)(&grid);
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
