//! Finds a table's header and index column. Clear labels are dropped, and ambiguous ones are an
//! error.

use super::head::Head;
use super::surroundings::NumberedLine;
use crate::builder::Builder;
use crate::error::{Place, ReadError, Result, ambiguous, malformed, quote};
use crate::line::{Cell, Line, Separator};
use crate::number;
use crate::settings::{Reader, Setting};

/// What is dropped from the left of each row.
#[derive(Clone, Copy)]
pub enum Labels {
    /// This many cells, whatever they hold, because the caller set `skip_cols`.
    Skipped(usize),
    /// `margin` empty cells, and then perhaps an index. The index is names, or numbers that count
    /// up from `first`.
    Found { margin: usize, has_index: bool, first: i32 },
}

/// Whether the first row is a header of numbers. It is if it is quoted and the next row is not. It
/// also is if it has no corner, and either counts up, as pandas' `,0,1,2` does, or is above a row
/// that begins with a name.
pub fn is_header(first: &Line, second: &Line) -> bool {
    let is_over_bare_cells =
        first.width() <= second.width() && second.cells.last().is_some_and(|it| !it.is_quoted);
    let names = first.cells[first.margin()..].iter().map(|cell| number::parse(&cell.text).ok());
    let counts =
        names.collect::<Option<Vec<_>>>().is_some_and(|names| counts_from_zero_or_one(&names));
    let has_name = number::is_name(&second.cells[second.margin()].text);
    (first.is_quoted_header() && is_over_bare_cells)
        || ((counts || has_name) && lacks_corner(first, second))
}

/// Whether `header` has a name for each column of `row` but the first.
fn lacks_corner(header: &Line, row: &Line) -> bool {
    let is_blank = header.width() == row.width() && header.margin() == row.margin() + 1;
    let is_missing = header.width() + 1 == row.width() && header.margin() == 0 && !header.is_padded;
    header.separator == row.separator && (is_blank || is_missing)
}

/// Whether `numbers` go up by one from 0 or 1.
pub fn counts_from_zero_or_one(numbers: &[i32]) -> bool {
    matches!(numbers, [0 | 1, ..]) && are_consecutive(numbers.iter())
}

fn are_consecutive<'a>(numbers: impl Iterator<Item = &'a i32>) -> bool {
    numbers.is_sorted_by(|number, next| number.checked_add(1) == Some(**next))
}

impl Labels {
    /// Finds the labels from the first row of rooms, and the line above it.
    pub fn find(head: &Head) -> Self {
        let row = &head.first.line;
        let margin = row.margin();
        let has_bare_corner = head.header().is_some_and(|NumberedLine { line, text, .. }| {
            // With spaces, any title may happen to have one word fewer than a row has cells.
            lacks_corner(line, row)
                && (row.separator != Separator::Space || text.starts_with(char::is_whitespace))
        });
        let has_index = match &row.cells[margin..] {
            [first, second, ..] => has_bare_corner || (first.is_quoted && !second.is_quoted),
            _ => false,
        };
        let first = i32::from(number::parse(&row.cells[margin].text).is_ok_and(|it| it == 1));
        Self::Found { margin, has_index, first }
    }

    pub fn width(self) -> usize {
        match self {
            Self::Skipped(cells) => cells,
            Self::Found { margin, has_index, .. } => margin + usize::from(has_index),
        }
    }

    /// Fails unless `cell` is the label that belongs in this `row` and `column`, counted from 0.
    pub fn check(self, cell: &str, row: usize, column: usize) -> Result<()> {
        let Self::Found { margin, first, .. } = self else { return Ok(()) };
        let text = Cell::new(cell).text;
        let is_next =
            || number::parse(&text).is_ok_and(|it| i64::from(it) == i64::from(first) + row as i64);
        if column < margin && !text.is_empty() {
            Err(malformed(format!("{} is under an empty cell of the first row", quote(cell))))
        } else if column == margin && !is_next() && !number::is_name(&text) {
            let cause = format!(
                "the first column looks like an index, but {} does not fit a count from 0 or 1",
                quote(cell)
            );
            Err(advise_on_column(ambiguous(cause), margin))
        } else {
            Ok(())
        }
    }

    pub fn note(self, builder: &mut Builder<'_>) {
        if let Self::Found { has_index: true, .. } = self {
            builder.note("dropped the index column".to_owned());
        }
    }
}

fn advise_on_column(error: ReadError, before: usize) -> ReadError {
    error
        .advise(Setting::SkipCols(before + 1), "drops it")
        .advise(Setting::SkipCols(before), "keeps it")
}

/// Refuses a finished table whose first row or column may be labels, because it is consecutive
/// numbers. They are accepted as rooms if a setting says so, if the table has other labels, if a
/// number has a `+`, or if the later rows continue the sequence.
pub fn refuse_ambiguous(
    builder: &Builder<'_>,
    head: &Head,
    labels: Labels,
    is_column_signed: bool,
    reader: &Reader,
) -> Result<()> {
    let &Builder { rows, cols, .. } = builder;
    let (rooms, row, line) = (builder.rooms(), &head.first.line, head.first.number);
    if rows == 1 {
        return Ok(());
    }

    // Under a header, any consecutive first column may be IDs. Without a header, it is suspect only
    // if two of these three hints hold.
    let is_from_zero_or_one = matches!(rooms[0], 0 | 1);
    let hints = [is_from_zero_or_one, rows > 2, !head.titles.is_empty()];
    let has_hints =
        hints.into_iter().filter(|&hint| hint).count() > 1 || reader.skip_rows > Some(0);
    if let Labels::Found { has_index, .. } = labels
        && cols > 1
        && (head.names_columns() || (has_hints && !has_index))
        && are_consecutive(rooms.iter().step_by(cols))
        && !is_column_signed
    {
        let error = ambiguous("the first column is consecutive numbers, so it may be an index");
        return Err(advise_on_column(error.at(Place::Line(line)), labels.width()));
    }

    let has_header = head.header().is_some_and(|header| header.line.width() >= cols);
    let may_be_header = match cols {
        1 => head.is_first_underlined && is_from_zero_or_one,
        2 => head.is_first_underlined || rooms[0] == 0,
        _ => head.is_first_underlined || is_from_zero_or_one,
    };
    if reader.skip_rows.is_none()
        && !has_header
        && may_be_header
        && are_consecutive(rooms[..cols].iter())
        && !counts_from_zero_or_one(if head.is_first_underlined {
            rooms
        } else {
            &rooms[..2 * cols]
        })
        && !row.cells.iter().any(|cell| cell.text.starts_with('+'))
    {
        return Err(ambiguous("the first row is consecutive numbers, so it may be a header")
            .at(Place::Line(line))
            .advise(Setting::SkipRows(line), "drops it")
            .advise(Setting::SkipRows(0), "keeps it"));
    }
    Ok(())
}
