//! The tables that cover many cases.

use super::standing::{Standing, distinct, rank, strategy_names};
use super::words::{amount, markdown_table, number};
use crate::{Case, Results, Row, Unit, suite};

/// A line for each of `cases` that was run, and a column for each contender that `is_wanted`.
/// The strategies that make the `usual` call are ranked, and any other call is named.
pub fn times(
    results: &Results,
    cases: &[Case],
    usual: Option<&str>,
    is_wanted: impl Fn(&Row) -> bool,
) -> String {
    let on = |case: Case| results.on(case, Unit::Seconds).filter(|row| is_wanted(row));
    let is_usual = |row: &Row| Some(&*row.call) == usual;
    let heading = |row: &Row| match &*row.name {
        name if is_usual(row) || name == "limit" => format!("`{name}`"),
        "Route" => format!("`Route::{}`", row.call),
        name => format!("`{name}`'s `{}`", row.call),
    };
    let columns = distinct(cases.iter().flat_map(|&case| on(case)).map(heading));

    let lines = cases.iter().filter(|&&case| on(case).next().is_some()).map(|&case| {
        let standings = rank(on(case).filter(|row| is_usual(row)));
        let cell = |row: &Row| match standings.iter().find(|one| one.row == row) {
            Some(one) => format!("{}\u{a0}({})", one.figure(), one.place()),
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

/// For each strategy: how often it is first, and the case on which it trails most.
pub fn losses(results: &Results) -> String {
    let rank_on =
        |case| rank(results.on(case, Unit::Seconds).filter(|row| row.call == "min_health"));
    let races: Vec<(Case, Vec<Standing<'_>>)> =
        suite::survey().map(|case| (case, rank_on(case))).collect();

    let lines = strategy_names(results).into_iter().map(|name| {
        let entered = races.iter().filter_map(|(case, all)| {
            Some((all.iter().find(|one| one.row.name == name)?, &all[0], case))
        });
        let (firsts, losses): (Vec<_>, Vec<_>) = entered.partition(|(own, ..)| own.rank == 1);
        let ties = firsts.iter().filter(|(own, ..)| own.is_tied).count();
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
