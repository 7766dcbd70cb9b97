//! Grids of one shape, a grid a lane. This is the plain rolling row, on vectors, with no ramps.

use fearless_simd::Simd;

use crate::lanes::{Lanes, MAX_LANES};
use crate::layout::BLOCK;
use crate::prefetch::{self, LINE};

/// The rooms of the grid in each lane.
pub type Group<'a> = [&'a [i32]; MAX_LANES];

/// The slack of each grid's first room, and a bit for each lane that has overflowed.
///
/// The `grids` have one shape, at least a block wide. `row` is scratch space, a vector for each
/// column. The `upcoming` grids are prefetched meanwhile.
#[inline(never)]
pub fn solve<S: Simd, V: Lanes<S>>(
    simd: S,
    grids: &Group<'_>,
    upcoming: &Group<'_>,
    row: &mut [V],
) -> (V, u64) {
    simd.vectorize(
        #[inline(always)]
        || {
            // With one length for all the grids, one bounds check serves every lane.
            let count = grids[0].len();
            let mut grids = *grids;
            for rooms in &mut grids[..V::LEN] {
                *rooms = &rooms[..count];
            }

            let (zero, wall) = (V::splat(simd, 0.into()), V::splat(simd, V::INFINITE));
            row.fill(wall);
            row[row.len() - 1] = zero;
            let (left_over, blocks) = row.as_rchunks_mut::<BLOCK>();

            let mut signs = zero;
            let (mut unsolved, mut prefetched) = (count, 0);
            while unsolved > 0 {
                let mut right = wall;
                for slacks in blocks.iter_mut().rev() {
                    unsolved -= BLOCK;
                    roll(slacks, &mut right, &load(simd, &grids, unsolved), &mut signs);
                }
                if !left_over.is_empty() {
                    unsolved -= left_over.len();
                    roll(left_over, &mut right, &load(simd, &grids, unsolved), &mut signs);
                }
                while prefetched < count - unsolved {
                    for rooms in &upcoming[..V::LEN] {
                        prefetch::rooms(simd, rooms.as_ptr().wrapping_add(prefetched), LINE);
                    }
                    prefetched += LINE;
                }
            }
            (row[0], signs.overflows())
        },
    )
}

/// A vector for each room of the block at `start`.
#[inline(always)]
fn load<S: Simd, V: Lanes<S>>(simd: S, grids: &Group<'_>, start: usize) -> [V; BLOCK] {
    V::transpose(
        simd,
        #[inline(always)]
        |lane| grids[lane][start..].first_chunk().expect("the block is in the grid"),
    )
}

/// Turns the `slacks` below some `rooms` into their own, from right to left.
#[inline(always)]
fn roll<S: Simd, V: Lanes<S>>(slacks: &mut [V], right: &mut V, rooms: &[V; BLOCK], signs: &mut V) {
    for place in (0..BLOCK).rev() {
        if let Some(below) = slacks.get_mut(place) {
            *right = V::slack(*below, *right, rooms[place]);
            *below = *right;
            *signs |= *right;
        }
    }
}
