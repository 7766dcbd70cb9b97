//! Detects an input's format, and runs its parser one grid at a time.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};

use dungeon_core::Grid;

use crate::brackets::Brackets;
use crate::builder::Builder;
use crate::document::Document;
use crate::error::{ReadError, Result, malformed};
use crate::format::Format;
use crate::lines::{self, Contest};
use crate::scanner::Scanner;
use crate::settings::{Reader, Setting};
use crate::source::Source;
use crate::{npy, sniff};

/// An input that is being read. It keeps only the latest grid in memory.
pub struct Grids<'a> {
    reader: Reader,
    scanner: Scanner<'a>,
    parser: Parser<'a>,
    name_setting: fn(Setting) -> String,
}

/// The parser that will read the next grid.
enum Parser<'a> {
    /// The input, and its file if that is a regular one.
    Undetected(Box<dyn Read + 'a>, Option<File>),
    Brackets(Brackets),
    Contest(Contest),
    Done,
}

impl<'a> Grids<'a> {
    /// The `file` is the one that `input` reads, if it is a regular file.
    pub(crate) fn new(reader: Reader, input: Box<dyn Read + 'a>, file: Option<File>) -> Self {
        let bytes = file.as_ref().and_then(|file| Some(file.metadata().ok()?.len()));
        Self {
            reader,
            scanner: Scanner::new(Builder::new(reader.max_cells, bytes)),
            parser: Parser::Undetected(input, file),
            name_setting: |setting| setting.to_string(),
        }
    }

    /// Sets the `name` by which error messages refer to each setting, such as your own flag for it.
    ///
    /// ```
    /// use dungeon_formats::{Reader, Setting};
    ///
    /// let mut grids = Reader::default().stream("0,1\n-5,1".as_bytes());
    /// grids.name_settings(|setting| match setting {
    ///     Setting::SkipRows(lines) => format!("--skip {lines}"),
    ///     other => other.to_string(),
    /// });
    /// assert!(grids.next_grid().unwrap_err().to_string().contains("--skip 1 drops it"));
    /// ```
    pub fn name_settings(&mut self, name: fn(Setting) -> String) {
        self.name_setting = name;
    }

    /// Stops reading as soon as `check` rejects a grid. It is called repeatedly while a grid is
    /// read, with the fewest rows and columns that the grid can still have. Its error becomes the
    /// message.
    pub fn limit_shape(&mut self, check: impl FnMut(usize, usize) -> Result<(), String> + 'a) {
        self.scanner.builder.shape_limit = Box::new(check);
    }

    /// Reads the next grid. It returns as soon as the grid's last line has arrived, unless a later
    /// line could still change the grid.
    ///
    /// # Errors
    ///
    /// As for [`Reader::read`](crate::Reader::read). After an error there are no more grids.
    pub fn next_grid(&mut self) -> Result<Option<Grid<'_>>, ReadError> {
        self.scanner.builder.forget_grids();
        Ok(self.advance()?.then(|| self.scanner.builder.done.grids().next()).flatten())
    }

    /// The [notes](Document::notes) so far.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        self.scanner.builder.done.notes()
    }

    /// Keeps the latest grid, if any, and reads on until there are `most` or the input ends.
    ///
    /// # Errors
    ///
    /// As for [`Reader::read`](crate::Reader::read).
    pub fn into_document(mut self, most: usize) -> Result<Document, ReadError> {
        while self.scanner.builder.done.shapes.len() < most && self.advance()? {}
        Ok(self.scanner.builder.done)
    }

    /// Adds a grid to the builder's document, and returns whether there was one.
    fn advance(&mut self) -> Result<bool> {
        let outcome = self.read_grid();
        // After a failure, the parser saw the text end early, so its own result means nothing.
        let outcome = match (self.scanner.source.failure.take(), outcome) {
            (Some(error), _) | (_, Err(error)) => Err(error),
            (None, Ok(true)) => self.scanner.end_grid().map(|()| true),
            (None, Ok(false)) => Ok(false),
        };
        if !matches!(outcome, Ok(true)) {
            self.parser = Parser::Done;
        }
        outcome.map_err(|error| error.naming_settings(self.name_setting))
    }

    fn read_grid(&mut self) -> Result<bool> {
        match &mut self.parser {
            Parser::Undetected(input, file) => {
                let (input, file) = (std::mem::replace(input, Box::new(io::empty())), file.take());
                self.parser = self.begin(input, file)?;
                Ok(matches!(self.parser, Parser::Done) || self.read_grid()?)
            }
            Parser::Brackets(brackets) => brackets.read_grid(&mut self.scanner),
            Parser::Contest(contest) => contest.read_grid(&mut self.scanner),
            Parser::Done => Ok(false),
        }
    }

    /// Chooses the parser. An array or a table is one grid, so that is read at once.
    fn begin(&mut self, input: Box<dyn Read + 'a>, file: Option<File>) -> Result<Parser<'a>> {
        let Self { reader, scanner, .. } = self;
        let (skip_rows, skip_cols) = (reader.skip_rows.unwrap_or(0), reader.skip_cols.unwrap_or(0));
        let refuse_skipping = |count, setting, what| match count {
            0 => Ok(()),
            _ => Err(malformed(format!("this is {what}")).advise(setting, "does not apply to it")),
        };
        let refuse_skip_cols =
            |what| refuse_skipping(skip_cols, Setting::SkipCols(skip_cols), what);

        let (is_npy, input) = sniff::is_npy(input, reader.format)?;
        if is_npy {
            refuse_skipping(skip_rows, Setting::SkipRows(skip_rows), "a .npy file")?;
            refuse_skip_cols("a .npy file")?;
            npy::read(input, &mut scanner.builder, file.as_ref(), reader.map_files)?;
            return Ok(Parser::Done);
        }

        scanner.source = Source::new(Box::new(input));
        scanner.source.skip_lines(skip_rows, reader.max_cells);
        let has_rows_first = sniff::has_rows_first(&mut scanner.source, skip_cols)?;
        if reader.format.map_or(!has_rows_first, |format| format == Format::Json) {
            refuse_skip_cols("not plain rows")?;
            return Ok(Parser::Brackets(Brackets::default()));
        } else if reader.format == Some(Format::Judge) {
            refuse_skip_cols("a contest file")?;
        }
        Ok(lines::read(scanner, reader)?.map_or(Parser::Done, Parser::Contest))
    }
}

impl fmt::Debug for Grids<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grids").field("place", &self.scanner.source.place()).finish_non_exhaustive()
    }
}
