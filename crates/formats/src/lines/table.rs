//! A table: one block of rows, a row a line, with one separator.

use super::frame;
use super::gaps::{Gap, Gaps};
use super::head::Head;
use super::labels::{self, Labels};
use crate::error::{ErrorKind, Place, ReadError, Result, ambiguous, malformed};
use crate::fast::Layout;
use crate::line::{self, Line, Separator};
use crate::number::{is_name, is_number, is_signed, not_a_number};
use crate::reading::Reading;
use crate::settings::{Reader, Setting};
use crate::source::Source;

/// Reads the table whose first row is at the cursor, and whatever follows it.
pub fn read(reading: &mut Reading<'_>, mut head: Head, reader: &Reader) -> Result<()> {
    head.titles.iter().rev().try_for_each(|title| frame::check_title(title, &head.first.line))?;
    if head.second.as_ref().is_some_and(|second| labels::is_header(&head.first.line, second)) {
        reading.source.next_line();
        let below = Head::read(reading, reader.skip_cols.unwrap_or(0))?;
        head.titles.push(head.first);
        head = Head { titles: head.titles, ..below };
    }
    let first = &head.first.line;
    if first.is_padded && head.header().is_some_and(|header| header.line.width() > first.width()) {
        let cause = "the header names a last column, but its cell is empty";
        return Err(malformed(cause).at(reading.source.whole_line()));
    } else if head.second.as_ref().is_some_and(|second| first.has_empty_cells_above(second)) {
        let cause =
            format!("cell {} is empty; write 0 for a room that does nothing", first.width() + 1);
        return Err(malformed(cause).at(reading.source.whole_line()));
    }

    let labels = reader.skip_cols.map_or_else(|| Labels::find(&head), Labels::Skipped);
    let separator = first.separator;
    reading.may_group_thousands = matches!(separator, Separator::Semicolon | Separator::Tab);
    let gaps = Gaps::new(!head.comment.is_empty());
    let mut table = Table { separator, labels, is_column_signed: false, gaps };
    table.read_row(reading).map_err(|error| table.advise_on_first_row(error, &head))?;
    table.read_later_rows(reading, reader.format.is_some())?;

    // MATLAB's matrices have semicolons between rows, so `-5,0;3,0` may be two rows of two.
    if separator == Separator::Semicolon
        && reading.builder.rows.min(reading.builder.cols) == 1
        && first.cells.iter().all(|cell| cell.text.ends_with(",0"))
    {
        let cause = "the commas may be decimal marks or separators; use one kind of separator, \
                     and no decimals";
        return Err(ambiguous(cause).at(Place::Line(head.first.number)));
    }
    labels::refuse_doubt(&reading.builder, &head, labels, table.is_column_signed, reader)?;
    head.note_titles(reading);
    labels.note(&mut reading.builder);
    if first.is_padded && separator != Separator::Bar && head.header().is_none() {
        let line = head.first.number;
        reading.builder.note(format!("line {line} ends in an empty cell, which was left out"));
    }
    frame::skip_prose(reading, reading.builder.cols == 1)
}

struct Table {
    separator: Separator,
    labels: Labels,
    /// Whether a row has begun with `+`, as no index does.
    is_column_signed: bool,
    gaps: Gaps,
}

impl Table {
    /// Goes on from the end of the first row, to the first line of prose or to the end.
    fn read_later_rows(
        &mut self,
        reading: &mut Reading<'_>,
        is_surely_one_table: bool,
    ) -> Result<()> {
        let mut has_noted_gap = false;
        while reading.source.next_line() {
            let mut gap = Gap::default();
            if !self.has_room_first(reading.source.rest()) {
                gap = Gap::skip(reading)?;
                if !self.is_row(reading, !gap.has_blank_line) {
                    break;
                }
            }
            if !is_surely_one_table {
                self.gaps.add(&gap)?;
            }
            // A single rule is only part of how a table is drawn.
            if gap.weight > 1 && !std::mem::replace(&mut has_noted_gap, true) {
                let line = gap.first_line;
                let note = format!("line {line} has no rooms; the rows around it are one grid");
                reading.builder.note(note);
            }

            let row = reading.builder.rows + 1;
            self.read_row(reading)?;
            if reading.builder.rows > row {
                // The fast path went on, through rows with nothing between them.
                self.gaps.add(&Gap::default())?;
            }
        }
        Ok(())
    }

    /// The quick sign of a row: a number stands where its first room should.
    fn has_room_first(&self, line: &str) -> bool {
        let Self { separator, labels, .. } = *self;
        let mut rest = &line[separator.indent(line)..];
        for _ in 0..labels.width().min(line.len()) {
            rest = &rest[separator.cell(rest).len()..];
            rest = &rest[separator.gap(rest)..];
        }
        is_number(separator.cell(rest)) && !line::is_comment(line)
    }

    /// Whether the line at the cursor is a row, sound or damaged, and not prose.
    fn is_row(&self, reading: &mut Reading<'_>, touches_rows: bool) -> bool {
        frame::join_quoted_lines(&mut reading.source);
        let (text, skipped) = (reading.source.rest(), self.labels.width());
        let cut_as_a_row = Line::cut(text, self.separator);
        let is_as_wide = cut_as_a_row.width() == skipped + reading.builder.cols;
        cut_as_a_row.is_row(skipped) || Line::new(text).is_row(0) || (is_as_wide && touches_rows)
    }

    /// Reads the row at the cursor. The fast path may go on through the rows below it.
    fn read_row(&mut self, reading: &mut Reading<'_>) -> Result<()> {
        let Self { separator, labels, .. } = *self;
        let source = &mut reading.source;
        source.advance(separator.indent(source.rest()));
        for column in 0..labels.width() {
            let cell = separator.cell(source.rest());
            labels
                .check(cell, reading.builder.rows, column)
                .map_err(|it| it.at(place(source, column)))?;
            source.advance(cell.len());
            source.advance(separator.gap(source.rest()));
            if source.rest().is_empty() {
                return Err(malformed("no rooms are left after the labels").at(source.whole_line()));
            }
        }

        self.is_column_signed |= source.rest().starts_with('+');

        let is_plain = labels.width() == 0 && self.gaps.divider.is_none();
        let width = if is_plain { reading.builder.cols } else { 0 };
        let layout = Layout { separator: separator as u8, closer: b'\n', width };
        loop {
            if reading.take_run(layout, usize::MAX)?.rooms == 0 {
                let cell = separator.cell(reading.source.rest());
                let place = place(&reading.source, labels.width() + reading.builder.row_length());
                // Between spaces, a comma is a second kind of separator and not a decimal mark.
                if separator == Separator::Space && cell.contains(',') {
                    return Err(not_a_number(cell).at(place));
                }
                reading.take_room(cell.len(), place)?;
            }
            reading.source.advance(separator.gap(reading.source.rest()));
            if separator.is_spent(reading.source.rest()) {
                return reading.end_row();
            }
        }
    }

    /// A first row that fails may be a title, or begin with a label as the row below it does.
    fn advise_on_first_row(&self, error: ReadError, head: &Head) -> ReadError {
        let (row, skipped) = (&head.first.line, self.labels.width());
        // A label is a name or a date. `NaN` and `-4 (K)` are damaged rooms.
        let is_label = |text: &str| is_name(text) || text.matches(['-', '/']).count() > 1;
        let has_label = |line: &Line| line.cells.get(skipped).is_some_and(|it| is_label(&it.text));
        let may_be_title =
            row.has_name() && !row.is_mostly_numbers() && !is_signed(&row.cells[row.margin()].text);
        if error.kind() != ErrorKind::Malformed || row.numbers() == 0 {
            error
        } else if has_label(row) && head.second.as_ref().is_none_or(has_label) {
            error.advise(Setting::SkipCols(skipped + 1), "drops the column, if it is labels")
        } else if has_label(row) || may_be_title {
            error.advise(Setting::SkipRows(head.first.number), "drops the line, if it is a title")
        } else {
            error
        }
    }
}

/// The place of the cell at the cursor, which has so many cells before it.
fn place(source: &Source<'_>, before: usize) -> Place {
    Place::Cell { line: source.line(), column: source.column(), cell: before + 1 }
}
