//! Prints results to standard output, and notes and errors to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();

/// The exit status when standard output was closed before the outcome was known. Shells report
/// SIGPIPE with the same number.
pub const UNREAD: u8 = 141;

/// How long an input pipe is given to end, once standard output has been closed.
const GRACE_PERIOD: Duration = Duration::from_secs(1);

static IS_UNREAD: AtomicBool = AtomicBool::new(false);

/// Standard output, with colour if it is a terminal. See [`Results`].
pub fn stdout() -> impl Write {
    Results(anstream::stdout())
}

/// Standard output for text that has no colour in it.
pub fn plain_stdout() -> impl Write {
    Results(io::stdout())
}

/// A writer that discards its output once the pipe is closed, as it is by `head`. The command then
/// runs on to its usual exit status.
struct Results<W>(W);

impl<W: Write> Write for Results<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).or_else(|error| ignore_broken_pipe(error).and(Ok(bytes.len())))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().or_else(ignore_broken_pipe)
    }
}

fn ignore_broken_pipe(error: io::Error) -> io::Result<()> {
    if error.kind() != io::ErrorKind::BrokenPipe {
        return Err(error);
    }
    IS_UNREAD.store(true, Ordering::Relaxed);
    Ok(())
}

pub fn is_unread() -> bool {
    IS_UNREAD.load(Ordering::Relaxed)
}

/// If standard output has been closed, exits after [`GRACE_PERIOD`]. This is for a command whose
/// input may never end.
pub fn give_up_soon_if_unread() {
    static TIMER: Once = Once::new();
    if is_unread() {
        TIMER.call_once(|| {
            let timer = thread::Builder::new().spawn(|| {
                thread::sleep(GRACE_PERIOD);
                process::exit(UNREAD.into());
            });
            if timer.is_err() {
                process::exit(UNREAD.into());
            }
        });
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn note(message: impl Display) {
    print_message(NOTE, "note", &message.to_string());
}

pub fn error(message: impl Display) {
    print_message(BAD, "error", &message.to_string());
}

fn print_message(style: Style, label: &str, message: &str) {
    let lines = Vec::from_iter(message.lines().map(plain));
    // A closed standard error is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", lines.join("\n"));
}

/// Replaces control characters, so that `text` cannot send commands to a terminal or break a line.
pub fn plain(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A cell of CSV that a spreadsheet shows as text, even one that splits rows at semicolons.
pub fn text_cell(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    Vec::from_iter(plain(text).split(';').map(guard)).join(";")
}

pub fn name(path: &Path) -> String {
    plain(&path.to_string_lossy())
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
