//! The outcome of one test: an answer, invalid output, a crash or an exceeded limit.

use std::process::ExitStatus;
use std::time::Duration;

use dungeon_core::{Grid, Health, INFINITE};

use crate::reporting::message::last_words;
use crate::reporting::report::{Report, Verdict};
use crate::trying::memory;
use crate::trying::process::printable;

/// From this size on, Python prints a float with an exponent.
const LEAST_HUGE: f64 = 1e16;

/// The most characters of a solution's output that are quoted.
const MOST_SHOWN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(Health),
    /// An infinity, or a number too large to be any answer, as it was written.
    Huge(String),
    /// What came instead, as a phrase.
    NoNumber(String),
    /// Its last words, and how it ended.
    Crash(String),
    TimedOut,
    /// It passed the limit on memory.
    TooLarge,
}

impl Reply {
    /// A whole number that is written as `7.0` counts as its integer. In a language without
    /// declared types, a table that begins full of infinities gives such answers.
    pub fn parse(text: &str) -> Self {
        let whole = match text.split_once('.') {
            Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
            _ => text,
        };
        match (whole.parse(), text.parse::<f64>()) {
            (Ok(number), _) => Self::Number(number),
            (_, Ok(float)) if float.abs() >= LEAST_HUGE && text.len() <= MOST_SHOWN => {
                Self::Huge(text.to_owned())
            }
            _ => Self::other(text, "one integer"),
        }
    }

    /// Its number, for a diagnosis. A huge one counts as infinite.
    pub fn number(&self) -> Option<Health> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Huge(text) => Some(if text.starts_with('-') { -INFINITE } else { INFINITE }),
            _ => None,
        }
    }

    /// The output `text`, where `wanted` should have been.
    pub fn other(text: &str, wanted: &str) -> Self {
        if text.is_empty() {
            return Self::NoNumber("no output".to_owned());
        }
        let shown: String = text.chars().take(MOST_SHOWN).collect();
        let more = if shown.len() < text.len() { "…" } else { "" };
        Self::NoNumber(format!("`{}{more}`, which is not {wanted}", shown.replace('\n', "\\n")))
    }

    /// Whether it broke a limit. A limit is for one grid, but a busy machine can use up the time,
    /// and a memo that is never emptied can fill the memory over many grids.
    pub fn is_over_limit(&self) -> bool {
        matches!(self, Self::TimedOut | Self::TooLarge)
    }

    /// Whether the solution must be started again after it.
    pub fn ends_the_process(&self) -> bool {
        self.is_over_limit() || matches!(self, Self::Crash(_))
    }

    /// The report on a solution that failed with this reply to `grid`, after `cases` grids in all.
    pub fn into_report(self, cases: usize, grid: Grid<'static>, timeout: Duration) -> Report {
        let (verdict, got, message) = match self {
            Self::Number(got) => (Verdict::WrongAnswer, Some(got), None),
            Self::Huge(text) => (Verdict::WrongAnswer, None, Some(format!("It gave `{text}`."))),
            Self::NoNumber(what) if what.starts_with("`NaN`") => {
                let cause = "In JavaScript, NaN comes from arithmetic on `undefined`. Look for an \
                    index that\nis outside its array, or a function that returns nothing.";
                (Verdict::WrongAnswer, None, Some(format!("It gave {what}.\n\n{cause}")))
            }
            Self::NoNumber(what) => (Verdict::WrongAnswer, None, Some(format!("It gave {what}."))),
            Self::Crash(words) => (Verdict::RuntimeError, None, Some(words)),
            Self::TooLarge => (Verdict::RuntimeError, None, Some(memory::complaint())),
            Self::TimedOut => {
                (Verdict::TimeLimit, None, Some(format!("It gave no answer within {timeout:?}.")))
            }
        };
        Report::failure(verdict, cases, grid, got, message)
    }

    /// `headline` is as in [`last_words`].
    pub fn crash(status: ExitStatus, errors: &[u8], headline: Option<&str>) -> Self {
        let when = if status.success() { " before it answered" } else { "" };
        let words = last_words(&printable(errors), headline);
        Self::Crash(format!("{words}\nIt ended{when} with {status}.").trim_start().to_owned())
    }
}
