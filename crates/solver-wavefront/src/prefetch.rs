//! Asking memory for rooms before they are needed.

use fearless_simd::Simd;

use crate::lanes::{BLOCK, LANES};

/// Rooms in a cache line.
const LINE: usize = 16;

/// How many rooms ahead of itself a lane prefetches. Further was slower.
const LOOKAHEAD: usize = 4 * LINE;

/// Lanes leave the segments of a shorter row than this too soon for their own prefetching to help.
/// It is also how many rooms early a whole row is asked for.
pub const SHORT_ROW: usize = 1024;

/// A grid of up to 16 MiB is likely to be in the last-level cache, which serves one stream best.
pub const CACHED_ROOMS: usize = 4 << 20;

/// What to ask for during a step. It is a constant wherever it is used, so the choice costs nothing.
#[derive(Clone, Copy)]
pub enum Prefetch {
    /// The whole of an upcoming row, in order.
    Row,
    /// The rooms just ahead of each lane, and the end of the row where the leading lane goes next.
    /// Eight streams draw more from main memory than one.
    Lanes,
}

impl Prefetch {
    #[inline(always)]
    pub fn before_step<S: Simd>(self, simd: S, upcoming_end: *const i32) {
        if let Self::Lanes = self {
            for line in 0..LOOKAHEAD / LINE {
                prefetch(simd, upcoming_end.wrapping_sub(1 + line * LINE));
            }
        }
    }

    /// The lanes are about to read block `b` of their segments.
    #[inline(always)]
    pub fn before_block<S: Simd>(
        self,
        simd: S,
        upcoming: *const i32,
        segments: &[&[[i32; BLOCK]]; LANES],
        b: usize,
    ) {
        match self {
            Self::Row => {
                prefetch(simd, upcoming.wrapping_add(b * LANES * BLOCK + LINE));
                prefetch(simd, upcoming.wrapping_add(b * LANES * BLOCK));
            }
            Self::Lanes if (b + 1).is_multiple_of(LINE / BLOCK) => {
                for blocks in segments {
                    let block = blocks.as_ptr().wrapping_add(b);
                    prefetch(simd, block.cast::<i32>().wrapping_sub(LOOKAHEAD));
                }
            }
            Self::Lanes => {}
        }
    }
}

/// Starts to load the cache line at `room`. It is only a hint, so any address is harmless.
///
/// Stable Rust offers the instruction on x86 alone. Elsewhere this does nothing.
#[inline(always)]
fn prefetch<S: Simd>(simd: S, room: *const i32) {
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
            hint(sse2, room);
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (simd, room);
}
