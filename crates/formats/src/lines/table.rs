//! Parses a table: one block of rows, with one row per line and one separator.

use super::gaps::{Gap, Gaps};
use super::head::Head;
use super::labels::{self, Labels};
use super::surroundings;
use crate::error::{ErrorKind, Place, ReadError, Result, ambiguous, malformed};
use crate::fast::Layout;
use crate::line::{self, Line, Separator};
use crate::number::{is_name, is_number, is_signed, not_a_number};
use crate::scanner::Scanner;
use crate::settings::{Reader, Setting};
use crate::source::Source;

/// Reads the table whose first row is at the cursor, and whatever follows it.
pub fn read(scanner: &mut Scanner<'_>, mut head: Head, reader: &Reader) -> Result<()> {
    head.titles
        .iter()
        .rev()
        .try_for_each(|title| surroundings::check_title(title, &head.first.line))?;
    if head.second.as_ref().is_some_and(|second| labels::is_header(&head.first.line, second)) {
        scanner.source.next_line();
        let below = Head::read(scanner, reader.skip_cols.unwrap_or(0))?;
        head.titles.push(head.first);
        head = Head { titles: head.titles, ..below };
    }
    let first = &head.first.line;
    if first.is_padded && head.header().is_some_and(|header| header.line.width() > first.width()) {
        let cause = "the header names a last column, but its cell is empty";
        return Err(malformed(cause).at(scanner.source.whole_line()));
    } else if head.second.as_ref().is_some_and(|second| first.has_empty_cells_above(second)) {
        let cause =
            format!("cell {} is empty; write 0 for a room that does nothing", first.width() + 1);
        return Err(malformed(cause).at(scanner.source.whole_line()));
    }

    let labels = reader.skip_cols.map_or_else(|| Labels::find(&head), Labels::Skipped);
    let separator = first.separator;
    scanner.may_group_thousands = matches!(separator, Separator::Semicolon | Separator::Tab);
    let gaps = Gaps::new(!head.comment.is_empty());
    let mut table = Table { separator, labels, is_column_signed: false, gaps };
    table.read_row(scanner).map_err(|error| table.advise_on_first_row(error, &head))?;
    table.read_later_rows(scanner, reader.format.is_some())?;

    // MATLAB's matrices have semicolons between rows, so `-5,0;3,0` may be two rows of two.
    if separator == Separator::Semicolon
        && scanner.builder.rows.min(scanner.builder.cols) == 1
        && first.cells.iter().all(|cell| cell.text.ends_with(",0"))
    {
        let cause = "the commas may be decimal marks or separators; use one kind of separator, \
                     and no decimals";
        return Err(ambiguous(cause).at(Place::Line(head.first.number)));
    }
    labels::refuse_ambiguous(&scanner.builder, &head, labels, table.is_column_signed, reader)?;
    head.note_titles(scanner);
    labels.note(&mut scanner.builder);
    if first.is_padded && separator != Separator::Bar && head.header().is_none() {
        let line = head.first.number;
        scanner.builder.note(format!("line {line} ends in an empty cell, which was left out"));
    }
    surroundings::skip_prose(scanner, scanner.builder.cols == 1)
}

struct Table {
    separator: Separator,
    labels: Labels,
    /// Whether a row has begun with `+`, as no index does.
    is_column_signed: bool,
    gaps: Gaps,
}

impl Table {
    /// Reads from the end of the first row to the first line of prose, or to the end of the text.
    fn read_later_rows(
        &mut self,
        scanner: &mut Scanner<'_>,
        is_surely_one_table: bool,
    ) -> Result<()> {
        let mut has_noted_gap = false;
        while scanner.source.next_line() {
            let mut gap = Gap::default();
            if !self.has_room_first(scanner.source.rest()) {
                gap = Gap::skip(scanner)?;
                if !self.is_row(scanner, !gap.has_blank_line) {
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
                scanner.builder.note(note);
            }

            let row = scanner.builder.rows + 1;
            self.read_row(scanner)?;
            if scanner.builder.rows > row {
                // The fast path went on, through rows with nothing between them.
                self.gaps.add(&Gap::default())?;
            }
        }
        Ok(())
    }

    /// A quick test for a row: there is a number where its first room should be.
    fn has_room_first(&self, line: &str) -> bool {
        let Self { separator, labels, .. } = *self;
        let mut rest = &line[separator.indent(line)..];
        for _ in 0..labels.width().min(line.len()) {
            rest = &rest[separator.cell(rest).len()..];
            rest = &rest[separator.gap(rest)..];
        }
        is_number(separator.cell(rest)) && !line::is_comment(line)
    }

    /// Whether the line at the cursor is a row, valid or damaged, and not prose.
    fn is_row(&self, scanner: &mut Scanner<'_>, touches_rows: bool) -> bool {
        surroundings::join_quoted_lines(&mut scanner.source);
        let (text, skipped) = (scanner.source.rest(), self.labels.width());
        let split_as_row = Line::split(text, self.separator);
        let is_as_wide = split_as_row.width() == skipped + scanner.builder.cols;
        split_as_row.is_row(skipped) || Line::new(text).is_row(0) || (is_as_wide && touches_rows)
    }

    /// Reads the row at the cursor. The fast path may go on through the rows below it.
    fn read_row(&mut self, scanner: &mut Scanner<'_>) -> Result<()> {
        let Self { separator, labels, .. } = *self;
        let source = &mut scanner.source;
        source.advance(separator.indent(source.rest()));
        for column in 0..labels.width() {
            let cell = separator.cell(source.rest());
            labels
                .check(cell, scanner.builder.rows, column)
                .map_err(|it| it.at(place(source, column)))?;
            source.advance(cell.len());
            source.advance(separator.gap(source.rest()));
            if source.rest().is_empty() {
                return Err(malformed("no rooms are left after the labels").at(source.whole_line()));
            }
        }

        self.is_column_signed |= source.rest().starts_with('+');

        let is_plain = labels.width() == 0 && self.gaps.divider.is_none();
        let width = if is_plain { scanner.builder.cols } else { 0 };
        let layout = Layout { separator: separator as u8, closer: b'\n', width };
        loop {
            if scanner.take_run(layout, usize::MAX)?.rooms == 0 {
                let cell = separator.cell(scanner.source.rest());
                let place = place(&scanner.source, labels.width() + scanner.builder.row_length());
                // Between spaces, a comma is a second kind of separator and not a decimal mark.
                if separator == Separator::Space && cell.contains(',') {
                    return Err(not_a_number(cell).at(place));
                }
                scanner.take_room(cell.len(), place)?;
            }
            scanner.source.advance(separator.gap(scanner.source.rest()));
            if separator.is_at_row_end(scanner.source.rest()) {
                return scanner.end_row();
            }
        }
    }

    /// Adds advice to an error in the first row, which may be a title or begin with a label.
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

/// The place of the cell at the cursor, which has `before` cells to its left.
fn place(source: &Source<'_>, before: usize) -> Place {
    Place::Cell { line: source.line(), column: source.column(), cell: before + 1 }
}
