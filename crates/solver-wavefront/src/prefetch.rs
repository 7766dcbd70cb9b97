//! Asking memory for rooms before they are needed.

use fearless_simd::Simd;

/// Rooms in a cache line.
pub const LINE: usize = 16;

/// Starts to load the cache line at `room`. It is only a hint, so any address is harmless.
///
/// Stable Rust offers the instruction on x86 alone. Elsewhere this does nothing.
#[inline(always)]
pub fn prefetch<S: Simd>(simd: S, room: *const i32) {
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
