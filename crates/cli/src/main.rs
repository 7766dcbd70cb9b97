//! The `dungeon` command. This crate parses arguments, checks that there is enough memory, and prints.
//! The other crates do the work.

mod batches;
mod commands;
mod destination;
mod input;
mod interrupt;
mod memory;
mod output;
mod progress;
mod resources;

use std::env;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use dungeon_harness::{CountingAllocator, counting_allocator};

use crate::commands::Cli;
use crate::input::NoGrid;

/// Lets `compare` measure memory.
#[global_allocator]
static ALLOCATOR: CountingAllocator = counting_allocator();

fn main() -> ExitCode {
    let result = parse_arguments().run();
    interrupt::exit_if_requested();
    match result {
        Ok(outcome) => ExitCode::from(outcome),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::from(output::UNREAD),
        Err(error) => {
            output::error(format_args!("{error:#}"));
            if let Some(NoGrid(command)) = error.downcast_ref() {
                let _ = write!(anstream::stderr(), "\n{}", Cli::help_for(command).ansi());
            }
            ExitCode::from(2)
        }
    }
}

/// A usage error quotes the arguments, which may hold terminal escape codes. So on an error, the
/// arguments are parsed again with their control characters replaced.
fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let plain = env::args_os().map(|argument| output::plain(&argument.to_string_lossy()));
        Cli::try_parse_from(plain).err().unwrap_or(error).exit()
    })
}
