//! Turns slips into wrong solutions that a test suite must catch.

use std::sync::LazyLock;

use dungeon_core::{Grid, Health};

use super::slip::Slip;
use super::table::{INFINITY, Table, Unfilled, is_infinite};
use crate::RoomRange;
use crate::mistakes::wrong;

impl Slip {
    /// The answer of a table with this slip alone, whose infinity is `i32::MAX`. Returns `None` if
    /// it uses an index that is out of range.
    pub fn answer(self, grid: &Grid<'_>) -> Option<Health> {
        let answer = self.applied_to(Table::RIGHT).answer(grid)?;
        let excess = if is_infinite(answer) { INFINITY - Health::from(i32::MAX) } else { 0 };
        Some(answer - answer.signum() * excess)
    }

    /// Whether it gives a wrong number for `grid`, whose answer is `right`.
    pub fn is_defeated_by(self, grid: &Grid<'_>, right: Health) -> bool {
        self.answer(grid).is_some_and(|answer| answer != right)
    }

    /// The ways to write the mistake with this `name`.
    pub fn versions_of(name: &str) -> impl Iterator<Item = Self> {
        static VERSIONS: LazyLock<Vec<Slip>> = LazyLock::new(versions);
        VERSIONS.iter().copied().filter(move |slip| slip.name() == name)
    }
}

/// The slips that can give a wrong answer. Some cannot: a wrong index may lead from one entry of
/// the border to another. Of those that differ only in what the table held at first, one is kept.
fn versions() -> Vec<Slip> {
    let range = RoomRange::new(-4, 3).expect("the lowest comes first");
    let grids = (0..64).flat_map(|seed| range.grid(1 + seed % 4, 1 + seed / 4 % 4, seed as u64));
    let solved = Vec::from_iter(grids.map(|grid| (wrong::right(&grid), grid)));
    let is_version = |slip: &Slip| match *slip {
        Slip::Missed(.., unfilled) | Slip::Misindexed(.., unfilled)
            if unfilled != Unfilled::Constant(0) =>
        {
            false
        }
        _ => solved.iter().any(|(right, grid)| slip.is_defeated_by(grid, *right)),
    };
    Slip::all().iter().copied().filter(is_version).collect()
}
