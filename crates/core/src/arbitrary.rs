//! Random grids for property tests with proptest.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use proptest::prelude::{Arbitrary, BoxedStrategy, Strategy, prop_oneof};
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

use crate::Grid;

/// A proptest generator of grids, with values from `rooms` and a shape within `rows` and `cols`.
///
/// When a test fails, proptest shrinks the grid: it removes whole rows and columns, and simplifies the
/// rooms that are left. A grid always has at least one row and one column, even if a range starts at 0.
///
/// ```
/// use dungeon_core::{arbitrary_grids, survives};
///
/// proptest::proptest!(|(grid in arbitrary_grids(0..=9, 1..=20, 1..=20))| {
///     assert!(survives(&grid, 1), "no room does damage");
/// });
/// ```
///
/// # Panics
///
/// If `rows` or `cols` holds no number above 0.
pub fn arbitrary_grids(
    rooms: impl Strategy<Value = i32> + Clone,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
) -> impl Strategy<Value = Grid<'static>> {
    let without_zero = |side: RangeInclusive<usize>| {
        let lengths = *side.start().max(&1)..=*side.end();
        assert!(!lengths.is_empty(), "a grid's side must be at least 1, but its range is {side:?}");
        lengths
    };
    Grids { rooms, sides: [rows, cols].map(without_zero) }
}

/// `any::<Grid>()` gives grids of up to 8x8, which even a plain recursion solves quickly. A third have
/// rooms from -2 to 2, a third from -1000 to 1000, and a third from all of `i32`.
impl Arbitrary for Grid<'static> {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        let grids = |rooms| arbitrary_grids(rooms, 1..=8, 1..=8);
        prop_oneof![grids(-2..=2), grids(-1000..=1000), grids(i32::MIN..=i32::MAX)].boxed()
    }
}

#[derive(Debug)]
struct Grids<S> {
    rooms: S,
    /// The allowed numbers of rows, and of columns.
    sides: [RangeInclusive<usize>; 2],
}

impl<S: Strategy<Value = i32>> Strategy for Grids<S> {
    type Tree = ShrinkingGrid<S::Tree>;
    type Value = Grid<'static>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let rows = self.sides[0].new_tree(runner)?.current();
        let cols = self.sides[1].new_tree(runner)?.current();
        let rooms = (0..rows * cols).map(|_| self.rooms.new_tree(runner));

        let remove_rows = (0..rows).map(|index| Change::RemoveLine { axis: 0, index });
        let remove_cols = (0..cols).map(|index| Change::RemoveLine { axis: 1, index });
        let remove_lines = remove_rows.chain(remove_cols);
        let simplify_rooms = (0..rows * cols).map(Change::SimplifyRoom);
        Ok(ShrinkingGrid {
            rooms: rooms.collect::<Result<_, _>>()?,
            is_kept: [vec![true; rows], vec![true; cols]],
            min_sides: self.sides.each_ref().map(|side| *side.start()),
            // Once the rooms are simple, more lines may turn out to be unnecessary.
            to_try: remove_lines.clone().chain(simplify_rooms).chain(remove_lines).collect(),
            last_change: None,
        })
    }
}

/// One way to make a grid simpler. Indices are those of the original grid.
#[derive(Clone, Copy)]
enum Change {
    /// Axis 0 is the rows, and axis 1 the columns.
    RemoveLine {
        axis: usize,
        index: usize,
    },
    SimplifyRoom(usize),
}

/// A grid that proptest can make simpler one change at a time, undoing a change if the test then passes.
struct ShrinkingGrid<T> {
    /// All the rooms of the original grid, row by row.
    rooms: Vec<T>,
    /// Which rows, and which columns, have not been removed.
    is_kept: [Vec<bool>; 2],
    min_sides: [usize; 2],
    to_try: VecDeque<Change>,
    last_change: Option<Change>,
}

impl<T: ValueTree<Value = i32>> ShrinkingGrid<T> {
    fn kept(&self, axis: usize) -> Vec<usize> {
        (0..self.is_kept[axis].len()).filter(|&index| self.is_kept[axis][index]).collect()
    }

    /// Makes the change if it is possible, and returns whether it was.
    fn apply(&mut self, change: Change) -> bool {
        match change {
            Change::RemoveLine { axis, index } => {
                let can_remove =
                    self.is_kept[axis][index] && self.kept(axis).len() > self.min_sides[axis];
                if can_remove {
                    self.is_kept[axis][index] = false;
                }
                can_remove
            }
            Change::SimplifyRoom(room) => {
                let [rows, cols] = &self.is_kept;
                rows[room / cols.len()] && cols[room % cols.len()] && self.rooms[room].simplify()
            }
        }
    }
}

impl<T: ValueTree<Value = i32>> ValueTree for ShrinkingGrid<T> {
    type Value = Grid<'static>;

    fn current(&self) -> Grid<'static> {
        let (rows, cols, width) = (self.kept(0), self.kept(1), self.is_kept[1].len());
        let room = |(r, c): (usize, usize)| self.rooms[rows[r] * width + cols[c]].current();
        Grid::from_fn(rows.len(), cols.len(), room).expect("no side is 0")
    }

    fn simplify(&mut self) -> bool {
        while let Some(change) = self.to_try.pop_front() {
            if self.apply(change) {
                // A room is simplified in many small steps.
                if let Change::SimplifyRoom(_) = change {
                    self.to_try.push_front(change);
                }
                self.last_change = Some(change);
                return true;
            }
        }
        false
    }

    fn complicate(&mut self) -> bool {
        match self.last_change {
            Some(Change::RemoveLine { axis, index }) => {
                self.is_kept[axis][index] = true;
                self.last_change = None;
                true
            }
            Some(Change::SimplifyRoom(room)) => self.rooms[room].complicate(),
            None => false,
        }
    }
}
