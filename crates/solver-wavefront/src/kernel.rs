//! The inner loop: lanes on their way up a region, in the order that [`Layout`] describes.
//!
//! [`climb`] takes the steps, and [`Front::cross`] is the arithmetic of one. All of it is inlined
//! into a `vectorize` call, which enables the CPU's instructions.

use std::hint::black_box;
use std::slice::ChunksExactMut;

use fearless_simd::prelude::*;

use crate::feed::{self, Feed, Segments};
use crate::lanes::{Lanes, Overflow};
use crate::layout::{BLOCK, Layout};
use crate::prefetch::Prefetch;
use crate::region::Region;

/// The slacks on either side of a region, each list from the bottom row up.
pub struct Sides<'a, E> {
    /// To the right of its last column. Any that are missing are infinite.
    pub entering: &'a [E],
    /// Receives the slacks of the region's first column. If the slice is shorter than the region's
    /// height, the higher rows are left out. The values are correct only if the segments of all the
    /// lanes fill the region's width exactly.
    pub leaving: &'a mut [E],
}

/// Turns the slacks below `region` into those of its top row.
///
/// `row[place][lane]` is the slack at that place of that lane's segment. With `TURNS`, each room
/// sets its bit of `turns`, by its [number](Layout::row_numbers), if the slack below it is less than the one to
/// its right.
// Out of line, the compiler removes every bounds check from the inner loop. Inlined, it keeps one.
#[inline(never)]
pub fn climb<S: Simd, V: Lanes<S>, const CHAINS: usize, const TURNS: bool>(
    simd: S,
    region: Region<'_>,
    layout: Layout,
    row: &mut [V],
    sides: Sides<'_, V::Element>,
    turns: &mut [u8],
) -> Result<(), Overflow> {
    let spare = feed::spare_segment(region, layout);
    simd.vectorize(
        #[inline(always)]
        || {
            // The same values, spelled so that the compiler knows them.
            let segment = layout.segment / BLOCK * BLOCK;
            let layout = Layout { lanes: V::LEN, chains: CHAINS, segment, ..layout };
            let mut front = Front::<S, V, CHAINS, TURNS> {
                simd,
                layout,
                step: 0,
                feed: Feed::new(region, layout, &spare),
                row: row[..segment].as_chunks_mut().0,
                right: [V::splat(simd, V::INFINITE); CHAINS],
                sides,
                turns: turns.chunks_exact_mut(layout.rooms_a_step() / 8),
            };
            while front.step < layout.steps() {
                if layout.full_steps().contains(&front.step) && front.feed.is_within_grid() {
                    if CHAINS == 1 && region.is_far() {
                        front.take_full_steps(Prefetch::EachLane)?;
                    } else {
                        front.take_full_steps(Prefetch::Row)?;
                    }
                }
                front.take_step(
                    front.feed.any_step::<S, V>(),
                    Some(front.has_row()),
                    Prefetch::Row,
                )?;
            }
            Ok(())
        },
    )
}

/// The lanes, between two steps.
struct Front<'a, S: Simd, V: Lanes<S>, const CHAINS: usize, const TURNS: bool> {
    simd: S,
    layout: Layout,
    /// The next step.
    step: usize,
    feed: Feed<'a, CHAINS>,
    /// The latest slack in each column.
    row: &'a mut [[V; BLOCK]],
    /// The latest slack of each chain.
    right: [V; CHAINS],
    sides: Sides<'a, V::Element>,
    /// The bits of each step that is still to come.
    turns: ChunksExactMut<'a, u8>,
}

impl<S: Simd, V: Lanes<S>, const CHAINS: usize, const TURNS: bool> Front<'_, S, V, CHAINS, TURNS> {
    #[inline(always)]
    fn take_full_steps(&mut self, ahead: Prefetch) -> Result<(), Overflow> {
        while self.step < self.layout.full_steps().end {
            self.take_step(self.feed.full_step::<S, V>(), None, ahead)?;
        }
        Ok(())
    }

    /// Hands each lane's latest slacks to its left-hand neighbour, and takes the lanes across.
    /// In a ramp, only those that [have a row](Self::has_row) keep what they compute.
    #[inline(always)]
    fn take_step(
        &mut self,
        segments: Segments<'_, CHAINS>,
        has_row: Option<[V::Mask; CHAINS]>,
        ahead: Prefetch,
    ) -> Result<(), Overflow> {
        let leading_row = self.step * CHAINS;
        for (chain, right) in self.right.iter_mut().enumerate() {
            let entering = self.sides.entering.get(leading_row + chain);
            *right = right.shift_elements_right::<1>(entering.copied().unwrap_or(V::INFINITE));
        }

        let signs = self.cross(segments, has_row, ahead);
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
        self.feed.advance();
        Ok(())
    }

    /// Takes each lane across its segment. Returns the bitwise or of the new slacks.
    ///
    /// Within a chain, each slack must wait for the one to its right. The chain above waits for
    /// this one only a column at a time: it can solve a column as soon as this chain has. So the
    /// CPU works on that column of the upper row and the next column of the lower row at once.
    #[inline(always)]
    fn cross(
        &mut self,
        segments: Segments<'_, CHAINS>,
        has_row: Option<[V::Mask; CHAINS]>,
        ahead: Prefetch,
    ) -> V {
        let (simd, zero) = (self.simd, V::splat(self.simd, 0.into()));
        let turns = if TURNS { self.turns.next().expect("each step has bits") } else { &mut [] };
        let vector_bytes = if TURNS { V::LEN / 8 } else { 0 };
        let block_bytes = BLOCK * CHAINS * vector_bytes;

        let mut upcoming = self.feed.upcoming(has_row.is_some());
        ahead.before_step(simd, upcoming, V::LEN);
        let mut signs = zero;
        for block in (0..self.row.len()).rev() {
            // The compiler likes to give each segment a pointer, and to move them all after every
            // block. Beyond 16 segments those pointers do not fit in registers, which is slow.
            // `black_box` hides that `block` counts down, so the compiler keeps the one index.
            let block = if CHAINS * V::LEN > 16 { black_box(block) } else { block };

            let mut rooms = [[zero; BLOCK]; CHAINS];
            upcoming = upcoming.wrapping_sub(V::LEN * BLOCK);
            for (chain, rooms) in rooms.iter_mut().enumerate() {
                let upcoming = upcoming.wrapping_sub(chain * self.feed.stride);
                ahead.before_block(simd, upcoming, &segments[chain][..V::LEN], block);
                *rooms = V::transpose(
                    simd,
                    #[inline(always)]
                    |lane| &segments[chain][lane][block],
                );
            }

            let turns = &mut turns[block * block_bytes..][..block_bytes];
            for (place, below) in self.row[block].iter_mut().enumerate().rev() {
                for (chain, right) in self.right.iter_mut().enumerate() {
                    if TURNS {
                        let down = below.simd_lt(*right).to_bitmask().to_le_bytes();
                        turns[(place * CHAINS + chain) * vector_bytes..][..vector_bytes]
                            .copy_from_slice(&down[..vector_bytes]);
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
}
