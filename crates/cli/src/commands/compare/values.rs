//! The values that `compare`'s flags take.

use std::ffi::OsStr;
use std::num::NonZeroUsize;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command, ValueEnum};
use dungeon_core::Solver;
use dungeon_harness::{RoomRange, Strategy, TimedCall, baseline, strategies};

/// What `--call` can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Call {
    /// The answer alone, with a call for each grid
    MinHealth,
    /// The answer and a best route
    Solve,
    /// The answers for all the grids, in one call
    Batch,
}

impl From<Call> for TimedCall {
    fn from(call: Call) -> Self {
        match call {
            Call::MinHealth => Self::MinHealth,
            Call::Solve => Self::Solve,
            Call::Batch => Self::Batch,
        }
    }
}

pub fn parse_shape(text: &str) -> Result<(usize, usize), &'static str> {
    let side = |side: &str| side.trim().parse().ok().map(NonZeroUsize::get);
    text.split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| side(rows).zip(side(cols)))
        .ok_or("write the rows and the columns, each at least 1, as in 300x700 or 10x10,200x200")
}

pub fn parse_threads(text: &str) -> Result<u16, &'static str> {
    let count = text.trim().parse().ok().filter(|count| (1..=1024).contains(count));
    count.ok_or("write a number from 1 to 1024, or several, as in 1,2,4")
}

pub fn parse_rooms(text: &str) -> Result<RoomRange, String> {
    let (low, high) = text
        .split_once("..=")
        .or_else(|| text.split_once(".."))
        .ok_or("write the lowest room, two dots and the highest, as in --rooms=-1000..400")?;
    let room = |text: &str| {
        text.trim().parse::<i32>().map_err(|_| {
            format!("each end must be a whole number from {} to {}", i32::MIN, i32::MAX)
        })
    };
    let (low, high) = (room(low)?, room(high)?);
    RoomRange::new(low, high)
        .ok_or_else(|| format!("the lowest room comes first, as in --rooms={high}..{low}"))
}

/// Reads one name of a list: a strategy or `baseline`, with or without spaces around it.
#[derive(Clone)]
pub struct ListedStrategy;

impl ListedStrategy {
    fn all() -> impl Iterator<Item = &'static Strategy> {
        strategies().iter().chain([baseline()])
    }

    fn names() -> impl Iterator<Item = PossibleValue> {
        let value = |strategy: &'static Strategy| PossibleValue::new(strategy.name());
        let baseline = value(baseline()).help("the textbook loop in 32 bits, which can overflow");
        strategies().iter().map(move |one| value(one).help(one.summary())).chain([baseline])
    }
}

impl TypedValueParser for ListedStrategy {
    type Value = &'static Strategy;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let value = value.to_string_lossy();
        if value.trim().is_empty() {
            let cause = "a name is missing from --strategy; if the list has spaces, put it in \
                         quotes, as in --strategy 'rolling, wavefront'";
            return Err(command.clone().error(ErrorKind::InvalidValue, cause));
        }
        let names = PossibleValuesParser::new(Self::names());
        let name = names.parse_ref(command, flag, value.trim().as_ref())?;
        Ok(Self::all().find(|strategy| strategy.name() == name).expect("a listed name"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Self::names()))
    }
}
