//! Fills a [`Table`] for one grid, making whatever slips its settings describe.

use dungeon_core::{Grid, Health, Move, Position};

use super::scope::Place;
use super::table::{Access, Choice, Floor, INFINITY, Index, Missed, Rule, Sum, Table, Unfilled};

impl Table {
    /// The solution's answer, or `None` if it uses an index that is too large. What happens then
    /// depends on the language. A negative index counts from the end, as in Python: other languages
    /// fail on it, and give no answer to compare.
    pub fn answer(&self, grid: &Grid<'_>) -> Option<Health> {
        let (rows, cols) = (grid.rows() - self.cropped.0, grid.cols() - self.cropped.1);
        if rows == 0 || cols == 0 {
            return None;
        }
        let (rooms, stride) = (grid.rooms(), grid.cols());
        let entries = match self.unfilled {
            Unfilled::Constant(value) => vec![value; rooms.len()],
            Unfilled::Room { sign, plus } => {
                rooms.iter().map(|&room| sign * Health::from(room) + plus).collect()
            }
        };
        let mut filling = Filling { table: self, rooms, entries, rows, cols, stride };
        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                filling.fill((r, c))?;
            }
        }
        let entry = filling.entries[filling.inside(self.answer_at)?];
        let answer = self.answer_sign * entry + self.answer_plus;
        Some(if self.floors_answer { answer.max(1) } else { answer })
    }
}

struct Filling<'a> {
    table: &'a Table,
    rooms: &'a [i32],
    entries: Vec<Health>,
    /// The part of the grid that the solution uses.
    rows: usize,
    cols: usize,
    /// The length of a row of `rooms` and of `entries`.
    stride: usize,
}

impl Filling<'_> {
    fn fill(&mut self, at @ (r, c): Position) -> Option<()> {
        let table = self.table;
        let place = Place::of(r + 1 == self.rows, c + 1 == self.cols);
        if self.is_missed(at, place) {
            return Some(());
        }
        let position = |access: Access| {
            let [row, column] = match table.misindexed {
                Some((scope, wrong, indices)) if wrong == access && scope.has_place(place) => {
                    indices
                }
                _ => access.indices(),
            };
            (row.value(at, self.rows), column.value(at, self.cols))
        };
        let right = self.entry(position(Access::Right), place);
        let down = self.entry(position(Access::Down), place);
        let room = self.room(position(Access::Room))?;
        let result = self.inside(position(Access::Result))?;

        let choose = |right: Health, down: Health| match (table.choice, place) {
            (Choice::LargerEvenIfBorder, _) | (Choice::Larger, Place::Inner) => right.max(down),
            _ => right.min(down),
        };
        let need = |rule: &Rule, ahead| rule.need(ahead, room, table.wraps);
        let [right_rule, down_rule] = &table.rules[place as usize];
        let need = if right_rule == down_rule && !table.chooses_last {
            need(right_rule, choose(right, down))
        } else {
            choose(need(right_rule, right), need(down_rule, down))
        };
        // An entry that is used as a room can double at each step, so it needs a limit.
        self.entries[result] = need.clamp(-2 * INFINITY, 2 * INFINITY);
        Some(())
    }

    fn is_missed(&self, (r, c): Position, place: Place) -> bool {
        self.table.missed.is_some_and(|(scope, missed)| {
            scope.has_place(place)
                && match missed {
                    Missed::All => true,
                    Missed::First(Move::Down) => r == 0,
                    Missed::First(Move::Right) => c == 0,
                    Missed::SecondLast(Move::Down) => r + 2 == self.rows,
                    Missed::SecondLast(Move::Right) => c + 2 == self.cols,
                }
        })
    }

    /// The index in `rooms` and `entries`, unless the position is outside the grid.
    fn inside(&self, (r, c): Position) -> Option<usize> {
        (r < self.rows && c < self.cols).then_some(r * self.stride + c)
    }

    /// An entry of the table or of its border, as read by a room in `place`.
    fn entry(&self, at @ (r, _): Position, place: Place) -> Health {
        if let Some(index) = self.inside(at) {
            return self.entries[index];
        }
        let side = if r < self.rows { Move::Right } else { Move::Down };
        (if place == Place::LastRoom { self.table.exit } else { self.table.border })[side as usize]
    }

    fn room(&self, at: Position) -> Option<Health> {
        let index = self.inside(at)?;
        Some(match self.table.unfilled {
            _ if index == 0 && self.table.ignores_first_room => 0,
            Unfilled::Constant(_) => self.rooms[index].into(),
            Unfilled::Room { sign, plus } => sign * (self.entries[index] - plus),
        })
    }
}

impl Index {
    /// Its value in room `(r, c)`, along an axis of length `len`.
    fn value(self, (r, c): Position, len: usize) -> usize {
        let (variable, plus) = match self {
            Self::Row(plus) => (r, plus),
            Self::Column(plus) => (c, plus),
        };
        variable.checked_add_signed(plus.into()).unwrap_or(len - 1)
    }
}

impl Rule {
    fn need(&self, ahead: Health, room: Health, wraps: bool) -> Health {
        let ahead = if self.floor == Floor::TooEarly { ahead.max(1) } else { ahead };
        let sum = match self.sum {
            Sum::Right => ahead - room,
            Sum::RoomAdded => ahead + room,
            Sum::RoomAbsolute => ahead + room.abs(),
            Sum::RoomLeftOut => ahead,
            Sum::Reversed => room - ahead,
            Sum::AheadNegated => 2 - ahead - room,
        };
        let mut need = sum + self.extra;
        if wraps && need > INFINITY {
            need -= 2 * (INFINITY + 1);
        }
        match self.floor {
            Floor::At { limit, value } if need < limit => value,
            Floor::At { .. } | Floor::Missing | Floor::TooEarly => need,
            Floor::Ceiling => need.min(1),
            Floor::Absolute => need.abs(),
        }
    }
}
