//! Random rooms that are the same on every platform.

use std::ops::RangeInclusive;

use dungeon_core::{Grid, GridError};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// A CPU cannot learn the branches of this many rooms.
const TIMED_ROOMS: usize = 200_000;

/// A seeded source of numbers.
pub struct Random(Pcg64Mcg);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// Any room in `range`, each as likely as the others.
    pub fn draw(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = u64::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add_unsigned(self.below(count) as u32)
    }

    /// Scales the generator's output here, since `rand` may change how it samples a range.
    pub fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u64
    }
}

/// The seeds of enough grids of this shape to time a solver on, from `first` up.
pub fn seeds_for_timing(
    rows: usize,
    cols: usize,
    first: u64,
) -> Result<impl Iterator<Item = u64>, GridError> {
    Grid::check_shape(rows, cols)?;
    let count = TIMED_ROOMS.div_ceil(rows.saturating_mul(cols)) as u64;
    Ok((0..count).map(move |index| first.wrapping_add(index)))
}
