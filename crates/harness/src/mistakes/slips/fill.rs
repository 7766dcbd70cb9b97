//! Fills a [`Table`] for one grid, making whatever slips its settings describe.

use dungeon_core::{Grid, Health, Move, Position};

use super::scope::Place;
use super::table::{Access, At, INFINITY, Index, Loop, Rule, Table, Unfilled};

impl Table {
    /// The solution's answer, or `None` if it reads a room or stores a need outside the grid. What
    /// happens then depends on the language.
    pub fn answer(&self, grid: &Grid<'_>) -> Option<Health> {
        let entries = match self.layout.unfilled {
            Unfilled::Constant(value) => vec![value; grid.rooms().len()],
            Unfilled::Room { sign, plus } => {
                grid.rooms().iter().map(|&room| sign * Health::from(room) + plus).collect()
            }
        };
        let [rows, cols] = [(Move::Down, grid.rows()), (Move::Right, grid.cols())]
            .map(|(axis, len)| self.length[axis as usize](len as isize));
        let mut filling = Filling { table: self, grid, entries, rows, cols };
        for pass in self.layout.passes {
            // A wrong loop can run on to -1.
            for r in (-1..rows).rev() {
                for c in (-1..cols).rev() {
                    let place = Place::of(r == rows - 1, c == cols - 1);
                    if pass.has_place(place) && filling.loops_reach((r, c), place) {
                        filling.fill((r, c), place)?;
                    }
                }
            }
        }
        let entry = filling.entries[filling.slot(filling.inside(self.answer_at)?)];
        let answer = (self.to_answer)(entry);
        Some(if self.floors_answer { answer.max(1) } else { answer })
    }
}

struct Filling<'a> {
    table: &'a Table,
    grid: &'a Grid<'a>,
    entries: Vec<Health>,
    /// The part of the grid that the solution uses.
    rows: isize,
    cols: isize,
}

impl Filling<'_> {
    fn loops_reach(&self, (r, c): At, place: Place) -> bool {
        let reaches = |axis: Move, index: isize, len: isize| match self.table.wrong_loop {
            Some((scope, wrong_axis, Loop { skip, lowest, step }))
                if wrong_axis == axis && scope.has_place(place) =>
            {
                // A loop that leaves the last row or column to other code starts next to it.
                let first = if scope.reaches_end(axis) { len - 1 } else { len - 2 };
                (lowest..=first - skip).contains(&index) && (first - index) % step == 0
            }
            _ => index >= 0,
        };
        reaches(Move::Down, r, self.rows) && reaches(Move::Right, c, self.cols)
    }

    fn fill(&mut self, (r, c): At, place: Place) -> Option<()> {
        let table = self.table;
        let position = |access: Access| -> At {
            let indices = match table.wrong_access {
                Some((scope, wrong, indices)) if wrong == access && scope.has_place(place) => {
                    indices
                }
                _ => access.indices(),
            };
            let values = indices.map(|index| match index {
                Index::Row(plus) => r + plus,
                Index::Column(plus) => c + plus,
                Index::Zero => 0,
            });
            values.into()
        };
        let right = self.entry(position(Access::Right), place);
        let down = self.entry(position(Access::Down), place);
        let room = self.room(position(Access::Room))?;
        let result = self.slot(self.inside(position(Access::Result))?);

        let need = |rule: Rule, ahead: Health| {
            let mut sum = (rule.sum)(ahead, room);
            if table.wraps && sum > INFINITY {
                sum -= 2 * (INFINITY + 1);
            }
            match rule.separate_test {
                Some(limit) if ahead - room <= limit => 1,
                Some(_) => sum,
                None => (rule.floor)(sum),
            }
        };
        let choose = table.choose[place as usize];
        let [right_rule, down_rule] = table.rules[place as usize];
        let need = if table.chooses_last {
            choose(need(right_rule, right), need(down_rule, down))
        } else {
            need(right_rule, choose(right, down))
        };
        // An entry that is used as a room can double at each step, so it needs a limit.
        self.entries[result] = need.clamp(-2 * INFINITY, 2 * INFINITY);
        Some(())
    }

    /// An entry of the table or of its border, as read by a room in `place`.
    fn entry(&self, at @ (r, _): At, place: Place) -> Health {
        if let Some(position) = self.inside(at) {
            return self.entries[self.slot(position)];
        }
        let Table { border, exit, exit_offset: [up, left], layout, .. } = *self.table;
        let side = if r < self.rows { Move::Right } else { Move::Down } as usize;
        let exits = [(self.rows - 1 - up, self.cols), (self.rows, self.cols - 1 - left)];
        let is_exit = at == exits[side] && (place == Place::LastRoom || layout.stores_border());
        if is_exit { exit[side] } else { border[side] }
    }

    fn room(&self, at: At) -> Option<Health> {
        let position = self.inside(at)?;
        Some(match self.table.layout.unfilled {
            _ if position == (0, 0) && self.table.ignores_first_room => 0,
            Unfilled::Constant(_) => self.grid[position].into(),
            Unfilled::Room { sign, plus } => sign * (self.entries[self.slot(position)] - plus),
        })
    }

    /// The room at `at`, unless that is outside the grid. A negative index counts from the end, as
    /// in Python. Other languages fail on one, and so give no answer to compare.
    fn inside(&self, (r, c): At) -> Option<Position> {
        let r = if r < 0 { r + self.rows } else { r };
        let c = if c < 0 { c + self.cols } else { c };
        let is_inside = (0..self.rows).contains(&r) && (0..self.cols).contains(&c);
        is_inside.then_some((r as usize, c as usize))
    }

    /// The index in `entries`.
    fn slot(&self, (r, c): Position) -> usize {
        if self.table.layout.is_one_row { c } else { r * self.grid.cols() + c }
    }
}
