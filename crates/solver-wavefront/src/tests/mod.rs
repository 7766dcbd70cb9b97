//! Every path, at each vector level that this CPU offers, against the table.
//!
//! Sixteen lanes are tested at every level too. Where the CPU's vectors are narrower, they are
//! several registers, so the code that AVX-512 uses is run on any machine.

mod batches;
mod grids;
mod tiles;

use dungeon_core::Grid;
use fearless_simd::Level;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The least and greatest room: for many ties, for routes that lose health, and for overflows.
type Range = (i32, i32);
const TIES: Range = (-1, 1);
const DRAIN: Range = (-1000, 200);
const EXTREMES: Range = (i32::MIN, i32::MAX / 2);

fn random((rows, cols): (usize, usize), (low, high): Range, seed: usize) -> Grid<'static> {
    let mut rng = Pcg32::seed_from_u64((rows << 20 ^ cols << 10 ^ seed) as u64);
    let room = |_| low.wrapping_add_unsigned(rng.next_u32() % (high.abs_diff(low) + 1));
    Grid::from_vec(rows, cols, (0..rows * cols).map(room).collect()).unwrap()
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser: [Option<Level>; 0] = [];
    lesser.into_iter().flatten().chain([Level::fallback(), best]).collect()
}

fn pools() -> [ThreadPool; 3] {
    [1, 2, 7].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap())
}
