//! The rooms on each line, without its labels and without the lines between.

use super::cells;
use super::filler::{Filler, filler};
use super::head::Head;
use super::line::{Line, has_nested_list, is_words, label_number};
use crate::builder::BATCH;
use crate::fast::Layout;
use crate::message::{Message, Place, Result, quote};
use crate::reading::Reading;
use crate::setting::Setting;
use crate::source::Source;

/// The fast path goes from line to line if rows have no more rooms than this. For longer ones that
/// gains less than it costs to find the column at which it stops.
const SHORT_ROW: usize = 256;

pub struct Rows {
    pub head: Head,
    pub separator: u8,
    /// How many cells are dropped from each line, and whether the user chose that.
    pub dropped: usize,
    is_unchecked: bool,
    /// The latest number in the index column.
    index: Option<i32>,
    /// The latest line that has rooms, how many of them have been read, and whether it has more.
    pub line: usize,
    pub length: usize,
    pub has_more: bool,
    /// The first blank line or comment that stands between rows.
    pub gap: Option<(usize, Filler)>,
    /// The first comment below the first row that holds a grid.
    pub commented_grid: Option<usize>,
}

impl Rows {
    /// The cursor is at the start of the first row.
    pub fn new(head: Head, skip_cols: Option<usize>) -> Self {
        let skipped = skip_cols.unwrap_or(0);
        Self {
            separator: head.first.separator,
            dropped: skipped.max(head.labels.columns()),
            is_unchecked: skipped > 0,
            head,
            index: None,
            line: 0,
            length: 0,
            has_more: false,
            gap: None,
            commented_grid: None,
        }
    }

    pub fn first_line(&self) -> usize {
        self.head.first.number
    }

    /// Reads a line's rooms, or the next [`BATCH`] of a long line's. Returns `false` at the end.
    /// If the builder's rows have a `width`, it may first give it any number of such rows.
    #[inline]
    pub fn read_some(&mut self, reading: &mut Reading<'_>, width: usize) -> Result<bool> {
        if !self.has_more && !self.begin_line(reading)? {
            return Ok(false);
        }
        let is_plain = self.dropped == 0 && self.separator != b'|';
        let width = if is_plain && width <= SHORT_ROW { width } else { 0 };
        let layout = Layout { separator: self.separator, closer: b'\n', width };
        loop {
            let run = reading.take_run(layout, self.length)?;
            for line in self.line..self.line + run.lines {
                reading.builder.end_row(width, Place::Line(line))?;
            }
            if run.rooms == 0 {
                self.read_cell(reading)?;
            }
            self.line += run.lines;
            self.length = self.length + run.rooms.max(1) - run.lines * width;
            self.has_more = cells::next(&mut reading.source, self.separator, true);
            if !self.has_more || self.length.is_multiple_of(BATCH) {
                return Ok(true);
            }
        }
    }

    /// Moves to the first room of the next line that has any.
    #[inline]
    fn begin_line(&mut self, reading: &mut Reading<'_>) -> Result<bool> {
        let source = &mut reading.source;
        if self.line > 0 {
            source.skip_line();
        }
        // Most lines begin with a room, and need no closer look.
        let sign = usize::from(source.peek(0) == Some(b'-'));
        let is_plain = self.separator != b'|' && matches!(source.peek(sign), Some(b'0'..=b'9'));
        if !is_plain && !self.find_row(reading)? {
            return Ok(false);
        }
        let source = &mut reading.source;
        cells::first(source, self.separator);
        (self.line, self.length, self.has_more) = (source.line(), 0, true);
        for column in 0..self.dropped {
            self.drop_label(source, column)?;
        }
        Ok(true)
    }

    /// Moves over fillers, and over prose after the last row. Returns whether a row follows.
    fn find_row(&mut self, reading: &mut Reading<'_>) -> Result<bool> {
        let (source, mut gap) = (&mut reading.source, None);
        while source.peek(0).is_some() {
            match filler(source) {
                // A label may begin as a comment does.
                Some(Filler::Comment) if self.dropped > self.head.labels.margin => break,
                // Further down than the second line, `| - | - |` is a row with rooms missing.
                Some(Filler::MarkdownRule) if source.line() != self.first_line() + 1 => break,
                Some(kind @ (Filler::Blank | Filler::Comment)) => {
                    self.head.declarations.check(source)?;
                    gap = gap.or(Some((source.line(), kind)));
                    let length = source.line_end();
                    if has_nested_list(&source.text(length)) {
                        self.commented_grid.get_or_insert(source.line());
                    }
                }
                Some(Filler::Rule | Filler::MarkdownRule) => {}
                None => break,
            }
            source.skip_line();
        }
        let may_have_ended = self.line > 0 && (gap.is_some() || self.separator == b'|');
        if source.peek(0).is_none() || may_have_ended && self.skip_prose(reading) {
            return Ok(false);
        }
        self.gap = self.gap.or(gap);
        Ok(true)
    }

    /// If all that is left is prose, moves over it with a note and returns `true`.
    fn skip_prose(&self, reading: &mut Reading<'_>) -> bool {
        let is_prose = |line: &Line| {
            let is_like_row = match self.separator {
                b'|' => line.text.contains('|') || line.has_rooms_from(0),
                _ => line.is_like_row() || (self.dropped > 0 && line.has_rooms_from(self.dropped)),
            };
            !is_like_row && !has_nested_list(&line.text)
        };
        let skip_all = |source: &mut Source<'_>| {
            while source.peek(0).is_some() && !source.has(0, b"|") && is_prose(&Line::at(source)) {
                source.skip_line();
            }
            source.peek(0).is_none()
        };
        let source = &mut reading.source;
        // A line of marks alone, such as `-,-`, is a row with rooms missing.
        if !source.look(skip_all) || !Line::at(source).text.contains(char::is_alphabetic) {
            return false;
        }
        let Line { number, text, .. } = Line::at(source);
        skip_all(source);
        let text = quote(text.trim());
        reading.note(format!("skipped the text after the rows, from line {number}: {text}"));
        true
    }

    fn drop_label(&mut self, source: &mut Source<'_>, column: usize) -> Result<()> {
        let (place, length) = (source.place(), cells::length(source, self.separator));
        if !self.is_unchecked {
            let checked = self.check_label(cells::unquote(&source.text(length)), column);
            let setting = Setting::SkipCols(self.dropped);
            checked.map_err(|it| it.at(place).advise("; ", setting, " drops the column anyway"))?;
        }
        source.advance(length);
        if cells::next(source, self.separator, false) {
            return Ok(());
        }
        let cause = "no rooms are left after the columns that are dropped";
        Err(Message::new(cause).at(Place::Line(self.line)))
    }

    /// A margin is empty. An index is words, or numbers that count up from 0 or 1.
    fn check_label(&mut self, label: &str, column: usize) -> Result<()> {
        let cause = if column < self.head.labels.margin {
            match label {
                "" => return Ok(()),
                _ => "stands in a column that is empty in the rows above",
            }
        } else {
            let number = label_number(label);
            match (std::mem::replace(&mut self.index, number), number) {
                (None, None) if is_words(label) => return Ok(()),
                (None, Some(0 | 1)) if self.line == self.first_line() => return Ok(()),
                (Some(previous), Some(_)) if number == previous.checked_add(1) => return Ok(()),
                _ => "stands where an index does, but an index is words or numbers that count up",
            }
        };
        Err(Message::new(format!("{} {cause}", quote(label))))
    }

    fn read_cell(&self, reading: &mut Reading<'_>) -> Result<()> {
        let source = &mut reading.source;
        let cell = self.dropped + self.length + 1;
        let place = Place::Cell { line: self.line, column: source.column(), cell };
        let follows_comma = self.separator == b',' && self.length > 0 && !source.has(0, b"\"");
        let length = cells::length(source, self.separator);
        let word = cells::unquote(&source.text(length)).to_owned();
        let has_advice = self.line == self.first_line() && !self.is_unchecked;
        let advice = if has_advice { &self.head.advice[..] } else { &[] };
        reading.take_word(&word, place, follows_comma).map_err(|it| it.with_advice(advice))?;
        reading.source.advance(length);
        reading.source.release();
        Ok(())
    }
}
