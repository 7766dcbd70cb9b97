//! Asking memory for rooms before they are needed.
//!
//! The lanes read many short runs at once, which a CPU's own prefetcher follows badly.

use fearless_simd::Simd;

use crate::layout::BLOCK;

/// Rooms in a cache line.
pub const LINE: usize = 16;

/// A grid of up to 16 MiB is likely to be in the last-level cache.
pub const CACHED_ROOMS: usize = 4 << 20;

/// The least width of a region for which [`Prefetch::EachLane`] is used. In a narrower region the
/// segments are short, so a lane leaves its segment before prefetching ahead of itself can help.
pub const LONG_ROW: usize = 1024;

/// How many rooms ahead of itself each of so many `lanes` prefetches. These measure fastest.
const fn lane_lookahead(lanes: usize) -> usize {
    lanes / 2 * LINE
}

/// How many rooms early to ask for a row, so that it has come from main memory in time. Both values
/// were found by measuring: with one chain, asking earlier than 256 rooms made the kernel slower.
const fn row_lookahead(chains: usize) -> usize {
    if chains == 1 { 256 } else { 1024 }
}

/// What to ask for during a step. It is a constant wherever it is used, so the choice costs nothing.
#[derive(Clone, Copy)]
pub enum Prefetch {
    /// A row further up, from end to end. A cache serves such a single stream best.
    Row,
    /// Prefetch the rooms just ahead of each lane. Main memory delivers more bytes a second to many
    /// streams of reads than to a single stream.
    EachLane,
}

impl Prefetch {
    /// With `EachLane`, prefetches the first rooms that lane 0 will read in an upcoming row, which
    /// are at that row's right end. The other lanes do not need this. A lane prefetches to its
    /// left, so near the end of its segment it fetches the rooms that its left-hand neighbour reads
    /// first in the next step. Lane 0 has no lane on its right to do that for it.
    #[inline(always)]
    pub fn before_step<S: Simd>(self, simd: S, upcoming_end: *const i32, lanes: usize) {
        if let Self::EachLane = self {
            rooms(simd, upcoming_end.wrapping_sub(lane_lookahead(lanes)), lane_lookahead(lanes));
        }
    }

    /// Prefetches before the lanes read this `block` of their `segments`. `Row` asks for as many
    /// rooms as the lanes read (a block for each lane), starting at `upcoming`. `EachLane` asks for
    /// one cache line ahead of each lane, on every fourth block, since a line holds four blocks.
    #[inline(always)]
    pub fn before_block<S: Simd>(
        self,
        simd: S,
        upcoming: *const i32,
        segments: &[&[[i32; BLOCK]]],
        block: usize,
    ) {
        match self {
            Self::Row => rooms(simd, upcoming, segments.len() * BLOCK),
            Self::EachLane if (block + 1).is_multiple_of(LINE / BLOCK) => {
                for blocks in segments {
                    let here = blocks.as_ptr().wrapping_add(block).cast::<i32>();
                    rooms(simd, here.wrapping_sub(lane_lookahead(segments.len())), LINE);
                }
            }
            Self::EachLane => {}
        }
    }
}

/// How far above the leading lane the prefetched row is: at least a step.
#[inline]
pub fn rows_ahead(width: usize, chains: usize) -> usize {
    // A shift stands in for a division, which a small grid would notice.
    chains + (row_lookahead(chains) >> width.ilog2())
}

/// Starts to load `count` rooms from `first` on. It is only a hint, so any address is harmless.
///
/// Stable Rust offers the instruction on x86 alone. Elsewhere this does nothing.
#[inline(always)]
pub fn rooms<S: Simd>(simd: S, first: *const i32, count: usize) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        fearless_simd::kernel!(
            #[inline]
            fn hint(_sse2: Sse2, room: *const i32) {
                _mm_prefetch::<_MM_HINT_T0>(room.cast());
            }
        );
        if let Some(sse2) = simd.level().as_sse2() {
            for line in (0..count / LINE).rev() {
                hint(sse2, first.wrapping_add(line * LINE));
            }
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (simd, first, count);
}
