//! Asking memory for rooms before they are needed.
//!
//! The lanes read many short runs at once, which a CPU's own prefetcher follows badly. So while
//! they cross one row, a row further up is asked for from end to end, as a single stream.

use fearless_simd::Simd;

/// Rooms in a cache line.
pub const LINE: usize = 16;

/// How many rooms early to ask, so that they have come from main memory in time.
const LOOKAHEAD: usize = 1024;

/// How far above the leading lane the prefetched row is: at least a step.
#[inline]
pub fn rows_ahead(width: usize, chains: usize) -> usize {
    // A shift stands in for a division, which a small grid would notice.
    chains + (LOOKAHEAD >> width.ilog2())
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
