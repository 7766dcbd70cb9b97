//! The reading in which each line is a row.

use super::preamble::Start;
use crate::document::Span;
use crate::error::{ReadError, Result, count};

pub struct Table {
    rows: usize,
    /// The width that every row must have, and what set it.
    width: Option<(usize, String)>,
    last_line: usize,
    /// Whether the first row is 0, 1, 2, …, which `--skip-rows 0` alone says is no header.
    may_have_header: bool,
    has_skipped: bool,
    /// Whether the first column so far counts up from 0 or 1, under a line that was skipped.
    may_have_index: bool,
    first_room: i32,
    /// The first empty line between two rows.
    gap: Option<usize>,
    /// Whether the second line is a Markdown table's rule, which is no gap.
    has_rule: bool,
    /// Why the lines are not a table.
    fault: Option<String>,
}

impl Table {
    pub fn new(start: &Start, skip_rows: Option<usize>) -> Self {
        Self {
            rows: 0,
            width: start.width.map(|columns| (columns, "the header names".to_owned())),
            last_line: 0,
            may_have_header: start.is_counting && skip_rows != Some(0),
            has_skipped: skip_rows.is_some(),
            first_room: 0,
            may_have_index: !start.has_index,
            gap: None,
            has_rule: start.separator == super::Separator::Bars,
            fault: None,
        }
    }

    pub fn fits(&self) -> bool {
        self.fault.is_none()
    }

    #[inline]
    pub fn add_line(&mut self, line: usize, rooms: &[i32]) -> Result<()> {
        if !self.fits() {
            return Ok(());
        }
        let (width, source) =
            self.width.get_or_insert_with(|| (rooms.len(), format!("line {line} has")));
        if rooms.len() != *width {
            self.fault = Some(format!(
                "line {line} has {}, but {source} {width}",
                count(rooms.len(), "room")
            ));
            return Ok(());
        }
        // After `--skip-rows N` this is only a note, or no such rooms could follow a header.
        if self.may_have_header && !self.has_skipped && self.rows == 1 {
            let header = self.last_line;
            return Err(ReadError::Invalid(format!(
                "line {header}: a first row of 0, 1, 2, … may be the header that pandas writes; \
                 use --skip-rows {header} to drop it, or --skip-rows 0 to keep it as rooms"
            )));
        }

        let expected_line = self.last_line + 1 + usize::from(self.has_rule && self.rows == 1);
        if self.rows > 0 && line > expected_line {
            self.gap.get_or_insert(expected_line);
        }
        if self.rows == 0 {
            self.first_room = rooms[0];
            self.may_have_index &= line > 1 && rooms.len() > 1 && matches!(rooms[0], 0 | 1);
        }
        self.may_have_index &= i64::from(rooms[0]) - i64::from(self.first_room) == self.rows as i64;
        self.last_line = line;
        self.rows += 1;
        Ok(())
    }

    /// The grid and notes on it, or why there is none.
    pub fn finish(self) -> std::result::Result<(Span, Vec<String>), String> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let mut notes = Vec::new();
        if let Some(line) = self.gap {
            notes.push(format!("line {line} is blank; the rows around it were read as one grid"));
        }
        if self.may_have_header && self.rows > 1 {
            notes.push(
                "the first row counts 0, 1, 2, … like a header, but was read as rooms".to_owned(),
            );
        }
        if self.may_have_index && self.rows > 1 {
            notes
                .push("the first column counts up like an index, but was read as rooms".to_owned());
        }
        let cols = self.width.map_or(0, |(width, _)| width);
        Ok((Span { start: 0, rows: self.rows, cols }, notes))
    }
}
