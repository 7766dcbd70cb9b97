//! The reading in which lines are `R C` and rooms, or `T` and that many of those.

use super::rows::Rows;
use crate::message::{Message, Place, Result, count};
use crate::reading::Reading;

pub struct Contest {
    rows: Rows,
    /// How many grids a first line of `T` announces, and how many grids have been read.
    announced: Option<usize>,
    read: usize,
    /// What the latest sizes claim: their line, rows and columns.
    claim: (usize, usize, usize),
    /// Why the lines are no table, if that was in question.
    no_table: Option<Message>,
}

impl Contest {
    /// Takes over `rows` and the numbers so far, which include the first line's. Reads one grid.
    pub fn begin(rows: Rows, reading: &mut Reading<'_>, no_table: Option<Message>) -> Result<Self> {
        let (first_line, is_count) = (rows.first_line(), rows.head.first.width == 1);
        let mut contest = Self { rows, announced: None, read: 0, claim: (0, 0, 0), no_table };
        if let (true, &[announced @ (1..), ..]) = (is_count, reading.builder.rooms()) {
            (contest.announced, contest.no_table) = (Some(announced as usize), None);
            reading.builder.drop_first(1);
            contest.read_grid(reading)?;
        } else {
            contest.read_rooms(first_line, reading)?;
        }
        Ok(contest)
    }

    /// Reads `R C` and the rooms, and returns whether there were any.
    pub fn read_grid(&mut self, reading: &mut Reading<'_>) -> Result<bool> {
        let is_due = self.read < self.announced.unwrap_or(1);
        let has_line = !reading.builder.rooms().is_empty() || self.rows.read_some(reading, 0)?;
        let (fault, announced) = match (has_line, is_due, self.announced) {
            (false, false, _) => return Ok(false),
            (true, true, _) => return self.read_rooms(self.rows.line, reading).and(Ok(true)),
            (_, _, None) => return Err(self.misfit(0)),
            (true, false, Some(grids)) => ("goes on".to_owned(), grids),
            (false, true, Some(grids)) => {
                (format!("ends after {}", count(self.read, "grid")), grids)
            }
        };
        let (first, grids) = (self.rows.first_line(), count(announced, "grid"));
        let cause = format!("the file {fault}, but line {first} announces {grids}");
        Err(Message::new(cause).at(Place::Line(self.rows.line)))
    }

    /// Reads the rest of a grid whose sizes, from `line`, are the builder's first two numbers.
    fn read_rooms(&mut self, line: usize, reading: &mut Reading<'_>) -> Result<()> {
        let builder = &mut reading.builder;
        let is_alone = builder.rooms().len() == 2 || line == self.rows.first_line();
        let (true, &[rows @ (1..), cols @ (1..), ..]) = (is_alone, builder.rooms()) else {
            let cause = "expected `R C`, two numbers of at least 1 alone on a line";
            return Err(Message::new(cause).at(Place::Line(line)));
        };
        let (rows, cols) = (rows as usize, cols as usize);
        builder.declare(rows, cols).map_err(|error| error.at(Place::Line(line)))?;
        builder.drop_first(2);
        (self.claim, self.read) = ((line, rows, cols), self.read + 1);
        while reading.builder.rooms().len() < rows * cols && self.rows.read_some(reading, 0)? {}
        match reading.builder.rooms().len() {
            found if found == rows * cols && !self.rows.has_more => Ok(()),
            found => Err(self.misfit((rows * cols).saturating_sub(found))),
        }
    }

    /// The error for a grid with rooms `missing`, or else with too many.
    fn misfit(&self, missing: usize) -> Message {
        let (line, rows, cols) = self.claim;
        let fault = match missing {
            0 => "there are too many rooms".to_owned(),
            _ => format!("the file ends {} short", count(missing, "room")),
        };
        let cause = format!("{fault}: line {line} announces {rows}x{cols}");
        let error = Message::new(cause).at(Place::Line(self.rows.line));
        match &self.no_table {
            Some(fault) => error.and(". Nor is it plain rows: ", fault),
            None => error,
        }
    }
}
