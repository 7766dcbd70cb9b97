//! The reading in which each line is a row.

use super::Lines;
use crate::draft::Draft;
use crate::error::{Place, ReadError, Result, count};

/// Reads rows to the end of the input, or until they turn out to be no table. Then it returns why.
pub fn read_table(lines: &mut Lines, draft: &mut Draft<'_>) -> Result<Option<ReadError>> {
    let mut gap = None;
    while lines.read_some(draft, draft.shape.1)? {
        let place = Place { line: lines.line, column: 0 };
        if let Some(width) = lines.width.filter(|&width| !lines.has_more && lines.length != width) {
            let found = count(lines.length, "room");
            return Ok(Some(invalid!(
                "{place}: this row has {found}, but the header names {width}"
            )));
        } else if let Err(fault) = draft.check_row(place, !lines.has_more) {
            return Ok(Some(fault));
        }
        gap = lines.blank;
    }
    if let Some(line) = gap {
        draft.note_gap(line);
    }

    let (first, (rows, cols)) = (lines.first_line, draft.shape);
    if lines.may_end_empty {
        draft.note(format!(
            "line {first} ends in a separator; if a last column is empty, it was left out"
        ));
    }
    match draft.reader.skip_rows {
        None if lines.is_counting && rows > 1 => refuse!(
            "line {first}: ambiguous: a first row of 0, 1, 2, … may be pandas' header; use \
             Reader::skip_rows = {first} to drop it, or Reader::skip_rows = 0 to keep it as rooms"
        ),
        // This is only a note, or no such rooms could follow a header.
        Some(1..) if lines.is_counting && rows > 1 => {
            draft.note("the first row counts 0, 1, 2, … like a header, but was read as rooms");
        }
        _ => {}
    }

    // Two rows count up by chance too often, unless a skipped line may have been their header.
    let is_large = cols > 1 && (rows > 2 || (rows == 2 && first > 1));
    let counts_from = |from| {
        draft.numbers().iter().step_by(cols).zip(from..).all(|(&room, row)| row == i64::from(room))
    };
    if is_large
        && draft.reader.skip_cols.is_none()
        && lines.labels == 0
        && (counts_from(0) || counts_from(1))
    {
        let advice = "Reader::skip_cols = 1 drops it";
        draft.note(format!(
            "the first column counts up like an index, but was read as rooms; {advice}"
        ));
    }
    Ok(None)
}
