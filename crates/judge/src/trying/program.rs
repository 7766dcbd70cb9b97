//! Sends grids to a running solution and reads its answers, in each [`Protocol`].
//!
//! A grid goes to standard input as `R C` and the rows. A whole program prints its answers and
//! exits. A method is called by a driver, which serves many grids and replies on standard error: a
//! line `@dungeon ready`, then for each grid `@dungeon NANOSECONDS ANSWER`, with the time of the
//! call alone. A driver's standard output, where debugging goes, is thrown away.

use std::process::{Command, Stdio};
use std::slice;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use dungeon_core::Grid;
use dungeon_formats::Format;
use dungeon_harness::answer;

use crate::error::JudgeError;
use crate::protocol::Protocol;
use crate::trying::cases::Case;
use crate::trying::memory;
use crate::trying::process::{Event, Process, printable};
use crate::trying::reply::Reply;

const MARKER: &[u8] = b"\n@dungeon ";

/// How long a driver may take to load the solution, unless the time limit is longer.
const DRIVER_START: Duration = Duration::from_secs(10);

/// The most of a program's first run that counts as start-up, and is added to every time limit.
const PROGRAM_START: Duration = Duration::from_secs(1);

/// How much a program may print, and how much of the end of its standard error is kept.
const MAX_OUTPUT: usize = 64 * 1024;

/// The most grids, and the most rooms, that one process gets in the protocol `cases`.
const MAX_BATCH_GRIDS: usize = 1000;
const MAX_BATCH_ROOMS: usize = 200_000;

/// How long the solution took over the last grid, or batch of grids.
#[derive(Clone, Copy, Default)]
pub struct Lap {
    /// From sending the input to having the answers.
    pub whole: Duration,
    /// The method's own part, if a driver called it.
    pub call: Option<Duration>,
}

/// How well a protocol fits a program, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It crashes or hangs.
    Fails,
    /// It exits normally, but gives no number.
    Ends,
    /// It gives a wrong number. So may a program that misreads its input.
    OneNumber,
    /// It gives two numbers for two grids.
    NumberForEach,
    /// It prints the answer among other things, as in `Case #1: 37`.
    RightAmongText,
    Right,
}

pub struct Program<'a> {
    pub protocol: Protocol,
    pub timeout: Duration,
    pub lap: Lap,
    command: Command,
    /// A pattern for the line that sums up a long report of a crash.
    headline: Option<&'static str>,
    driver: Option<Process<'a>>,
    /// The time of the first run, up to [`PROGRAM_START`].
    start_up: Option<Duration>,
    /// How many rooms the next batch may have. It grows while the program is quick.
    batch_rooms: usize,
    stop: &'a AtomicBool,
}

impl<'a> Program<'a> {
    /// Its protocol is `grid`, until that field is set.
    pub fn new(
        command: Command,
        timeout: Duration,
        headline: Option<&'static str>,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            protocol: Protocol::Grid,
            timeout,
            lap: Lap::default(),
            command,
            headline,
            driver: None,
            start_up: None,
            batch_rooms: 1,
            stop,
        }
    }

    /// Tries a whole program on an easy grid in each protocol, and leaves it in the one that suits
    /// it better. Returns that protocol, unless the program shows no sign of speaking either.
    pub fn find_protocol(&mut self) -> Result<Option<Protocol>, JudgeError> {
        let fit = self.fit(Protocol::Grid)?;
        let (protocol, fit) = match fit {
            Fit::Right => (Protocol::Grid, fit),
            _ => match self.fit(Protocol::Cases)? {
                better if better > fit => (Protocol::Cases, better),
                _ => (Protocol::Grid, fit),
            },
        };
        (self.protocol, self.start_up) = (protocol, None);
        Ok((fit >= Fit::OneNumber).then_some(protocol))
    }

    /// Switches to `protocol`, and sees how well the program answers an easy grid in it.
    pub fn fit(&mut self, protocol: Protocol) -> Result<Fit, JudgeError> {
        // All rules allow it, and both its routes are alike, so most wrong solutions get it right.
        let grid = Grid::from_rows([[0, -36], [-36, 0]]).expect("it is 2x2");
        let right = answer(&grid);
        (self.protocol, self.start_up) = (protocol, None);
        let fit = match self.ask(&grid)? {
            Reply::Number(number) if number == right => return Ok(Fit::Right),
            Reply::NoNumber(text) if text.contains(&right.to_string()) => Fit::RightAmongText,
            Reply::Number(_) => Fit::OneNumber,
            Reply::NoNumber(_) | Reply::Huge(_) => Fit::Ends,
            Reply::Crash(_) | Reply::TimedOut | Reply::TooLarge => Fit::Fails,
        };
        if protocol == Protocol::Cases && fit == Fit::OneNumber {
            let replies = self.ask_all(&[grid.clone(), grid])?;
            if replies.is_ok_and(|all| all.iter().all(|reply| matches!(reply, Reply::Number(_)))) {
                return Ok(Fit::NumberForEach);
            }
        }
        Ok(fit)
    }

    /// Starts the driver, if one is needed and not running. Returns why it could not load the file.
    pub fn load(&mut self) -> Result<Option<String>, JudgeError> {
        if self.protocol != Protocol::Method || self.driver.is_some() {
            return Ok(None);
        }
        let limit = DRIVER_START.max(self.timeout);
        let mut driver = self.start(Stdio::null())?;
        driver.send(Vec::new(), limit);
        match await_message(&mut driver, self.headline)? {
            Ok(_) => self.driver = Some(driver),
            Err(Reply::Crash(words)) => return Ok(Some(words)),
            Err(Reply::TooLarge) => return Ok(Some(memory::complaint())),
            Err(_) => return Ok(Some(format!("Loading the solution took more than {limit:?}."))),
        }
        Ok(None)
    }

    fn start(&mut self, stdout: Stdio) -> Result<Process<'a>, JudgeError> {
        Process::spawn(&mut self.command, stdout, self.stop).map(Process::with_memory_limit)
    }

    /// Ends the driver, so that the next grid goes to a new process.
    pub fn forget(&mut self) {
        self.driver = None;
    }

    pub fn ask(&mut self, grid: &Grid<'_>) -> Result<Reply, JudgeError> {
        let replies = self.ask_all(slice::from_ref(grid))?;
        Ok(replies.map_or_else(|failure| failure, |mut replies| replies.remove(0)))
    }

    /// How many copies of a grid of `rooms` one process can be trusted to solve in time.
    pub fn safe_copies(&self, rooms: usize) -> usize {
        match self.protocol {
            Protocol::Cases => (self.batch_rooms / 2 / rooms).clamp(1, MAX_BATCH_GRIDS),
            _ => 1,
        }
    }

    /// Asks as many of `cases` as suit one run, starting from the first. Returns each grid with its
    /// reply.
    pub fn ask_some(&mut self, cases: &[Case]) -> Result<Vec<(Grid<'static>, Reply)>, JudgeError> {
        let most = if self.protocol == Protocol::Cases { MAX_BATCH_GRIDS } else { 1 };
        let mut rooms = 0;
        let fitting = cases.iter().take(most).take_while(|case| {
            rooms += case.rooms();
            rooms <= self.batch_rooms
        });
        let grids = Vec::from_iter(cases[..fitting.count().max(1)].iter().map(|case| case.grid()));
        let replies = match self.ask_all(&grids)? {
            Ok(replies) => replies,
            // Only a grid on its own can break a limit.
            Err(failure) if failure.is_over_limit() && grids.len() > 1 => {
                self.batch_rooms = grids.iter().map(|grid| grid.rooms().len()).sum::<usize>() / 16;
                return self.ask_some(cases);
            }
            Err(failure) => self.up_to_failure(&grids, failure)?,
        };
        if self.lap.whole < self.timeout / 4 + self.start_up.unwrap_or_default() {
            self.batch_rooms = (4 * self.batch_rooms + 1).min(MAX_BATCH_ROOMS);
        }
        Ok(grids.into_iter().zip(replies).collect())
    }

    /// Finds by binary search the shortest prefix of a failed batch that also fails. Returns the
    /// replies to that prefix, with the failure as the reply to its last grid.
    fn up_to_failure(
        &mut self,
        grids: &[Grid<'_>],
        mut failure: Reply,
    ) -> Result<Vec<Reply>, JudgeError> {
        let (mut replies, mut failing) = (Vec::new(), grids.len());
        while replies.len() + 1 < failing {
            let middle = replies.len().midpoint(failing);
            match self.ask_all(&grids[..middle])? {
                Ok(more) => replies = more,
                Err(earlier) if earlier.is_over_limit() => failing = middle,
                Err(earlier) => (failing, failure) = (middle, earlier),
            }
        }
        replies.push(failure);
        Ok(replies)
    }

    /// A reply for each grid, or one failure for them all. Only `cases` takes more than one.
    pub fn ask_all(&mut self, grids: &[Grid<'_>]) -> Result<Result<Vec<Reply>, Reply>, JudgeError> {
        let mut input = match self.protocol {
            Protocol::Cases => format!("{}\n", grids.len()).into_bytes(),
            _ => Vec::new(),
        };
        for grid in grids {
            let rooms = grid.rooms().iter().copied();
            dungeon_formats::write(&mut input, Format::Judge, grid.shape(), rooms)?;
        }
        if let Some(words) = self.load()? {
            return Ok(Err(Reply::Crash(words)));
        }

        let began = Instant::now();
        self.lap.call = None;
        let output = match self.driver.take() {
            Some(driver) => self.call(driver, input)?,
            None => self.run(input)?,
        };
        self.lap.whole = began.elapsed();
        self.start_up.get_or_insert(self.lap.whole.min(PROGRAM_START));

        Ok(output.and_then(|output| {
            let lines = Vec::from_iter(output.lines().map(str::trim).filter(|it| !it.is_empty()));
            match grids.len() {
                1 => Ok(vec![Reply::parse(&output)]),
                count if count == lines.len() => Ok(lines.into_iter().map(Reply::parse).collect()),
                count => Err(Reply::other(&output, &format!("{count} answers, one a line"))),
            }
        }))
    }

    fn call(&mut self, mut driver: Process<'a>, input: Vec<u8>) -> Result<Output, JudgeError> {
        driver.send(input, self.timeout);
        Ok(await_message(&mut driver, self.headline)?.map(|message| {
            self.driver = Some(driver);
            let (nanoseconds, answer) = message.split_once(' ').unwrap_or((&message, ""));
            self.lap.call = nanoseconds.parse().ok().map(Duration::from_nanos);
            answer.to_owned()
        }))
    }

    fn run(&mut self, input: Vec<u8>) -> Result<Output, JudgeError> {
        let mut process = self.start(Stdio::piped())?;
        process.send(input, self.timeout + self.start_up.unwrap_or(PROGRAM_START));
        process.close_input();
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        while output.len() <= MAX_OUTPUT {
            match process.next()? {
                Event::Stdout(bytes) => output.extend(bytes),
                Event::Stderr(bytes) => errors.extend(bytes),
                Event::Exited(status) if status.success() => return Ok(Ok(printable(&output))),
                Event::Exited(status) => {
                    return Ok(Err(Reply::crash(status, &errors, self.headline)));
                }
                Event::TimedOut => return Ok(Err(Reply::TimedOut)),
                Event::TooLarge => return Ok(Err(Reply::TooLarge)),
            }
            keep_end(&mut errors);
        }
        Ok(Err(Reply::NoNumber(format!("more than {} KiB of output", MAX_OUTPUT / 1024))))
    }
}

/// What a solution wrote, or else its crash or time-out.
type Output = Result<String, Reply>;

fn await_message(driver: &mut Process<'_>, headline: Option<&str>) -> Result<Output, JudgeError> {
    let mut errors = Vec::new();
    loop {
        // A message that is not yet whole can only begin at the last line break so far.
        let unread = errors.iter().rposition(|&byte| byte == b'\n').unwrap_or(errors.len());
        match driver.next()? {
            Event::Stdout(bytes) | Event::Stderr(bytes) => errors.extend(bytes),
            Event::Exited(status) => return Ok(Err(Reply::crash(status, &errors, headline))),
            Event::TimedOut => return Ok(Err(Reply::TimedOut)),
            Event::TooLarge => return Ok(Err(Reply::TooLarge)),
        }
        if let Some(marker) = errors[unread..].windows(MARKER.len()).position(|it| it == MARKER) {
            let message = &errors[unread + marker + MARKER.len()..];
            if let Some(end) = message.iter().position(|&byte| byte == b'\n') {
                return Ok(Ok(printable(&message[..end])));
            }
        }
        keep_end(&mut errors);
    }
}

fn keep_end(errors: &mut Vec<u8>) {
    if errors.len() > 2 * MAX_OUTPUT {
        errors.drain(..errors.len() - MAX_OUTPUT);
    }
}
