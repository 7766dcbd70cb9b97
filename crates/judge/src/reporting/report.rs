//! The judge's result for one solution, and its printed text.

use std::fmt;
use std::time::Duration;

use dungeon_core::{Grid, Health, Route, Solver};
use dungeon_harness::{Finding, Mistake, answer};
use textwrap::fill;

use super::WIDTH;
use super::counterexample::Counterexample;
use crate::parsing::source::regex;
use crate::protocol::Protocol;
use crate::rules::Rules;
use crate::settings::Judge;

/// A longer grid is given by its shape in a reason.
const MOST_GRID_IN_REASON: usize = 32;

/// How a solution did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Right on every grid.
    Accepted,
    /// It gave a wrong number, or something that is not one number.
    WrongAnswer,
    /// It took too long on a grid.
    TimeLimit,
    /// It crashed, took too much memory, or exited with a failure or before its answer.
    RuntimeError,
    /// It could not be built or loaded.
    CompileError,
}

impl Verdict {
    /// Its name, such as `wrong-answer`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }
}

/// A setting that may be worth changing for another run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// The solution passed, and has not met the grids of [`Judge::extreme`](crate::Judge::extreme).
    Extreme,
    /// It seems to use this protocol, and not the one that it was given.
    Protocol(Protocol),
    /// One of these may be the method that is meant. See
    /// [`Submission::Method`](crate::Submission::Method).
    Method(Vec<String>),
    /// It seems to be written for these rules.
    Rules(Rules),
    /// It takes exponential time, but its answers can be checked with this
    /// [`Judge::max_side`](crate::Judge::max_side).
    MaxSide(usize),
}

/// What the judge found. It prints as a text for the solution's author.
///
/// The alternate form, `{:#}`, is for a terminal: it cuts a large grid short.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// How many grids were tried, up to and including the first failure.
    pub cases: usize,
    /// For a solution that was accepted under a [`Judge::max_side`](crate::Judge::max_side), the
    /// longest side that a grid could have.
    pub max_side: Option<usize>,
    /// The grid that it fails on, for any verdict but accepted and a compile error.
    pub counterexample: Option<Counterexample>,
    /// The mistake of the first of the [`findings`](Self::findings).
    pub likely_mistake: Option<&'static Mistake>,
    /// The known mistake that gives all the same answers, or the two that do so together. For a
    /// time-out, the one that explains a time that grows exponentially.
    pub findings: Vec<Finding>,
    /// If a wrong number has no findings, or only `infinite-answer`, a paragraph on how the solution
    /// fails: whether its answers are too low or too high, and on which kinds of grid.
    pub symptoms: Option<String>,
    /// More on the verdict, such as the compiler's message or the program's error output.
    pub message: Option<String>,
    /// An accepted solution's time on its slowest grid, start-up aside, unless noise hides it.
    pub slowest: Option<Duration>,
    /// An accepted solution's time grows as the rooms to this power, unless noise hides it.
    pub growth: Option<f64>,
    /// A weakness of this run that is not the solution's fault, such as missing sanitizers or an
    /// old toolchain. If there are several, each has a line. It is not part of the printed text.
    pub note: Option<String>,
    /// The protocol that a whole program was found to speak, if the judge was given none.
    /// It is not part of the printed text.
    pub found_protocol: Option<Protocol>,
    /// What to try next. It is not part of the printed text, since only the caller knows how its
    /// users change a setting.
    pub advice: Option<Advice>,
}

impl Report {
    fn new(verdict: Verdict, cases: usize, message: Option<String>) -> Self {
        Self {
            verdict,
            cases,
            max_side: None,
            counterexample: None,
            likely_mistake: None,
            findings: Vec::new(),
            symptoms: None,
            message,
            slowest: None,
            growth: None,
            note: None,
            found_protocol: None,
            advice: None,
        }
    }

    pub(crate) fn accepted(cases: usize, judge: &Judge) -> Self {
        let max_side = judge.max_side.map(|_| judge.longest_side());
        let report = Self { max_side, ..Self::new(Verdict::Accepted, cases, None) };
        let (site, longest) = (judge.rules.site(), *judge.rules.sides().end());
        if judge.longest_side() < longest {
            let remark =
                format!("Larger grids were not tried. {site}'s go up to {longest}x{longest}.");
            report.with(&remark, None)
        } else if judge.extreme {
            report
        } else {
            report.with(&format!("All were within {site}'s limits."), Some(Advice::Extreme))
        }
    }

    pub(crate) fn compile_error(message: String) -> Self {
        Self::new(Verdict::CompileError, 0, Some(message))
    }

    pub(crate) fn failure(
        verdict: Verdict,
        cases: usize,
        grid: Grid<'static>,
        got: Option<Health>,
        message: Option<String>,
    ) -> Self {
        let expected = answer(&grid);
        let route = Route::find(&grid, expected).expect("the answer is enough for some route");
        let counterexample = Some(Counterexample { grid, expected, got, route });
        Self { counterexample, ..Self::new(verdict, cases, message) }
    }

    /// Adds a paragraph to the message.
    pub(crate) fn add(&mut self, remark: &str) {
        let earlier = self.message.take().map_or_else(String::new, |message| message + "\n\n");
        self.message = Some(earlier + &fill(remark, WIDTH));
    }

    pub(crate) fn with(mut self, remark: &str, advice: Option<Advice>) -> Self {
        self.add(remark);
        Self { advice, ..self }
    }

    pub(crate) fn offer_methods(&mut self, names: Vec<String>) {
        if !names.is_empty() {
            self.advice = Some(Advice::Method(names));
        }
    }

    /// Whether it failed before it had answered any grid rightly.
    pub(crate) fn failed_at_once(&self) -> bool {
        self.verdict != Verdict::Accepted && self.cases <= 1
    }

    /// Why it failed, in one line, such as `gave 1 for [[-1]], not 2`. `None` if it was accepted.
    #[must_use]
    pub fn reason(&self) -> Option<String> {
        if let Some(Counterexample { grid, expected, got: Some(got), .. }) = &self.counterexample {
            let grid = match grid.to_string() {
                text if text.len() <= MOST_GRID_IN_REASON => text,
                _ => format!("a {}x{} grid", grid.rows(), grid.cols()),
            };
            return Some(format!("gave {got} for {grid}, not {expected}"));
        }
        // A compiler's message or a trace has one line that names the error, and seldom the first.
        let message = self.message.as_ref().filter(|_| self.verdict != Verdict::Accepted)?;
        let first_paragraph = message.split("\n\n").next()?;
        let is_only_a_quote = first_paragraph.ends_with('^');
        let lines = if is_only_a_quote { message } else { first_paragraph }.lines();
        let names_error =
            regex(r"(?:Error|Exception|error)\b(?:[:\[]| TS|$)|panicked|undefined ref");
        let line = lines.clone().find(|line| names_error.is_match(line)).or(lines.clone().next());
        line.map(|line| line.trim().to_owned())
    }

    /// A paragraph for each of the [`findings`](Self::findings), as in the printed text.
    pub fn diagnosis(&self) -> impl Iterator<Item = String> {
        let labels = ["Likely mistake", "Second likely mistake"].into_iter();
        labels
            .zip(&self.findings)
            .map(|(label, finding)| format!("{label}: {}. {finding}", finding.mistake().name()))
    }

    fn speed(&self) -> Option<String> {
        let slowest = self.slowest.map(|time| format!("Its slowest grid took {time:.1?}."));
        let growth = self.growth.map(|power| {
            format!("Its time grows as rooms^{power:.1}, where O(R·C) is 1.0 and O(R·C²) is 1.5.")
        });
        slowest.into_iter().chain(growth).reduce(|first, second| format!("{first}\n{second}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.verdict.name())?;
        match (&self.counterexample, self.cases) {
            (Some(example), _) => example.write(f)?,
            (None, _) if self.verdict == Verdict::CompileError => {
                return write!(f, ": {}", self.message.as_deref().unwrap_or_default());
            }
            (None, 1) => write!(f, ": right on 1 grid")?,
            (None, cases) => write!(f, ": right on {cases} grids")?,
        }
        if let Some(side) = self.max_side {
            write!(f, " up to {side}x{side}")?;
        }
        for paragraph in self.speed().iter().chain(&self.message) {
            write!(f, "\n\n{paragraph}")?;
        }
        for paragraph in self.diagnosis() {
            write!(f, "\n\n{}", fill(&paragraph, WIDTH))?;
        }
        if let (Some(symptoms), Some(example)) = (&self.symptoms, &self.counterexample) {
            write!(f, "\n\n{}", fill(symptoms, WIDTH))?;
            example.write_needs(f)?;
        }
        Ok(())
    }
}
