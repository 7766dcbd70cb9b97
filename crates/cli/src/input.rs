//! The arguments shared by every command that reads grids, and opening the inputs that they name.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dungeon_formats::{Document, Format, Grids, ReadError, Reader, Setting};

use crate::output;
use crate::progress::Progress;

#[derive(Args, Debug)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Read this text instead of a file
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "file")]
    grid: Option<String>,

    /// The format of the input
    #[arg(long, default_value = "auto", value_parser = format_parser())]
    format: FormatArg,

    /// Skip this many lines first; 0 keeps a first row that looks like a header, such as 1,2,3
    #[arg(long, value_name = "N")]
    skip_rows: Option<usize>,

    /// Drop this many cells from the start of each row; 0 keeps a first column that looks like an
    /// index
    #[arg(long, value_name = "N")]
    skip_cols: Option<usize>,

    /// Refuse an input with more rooms than this
    #[arg(long, value_name = "N", default_value_t = Reader::default().max_cells)]
    pub max_cells: usize,
}

/// `None` is `auto`. The alias hides the `Option` from clap, which would take `None` to mean that
/// the flag is absent.
pub type FormatArg = Option<Format>;

pub fn format_parser() -> impl TypedValueParser<Value = FormatArg> {
    PossibleValuesParser::new(["auto"].into_iter().chain(Format::all().map(Format::name)))
        .map(|name| Format::all().find(|format| format.name() == name))
}

#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    Text(&'a str),
    File(&'a Path),
    Stdin,
}

impl Source<'_> {
    pub fn name(self) -> String {
        match self {
            Self::Text(_) => "--grid".to_owned(),
            Self::File(path) => output::name(path),
            Self::Stdin => "standard input".to_owned(),
        }
    }

    /// Whether it is a pipe or a terminal, which may block and may never end.
    pub fn is_stream(self) -> bool {
        let is_file = |file: io::Result<std::fs::Metadata>| file.is_ok_and(|file| file.is_file());
        match self {
            Self::Text(_) => false,
            Self::File(path) => !is_file(path.metadata()),
            Self::Stdin => {
                !is_file(same_file::Handle::stdin().and_then(|it| it.as_file().metadata()))
            }
        }
    }

    pub fn progress(self) -> Progress {
        match self {
            Self::File(path) => {
                let size = path.metadata().map(|file| file.len()).ok().filter(|&size| size > 0);
                Progress::new("reading", size)
            }
            // A spinner would draw over what is being typed.
            Self::Stdin if io::stdin().is_terminal() => Progress::hidden(),
            _ => Progress::new("reading", None),
        }
    }

    pub fn note(self, note: &str) {
        output::note(format_args!("{}: {note}", self.name()));
    }

    pub fn error(self, error: &ReadError) -> anyhow::Error {
        anyhow!(error.to_string()).context(self.name())
    }
}

/// The flag for a setting that one of the reader's errors suggests.
fn flag(setting: Setting) -> String {
    match setting {
        Setting::Format(format) => format!("--format {}", format.name()),
        Setting::SkipRows(lines) => format!("--skip-rows {lines}"),
        Setting::SkipCols(cells) => format!("--skip-cols {cells}"),
        Setting::MaxCells => "--max-cells N".to_owned(),
        other => other.to_string(),
    }
}

/// The error of a command that would wait on a terminal for a grid. It holds the command's name.
#[derive(Debug, thiserror::Error)]
#[error("no grid was given: name a file, use --grid, or pipe one in")]
pub struct NoGrid(pub String);

impl InputArgs {
    /// The sources that the arguments name, which may be none.
    pub fn named<'a>(&'a self, files: &'a [PathBuf]) -> Vec<Source<'a>> {
        let files =
            files.iter().map(|path| if path == "-" { Source::Stdin } else { Source::File(path) });
        self.grid.iter().map(|text| Source::Text(text)).chain(files).collect()
    }

    /// Whether no source is named, and nothing is piped in.
    pub fn is_absent(&self, files: &[PathBuf]) -> bool {
        let stdin = io::stdin();
        self.named(files).is_empty()
            && (stdin.is_terminal() || stdin.lock().fill_buf().is_ok_and(<[u8]>::is_empty))
    }

    /// The named sources, or else standard input, unless that is a terminal.
    pub fn sources<'a>(&'a self, command: &str, files: &'a [PathBuf]) -> Result<Vec<Source<'a>>> {
        let named = self.named(files);
        ensure!(!named.is_empty() || !io::stdin().is_terminal(), NoGrid(command.to_owned()));
        Ok(if named.is_empty() { vec![Source::Stdin] } else { named })
    }

    /// Opens a source. `before_waiting` runs before each read of a [stream](Source::is_stream).
    pub fn open<'a>(
        &self,
        source: Source<'a>,
        progress: &'a Progress,
        before_waiting: impl FnMut() -> io::Result<()> + 'a,
    ) -> Result<Grids<'a>> {
        let mut reader = Reader::default();
        reader.format = self.format;
        reader.skip_rows = self.skip_rows;
        reader.skip_cols = self.skip_cols;
        reader.max_cells = self.max_cells;

        let mut grids = match (source, source.is_stream()) {
            (Source::Text(text), _) => reader.stream(text.as_bytes()),
            (Source::Stdin, false) => reader.stream(io::stdin().lock()),
            (Source::Stdin, true) => {
                reader.stream(CallBeforeRead(io::stdin().lock(), before_waiting))
            }
            (Source::File(path), false) => reader
                .stream_file(path, |bytes| progress.inc(bytes))
                .map_err(|error| source.error(&error))?,
            (Source::File(path), true) => reader.stream(CallBeforeRead(
                File::open(path).with_context(|| source.name())?,
                before_waiting,
            )),
        };
        grids.name_settings(flag);
        Ok(grids)
    }

    /// Reads the one grid of `source`, with a `limit` for [`Grids::limit_shape`].
    pub fn read_source(
        &self,
        command: &str,
        source: Source<'_>,
        limit: fn(usize, usize) -> Result<(), String>,
    ) -> Result<Document> {
        let progress = source.progress();
        let mut grids = self.open(source, &progress, || Ok(()))?;
        grids.limit_shape(limit);
        let document = grids.into_document(2).map_err(|error| source.error(&error))?;
        drop(progress);
        document.notes().iter().for_each(|note| source.note(note));
        let (name, count) = (source.name(), document.grids().len());
        ensure!(count == 1, "{name} holds at least {count} grids, but `{command}` takes one");
        Ok(document)
    }
}

struct CallBeforeRead<R, F>(R, F);

impl<R: Read, F: FnMut() -> io::Result<()>> Read for CallBeforeRead<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1()?;
        self.0.read(buffer)
    }
}
