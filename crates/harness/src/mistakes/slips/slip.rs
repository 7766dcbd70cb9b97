//! One slip, and the wrong solution that has it and no other.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use dungeon_core::{Grid, Health};

use super::table::{INFINITY, Table, is_infinite};
use super::{arithmetic, indexing};
use crate::RoomRange;
use crate::mistakes::wrong;

/// One thing that is wrong with a backward table.
pub struct Slip {
    /// The name of the [`Mistake`](crate::Mistake) that it is a version of.
    pub name: &'static str,
    /// What is wrong and where, as a clause with no capital and no full stop.
    ///
    /// The answers do not show whether a table holds needs, needs minus 1, or their negatives. So
    /// this speaks of needs, and quotes no code that only some of those tables would have.
    pub description: String,
    change: Box<dyn Fn(&mut Table) + Send + Sync>,
}

impl Slip {
    pub(super) fn new(
        name: &'static str,
        description: impl Into<String>,
        change: impl Fn(&mut Table) + Send + Sync + 'static,
    ) -> Self {
        Self { name, description: description.into(), change: Box::new(change) }
    }

    /// Every slip. Of two that give the same answers, the commoner comes first.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        arithmetic::COMMON.iter().chain(&*arithmetic::RARE).chain(&*indexing::SLIPS)
    }

    /// The slips with this `name` that can give a wrong answer. A few cannot: a wrong index may
    /// lead from one entry of the border to another.
    pub fn versions_of(name: &str) -> &'static [&'static Self] {
        static VERSIONS: LazyLock<HashMap<&str, Vec<&Slip>>> = LazyLock::new(|| {
            let range = RoomRange::new(-4, 3).expect("the lowest comes first");
            let grid = |seed: usize| range.grid(1 + seed % 4, 1 + seed / 4 % 4, seed as u64);
            let grids = Vec::from_iter((0..64).flat_map(grid));
            let mut versions = HashMap::<_, Vec<_>>::new();
            for slip in Slip::all() {
                if grids.iter().any(|grid| slip.answer(grid) != wrong::right(grid)) {
                    versions.entry(slip.name).or_default().push(slip);
                }
            }
            versions
        });
        &VERSIONS[name]
    }

    /// `table`, with this slip as well.
    pub(super) fn applied_to(&self, mut table: Table) -> Table {
        (self.change)(&mut table);
        table
    }

    /// The answer of a table with this slip alone, whose infinity is `i32::MAX`. An index that is
    /// out of range may go unnoticed in some languages, so there it gives the right answer.
    pub fn answer(&self, grid: &Grid<'_>) -> Health {
        let answer =
            self.applied_to(Table::RIGHT).answer(grid).unwrap_or_else(|| wrong::right(grid));
        let excess = if is_infinite(answer) { INFINITY - Health::from(i32::MAX) } else { 0 };
        answer - answer.signum() * excess
    }
}

impl fmt::Debug for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Slip").field(&self.description).finish()
    }
}
