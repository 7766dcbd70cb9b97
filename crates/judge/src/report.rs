//! The verdict, with its evidence, and how it reads.

use std::fmt;
use std::time::Duration;

use dungeon_core::{Grid, Health, Route, Solver};
use dungeon_harness::{Mistake, answer};
use textwrap::fill;

use crate::program::Reply;

const WIDTH: usize = 80;

/// A longer list of healths would not be read.
const MOST_HEALTHS: usize = 40;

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
    /// It crashed, or exited with a failure or before its answer.
    RuntimeError,
    /// It could not be built or loaded.
    CompileError,
}

impl Verdict {
    /// Its name, such as `wrong-answer`.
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

/// A grid on which the solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The grid. Unless the failure is a time-out, it has been shrunk.
    pub grid: Grid<'static>,
    /// The right answer.
    pub expected: Health,
    /// The solution's answer, if it gave a number.
    pub got: Option<Health>,
    /// A route that is survived with the right answer.
    pub route: Route,
}

/// What the judge found. It prints as a text for the solution's author.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// How many grids were tried, up to and including the first failure.
    pub cases: usize,
    /// The grid that it fails on, for any verdict but accepted and a compile error.
    pub counterexample: Option<Counterexample>,
    /// The known mistake that gives all the same answers, if exactly one does.
    pub likely_mistake: Option<&'static Mistake>,
    /// More on the verdict, such as the compiler's message or the program's last words.
    pub message: Option<String>,
}

impl Report {
    fn new(verdict: Verdict, cases: usize, message: Option<String>) -> Self {
        Self { verdict, cases, counterexample: None, likely_mistake: None, message }
    }

    pub(crate) fn accepted(cases: usize, extreme: bool) -> Self {
        let limits =
            "All were within LeetCode's limits. --extreme goes on to rooms from all of i32.";
        Self::new(Verdict::Accepted, cases, (!extreme).then(|| limits.to_owned()))
    }

    pub(crate) fn compile_error(message: String) -> Self {
        Self::new(Verdict::CompileError, 0, Some(message))
    }

    pub(crate) fn failure(
        cases: usize,
        grid: Grid<'static>,
        reply: Reply,
        timeout: Duration,
    ) -> Self {
        let (verdict, got, message) = match reply {
            Reply::Number(got) => (Verdict::WrongAnswer, Some(got), None),
            Reply::NoNumber(what) => (Verdict::WrongAnswer, None, Some(format!("It gave {what}."))),
            Reply::Crash(words) => (Verdict::RuntimeError, None, Some(words)),
            Reply::TimedOut => {
                (Verdict::TimeLimit, None, Some(format!("It gave no answer within {timeout:?}.")))
            }
        };
        let expected = answer(&grid);
        let route = Route::find(&grid, expected).expect("the answer is enough for some route");
        let counterexample = Some(Counterexample { grid, expected, got, route });
        Self { counterexample, ..Self::new(verdict, cases, message) }
    }

    pub(crate) fn only_after_other_grids(mut self) -> Self {
        let note = "It does not fail like this when this grid comes first. Something, such as a \
                    global or static memo, probably carries over from one call to the next.";
        let earlier = self.message.map_or_else(String::new, |message| message + "\n\n");
        self.message = Some(earlier + &fill(note, WIDTH));
        self
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.verdict.name();
        match (&self.counterexample, self.cases) {
            (None, 0) => write!(f, "{name}")?,
            (None, 1) => write!(f, "{name}: right on 1 grid")?,
            (None, cases) => write!(f, "{name}: right on {cases} grids")?,
            (Some(example), _) => {
                let Counterexample { grid, expected, got, .. } = example;
                let (rows, cols) = grid.shape();
                write!(f, "{name} on this {rows}x{cols} grid:\n\n")?;
                if self.verdict == Verdict::TimeLimit && rows * cols > 2500 {
                    writeln!(f, "  (too large to show; --json has it)")?;
                } else {
                    writeln!(f, "  {grid}")?;
                }
                write!(f, "\n  expected: {expected}")?;
                if let &Some(got) = got {
                    write!(f, "\n  got:      {got}\n\n{}", fill(&example.evidence(got), WIDTH))?;
                }
            }
        }
        if let Some(message) = &self.message {
            write!(f, "\n\n{message}")?;
        }
        if let Some(mistake) = self.likely_mistake {
            let text = format!("Likely mistake: {}. {}", mistake.name(), mistake.explanation());
            write!(f, "\n\n{}", fill(&text, WIDTH))?;
        }
        Ok(())
    }
}

impl Counterexample {
    /// The route that survives on less than `got`, or the room where `got` dies.
    fn evidence(&self, got: Health) -> String {
        let start = got.min(self.expected);
        let healths = self.route.replay(&self.grid, start).expect("the route is this grid's");
        let route = match self.route.moves() {
            [] => "the only route".to_owned(),
            _ => format!("the route {}", self.route),
        };
        let history = |healths: &[Health]| match healths.len() {
            ..=MOST_HEALTHS => {
                healths.iter().fold(format!(" His health goes {start}"), |text, health| {
                    format!("{text}, {health}")
                }) + "."
            }
            _ => String::new(),
        };
        match self.route.positions().zip(0..).find(|&(_, index)| healths[index] < 1) {
            _ if got < 1 => {
                format!("A knight with {got} is dead before he starts: the answer is at least 1.")
            }
            None => format!("{start} is enough: he survives {route}.{}", history(&healths)),
            Some(((r, c), index)) => format!(
                "{got} is not enough: on {route}, and none is better, he dies in room ({r},{c}).{}",
                history(&healths[..=index])
            ),
        }
    }
}
