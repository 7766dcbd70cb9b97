//! One tile, eight rooms at a time.
//!
//! Each lane owns a segment of the tile's columns, and in one *step* crosses it from right to left
//! on one row. A lane starts a row one step after its right-hand neighbour, whose last slack it
//! takes over. With three lanes and three rows, these are the steps in which rooms are solved:
//!
//! ```text
//!           lane 0    lane 1    lane 2
//! row 0    4 4 4 4   3 3 3 3   2 2 2 2
//! row 1    3 3 3 3   2 2 2 2   1 1 1 1
//! row 2    2 2 2 2   1 1 1 1   0 0 0 0
//! ```
//!
//! Within a step a lane depends only on itself, so the inner loop is min, max, subtract. In the
//! first and last steps, the *ramps*, some lanes have no row and are masked.
//!
//! Segments are whole blocks, so the lanes may *overhang* the tile's left edge. They read whatever
//! rooms come before it in memory. No slack depends on one to its left, so the results are unused.
//!
//! Everything here is inlined into the caller's `dispatch!`, which enables the instructions.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{i32x4, i32x8};

use crate::lanes::{BLOCK, LANES, Lanes, Overflow, transpose};
use crate::prefetch::{CACHED_ROOMS, Prefetch, SHORT_ROW};
use crate::tile::Tile;

/// A tile whose width is a multiple of this has no overhang.
pub const WIDTH_UNIT: usize = LANES * BLOCK;

/// Whether lanes beat the scalar loop on this shape, once ramps and overhang are paid for.
pub fn pays_off(height: usize, width: usize) -> bool {
    height >= 6 && width >= 10 && height * width >= 2048
}

/// How far the lanes reach past the left edge of a tile this wide.
pub fn overhang(width: usize) -> usize {
    width.next_multiple_of(WIDTH_UNIT) - width
}

/// Solves `tile` in lanes of type `V`, or leaves it untouched if they are too narrow.
///
/// The tile must be at least a block wide, and its overhang must lie within the grid's rooms.
#[inline(always)]
pub fn solve<S: Simd, V: Lanes<S>>(simd: S, tile: &mut Tile<'_>) -> Result<(), Overflow> {
    let (height, width) = (tile.height(), tile.width());
    let segment = (width + overhang(width)) / LANES;

    let mut row = vec![V::splat(simd, V::INFINITE); segment];
    for (lane, slacks) in (0..LANES).rev().zip(tile.bottom.rchunks(segment)) {
        for (vector, &slack) in row.iter_mut().rev().zip(slacks.iter().rev()) {
            vector[lane] = V::element(slack)?;
        }
    }
    // The lane that holds the tile's first column, and how many steps it starts after the first.
    let exit = (overhang(width) % segment, overhang(width) / segment);
    let lag = LANES - 1 - exit.1;
    let mut side = vec![V::INFINITE; height + lag];
    for (element, &slack) in side.iter_mut().zip(tile.right.iter().rev()) {
        *element = V::element(slack)?;
    }

    let mut front = Front {
        simd,
        rooms: &tile.rooms[tile.origin - overhang(width)..],
        stride: tile.stride,
        height,
        early: SHORT_ROW.div_ceil(width) * tile.stride,
        exit,
        row: &mut row,
    };
    let (ramp_up, rest) = side.split_at_mut((LANES - 1).min(height));
    let (full, ramp_down) = rest.split_at_mut(height - ramp_up.len());
    for (step, slack) in (0..).zip(ramp_up) {
        *slack = front.ramp_step(step, *slack)?;
    }
    if width < SHORT_ROW || tile.rooms.len() <= CACHED_ROOMS {
        front.full_steps(full, Prefetch::Row)?;
    } else {
        front.full_steps(full, Prefetch::Lanes)?;
    }
    for (step, slack) in (height..).zip(ramp_down) {
        *slack = front.ramp_step(step, *slack)?;
    }

    for (slack, &element) in tile.right.iter_mut().rev().zip(&side[lag..]) {
        *slack = element.into();
    }
    for (lane, slacks) in (0..LANES).rev().zip(tile.bottom.rchunks_mut(segment)) {
        for (vector, slack) in row.iter().rev().zip(slacks.iter_mut().rev()) {
            *slack = vector[lane].into();
        }
    }
    Ok(())
}

/// The lanes on their way up a tile.
struct Front<'a, S: Simd, V: Lanes<S>> {
    simd: S,
    /// The grid's rooms, from the start of lane 0's segment in the tile's top row.
    rooms: &'a [i32],
    stride: usize,
    height: usize,
    /// The distance in `rooms` from the leading lane's row up to the row that is prefetched.
    early: usize,
    /// The place in `row`, and the lane, of the tile's first column.
    exit: (usize, usize),
    /// `row[k][lane]` is the latest slack in column `k` of that lane's segment.
    row: &'a mut [V],
}

impl<S: Simd, V: Lanes<S>> Front<'_, S, V> {
    /// The steps in which every lane has a row, one for each slack of `side`.
    #[inline(always)]
    fn full_steps(&mut self, side: &mut [V::Element], ahead: Prefetch) -> Result<(), Overflow> {
        let segment = self.row.len();
        for (leading_row, slack) in (0..side.len()).rev().zip(side) {
            let mut segments = [self.rooms; LANES];
            segments[LANES - 1] = &self.rooms[leading_row * self.stride + (LANES - 1) * segment..];
            for lane in (0..LANES - 1).rev() {
                // One row down and one segment to the left.
                segments[lane] = &segments[lane + 1][self.stride - segment..];
            }
            *slack = self.advance(segments, None, ahead, *slack)?;
        }
        Ok(())
    }

    /// A step in which some lanes are below or above the tile. They read a row, and ignore it.
    #[inline(always)]
    fn ramp_step(&mut self, step: usize, entering: V::Element) -> Result<V::Element, Overflow> {
        let mut segments = [self.rooms; LANES];
        let mut active = 0;
        for (lane, rooms) in segments.iter_mut().enumerate() {
            let r = (self.height - 1 + (LANES - 1 - lane)).checked_sub(step);
            active |= u64::from(r.is_some_and(|r| r < self.height)) << lane;
            let r = r.unwrap_or(0).min(self.height - 1);
            *rooms = &rooms[r * self.stride + lane * self.row.len()..];
        }
        let active = V::Mask::from_bitmask(self.simd, active);
        self.advance(segments, Some(active), Prefetch::Lanes, entering)
    }

    /// Takes each lane across the segment at the start of its slice. The slack `entering` is the
    /// one to the right of the leading lane. Returns the slack in the tile's first column.
    #[inline(always)]
    fn advance(
        &mut self,
        segments: [&[i32]; LANES],
        active: Option<V::Mask>,
        ahead: Prefetch,
        entering: V::Element,
    ) -> Result<V::Element, Overflow> {
        let simd = self.simd;
        let segment = self.row.len();
        let upcoming =
            segments[LANES - 1].as_ptr().wrapping_sub(self.early + (LANES - 1) * segment);
        let mut right = self.row[0].slide::<1>(V::splat(simd, entering));

        // Slices of one known length leave no bounds check in the loop.
        let row = self.row.as_chunks_mut::<BLOCK>().0;
        let mut blocks: [&[[i32; BLOCK]]; LANES] = [&[]; LANES];
        for lane in 0..LANES {
            blocks[lane] = &segments[lane].as_chunks().0[..row.len()];
        }

        let zero = V::from_rooms(i32x8::splat(simd, 0));
        let mut signs = zero;
        ahead.before_step(simd, upcoming.wrapping_add(LANES * segment));
        for b in (0..row.len()).rev() {
            ahead.before_block(simd, upcoming, &blocks, b);
            let rooms = transpose(array::from_fn(
                #[inline(always)]
                |lane| i32x4::load_array_ref(simd, &blocks[lane][b]),
            ));
            for k in (0..BLOCK).rev() {
                let (below, room) = (row[b][k], V::from_rooms(rooms[k]));
                let slack = below.min(right).max(room) - room;
                right = match active {
                    Some(active) => active.select(slack, below),
                    None => slack,
                };
                row[b][k] = right;
                signs |= right;
            }
        }

        if signs.simd_lt(zero).any_true() {
            return Err(Overflow);
        }
        // Read from memory: taking a lane out of `right` would put a shuffle into the loop.
        Ok(self.row[self.exit.0][self.exit.1])
    }
}
