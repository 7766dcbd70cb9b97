//! Ranking rows against each other.

use dungeon_harness::{Samples, Strategy, spell_rank};

use super::words::amount;
use crate::{Results, Row, Unit};

/// A strategy's place among others on one case.
pub struct Standing<'a> {
    pub row: &'a Row,
    pub median: f64,
    pub rank: usize,
    /// The rank as text, such as `3`, or `1=` for a tie.
    pub place: String,
}

impl Standing<'_> {
    /// Its median, in bold if none is better.
    pub fn figure(&self) -> String {
        let bold = if self.rank == 1 { "**" } else { "" };
        format!("{bold}{}{bold}", amount(self.median, self.row.unit))
    }
}

/// Ranks the strategies among `rows`. Yardsticks and runs on one thread are left out.
pub fn rank_strategies<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<Standing<'a>> {
    rank(rows.filter(|row| Strategy::named(&row.name).is_some()))
}

/// All the `rows`, best first.
pub fn rank<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<Standing<'a>> {
    let mut rows = Vec::from_iter(rows);
    let ranks = if rows.iter().all(|row| row.unit == Unit::Seconds) {
        rows.sort_by(|a, b| a.samples().median().total_cmp(&b.samples().median()));
        Samples::ranks(&Vec::from_iter(rows.iter().map(|row| row.samples())))
    } else {
        // A count has no range. Those that agree to three digits tie.
        let rounded = |row: &Row| format!("{:.2e}", row.values[0]).parse().unwrap_or(f64::NAN);
        rows.sort_by(|a, b| rounded(a).total_cmp(&rounded(b)));
        let rank = |row: &&Row| 1 + rows.partition_point(|other| rounded(other) < rounded(row));
        rows.iter().map(rank).collect()
    };
    let standing = |(row, &rank): (&'a Row, &usize)| Standing {
        row,
        median: row.samples().median(),
        rank,
        place: spell_rank(rank, &ranks),
    };
    rows.into_iter().zip(&ranks).map(standing).collect()
}

/// The strategies that were measured, in the harness's order at the time.
pub fn strategy_names(results: &Results) -> Vec<&str> {
    let names = results.rows.iter().map(|row| &*row.name);
    distinct(names.filter(|name| Strategy::named(name).is_some()))
}

/// The first of each of `items`, in order.
pub fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}
