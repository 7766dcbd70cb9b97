//! The grids to compare on: made in each shape, or read from each file.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use dungeon_core::Grid;
use dungeon_harness::{Pattern, RoomRange, Row};

use super::values::{Call, parse_rooms, parse_shape};
use crate::commands::generate::pattern_parser;
use crate::input::{InputArgs, Source};
use crate::progress::Progress;
use crate::{batches, resources};

/// The most grids that are read for `--call batch`.
const MAX_GRIDS: usize = 1_000_000;

#[derive(Args, Debug)]
pub struct GridArgs {
    /// The files to read, each with one grid unless the call is batch; `-` or none reads standard input
    file: Vec<PathBuf>,

    /// Make grids of these shapes, such as 300x700 or 10x10,200x200, instead of reading any
    #[arg(long, value_name = "RxC,...", value_delimiter = ',', value_parser = parse_shape)]
    #[arg(conflicts_with_all = ["file", "grid", "format", "skip_rows", "skip_cols"])]
    shape: Vec<(usize, usize)>,

    /// The kind of grid to make [default: drain]
    #[arg(long, value_name = "NAME", value_parser = pattern_parser())]
    pattern: Option<Pattern>,

    /// Make random rooms from LOW to HIGH, both included, instead of a pattern
    #[arg(long, value_name = "LOW..HIGH", value_parser = parse_rooms)]
    #[arg(allow_hyphen_values = true, conflicts_with = "pattern")]
    rooms: Option<RoomRange>,

    /// The seed of the first grid that is made [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    input: InputArgs,
}

/// Where the grids of one comparison come from.
#[derive(Clone, Copy, Debug)]
pub enum Origin<'a> {
    Made(usize, usize),
    Read(Source<'a>),
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Made(rows, cols) => write!(f, "{rows}x{cols}"),
            Self::Read(source) => f.write_str(&source.name()),
        }
    }
}

impl GridArgs {
    /// A shape that is too large, or a file that is not there, is refused before any time is spent.
    pub fn origins(&self) -> Result<Vec<Origin<'_>>> {
        if self.shape.is_empty() {
            return Ok(self.sources()?.into_iter().map(Origin::Read).collect());
        }
        let limit = self.input.max_cells;
        let admit = |&(rows, cols): &(usize, usize)| {
            ensure!(
                rows.checked_mul(cols).is_some_and(|rooms| rooms <= limit),
                "{rows}x{cols} is more than the limit of {limit} rooms; --max-cells raises it"
            );
            resources::ensure_grid_fits((rows, cols))?;
            Ok(Origin::Made(rows, cols))
        };
        self.shape.iter().map(admit).collect()
    }

    fn sources(&self) -> Result<Vec<Source<'_>>> {
        ensure!(
            self.pattern.is_none() && self.rooms.is_none() && self.seed.is_none(),
            "--pattern, --rooms and --seed describe the grids that --shape makes; add one, as in \
             --shape 300x700"
        );
        ensure!(
            !self.input.is_absent(&self.file),
            "no grid was given: name a file, use --grid, pipe one in, or have one made, as with \
             --shape 300x700"
        );
        for source in self.input.named(&self.file) {
            let Source::File(path) = source else { continue };
            let name = source.name();
            if !path.exists() && name.split(',').all(|part| parse_shape(part).is_ok()) {
                bail!("there is no such file; for a shape, use --shape {name}");
            }
            path.metadata().context(name)?;
        }
        self.input.sources("compare", &self.file)
    }

    /// Gives `work` the grids of `origin`. Only a batch may be read from an input with several.
    pub fn load(
        &self,
        origin: Origin<'_>,
        call: Call,
        work: impl FnOnce(&[Grid<'_>]) -> Result<()>,
    ) -> Result<()> {
        match origin {
            Origin::Made(rows, cols) => work(&self.make(rows, cols)?),
            Origin::Read(source) if call == Call::Batch => work(&self.read_batch(source)?),
            Origin::Read(source) => work(&Vec::from_iter(
                self.input.read_source("compare", source, |_, _| Ok(()))?.grids(),
            )),
        }
    }

    /// Says in `row` where its grids came from.
    pub fn describe(&self, origin: Origin<'_>, row: &mut Row) {
        match (origin, self.rooms) {
            (Origin::Made(..), Some(range)) => row.pattern = Some(format!("rooms {range}")),
            (Origin::Made(..), None) => row.pattern = Some(self.pattern().to_string()),
            (Origin::Read(Source::File(path)), _) => row.file = Some(path.display().to_string()),
            (Origin::Read(_), _) => {}
        }
    }

    fn pattern(&self) -> Pattern {
        self.pattern.unwrap_or(Pattern::Drain)
    }

    fn make(&self, rows: usize, cols: usize) -> Result<Vec<Grid<'static>>> {
        let _progress = Progress::new("making the grid", None);
        let seed = self.seed.unwrap_or(0);
        Ok(match self.rooms {
            Some(range) => range.grids(rows, cols, seed)?,
            None => self.pattern().grids(rows, cols, seed)?,
        })
    }

    fn read_batch(&self, source: Source<'_>) -> Result<Vec<Grid<'static>>> {
        let name = source.name();
        let mut all = Vec::new();
        let keep = |grids: &[Grid<'_>]| {
            for grid in grids {
                ensure!(
                    all.len() < MAX_GRIDS,
                    "{name} holds more than the limit of {MAX_GRIDS} grids"
                );
                resources::ensure_grid_fits(grid.shape())?;
                all.push(grid.clone().into_owned());
            }
            Ok(())
        };
        batches::for_each(&self.input, source, |_| Ok(()), keep)?;
        Ok(all)
    }
}
