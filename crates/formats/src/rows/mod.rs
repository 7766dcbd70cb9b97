//! Lines of numbers: a table of rows, or a contest file.
//!
//! Which of the two a file is may not show until its last line. So its numbers are read once, and
//! a [`Table`] and a [`Contest`] each follow the lines for as long as they fit.

mod cells;
mod contest;
mod line;
mod preamble;
mod table;

use self::cells::Cells;
use self::contest::Contest;
use self::line::Separator;
use self::table::Table;
use crate::document::Span;
use crate::error::{Place, ReadError, Result};
use crate::rooms::Rooms;
use crate::text::{MAX_STRETCH, Text};
use crate::{Document, Format, Reader};

pub fn read(text: &mut Text<'_>, reader: &Reader) -> Result<Document> {
    let mut notes = Vec::new();
    let mut start = preamble::skip(text, &mut notes)?;
    let is_spaced = matches!(start.separator, Separator::Spaces | Separator::Tabs);
    let (may_be_table, may_be_contest) = match reader.format {
        None => (true, is_spaced && !start.has_index),
        Some(format) => (format != Format::Judge, format == Format::Judge),
    };
    if !may_be_table {
        start.separator = Separator::Spaces;
    }

    let first_line = text.place().line;
    let mut table = may_be_table.then(|| Table::new(&start, reader.skip_rows));
    let mut contest = may_be_contest.then(|| Contest::new(reader.max_cells));
    let mut cells = Cells::new(start.separator, start.has_index);
    let mut rooms = Rooms::new(reader.max_cells);

    while let Some(byte) = text.next_byte()? {
        let line = text.place().line;
        let may_be_rule = line == first_line + 1;
        if !byte.is_ascii_digit() && line::is_filler(text.peek(MAX_STRETCH)?, may_be_rule) {
            text.skip_line()?;
            continue;
        }

        let before = rooms.values().len();
        let mut has_more = cells.begin_line(text)?;
        while has_more {
            let hint = start.hint.as_deref().filter(|_| line == first_line);
            has_more = cells.read_some(text, &mut rooms, before).map_err(|it| it.hinting(hint))?;
            let sizes = contest.as_ref().map_or(0, Contest::most_sizes);
            rooms.check_limit(sizes, text.place())?;
            if let (true, Some(contest)) = (has_more, &contest) {
                contest.refuse_if_too_large(rooms.values().len() - before)?;
            }
        }
        text.eat_line_ending()?;

        let numbers = &rooms.values()[before..];
        if let Some(table) = &mut table {
            table.add_line(line, numbers)?;
        }
        if let Some(contest) = &mut contest {
            contest.add_line(line, before, numbers)?;
        }
        if !table.as_ref().is_some_and(Table::fits) && !contest.as_ref().is_some_and(Contest::fits)
        {
            break;
        }
    }

    let spans = choose(table, contest, &rooms, first_line, &mut notes)?;
    rooms.into_document(spans, notes)
}

/// The grids of the one reading that fits the whole file.
fn choose(
    table: Option<Table>,
    contest: Option<Contest>,
    rooms: &Rooms,
    first_line: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Span>> {
    let looks_like_contest = contest.as_ref().is_some_and(Contest::has_sizes);
    let cause = match (table.map(Table::finish), contest.map(|it| it.finish(rooms.values()))) {
        (Some(Ok((span, _))), Some(Ok(spans))) => format!(
            "line {first_line}: this is both {}x{} rooms (--format rows) and a contest file with \
             {}x{} rooms (--format judge); say which",
            span.rows, span.cols, spans[0].rows, spans[0].cols
        ),
        (Some(Ok((span, table_notes))), contest) => {
            rooms.check_limit(0, Place { line: first_line, column: 1 })?;
            notes.extend(table_notes);
            if contest.is_some() && span.cols == 2 {
                notes.push(format!(
                    "line {first_line} does not count the rooms after it, so it was read as a \
                     row, and not as a contest file's `R C`"
                ));
            }
            return Ok(vec![span]);
        }
        (_, Some(Ok(spans))) => return Ok(spans),
        (Some(Err(table)), Some(Err(contest))) if looks_like_contest => {
            format!("{contest}. Nor is it plain rows: {table}")
        }
        (Some(Err(cause)), _) | (None, Some(Err(cause))) => cause,
        (None, None) => unreachable!("every format allows one of the readings"),
    };
    Err(ReadError::Invalid(cause))
}
