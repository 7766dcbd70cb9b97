//! The list of lessons. Each has a descriptor with its name, text, example grid, steps and listings.

use dungeon_core::Grid;
use dungeon_solver_bisect::Bisect;
use dungeon_solver_memo::Memo;
use dungeon_solver_rolling::Rolling;
use dungeon_solver_table::Table;
use serde::Serialize;

use crate::calls::{self, Shape};
use crate::listing::{self, Language, Listings};
use crate::recording::Recording;

/// A strategy whose steps can be shown. The default is `table`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lesson {
    /// Plain recursion, which is correct but takes exponential time.
    Recursion,
    /// Recursion with a memo.
    Memo,
    /// The full table.
    #[default]
    Table,
    /// The rolling row.
    Rolling,
    /// Binary search with a BFS.
    Bisect,
    /// A tempting method that is **wrong**: work forwards, keeping one way into each room.
    ForwardDp,
    /// The table, filled one anti-diagonal at a time.
    Wavefront,
    /// A lower bound from one corner, confirmed by a greedy walk.
    Bracket,
}

type Rooms = &'static [&'static [i32]];

pub(crate) struct Descriptor {
    pub name: &'static str,
    pub idea: &'static str,
    pub time: &'static str,
    pub memory: &'static str,
    pub is_wrong: bool,
    pub example: Rooms,
    /// Example grids to offer the learner, one for each way in which the lesson can end.
    pub offers: &'static [Offer],
    /// What the strategy's crate does that the simplified lesson leaves out.
    pub afterword: Option<&'static str>,
    /// Describes the number of calls for a grid's shape, in the lessons that recurse.
    pub call_counts: Option<fn(Shape) -> String>,
    pub record: fn(&Grid<'_>) -> Recording,
    pub listings: Listings,
}

#[derive(Serialize)]
pub(crate) struct Offer {
    /// What happens on this grid, such as `the bounds meet`.
    pub ending: &'static str,
    pub rooms: Rooms,
}

macro_rules! listings {
    ($name:literal) => {
        [
            include_str!(concat!("../listings/", $name, ".py")),
            include_str!(concat!("../listings/", $name, ".java")),
            include_str!(concat!("../listings/", $name, ".cpp")),
            include_str!(concat!("../listings/", $name, ".rs")),
        ]
    };
}

const CLASSIC: Rooms = &[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]];

const BOUNDS_MEET: Rooms = &[
    &[-2, -3, 4, -9, 9],
    &[-5, 2, 1, 3, -8],
    &[9, -1, -4, 2, -6],
    &[-9, 7, -8, 1, -3],
    &[8, -9, 5, -2, -4],
];

/// [`BOUNDS_MEET`] with a worse last room.
const WALK_DIES: Rooms =
    &[BOUNDS_MEET[0], BOUNDS_MEET[1], BOUNDS_MEET[2], BOUNDS_MEET[3], &[8, -9, 5, -2, -15]];

impl Lesson {
    /// Every lesson, in the order in which to take them.
    #[must_use]
    pub fn all() -> &'static [Self] {
        use Lesson::*;
        &[Recursion, Memo, Table, Rolling, Bisect, Wavefront, Bracket, ForwardDp]
    }

    /// The lesson on the strategy with this name.
    #[must_use]
    pub fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|lesson| lesson.name() == name)
    }

    /// The strategy's name.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.describe().name
    }

    /// The strategy as a LeetCode submission, for LeetCode's limits. `recursion` is too slow for them.
    #[must_use]
    pub fn listing(self, language: Language) -> String {
        let lines = listing::lines(self.describe().listings, language);
        lines.flat_map(|line| [line.text, "\n"]).collect()
    }

    /// A small grid to take the lesson on. A wrong strategy fails on its example.
    #[must_use]
    pub fn example(self) -> Grid<'static> {
        Grid::from_rows(self.describe().example).expect("an example is a rectangle")
    }

    pub(crate) fn describe(self) -> Descriptor {
        match self {
            Self::Recursion => Descriptor {
                name: "recursion",
                idea: "A room's need is the least health with which the knight can enter it and \
                       survive to the end. To find it, ask for both neighbours' needs. Nothing \
                       is stored, so work is repeated.",
                time: "O(2^(R+C))",
                memory: "O(R+C)",
                is_wrong: false,
                example: CLASSIC,
                offers: &[],
                afterword: None,
                call_counts: Some(calls::describe_recursion),
                record: crate::recursion::record,
                listings: listings!("recursion"),
            },
            Self::Memo => Descriptor {
                name: "memo",
                idea: "Plain recursion asks for the same rooms again and again. So store each \
                       room's need in a memo, and answer later calls for that room with a lookup.",
                time: "O(RC)",
                memory: "O(RC)",
                is_wrong: false,
                example: CLASSIC,
                offers: &[],
                afterword: None,
                call_counts: Some(calls::describe_saving),
                record: |grid| Recording::of(|see| Memo::new().min_health_observed(grid, see)),
                listings: listings!("memo"),
            },
            Self::Table => Descriptor {
                name: "table",
                idea: "A room's need is the least health with which the knight can enter it and \
                       survive to the end. It depends on the rooms ahead, so the table fills \
                       backwards.",
                time: "O(RC)",
                memory: "O(RC)",
                is_wrong: false,
                example: CLASSIC,
                offers: &[],
                afterword: None,
                call_counts: None,
                record: |grid| Recording::of(|see| Table::new().min_health_observed(grid, see)),
                listings: listings!("table"),
            },
            Self::Rolling => Descriptor {
                name: "rolling",
                idea: "A need is read only by the rooms to its left and above it. So one row is \
                       enough: each new need overwrites the one below it.",
                time: "O(RC)",
                memory: "O(C)",
                is_wrong: false,
                example: CLASSIC,
                offers: &[],
                afterword: None,
                call_counts: None,
                record: |grid| Recording::of(|see| Rolling::new().min_health_observed(grid, see)),
                listings: listings!("rolling"),
            },
            Self::Bisect => Descriptor {
                name: "bisect",
                idea: "Guess a starting health, and test it with a breadth-first search that \
                       keeps the best health for each room in its queue. Each test halves the \
                       range of possible answers.",
                time: "O(RC log H)",
                memory: "O(min(R, C))",
                is_wrong: false,
                example: CLASSIC,
                offers: &[],
                afterword: None,
                call_counts: None,
                record: |grid| Recording::of(|see| Bisect::new().min_health_observed(grid, see)),
                listings: listings!("bisect"),
            },
            Self::Wavefront => Descriptor {
                name: "wavefront",
                idea: "A room depends only on the rooms below it and to its right. So one step \
                       can fill a whole anti-diagonal, which is called a front.",
                time: "O(RC)",
                memory: "O(R)",
                is_wrong: false,
                example: CLASSIC,
                offers: &[],
                afterword: Some(
                    "Each room is still computed once, but a front's rooms can run in parallel. A \
                     CPU's vector has 8 or 16 lanes, so one instruction fills that many rooms. A \
                     large grid is also cut into tiles. Tiles depend on each other just as rooms \
                     do, so those on one front go to different threads.",
                ),
                call_counts: None,
                record: crate::wavefront::record,
                listings: listings!("wavefront"),
            },
            Self::Bracket => Descriptor {
                name: "bracket",
                idea: "Every route starts in the top left corner, so he needs at least enough to \
                       leave it. If a greedy walk reaches the end with that start, it is the \
                       answer, and the other rooms are never read.",
                time: "O(k²+R+C) if met",
                memory: "O(k²) if met",
                is_wrong: false,
                example: BOUNDS_MEET,
                offers: &[
                    Offer { ending: "the bounds meet", rooms: BOUNDS_MEET },
                    Offer { ending: "the fallback decides", rooms: WALK_DIES },
                ],
                afterword: Some(
                    "A walk reads only along one route, so the larger the grid, the more it can \
                     skip. This lesson starts from a 2x2 corner, and falls back to a full solver \
                     before the corner covers over half of the grid. The real solver starts with a \
                     larger corner and gives up much sooner, so a failed walk costs little.",
                ),
                call_counts: None,
                record: crate::bracket::record,
                listings: listings!("bracket"),
            },
            Self::ForwardDp => Descriptor {
                name: "forward-dp",
                idea: "This is tempting, and wrong. Work forwards, and keep the way into each room \
                       that needs the least starting health. But a way that needs more and \
                       arrives healthier can win later.",
                time: "O(RC)",
                memory: "O(RC)",
                is_wrong: true,
                example: &[&[1, -3, 3], &[0, -2, 0], &[-3, -3, -3]],
                offers: &[],
                afterword: None,
                call_counts: None,
                record: crate::forward::record,
                listings: listings!("forward-dp"),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use dungeon_core::{Health, Position};
    use dungeon_harness::{Pattern, answer};

    use super::*;
    use crate::recording::{LessonStep, Need};

    /// Checks that each step follows from the grid and the steps before it. Returns where they end.
    fn replay(grid: &Grid, steps: &[LessonStep]) -> Health {
        let last = (grid.rows() - 1, grid.cols() - 1);
        let mut known: HashMap<Position, Health> = HashMap::new();
        let mut calls = Vec::new();
        let (mut range, mut guess) = (None, 0);
        for step in steps {
            match *step {
                LessonStep::Need(Need { at: at @ (r, c), below, right, need }) => {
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
                LessonStep::Call { at } => calls.push(at),
                LessonStep::Hit { at, need } => assert_eq!(known[&at], need),
                LessonStep::Guess { low, high, start } => {
                    assert_eq!(*range.get_or_insert((1, high)), (low, high));
                    (known, guess) = (HashMap::from([((0, 0), start)]), start);
                }
                LessonStep::Level { ref visits } => {
                    let entering = std::mem::take(&mut known);
                    for &(r, c, health) in visits {
                        assert_eq!(health, entering[&(r, c)] + Health::from(grid[(r, c)]));
                        for next in [(r + 1, c), (r, c + 1)].into_iter().filter(|_| health >= 1) {
                            known.insert(next, health.max(known.get(&next).copied().unwrap_or(0)));
                        }
                    }
                }
                LessonStep::Verdict { survives } => {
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
    fn every_right_lesson_reaches_the_answer_by_itself_from_1x1_up() {
        let lessons = Lesson::all().iter().map(|lesson| lesson.describe());
        for lesson in lessons.filter(|lesson| !lesson.is_wrong) {
            for pattern in Pattern::all() {
                for n in 0..144 {
                    let grid = pattern.grid(1 + n / 12, 1 + n % 12, n as u64).unwrap();
                    let found = (lesson.record)(&grid).answer;
                    assert_eq!(found, answer(&grid), "{} on {grid}", lesson.name);
                }
            }
        }
    }

    #[test]
    fn the_classics_steps_replay_to_the_solvers_answer() {
        for pattern in Pattern::all() {
            for (rows, cols) in [(1, 1), (1, 7), (7, 1), (3, 4), (30, 30)] {
                let grid = pattern.grid(rows, cols, 1).unwrap();
                for lesson in [Lesson::Table, Lesson::Rolling, Lesson::Memo, Lesson::Bisect] {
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
