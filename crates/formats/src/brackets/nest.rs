//! The grammar of a grid in brackets. It is written here and nowhere else.
//!
//! ```text
//! list of grids = open grid { [","] grid } [","] close
//! grid          = open row { [","] row } [","] close
//! row           = open cells close
//! matrix        = "[" cells { (";" | line ending) cells } "]"
//! loose rows    = row { [","] row }
//! cells         = cell { "," cell } [","] | cell { cell }
//! ```
//!
//! A [`Nest`] turns text into [`Event`]s, and knows nothing of numbers. The same events serve to
//! find out what a bracket holds and to read its rooms.

use dungeon_core::GridError;

use super::gaps::Gaps;
use super::lexer::{self, Bracket, Cell, Token};
use super::opening::{Opening, opening};
use crate::message::{Message, Place, Result, quote};
use crate::number;
use crate::source::{Source, is_space};

/// Which rule of the grammar is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// A grid, or a list of grids.
    Nested,
    Matrix,
    LooseRows,
}

pub enum Event {
    /// A cell is at the cursor. The caller moves over it, and may take more of the row's cells.
    Cell,
    /// A row has ended. The place is its opening bracket, or a matrix's line.
    Row(Place),
    /// A grid in a list is whole, and its line has ended or the next grid opens.
    Grid,
    /// The outermost list has closed, perhaps with a grid that has had no [`Event::Grid`].
    End { has_grid: bool },
}

/// What came last, apart from gaps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Start,
    Cell,
    Comma,
    List,
}

/// One outermost list.
pub struct Nest {
    syntax: Syntax,
    gaps: Gaps,
    /// The open brackets. Cells are due when there are `depth` of them.
    open: Vec<(Place, Bracket)>,
    depth: usize,
    last: Last,
    /// Whether any cell has come. Until then, a grid may turn out to be a list of grids.
    has_cell: bool,
    /// Whether this grid's rows have round brackets, once it has a row.
    has_round_rows: Option<bool>,
    /// Whether this row has a cell, and whether it has commas, once a second cell has shown that.
    is_in_row: bool,
    has_commas: Option<bool>,
    is_grid_due: bool,
    /// The first line that was passed over between loose rows.
    pub gap: Option<usize>,
    /// The line of the last closing bracket.
    pub last_line: usize,
}

impl Nest {
    pub fn new(syntax: Syntax, in_comment: bool) -> Self {
        Self {
            syntax,
            gaps: Gaps { of_matrix: syntax == Syntax::Matrix, in_comment },
            open: Vec::new(),
            depth: if syntax == Syntax::Nested { 2 } else { 1 },
            last: Last::Start,
            has_cell: false,
            has_round_rows: None,
            is_in_row: false,
            has_commas: None,
            is_grid_due: false,
            gap: None,
            last_line: 0,
        }
    }

    pub fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// Whether a comma has stood between two cells of this row.
    pub fn has_commas(&self) -> bool {
        self.has_commas == Some(true)
    }

    /// Where the innermost bracket opened.
    pub fn row_place(&self) -> Place {
        self.open[self.depth - 1].0
    }

    /// The bytes that may follow a cell of this row: its separator and its closing bracket.
    pub fn cell_ends(&self) -> (u8, u8) {
        let closer = match self.open[self.depth - 1].1 {
            Bracket::Square => b']',
            Bracket::Curly => b'}',
            Bracket::Round => b')',
        };
        (if self.has_commas == Some(false) { b' ' } else { b',' }, closer)
    }

    /// Records that the caller took several cells, with the separator of [`Self::cell_ends`].
    pub fn took_several(&mut self) {
        self.has_commas.get_or_insert(true);
    }

    pub fn next(&mut self, source: &mut Source<'_>) -> Result<Event> {
        loop {
            // Were this Python's `7 // 2,`, it would hide a comma. So the row must go on with one.
            if self.last == Last::Cell && starts_with_slashes(source) {
                self.has_commas.get_or_insert(true);
            }
            let token = self.gaps.skip_in_line(source)?;
            // How many lists must open before a cell is due.
            let above = self.depth - self.open.len();
            let is_matrix = self.syntax == Syntax::Matrix && above == 0;
            match token {
                Token::Newline | Token::Semicolon | Token::Close(Bracket::Square)
                    if is_matrix && self.is_in_row =>
                {
                    (self.is_in_row, self.last) = (false, Last::Start);
                    return Ok(Event::Row(Place::Line(source.line())));
                }
                Token::Newline if std::mem::take(&mut self.is_grid_due) => return Ok(Event::Grid),
                Token::Newline => self.gaps.skip_line(source),
                Token::Semicolon if is_matrix => source.advance(1),
                Token::Comma if matches!(self.last, Last::Cell | Last::List) => {
                    source.advance(1);
                    self.last = Last::Comma;
                }
                Token::Close(bracket) if self.open.last().is_some_and(|it| it.1 == bracket) => {
                    if let Some(event) = self.close(source, above)? {
                        return Ok(event);
                    }
                }
                _ => match self.opening(source, above) {
                    Some(_) if std::mem::take(&mut self.is_grid_due) => return Ok(Event::Grid),
                    Some(opening) => self.open(source, opening)?,
                    None if above == 0 => return self.cell(source, token),
                    None if self.syntax == Syntax::LooseRows => {
                        return Ok(Event::End { has_grid: true });
                    }
                    None => return Err(self.unexpected(source, token)),
                },
            }
        }
    }

    /// The opening at the cursor, if it is one that may stand there.
    fn opening(&self, source: &mut Source<'_>, above: usize) -> Option<Opening> {
        if above == 0 && (self.has_cell || self.syntax != Syntax::Nested) {
            return None;
        }
        opening(source).filter(|opening| {
            let is_round = opening.bracket == Bracket::Round;
            match (above, self.syntax) {
                (0, _) | (_, Syntax::LooseRows) => !is_round,
                // `range(3, 5)` is no row among rows in square brackets.
                (1, _) => self.has_round_rows.is_none_or(|others| others == is_round),
                _ => true,
            }
        })
    }

    fn open(&mut self, source: &mut Source<'_>, opening: Opening) -> Result<()> {
        if self.open.len() == 3 {
            return Err(too_deep().at(source.place()));
        }
        if self.syntax == Syntax::LooseRows && self.has_cell && source.line() > self.last_line + 1 {
            self.gap.get_or_insert(self.last_line + 1);
        }
        self.open.push((source.place(), opening.bracket));
        self.depth = self.depth.max(self.open.len());
        self.has_round_rows =
            (self.open.len() == self.depth).then_some(opening.bracket == Bracket::Round);
        self.last = Last::Start;
        source.advance(opening.length);
        Ok(())
    }

    fn close(&mut self, source: &mut Source<'_>, above: usize) -> Result<Option<Event>> {
        let (place, _) = self.open.pop().expect("a bracket is open");
        source.advance(1);
        (self.last, self.is_in_row, self.last_line) = (Last::List, false, source.line());
        match (self.syntax, above) {
            (Syntax::Matrix, _) => self.is_grid_due = true,
            (_, 0) => return Ok(Some(Event::Row(place))),
            (_, 1) if self.has_round_rows.is_none() => {
                return Err(Message::new(GridError::NoRows).at(place));
            }
            (_, 1) => self.is_grid_due = true,
            _ => {}
        }
        Ok(self.open.is_empty().then_some(Event::End { has_grid: self.is_grid_due }))
    }

    fn cell(&mut self, source: &mut Source<'_>, token: Token) -> Result<Event> {
        let is_word = matches!(token, Token::Number | Token::Name | Token::Quote(_))
            || (token == Token::Operator && !source.has(0, b"\\"));
        if !is_word {
            return Err(self.unexpected(source, token));
        }
        let follows_comma = self.last == Last::Comma;
        if !self.is_in_row {
            self.has_commas = None;
        } else if *self.has_commas.get_or_insert(follows_comma) != follows_comma {
            let Cell { number, .. } = lexer::cell(source);
            let word = String::from_utf8_lossy(&source.ahead(number.end)[number]);
            let missing = format!("a comma is missing from this row, near {}", quote(&word));
            let error = number::parse(&word).err().unwrap_or_else(|| Message::new(missing));
            return Err(error.at(source.place()));
        }
        (self.last, self.is_in_row, self.has_cell) = (Last::Cell, true, true);
        Ok(Event::Cell)
    }

    fn unexpected(&self, source: &mut Source<'_>, token: Token) -> Message {
        let above = self.depth - self.open.len();
        let length = match token {
            // A remainder is shown with its operand.
            Token::LineComment => {
                let operand = source.run_end(1, is_space);
                source.run_end(operand, |found| found.is_alphanumeric() || found == ',')
            }
            _ => lexer::cell(source).length.max(lexer::token(source).1),
        };
        let error = match (token, source.text(length).trim(), self.open.last()) {
            (Token::End, _, Some((place, _))) => {
                Message::new(format!("the input is cut off: the bracket at {place} is open"))
            }
            (Token::Open(Bracket::Square | Bracket::Curly), ..) if above == 0 => too_deep(),
            (Token::Comma, ..) if above == 0 => number::not_a_number(""),
            (_, "...", _) => number::not_a_number("..."),
            (_, found, _) => {
                let expected = ["a room", "a row in brackets", "a grid in brackets"][above.min(2)];
                Message::new(format!("expected {expected}, but found {}", quote(found)))
            }
        };
        error.at(source.place())
    }
}

fn too_deep() -> Message {
    Message::new("lists nest no deeper than a list of grids")
}

fn starts_with_slashes(source: &mut Source<'_>) -> bool {
    let offset = source.run_end(0, is_space);
    source.has(offset, b"//")
}
