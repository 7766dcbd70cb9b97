//! The rooms of a text as they are read, and the checks that span more than one of them.

use dungeon_core::Grid;

use crate::document::{Document, Span, Storage};
use crate::error::{Place, ReadError, Result, quote};
use crate::number::{self, Spelling};
use crate::text::Text;

/// The most rooms that one call of [`Rooms::read_plain`] takes, so that limits are checked often.
const BATCH: usize = 4096;

pub struct Rooms {
    values: Vec<i32>,
    max_cells: usize,
    has_plain: bool,
    /// The first room written like `1.000`.
    pointed: Option<(Place, String)>,
}

impl Rooms {
    pub fn new(max_cells: usize) -> Self {
        Self { values: Vec::new(), max_cells, has_plain: false, pointed: None }
    }

    pub fn values(&self) -> &[i32] {
        &self.values
    }

    /// Takes a run of plain integers that each end in `separator`, a line ending or a closing
    /// bracket, and returns how many. It stops just after the last one's digits.
    #[inline]
    pub fn read_plain(&mut self, text: &mut Text<'_>, separator: u8) -> Result<usize> {
        self.make_space()?;
        let before = self.values.len();
        let ahead = text.peek(64)?;
        let (mut next, mut consumed) = (0, 0);
        while let Some(bytes) = ahead[next..].first_chunk::<16>() {
            if bytes[0] == b' ' && next - consumed < 32 {
                next += 1;
                continue;
            }
            let Some((room, length)) = number::plain_prefix(bytes) else { break };
            let goes_on = bytes[length] == separator;
            if goes_on || matches!(bytes[length], b'\n' | b'\r' | b']' | b'}') {
                self.values.push(room);
                consumed = next + length;
                next = consumed + 1;
            }
            if !goes_on || self.values.len() - before == BATCH {
                break;
            }
        }
        if consumed > 0 {
            text.advance_past_rooms(consumed);
            self.has_plain = true;
        }
        Ok(self.values.len() - before)
    }

    /// Takes any other token. The error is a cause, for the caller to place.
    pub fn push(&mut self, token: &str, place: Place) -> std::result::Result<(), String> {
        let (room, spelling) = number::parse(token)?;
        match spelling {
            Spelling::Plain => self.has_plain = true,
            Spelling::PointAndThreeDigits if self.pointed.is_none() => {
                self.pointed = Some((place, token.to_owned()));
            }
            _ => {}
        }
        self.make_space().map_err(|error| error.to_string())?;
        self.values.push(room);
        Ok(())
    }

    /// Why `token`, which follows a comma in its row, may be the tail of the room before it.
    pub fn split_by_thousands_mark(&self, token: &str) -> Option<String> {
        let digits = token.split('.').next()?.as_bytes();
        let before = self.values.last().filter(|before| before.unsigned_abs() < 1000)?;
        matches!(digits, [b'0', b'0'..=b'9', b'0'..=b'9']).then(|| {
            format!(
                "{} may be one number with a thousands mark; remove the mark, or the leading zeros",
                quote(&format!("{before},{token}"))
            )
        })
    }

    /// Fails if there are too many rooms. `others` of the values are sizes, not rooms.
    #[inline]
    pub fn check_limit(&self, others: usize, place: Place) -> Result<()> {
        if self.values.len().saturating_sub(others) > self.max_cells {
            let cause = format!("there are more rooms than {}", limit(self.max_cells));
            return Err(place.error(cause));
        }
        Ok(())
    }

    /// Makes space for a batch. Doubling stops at the limit, and running out is not an abort.
    #[inline]
    fn make_space(&mut self) -> Result<()> {
        let length = self.values.len();
        if self.values.capacity() - length >= BATCH {
            return Ok(());
        }
        let to_limit = self.max_cells.checked_sub(length).unwrap_or(length / 8);
        self.values
            .try_reserve_exact(length.min(to_limit) + 2 * BATCH)
            .or_else(|_| self.values.try_reserve_exact(length / 16 + BATCH))
            .map_err(|_| out_of_memory(length))
    }

    pub fn into_document(mut self, spans: Vec<Span>, notes: Vec<String>) -> Result<Document> {
        if let (true, Some((place, token))) = (self.has_plain, self.pointed) {
            return Err(place.error(format_args!(
                "among plain integers, {} may have a thousands mark; write it without the point",
                quote(&token)
            )));
        }
        for span in &spans {
            Grid::check_shape(span.rows, span.cols)
                .map_err(|error| ReadError::Invalid(error.to_string()))?;
        }
        self.values.shrink_to_fit();
        Ok(Document { storage: Storage::Owned(self.values), spans, notes })
    }
}

/// Adds a grid to a list that may grow as long as the rooms do.
pub fn push_span(spans: &mut Vec<Span>, span: Span) -> Result<()> {
    spans.try_reserve(1).map_err(|_| out_of_memory(span.start))?;
    spans.push(span);
    Ok(())
}

pub fn limit(max_cells: usize) -> String {
    format!("the limit of {max_cells}; --max-cells raises it")
}

pub fn out_of_memory(rooms: usize) -> ReadError {
    ReadError::Invalid(format!(
        "there is not enough memory to hold {rooms} rooms; a .npy file of int32 needs none, \
         if it is named and not piped"
    ))
}
