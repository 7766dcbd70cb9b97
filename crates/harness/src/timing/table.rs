//! Comparisons as a table for a terminal.

use bytesize::ByteSize;

use super::heap::is_counted;
use super::text::{format_duration, format_rank};
use crate::{Comparison, Row};

/// The characters in the bar of the fastest solver.
const BAR_WIDTH: usize = 12;

#[derive(Clone, Copy)]
enum Align {
    Left,
    Right,
}

/// A column's heading, its alignment, and how to make a cell from a row and all the rows of its comparison.
type Column = (&'static str, Align, fn(&Row, &[Row]) -> String);

/// What was measured. Each of these columns is shown only if its values differ.
const SETTINGS: [Column; 5] = [
    ("file", Align::Left, |row, _| row.file.as_deref().map_or("-".to_owned(), printable)),
    ("pattern", Align::Left, |row, _| row.pattern.clone().unwrap_or_default()),
    ("shape", Align::Left, |row, _| row.shape().unwrap_or("mixed".to_owned())),
    ("call", Align::Left, |row, _| row.call.clone()),
    ("threads", Align::Right, |row, _| row.threads.to_string()),
];

const FIGURES: [Column; 5] = [
    ("rank", Align::Left, format_rank),
    ("strategy", Align::Left, |row, _| row.strategy.clone()),
    ("answer", Align::Right, answer),
    ("time", Align::Right, |row, _| format_duration(row.seconds)),
    ("range", Align::Right, range),
];

const HEAP: Column = ("heap", Align::Right, |row, _| ByteSize(row.peak_bytes as u64).to_string());

const SPEED: Column = (" speed", Align::Left, speed);

/// One table for all the `comparisons`, with the fastest of each first, and a blank line between.
#[must_use]
pub fn table(comparisons: &[Comparison]) -> String {
    let columns = columns(comparisons);
    let mut lines = vec![Vec::from_iter(columns.iter().map(|column| column.0.to_owned()))];
    for Comparison { rows } in comparisons {
        if lines.len() > 1 {
            lines.push(Vec::new());
        }
        let mut fastest_first = Vec::from_iter(rows);
        fastest_first.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        for row in fastest_first {
            lines.push(columns.iter().map(|(.., cell)| cell(row, rows)).collect());
        }
    }

    let pad = |(column, cell): (usize, &String)| {
        let cells = lines.iter().filter_map(|line| line.get(column));
        let width = cells.map(|cell| cell.chars().count()).max().unwrap_or(0);
        match columns[column].1 {
            Align::Left => format!("{cell:width$}  "),
            Align::Right => format!("{cell:>width$}  "),
        }
    };
    let padded = lines.iter().map(|line| String::from_iter(line.iter().enumerate().map(pad)));
    padded.map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn columns(comparisons: &[Comparison]) -> Vec<Column> {
    let all = || comparisons.iter().flat_map(|comparison| &comparison.rows);
    let varies = |(.., cell): &Column| {
        all().zip(all().skip(1)).any(|(row, next)| cell(row, &[]) != cell(next, &[]))
    };
    let heap = (is_counted() || all().any(|row| row.peak_bytes > 0)).then_some(HEAP);
    SETTINGS.into_iter().filter(varies).chain(FIGURES).chain(heap).chain([SPEED]).collect()
}

/// Replaces control characters, which could move the cursor or break a line.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn answer(row: &Row, _: &[Row]) -> String {
    format!("{}{}", if row.is_right { "" } else { "WRONG " }, row.min_health)
}

fn range(row: &Row, _: &[Row]) -> String {
    if row.fastest_seconds == row.slowest_seconds {
        return "one sample".to_owned();
    }
    format!("{} to {}", format_duration(row.fastest_seconds), format_duration(row.slowest_seconds))
}

/// Its share of the best speed, as a percentage and a bar.
fn speed(row: &Row, rows: &[Row]) -> String {
    let share = rows.iter().map(|other| other.seconds / row.seconds).fold(1.0, f64::min);
    let percent = 100.0 * share;
    // Two significant digits, however slow it is.
    let decimals = (1.0 - percent.log10().floor()).clamp(0.0, 3.0) as usize;
    let eighths = ((share * (8 * BAR_WIDTH) as f64).round() as usize).max(1);
    let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    format!("{percent:>5.decimals$}% {bar}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(name: &str, rank: usize, [fastest, median, slowest]: [f64; 3]) -> Row {
        Row {
            strategy: name.to_owned(),
            min_health: 7,
            is_right: name != "hasty",
            seconds: median,
            fastest_seconds: fastest,
            slowest_seconds: slowest,
            rank,
            ..Row::default()
        }
    }

    #[test]
    fn the_table_has_the_fastest_first_and_marks_ties_and_wrong_answers() {
        let rows = [
            row("slow", 3, [0.4, 0.5, 0.9]),
            row("hasty", 1, [0.0019, 0.0025, 0.0026]),
            row("a longer name", 1, [0.0018, 0.002, 0.0021]),
        ];
        let rows = rows.map(|row| Row { peak_bytes: 2048, ..row }).into();
        let expected = "\
rank  strategy        answer    time             range     heap   speed
1=    a longer name        7  2.00ms  1.80ms to 2.10ms  2.0 KiB    100% ████████████
1=    hasty          WRONG 7  2.50ms  1.90ms to 2.60ms  2.0 KiB     80% █████████▋
3     slow                 7   500ms    400ms to 900ms  2.0 KiB   0.40% ▏
";
        assert_eq!(Comparison { rows }.to_string(), expected);
    }

    #[test]
    fn several_comparisons_show_only_the_settings_that_differ() {
        let on = |side, seconds| {
            let row = row("once", 1, [seconds; 3]);
            Comparison { rows: vec![Row { rows: Some(side), cols: Some(9), threads: 2, ..row }] }
        };
        let expected = "\
shape  rank  strategy  answer    time       range   speed
1x9    1     once           7  7.40ns  one sample    100% ████████████

500x9  1     once           7  3.00µs  one sample    100% ████████████
";
        assert_eq!(table(&[on(1, 7.4e-9), on(500, 3e-6)]), expected);
    }
}
