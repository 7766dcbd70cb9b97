//! `dungeon judge`.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{ArgGroup, Args};
use dungeon_core::{Health, Solver};
use dungeon_judge::{Report, Stage, Submission, Verdict};
use serde::Serialize;

use super::Outcome;
use crate::interrupt;
use crate::output::{self, BAD, GOOD};
use crate::progress::Progress;

/// Find the smallest grid on which your own solution is wrong
#[derive(Args, Debug)]
#[command(
    group = ArgGroup::new("submission").required(true),
    override_usage = "dungeon judge [OPTIONS] <SOLUTION_FILE>\n       dungeon judge [OPTIONS] -- <COMMAND>...",
    after_help = "\
This runs the solution with your rights. It is no sandbox: judge only code that you trust.

Examples:
  dungeon judge solution.py
  dungeon judge Solution.java --extreme
  dungeon judge -- ./my-program --some-flag"
)]
pub struct Judge {
    /// A solution as it is submitted to LeetCode: .py, .java, .cpp, .rs or .js
    #[arg(group = "submission")]
    solution_file: Option<PathBuf>,

    /// Any program that reads `R C` and the rows, and prints one number; no shell is involved
    #[arg(last = true, group = "submission")]
    command: Vec<OsString>,

    /// Go on from LeetCode's limits to rooms from all of i32
    #[arg(long)]
    extreme: bool,

    /// The seed of the grids
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How many grids to try [default: 3000 for a file, 500 for a command]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    cases: Option<u32>,

    /// The time for one grid, start-up aside
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let seconds = seconds.filter(|&seconds| 0.0 < seconds && seconds <= 86_400.0);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds above 0 and up to a day, such as 2 or 0.5")
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    cases: usize,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    grid: Option<Vec<&'a [i32]>>,
    expected: Option<Health>,
    got: Option<Health>,
    route: Option<String>,
    likely_mistake: Option<&'static str>,
    message: Option<&'a str>,
}

impl<'a> Json<'a> {
    fn of(report: &'a Report) -> Self {
        let example = report.counterexample.as_ref();
        let failure = (report.verdict != Verdict::Accepted).then(|| JsonFailure {
            grid: example.map(|example| example.grid.iter_rows().collect()),
            expected: example.map(|example| example.expected),
            got: example.and_then(|example| example.got),
            route: example.map(|example| example.route.to_string()),
            likely_mistake: report.likely_mistake.map(Solver::name),
            message: report.message.as_deref(),
        });
        Self { verdict: report.verdict.name(), cases: report.cases, failure }
    }
}

impl Judge {
    pub fn run(mut self) -> Result<Outcome> {
        let submission = match self.solution_file {
            Some(path) => Submission::File(path),
            None => Submission::Command(self.command.remove(0), self.command),
        };
        let mut judge = dungeon_judge::Judge::default();
        judge.seed = self.seed;
        judge.cases = self.cases.map(|cases| cases as usize);
        judge.timeout = self.timeout;
        judge.extreme = self.extreme;

        let progress = Progress::new("building", Some(1));
        let report = judge.run(&submission, interrupt::defer()?, |stage| match stage {
            Stage::Testing { done, total } => {
                progress.set_message("testing");
                progress.set_length(total as u64);
                progress.set_position(done as u64);
            }
            _ => progress.set_message("shrinking a failure"),
        })?;
        drop(progress);

        let is_accepted = report.verdict == Verdict::Accepted;
        let mut out = anstream::stdout();
        if self.json {
            output::json_line(&mut out, &Json::of(&report))?;
        } else {
            let (name, style) = (report.verdict.name(), if is_accepted { GOOD } else { BAD });
            writeln!(
                out,
                "{}",
                report.to_string().replacen(name, &format!("{style}{name}{style:#}"), 1)
            )?;
        }
        Ok(if is_accepted { Outcome::Done } else { Outcome::FoundFailure })
    }
}
