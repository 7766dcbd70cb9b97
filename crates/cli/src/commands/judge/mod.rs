//! `dungeon judge`.

mod export;
mod files;
mod rows;

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args, ValueEnum};
use dungeon_judge::{JudgeError, Report, Stage, Submission, Verdict, languages};

use self::rows::Row;
use super::Outcome;
use crate::interrupt;
use crate::output::{self, BAD, GOOD, plain};
use crate::progress::Progress;

/// Find the smallest grid on which your own solution is wrong, or grade a class
#[derive(Args, Debug)]
#[command(
    group = ArgGroup::new("job").required(true),
    override_usage = "dungeon judge [OPTIONS] <FILE_OR_DIR>...
       dungeon judge [OPTIONS] -- <COMMAND>...
       dungeon judge [--seed <N>] --export <DIR>",
    after_help = "\
This runs the solution with your rights. It is no sandbox: judge only code that you trust.

Examples:
  dungeon judge solution.py
  dungeon judge contest.cpp --protocol cases
  dungeon judge -- ./my-program --some-flag
  dungeon judge homework/ --csv > grades.csv
  dungeon judge --export tests/"
)]
pub struct Judge {
    #[arg(group = "job", value_name = "FILE_OR_DIR", help = paths_help())]
    paths: Vec<PathBuf>,

    /// Any program that reads grids and prints their answers; no shell is involved
    #[arg(last = true, group = "job")]
    command: Vec<OsString>,

    /// How the solution gets its grids [default: method for a file, grid for a command]
    #[arg(long)]
    protocol: Option<Protocol>,

    /// Go on from LeetCode's limits to rooms from all of i32
    #[arg(long)]
    extreme: bool,

    /// The seed of the grids
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How many grids to try [default: 3000, or 500 in the protocol grid]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    cases: Option<u32>,

    /// The time for one grid, start-up aside
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,

    /// Print one JSON object a solution
    #[arg(long)]
    json: bool,

    /// Print one row of CSV a solution
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Judge nothing, but write tests that defeat the known mistakes, as NN.in and NN.out
    #[arg(
        long,
        value_name = "DIR",
        group = "job",
        conflicts_with_all = ["protocol", "extreme", "cases", "timeout", "json", "csv"]
    )]
    export: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Protocol {
    /// Its method is called, as on LeetCode
    Method,
    /// It reads `R C` and the rows, and prints one number
    Grid,
    /// It reads `T` and then that many grids, and prints one answer a line
    Cases,
}

fn paths_help() -> String {
    let names = languages().iter().map(|it| format!("{} (.{})", it.name(), it.endings()[0]));
    format!("Source files, or folders of them: {}", names.collect::<Vec<_>>().join(", "))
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
        if let Some(folder) = &self.export {
            return export::run(folder, self.seed).map(|()| Outcome::Done);
        }
        let all_accepted = match (&self.paths[..], self.command.split_first()) {
            (_, Some((name, arguments))) => {
                self.judge_one(&Submission::Command(name.clone(), arguments.to_vec()), None)?
            }
            ([path], _) if !path.is_dir() => {
                let file = path.to_string_lossy().into_owned();
                self.judge_one(&Submission::File(path.clone()), Some(file))?
            }
            (paths, _) => self.judge_class(&files::solutions(paths))?,
        };
        Ok(if all_accepted { Outcome::Done } else { Outcome::FoundFailure })
    }

    /// Prints the whole report, and returns whether the solution was accepted.
    fn judge_one(&self, submission: &Submission, file: Option<String>) -> Result<bool> {
        let report = self.judge(submission, "", interrupt::defer()?)?;
        report.note.iter().for_each(output::note);
        let is_accepted = report.verdict == Verdict::Accepted;
        if self.json || self.csv {
            self.print(&Row::new(file, &Ok(report)), true, 0)?;
        } else {
            let is_brief = io::stdout().is_terminal();
            let text = if is_brief { format!("{report:#}") } else { report.to_string() };
            let (name, style) = (report.verdict.name(), if is_accepted { GOOD } else { BAD });
            let text = text.replacen(name, &format!("{style}{name}{style:#}"), 1);
            writeln!(output::stdout(), "{text}")?;
        }
        Ok(is_accepted)
    }

    /// Prints a row as each file is done, and returns whether all were accepted.
    fn judge_class(&self, paths: &[PathBuf]) -> Result<bool> {
        ensure!(!paths.is_empty(), "found no solution to judge");
        let names = Vec::from_iter(paths.iter().map(|path| path.to_string_lossy().into_owned()));
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let (stop, mut accepted, mut notes) = (interrupt::defer()?, 0, HashSet::new());
        for (index, (path, name)) in paths.iter().zip(names).enumerate() {
            let label = format!("{} of {}: ", index + 1, paths.len());
            let result = self.judge(&Submission::File(path.clone()), &label, stop);
            match &result {
                Err(JudgeError::Interrupted) => return Err(JudgeError::Interrupted.into()),
                Err(error @ JudgeError::File { .. }) => output::error(plain(&error.to_string())),
                Err(error) => output::error(format_args!("{}: {error}", plain(&name))),
                Ok(Report { note: Some(note), .. }) if notes.insert(note.clone()) => {
                    output::note(note)
                }
                Ok(_) => {}
            }
            let row = Row::new(Some(name), &result);
            accepted += usize::from(row.is_accepted());
            self.print(&row, index == 0, width)?;
            // With nobody reading, only the exit status is left to find.
            if output::is_unread() && accepted <= index {
                return Ok(false);
            }
        }
        output::note(format_args!("{accepted} of {} accepted", paths.len()));
        Ok(accepted == paths.len())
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

    /// Runs the judge, with a progress bar whose text begins with `label`.
    fn judge(
        &self,
        submission: &Submission,
        label: &str,
        stop: &AtomicBool,
    ) -> Result<Report, JudgeError> {
        let mut judge = dungeon_judge::Judge::default();
        judge.seed = self.seed;
        judge.cases = self.cases.map(|cases| cases as usize);
        judge.timeout = self.timeout;
        judge.extreme = self.extreme;
        judge.protocol = self.protocol.map(|protocol| match protocol {
            Protocol::Method => dungeon_judge::Protocol::Method,
            Protocol::Grid => dungeon_judge::Protocol::Grid,
            Protocol::Cases => dungeon_judge::Protocol::Cases,
        });

        let progress = Progress::new(&format!("{label}building"), Some(1));
        judge.run(submission, stop, |stage| {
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
