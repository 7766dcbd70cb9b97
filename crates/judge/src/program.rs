//! Asking a solution for its answer to a grid.
//!
//! A grid goes to standard input as `R C` and the rows. A command is run once for each, and prints
//! a number. A driver serves many: it writes a line `@dungeon ready` and then `@dungeon ANSWER` for
//! each grid, on standard error. Its standard output, where debugging goes, is thrown away.

use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use dungeon_core::{Grid, Health};
use dungeon_formats::Format;
use tempfile::TempDir;

use crate::JudgeError;
use crate::process::{Event, Process, printable};

const MARKER: &[u8] = b"\n@dungeon ";

/// How long a driver may take to load the solution.
const DRIVER_START: Duration = Duration::from_secs(10);

/// The most of a command's first run that counts as start-up, and is added to every time limit.
const COMMAND_START: Duration = Duration::from_secs(1);

/// How much of standard error is kept, and how much a command may print.
const KEPT_ERRORS: usize = 4096;
const MAX_OUTPUT: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(Health),
    /// What came instead, as a phrase.
    NoNumber(String),
    /// How it ended, and its last words.
    Crash(String),
    TimedOut,
}

pub struct Program<'a> {
    command: Command,
    mode: Mode<'a>,
    stop: &'a AtomicBool,
}

enum Mode<'a> {
    Command {
        start_up: Option<Duration>,
    },
    /// The process comes first, so that it is killed before its folder is removed.
    Driver {
        running: Option<Process<'a>>,
        _folder: TempDir,
    },
}

impl<'a> Program<'a> {
    pub fn command(name: &OsString, arguments: &[OsString], stop: &'a AtomicBool) -> Self {
        let mut command = Command::new(name);
        command.args(arguments);
        Self { command, mode: Mode::Command { start_up: None }, stop }
    }

    /// Starts a driver. The inner error is why the solution could not be loaded.
    pub fn driver(
        mut command: Command,
        folder: TempDir,
        stop: &'a AtomicBool,
    ) -> Result<Result<Self, String>, JudgeError> {
        Ok(start_driver(&mut command, stop)?.map(|process| Self {
            command,
            mode: Mode::Driver { running: Some(process), _folder: folder },
            stop,
        }))
    }

    /// Makes the next grid meet a new process. Returns whether it would not have anyway.
    pub fn forget(&mut self) -> bool {
        match &mut self.mode {
            Mode::Command { .. } => false,
            Mode::Driver { running, .. } => {
                *running = None;
                true
            }
        }
    }

    pub fn ask(&mut self, grid: &Grid<'_>, timeout: Duration) -> Result<Reply, JudgeError> {
        let text = contest_text(grid)?;
        match &mut self.mode {
            Mode::Command { start_up } => {
                let began = Instant::now();
                let mut process = Process::spawn(&mut self.command, Stdio::piped(), self.stop)?;
                process.send(text);
                process.close_input();
                let reply =
                    await_exit(&mut process, began + timeout + start_up.unwrap_or(COMMAND_START));
                start_up.get_or_insert(began.elapsed().min(COMMAND_START));
                reply
            }
            Mode::Driver { running, .. } => {
                let mut process = match running.take() {
                    Some(process) => process,
                    None => match start_driver(&mut self.command, self.stop)? {
                        Ok(process) => process,
                        Err(message) => return Ok(Reply::Crash(message)),
                    },
                };
                process.send(text);
                let message = await_message(&mut process, Instant::now() + timeout)?;
                *running = message.is_ok().then_some(process);
                Ok(message.map_or_else(|failure| failure, |text| reply_from(&text)))
            }
        }
    }
}

fn start_driver<'a>(
    command: &mut Command,
    stop: &'a AtomicBool,
) -> Result<Result<Process<'a>, String>, JudgeError> {
    let mut process = Process::spawn(command, Stdio::null(), stop)?;
    Ok(match await_message(&mut process, Instant::now() + DRIVER_START)? {
        Ok(_) => Ok(process),
        Err(Reply::Crash(message)) => Err(message),
        Err(_) => Err(format!("loading the solution took more than {DRIVER_START:?}")),
    })
}

/// A driver's next message, or else its crash or time-out.
fn await_message(
    process: &mut Process<'_>,
    deadline: Instant,
) -> Result<Result<String, Reply>, JudgeError> {
    let mut errors = Vec::new();
    loop {
        match process.next(deadline)? {
            Event::Stdout(bytes) | Event::Stderr(bytes) => errors.extend(bytes),
            Event::Exited(status) => return Ok(Err(crash(status, &errors))),
            Event::TimedOut => return Ok(Err(Reply::TimedOut)),
        }
        if let Some(marker) = errors.windows(MARKER.len()).position(|window| window == MARKER) {
            let message = &errors[marker + MARKER.len()..];
            if let Some(end) = message.iter().position(|&byte| byte == b'\n') {
                return Ok(Ok(printable(&message[..end])));
            }
        }
        keep_end(&mut errors);
    }
}

fn await_exit(process: &mut Process<'_>, deadline: Instant) -> Result<Reply, JudgeError> {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    while output.len() <= MAX_OUTPUT {
        match process.next(deadline)? {
            Event::Stdout(bytes) => output.extend(bytes),
            Event::Stderr(bytes) => errors.extend(bytes),
            Event::Exited(status) if status.success() => {
                return Ok(reply_from(&printable(&output)));
            }
            Event::Exited(status) => return Ok(crash(status, &errors)),
            Event::TimedOut => return Ok(Reply::TimedOut),
        }
        keep_end(&mut errors);
    }
    Ok(Reply::NoNumber(format!("more than {} KiB of output", MAX_OUTPUT / 1024)))
}

fn keep_end(errors: &mut Vec<u8>) {
    errors.drain(..errors.len().saturating_sub(KEPT_ERRORS));
}

fn crash(status: ExitStatus, errors: &[u8]) -> Reply {
    let errors = printable(errors);
    let lines: Vec<&str> = errors.lines().collect();
    let last_words = lines[lines.len().saturating_sub(12)..].join("\n");
    let when = if status.success() { " before it answered" } else { "" };
    Reply::Crash(format!("{last_words}\nIt ended{when} with {status}.").trim_start().to_owned())
}

/// A whole float, such as Python's `7.0`, counts as its integer.
fn reply_from(text: &str) -> Reply {
    let whole = match text.split_once('.') {
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
        _ => text,
    };
    match whole.parse() {
        Ok(number) => Reply::Number(number),
        Err(_) if text.is_empty() => Reply::NoNumber("no output".to_owned()),
        Err(_) => {
            let shown: String = text.chars().take(60).collect();
            let more = if shown.len() < text.len() { "…" } else { "" };
            Reply::NoNumber(format!(
                "`{}{more}`, which is not one integer",
                shown.replace('\n', "\\n")
            ))
        }
    }
}

fn contest_text(grid: &Grid<'_>) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    dungeon_formats::write(&mut text, Format::Judge, grid.shape(), grid.rooms().iter().copied())?;
    Ok(text)
}
