//! The first lines of a table or a contest file, from which all else about it is decided.

use super::frame::{self, NumberedLine};
use crate::error::{Result, malformed, quote};
use crate::line::{self, Line};
use crate::reading::Reading;

pub struct Head {
    pub titles: Vec<NumberedLine>,
    /// The first line that looks like a row.
    pub first: NumberedLine,
    /// The line after it, if that looks like a row too.
    pub second: Option<Line>,
}

impl Head {
    /// Passes the titles, and leaves the cursor at the first row.
    pub fn read(reading: &mut Reading<'_>, skip_cols: usize) -> Result<Self> {
        let mut titles = Vec::new();
        let first = loop {
            match frame::peek_line(reading)? {
                Some(first) if first.line.is_row(skip_cols) || line::holds_rooms(&first.text) => {
                    break first;
                }
                Some(title) => titles.push(title),
                None => return Err(malformed("found no rooms")),
            }
            reading.source.next_line();
        };

        reading.source.set_bookmark();
        let second = match reading.source.look_past_line() {
            true => frame::peek_line(reading)?.map(|second| second.line),
            false => None,
        };
        reading.source.rewind();
        Ok(Self { titles, first, second: second.filter(|line| line.is_row(skip_cols)) })
    }

    /// The last title, if it is cut into cells as the rows are.
    pub fn header(&self) -> Option<&NumberedLine> {
        self.titles.last().filter(|title| title.line.separator == self.first.line.separator)
    }

    /// Says which lines are not read.
    pub fn note_titles(&self, reading: &mut Reading<'_>) {
        if let Some((first, last)) = self.titles.first().zip(self.titles.last()) {
            let (excerpt, from, to) = (quote(&first.text), first.number, last.number);
            reading.builder.note(match from == to {
                true => format!("skipped line {from}, a title or header: {excerpt}"),
                false => format!("skipped lines {from} to {to}, titles: {excerpt} and more"),
            });
        }
    }

    /// The first line's numbers, if it is the `T` or the `R C` of a contest file. A sign, as in
    /// `+2`, shows that a number is a room.
    pub fn sizes(&self) -> Option<Vec<usize>> {
        let cells = self.first.line.cells.iter().take(2);
        let size = |text: &str| text.parse().ok().filter(|_| !text.starts_with(['+', '0']));
        cells.map(|cell| size(&cell.text)).collect()
    }
}
