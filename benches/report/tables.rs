//! The tables that cover many cases.

use super::standing::{Standing, distinct, rank_strategies, strategy_names};
use super::words::{amount, markdown_table, number};
use crate::{Case, Contender, Edits, Results, Row, Unit, Work, cases};

/// A line for each of `cases` that was run, and a column for each contender that `is_wanted`.
/// The strategies that make the `usual` call are ranked, and any other call is named.
pub fn times(
    results: &Results,
    cases: &[Case],
    usual: &str,
    is_wanted: impl Fn(&Row) -> bool,
) -> String {
    let on = |case: Case| results.on(case, Unit::Seconds).filter(|row| is_wanted(row));
    let is_usual = |row: &Row| row.call == usual;
    let heading = |row: &Row| match &*row.name {
        name if is_usual(row) || name == "limit" => format!("`{name}`"),
        "Route" => format!("`Route::{}`", row.call),
        name => format!("`{name}`'s `{}`", row.call),
    };
    let columns = distinct(cases.iter().flat_map(|&case| on(case)).map(heading));

    let lines = cases.iter().filter(|&&case| on(case).next().is_some()).map(|&case| {
        let standings = rank_strategies(on(case).filter(|row| is_usual(row)));
        let cell = |row: &Row| match standings.iter().find(|one| one.row == row) {
            Some(one) => format!("{}\u{a0}({})", one.figure(), one.place),
            None => amount(row.samples().median(), Unit::Seconds),
        };
        let cells = columns.iter().map(|column| on(case).find(|row| heading(row) == *column));
        [case.to_string()]
            .into_iter()
            .chain(cells.map(|row| row.map(cell).unwrap_or_default()))
            .collect()
    });
    markdown_table(&[&["grids".to_owned()][..], &columns].concat(), 1, lines)
}

/// What each kind of edit costs, beside the cost of solving again.
#[must_use]
pub fn edits(results: &Results) -> String {
    let time = |row: Option<&Row>| Some(amount(row?.samples().median(), Unit::Seconds));
    let line = |case: Case, kind: Edits| {
        let update = Contender::new(Work::Update(kind));
        let changed = results.row(case, update, Unit::Count)?.values[0];
        Some(vec![
            case.to_string(),
            update.call().trim_start_matches("update ").to_owned(),
            format!("{changed} of {}", kind.count()),
            time(results.row(case, update, Unit::Seconds))?,
            time(results.time(case, "wavefront"))?,
            time(results.time(case, "baseline"))?,
            time(results.time(case, "table"))?,
        ])
    };
    let lines = cases::EDITED.into_iter().flat_map(|case| Edits::ALL.map(|kind| line(case, kind)));
    let headings =
        ["grid", "edits", "changed the answer", "`update`", "`wavefront`", "`baseline`", "`table`"];
    markdown_table(&headings, 2, lines.flatten())
}

/// For each strategy: how often it is first, and the case on which it trails most.
pub fn losses(results: &Results) -> String {
    let rank_on = |case| {
        rank_strategies(results.on(case, Unit::Seconds).filter(|row| row.call == "min_health"))
    };
    let races: Vec<(Case, Vec<Standing<'_>>)> =
        cases::survey().map(|case| (case, rank_on(case))).collect();

    let lines = strategy_names(results).into_iter().map(|name| {
        let entered = races.iter().filter_map(|(case, all)| {
            Some((all.iter().find(|one| one.row.name == name)?, &all[0], case))
        });
        let (firsts, losses): (Vec<_>, Vec<_>) = entered.partition(|(own, ..)| own.rank == 1);
        let ties = firsts.iter().filter(|(own, ..)| own.place.ends_with('=')).count();
        let gaps =
            losses.iter().map(|(own, winner, case)| (own.median / winner.median, winner, case));
        let worst = gaps.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(gap, winner, case)| {
            format!("{}× to `{}`, on {case}", number(gap), winner.row.name)
        });
        let counts = [firsts.len() - ties, ties, losses.len()].map(|count| count.to_string());
        [&[format!("`{name}`")][..], &counts, &[worst.unwrap_or_default()]].concat()
    });
    markdown_table(
        &["strategy", "first alone", "tied for first", "beaten", "its worst loss"],
        5,
        lines,
    )
}
