//! Numbers and tables as text.

use bytesize::ByteSize;

use crate::Unit;

/// At least two significant digits, which is all that the noise leaves.
pub fn number(value: f64) -> String {
    let decimals = if value > 0.0 { (1.0 - (value / 0.995).log10().floor()).max(0.0) } else { 0.0 };
    format!("{value:.decimals$}", decimals = decimals as usize)
}

/// A value with a unit that suits its size, joined by a space that does not break.
pub fn amount(value: f64, unit: Unit) -> String {
    let text = match unit {
        Unit::Bytes => ByteSize(value as u64).to_string(),
        Unit::Rooms => format!("{value} rooms"),
        Unit::Seconds => {
            let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
            let fitting = units.into_iter().find(|&(size, _)| value >= 0.9995 * size);
            let (size, name) = fitting.unwrap_or((1e-9, "ns"));
            format!("{} {name}", number(value / size))
        }
    };
    text.replace(' ', "\u{a0}")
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

#[test]
fn a_time_that_rounds_up_takes_the_next_unit() {
    let times = [4.44e-9, 9.97e-6, 431.2e-6, 999.7e-6, 1.26];
    let texts = times.map(|seconds| amount(seconds, Unit::Seconds).replace('\u{a0}', " "));
    assert_eq!(texts, ["4.4 ns", "10 µs", "431 µs", "1.0 ms", "1.3 s"]);
}
