//! A contest file: `R C` and the rooms, or `T` and that many of those.

use super::frame;
use super::gaps::Gap;
use crate::error::{ErrorKind, ReadError, Result, count, malformed, quote};
use crate::fast::Layout;
use crate::line::{Line, Separator};
use crate::number;
use crate::reading::Reading;
use crate::settings::Setting;
use crate::source::Source;

pub struct Contest {
    /// The counts catch a missing or split number, so any separator may stand between numbers. The
    /// fast path looks for this one.
    separator: Separator,
    first_line: usize,
    announced_grids: usize,
    grids_read: usize,
    /// The latest `R C`, and its line.
    shape: (usize, usize),
    shape_line: usize,
}

impl Contest {
    /// Begins at the first line of numbers. If that `has_count`, it is `T`.
    pub fn new(reading: &mut Reading<'_>, separator: Separator, has_count: bool) -> Result<Self> {
        let first_line = reading.source.line();
        let announced_grids = if has_count { read_size(&mut reading.source, "T")? } else { 1 };
        Ok(Self {
            separator,
            first_line,
            announced_grids,
            grids_read: 0,
            shape: (0, 0),
            shape_line: 0,
        })
    }

    /// Reads a grid as far as the end of its last line, and returns whether there was one.
    pub fn read_grid(&mut self, reading: &mut Reading<'_>) -> Result<bool> {
        let has_number = find_number(reading)?;
        if self.grids_read == self.announced_grids {
            if has_number && Line::new(reading.source.rest()).is_row(0) {
                return Err(self.too_many().at(reading.source.place()));
            }
            return frame::skip_prose(reading, false).map(|()| false);
        } else if !has_number {
            let (found, line) = (count(self.grids_read, "grid"), self.first_line);
            let announced = count(self.announced_grids, "grid");
            let cause =
                format!("the file ends after {found}, but line {line} announces {announced}");
            return Err(malformed(cause).at(reading.source.whole_line()));
        }

        self.read_shape(reading).map_err(|error| self.advise_on_count(error))?;
        let (rows, cols) = self.shape;
        let layout = Layout { separator: self.separator as u8, closer: b'\n', width: cols };
        while let missing @ 1.. = rows * cols - reading.builder.length {
            if !find_number(reading)? {
                let cause =
                    format!("the grid is {} short: {}", count(missing, "room"), self.claim());
                return Err(malformed(cause).at(reading.source.whole_line()));
            }
            if reading.take_run(layout, missing)?.rooms == 0 {
                reading.take_room(word(reading.source.rest()).len(), reading.source.place())?;
            }
        }
        if !is_line_spent(&mut reading.source) {
            return Err(self.too_many().at(reading.source.place()));
        }
        reading.builder.rows = rows;
        self.grids_read += 1;
        Ok(true)
    }

    fn read_shape(&mut self, reading: &mut Reading<'_>) -> Result<()> {
        let Reading { source, builder, .. } = reading;
        self.shape_line = source.line();
        self.shape = (read_size(source, "R")?, read_size(source, "C")?);
        // Otherwise a row, left over from a grid with a wrong size, could pass for the next `R C`.
        if self.shape_line != self.first_line && !is_line_spent(source) {
            let cause = format!(
                "expected `R C` alone on a line, as line {} begins a contest file",
                self.first_line
            );
            return Err(malformed(cause).at(source.whole_line()));
        }
        builder.admit(self.shape.0, self.shape.1).map_err(|it| it.at(source.whole_line()))?;
        builder.cols = self.shape.1;
        Ok(())
    }

    /// A square grid is often given as its side and then its rows.
    fn advise_on_count(&self, error: ReadError) -> ReadError {
        let follows_count = self.grids_read == 0 && self.shape_line != self.first_line;
        if follows_count && error.kind() == ErrorKind::Malformed {
            return error.advise(Setting::SkipRows(self.first_line), "reads what follows as rows");
        }
        error
    }

    fn claim(&self) -> String {
        let (line, (rows, cols)) = (self.shape_line, self.shape);
        format!("line {line}, read as a contest file's `R C`, announces {rows}x{cols}")
    }

    fn too_many(&self) -> ReadError {
        let announced = count(self.announced_grids, "grid");
        malformed(format!("there are too many numbers for {announced}: {}", self.claim()))
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '\u{a0}')
}

fn word(text: &str) -> &str {
    &text[..text.find(is_separator).unwrap_or(text.len())]
}

/// Moves over separators, and returns whether the line has nothing more but a comment.
#[inline(always)]
fn is_line_spent(source: &mut Source<'_>) -> bool {
    loop {
        let rest = source.rest();
        match rest.chars().next() {
            None => return true,
            Some('-' | '0'..='9') => return false,
            Some(next) if is_separator(next) => source.advance(next.len_utf8()),
            Some(_) => return Separator::Space.is_spent(rest),
        }
    }
}

/// Moves to what should be the next number, and returns whether there is anything.
#[inline]
fn find_number(reading: &mut Reading<'_>) -> Result<bool> {
    while is_line_spent(&mut reading.source) {
        if !reading.source.next_line() {
            return Ok(false);
        }
        if !matches!(reading.source.rest().as_bytes(), [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
        {
            Gap::skip(reading)?;
        }
    }
    Ok(true)
}

fn read_size(source: &mut Source<'_>, name: &str) -> Result<usize> {
    is_line_spent(source);
    let word = word(source.rest());
    let Ok(size @ 1..) = number::unwrap(word).parse() else {
        let found = if word.is_empty() { "the end of the line".to_owned() } else { quote(word) };
        let cause = format!("expected a contest file's {name}, of at least 1, but found {found}");
        return Err(malformed(cause).at(source.place()));
    };
    source.advance(word.len());
    Ok(size)
}
