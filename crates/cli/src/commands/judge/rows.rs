//! The result for one solution, as a row of a table, of CSV or of JSON.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use dungeon_judge::{Advice, Grid, Health, JudgeError, Report, Solver, Verdict};
use serde::Serialize;

use super::advice;
use crate::output::{self, BAD, BOLD, GOOD, plain};

/// In place of a verdict, for a submission that could not be judged.
const NOT_JUDGED: &str = "not-judged";

const CSV_HEADER: [&str; 10] = [
    "file",
    "verdict",
    "likely_mistake",
    "seconds",
    "growth",
    "grid",
    "expected",
    "got",
    "message",
    "other_files",
];

/// Excel takes 32,767 UTF-16 units in a cell, and a character can be two of them.
const MAX_IN_CELL: usize = 16_000;

/// The most characters of a reason in the table.
const MAX_IN_REASON: usize = 90;

/// The most other files that the table names in a row.
const MAX_OTHER_FILES: usize = 3;

#[derive(Serialize)]
pub struct Row<'a> {
    verdict: &'static str,
    cases: usize,
    /// The longest side that was allowed, if it was accepted under `--max-side`.
    #[serde(skip_serializing_if = "Option::is_none")]
    max_side: Option<usize>,
    #[serde(flatten)]
    speed: Option<Speed>,
    #[serde(flatten)]
    failure: Option<Failure<'a>>,
    file: Option<String>,
    /// The submission's files that have no row. Only the rows of a class have this list.
    #[serde(skip_serializing_if = "Option::is_none")]
    other_files: Option<Vec<String>>,
    /// The protocol that the judge found, if it was given none.
    #[serde(skip_serializing_if = "Option::is_none")]
    protocol: Option<&'static str>,
    /// The sizes and the protocol, as a phrase.
    #[serde(skip)]
    remark: Option<String>,
    #[serde(skip)]
    reason: Option<String>,
    #[serde(skip)]
    grid: Option<&'a Grid<'static>>,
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
        match result {
            Ok(report) => Self::judged(file, report),
            Err(error) => Self::not_judged(file, error),
        }
    }

    fn judged(file: Option<String>, report: &'a Report) -> Self {
        let is_accepted = report.verdict == Verdict::Accepted;
        let example = report.counterexample.as_ref();
        let speed = is_accepted.then(|| Speed {
            seconds: report.slowest.map(|time| time.as_micros() as f64 / 1e6),
            growth: report.growth.map(|power| (power * 100.0).round() / 100.0),
        });
        let sizes = report.max_side.map(|side| format!("tried on grids up to {side}x{side}"));
        let advice = report.advice.as_ref().filter(|_| !is_accepted);
        let reason = report.reason().map(|it| cut(it.trim_end_matches('.'), MAX_IN_REASON));
        let failure = (!is_accepted).then(|| Failure {
            grid: example.map(|example| example.grid.iter_rows().collect()),
            expected: example.map(|example| example.expected),
            got: example.and_then(|example| example.got),
            route: example.map(|example| example.route.to_string()),
            likely_mistake: report.likely_mistake.map(Solver::name),
            message: (report.message.clone().into_iter().chain(report.diagnosis()))
                .chain(report.symptoms.clone())
                .chain(advice.and_then(advice::sentence))
                .reduce(|first, second| first + "\n" + &second),
        });
        Self {
            verdict: report.verdict.name(),
            cases: report.cases,
            max_side: report.max_side,
            speed,
            failure,
            file,
            other_files: None,
            protocol: report.found_protocol.map(|protocol| protocol.name()),
            remark: joined([&sizes, &advice::found_protocol(report)], "; "),
            reason: joined([&reason, &advice.and_then(advice::flags)], "; try "),
            grid: example.map(|example| &example.grid),
        }
    }

    fn not_judged(file: Option<String>, error: &JudgeError) -> Self {
        // The row names the file already.
        let (cause, advice) = match error {
            JudgeError::NoSolution { cause, methods, .. } if !methods.is_empty() => {
                (cause.clone(), Some(Advice::Method(methods.clone())))
            }
            JudgeError::NoSolution { cause, .. } | JudgeError::File { cause, .. } => {
                (cause.clone(), None)
            }
            _ => (error.to_string(), None),
        };
        let reason = cause.split(['\n', ';']).next().map(|it| cut(it, MAX_IN_REASON));
        let sentence = advice.as_ref().and_then(advice::sentence);
        let message = joined([&Some(error.to_string()), &sentence], ".\n");
        Self {
            verdict: NOT_JUDGED,
            cases: 0,
            max_side: None,
            speed: None,
            failure: Some(Failure { message, ..Failure::default() }),
            file,
            other_files: None,
            protocol: None,
            remark: None,
            reason: joined([&reason, &advice.as_ref().and_then(advice::flags)], "; try "),
            grid: None,
        }
    }

    pub fn with_other_files(self, paths: &[PathBuf]) -> Self {
        let names = paths.iter().map(|path| path.to_string_lossy().into_owned());
        Self { other_files: Some(names.collect()), ..self }
    }

    /// The first few of the other files, without the folder that the row already names.
    fn other_files_in_brief(&self) -> Option<String> {
        let file = Path::new(self.file.as_ref()?);
        let shorten = |other: &String| {
            let below = file.ancestors().find_map(|it| Path::new(other).strip_prefix(it).ok());
            below.map_or_else(|| other.clone(), output::name)
        };
        let names = Vec::from_iter(self.other_files.as_ref()?.iter().map(shorten));
        (!names.is_empty()).then(|| format!("other files: {}", first_few(&names, MAX_OTHER_FILES)))
    }

    fn other_files_cell(&self) -> String {
        let all = self.other_files.as_deref().unwrap_or_default();
        let list = all.join("; ");
        if list.len() <= MAX_IN_CELL {
            return text_cell(&list);
        }
        text_cell(&format!("{} files, too many for a cell: --json has them all; {list}", all.len()))
    }

    pub fn is_accepted(&self) -> bool {
        self.failure.is_none()
    }

    fn likely_mistake(&self) -> &'static str {
        self.failure.as_ref().and_then(|failure| failure.likely_mistake).unwrap_or_default()
    }

    pub fn write_csv(&self, out: impl Write, with_header: bool) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        if with_header {
            csv.write_record(CSV_HEADER)?;
        }
        let (speed, failure) = (self.speed.unwrap_or_default(), self.failure.as_ref());
        let grid = self.grid.map(|grid| match grid.to_string() {
            text if text.len() <= MAX_IN_CELL => text,
            _ => format!(
                "a {}x{} grid, too long for a cell: --json has it",
                grid.rows(),
                grid.cols()
            ),
        });
        let message = failure.and_then(|failure| failure.message.clone());
        let remark = self.remark.as_ref().map(|remark| format!("({remark})"));
        let message = joined([&message, &remark], " ").unwrap_or_default();
        csv.write_record([
            text_cell(self.file.as_deref().unwrap_or_default()),
            self.verdict.to_owned(),
            self.likely_mistake().to_owned(),
            number_cell(speed.seconds),
            number_cell(speed.growth),
            grid.unwrap_or_default(),
            number_cell(failure.and_then(|failure| failure.expected)),
            number_cell(failure.and_then(|failure| failure.got)),
            // On one line, so that a row of the sheet is a line of the file.
            text_cell(&Vec::from_iter(message.split_whitespace()).join(" ")),
            self.other_files_cell(),
        ])?;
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
            let header = "verdict        likely mistake          time  growth     reason";
            writeln!(out, "{BOLD}{:width$}  {header}{BOLD:#}", "file")?;
        }
        let speed = self.speed.unwrap_or_default();
        let time = speed.seconds.map(|it| format!("{:.1} ms", it * 1e3)).unwrap_or_default();
        let growth = speed.growth.map(|power| format!("rooms^{power:.1}")).unwrap_or_default();
        let reason = joined([&self.reason, &self.remark, &self.other_files_in_brief()], "; ");
        let reason = plain(&reason.unwrap_or_default());
        let (file, verdict) = (plain(self.file.as_deref().unwrap_or_default()), self.verdict);
        let padding = " ".repeat(13_usize.saturating_sub(verdict.len()));
        let rest =
            format!("{padding}  {:17}  {time:>9}  {growth:9}  {reason}", self.likely_mistake());
        let style = if self.is_accepted() { GOOD } else { BAD };
        writeln!(out, "{file:width$}  {style}{verdict}{style:#}{}", rest.trim_end())
    }
}

/// Up to `most` of `names`, as in `a, b, c and 2 more`.
pub fn first_few(names: &[String], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

/// Those of the texts that exist, with `separator` between them.
fn joined<const N: usize>(texts: [&Option<String>; N], separator: &str) -> Option<String> {
    texts.into_iter().flatten().cloned().reduce(|first, second| first + separator + &second)
}

/// `text`, with `…` in place of whatever follows its first `most` characters.
fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn number_cell(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

fn text_cell(text: &str) -> String {
    cut(&output::text_cell(text), MAX_IN_CELL)
}
