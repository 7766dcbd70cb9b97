//! Lists the subcommands and runs the chosen one. Each has its own module.

mod check;
mod compare;
mod completions;
mod exercise;
mod explain;
mod generate;
mod judge;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::StyledStr;
use clap::{CommandFactory, Parser, Subcommand};

/// The least health with which a knight crosses a dungeon, moving right or down (LeetCode 174)
#[derive(Debug, Parser)]
#[command(
    name = "dungeon",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  dungeon solve --grid '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route
  dungeon gen drain --rows 2000 --cols 2000 | dungeon compare
  dungeon explain rooms.csv --html study.html
  dungeon exercise --count 30 --key
  dungeon judge solution.py

Exit status: 0 when done, 1 when check, compare or judge found a failure, 2 on any other error."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Gen(generate::Generate),
    Compare(compare::Compare),
    Explain(explain::Explain),
    Exercise(exercise::Exercise),
    Judge(judge::Judge),
    Completions(completions::Completions),
}

/// The result of a command that ran to its end with no error.
#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    Done,
    FoundFailure,
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Done => Self::SUCCESS,
            Outcome::FoundFailure => Self::from(1),
        }
    }
}

impl Cli {
    pub fn help_for(command: &str) -> StyledStr {
        let mut cli = Self::command();
        cli.build();
        cli.find_subcommand_mut(command).map(clap::Command::render_help).unwrap_or_default()
    }

    pub fn run(self) -> Result<Outcome> {
        match self.command {
            Command::Solve(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Gen(command) => command.run(),
            Command::Compare(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::Exercise(command) => command.run(),
            Command::Judge(command) => command.run(),
            Command::Completions(command) => command.run(),
        }
    }
}
