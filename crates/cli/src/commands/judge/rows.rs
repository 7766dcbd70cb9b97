//! The result for one solution, as a row of a table, of CSV or of JSON.

use std::io::{self, Write};

use dungeon_judge::{Health, JudgeError, Report, Solver, Verdict};
use serde::Serialize;

use crate::output::{BAD, BOLD, GOOD, plain};

/// In place of a verdict, for a file of a class that could not be read or has no toolchain.
const NOT_JUDGED: &str = "not-judged";

const CSV_HEADER: [&str; 5] = ["file", "verdict", "likely_mistake", "seconds", "growth"];

#[derive(Serialize)]
pub struct Row<'a> {
    verdict: &'static str,
    cases: usize,
    #[serde(flatten)]
    speed: Option<Speed>,
    #[serde(flatten)]
    failure: Option<Failure<'a>>,
    file: Option<String>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Speed {
    seconds: Option<f64>,
    growth: Option<f64>,
}

#[derive(Default, Serialize)]
struct Failure<'a> {
    grid: Option<Vec<&'a [i32]>>,
    expected: Option<Health>,
    got: Option<Health>,
    route: Option<String>,
    likely_mistake: Option<&'static str>,
    message: Option<String>,
}

impl<'a> Row<'a> {
    pub fn new(file: Option<String>, result: &'a Result<Report, JudgeError>) -> Self {
        let report = match result {
            Ok(report) => report,
            Err(error) => {
                let failure =
                    Some(Failure { message: Some(error.to_string()), ..Failure::default() });
                return Self { verdict: NOT_JUDGED, cases: 0, speed: None, failure, file };
            }
        };
        let (is_accepted, example) =
            (report.verdict == Verdict::Accepted, report.counterexample.as_ref());
        let speed = is_accepted.then(|| Speed {
            seconds: report.slowest.map(|time| time.as_micros() as f64 / 1e6),
            growth: report.growth.map(|power| (power * 100.0).round() / 100.0),
        });
        let failure = (!is_accepted).then(|| Failure {
            grid: example.map(|example| example.grid.iter_rows().collect()),
            expected: example.map(|example| example.expected),
            got: example.and_then(|example| example.got),
            route: example.map(|example| example.route.to_string()),
            likely_mistake: report.likely_mistake.map(Solver::name),
            message: report.message.clone(),
        });
        Self { verdict: report.verdict.name(), cases: report.cases, speed, failure, file }
    }

    pub fn is_accepted(&self) -> bool {
        self.failure.is_none()
    }

    /// The cells under [`CSV_HEADER`], with the time and the growth written by `numbers`.
    fn cells(&self, numbers: [fn(f64) -> String; 2]) -> [String; 5] {
        let speed = self.speed.unwrap_or_default();
        let mistake = self.failure.as_ref().and_then(|failure| failure.likely_mistake);
        [
            plain(self.file.as_deref().unwrap_or_default()),
            self.verdict.to_owned(),
            mistake.unwrap_or_default().to_owned(),
            speed.seconds.map(numbers[0]).unwrap_or_default(),
            speed.growth.map(numbers[1]).unwrap_or_default(),
        ]
    }

    pub fn write_csv(&self, out: impl Write, with_header: bool) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        if with_header {
            csv.write_record(CSV_HEADER)?;
        }
        csv.write_record(self.cells([|number| number.to_string(); 2]).map(inert))?;
        csv.flush()
    }

    /// `width` is that of the longest file name.
    pub fn write_table(
        &self,
        mut out: impl Write,
        with_header: bool,
        width: usize,
    ) -> io::Result<()> {
        let width = width.max("file".len());
        if with_header {
            let header = "verdict        likely mistake          time  growth";
            writeln!(out, "{BOLD}{:width$}  {header}{BOLD:#}", "file")?;
        }
        let [file, verdict, mistake, time, growth] = self.cells([
            |seconds| format!("{:.1} ms", seconds * 1e3),
            |power| format!("rooms^{power:.1}"),
        ]);
        let style = if self.is_accepted() { GOOD } else { BAD };
        let rest =
            format!("{:1$}  {mistake:17}  {time:>9}  {growth}", "", 13 - verdict.len().min(13));
        writeln!(out, "{file:width$}  {style}{verdict}{style:#}{}", rest.trim_end())
    }
}

/// A cell that a spreadsheet shows as text, even one that splits rows at semicolons.
fn inert(cell: String) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}
