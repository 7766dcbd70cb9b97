//! Which lane solves which room of a rectangle, and when.
//!
//! Each lane owns a *segment* of the columns. In one *step* it crosses its segment from right to
//! left, on as many rows as there are *chains*. Each lane runs one step behind its right-hand
//! neighbour: the rows that lane 0 crosses in step 0, lane 1 crosses in step 1. With three lanes
//! and two chains, rooms are solved in these steps:
//!
//! ```text
//!  lane 2    lane 1    lane 0
//! . . 3 3   2 2 2 2   1 1 1 1    chain 1
//! . . 3 3   2 2 2 2   1 1 1 1    chain 0
//! . . 2 2   1 1 1 1   0 0 0 0    chain 1
//! . . 2 2   1 1 1 1   0 0 0 0    chain 0
//! ```
//!
//! In the first and last steps, the *ramps*, some lanes have no row.
//!
//! A lane loads four rooms of a row at once, a *block*, so a segment's length is rounded up to a
//! multiple of four. The leftmost lanes may then reach past the left edge. That part is the
//! *overhang*, shown as dots. No slack depends on one to its left, so what they compute there is
//! never used.

use std::ops::Range;

/// Rooms that a lane loads at once.
pub const BLOCK: usize = 4;

/// A segment of up to this many columns needs no allocation.
pub const SHORT_SEGMENT: usize = 32;

/// A rectangle, shared out among lanes.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub height: usize,
    pub width: usize,
    pub lanes: usize,
    pub chains: usize,
    /// The columns of each lane.
    pub segment: usize,
    /// The lane that holds the rectangle's first column.
    pub last_lane: usize,
}

impl Layout {
    #[inline]
    pub fn new(height: usize, width: usize, lanes: usize, chains: usize) -> Self {
        let segment = width.div_ceil(lanes * BLOCK) * BLOCK;
        let last_lane = (1..lanes).filter(|lane| lane * segment < width).count();
        Self { height, width, lanes, chains, segment, last_lane }
    }

    #[inline]
    pub fn steps(&self) -> usize {
        self.height.div_ceil(self.chains) + self.last_lane
    }

    /// The steps between the ramps, in which every lane up to the last has all its rows, and none
    /// is on the top row.
    #[inline]
    pub fn full_steps(&self) -> Range<usize> {
        self.last_lane..(self.height - 1) / self.chains
    }

    /// How many columns of the last lane's segment are left of the rectangle.
    #[inline]
    pub fn overhang(&self) -> usize {
        (self.last_lane + 1) * self.segment - self.width
    }

    /// How many rooms a step solves, overhang included.
    #[inline]
    pub fn rooms_a_step(&self) -> usize {
        self.segment * self.chains * self.lanes
    }

    /// What each row, from the top, adds to the *number* of a room. The number is that, plus what
    /// [its column adds](Self::col_numbers).
    ///
    /// Rooms are numbered by step, then by place in the segment, then by chain, then by lane.
    pub fn row_numbers(&self) -> Vec<usize> {
        let number = |from_bottom: usize| {
            let (step, chain) = (from_bottom / self.chains, from_bottom % self.chains);
            step * self.rooms_a_step() + chain * self.lanes
        };
        (0..self.height).rev().map(number).collect()
    }

    /// What each column, from the left, adds to the number of a room.
    pub fn col_numbers(&self) -> Vec<usize> {
        let mut numbers = Vec::with_capacity(self.segment * self.lanes);
        for lane in (0..=self.last_lane).rev() {
            // A lane takes each row as many steps after lane 0 as its own number.
            let first = lane * self.rooms_a_step() + lane;
            numbers.extend((0..self.segment).map(|place| first + place * self.chains * self.lanes));
        }
        numbers.drain(..self.overhang());
        numbers
    }
}
