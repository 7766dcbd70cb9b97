//! Rows, numbers and tables as text.

use bytesize::ByteSize;
use dungeon_harness::Row;
use dungeon_harness::internal::format_duration;

use crate::benchmark::solver_name;

/// A number with at least two significant digits. The noise makes more meaningless.
pub fn number(value: f64) -> String {
    let decimals = if value > 0.0 { (1.0 - (value / 0.995).log10().floor()).max(0.0) } else { 0.0 };
    format!("{value:.decimals$}", decimals = decimals as usize)
}

/// A row's solver, such as "`baseline` with a branch".
pub fn label(row: &Row) -> String {
    match solver_name(row) {
        "update" => "`table`'s `update`".to_owned(),
        name => format!("`{name}`{}", &row.strategy[name.len()..]),
    }
}

/// A row's time: in bold if none is faster, and with a dagger for the baseline without a branch.
pub fn time(row: &Row) -> String {
    let bold = if row.rank == 1 { "**" } else { "" };
    let dagger = if row.strategy.ends_with("without a branch") { "†" } else { "" };
    format!("{bold}{}{bold}{dagger}", format_duration(row.seconds))
}

/// A row's heap. It has no space at which a line could break.
pub fn bytes(row: &Row) -> String {
    ByteSize(row.peak_bytes as u64).to_string().replace(' ', "\u{a0}")
}

/// A Markdown table whose first `text_columns` are set left, and the rest right.
pub fn markdown_table(
    headings: &[impl AsRef<str>],
    text_columns: usize,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let rule = (0..headings.len()).map(|column| if column < text_columns { "---" } else { "--:" });
    line(headings.iter().map(|heading| heading.as_ref().to_owned()).collect())
        + &line(rule.map(str::to_owned).collect())
        + &rows.map(line).collect::<String>()
}
