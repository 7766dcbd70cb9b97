//! Reads the three forms of a grid in brackets. Once a grid has begun, anything unexpected is an
//! error.

use super::start::open_row;
use super::tokens::{self, Opener};
use crate::error::{ReadError, Result, ambiguous, malformed, quote};
use crate::fast::Layout;
use crate::number;
use crate::scanner::Scanner;
use crate::source::Source;

/// Reads `[[1, 2], [3, 4]]`, whose `outer` bracket is at the cursor.
pub fn read_nested(scanner: &mut Scanner<'_>, outer: Opener) -> Result<()> {
    scanner.source.advance(outer.length);
    tokens::skip_gap(&mut scanner.source, false)?;
    while !take(&mut scanner.source, outer.closer) {
        read_row(scanner)?;
        tokens::skip_gap(&mut scanner.source, false)?;
        if take(&mut scanner.source, b',') {
            tokens::skip_gap(&mut scanner.source, false)?;
        }
    }
    Ok(())
}

/// Reads `[1, 2], [3, 4]`: rows with no bracket around them, and no blank line between them.
pub fn read_loose(scanner: &mut Scanner<'_>) -> Result<()> {
    let place = scanner.source.place();
    loop {
        read_row(scanner)?;
        let source = &mut scanner.source;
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
    match scanner.builder.rows {
        1 => {
            Err(malformed("this is one list, but a grid is a list of rows, such as [[1,2]]")
                .at(place))
        }
        _ => Ok(()),
    }
}

/// Reads `[1 2; 3 4]`, whose `outer` bracket is at the cursor.
pub fn read_matrix(scanner: &mut Scanner<'_>, outer: Opener) -> Result<()> {
    let place = scanner.source.place();
    scanner.source.advance(outer.length);
    tokens::skip_gap(&mut scanner.source, true)?;
    while !take(&mut scanner.source, b']') {
        read_rooms(scanner, b';', 0)?;
        take(&mut scanner.source, b';');
        tokens::skip_gap(&mut scanner.source, true)?;
    }
    match (scanner.builder.rows, scanner.builder.cols) {
        (2, 1) => Err(ambiguous(
            "[a; b] may be a column, or Rust's array of b copies of a; write a column as [[a],[b]]",
        )
        .at(place)),
        _ => Ok(()),
    }
}

fn read_row(scanner: &mut Scanner<'_>) -> Result<()> {
    let source = &mut scanner.source;
    let (row, is_wrapped) = open_row(source).ok_or_else(|| expected("a row", source))?;
    tokens::skip_gap(source, false)?;
    read_rooms(scanner, row.closer, if is_wrapped { 0 } else { scanner.builder.likely_cols() })?;
    let source = &mut scanner.source;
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

/// Reads a row's rooms, up to its `closer`. In a matrix that is `;`, and a line ending or `]` also
/// ends the row. The fast path may continue through later rows that have this `width`.
fn read_rooms(scanner: &mut Scanner<'_>, closer: u8, width: usize) -> Result<()> {
    let is_matrix = closer == b';';
    let is_at_end = |source: &Source<'_>| {
        source
            .rest()
            .bytes()
            .next()
            .is_some_and(|byte| byte == closer || (is_matrix && byte == b']'))
    };
    // The first room sets the separator, so that `1, 2 300` and Python's `7 // 2,` are refused.
    let rest = scanner.source.rest();
    let after_first = &rest[tokens::item(rest).len()..];
    let has_commas = !after_first.starts_with(char::is_whitespace)
        || after_first.trim_start().starts_with([',', '/']);
    let layout = Layout { separator: if has_commas { b',' } else { b' ' }, closer, width };

    while !is_at_end(&scanner.source) {
        if scanner.take_run(layout, usize::MAX)?.rooms == 0 {
            let source = &scanner.source;
            let length = tokens::item(source.rest()).len();
            if length == 0 && !source.rest().starts_with(',') {
                return Err(expected("a room", source));
            }
            scanner.take_room(length, source.place())?;
        }
        let source = &mut scanner.source;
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
    scanner.end_row()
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
