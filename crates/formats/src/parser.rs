//! The parser that an input's format calls for.

use std::fs::File;

use crate::brackets::{self, Brackets};
use crate::lines::{self, Contest};
use crate::message::{Message, Result};
use crate::reading::Reading;
use crate::sniff::{self, Text};
use crate::source::{MAX_STRETCH, Source};
use crate::{ErrorKind, Format, Reader, Setting, npy};

/// What reads the next grid.
pub enum Parser {
    /// With the input's file, if it is a regular one.
    Undecided(Reader, Option<File>),
    Brackets(Box<Brackets>),
    Contest(Box<Contest>),
    Done,
}

impl Parser {
    /// Reads a grid into the builder. If there was one, it returns what reads the rest.
    pub fn read_grid(mut self, reading: &mut Reading<'_>) -> Result<Option<Self>> {
        let has_grid = match &mut self {
            Self::Undecided(reader, file) => {
                return read_first(reading, *reader, file.take()).map(Some);
            }
            Self::Brackets(brackets) => brackets.read_grid(reading)?,
            Self::Contest(contest) => contest.read_grid(reading)?,
            Self::Done => false,
        };
        Ok(has_grid.then_some(self))
    }
}

fn read_first(reading: &mut Reading<'_>, reader: Reader, file: Option<File>) -> Result<Parser> {
    if sniff::is_npy(&mut reading.source, reader.format)? {
        if let Some(lines @ 1..) = reader.skip_rows {
            let error = Message::new("this is a .npy file");
            return Err(error.advise(", and ", Setting::SkipRows(lines), " skips lines of text"));
        }
        refuse_skip_cols(reader, Format::Npy)?;
        npy::read(reading, file, reader.map_files)?;
        return Ok(Parser::Done);
    }

    skip_lines(&mut reading.source, reader)?;
    let Text::Lines { passed_over } = sniff::text(&mut reading.source, reader.format)? else {
        refuse_skip_cols(reader, Format::Json)?;
        let mut brackets = Box::<Brackets>::default();
        return match brackets.read_grid(reading)? {
            true => Ok(Parser::Brackets(brackets)),
            false => Err(Message::new("found no grid, such as [[1,2]]")),
        };
    };
    if reader.format == Some(Format::Judge) {
        refuse_skip_cols(reader, Format::Judge)?;
    }
    reading.notes.extend(passed_over.map(brackets::unread));
    let follows_grid = passed_over.is_some_and(|grid| !grid.in_comment);
    match lines::read_first(reading, reader) {
        Ok(contest) => Ok(contest.map_or(Parser::Done, |it| Parser::Contest(Box::new(it)))),
        // The fast path may have gone on past a limit, so the text at the cursor says nothing.
        Err(error) if error.kind() == ErrorKind::TooLarge => Err(error),
        Err(error) if follows_grid || stands_before_grid(&mut reading.source) => {
            let before = ". To read only the grids in brackets, use ";
            Err(error.advise(before, Setting::Format(Format::Json), ""))
        }
        Err(error) => Err(error),
    }
}

fn refuse_skip_cols(reader: Reader, format: Format) -> Result<()> {
    let Some(cells @ 1..) = reader.skip_cols else { return Ok(()) };
    let error = Message::new(format!("the format is {}", format.name()));
    Err(error.advise(", but ", Setting::SkipCols(cells), " is for plain rows"))
}

fn skip_lines(source: &mut Source<'_>, reader: Reader) -> Result<()> {
    // A header has a name for each column, so its length follows the limit on rooms.
    let (lines, most) = (reader.skip_rows.unwrap_or(0), reader.max_cells.max(MAX_STRETCH));
    let mut skipped = 0;
    while source.line() <= lines && source.peek(0).is_some() {
        if source.ends_line(0) {
            source.skip_line();
        } else {
            source.advance(1);
        }
        source.release();
        skipped += 1;
        if skipped > most {
            let error = Message::too_large(format!("more than {most} bytes would be skipped"));
            return Err(error.advise(" by ", Setting::SkipRows(lines), ""));
        }
    }
    Ok(())
}

/// Whether the rest of the line has a list within a list.
fn stands_before_grid(source: &mut Source<'_>) -> bool {
    source.look(|source| {
        let length = source.line_end();
        lines::has_nested_list(&source.text(length))
    })
}
