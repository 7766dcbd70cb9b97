//! `dungeon gen`: writes a generated grid to standard output or a file.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use dungeon_core::Grid;
use dungeon_formats::Format;
use dungeon_harness::Pattern;

use super::Outcome;
use crate::destination::Destination;
use crate::input::{FormatArg, format_parser};
use crate::interrupt;
use crate::progress::Progress;

/// Generate a grid from a pattern and a seed
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  dungeon gen uniform --rows 3 --cols 4
  dungeon gen drain --rows 10000 --cols 10000 --seed 7 -o big.npy
  dungeon gen trap --rows 500 --cols 500 --format judge | ./my-solution")]
pub struct Generate {
    /// The kind of grid
    #[arg(value_parser = pattern_parser())]
    pattern: Pattern,

    /// The number of rows
    #[arg(long, value_name = "R")]
    rows: NonZeroUsize,

    /// The number of columns
    #[arg(long, value_name = "C")]
    cols: NonZeroUsize,

    /// The random seed; the same seed gives the same grid on every platform
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The format to write; auto infers it from FILE's extension (.npy, .csv, .txt, .in), or else is json
    #[arg(long, default_value = "auto", value_parser = format_parser())]
    format: FormatArg,

    /// Write to this file; an old one is replaced only once the new one is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn pattern_parser() -> impl TypedValueParser<Value = Pattern> {
    let names = Pattern::all().iter().map(|p| PossibleValue::new(p.name()).help(p.summary()));
    PossibleValuesParser::new(names).map(|name| Pattern::named(&name).expect("a listed name"))
}

impl Generate {
    pub fn run(self) -> Result<Outcome> {
        Grid::check_shape(self.rows.get(), self.cols.get())?;
        let destination = Destination::of(self.output.as_deref().unwrap_or(Path::new("-")))?;
        let is_on_screen = destination == Destination::Stdout && io::stdout().is_terminal();
        if is_on_screen && self.format() == Format::Npy {
            bail!("a .npy file is not text: use -o FILE, or a pipe");
        }
        destination.write(|out| self.write(out, (!is_on_screen).then(|| self.progress())))?;
        Ok(Outcome::Done)
    }

    fn format(&self) -> Format {
        let ending = self.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
        let by_ending =
            || Format::all().find(|format| ending.eq_ignore_ascii_case(format.ending()));
        self.format.or_else(by_ending).unwrap_or(Format::Json)
    }

    fn progress(&self) -> Progress {
        Progress::new("writing", (self.rows.get() as u64).checked_mul(self.cols.get() as u64))
    }

    /// After an interrupt the iterator of rooms ends early, which makes the write fail.
    fn write(&self, out: impl Write, progress: Option<Progress>) -> io::Result<()> {
        let (rows, cols) = (self.rows.get(), self.cols.get());
        let rooms =
            self.pattern.rooms(rows, cols, self.seed).zip(0_u64..).map_while(|(room, count)| {
                if let (Some(progress), 0) = (&progress, count % 65_536) {
                    progress.set_position(count);
                }
                (!interrupt::is_requested()).then_some(room)
            });
        dungeon_formats::write(out, self.format(), (rows, cols), rooms)
    }
}
