//! The lessons, and all that differs between them.

use dungeon_core::Grid;
use dungeon_solver_bisect::Bisect;
use dungeon_solver_memo::Memo;
use dungeon_solver_rolling::Rolling;
use dungeon_solver_table::Table;

use crate::listing::{self, Language};
use crate::recording::Recording;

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
    /// The tempting way that is **wrong**: forwards, keeping one way into each room.
    ForwardDp,
}

pub(crate) struct Descriptor {
    pub name: &'static str,
    pub idea: &'static str,
    pub time: &'static str,
    pub memory: &'static str,
    pub is_wrong: bool,
    pub example: [[i32; 3]; 3],
    pub record: fn(&Grid<'_>) -> Recording,
    pub files: Files,
}

pub(crate) struct Files {
    /// The same steps in JavaScript, and how the page shows them.
    pub script: &'static str,
    /// In the order of [`Language`]'s variants.
    pub listings: [&'static str; 4],
}

macro_rules! files {
    ($name:literal) => {
        Files {
            script: include_str!(concat!("../page/lessons/", $name, ".js")),
            listings: [
                include_str!(concat!("../listings/", $name, ".py")),
                include_str!(concat!("../listings/", $name, ".java")),
                include_str!(concat!("../listings/", $name, ".cpp")),
                include_str!(concat!("../listings/", $name, ".rs")),
            ],
        }
    };
}

const CLASSIC: [[i32; 3]; 3] = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];

impl Lesson {
    /// Every lesson, in the order in which to take them.
    #[must_use]
    pub fn all() -> &'static [Self] {
        &[Self::Table, Self::Rolling, Self::Memo, Self::Bisect, Self::ForwardDp]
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

    /// The strategy as a LeetCode submission, for LeetCode's limits.
    #[must_use]
    pub fn listing(self, language: Language) -> String {
        listing::lines(self, language).flat_map(|line| [line.text, "\n"]).collect()
    }

    /// A small grid to take the lesson on. A wrong strategy fails on its example.
    #[must_use]
    pub fn example(self) -> Grid<'static> {
        Grid::from_rows(self.describe().example).expect("three rows of three are a grid")
    }

    pub(crate) fn describe(self) -> Descriptor {
        match self {
            Self::Table => Descriptor {
                name: "table",
                idea: "A room's need is the least health with which the knight can enter it and \
                       still get out. It depends on the rooms ahead, so the table fills backwards.",
                time: "O(RC)",
                memory: "O(RC)",
                is_wrong: false,
                example: CLASSIC,
                record: |grid| Recording::of(|see| Table::new().min_health_observed(grid, see)),
                files: files!("table"),
            },
            Self::Rolling => Descriptor {
                name: "rolling",
                idea: "A need is read only by the rooms to its left and above it. So one row is \
                       enough: each new need overwrites the one below it.",
                time: "O(RC)",
                memory: "O(C)",
                is_wrong: false,
                example: CLASSIC,
                record: |grid| Recording::of(|see| Rolling::new().min_health_observed(grid, see)),
                files: files!("rolling"),
            },
            Self::Memo => Descriptor {
                name: "memo",
                idea: "Ask for the first room's need, and let it ask for its neighbours'. The memo \
                       answers at once when a room is asked about again.",
                time: "O(RC)",
                memory: "O(RC)",
                is_wrong: false,
                example: CLASSIC,
                record: |grid| Recording::of(|see| Memo::new().min_health_observed(grid, see)),
                files: files!("memo"),
            },
            Self::Bisect => Descriptor {
                name: "bisect",
                idea: "Guess a start, and test it with a breadth-first search that keeps the best \
                       health for each room. Each verdict halves the range of possible answers.",
                time: "O(RC log H)",
                memory: "O(RC)",
                is_wrong: false,
                example: CLASSIC,
                record: |grid| Recording::of(|see| Bisect::new().min_health_observed(grid, see)),
                files: files!("bisect"),
            },
            Self::ForwardDp => Descriptor {
                name: "forward-dp",
                idea: "This is tempting, and wrong. Work forwards, and keep the way into each room \
                       that has needed the least start. But a way that needs more and arrives \
                       healthier can win later.",
                time: "O(RC)",
                memory: "O(RC)",
                is_wrong: true,
                example: [[1, -3, 3], [0, -2, 0], [-3, -3, -3]],
                record: crate::forward::record,
                files: files!("forward-dp"),
            },
        }
    }
}
