//! Reads the titles and the first two rows, which determine the layout of a table or a contest
//! file.

use super::gaps::Gap;
use super::surroundings::{self, NumberedLine};
use crate::error::{Result, malformed, quote};
use crate::line::{self, Line};
use crate::scanner::Scanner;

pub struct Head {
    pub titles: Vec<NumberedLine>,
    /// The last comment between the titles and the first row. It may be empty.
    pub comment: String,
    /// The first line that looks like a row.
    pub first: NumberedLine,
    /// Whether a horizontal rule follows the first row, as it does a header in Markdown.
    pub is_first_underlined: bool,
    /// The next line after the first row, if that looks like a row too.
    pub second: Option<Line>,
}

impl Head {
    /// Passes the titles, and leaves the cursor at the first row.
    pub fn read(scanner: &mut Scanner<'_>, skip_cols: usize) -> Result<Self> {
        let mut titles = Vec::new();
        let (comment, first) = loop {
            let comment = Gap::skip(scanner)?.last_comment;
            match surroundings::peek_line(scanner)? {
                Some(first)
                    if first.line.is_row(skip_cols) || line::may_hold_rooms(&first.text) =>
                {
                    break (comment, first);
                }
                Some(title) => titles.push(title),
                None => return Err(malformed("found no rooms")),
            }
            scanner.source.next_line();
        };

        let mut head = Self { titles, comment, first, is_first_underlined: false, second: None };
        scanner.source.set_bookmark();
        if scanner.source.look_past_line() {
            head.is_first_underlined = Gap::skip(scanner)?.has_rule;
            let second = surroundings::peek_line(scanner)?.map(|second| second.line);
            head.second = second.filter(|line| line.is_row(skip_cols));
        }
        scanner.source.rewind();
        Ok(head)
    }

    /// Whether a line above the rows has a name for each column. NumPy's `savetxt` writes such a
    /// header as a comment.
    pub fn names_columns(&self) -> bool {
        let row = &self.first.line;
        let comment = self.comment.trim_start_matches(['#', '%', '/', ' ']);
        let texts = self.titles.iter().map(|title| title.text.as_str()).chain([comment]);
        texts
            .map(|text| Line::split(text, row.separator))
            .any(|line| line.width() == row.width() && (line.is_words() || line.is_quoted_header()))
    }

    /// The last title, if it has the same separator as the rows.
    pub fn header(&self) -> Option<&NumberedLine> {
        self.titles.last().filter(|title| title.line.separator == self.first.line.separator)
    }

    /// Adds a note that says which lines were skipped.
    pub fn note_titles(&self, scanner: &mut Scanner<'_>) {
        if let Some((first, last)) = self.titles.first().zip(self.titles.last()) {
            let (excerpt, from, to) = (quote(&first.text), first.number, last.number);
            scanner.builder.note(match from == to {
                true => format!("skipped line {from}, a title or header: {excerpt}"),
                false => format!("skipped lines {from} to {to}, titles: {excerpt} and more"),
            });
        }
    }

    /// The first line's numbers, if it is the `T` or the `R C` of a contest file.
    pub fn sizes(&self) -> Option<Vec<usize>> {
        let first = &self.first.line;
        let found = sizes(first)?;
        // Empty cells after the numbers may be a spreadsheet's padding, or missing rooms. They
        // count as padding only if the next line fits the sizes.
        let fits = |second: &Line| match found[..] {
            [_, cols] => second.width().is_multiple_of(cols),
            _ => second.width() == 2 && sizes(second).is_some(),
        };
        let second = self.second.as_ref().filter(|second| first.has_empty_cells_above(second));
        second.is_none_or(fits).then_some(found)
    }
}

/// The first two cells of `line` as sizes. A sign, as in `+2`, shows that a number is a room.
fn sizes(line: &Line) -> Option<Vec<usize>> {
    let size = |text: &str| text.parse().ok().filter(|_| !text.starts_with(['+', '0']));
    line.cells.iter().take(2).map(|cell| size(&cell.text)).collect()
}
