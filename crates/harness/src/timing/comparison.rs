//! What a comparison found, and how it prints.

use std::fmt;

use bytesize::ByteSize;

use crate::{Measurement, spell_rank, spell_seconds};

/// A tie that spans more than this factor could be hiding a difference that matters.
const WIDE_TIE: f64 = 1.5;

/// The characters in the bar of the fastest solver.
const BAR_WIDTH: usize = 12;

/// What [`compare`](crate::compare) found. It prints as a table, with the fastest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub(crate) rows: Vec<(String, Measurement)>,
    pub(crate) has_memory: bool,
}

impl Comparison {
    /// Each solver's name and figures, in the order in which they were given.
    #[must_use]
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (&str, Measurement)> {
        self.rows.iter().map(|(name, measured)| (name.as_str(), *measured))
    }

    /// Whether every run of every solver gave the right answer.
    #[must_use]
    pub fn is_right(&self) -> bool {
        self.rows().all(|(_, measured)| measured.is_right)
    }

    /// The solvers that the machine was too noisy to tell apart: they are in a tie whose slowest
    /// round took over one and a half times as long as its fastest.
    #[must_use]
    pub fn too_noisy_to_tell(&self) -> Vec<&str> {
        let is_in_wide_tie = |rank: usize| {
            let tied = || self.rows().map(|(_, row)| row).filter(|row| row.rank == rank);
            let fastest = tied().map(|row| row.fastest_seconds).fold(f64::INFINITY, f64::min);
            tied().count() > 1 && tied().any(|row| row.slowest_seconds > WIDE_TIE * fastest)
        };
        self.rows().filter(|(_, row)| is_in_wide_tie(row.rank)).map(|(name, _)| name).collect()
    }

    /// The table's headings, and then its rows.
    fn cells(&self) -> Vec<[String; 7]> {
        let mut rows = Vec::from_iter(self.rows());
        rows.sort_by(|(_, a), (_, b)| a.seconds.total_cmp(&b.seconds));

        let ranks = Vec::from_iter(rows.iter().map(|(_, row)| row.rank));
        let cells = rows.iter().map(|&(name, row)| {
            [
                spell_rank(row.rank, &ranks),
                name.to_owned(),
                format!("{}{}", if row.is_right { "" } else { "WRONG " }, row.min_health),
                spell_seconds(row.seconds),
                range(row),
                ByteSize(row.peak_bytes as u64).to_string(),
                speed(rows[0].1.seconds / row.seconds),
            ]
        });
        let headings = ["rank", "strategy", "answer", "time", "range", "heap", "speed"];
        [headings.map(str::to_owned)].into_iter().chain(cells).collect()
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.cells();
        let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
        let [w0, w1, w2, w3, w4, w5] = std::array::from_fn(|column| width(column).unwrap_or(0));
        for [rank, name, answer, time, range, heap, speed] in &lines {
            write!(f, "{rank:w0$}  {name:w1$}  {answer:>w2$}  {time:>w3$}  {range:>w4$}  ")?;
            if self.has_memory {
                write!(f, "{heap:>w5$}  ")?;
            }
            writeln!(f, "{speed:>6}")?;
        }
        Ok(())
    }
}

fn range(row: Measurement) -> String {
    if row.fastest_seconds == row.slowest_seconds {
        return "one sample".to_owned();
    }
    format!("{} to {}", spell_seconds(row.fastest_seconds), spell_seconds(row.slowest_seconds))
}

/// A `share` of the best speed, as a percentage and a bar.
fn speed(share: f64) -> String {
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

    fn row(name: &str, rank: usize, [fastest, median, slowest]: [f64; 3]) -> (String, Measurement) {
        let measured = Measurement {
            min_health: 7,
            is_consistent: true,
            is_right: name != "hasty",
            seconds: median,
            fastest_seconds: fastest,
            slowest_seconds: slowest,
            rank,
            peak_bytes: 2048,
        };
        (name.to_owned(), measured)
    }

    #[test]
    fn the_table_has_the_fastest_first_and_marks_ties_and_wrong_answers() {
        let rows = vec![
            row("slow", 3, [0.4, 0.5, 0.9]),
            row("hasty", 1, [0.0019, 0.0025, 0.0026]),
            row("a longer name", 1, [0.0018, 0.002, 0.0021]),
        ];
        let mut comparison = Comparison { rows, has_memory: true };
        let expected = "\
rank  strategy        answer    time             range     heap   speed
1=    a longer name        7  2.00ms  1.80ms to 2.10ms  2.0 KiB    100% ████████████
1=    hasty          WRONG 7  2.50ms  1.90ms to 2.60ms  2.0 KiB     80% █████████▋
3     slow                 7   500ms    400ms to 900ms  2.0 KiB   0.40% ▏
";
        assert_eq!(comparison.to_string(), expected);

        comparison.has_memory = false;
        assert!(!comparison.to_string().contains("KiB"));
    }

    #[test]
    fn a_single_sample_is_not_shown_as_a_range() {
        let comparison = Comparison { rows: vec![row("once", 1, [7.4e-9; 3])], has_memory: false };
        assert!(comparison.to_string().contains("7.40ns  one sample"), "{comparison}");
    }

    #[test]
    fn only_a_wide_tie_is_too_noisy() {
        let rows = vec![
            row("near", 1, [1.0, 1.1, 1.2]),
            row("its twin", 1, [1.0, 1.1, 1.3]),
            row("unsteady but alone", 3, [2.0, 3.0, 6.0]),
            row("steady", 4, [10.0, 10.0, 11.0]),
            row("unsteady", 4, [10.5, 17.0, 18.0]),
        ];
        let comparison = Comparison { rows, has_memory: true };
        assert_eq!(comparison.too_noisy_to_tell(), ["steady", "unsteady"]);
    }
}
