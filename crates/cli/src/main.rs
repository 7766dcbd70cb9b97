//! The `dungeon` command. This crate holds only arguments and printing.

mod commands;
mod input;
mod interrupt;
mod output;
mod progress;
mod resources;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use dungeon_harness::{CountingAllocator, counting_allocator};

use crate::commands::{Cli, Outcome};

/// Lets `compare` measure memory.
#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

fn main() -> ExitCode {
    let result = Cli::parse().run();
    interrupt::exit_if_requested();
    match result {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::FoundFailure) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
