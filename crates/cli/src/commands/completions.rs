//! `dungeon completions`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Outcome};
use crate::output;

/// Print a completion script for a shell
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  source <(dungeon completions bash)
  dungeon completions fish > ~/.config/fish/completions/dungeon.fish")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Outcome> {
        // `generate` panics if its writer fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "dungeon", &mut script);
        output::plain_stdout().write_all(&script)?;
        Ok(Outcome::Done)
    }
}
