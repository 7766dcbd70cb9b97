//! `dungeon gen`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use dungeon_core::Grid;
use dungeon_formats::Format;
use dungeon_harness::Pattern;

use super::Outcome;
use crate::input::FormatArg;
use crate::progress::Progress;
use crate::{interrupt, output};

/// Write a seeded grid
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

    /// The same seed gives the same grid on every platform
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How to write it; auto follows FILE's ending (.npy, .csv, .txt, .in), and is otherwise json
    #[arg(long, value_enum, default_value_t = FormatArg::Auto)]
    format: FormatArg,

    /// Write to this file, which is replaced only once the new one is whole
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
        match self.output.as_deref().filter(|&path| path != "-") {
            Some(path) => {
                let stop = interrupt::defer()?;
                output::write_file(path, |file| self.write(file, Some(self.progress()), stop))?;
            }
            None if io::stdout().is_terminal() && self.format() == Format::Npy => {
                bail!("a .npy file is not text: use -o FILE, or a pipe");
            }
            None => {
                let progress = (!io::stdout().is_terminal()).then(|| self.progress());
                self.write(io::stdout().lock(), progress, &AtomicBool::new(false))?;
            }
        }
        Ok(Outcome::Done)
    }

    fn format(&self) -> Format {
        let ending = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        self.format.explicit().unwrap_or(match ending.map(str::to_lowercase).as_deref() {
            Some("npy") => Format::Npy,
            Some("csv") => Format::Csv,
            Some("txt") => Format::Rows,
            Some("in") => Format::Judge,
            _ => Format::Json,
        })
    }

    fn progress(&self) -> Progress {
        Progress::new("writing", (self.rows.get() as u64).checked_mul(self.cols.get() as u64))
    }

    /// Once `stop` is set the rooms run short, which fails the write.
    fn write(
        &self,
        out: impl Write,
        progress: Option<Progress>,
        stop: &AtomicBool,
    ) -> io::Result<()> {
        let (rows, cols) = (self.rows.get(), self.cols.get());
        let rooms =
            self.pattern.rooms(rows, cols, self.seed).zip(0_u64..).map_while(|(room, count)| {
                if let (Some(progress), 0) = (&progress, count % 65_536) {
                    progress.set_position(count);
                }
                (!stop.load(Ordering::Relaxed)).then_some(room)
            });
        dungeon_formats::write(out, self.format(), (rows, cols), rooms)
    }
}
