//! The grids of an input, one at a time.

use std::fmt;
use std::fs::File;
use std::io::Read;

use crate::builder::Builder;
use crate::parser::Parser;
use crate::reading::Reading;
use crate::source::Source;
use crate::{Document, Grid, ReadError, Reader, Setting};

/// An input that is being read. It holds one grid, however many there are.
pub struct Grids<'a> {
    reading: Reading<'a>,
    parser: Parser,
    name_setting: fn(Setting) -> String,
}

impl<'a> Grids<'a> {
    /// The `file` is the one that `input` reads, if it is a regular file.
    pub(crate) fn new(reader: Reader, input: Box<dyn Read + 'a>, file: Option<File>) -> Self {
        let bytes = file.as_ref().and_then(|file| Some(file.metadata().ok()?.len()));
        Self {
            reading: Reading::new(Source::new(input), Builder::new(reader.max_cells, bytes)),
            parser: Parser::Undecided(reader, file),
            name_setting: |setting| setting.to_string(),
        }
    }

    /// Has errors and notes call each setting that they advise by the `name` that your users know.
    ///
    /// ```
    /// use dungeon_formats::{Reader, Setting};
    ///
    /// let mut grids = Reader::default().stream("Level 3\n-5,1".as_bytes());
    /// grids.name_settings(|setting| match setting {
    ///     Setting::SkipRows(lines) => format!("--skip {lines}"),
    ///     other => other.to_string(),
    /// });
    /// assert!(grids.next_grid().unwrap_err().to_string().ends_with("use --skip 1"));
    /// ```
    pub fn name_settings(&mut self, name: fn(Setting) -> String) {
        self.name_setting = name;
    }

    /// Stops reading as soon as `check` refuses a grid. It is asked again and again as a grid comes
    /// in, with the least rows and columns that the grid can still have. Its error is the cause.
    pub fn limit_shape(&mut self, check: impl FnMut(usize, usize) -> Result<(), String> + 'a) {
        self.reading.builder.shape_limit = Box::new(check);
    }

    /// The next grid. It comes once the line on which it ends has come, unless a later line could
    /// still change it.
    ///
    /// # Errors
    ///
    /// As for [`Reader::read`](crate::Reader::read). After an error there are no more grids.
    pub fn next_grid(&mut self) -> Result<Option<Grid<'_>>, ReadError> {
        self.reading.builder.clear();
        Ok(self.advance()?.then(|| self.reading.builder.done.grids().next()).flatten())
    }

    /// The [notes](Document::notes) so far.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        self.reading.builder.done.notes()
    }

    /// Keeps the latest grid, if any, and reads on until there are `most` or the input ends.
    ///
    /// # Errors
    ///
    /// As for [`Reader::read`](crate::Reader::read).
    pub fn into_document(mut self, most: usize) -> Result<Document, ReadError> {
        while self.reading.builder.done.shapes.len() < most && self.advance()? {}
        self.reading.builder.done.rooms.shrink_to_fit();
        Ok(self.reading.builder.done)
    }

    /// Adds a grid to the builder's document, and returns whether there was one.
    fn advance(&mut self) -> Result<bool, ReadError> {
        let Self { reading, parser, name_setting } = self;
        if matches!(parser, Parser::Done) {
            return Ok(false);
        }
        // The parser is put back only with a grid, so that the end and an error are both final.
        let rest = std::mem::replace(parser, Parser::Done).read_grid(reading);

        // Text that failed has seemed to end, which makes what was found in it void.
        if let Some(error) = reading.source.take_failure() {
            return Err(error.into());
        }
        let rest = reading.source.check_limits().and(rest);
        let rest = rest.and_then(|rest| rest.map(|it| reading.end_grid().and(Ok(it))).transpose());
        let rest = rest.map_err(|error| ReadError::Invalid(error.spell(*name_setting)))?;

        let notes = reading.notes.drain(..).map(|note| note.spell(*name_setting));
        reading.builder.done.notes.extend(notes);
        Ok(rest.map(|rest| *parser = rest).is_some())
    }
}

impl fmt::Debug for Grids<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grids").field("place", &self.reading.source.place()).finish_non_exhaustive()
    }
}
