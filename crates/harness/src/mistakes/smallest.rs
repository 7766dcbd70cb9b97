//! The smallest grid that defeats a mistake.

use std::time::Duration;

use dungeon_core::{Grid, Solver};

use super::{Form, Mistake, mistakes};
use crate::{RoomRange, answer, shrink};

/// The lowest and highest room, and how many such grids of each shape are tried. Small numbers come
/// first, and show nearly every mistake. The others need much damage, and then show at once.
const RANGES: [(i32, i32, u64); 3] =
    [(-3, 3, 4000), (-100_000, 100_000, 40), (i32::MIN, i32::MIN, 1)];

impl Mistake {
    /// Every known mistake: those that give wrong answers, and then those that are only slow.
    pub fn all() -> impl Iterator<Item = Self> {
        mistakes().iter().copied().chain([Self::NO_MEMO, Self::MEMO_MARKER])
    }

    /// Whether it gives the right answer, if it is left to run.
    #[must_use]
    pub fn is_only_slow(&self) -> bool {
        matches!(self.form, Form::Slow(_))
    }

    /// A grid on which its commonest version is wrong, with as few rooms as a seeded search finds.
    /// For one that is only slow, it is the smallest square of zeros that takes a trillion calls.
    #[must_use]
    pub fn smallest_defeat(&self) -> Grid<'static> {
        if self.is_only_slow() {
            let mut squares = (1..).flat_map(|side| Grid::from_fn(side, side, |_| 0));
            return squares
                .find(|grid| self.versions_defeated_by(grid)[0])
                .expect("there is no end");
        }
        let defeats = |grid: &Grid<'_>| self.min_health(grid) != answer(grid);
        let grid = (1..).flat_map(random_grids).find(defeats).expect("there is no end");
        shrink(&grid, Duration::MAX, defeats)
    }
}

/// Grids of every shape that has so many `rooms`.
fn random_grids(rooms: usize) -> impl Iterator<Item = Grid<'static>> {
    RANGES.into_iter().flat_map(move |(low, high, tries)| {
        let range = RoomRange::new(low, high).expect("the lowest comes first");
        let heights = (1..=rooms).filter(move |&rows| rooms.is_multiple_of(rows));
        heights.flat_map(move |rows| {
            (0..tries).flat_map(move |seed| range.grid(rows, rooms / rows, seed))
        })
    })
}

#[test]
fn no_grid_of_mild_rooms_is_smaller() {
    for mistake in mistakes() {
        let smallest = mistake.smallest_defeat().rooms().len();
        for rooms in 1..smallest.min(8) {
            for rows in (1..=rooms).filter(|&rows| rooms.is_multiple_of(rows)) {
                for number in 0..5_i32.pow(rooms as u32) {
                    let digits = (0..rooms as u32).map(|place| number / 5_i32.pow(place) % 5 - 2);
                    let grid = Grid::from_vec(rows, rooms / rows, digits.collect()).unwrap();
                    assert_eq!(mistake.min_health(&grid), answer(&grid), "{mistake:?} on {grid}");
                }
            }
        }
    }
}
