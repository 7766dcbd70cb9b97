//! `dungeon judge`: its flags, and judging one solution.

mod advice;
mod class;
mod export;
mod rows;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use dungeon_judge::{
    JudgeError, Language, Protocol, Report, Rules, Stage, Submission, Verdict, languages,
};

use self::rows::Row;
use super::Outcome;
use crate::interrupt;
use crate::output::{self, BAD, GOOD};
use crate::progress::Progress;

/// Find a small grid on which your own solution is wrong, or grade a class
#[derive(Args, Debug)]
#[command(
    group = ArgGroup::new("job").required(true),
    override_usage = "dungeon judge [OPTIONS] <FILE_OR_DIR>...
       dungeon judge [OPTIONS] -- <COMMAND>...
       dungeon judge [OPTIONS] --export <DIR>",
    after_help = "\
This runs the solution with your rights. It is no sandbox: judge only code that you trust.

Examples:
  dungeon judge solution.py
  dungeon judge recursion.py --max-side 8
  dungeon judge attempts.cpp --method Table.minPoints
  dungeon judge magic_grid.cpp --rules spoj
  dungeon judge -- ./my-program --some-flag
  dungeon judge homework/ --csv > grades.csv
  dungeon judge --canvas submissions/
  dungeon judge --export tests/"
)]
pub struct Judge {
    #[arg(group = "job", value_name = "FILE_OR_DIR", help = paths_help())]
    paths: Vec<PathBuf>,

    /// A program that reads grids and prints their answers, with its arguments; it is not run in a shell
    #[arg(last = true, group = "job")]
    command: Vec<OsString>,

    /// The folder is a download from Canvas: group its files by student, and restore their names
    #[arg(long, conflicts_with_all = ["command", "export"])]
    canvas: bool,

    /// How the solution gets its grids [default: detected]
    #[arg(long, value_parser = one_of(Protocol::all(), Protocol::name, Protocol::summary))]
    protocol: Option<Protocol>,

    /// The method to call in place of LeetCode's, as NAME or CLASS.NAME in any language
    #[arg(long, value_name = "NAME", value_parser = method, conflicts_with = "command")]
    method: Option<String>,

    /// Which site's limits apply to the grids
    #[arg(
        long,
        default_value = defaults().rules.name(),
        value_parser = one_of(Rules::all(), Rules::name, Rules::summary)
    )]
    rules: Rules,

    /// Use no grid with more than N rows or columns; 8 lets a plain recursion finish
    #[arg(long, value_name = "N")]
    max_side: Option<usize>,

    /// Also try rooms from the full 32-bit range, beyond the limits of --rules
    #[arg(long)]
    extreme: bool,

    /// The seed for the random grids
    #[arg(long, value_name = "N", default_value_t = defaults().seed)]
    seed: u64,

    #[arg(
        long,
        value_name = "N",
        help = cases_help(),
        value_parser = clap::value_parser!(u32).range(1..=1_000_000)
    )]
    cases: Option<u32>,

    #[arg(long, value_name = "SECONDS", help = timeout_help(), value_parser = seconds)]
    timeout: Option<Duration>,

    /// Print one JSON object per solution
    #[arg(long)]
    json: bool,

    /// Print one CSV row per solution
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Write test files NN.in and NN.out that catch the known mistakes, instead of judging
    #[arg(
        long,
        value_name = "DIR",
        group = "job",
        conflicts_with_all = ["method", "extreme", "cases", "timeout", "json", "csv"]
    )]
    export: Option<PathBuf>,
}

fn defaults() -> dungeon_judge::Judge {
    dungeon_judge::Judge::default()
}

/// Parses the name of one of `all`, and lists each with its summary in the help.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
    summary: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values = all.iter().map(|&it| PossibleValue::new(name(it)).help(summary(it)));
    PossibleValuesParser::new(values)
        .try_map(move |given| all.iter().copied().find(|&it| name(it) == given).ok_or("unknown"))
}

fn paths_help() -> String {
    let names = languages().iter().map(|it| format!("{} (.{})", it.name(), it.endings()[0]));
    let names = Vec::from_iter(names).join(", ");
    format!("Source files, or a folder with a file or a folder for each student: {names}")
}

fn cases_help() -> String {
    let defaults =
        Protocol::all().iter().map(|it| format!("{} for {}", it.default_cases(), it.name()));
    format!("How many grids to try [default, by protocol: {}]", Vec::from_iter(defaults).join(", "))
}

fn timeout_help() -> String {
    let seconds = defaults().timeout.as_secs_f64();
    format!("The time allowed for one grid, not counting start-up [default: {seconds}]")
}

fn method(text: &str) -> Result<String, &'static str> {
    let is_name =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '_');
    let name = text.split('.').all(is_name).then(|| text.to_owned());
    name.ok_or("expected NAME or CLASS.NAME, with a dot in every language, such as Table.minPoints")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let seconds = seconds.filter(|&seconds| 0.0 < seconds && seconds <= 86_400.0);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds above 0 and up to a day, such as 2 or 0.5")
}

impl Judge {
    pub fn run(self) -> Result<Outcome> {
        let shortest = *self.rules.sides().start();
        ensure!(
            self.max_side.is_none_or(|side| side >= shortest),
            "--max-side must be at least {shortest}, since --rules {} allows no smaller grid",
            self.rules.name()
        );
        if let Some(folder) = &self.export {
            return export::run(folder, &self.settings()).map(|()| Outcome::Done);
        }
        ensure!(
            self.method.is_none() || self.protocol.is_none_or(|it| it == Protocol::Method),
            "--method is for calling a method, so leave out --protocol"
        );
        let all_accepted = match (&self.paths[..], self.command.split_first()) {
            (_, Some((name, arguments))) => {
                self.judge_one(&Submission::Command(name.clone(), arguments.to_vec()), None)?
            }
            ([path], _) if !path.is_dir() => {
                let file = path.to_string_lossy().into_owned();
                self.judge_one(&self.submission(path), Some(file)).map_err(|error| {
                    match Language::of(path) {
                        Some(_) => error,
                        None => anyhow!("{error}; to judge a command, put `--` before it"),
                    }
                })?
            }
            _ => self.judge_class()?,
        };
        Ok(if all_accepted { Outcome::Done } else { Outcome::FoundFailure })
    }

    fn submission(&self, path: &Path) -> Submission {
        match &self.method {
            Some(name) => Submission::Method(path.to_owned(), name.clone()),
            None => Submission::File(path.to_owned()),
        }
    }

    /// Prints the whole report, and returns whether the solution was accepted.
    fn judge_one(&self, submission: &Submission, file: Option<String>) -> Result<bool> {
        let mut report = self.judge(submission, "", interrupt::defer()?)?;
        // A command usually reads one grid, so that protocol needs no note.
        report.found_protocol.take_if(|&mut found| file.is_none() && found == Protocol::Grid);
        report.note.iter().flat_map(|notes| notes.lines()).for_each(output::note);
        advice::found_protocol(&report).iter().for_each(output::note);
        let is_accepted = report.verdict == Verdict::Accepted;
        if self.json || self.csv {
            self.print(&Row::new(file, &Ok(report)), true, 0)?;
        } else {
            print_report(report)?;
        }
        Ok(is_accepted)
    }

    fn print(&self, row: &Row<'_>, is_first: bool, width: usize) -> io::Result<()> {
        if self.json {
            output::json_line(&mut output::plain_stdout(), row)
        } else if self.csv {
            row.write_csv(output::plain_stdout(), is_first)
        } else {
            row.write_table(output::stdout(), is_first, width)
        }
    }

    fn settings(&self) -> dungeon_judge::Judge {
        let mut judge = defaults();
        judge.seed = self.seed;
        judge.cases = self.cases.map(|cases| cases as usize);
        judge.timeout = self.timeout.unwrap_or(judge.timeout);
        judge.extreme = self.extreme;
        judge.protocol = self.protocol;
        judge.rules = self.rules;
        judge.max_side = self.max_side;
        judge
    }

    /// Runs the judge, with a progress bar whose text begins with `label`.
    fn judge(
        &self,
        submission: &Submission,
        label: &str,
        stop: &AtomicBool,
    ) -> Result<Report, JudgeError> {
        let progress = Progress::new(&format!("{label}building"), Some(1));
        self.settings().run(submission, stop, |stage| {
            let doing = match stage {
                Stage::Testing { done, total } => {
                    progress.set_length(total as u64);
                    progress.set_position(done as u64);
                    "testing"
                }
                Stage::Timing => "timing",
                _ => "looking into a failure",
            };
            progress.set_message(format!("{label}{doing}"));
        })
    }
}

/// Prints a report as text, with the flags and the command that it suggests.
fn print_report(mut report: Report) -> io::Result<()> {
    if let Some(sentence) = report.advice.as_ref().and_then(advice::sentence) {
        report.message = report.message.map(|message| format!("{message}\n{sentence}"));
    }
    let whole = report.to_string();
    let mut text = if io::stdout().is_terminal() { format!("{report:#}") } else { whole.clone() };
    if text != whole {
        text += "\n\nFor the whole grid, add --json or send the output to a file.";
    }
    if let Some(lesson) = advice::lesson(&report) {
        text += &format!("\n\n{lesson}");
    }
    let (name, style) =
        (report.verdict.name(), if report.verdict == Verdict::Accepted { GOOD } else { BAD });
    writeln!(output::stdout(), "{}", text.replacen(name, &format!("{style}{name}{style:#}"), 1))
}
