//! Parses a contest file: `R C` followed by the rooms, or a count `T` followed by that many grids.

use super::gaps::Gap;
use super::surroundings;
use crate::error::{ErrorKind, ReadError, Result, count, malformed, quote};
use crate::fast::Layout;
use crate::line::{Line, Separator};
use crate::number;
use crate::scanner::Scanner;
use crate::settings::Setting;
use crate::source::Source;

pub struct Contest {
    /// The separator that the fast path expects. The parser accepts a mix, since the sizes reveal a
    /// missing or split number.
    separator: Separator,
    first_line: usize,
    announced_grids: usize,
    grids_read: usize,
    /// The latest `R C`, and its line.
    shape: (usize, usize),
    shape_line: usize,
}

impl Contest {
    /// Starts at the first line of numbers. With `has_count`, that line is `T`.
    pub fn new(scanner: &mut Scanner<'_>, separator: Separator, has_count: bool) -> Result<Self> {
        let first_line = scanner.source.line();
        let announced_grids = if has_count { read_size(&mut scanner.source, "T")? } else { 1 };
        // The parser takes no bars here, so the fast path must not either.
        let separator = if separator == Separator::Bar { Separator::Space } else { separator };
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
    pub fn read_grid(&mut self, scanner: &mut Scanner<'_>) -> Result<bool> {
        let has_number = find_number(scanner)?;
        if self.grids_read == self.announced_grids {
            if has_number && Line::new(scanner.source.rest()).is_row(0) {
                return Err(self.too_many().at(scanner.source.place()));
            }
            return surroundings::skip_prose(scanner, false).map(|()| false);
        } else if !has_number {
            let (found, line) = (count(self.grids_read, "grid"), self.first_line);
            let announced = count(self.announced_grids, "grid");
            let cause =
                format!("the file ends after {found}, but line {line} announces {announced}");
            return Err(malformed(cause).at(scanner.source.whole_line()));
        }

        self.read_shape(scanner).map_err(|error| self.advise_on_count(error))?;
        let (rows, cols) = self.shape;
        let layout = Layout { separator: self.separator as u8, closer: b'\n', width: cols };
        while let missing @ 1.. = rows * cols - scanner.builder.length {
            if !find_number(scanner)? {
                let cause = format!(
                    "the grid is {} short: {}",
                    count(missing, "room"),
                    self.announced_shape()
                );
                return Err(malformed(cause).at(scanner.source.whole_line()));
            }
            if scanner.take_run(layout, missing)?.rooms == 0 {
                scanner.take_room(word(scanner.source.rest()).len(), scanner.source.place())?;
            }
        }
        if !reaches_line_end(&mut scanner.source) {
            return Err(self.too_many().at(scanner.source.place()));
        }
        scanner.builder.rows = rows;
        self.grids_read += 1;
        Ok(true)
    }

    fn read_shape(&mut self, scanner: &mut Scanner<'_>) -> Result<()> {
        let Scanner { source, builder, .. } = scanner;
        self.shape_line = source.line();
        self.shape = (read_size(source, "R")?, read_size(source, "C")?);
        // Otherwise a row, left over from a grid with a wrong size, could pass for the next `R C`.
        if self.shape_line != self.first_line && !reaches_line_end(source) {
            let cause = format!(
                "expected `R C` alone on a line, as line {} begins a contest file",
                self.first_line
            );
            return Err(malformed(cause).at(source.whole_line()));
        }
        builder
            .check_limits(self.shape.0, self.shape.1)
            .map_err(|it| it.at(source.whole_line()))?;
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

    fn announced_shape(&self) -> String {
        let (line, (rows, cols)) = (self.shape_line, self.shape);
        format!("line {line}, read as a contest file's `R C`, announces {rows}x{cols}")
    }

    fn too_many(&self) -> ReadError {
        let announced = count(self.announced_grids, "grid");
        malformed(format!("there are too many numbers for {announced}: {}", self.announced_shape()))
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
fn reaches_line_end(source: &mut Source<'_>) -> bool {
    loop {
        let rest = source.rest();
        match rest.chars().next() {
            None => return true,
            Some('-' | '0'..='9') => return false,
            Some(next) if is_separator(next) => source.advance(next.len_utf8()),
            Some(_) => return Separator::Space.is_at_row_end(rest),
        }
    }
}

/// Moves to what should be the next number, and returns whether there is anything.
#[inline]
fn find_number(scanner: &mut Scanner<'_>) -> Result<bool> {
    while reaches_line_end(&mut scanner.source) {
        if !scanner.source.next_line() {
            return Ok(false);
        }
        if !matches!(scanner.source.rest().as_bytes(), [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
        {
            Gap::skip(scanner)?;
        }
    }
    Ok(true)
}

fn read_size(source: &mut Source<'_>, name: &str) -> Result<usize> {
    reaches_line_end(source);
    let word = word(source.rest());
    let Ok(size @ 1..) = number::unwrap(word).parse() else {
        let found = if word.is_empty() { "the end of the line".to_owned() } else { quote(word) };
        let cause = format!("expected a contest file's {name}, of at least 1, but found {found}");
        return Err(malformed(cause).at(source.place()));
    };
    source.advance(word.len());
    Ok(size)
}
