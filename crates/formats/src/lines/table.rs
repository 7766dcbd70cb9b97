//! The reading in which each line is a row.

use super::filler::Filler;
use super::rows::Rows;
use crate::message::{Message, Place, Result, count};
use crate::reading::Reading;
use crate::{ErrorKind, Reader, Setting};

/// Reads rows to the end of the input, or until one has the wrong length. Then it returns why the
/// lines are no table.
pub fn read(rows: &mut Rows, reading: &mut Reading<'_>) -> Result<Option<Message>> {
    let named = rows.head.labels.width.map(|width| width.saturating_sub(rows.dropped));
    while rows.read_some(reading, reading.builder.shape().1)? {
        let (length, place) = (rows.length, Place::Line(rows.line));
        let checked = match named {
            _ if rows.has_more => reading.builder.check_long_row(length, place),
            Some(named) if named != length => {
                let found = count(length, "room");
                let cause = format!("this row has {found}, but the header names {named}");
                Err(Message::new(cause).at(place))
            }
            _ => reading.builder.end_row(length, place),
        };
        match checked {
            Err(limit) if limit.kind() == ErrorKind::TooLarge => return Err(limit),
            Err(fault) => return Ok(Some(fault)),
            Ok(()) => {}
        }
    }
    Ok(None)
}

/// Refuses or notes whatever in a whole table may not have been meant as rooms.
pub fn review(rows: &Rows, reading: &mut Reading<'_>, reader: Reader) -> Result<()> {
    if let Some((line, kind)) = rows.gap {
        reading.note_gap(line, if kind == Filler::Comment { "a comment" } else { "blank" });
    }
    if let Some(line) = rows.commented_grid {
        reading.note(format!("line {line}: the grid in this comment was not read"));
    }
    if rows.head.first.is_open_ended() && rows.separator != b'|' && !rows.head.has_header {
        let line = rows.first_line();
        reading.note(format!(
            "line {line} ends in a separator; if a last column is empty, it was left out"
        ));
    }
    if !rows.head.declarations.declares_rows {
        review_first_row(rows, reading, reader.skip_rows)?;
        if reader.skip_cols.is_none() && !rows.head.labels.has_index {
            review_first_column(rows, reading);
        }
    }
    Ok(())
}

fn review_first_row(rows: &Rows, reading: &mut Reading<'_>, skip: Option<usize>) -> Result<()> {
    let (first, line) = (&rows.head.first, rows.first_line());
    let counts = |start, least| {
        [0, rows.dropped]
            .iter()
            .any(|&from| first.cells(from).len() >= least && first.counts_plainly(from, start))
    };
    if reading.builder.shape().0 < 2 || rows.head.labels.has_header || skip == Some(0) {
        return Ok(());
    }
    let start = match skip {
        None if counts(0, 2) => {
            return Err(Message::ambiguous("a first row of 0, 1, 2, … may be pandas' header")
                .at(Place::Line(line))
                .advise("; use ", Setting::SkipRows(line), " to drop it")
                .advise(", or ", Setting::SkipRows(0), " to keep it as rooms"));
        }
        // This is only a note, or no such rooms could follow a header.
        _ if counts(0, 2) => "0, 1, 2",
        // A row of 1, 2 is rooms too often.
        _ if counts(1, 3) => "1, 2, 3",
        _ => return Ok(()),
    };
    let note = format!("the first row counts {start}, … like a header, but was read as rooms");
    reading.notes.push(Message::new(note).advise("; ", Setting::SkipRows(line), " drops it"));
    Ok(())
}

fn review_first_column(rows: &Rows, reading: &mut Reading<'_>) {
    let (height, width) = reading.builder.shape();
    // Two rows count up by chance too often, unless a skipped line may have been their header.
    let is_large = width > 1 && (height > 2 || (height == 2 && rows.first_line() > 1));
    let counts_from = |start| {
        let column = reading.builder.rooms().iter().step_by(width);
        column.zip(start..).all(|(&room, row)| row == i64::from(room))
    };
    if is_large && (counts_from(0) || counts_from(1)) {
        let note = Message::new("the first column counts up like an index, but was read as rooms");
        reading.notes.push(note.advise("; ", Setting::SkipCols(rows.dropped + 1), " drops it"));
    }
}
