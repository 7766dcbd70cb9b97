//! Grids in brackets, in JSON or in source code, with any text around them.
//!
//! | module | its job |
//! | --- | --- |
//! | `lexer`, `opening`, `gaps` | tokens; a bracket with its name or type; what lies between items |
//! | `nest` | the grammar of a grid |
//! | `trial`, `find` | try the grammar at a bracket, and classify it by what that finds |
//! | `context` | comments, and what else the text before a bracket says |
//! | `ranking`, `survey` | which finds are read; the look ahead for a better one |
//! | `operator`, `object` | operators that touch a grid; objects with quoted keys |
//!
//! This module walks the text, and reads the grids of the highest rank.

mod context;
mod find;
mod gaps;
mod lexer;
mod nest;
mod object;
mod opening;
mod operator;
mod ranking;
mod survey;
mod trial;

pub use self::context::Context;
pub use self::find::Find;
use self::find::{Rank, find};
use self::lexer::{Bracket, Token};
use self::nest::{Event, Nest, Syntax};
use self::object::Object;
use self::ranking::Ranking;
pub use self::ranking::unread;
pub use self::survey::{Sight, survey};
use crate::builder::BATCH;
use crate::fast::Layout;
use crate::message::{Message, Place, Result, quote};
use crate::reading::Reading;
use crate::source::Source;

#[derive(Default)]
pub struct Brackets {
    context: Context,
    /// What the cursor is in, or at the start of.
    object: Option<Object>,
    nest: Option<Nest>,
    ranking: Ranking,
    /// The last grid that was read outside an object.
    latest: Option<Find>,
    has_object: bool,
    has_noted_unread: bool,
    /// Whether there have been numbers since the last grid. A word or a `;` makes it `None`.
    has_stray_numbers: Option<bool>,
}

impl Brackets {
    /// Reads the next grid, and returns whether there was one. It goes on to the end of the line on
    /// which the grid closes, or to the next grid, since the text between may show it to be broken.
    pub fn read_grid(&mut self, reading: &mut Reading<'_>) -> Result<bool> {
        let mut is_whole = false;
        loop {
            if let Some(nest) = &mut self.nest {
                if is_whole {
                    return Ok(true);
                }
                let Some(has_grid) = read_rows(nest, reading)? else { return Ok(true) };
                self.close_nest(reading)?;
                is_whole = has_grid;
            }
            match lexer::token(&mut reading.source) {
                (Token::Newline, _) if is_whole => return Ok(true),
                (token, length) if self.object.is_some() => {
                    self.pass_in_object(&mut reading.source, token, length)?;
                }
                (Token::End, _) => return Ok(is_whole),
                (token, length) => self.pass(reading, token, length)?,
            }
        }
    }

    fn pass_in_object(
        &mut self,
        source: &mut Source<'_>,
        token: Token,
        length: usize,
    ) -> Result<()> {
        if let Some(object) = &mut self.object
            && object.pass(source, token, length)?
        {
            self.nest = Some(Nest::new(Syntax::Nested, self.context.in_comment()));
        }
        if self.object.take_if(|object| object.is_closed()).is_some() {
            self.context.pass_grid();
        }
        Ok(())
    }

    /// Moves over a token of the text around the grids, unless a grid or an object opens with it.
    fn pass(&mut self, reading: &mut Reading<'_>, token: Token, length: usize) -> Result<()> {
        let source = &mut reading.source;
        let has_grid = self.latest.is_some() || self.has_object;
        if object::opens(source) {
            if self.ranking.wants_object(source, &self.context)? {
                (self.object, self.has_object) = (Some(Object::new(source)), true);
                return Ok(());
            }
        } else if let Token::Open(bracket) = token
            && let Some(grid) = find(source, &self.context, bracket, has_grid)
        {
            if self.ranking.wants(source, &self.context, grid)? {
                return self.open_nest(grid, has_grid);
            } else if !std::mem::replace(&mut self.has_noted_unread, true) {
                reading.notes.push(unread(grid));
            }
            if grid.skip(source) {
                self.context.pass_grid();
                return Ok(());
            }
        }
        if has_grid && !self.context.in_comment() {
            self.check_text(&reading.source, token, length)?;
        }
        self.context.pass(&mut reading.source, token, length);
        Ok(())
    }

    /// Fails if a `token` after a grid shows that the grid closed too soon.
    fn check_text(&mut self, source: &Source<'_>, token: Token, length: usize) -> Result<()> {
        // A part of a program may end in more braces than it has opened.
        let is_suspect =
            |bracket| bracket == Bracket::Square || self.has_stray_numbers == Some(true);
        match token {
            Token::Close(bracket) if !self.context.is_open(bracket) && is_suspect(bracket) => {
                let cause = "closes nothing, so a grid may have closed too soon";
                let error = format!("this {} {cause}", quote(&source.text(length)));
                return Err(Message::new(error).at(source.place()));
            }
            Token::Number => self.has_stray_numbers = self.has_stray_numbers.and(Some(true)),
            Token::Name | Token::Semicolon => self.has_stray_numbers = None,
            _ => {}
        }
        Ok(())
    }

    fn open_nest(&mut self, grid: Find, has_grid: bool) -> Result<()> {
        operator::check_before(&self.context.line)?;
        if grid.syntax == Syntax::LooseRows && (has_grid || self.context.has_bracket) {
            return Err(loose_row(grid.place));
        }
        (self.nest, self.latest) = (Some(Nest::new(grid.syntax, grid.in_comment)), Some(grid));
        Ok(())
    }

    fn close_nest(&mut self, reading: &mut Reading<'_>) -> Result<()> {
        let nest = self.nest.take().expect("a nest is open");
        let Some(grid) = self.latest.filter(|_| self.object.is_none()) else { return Ok(()) };
        let is_matrix = nest.syntax() == Syntax::Matrix;
        if nest.syntax() == Syntax::LooseRows {
            // Loose rows are a grid only if no other bracket might be a damaged one of them.
            if reading.builder.shape().0 < 2 || has_bracket_ahead(&mut reading.source) {
                return Err(loose_row(grid.place));
            } else if let Some(line) = nest.gap {
                reading.note_gap(line, "blank");
            }
        }
        // The cursor is past the gap after loose rows, perhaps on a later line.
        if nest.syntax() != Syntax::LooseRows || reading.source.line() == nest.last_line {
            operator::check_after(&mut reading.source, &self.context.line, is_matrix)?;
        }
        if grid.rank == Rank::OneRow && (nest.has_commas() || !is_matrix) {
            let note = Message::new("this list was read as a grid of one row");
            reading.notes.push(note.at(grid.place));
        }
        self.context.pass_grid();
        self.has_stray_numbers = Some(false);
        Ok(())
    }
}

/// Reads rows until a grid in a list is due, or else to the end of the `nest`. In that case it
/// returns whether the nest ended with a grid.
fn read_rows(nest: &mut Nest, reading: &mut Reading<'_>) -> Result<Option<bool>> {
    loop {
        match nest.next(&mut reading.source)? {
            Event::Cell => read_cells(nest, reading)?,
            Event::Row(place) => reading.builder.end_row(reading.builder.row_length(), place)?,
            Event::Grid => return Ok(None),
            Event::End { has_grid } => return Ok(Some(has_grid)),
        }
    }
}

/// Reads a run of rooms, or else the one at the cursor.
fn read_cells(nest: &mut Nest, reading: &mut Reading<'_>) -> Result<()> {
    let (separator, closer) = nest.cell_ends();
    let layout = Layout { separator, closer, width: 0 };
    match reading.take_run(layout, reading.builder.row_length())?.rooms {
        0 => read_cell(reading, nest.has_commas())?,
        1 => {}
        _ => nest.took_several(),
    }
    let length = reading.builder.row_length();
    if length.is_multiple_of(BATCH) {
        reading.builder.check_long_row(length, nest.row_place())?;
    }
    Ok(())
}

fn read_cell(reading: &mut Reading<'_>, follows_comma: bool) -> Result<()> {
    let (place, cell) = (reading.source.place(), lexer::cell(&mut reading.source));
    let word =
        String::from_utf8_lossy(&reading.source.ahead(cell.length)[cell.number]).into_owned();
    reading.take_word(&word, place, follows_comma)?;
    if let [b'0', b'0'..=b'9', ..] = word.trim_start_matches(lexer::is_sign).as_bytes() {
        let cause = format!("{} may be octal; drop the first 0", quote(&word));
        return Err(Message::ambiguous(cause).at(place));
    }
    reading.source.advance(cell.length);
    reading.source.release();
    Ok(())
}

fn has_bracket_ahead(source: &mut Source<'_>) -> bool {
    let end = source.run_end(0, |found| !"[]{}".contains(found));
    source.peek(end).is_some()
}

fn loose_row(place: Place) -> Message {
    let cause = "this list of rooms is not inside a grid, which is a list of rows, such as \
                 [[1,2],[3,4]] or [1 2; 3 4]";
    Message::new(cause).at(place)
}
