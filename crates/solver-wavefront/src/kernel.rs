//! The inner loop: lanes on their way up a region, in the order that [`Layout`] describes.
//!
//! [`climb`] takes the steps. [`Front::cross`] is one step's arithmetic, and the rest of [`Front`]
//! finds each lane's rooms. All of it is inlined into a `vectorize` call, which enables the CPU's
//! instructions.

use std::hint::black_box;
use std::slice::ChunksExactMut;

use fearless_simd::prelude::*;
use smallvec::SmallVec;

use crate::lanes::{Lanes, MAX_LANES, Overflow};
use crate::layout::{BLOCK, Layout};
use crate::prefetch;
use crate::region::Region;

/// A segment of up to this many columns needs no allocation.
pub const SHORT_SEGMENT: usize = 32;

/// The rooms that each chain of each lane crosses in one step.
type Segments<'a, const CHAINS: usize> = [[&'a [[i32; BLOCK]]; MAX_LANES]; CHAINS];

/// The slacks on either side of a region, each list from the bottom row up.
pub struct Sides<'a, E> {
    /// To the right of its last column. Any that are missing are infinite.
    pub entering: &'a [E],
    /// Receives those of its first column, for as many rows as it has places. They are right only
    /// if the segments fill the region's width exactly.
    pub leaving: &'a mut [E],
}

/// Turns the slacks below `region` into those of its top row.
///
/// `row[place][lane]` is the slack at that place of that lane's segment. With `TURNS`, each room
/// sets its bit of `turns`, by [`Layout::number`], if the slack below it is less than the one to
/// its right.
// Out of line, the compiler removes every bounds check from the inner loop. Inlined, it keeps one.
#[inline(never)]
pub fn climb<S: Simd, V: Lanes<S>, const CHAINS: usize, const TURNS: bool>(
    simd: S,
    region: Region<'_>,
    layout: Layout,
    row: &mut [[V; BLOCK]],
    sides: Sides<'_, V::Element>,
    turns: &mut [u8],
) -> Result<(), Overflow> {
    // The overhang reads the end of the row above. The grid's first row has none, so this is the
    // last lane's part of the top row, with something in front.
    let mut spare = SmallVec::<[i32; SHORT_SEGMENT]>::from_elem(0, layout.segment);
    let top_left = &mut spare[layout.overhang()..];
    top_left.copy_from_slice(&region.rooms[region.origin..][..top_left.len()]);

    simd.vectorize(
        #[inline(always)]
        || {
            // The same values, spelled so that the compiler knows them.
            let segment = layout.segment / BLOCK * BLOCK;
            let layout = Layout { lanes: V::LEN, chains: CHAINS, segment, ..layout };
            let spare = &spare[..segment];
            let last_row_end = region.origin + (region.height - 1) * region.stride + region.width;
            let mut front = Front::<S, V, CHAINS, TURNS> {
                simd,
                region,
                layout,
                step: 0,
                start: last_row_end.wrapping_sub(segment),
                pitch: CHAINS * region.stride - segment,
                early: prefetch::rows_ahead(region.width, CHAINS) * region.stride,
                row: &mut row[..segment / BLOCK],
                right: [V::splat(simd, V::INFINITE); CHAINS],
                sides,
                turns: turns.chunks_exact_mut(layout.rooms_a_step() / 8),
            };
            while front.step < layout.steps() {
                if layout.full_steps().contains(&front.step) && front.is_within_grid() {
                    while front.step < layout.full_steps().end {
                        front.take_step(front.segments(), None)?;
                    }
                }
                front.take_step(front.ramp_segments(spare), Some(front.has_row()))?;
            }
            Ok(())
        },
    )
}

/// The lanes, between two steps.
struct Front<'a, S: Simd, V: Lanes<S>, const CHAINS: usize, const TURNS: bool> {
    simd: S,
    region: Region<'a>,
    layout: Layout,
    /// The next step.
    step: usize,
    /// Where lane 0's next segment starts among the grid's rooms. It wraps above the grid.
    start: usize,
    /// From one lane's segment to the next lane's, which is lower down and to the left.
    pitch: usize,
    /// From lane 0's row up to the one that is prefetched.
    early: usize,
    /// The latest slack in each column.
    row: &'a mut [[V; BLOCK]],
    /// The latest slack of each chain.
    right: [V; CHAINS],
    sides: Sides<'a, V::Element>,
    /// The bits for each step that is still to come.
    turns: ChunksExactMut<'a, u8>,
}

impl<'a, S: Simd, V: Lanes<S>, const CHAINS: usize, const TURNS: bool>
    Front<'a, S, V, CHAINS, TURNS>
{
    /// The rooms from the start of lane 0's segment to the end of the last lane's.
    #[inline(always)]
    fn reach(&self) -> usize {
        (V::LEN - 1) * self.pitch + self.layout.segment
    }

    /// Whether every lane has rooms to read, even one that is wholly left of the region.
    #[inline(always)]
    fn is_within_grid(&self) -> bool {
        self.start + self.reach() <= self.region.rooms.len()
    }

    /// The segments of a full step. Cutting them from a window of fixed length lets the compiler
    /// check their bounds once for all the steps.
    #[inline(always)]
    fn segments(&self) -> Segments<'a, CHAINS> {
        let mut segments: Segments<'_, CHAINS> = [[&[]; MAX_LANES]; CHAINS];
        for (chain, segments) in segments.iter_mut().enumerate() {
            let start = self.start - chain * self.region.stride;
            let window = &self.region.rooms[start..][..self.reach()];
            for (lane, blocks) in segments[..V::LEN].iter_mut().enumerate() {
                *blocks = window[lane * self.pitch..][..self.layout.segment].as_chunks().0;
            }
        }
        segments
    }

    /// The segments of a step in a ramp. A lane that would read outside the grid reads `spare`.
    #[inline(always)]
    fn ramp_segments<'s>(&self, spare: &'s [i32]) -> Segments<'s, CHAINS>
    where
        'a: 's,
    {
        let Region { rooms, stride, .. } = self.region;
        let last_start = rooms.len().checked_sub(spare.len()).expect("a grid holds a segment");
        let mut segments: Segments<'_, CHAINS> = [[&[]; MAX_LANES]; CHAINS];
        for (chain, segments) in segments.iter_mut().enumerate() {
            let mut start = self.start.wrapping_sub(chain * stride);
            for blocks in &mut segments[..V::LEN] {
                let read = if start <= last_start { &rooms[start..][..spare.len()] } else { spare };
                *blocks = read.as_chunks().0;
                start = start.wrapping_add(self.pitch);
            }
        }
        segments
    }

    /// For each chain, the lanes that are neither still below the region nor already above it.
    #[inline(always)]
    fn has_row(&self) -> [V::Mask; CHAINS] {
        // A tile is far lower than `i32::MAX` rows.
        let element = |count: usize| V::Element::from(count as i32);
        let lag = V::from_fn(self.simd, |lane| element(lane * CHAINS));
        let mut masks = [V::Mask::splat(self.simd, false); CHAINS];
        for (chain, mask) in masks.iter_mut().enumerate() {
            let row = V::splat(self.simd, element(self.step * CHAINS + chain)) - lag;
            *mask = row.simd_ge(element(0)) & row.simd_lt(element(self.layout.height));
        }
        masks
    }

    /// Hands each lane's latest slacks to its left-hand neighbour, and takes the lanes across.
    #[inline(always)]
    fn take_step(
        &mut self,
        segments: Segments<'_, CHAINS>,
        has_row: Option<[V::Mask; CHAINS]>,
    ) -> Result<(), Overflow> {
        let leading_row = self.step * CHAINS;
        for (chain, right) in self.right.iter_mut().enumerate() {
            let entering = self.sides.entering.get(leading_row + chain);
            *right = right.shift_elements_right::<1>(entering.copied().unwrap_or(V::INFINITE));
        }

        let signs = self.cross(segments, has_row);
        let lanes_in_use = (2 << self.layout.last_lane) - 1;
        if signs.overflows() & lanes_in_use != 0 {
            return Err(Overflow);
        }

        let trailing_row = leading_row.wrapping_sub((V::LEN - 1) * CHAINS);
        for (chain, right) in self.right.iter().enumerate() {
            if let Some(leaving) = self.sides.leaving.get_mut(trailing_row.wrapping_add(chain)) {
                *leaving = right[V::LEN - 1];
            }
        }
        self.step += 1;
        self.start = self.start.wrapping_sub(CHAINS * self.region.stride);
        Ok(())
    }

    /// Takes each lane across its segment. Returns the bitwise or of the new slacks.
    ///
    /// Within a chain each slack waits for the last. The next chain needs only the slacks of this
    /// one, so the CPU runs the two side by side.
    #[inline(always)]
    fn cross(&mut self, segments: Segments<'_, CHAINS>, has_row: Option<[V::Mask; CHAINS]>) -> V {
        let (simd, stride) = (self.simd, self.region.stride);
        let turn_bytes = V::LEN / 8;
        let turns = if TURNS { self.turns.next().expect("each step has bits") } else { &mut [] };
        let row_end = self.start.wrapping_add(self.layout.segment);
        let mut upcoming =
            self.region.rooms.as_ptr().wrapping_add(row_end).wrapping_sub(self.early);

        let mut signs = V::splat(simd, 0.into());
        for block in (0..self.row.len()).rev() {
            // With this many segments, the compiler would keep a pointer for each in memory, and
            // move them all for every block. It cannot if it is blind to how `block` changes.
            let block = if CHAINS * V::LEN > 16 { black_box(block) } else { block };
            upcoming = upcoming.wrapping_sub(V::LEN * BLOCK);
            let block_bytes = if TURNS { BLOCK * CHAINS * turn_bytes } else { 0 };
            let turns = &mut turns[block * block_bytes..][..block_bytes];
            let mut rooms = [[signs; BLOCK]; CHAINS];
            for (chain, rooms) in rooms.iter_mut().enumerate() {
                prefetch::rooms(simd, upcoming.wrapping_sub(chain * stride), V::LEN * BLOCK);
                *rooms = V::transpose(
                    simd,
                    #[inline(always)]
                    |lane| &segments[chain][lane][block],
                );
            }
            for (place, below) in self.row[block].iter_mut().enumerate().rev() {
                for (chain, right) in self.right.iter_mut().enumerate() {
                    if TURNS {
                        let down = below.simd_lt(*right).to_bitmask().to_le_bytes();
                        turns[(place * CHAINS + chain) * turn_bytes..][..turn_bytes]
                            .copy_from_slice(&down[..turn_bytes]);
                    }
                    *right = V::slack(*below, *right, rooms[chain][place]);
                    *below = match has_row {
                        Some(has_row) => has_row[chain].select(*right, *below),
                        None => *right,
                    };
                    signs |= *below;
                }
            }
        }
        signs
    }
}
