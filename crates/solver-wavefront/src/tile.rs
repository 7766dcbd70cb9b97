//! Solving one tile: choosing its lanes, and moving its edges into them and out again.

use dungeon_core::Position;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x8, i32x16, i64x8};
use smallvec::SmallVec;

use crate::Slack;
use crate::kernel::{self, Sides};
use crate::lanes::{self, Lanes, MAX_LANES, Overflow};
use crate::layout::{BLOCK, Layout, SHORT_SEGMENT};
use crate::prefetch::LONG_ROW;
use crate::region::Region;

/// If a tile's width is a multiple of this, it divides into equal segments of whole blocks with no
/// overhang, whether the vector has 8 lanes or 16.
pub const WIDTH_UNIT: usize = MAX_LANES * BLOCK;

/// The least height and width for two chains of 16 lanes. A smaller tile spends too much of its time
/// in their longer ramps: on Ice Lake and Zen 4, 8 lanes solve 200x200 about a third faster.
pub const TWO_WIDE_CHAINS: (usize, usize) = (256, 512);

/// The least height and width of a tile at which one chain of 16 lanes is faster than one chain of
/// 8, when the rooms come from main memory.
pub const FAR_WIDE_CHAIN: (usize, usize) = (128, LONG_ROW);

/// On a CPU without 16 lanes, two chains of 8 are faster than one from this many rows on.
pub const TWO_CHAINS_ROWS: usize = 96;

/// On a CPU without 16 lanes, a tile at least this wide uses one chain if the grid is too large for
/// the cache. Main memory is then too slow to deliver two rows side by side.
pub const ONE_CHAIN_COLS: usize = 128;

/// On a CPU with 16 lanes, two chains of 8 measure faster than one from this many rooms on.
pub const TWO_CHAINS_ROOMS: usize = 1500;

/// The slacks just below a tile and just to its right. Solving the tile overwrites them with the
/// slacks of its own top row and first column, which are the inputs of the tiles above it and to
/// its left.
pub struct Edges<'a> {
    /// Below each column. It ends as the slacks of the top row.
    pub bottom: &'a mut [Slack],
    /// To the right of each row. It ends as the slacks of the first column, if the tile's width is
    /// a multiple of [`WIDTH_UNIT`]. Any other tile must be at the left of the grid.
    pub right: &'a mut [Slack],
}

/// What is left of a tile once it is solved.
pub struct Solved {
    /// The slack of its top left room.
    pub first: Slack,
    pub layout: Layout,
    /// A bit for each room, as [`kernel::climb`] sets them, if they were asked for.
    turns: Vec<u8>,
}

impl Solved {
    /// A function that tells, for a room of the tile, whether the slack below it is less than the
    /// one to its right.
    pub fn turns_down(&self) -> impl Fn(Position) -> bool {
        let (by_row, by_col) = (self.layout.row_numbers(), self.layout.col_numbers());
        move |(r, c)| {
            let number = by_row[r] + by_col[c];
            self.turns[number / 8] >> (number % 8) & 1 == 1
        }
    }
}

/// Solves `region` in 32-bit lanes or, if they overflow, in 64-bit ones. With no `edges`, it is
/// the whole grid.
pub fn solve<const TURNS: bool>(
    level: Level,
    region: Region<'_>,
    mut edges: Option<Edges<'_>>,
) -> Solved {
    dispatch!(level, simd => solve_at::<_, TURNS>(simd, region, &mut edges))
}

#[inline(always)]
fn solve_at<S: Simd, const TURNS: bool>(
    simd: S,
    region: Region<'_>,
    edges: &mut Option<Edges<'_>>,
) -> Solved {
    let is_at_least = |(height, width)| region.height >= height && region.width >= width;
    let repays_two_chains = if lanes::is_wide::<S>() {
        region.height * region.width >= TWO_CHAINS_ROOMS
    } else {
        region.height >= TWO_CHAINS_ROWS && (region.is_cached() || region.width < ONE_CHAIN_COLS)
    };
    // For long rows from main memory, one chain is better: each of its lanes can prefetch for itself.
    let is_near = !region.is_far();
    let narrow = if const { lanes::is_wide::<S>() } && is_near && is_at_least(TWO_WIDE_CHAINS) {
        attempt::<S, i32x16<S>, 2, TURNS>(simd, region, edges)
    } else if const { lanes::is_wide::<S>() } && !is_near && is_at_least(FAR_WIDE_CHAIN) {
        attempt::<S, i32x16<S>, 1, TURNS>(simd, region, edges)
    } else if is_near && repays_two_chains {
        attempt::<S, i32x8<S>, 2, TURNS>(simd, region, edges)
    } else {
        attempt::<S, i32x8<S>, 1, TURNS>(simd, region, edges)
    };
    narrow
        .or_else(|Overflow| attempt::<S, i64x8<S>, 1, TURNS>(simd, region, edges))
        .expect("every slack fits 64 bits")
}

/// Solves `region` in lanes of type `V`, or leaves its edges untouched if a slack overflows `V`.
pub fn attempt<S: Simd, V: Lanes<S>, const CHAINS: usize, const TURNS: bool>(
    simd: S,
    region: Region<'_>,
    edges: &mut Option<Edges<'_>>,
) -> Result<Solved, Overflow> {
    let layout = Layout::new(region.height, region.width, V::LEN, CHAINS);
    let mut row = SmallVec::<[V; SHORT_SEGMENT]>::new();
    row.resize(layout.segment, V::splat(simd, V::INFINITE));
    let mut turns = vec![0; if TURNS { layout.steps() * layout.rooms_a_step() / 8 } else { 0 }];
    let mut climb = |row: &mut [V], sides: Sides<'_, V::Element>| {
        kernel::climb::<S, V, CHAINS, TURNS>(simd, region, layout, row, sides, &mut turns)
    };

    if let Some(Edges { bottom, right }) = edges {
        let mut entering = vec![V::INFINITE; region.height];
        let mut leaving = entering.clone();
        for (element, &slack) in entering.iter_mut().zip(right.iter().rev()) {
            *element = V::element(slack)?;
        }
        pack(bottom, &mut row)?;
        climb(&mut row, Sides { entering: &entering, leaving: &mut leaving })?;
        unpack(&row, bottom);
        for (slack, element) in right.iter_mut().rev().zip(leaving) {
            *slack = element.into();
        }
    } else {
        // The only way out of a whole grid is to the right of its last room.
        climb(&mut row, Sides { entering: &[0.into()], leaving: &mut [] })?;
    }
    Ok(Solved { first: row[layout.overhang()][layout.last_lane].into(), layout, turns })
}

/// Deals a row of slacks out to the lanes, a segment each, from the right.
fn pack<S: Simd, V: Lanes<S>>(slacks: &[Slack], row: &mut [V]) -> Result<(), Overflow> {
    for (lane, segment) in (0..V::LEN).zip(slacks.rchunks(row.len())) {
        for (vector, &slack) in row.iter_mut().rev().zip(segment.iter().rev()) {
            vector[lane] = V::element(slack)?;
        }
    }
    Ok(())
}

/// The reverse of [`pack`].
fn unpack<S: Simd, V: Lanes<S>>(row: &[V], slacks: &mut [Slack]) {
    for (lane, segment) in (0..V::LEN).zip(slacks.rchunks_mut(row.len())) {
        for (vector, slack) in row.iter().rev().zip(segment.iter_mut().rev()) {
            *slack = vector[lane].into();
        }
    }
}
