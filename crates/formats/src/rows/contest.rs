//! The reading in which lines are `R C` and rooms, or `T` and that many of those.

use crate::document::Span;
use crate::error::{ReadError, Result, count};
use crate::rooms::{limit, push_span};

pub struct Contest {
    max_cells: usize,
    spans: Vec<Span>,
    /// How many grids there should be, and the line that says so, if one does.
    announced: Option<(usize, usize)>,
    /// The rooms that all the sizes so far claim, and how many of those are still to come.
    claimed: usize,
    missing: usize,
    /// The line of the latest `R C`.
    sizes_line: usize,
    lines: usize,
    /// Why the lines are not a contest file.
    fault: Option<String>,
    is_too_large: bool,
}

impl Contest {
    pub fn new(max_cells: usize) -> Self {
        Self {
            max_cells,
            spans: Vec::new(),
            announced: None,
            claimed: 0,
            missing: 0,
            sizes_line: 0,
            lines: 0,
            fault: None,
            is_too_large: false,
        }
    }

    /// A first line that does not fit may still be the whole of a one-line file.
    pub fn fits(&self) -> bool {
        self.fault.is_none() || self.lines == 1
    }

    /// Whether a line of `R C` has come where one should.
    pub fn has_sizes(&self) -> bool {
        !self.spans.is_empty() || self.is_too_large
    }

    /// The most numbers so far, the line in progress included, that are not rooms.
    pub fn most_sizes(&self) -> usize {
        3 + 2 * self.spans.len()
    }

    /// After sizes past the limit, only a table of two columns is left. So a longer line settles
    /// it, however far that line goes on.
    #[inline]
    pub fn refuse_if_too_large(&self, numbers_so_far: usize) -> Result<()> {
        match &self.fault {
            Some(fault) if self.is_too_large && numbers_so_far >= 2 => {
                Err(ReadError::Invalid(fault.clone()))
            }
            _ => Ok(()),
        }
    }

    /// Takes the `numbers` of a line, which begin at `start` among all the numbers.
    #[inline]
    pub fn add_line(&mut self, line: usize, start: usize, numbers: &[i32]) -> Result<()> {
        self.lines += 1;
        if !self.fits() {
            return Ok(());
        }
        let is_complete = self.spans.len() == self.announced.map_or(1, |(grids, _)| grids);
        match *numbers {
            [_, ..] if numbers.len() <= self.missing => self.missing -= numbers.len(),
            _ if self.missing > 0 || (is_complete && self.announced.is_none()) => {
                self.fault =
                    Some(format!("line {line}: there are too many rooms: {}", self.last_claim()));
            }
            _ if is_complete => {
                self.fault =
                    Some(format!("line {line}: the file goes on, but {}", self.announcement()));
            }
            [grids @ (1..)] if self.lines == 1 => self.announced = Some((grids as usize, line)),
            [rows @ (1..), cols @ (1..)] => {
                return self.add_sizes(
                    line,
                    Span { start: start + 2, rows: rows as usize, cols: cols as usize },
                );
            }
            _ => {
                self.fault = Some(format!(
                    "line {line}: expected a grid's rows and columns, two numbers of at least 1 \
                     alone on a line"
                ));
            }
        }
        Ok(())
    }

    fn add_sizes(&mut self, line: usize, span: Span) -> Result<()> {
        self.sizes_line = line;
        self.missing = span.rows.saturating_mul(span.cols);
        self.claimed = self.claimed.saturating_add(self.missing);
        if self.claimed > self.max_cells {
            self.is_too_large = true;
            self.fault = Some(format!(
                "line {line}: {}x{} rooms take the file past {}",
                span.rows,
                span.cols,
                limit(self.max_cells)
            ));
            return Ok(());
        }
        push_span(&mut self.spans, span)
    }

    /// The grids, given all the `numbers`, or why there are none.
    pub fn finish(self, numbers: &[i32]) -> std::result::Result<Vec<Span>, String> {
        // Only a file of one line may have its rooms on the line of its sizes.
        if let (1, &[rows @ (1..), cols @ (1..), ref rooms @ ..]) = (self.lines, numbers) {
            let (rows, cols) = (rows as usize, cols as usize);
            if rows.checked_mul(cols) == Some(rooms.len()) && rooms.len() <= self.max_cells {
                return Ok(vec![Span { start: 2, rows, cols }]);
            }
        }
        if let Some(fault) = self.fault {
            Err(fault)
        } else if self.missing > 0 {
            Err(format!(
                "the file ends {} short: {}",
                count(self.missing, "room"),
                self.last_claim()
            ))
        } else if self.announced.is_some_and(|(grids, _)| self.spans.len() < grids) {
            Err(format!(
                "the file ends after {}, but {}",
                count(self.spans.len(), "grid"),
                self.announcement()
            ))
        } else {
            Ok(self.spans)
        }
    }

    fn last_claim(&self) -> String {
        let (rows, cols) = self.spans.last().map_or((0, 0), |span| (span.rows, span.cols));
        format!("line {} announces {rows}x{cols} = {}", self.sizes_line, count(rows * cols, "room"))
    }

    fn announcement(&self) -> String {
        let (grids, line) = self.announced.unwrap_or_default();
        format!("line {line} announces {}", count(grids, "grid"))
    }
}
