//! The inside of a grid, where everything must be a bracket, a comma or a room.

use dungeon_core::GridError;

use super::lookahead::{is_closer, is_opener, prefix_length};
use crate::document::Span;
use crate::error::{Place, ReadError, Result, quote};
use crate::number;
use crate::rooms::{Rooms, push_span};
use crate::text::{Text, is_token_break};

/// The grids read so far.
pub struct Lists {
    pub rooms: Rooms,
    pub spans: Vec<Span>,
}

/// A list that has been opened.
#[derive(Clone, Copy)]
struct Open {
    place: Place,
    closer: u8,
}

impl Lists {
    pub fn new(max_cells: usize) -> Self {
        Self { rooms: Rooms::new(max_cells), spans: Vec::new() }
    }

    /// Reads a grid or a list of grids.
    pub fn read(&mut self, text: &mut Text<'_>) -> Result<()> {
        let outer = expect_list(text, None, "a grid")?;
        if text.next_byte()? == Some(outer.closer) {
            return Err(outer.place.error(GridError::NoRows));
        }
        let second = expect_list(text, Some(outer), "a row")?;
        let Some(third) = open(text)? else {
            return self.grid(text, outer, second);
        };
        self.grid(text, second, third)?;
        while !closes(text, outer)? {
            let grid = expect_list(text, Some(outer), "a grid")?;
            let row = expect_list(text, Some(grid), "a row")?;
            self.grid(text, grid, row)?;
        }
        Ok(())
    }

    /// Reads the rest of a `grid` whose `first_row` is open.
    fn grid(&mut self, text: &mut Text<'_>, grid: Open, first_row: Open) -> Result<()> {
        let start = self.rooms.values().len();
        let cols = self.row(text, first_row)?;
        if cols == 0 {
            return Err(first_row.place.error(GridError::EmptyRow { row: 1 }));
        }
        let mut rows = 1;
        while !closes(text, grid)? {
            let row = expect_list(text, Some(grid), "a row")?;
            let found = self.row(text, row)?;
            rows += 1;
            if found != cols {
                return Err(row.place.error(GridError::Ragged {
                    row: rows,
                    found,
                    expected: cols,
                }));
            }
        }
        push_span(&mut self.spans, Span { start, rows, cols })
    }

    /// Reads the rest of a `row`, and returns how many rooms it has.
    fn row(&mut self, text: &mut Text<'_>, row: Open) -> Result<usize> {
        let start = self.rooms.values().len();
        // Whether this row has commas, once its second room has shown it. NumPy prints none.
        let mut has_commas = None;
        while !text.eat(row.closer)? {
            let taken = match has_commas {
                Some(true) => self.rooms.read_plain(text, b',')?,
                Some(false) => self.rooms.read_plain(text, b' ')?,
                None => 0,
            };
            if taken == 0 {
                self.room(text, row, has_commas == Some(true))?;
            }
            self.rooms.check_limit(0, text.place())?;

            text.skip_whitespace()?;
            let comma = text.eat(b',')?;
            text.skip_whitespace()?;
            let room_follows = text.next_byte()?.is_some_and(|byte| !is_closer(byte));
            if room_follows && *has_commas.get_or_insert(comma) != comma {
                let place = text.place();
                let next = token(text)?;
                return Err(place.error(number::parse(&next).err().unwrap_or_else(|| {
                    format!(
                        "a comma is missing: this row has one before only some rooms, such as {}",
                        quote(&next)
                    )
                })));
            }
        }
        Ok(self.rooms.values().len() - start)
    }

    fn room(&mut self, text: &mut Text<'_>, row: Open, after_comma: bool) -> Result<()> {
        let place = text.place();
        if open(text)?.is_some() {
            return Err(place.error(
                "a list stands where a room should: lists nest no deeper than a list of grids",
            ));
        }
        if text.next_byte()?.is_none_or(is_closer) {
            return Err(unexpected(text, Some(row), "a room"));
        }
        let token = token(text)?;
        if after_comma && let Some(cause) = self.rooms.split_by_thousands_mark(&token) {
            return Err(place.error(cause));
        }
        if let [b'0', b'0'..=b'9', ..] = token.trim_start_matches(['-', '+']).as_bytes() {
            let value = quote(&token);
            return Err(place.error(format_args!(
                "{value} is octal in some languages; remove the leading zero"
            )));
        }
        text.saw_room();
        self.rooms.push(&token, place).map_err(|cause| place.error(cause))
    }
}

/// Consumes an opening bracket, with any prefix, if one comes next.
fn open(text: &mut Text<'_>) -> Result<Option<Open>> {
    let ahead = text.peek(128)?;
    let ahead = &ahead[..ahead.len().min(128)];
    let prefix = prefix_length(ahead);
    if !ahead[prefix..].trim_ascii_start().first().is_some_and(|&byte| is_opener(byte)) {
        return Ok(None);
    }
    text.advance(prefix)?;
    text.skip_whitespace()?;
    let place = text.place();
    let closer = if text.next_byte()? == Some(b'[') { b']' } else { b'}' };
    text.advance(1)?;
    text.skip_whitespace()?;
    Ok(Some(Open { place, closer }))
}

fn expect_list(text: &mut Text<'_>, within: Option<Open>, what: &str) -> Result<Open> {
    open(text)?.ok_or_else(|| unexpected(text, within, &format!("{what} in brackets")))
}

/// Consumes what follows an item of `list`: a comma if there is one, then the end if it comes.
fn closes(text: &mut Text<'_>, list: Open) -> Result<bool> {
    text.skip_whitespace()?;
    text.eat(b',')?;
    text.skip_whitespace()?;
    text.eat(list.closer)
}

fn token(text: &mut Text<'_>) -> Result<String> {
    text.token(|bytes, index| b",[]{}".contains(&bytes[index]) || is_token_break(bytes, index))
}

/// The error for finding something other than `expected`.
fn unexpected(text: &mut Text<'_>, within: Option<Open>, expected: &str) -> ReadError {
    let place = text.place();
    let mut cause = || {
        Ok(match (token(text)?, text.next_byte()?, within) {
            (token, ..) if token == "..." => number::parse(&token).expect_err("dots are no number"),
            (token, ..) if !token.is_empty() => {
                format!("expected {expected}, but found {}", quote(&token))
            }
            (_, Some(mark), _) => format!("expected {expected}, but found `{}`", char::from(mark)),
            (_, None, Some(list)) => {
                format!("the input is cut off: the bracket at {} is never closed", list.place)
            }
            (_, None, None) => format!("expected {expected}, but the input ends"),
        })
    };
    cause().map_or_else(|error| error, |cause| place.error(cause))
}
