//! The arguments of every command that reads grids, and the reading itself.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, CommandFactory, ValueEnum};
use dungeon_formats::{Document, Format, Reader};

use crate::commands::Cli;
use crate::output;
use crate::progress::Progress;

#[derive(Args, Debug)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Read this text instead of a file
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "file")]
    grid: Option<String>,

    /// How the grids are written
    #[arg(long, value_enum, default_value_t = FormatArg::Auto)]
    format: FormatArg,

    /// Skip this many lines first; 0 keeps a first row of 0,1,2,...
    #[arg(long, value_name = "N")]
    skip_rows: Option<usize>,

    /// Refuse an input with more rooms than this
    #[arg(long, value_name = "N", default_value_t = Reader::default().max_cells)]
    pub max_cells: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum FormatArg {
    Auto,
    Json,
    Rows,
    Csv,
    Judge,
    Npy,
}

impl FormatArg {
    pub fn explicit(self) -> Option<Format> {
        match self {
            Self::Auto => None,
            Self::Json => Some(Format::Json),
            Self::Rows => Some(Format::Rows),
            Self::Csv => Some(Format::Csv),
            Self::Judge => Some(Format::Judge),
            Self::Npy => Some(Format::Npy),
        }
    }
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
            Self::File(path) => path.display().to_string(),
            Self::Stdin => "standard input".to_owned(),
        }
    }
}

impl InputArgs {
    /// The sources that the arguments name, which may be none.
    pub fn named<'a>(&'a self, files: &'a [PathBuf]) -> Vec<Source<'a>> {
        let files =
            files.iter().map(|path| if path == "-" { Source::Stdin } else { Source::File(path) });
        self.grid.iter().map(|text| Source::Text(text)).chain(files).collect()
    }

    /// The named sources, or else standard input. On a terminal, that gets `command`'s usage.
    pub fn sources<'a>(&'a self, command: &str, files: &'a [PathBuf]) -> Result<Vec<Source<'a>>> {
        let named = self.named(files);
        if !named.is_empty() {
            return Ok(named);
        }
        if io::stdin().is_terminal() {
            let mut cli = Cli::command();
            cli.build();
            let help = cli.find_subcommand_mut(command).map(clap::Command::render_help);
            bail!(
                "no grid was given: name a file, use --grid, or pipe one in\n\n{}",
                help.unwrap_or_default().ansi()
            );
        }
        Ok(vec![Source::Stdin])
    }

    /// Reads a source, and prints the reader's notes.
    pub fn read(&self, source: Source<'_>) -> Result<Document> {
        let mut reader = Reader::default();
        reader.format = self.format.explicit();
        reader.skip_rows = self.skip_rows;
        reader.max_cells = self.max_cells;

        let document = match source {
            Source::Text(text) => reader.read(text.as_bytes()),
            // A spinner would draw over what is being typed.
            Source::Stdin if io::stdin().is_terminal() => reader.read(io::stdin().lock()),
            Source::Stdin => {
                let _progress = Progress::new("reading", None);
                reader.read(io::stdin().lock())
            }
            Source::File(path) => {
                let size = path.metadata().map(|file| file.len()).ok().filter(|&size| size > 0);
                let progress = Progress::new("reading", size);
                reader.open_with_progress(path, |bytes| progress.inc(bytes))
            }
        }
        .with_context(|| source.name())?;
        for note in document.notes() {
            output::note(format_args!("{}: {note}", source.name()));
        }
        Ok(document)
    }

    /// Reads the input of a `command` that takes one grid. Returns it with its source.
    pub fn read_one<'a>(
        &'a self,
        command: &str,
        file: &'a Option<PathBuf>,
    ) -> Result<(Document, Source<'a>)> {
        let source = self.sources(command, file.as_slice())?[0];
        let document = self.read(source)?;
        match document.grids().len() {
            1 => {}
            count => bail!("{} holds {count} grids, but `{command}` takes one", source.name()),
        }
        Ok((document, source))
    }
}
