//! The grids of an input, one at a time.

use std::fmt;

use crate::detect::{self, Parser};
use crate::draft::Draft;
use crate::error::Result;
use crate::{Document, Grid};

/// An input that is being read. It holds one grid, however many there are.
pub struct Grids<'a> {
    pub(crate) draft: Draft<'a>,
    pub(crate) parser: Parser,
}

impl<'a> Grids<'a> {
    /// Stops reading as soon as `check` refuses a grid. It is asked again and again as a grid comes
    /// in, with the least rows and columns that the grid can still have. Its error is the cause.
    pub fn limit_shape(&mut self, check: impl FnMut(usize, usize) -> Result<(), String> + 'a) {
        self.draft.check_shape = Box::new(check);
    }

    /// The next grid. It waits for no more input, unless that could still change the grid.
    ///
    /// # Errors
    ///
    /// As for [`Reader::read`](crate::Reader::read). After an error there are no more grids.
    pub fn next_grid(&mut self) -> Result<Option<Grid<'_>>> {
        self.draft.clear();
        Ok(self.advance()?.then(|| self.draft.done.grids().next()).flatten())
    }

    /// The [notes](Document::notes) so far.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        self.draft.done.notes()
    }

    /// Keeps the latest grid, if any, and reads on until there are `most` or the input ends.
    ///
    /// # Errors
    ///
    /// As for [`Reader::read`](crate::Reader::read).
    pub fn into_document(mut self, most: usize) -> Result<Document> {
        while self.draft.done.shapes.len() < most && self.advance()? {}
        self.draft.done.rooms.shrink_to_fit();
        Ok(self.draft.done)
    }

    /// Adds a grid to the draft's document, and returns whether there was one.
    fn advance(&mut self) -> Result<bool> {
        let Self { draft, parser } = self;
        // The parser is put back only with a grid, so that the end and an error are both final.
        let rest = match std::mem::replace(parser, Parser::Done) {
            Parser::Undecided(file) => detect::read_first(draft, file).map(Some),
            Parser::Lists(mut it) => {
                it.read_grid(draft).map(|any| any.then_some(Parser::Lists(it)))
            }
            Parser::Contest(mut it) => {
                it.read_grid(draft).map(|any| any.then_some(Parser::Contest(it)))
            }
            Parser::Done => return Ok(false),
        };
        // Text that failed has seemed to end, which makes what was found in it void.
        let Some(rest) = draft.text.check().and(rest)? else { return Ok(false) };
        draft.finish()?;
        *parser = rest;
        Ok(true)
    }
}

impl fmt::Debug for Grids<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grids").field("place", &self.draft.text.place()).finish_non_exhaustive()
    }
}
