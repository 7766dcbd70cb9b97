//! The backward table, with a setting for each detail that people get wrong.
//!
//! Its entries are needs. Some solutions store each need minus 1, or the negative of that. They
//! need no settings of their own, since a slip there is also a slip here: a border of 0 in such a
//! table is a border of 1 in this one.

use dungeon_core::{Health, Move};

use super::scope::{Place, Scope};

/// Stands for a solution's infinity, whatever that is. It is far from any sum of rooms, and far
/// from overflow, so an entry that came from it can be recognised.
pub const INFINITY: Health = 1 << 56;

/// Whether `entry` came from [`INFINITY`] or from its negative.
pub fn is_infinite(entry: Health) -> bool {
    entry.abs() > INFINITY / 2
}

pub type Adjust = fn(Health) -> Health;
pub type Combine = fn(Health, Health) -> Health;

/// A row and a column, which may be outside the grid.
pub type At = (isize, isize);

/// A solution by the backward table. An array of two has an item for each [`Move`].
#[derive(Clone, Copy)]
pub struct Table {
    /// For each [`Place`].
    pub rules: [[Rule; 2]; 4],
    /// Chooses between the move right and the move down, in each [`Place`].
    pub choose: [Combine; 4],
    /// Whether the rule is applied to both neighbours, the border included, before the choice.
    pub chooses_last: bool,
    /// The entries just outside the grid.
    pub border: [Health; 2],
    /// The two entries of the border that give the last room its starting value.
    pub exit: [Health; 2],
    /// How many places those two entries are from where they belong.
    pub exit_offset: [isize; 2],
    /// Whether infinity is the largest integer, so that anything more wraps around.
    pub wraps: bool,

    pub layout: Layout,
    /// A loop that is wrong in some scope. `Down` means the loop over the rows.
    pub wrong_loop: Option<(Scope, Move, Loop)>,
    /// An access whose indices are wrong in some scope.
    pub wrong_access: Option<(Scope, Access, [Index; 2])>,
    /// From the number of columns or rows in the grid, to the number that is used.
    pub length: [fn(isize) -> isize; 2],
    pub ignores_first_room: bool,

    /// The entry that is returned, and what is done to it first.
    pub answer_at: At,
    pub to_answer: Adjust,
    /// Whether an answer under 1 is raised to 1.
    pub floors_answer: bool,
}

impl Table {
    pub const RIGHT: Self = Self {
        rules: [[Rule::RIGHT; 2]; 4],
        choose: [Health::min; 4],
        chooses_last: false,
        border: [INFINITY; 2],
        exit: [1; 2],
        exit_offset: [0; 2],
        wraps: false,
        layout: Layout::PLAIN,
        wrong_loop: None,
        wrong_access: None,
        length: [|len| len; 2],
        ignores_first_room: false,
        answer_at: (0, 0),
        to_answer: |need| need,
        floors_answer: false,
    };
}

/// A room's need is `floor(sum(need ahead, room))`.
#[derive(Clone, Copy)]
pub struct Rule {
    pub sum: Combine,
    pub floor: Adjust,
    /// For code such as `room >= ahead ? 1 : ahead - room`, in which the test has a sum of its own.
    /// The need is 1 if `ahead - room` is at most this number, and is `sum` alone otherwise.
    pub separate_test: Option<Health>,
}

impl Rule {
    pub const RIGHT: Self =
        Self { sum: |ahead, room| ahead - room, floor: |need| need.max(1), separate_test: None };
}

/// How a solution stores its table, and in what order it fills it. Every layout is right. They
/// differ only in what a wrong loop or a wrong index finds.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The parts of the grid, in the order in which they are filled.
    pub passes: &'static [Scope],
    pub unfilled: Unfilled,
    /// Whether each row of the table overwrites the one before.
    pub is_one_row: bool,
}

/// What an entry holds before it is filled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unfilled {
    Constant(Health),
    /// The grid itself is used as the table. As a need, an entry is `sign * room + plus`.
    Room {
        sign: Health,
        plus: Health,
    },
}

impl Layout {
    const PLAIN: Self =
        Self { passes: &[Scope::EVERYWHERE], unfilled: Unfilled::Constant(0), is_one_row: false };

    /// Whether the border is part of the table, so that any room can read the last room's starting
    /// value. Otherwise the last room has code of its own.
    pub fn stores_border(self) -> bool {
        self.unfilled == Unfilled::Constant(INFINITY)
    }

    pub fn all() -> Vec<Self> {
        const ROW: Scope = Scope::of(Place::LastRow);
        const COLUMN: Scope = Scope::of(Place::LastColumn);
        const INNER: Scope = Scope::of(Place::Inner);

        // A table of zeros that holds each need minus 1 is a table of ones here.
        let constants = [0, 1, INFINITY].map(Unfilled::Constant);
        let in_place = [(1, 0), (1, 1), (-1, 1)].map(|(sign, plus)| Unfilled::Room { sign, plus });
        let one_row = constants.map(|unfilled| Self { unfilled, is_one_row: true, ..Self::PLAIN });
        let mut all = Vec::from(one_row);
        for passes in [
            Self::PLAIN.passes,
            &[Scope::LAST_ROOM, COLUMN, ROW, INNER],
            &[Scope::LAST_ROOM, ROW, COLUMN, INNER],
        ] {
            let tables = constants.into_iter().chain(in_place);
            all.extend(tables.map(|unfilled| Self { passes, unfilled, is_one_row: false }));
        }
        all
    }
}

/// A loop that counts down: it skips its first `skip` indices, and ends at `lowest`.
#[derive(Clone, Copy)]
pub struct Loop {
    pub skip: isize,
    pub lowest: isize,
    pub step: isize,
}

impl Loop {
    pub const RIGHT: Self = Self { skip: 0, lowest: 0, step: 1 };
}

/// The four accesses in `need[r][c] = max(1, min(need[r][c + 1], need[r + 1][c]) - grid[r][c])`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Right,
    Down,
    Room,
    Result,
}

impl Access {
    /// Its indices in a right solution.
    pub const fn indices(self) -> [Index; 2] {
        match self {
            Self::Right => [Index::Row(0), Index::Column(1)],
            Self::Down => [Index::Row(1), Index::Column(0)],
            Self::Room | Self::Result => [Index::Row(0), Index::Column(0)],
        }
    }
}

/// One of the two indices in `need[r + 1][c]`: a loop variable plus a constant, or just 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Index {
    Row(isize),
    Column(isize),
    Zero,
}
