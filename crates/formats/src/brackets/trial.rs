//! A run of the grammar that only counts what it meets.

use super::lexer;
use super::nest::{Event, Nest, Syntax};
use crate::number::is_number;
use crate::source::Source;

/// What the grammar finds when it is tried at the cursor, up to the end of the list or a fault.
#[derive(Default)]
pub struct Trial {
    /// How many rows have a cell.
    pub rows: usize,
    pub cells: usize,
    /// How many of the cells are numbers.
    pub numbers: usize,
    pub starts_with_number: bool,
    pub has_commas: bool,
    pub has_semicolon: bool,
    /// Whether there was no fault. A list that runs on out of sight has none.
    pub is_whole: bool,
}

impl Trial {
    pub fn run(source: &mut Source<'_>, syntax: Syntax, in_comment: bool) -> Self {
        Self::run_for(source, syntax, in_comment, usize::MAX)
    }

    /// Stops after the `most` rows.
    pub fn run_for(source: &mut Source<'_>, syntax: Syntax, in_comment: bool, most: usize) -> Self {
        let (mut nest, mut trial) = (Nest::new(syntax, in_comment), Self::default());
        let mut ended_rows = 0;
        trial.is_whole = loop {
            match nest.next(source) {
                Ok(Event::Cell) => {
                    let cell = lexer::cell(source);
                    let is_number = is_number(&source.ahead(cell.length)[cell.number]);
                    source.advance(cell.length);
                    trial.rows = ended_rows + 1;
                    trial.starts_with_number |= is_number && trial.cells == 0;
                    trial.cells += 1;
                    trial.numbers += usize::from(is_number);
                    trial.has_commas |= nest.has_commas() || source.has(0, b",");
                }
                Ok(Event::Row(_)) if ended_rows + 1 == most => break true,
                Ok(Event::Row(_)) => {
                    ended_rows += 1;
                    trial.has_semicolon |= syntax == Syntax::Matrix && source.has(0, b";");
                }
                Ok(Event::Grid) => {}
                Ok(Event::End { .. }) => break true,
                Err(_) => break source.has_overrun(),
            }
        };
        trial
    }

    pub fn is_mostly_numbers(&self) -> bool {
        2 * self.numbers > self.cells
    }

    pub fn is_one_clean_row(&self) -> bool {
        self.is_whole && self.rows == 1 && self.numbers == self.cells
    }
}
