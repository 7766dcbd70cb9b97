//! Which format an input is in. It is decided here and nowhere else.

use std::fs::File;

use logos::Logos;

use crate::draft::Draft;
use crate::error::Result;
use crate::lines::{Contest, Kind, Lines, read_table};
use crate::lists::{Lists, Opening};
use crate::text::{MAX_STRETCH, Text};
use crate::token::Token::{self, End, Mark};
use crate::{Format, Reader, npy};

const ZIP: &str = "this is a zip archive. From an .npz, save one array with \
    numpy.save(\"rooms.npy\", numpy.load(FILE)[NAME]); from a spreadsheet, save a sheet as CSV";

const BINARY: &str =
    "this is not text: it has NUL bytes. Text must be UTF-8, or UTF-16 with a byte-order mark";

/// How a file begins.
#[derive(Default, Logos)]
#[logos(utf8 = false)]
enum Signature {
    #[token(b"\x93NUMPY")]
    Npy,
    #[token(b"PK\x03\x04")]
    Zip,
    #[default]
    Text,
}

/// What reads the next grid.
pub enum Parser {
    /// With the input's file, if it is a regular one.
    Undecided(Option<File>),
    Lists(Lists),
    Contest(Contest),
    Done,
}

/// Reads the first grid, and returns what reads the rest.
pub fn read_first(draft: &mut Draft<'_>, file: Option<File>) -> Result<Parser> {
    let Reader { format, skip_rows, skip_cols, .. } = draft.reader;
    let format = match (format, draft.text.scan().0) {
        (_, Signature::Zip) => refuse!("{ZIP}"),
        (None | Some(Format::Npy), Signature::Npy) => Some(Format::Npy),
        (Some(_), Signature::Npy) => refuse!("this is a .npy file: use Reader::format = npy"),
        (Some(Format::Npy), _) => refuse!("this does not begin as a .npy file does"),
        _ => skip_lines(draft).and(Ok(format))?,
    };
    let first = match format {
        Some(Format::Npy) => Opening::Text,
        _ => draft.text.look(|text| first_opening(text, format != Some(Format::Json)))?,
    };
    match format.or((first != Opening::Text).then_some(Format::Json)) {
        Some(Format::Npy) if skip_rows > Some(0) => {
            refuse!("Reader::skip_rows = N skips lines of text, but this is a .npy file")
        }
        Some(other @ (Format::Npy | Format::Json | Format::Judge)) if skip_cols > Some(0) => {
            refuse!("Reader::skip_cols = N is for plain rows, but the format is {}", other.name())
        }
        Some(Format::Npy) => npy::read(draft, file).and(Ok(Parser::Done)),
        Some(Format::Json) => Lists::begin(draft, first).map(Parser::Lists),
        Some(Format::Judge) => {
            let mut lines = Lines::begin(draft)?;
            lines.separator = b' ';
            lines.read_some(draft, 0)?;
            Contest::begin(lines, draft, None).map(Parser::Contest)
        }
        _ => table_or_contest(draft).map_err(|error| match draft.text.arrived() {
            rest if !rest.windows(2).any(|pair| pair == b"[[") => error,
            _ => invalid!("{error}. To read only the grids in brackets, use Reader::format = json"),
        }),
    }
}

fn skip_lines(Draft { text, reader, .. }: &mut Draft<'_>) -> Result<()> {
    // A header has a name for each column, so its length follows the limit on rooms.
    let (lines, most) = (reader.skip_rows.unwrap_or(0), reader.max_cells.max(MAX_STRETCH));
    let mut skipped = 0;
    while text.place().line <= lines
        && let (_, length @ 1..) = text.scan::<Token>()
    {
        text.advance(length);
        text.release(0, 0);
        skipped += length;
        if skipped > most {
            refuse!("too large: Reader::skip_rows = {lines} would skip more than {most} bytes");
        }
    }
    Ok(())
}

/// How the first grid in brackets opens, or `Text` if there is none. Where the input `may_be_rows`,
/// a line of bare numbers ends the search.
fn first_opening(text: &mut Text<'_>, may_be_rows: bool) -> Result<Opening> {
    // A flat list amid other text, as in `A = [1 2; 3 4]`, is a grid only if nothing better follows.
    let (mut fallback, mut lists) = (Opening::Text, Lists::default());
    let close = |text: &mut Text<'_>| (text.next(), text.skip(|token| !token.is_bracket())).1;
    while !may_be_rows || lists.is_within_line || text.scan::<Kind>().0 != Kind::Numbers {
        match [false, true].map(|is_flat| Opening::at(text, lists.is_within_line, is_flat)) {
            [Opening::Text, Opening::Text] => {}
            [Opening::Text, flat] => {
                fallback = flat;
                // Its own lines may be bare numbers.
                if text.look(close) == Mark(b']') {
                    close(text);
                }
            }
            [opening, _] => return Ok(opening),
        }
        match lists.pass(text) {
            End => return Ok(fallback),
            Mark(0) => refuse!("{BINARY}"),
            _ => {}
        }
    }
    Ok(Opening::Text)
}

/// Which of the two a file is may not show until its last line. So it is read as a table for as
/// long as it is one, and only then as a contest file, which takes over the numbers so far.
fn table_or_contest(draft: &mut Draft<'_>) -> Result<Parser> {
    let mut lines = Lines::begin(draft)?;
    let fault = read_table(&mut lines, draft)?;
    let (line, (height, width)) = (lines.first_line, draft.shape);
    let is_column = width == 1 && height > 1;
    let may_be_contest = draft.reader.format.is_none() && lines.are_spaced_numbers() && !is_column;
    match (fault, lines.first_length, draft.numbers()) {
        (fault, ..) if !may_be_contest => return fault.map_or(Ok(Parser::Done), Err),
        (fault @ Some(_), 1, [(1..)] | [(1..), (1..), (1..)])
        | (fault @ Some(_), 2, [(1..), (1..), ..]) => {
            return Contest::begin(lines, draft, fault).map(Parser::Contest);
        }
        (Some(fault), ..) => return Err(fault),
        (None, _, &[rows @ (1..), cols @ (1..), ref rooms @ ..])
            if (width == 2 || height == 1) && rows as u64 * cols as u64 == rooms.len() as u64 =>
        {
            refuse!(
                "line {line}: ambiguous: this is both {height}x{width} rooms (Reader::format = rows) \
                 and a contest file with {rows}x{cols} rooms (Reader::format = judge); say which"
            )
        }
        (None, 2, _) => draft.note(format!(
            "line {line} does not count the rooms after it, so it was read as a row, and not as a \
             contest file's `R C`"
        )),
        _ => {}
    }
    Ok(Parser::Done)
}
