//! The four classic strategies side by side, with their measured growth beside their big-O.

use super::standing::rank;
use super::words::{amount, markdown_table};
use crate::cases::{COUNTED, LARGE, MEDIUM};
use crate::{Case, Results, Unit};

/// Each with its time and its memory.
const CLASSICS: [(&str, &str, &str); 4] = [
    ("table", "O(RC)", "O(RC)"),
    ("rolling", "O(RC)", "O(C)"),
    ("memo", "O(RC)", "O(RC), and O(R + C) of stack"),
    ("bisect", "O(RC log H)", "O(min(R, C))"),
];

pub fn times(results: &Results) -> String {
    table(results, Unit::Seconds, &[MEDIUM, LARGE], CLASSICS.map(|(name, time, _)| (name, time)))
}

pub fn memory(results: &Results) -> String {
    table(results, Unit::Bytes, &COUNTED, CLASSICS.map(|(name, _, memory)| (name, memory)))
}

/// The same cases for the two tuned strategies, and for the baseline.
pub fn tuned_memory(results: &Results) -> String {
    let rows = ["wavefront", "bracket", "baseline"].into_iter().map(|name| {
        let figures = COUNTED.map(|case| {
            let row = results.on(case, Unit::Bytes).find(|row| row.name == name);
            row.map(|row| amount(row.values[0], Unit::Bytes)).unwrap_or_default()
        });
        [&[format!("`{name}`")][..], &figures].concat()
    });
    markdown_table(&[&["heap".to_owned()][..], &COUNTED.map(Case::label)].concat(), 1, rows)
}

fn table(results: &Results, unit: Unit, cases: &[Case], big_o: [(&str, &str); 4]) -> String {
    let standings = |case| {
        let rows = results.on(case, unit).filter(|row| row.call == "min_health");
        rank(rows.filter(|row| big_o.iter().any(|&(name, _)| name == row.name)))
    };
    let rows = big_o.into_iter().filter_map(|(name, big_o)| {
        let on = |case| standings(case).into_iter().find(|one| one.row.name == name);
        let factor = on(LARGE)?.row.over(on(MEDIUM)?.row);
        let power = |factor: f64| factor.log((LARGE.size() / MEDIUM.size()) as f64);
        let mut growth = format!("{:.2}", power(factor.median()));
        if unit == Unit::Seconds {
            growth +=
                &format!(" ({:.2} to {:.2})", power(factor.range().0), power(factor.range().1));
        }
        let figures =
            cases.iter().map(|&case| on(case).map(|one| one.figure()).unwrap_or_default());
        Some([format!("`{name}`"), big_o.to_owned(), growth].into_iter().chain(figures).collect())
    });

    let what = if unit == Unit::Seconds { "time" } else { "memory" };
    let headings = [what, "in theory", "measured growth"].map(str::to_owned);
    let headings =
        Vec::from_iter(headings.into_iter().chain(cases.iter().map(|case| case.label())));
    markdown_table(&headings, 3, rows)
}
