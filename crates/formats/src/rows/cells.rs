//! The cells of a line of data.

use super::line::{Separator, is_number, is_words};
use crate::error::{Place, ReadError, Result, quote};
use crate::rooms::Rooms;
use crate::text::{Text, is_token_break};

pub struct Cells {
    separator: Separator,
    /// `None` if there is no index column.
    index: Option<Index>,
}

/// What the next row's first cell must be.
#[derive(Clone, Copy)]
enum Index {
    Counts(usize),
    Words,
}

impl Cells {
    pub fn new(separator: Separator, has_index: bool) -> Self {
        Self { separator, index: has_index.then_some(Index::Counts(0)) }
    }

    /// Consumes what comes before a line's first room. Returns whether there is one.
    #[inline]
    pub fn begin_line(&mut self, text: &mut Text<'_>) -> Result<bool> {
        text.skip_spaces(self.separator.byte())?;
        if self.separator == Separator::Bars && text.eat(b'|')? {
            text.skip_spaces(None)?;
        }
        let Some(index) = self.index else { return Ok(true) };

        let place = text.place();
        let label = self.cell(text)?;
        self.index = Some(match index {
            Index::Counts(row) if is_number(&label, row) => Index::Counts(row + 1),
            Index::Counts(0) | Index::Words if is_words(&label) => Index::Words,
            _ => {
                return Err(place.error(format_args!(
                    "the header's first cell is empty, but {} is not from an index of words or of \
                     0, 1, 2, …; remove the column, or name it to keep it as rooms",
                    quote(&label)
                )));
            }
        });
        self.end_cell(text)
    }

    /// Reads one or more rooms of the line that began at room `line_start`. Returns whether the
    /// line has more.
    #[inline]
    pub fn read_some(
        &self,
        text: &mut Text<'_>,
        rooms: &mut Rooms,
        line_start: usize,
    ) -> Result<bool> {
        if rooms.read_plain(text, self.separator.byte().unwrap_or(b' '))? == 0 {
            let place = text.place();
            let in_row = rooms.values().len() - line_start;
            let after_comma = self.separator == Separator::Commas && in_row > 0;
            let is_quoted = text.next_byte()? == Some(b'"');
            let cell = self.cell(text)?;
            text.saw_room();
            if after_comma
                && !is_quoted
                && let Some(cause) = rooms.split_by_thousands_mark(&cell)
            {
                return Err(self.cell_error(place, in_row, &cause));
            }
            rooms.push(&cell, place).map_err(|cause| self.cell_error(place, in_row, &cause))?;
        }
        self.end_cell(text)
    }

    fn cell_error(&self, place: Place, in_row: usize, cause: &str) -> ReadError {
        let cell = in_row + 1 + usize::from(self.index.is_some());
        ReadError::Invalid(format!("{place} (cell {cell}): {cause}"))
    }

    /// Consumes a cell, and returns it without padding or quotes.
    fn cell(&self, text: &mut Text<'_>) -> Result<String> {
        let place = text.place();
        let mut cell = if text.eat(b'"')? {
            let cell = text.token(|bytes, index| bytes[index] == b'"')?;
            text.skip_spaces(None)?;
            if !text.eat(b'"')? {
                return Err(place.error("this quote is not closed on its line"));
            }
            cell
        } else if let Some(separator) = self.separator.byte() {
            text.token(|bytes, index| bytes[index] == separator)?
        } else {
            text.token(is_token_break)?
        };
        if cell.trim().len() < cell.len() {
            cell = cell.trim().to_owned();
        }
        Ok(cell)
    }

    /// Consumes the separator after a cell. Returns whether another cell follows.
    #[inline]
    fn end_cell(&self, text: &mut Text<'_>) -> Result<bool> {
        let before = text.place().column;
        text.skip_spaces(self.separator.byte())?;
        let is_separated = match self.separator.byte() {
            Some(separator) => text.eat(separator)?,
            None => text.place().column > before,
        };
        text.skip_spaces(self.separator.byte())?;
        if text.at_line_end()? {
            return Ok(false);
        }
        if !is_separated {
            let place = text.place();
            let found = quote(&self.cell(text)?);
            return Err(place.error(format_args!("expected a separator, but found {found}")));
        }
        Ok(true)
    }
}
