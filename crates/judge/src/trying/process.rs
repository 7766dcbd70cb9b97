//! A child process that cannot hang the judge, fill its memory or outlive it.

use std::io::{ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::memory::MemoryWatch;
use crate::error::JudgeError;

/// How often a silent process is checked for having ended.
const POLL: Duration = Duration::from_millis(20);

/// If the clock has moved by more than this since the last check, the judge itself was stopped, as by
/// Ctrl-Z or a closed lid. The rest of that time is not held against the process.
const LONGEST_POLL: Duration = Duration::from_millis(200);

pub enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    /// Comes after all of its output.
    Exited(ExitStatus),
    TimedOut,
    /// It has passed the limit on memory.
    TooLarge,
}

/// A running process, which is killed when this is dropped.
///
/// Each of its pipes has a thread, so that neither the judge nor the process can block the other.
pub struct Process<'a> {
    child: Child,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Event>,
    /// The time that it has left, and when that was worked out.
    time_left: (Duration, Instant),
    /// `None` if its memory has no limit.
    memory: Option<MemoryWatch>,
    stop: &'a AtomicBool,
}

impl<'a> Process<'a> {
    /// Starts `command` with its standard output going to `stdout`, which may be a pipe.
    pub fn spawn(
        command: &mut Command,
        stdout: Stdio,
        stop: &'a AtomicBool,
    ) -> Result<Self, JudgeError> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Either would put escape codes around the numbers that a program prints.
        command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
        let spawned = command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| JudgeError::Start {
            program: command.get_program().to_string_lossy().into_owned(),
            cause: match error.kind() {
                ErrorKind::NotFound => "it is not installed, or not on PATH".to_owned(),
                _ => error.to_string(),
            },
        })?;

        let mut stdin = child.stdin.take().expect("it is piped");
        let (stdout, stderr) = (child.stdout.take(), child.stderr.take().expect("it is piped"));
        let (input, to_write) = mpsc::channel::<Vec<u8>>();
        // The channel is short, so a flood of output waits in the pipe and not in memory.
        let (events, output) = mpsc::sync_channel(8);
        // It is made before the threads, so that the child is killed if one of them is refused.
        let time_left = (Duration::ZERO, Instant::now());
        let process = Self { child, input: Some(input), output, time_left, memory: None, stop };

        // The write fails if the process does not read its input. That is no error of the judge's.
        start_thread(move || drop(to_write.iter().try_for_each(|bytes| stdin.write_all(&bytes))))?;
        if let Some(stdout) = stdout {
            forward(stdout, Event::Stdout, events.clone())?;
        }
        forward(stderr, Event::Stderr, events)?;
        Ok(process)
    }

    pub fn with_memory_limit(mut self) -> Self {
        self.memory = Some(MemoryWatch::new(self.child.id()));
        self
    }

    /// Sends it input, and gives it `limit` from now before it times out.
    pub fn send(&mut self, bytes: Vec<u8>, limit: Duration) {
        self.time_left = (limit, Instant::now());
        if let Some(input) = &self.input {
            let _ = input.send(bytes);
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn next(&mut self) -> Result<Event, JudgeError> {
        let mut had_exited = false;
        loop {
            if self.stop.load(Ordering::Relaxed) {
                return Err(JudgeError::Interrupted);
            } else if self.is_out_of_time() {
                return Ok(Event::TimedOut);
            } else if self.memory.as_mut().is_some_and(MemoryWatch::is_exceeded) {
                return Ok(Event::TooLarge);
            }
            let is_closed = match self.output.recv_timeout(POLL) {
                Ok(event) => return Ok(event),
                Err(error) => error == RecvTimeoutError::Disconnected,
            };
            match self.child.try_wait()? {
                Some(status) if is_closed || had_exited => return Ok(Event::Exited(status)),
                // Something that it started holds the pipes open. Wait once more for late output.
                Some(_) => had_exited = true,
                None if is_closed => thread::sleep(POLL / 100),
                None => {}
            }
        }
    }

    fn is_out_of_time(&mut self) -> bool {
        let ((left, then), now) = (self.time_left, Instant::now());
        self.time_left = (left.saturating_sub(LONGEST_POLL.min(now - then)), now);
        self.time_left.0.is_zero()
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Event,
    events: SyncSender<Event>,
) -> Result<(), JudgeError> {
    start_thread(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if events.send(wrap(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    })
}

fn start_thread(work: impl FnOnce() + Send + 'static) -> Result<(), JudgeError> {
    thread::Builder::new().spawn(work).map(drop).map_err(JudgeError::Thread)
}

/// A program's output as text that is safe to show: no control characters but line breaks and tabs.
pub fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.trim()
        .replace('\r', "")
        .replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{fffd}")
}
