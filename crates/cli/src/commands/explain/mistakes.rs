//! `dungeon explain --mistakes`: lists the known mistakes, each with a grid that shows it.

use std::io::{self, Write};

use dungeon_core::{Grid, Health, Solver};
use dungeon_harness::{Mistake, answer};
use serde::Serialize;
use textwrap::Options;

use crate::output::{self, BOLD};

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    message: &'a str,
    grid: Vec<&'a [i32]>,
    expected: Health,
    /// `None` for a mistake that is only slow.
    got: Option<Health>,
}

pub fn print(as_json: bool) -> io::Result<()> {
    let mut out = output::stdout();
    for (index, mistake) in Mistake::all().enumerate() {
        let grid = mistake.smallest_defeat();
        let row = Row {
            name: mistake.name(),
            message: mistake.explanation(),
            grid: grid.iter_rows().collect(),
            expected: answer(&grid),
            got: (!mistake.is_only_slow()).then(|| mistake.min_health(&grid)),
        };
        if as_json {
            output::json_line(&mut out, &row)?;
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            writeln!(out, "{gap}{BOLD}{}{BOLD:#}\n{}", row.name, describe(&row, &grid))?;
        }
    }
    Ok(())
}

fn describe(Row { message, expected, got, .. }: &Row<'_>, grid: &Grid<'_>) -> String {
    let (rows, cols) = grid.shape();
    let defeat = match got {
        Some(got) => format!("On {grid} it answers {got}, but the answer is {expected}."),
        None => format!(
            "On {rows}x{cols} rooms of 0 it makes over a trillion calls. The answer is {expected}."
        ),
    };
    let indented = Options::new(80).initial_indent("  ").subsequent_indent("  ");
    textwrap::fill(&format!("{message}\n{defeat}"), indented)
}
