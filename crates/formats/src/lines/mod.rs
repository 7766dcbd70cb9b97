//! Parses text that has one row per line: a table, or a contest file.
//!
//! The first two rows tell them apart. A contest file begins with one or two sizes, and its second
//! line has another length. Where all lines have one length and the sizes fit too, the text is
//! refused as ambiguous.

mod contest;
mod gaps;
mod head;
mod labels;
mod surroundings;
mod table;

pub use self::contest::Contest;
use self::head::Head;
use crate::error::{Place, Result, ambiguous};
use crate::format::Format;
use crate::line::{Line, Separator};
use crate::number::is_name;
use crate::scanner::Scanner;
use crate::settings::{Reader, Setting};

/// Reads all of a table, or returns the parser for a contest file.
pub fn read(scanner: &mut Scanner<'_>, reader: &Reader) -> Result<Option<Contest>> {
    let head = Head::read(scanner, reader.skip_cols.unwrap_or(0))?;
    let (first, place) = (&head.first.line, Place::Line(head.first.number));
    let may_be_contest = reader.format.is_none() && reader.skip_cols.unwrap_or(0) == 0;
    let sizes = head.sizes().filter(|_| may_be_contest);

    let is_uneven = head.second.as_ref().is_some_and(|second| second.width() != first.width());
    if reader.format == Some(Format::Judge) || (sizes.is_some() && first.width() <= 2 && is_uneven)
    {
        // A lost row would not match the sizes, so check only the titles that may be a damaged
        // size.
        let mut suspects = head.titles.iter().filter(|title| !is_name(&title.text));
        suspects.try_for_each(|title| surroundings::check_title(title, &Line::new("R C")))?;
        head.note_titles(scanner);
        let separator = head.second.as_ref().unwrap_or(first).separator;
        return Contest::new(scanner, separator, first.width() == 1).map(Some);
    }

    let is_spaced = first.separator == Separator::Space;
    let outcome = table::read(scanner, head, reader);
    let builder = &scanner.builder;
    if let Some(&[rows, cols]) = sizes.as_deref()
        && (builder.cols == 2 || (builder.rows == 1 && is_spaced))
        && rows.checked_mul(cols) == builder.length.checked_sub(2)
        && (is_spaced || !labels::counts_from_zero_or_one(builder.rooms()))
        && scanner.source.has_ended()
    {
        return Err(ambiguous(format!("this may be a row, or the size of a {rows}x{cols} grid"))
            .at(place)
            .advise(Setting::Format(Format::Rows), "reads it as a row")
            .advise(Setting::Format(Format::Judge), "reads it as the size"));
    }
    // A contest grid of two columns that has lost or gained a row is a valid table too.
    if let Some(&[rows, 2]) = sizes.as_deref()
        && is_spaced
        && builder.cols == 2
        && reader.skip_rows.is_none()
        && !labels::counts_from_zero_or_one(builder.rooms())
    {
        let size = format!("`{rows} 2` is read as a row, since {rows} rows do not follow it");
        scanner.builder.note(size);
    }
    outcome.map(|()| None)
}
