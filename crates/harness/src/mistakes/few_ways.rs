//! A forward DP that keeps only some of the useful ways into each room. A way is useful, or
//! "unbeaten", if no other has both a higher low point and a larger sum.

use std::cmp::Reverse;

use dungeon_core::{Grid, Health};

use super::wrong::Way;

/// How many of a room's unbeaten ways are kept, from each end.
#[derive(Clone, Copy)]
pub struct Kept {
    /// Those that have dipped least.
    pub safest: usize,
    /// Those with the largest sums.
    pub richest: usize,
}

impl Kept {
    /// Every choice of two ways or more, with up to `most` from each end.
    pub fn all(most: usize) -> impl Iterator<Item = Self> {
        let with_safest = move |safest| (0..=most).map(move |richest| Self { safest, richest });
        (0..=most).flat_map(with_safest).filter(|kept| kept.safest + kept.richest >= 2)
    }

    pub fn min_health(self, grid: &Grid<'_>) -> Health {
        // The ways into the last room so far of each column, from the safest to the richest.
        let mut row = vec![Vec::new(); grid.cols()];
        row[0].push(Way { sum: 0, low: 0 });
        for ((_, c), &room) in grid.view().indexed_iter() {
            let mut ways = std::mem::take(&mut row[c]);
            if c > 0 {
                ways.extend_from_slice(&row[c - 1]);
            }
            ways.iter_mut().for_each(|way| *way = way.enter(room.into()));
            ways.sort_by_key(|way| Reverse((way.low, way.sum)));
            ways.dedup_by(|way, safer| way.sum <= safer.sum);
            if ways.len() > self.safest + self.richest {
                ways.drain(self.safest..ways.len() - self.richest);
            }
            row[c] = ways;
        }
        1 - row[grid.cols() - 1][0].low
    }
}
