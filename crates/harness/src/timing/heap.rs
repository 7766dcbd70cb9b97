//! Measures peak heap usage with a counting allocator.

use std::alloc::System;
use std::hint::black_box;

use peakmem_alloc::{INSTRUMENTED_SYSTEM, PeakMemAlloc, PeakMemAllocTrait};

/// The type of [`counting_allocator`].
pub type CountingAllocator = &'static PeakMemAlloc<System>;

/// The allocator that lets [`compare`](crate::compare) and [`peak_bytes`] see memory.
/// It adds a few nanoseconds to each allocation. A program installs it like this:
///
/// ```
/// use dungeon_harness::{CountingAllocator, Pattern, Solver, Strategy, counting_allocator, peak_bytes};
///
/// #[global_allocator]
/// static ALLOCATOR: CountingAllocator = counting_allocator();
///
/// fn main() {
///     let grid = Pattern::Drain.grid(50, 100, 0).unwrap();
///     let rolling = Strategy::named("rolling").unwrap();
///     assert_eq!(peak_bytes(|| _ = rolling.min_health(&grid)), 800);
/// }
/// ```
#[must_use]
pub const fn counting_allocator() -> CountingAllocator {
    &INSTRUMENTED_SYSTEM
}

/// The most that the whole program's heap grows while `work` runs. It is 0 unless
/// [`counting_allocator`] is installed.
pub fn peak_bytes(work: impl FnOnce()) -> usize {
    counting_allocator().reset_peak_memory();
    work();
    counting_allocator().get_peak_memory()
}

/// Whether the program has installed [`counting_allocator`].
pub(crate) fn is_counted() -> bool {
    peak_bytes(|| drop(black_box(Vec::<u8>::with_capacity(1 << 16)))) > 0
}
