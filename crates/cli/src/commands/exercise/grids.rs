//! Draws the grids for `dungeon exercise`: small random grids that the forward DP gets wrong.

use std::collections::HashSet;
use std::iter;

use anyhow::{Result, ensure};
use dungeon_core::{Grid, Solver};
use dungeon_harness::{Mistake, RoomRange, mistakes};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The most rows or columns that we ask a person to solve by hand.
const MAX_SIDE: usize = 10;

/// One digit each. Harmful rooms are the majority, since a grid that needs only 1 fools no method.
const ROOMS: RoomRange = RoomRange::new(-9, 6).unwrap();

/// The wrong method that every exercise defeats.
pub fn forward_dp() -> &'static Mistake {
    let mistake = mistakes().iter().find(|mistake| mistake.name() == "forward-dp");
    mistake.expect("the harness lists the forward DP")
}

/// The grids of exercises 1, 2, 3 and so on, with no repeats.
///
/// Each defeats every known version of the forward DP, so a student cannot reach the right answer
/// by breaking ties in another way. At least one random grid in a few thousand does that, so it is
/// quick enough to draw grids until one does.
pub fn draw(
    (rows, cols): (usize, usize),
    seed: u64,
) -> Result<impl Iterator<Item = Grid<'static>>> {
    ensure!(
        rows.max(cols) <= MAX_SIDE,
        "a {rows}x{cols} grid is too large to solve by hand: the limit is {MAX_SIDE}x{MAX_SIDE}; \
         `dungeon gen` makes larger grids"
    );
    // The forward DP errs by dropping a way into a room that would have won later. That takes a
    // room, before the last, with two ways in that differ in more than one room.
    ensure!(
        rows.min(cols) >= 2 && rows + cols >= 6,
        "the forward DP is right on every {rows}x{cols} grid; use at least 2x4, 3x3 or 4x2"
    );

    let mut seeds = Pcg64Mcg::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let mistake = forward_dp();
    Ok(iter::repeat_with(move || ROOMS.grid(rows, cols, seeds.next_u64()).expect("a small shape"))
        .filter(|grid| mistake.versions_defeated_by(grid).into_iter().all(|is_wrong| is_wrong))
        .filter(move |grid| seen.insert(grid.rooms().to_vec())))
}
