//! The reading in which lines are `R C` and rooms, or `T` and that many of those.

use super::Lines;
use crate::draft::Draft;
use crate::error::{ErrorKind, ReadError, Result, count};

pub struct Contest {
    lines: Lines,
    /// How many grids there should be, and how many have been read.
    announced: usize,
    read: usize,
    /// What the latest sizes claim: their line, rows and columns.
    claim: (usize, usize, usize),
    /// Why the lines are no table, if that was in question.
    no_table: Option<ReadError>,
}

impl Contest {
    /// Takes over `lines`, of which at least one has been read, and reads the first grid.
    pub fn begin(lines: Lines, draft: &mut Draft<'_>, no_table: Option<ReadError>) -> Result<Self> {
        let mut contest = Self { lines, announced: 1, read: 0, claim: (0, 0, 0), no_table };
        if let (1, &[announced @ (1..), ..]) = (contest.lines.first_length, draft.numbers()) {
            (contest.announced, contest.no_table) = (announced as usize, None);
            draft.drop_first(1);
            return contest.read_grid(draft).and(Ok(contest));
        }
        contest.read_rooms(contest.lines.first_line, draft)?;
        // A row too many would make this grid's answer wrong, but it cannot wait for one.
        if !draft.text.arrived().trim_ascii().is_empty() {
            contest.read_grid(draft)?;
        }
        Ok(contest)
    }

    /// Reads `R C` and the rooms, and returns whether there were any.
    pub fn read_grid(&mut self, draft: &mut Draft<'_>) -> Result<bool> {
        let is_due = self.read < self.announced;
        let has_line = (is_due && !draft.numbers().is_empty()) || self.lines.read_some(draft, 0)?;
        let fault = match (has_line, is_due) {
            (false, false) => return Ok(false),
            (true, true) => return self.read_rooms(self.lines.line, draft).and(Ok(true)),
            (true, false) if self.lines.first_length > 1 => return Err(self.misfit(0)),
            (true, false) => "goes on".to_owned(),
            (false, true) => format!("ends after {}", count(self.read, "grid")),
        };
        let (Lines { line, first_line, .. }, grids) = (&self.lines, count(self.announced, "grid"));
        refuse!("line {line}: the file {fault}, but line {first_line} announces {grids}")
    }

    /// Reads the rest of a grid whose sizes, from `line`, are the draft's first two numbers.
    fn read_rooms(&mut self, line: usize, draft: &mut Draft<'_>) -> Result<()> {
        let is_alone = draft.numbers().len() == 2 || line == self.lines.first_line;
        let (true, &[rows @ (1..), cols @ (1..), ..]) = (is_alone, draft.numbers()) else {
            refuse!("line {line}: expected `R C`, two numbers of at least 1 alone on a line");
        };
        let (rows, cols) = (rows as usize, cols as usize);
        draft.admit(rows, cols).map_err(|error| invalid!("line {line}: {error}"))?;
        draft.drop_first(2);
        (draft.shape, self.claim, self.read) = ((rows, cols), (line, rows, cols), self.read + 1);
        while draft.numbers().len() < rows * cols && self.lines.read_some(draft, 0)? {}
        match draft.numbers().len() {
            found if found == rows * cols && !self.lines.has_more => Ok(()),
            found => Err(self.misfit((rows * cols).saturating_sub(found))),
        }
    }

    /// The error for a grid with rooms `missing`, or else with too many.
    fn misfit(&mut self, missing: usize) -> ReadError {
        let (line, rows, cols) = self.claim;
        let fault = match missing {
            0 => "there are too many rooms".to_owned(),
            _ => format!("the file ends {} short", count(missing, "room")),
        };
        let error =
            invalid!("line {}: {fault}: line {line} announces {rows}x{cols}", self.lines.line);
        match self.no_table.take() {
            Some(limit) if limit.kind() == ErrorKind::TooLarge => limit,
            Some(fault) => invalid!("{error}. Nor is it plain rows: {fault}"),
            None => error,
        }
    }
}
