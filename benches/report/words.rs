//! Numbers and tables as text.

use bytesize::ByteSize;
use dungeon_harness::spell_seconds;

use crate::Unit;

/// At least two significant digits, which is all that the noise leaves.
pub fn number(value: f64) -> String {
    let decimals = if value > 0.0 { (1.0 - (value / 0.995).log10().floor()).max(0.0) } else { 0.0 };
    format!("{value:.decimals$}", decimals = decimals as usize)
}

/// A value with a unit that suits its size. It has no space at which a line could break.
pub fn amount(value: f64, unit: Unit) -> String {
    match unit {
        Unit::Seconds => spell_seconds(value),
        Unit::Bytes => ByteSize(value as u64).to_string().replace(' ', "\u{a0}"),
        Unit::Count => value.to_string(),
    }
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
