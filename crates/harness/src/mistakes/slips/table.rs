//! The backward table, with a setting for each detail that people get wrong.
//!
//! Its entries are needs. Some solutions store needs less 1, or the negatives of those. They need
//! no settings of their own, since a slip there is also a slip here: a border of 0 in a table of
//! needs less 1 is a border of 1 in this one.

use dungeon_core::{Health, Move, Position};

use super::scope::Scope;

/// Stands for a solution's infinity, whatever that is. It is far from any sum of rooms, and far
/// from overflow, so an entry that came from it can be recognised.
pub const INFINITY: Health = 1 << 56;

/// Whether `entry` came from [`INFINITY`] or from its negative.
pub fn is_infinite(entry: Health) -> bool {
    entry.abs() > INFINITY / 2
}

/// One of the two indices in `need[r + 1][c]`: a loop variable, plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    Row(i8),
    Column(i8),
}

/// The four lookups in `need[r][c] = max(1, min(need[r][c + 1], need[r + 1][c]) - grid[r][c])`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Right,
    Down,
    Room,
    Result,
}

impl Access {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Room, Self::Result];

    /// Its indices in a right solution.
    pub const fn indices(self) -> [Index; 2] {
        match self {
            Self::Right => [Index::Row(0), Index::Column(1)],
            Self::Down => [Index::Row(1), Index::Column(0)],
            Self::Room | Self::Result => [Index::Row(0), Index::Column(0)],
        }
    }
}

/// How the need ahead and the room are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sum {
    Right,
    RoomAdded,
    /// Healing is taken as damage.
    RoomAbsolute,
    RoomLeftOut,
    /// `room - ahead`.
    Reversed,
    /// In a table of needs less 1, the entry ahead has the wrong sign.
    AheadNegated,
}

/// What keeps a need from falling below 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    /// A need under `limit` becomes `value`. It is right if both are 1.
    At {
        limit: Health,
        value: Health,
    },
    Missing,
    /// `max(1, ahead) - room`.
    TooEarly,
    /// `min` in place of `max`.
    Ceiling,
    Absolute,
}

impl Floor {
    /// `max(value, need)`.
    pub const fn at(value: Health) -> Self {
        Self::At { limit: value, value }
    }
}

/// What an entry holds before it is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfilled {
    Constant(Health),
    /// The grid itself is used as the table. As a need, an entry is `sign * room + plus`.
    Room {
        sign: Health,
        plus: Health,
    },
}

/// How a room's need follows from the need ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rule {
    pub sum: Sum,
    /// It is added before the floor.
    pub extra: Health,
    pub floor: Floor,
}

/// Which of the two moves is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Smaller,
    /// The edges have code of their own, and are right.
    Larger,
    LargerEvenIfBorder,
}

/// The rooms that a loop misses, among those in its scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missed {
    All,
    /// The first row of a loop over the rows (`Down`), or the first column of one over the columns.
    First(Move),
    /// Likewise, the last row or column but one.
    SecondLast(Move),
}

/// A solution by the backward table. An array of two has an item for each [`Move`].
#[derive(Clone, Copy)]
pub struct Table {
    /// For each [`Place`](super::scope::Place).
    pub rules: [[Rule; 2]; 4],
    /// The indices of one access in some scope, where they are wrong.
    pub misindexed: Option<(Scope, Access, [Index; 2])>,
    pub unfilled: Unfilled,
    /// The entries just outside the grid.
    pub border: [Health; 2],
    /// The two entries of the border that are next to the last room.
    pub exit: [Health; 2],
    pub choice: Choice,
    /// Whether the rule is applied to both neighbours, the border included, before the choice.
    pub chooses_last: bool,
    /// Whether infinity is the largest integer, so that anything more wraps around.
    pub wraps: bool,
    pub missed: Option<(Scope, Missed)>,
    /// How many rows and columns at the far end are ignored.
    pub cropped: (usize, usize),
    pub ignores_first_room: bool,
    /// The answer is `answer_sign * entry + answer_plus`, for the entry at `answer_at`.
    pub answer_at: Position,
    pub answer_sign: Health,
    pub answer_plus: Health,
    /// Whether an answer under 1 is raised to 1.
    pub floors_answer: bool,
}

impl Table {
    pub const RIGHT: Self = Self {
        rules: [[Rule { sum: Sum::Right, extra: 0, floor: Floor::at(1) }; 2]; 4],
        misindexed: None,
        unfilled: Unfilled::Constant(0),
        border: [INFINITY; 2],
        exit: [1; 2],
        choice: Choice::Smaller,
        chooses_last: false,
        wraps: false,
        missed: None,
        cropped: (0, 0),
        ignores_first_room: false,
        answer_at: (0, 0),
        answer_sign: 1,
        answer_plus: 0,
        floors_answer: false,
    };
}
