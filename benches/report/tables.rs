//! The tables that cover many races.

use dungeon_harness::{Row, spell_rank};

use super::words::{bytes, markdown_table, number, time};
use crate::results::name;
use crate::suite::distinct;
use crate::targets::{self, Target};
use crate::{Race, Results};

/// Each contender's time and rank, in each of `races` that was run.
pub fn times(results: &Results, races: &[Race]) -> String {
    by_contender(results, races, |row, rivals| {
        format!("{}\u{a0}({})", time(row), spell_rank(row, rivals))
    })
}

/// Each contender's heap.
pub fn heap(results: &Results, races: &[Race]) -> String {
    by_contender(results, races, |row, _| bytes(row))
}

fn by_contender(results: &Results, races: &[Race], cell: fn(&Row, &[Row]) -> String) -> String {
    let all = Vec::from_iter(races.iter().flat_map(|&race| results.of(race)));
    let names = distinct(all.iter().map(name));
    let is_one_work = races.iter().all(|race| race.work == races[0].work);

    let line = |&race: &Race| {
        let rows = results.of(race);
        let title = if is_one_work { race.setting() } else { race.to_string() };
        let cells = names.iter().map(|name| results.row(race, name).map(|row| cell(row, &rows)));
        let line = [title].into_iter().chain(cells.map(Option::unwrap_or_default)).collect();
        (!rows.is_empty()).then_some(line)
    };
    let headings =
        ["grids".to_owned()].into_iter().chain(names.iter().map(|name| format!("`{name}`")));
    markdown_table(&Vec::from_iter(headings), 1, races.iter().filter_map(line))
}

/// Each target, and whether it is met.
#[must_use]
pub fn targets(results: &Results) -> String {
    let line = |target: &Target| {
        vec![
            format!("{}, against {}", target.contender, target.rival),
            target.race.to_string(),
            if target.is_met(results) { "met" } else { "**missed**" }.to_owned(),
            target.goal.to_string(),
            target.ratio(results).map_or("no data".to_owned(), number),
        ]
    };
    markdown_table(&["who", "on", "verdict", "goal", "measured"], 3, targets::ALL.iter().map(line))
}
