//! The three forms of a grid in brackets. Once one has begun, anything out of place is an error.

use super::start::open_row;
use super::tokens::{self, Opener};
use crate::error::{ReadError, Result, ambiguous, malformed, quote};
use crate::fast::Layout;
use crate::number;
use crate::reading::Reading;
use crate::source::Source;

/// Reads `[[1, 2], [3, 4]]`, whose `outer` bracket is at the cursor.
pub fn read_nested(reading: &mut Reading<'_>, outer: Opener) -> Result<()> {
    reading.source.advance(outer.length);
    tokens::skip_gap(&mut reading.source, false)?;
    while !take(&mut reading.source, outer.closer) {
        read_row(reading)?;
        tokens::skip_gap(&mut reading.source, false)?;
        if take(&mut reading.source, b',') {
            tokens::skip_gap(&mut reading.source, false)?;
        }
    }
    Ok(())
}

/// Reads `[1, 2], [3, 4]`: rows with no bracket around them, and no blank line between them.
pub fn read_loose(reading: &mut Reading<'_>) -> Result<()> {
    let place = reading.source.place();
    loop {
        read_row(reading)?;
        let source = &mut reading.source;
        let line = source.line();
        source.set_bookmark();
        take(source, b',');
        tokens::skip_gap(source, false)?;
        let has_row =
            source.line() <= line + 1 && Opener::of(source.rest()).is_some_and(|it| it.is_list);
        source.rewind();
        if !has_row {
            break;
        }
        take(source, b',');
        tokens::skip_gap(source, false)?;
    }
    match reading.builder.rows {
        1 => {
            Err(malformed("this is one list, but a grid is a list of rows, such as [[1,2]]")
                .at(place))
        }
        _ => Ok(()),
    }
}

/// Reads `[1 2; 3 4]`, whose `outer` bracket is at the cursor.
pub fn read_matrix(reading: &mut Reading<'_>, outer: Opener) -> Result<()> {
    let place = reading.source.place();
    reading.source.advance(outer.length);
    tokens::skip_gap(&mut reading.source, true)?;
    while !take(&mut reading.source, b']') {
        read_rooms(reading, b';', 0)?;
        take(&mut reading.source, b';');
        tokens::skip_gap(&mut reading.source, true)?;
    }
    match (reading.builder.rows, reading.builder.cols) {
        (2, 1) => {
            Err(ambiguous("[a; b] may be Rust's b copies of a; write a column as [[a],[b]]")
                .at(place))
        }
        _ => Ok(()),
    }
}

fn read_row(reading: &mut Reading<'_>) -> Result<()> {
    let source = &mut reading.source;
    let (row, is_wrapped) = open_row(source).ok_or_else(|| expected("a row", source))?;
    tokens::skip_gap(source, false)?;
    read_rooms(reading, row.closer, if is_wrapped { 0 } else { reading.builder.likely_cols() })?;
    let source = &mut reading.source;
    source.advance(1);
    if is_wrapped {
        if let Some(name) = source.rest().strip_prefix(", dtype=") {
            source.advance(source.rest().len() - name.len() + tokens::name(name).len());
        }
        if !take(source, b')') {
            return Err(expected("`)`", source));
        }
    }
    Ok(())
}

/// Reads a row's rooms, up to its `closer`. In a matrix that is `;`, and a line ending or `]` will
/// do too. The fast path may go on through later rows that have this `width`.
fn read_rooms(reading: &mut Reading<'_>, closer: u8, width: usize) -> Result<()> {
    let is_matrix = closer == b';';
    let is_at_end = |source: &Source<'_>| {
        source
            .rest()
            .bytes()
            .next()
            .is_some_and(|byte| byte == closer || (is_matrix && byte == b']'))
    };
    // The first room sets the separator, so that `1, 2 300` and Python's `7 // 2,` are refused.
    let rest = reading.source.rest();
    let after_first = &rest[tokens::item(rest).len()..];
    let has_commas = !after_first.starts_with(char::is_whitespace)
        || after_first.trim_start().starts_with([',', '/']);
    let layout = Layout { separator: if has_commas { b',' } else { b' ' }, closer, width };

    while !is_at_end(&reading.source) {
        if reading.take_run(layout, usize::MAX)?.rooms == 0 {
            let source = &reading.source;
            let length = tokens::item(source.rest()).len();
            if length == 0 && !source.rest().starts_with(',') {
                return Err(expected("a room", source));
            }
            reading.take_room(length, source.place())?;
        }
        let source = &mut reading.source;
        let mut has_line_ended = tokens::skip_gap(source, is_matrix)?;
        let has_comma = has_commas && take(source, b',');
        has_line_ended |= tokens::skip_gap(source, is_matrix)?;
        if is_at_end(source) || (is_matrix && has_line_ended) {
            break;
        } else if has_commas && !has_comma {
            return Err(expected("a comma or the end of the row", source));
        } else if !has_commas && source.rest().starts_with(',') {
            return Err(expected("a room, as the row began with no commas", source));
        }
    }
    reading.end_row()
}

/// Moves over `mark` if it is next, and returns whether it was.
#[inline]
fn take(source: &mut Source<'_>, mark: u8) -> bool {
    let is_next = source.rest().as_bytes().first() == Some(&mark);
    if is_next {
        source.advance(1);
    }
    is_next
}

fn expected(what: &str, source: &Source<'_>) -> ReadError {
    let (rest, item) = (source.rest(), tokens::item(source.rest()));
    match item {
        _ if rest.is_empty() => malformed("the grid is cut off"),
        "..." | "…" => number::not_a_number(item),
        _ => malformed(format!("expected {what}, but found {}", quote(rest))),
    }
    .at(source.place())
}
