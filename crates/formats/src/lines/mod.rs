//! Lines of numbers, which make a table or a contest file.

mod contest;
mod preamble;
mod table;

use logos::Logos;

pub use self::contest::Contest;
use self::preamble::is_words;
pub use self::table::read_table;
use crate::draft::{BATCH, Draft};
use crate::error::{Place, Result, quote};
use crate::number::parse;
use crate::text::Text;
use crate::token::Token::{self, End, Mark, Newline};

/// What a line is, as far as its characters alone can tell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
#[logos(subpattern space = r"[\s--\r\n]")]
#[logos(subpattern end = r"(?Rm:$)")]
pub enum Kind {
    /// Nothing, bare separators or a code fence. Alone, `""` is pandas' missing value.
    #[regex(r"[\r\n]|((?&space)|[,;|]|```[ \t]*[A-Za-z]*)+(?&end)", priority = 9)]
    #[regex(r#"((?&space)|"")*[,;|\t]((?&space)|[,;|]|"")*(?&end)"#, priority = 8)]
    Blank,
    #[regex(r"[-+=|: \t]*[-=]\+[-+=|: \t]*(?&end)")]
    Rule,
    #[regex(r"[-|: \t]*(\|[ \t]*[-:]|[-:][ \t]*\|)[-|: \t]*(?&end)")]
    MarkdownRule,
    #[regex(r"(?&space)*#+(\s|$)")]
    Comment,
    #[regex(r#"((?&space)|[-+−–.eE,;|"])*[0-9]((?&space)|[-+−–.eE,;|"0-9])*(?&end)"#)]
    Numbers,
    #[default]
    Other,
}

/// Reads the lines that have rooms, and passes over the others.
#[derive(Default)]
pub struct Lines {
    /// A space stands for any run of spaces and tabs.
    pub separator: u8,
    /// The number of the first line that has rooms, and how many it has.
    pub first_line: usize,
    pub first_length: usize,
    /// What to suggest if the first line cannot be read.
    advice: String,
    /// How many rooms a row must have, if a header settles that.
    width: Option<usize>,
    /// Whether the first row is 0, 1, 2, …
    is_counting: bool,
    /// Whether the first row may end in an empty cell, and no header says if it does.
    may_end_empty: bool,
    /// How many cells to drop from each line, and the latest number if the first is an index.
    labels: usize,
    index: Option<Option<i64>>,
    /// The latest line, how many of its rooms have been read, and whether it has more.
    line: usize,
    length: usize,
    has_more: bool,
    /// The first blank line that was passed over.
    blank: Option<usize>,
}

impl Lines {
    pub fn are_spaced_numbers(&self) -> bool {
        matches!(self.separator, b' ' | b'\t') && self.labels == 0
    }

    /// Reads a line's rooms, or the next batch of a long line's. Returns `false` at the end.
    /// Given a table's `width`, it may first take any number of whole rows into the draft.
    #[inline]
    pub fn read_some(&mut self, draft: &mut Draft<'_>, width: usize) -> Result<bool> {
        if !self.has_more && !self.begin_line(&mut draft.text)? {
            return Ok(false);
        }
        let goal = self.length + BATCH;
        while self.has_more && self.length < goal {
            let width = if self.length + self.labels == 0 { width } else { 0 };
            self.length += match draft.push_run([self.separator, b'\n'], width)? {
                0 => self.read_cell(draft).and(Ok(1))?,
                taken => taken,
            };
            self.line = draft.text.place().line;
            self.has_more = next_cell(&mut draft.text, self.separator);
        }
        if self.line == self.first_line {
            self.first_length = self.length;
        }
        Ok(true)
    }

    /// Moves to the first room of the next line that has any.
    #[inline]
    fn begin_line(&mut self, text: &mut Text<'_>) -> Result<bool> {
        // Most lines begin with a room, and need no closer look. There is no branch on its sign.
        let ahead = text.arrived();
        if !matches!(ahead.get(usize::from(ahead.starts_with(b"-"))), Some(b'0'..=b'9')) {
            while self.is_filler(text) {
                text.skip_line();
            }
            if text.peek() == End {
                return Ok(false);
            }
            first_cell(text, self.separator);
        }
        (self.line, self.length, self.has_more) = (text.place().line, 0, true);
        for _ in 0..self.labels {
            self.check_label(text.place(), &cell(text, self.separator))?;
            if !next_cell(text, self.separator) {
                refuse!("line {}: no rooms are left after the columns that are dropped", self.line);
            }
        }
        Ok(true)
    }

    fn is_filler(&mut self, text: &mut Text<'_>) -> bool {
        let (line, kind) = (text.place().line, text.scan::<Kind>().0);
        let is_blank = kind == Kind::Blank || (kind == Kind::Comment && self.labels == 0);
        self.blank = self.blank.or(is_blank.then_some(line));
        // Further down than the second line, `| - | - |` is a row with rooms missing.
        is_blank
            || kind == Kind::Rule
            || (kind == Kind::MarkdownRule && line == self.first_line + 1)
    }

    /// An index is words, or numbers that count up from 0 or 1.
    fn check_label(&mut self, place: Place, label: &str) -> Result<()> {
        let Some(previous) = &mut self.index else { return Ok(()) };
        let number = parse(label).ok().map(|(number, _)| i64::from(number));
        match (std::mem::replace(previous, number), number) {
            (None, None) if is_words(label) => Ok(()),
            (None, Some(0 | 1)) if self.line == self.first_line => Ok(()),
            (Some(previous), Some(number)) if number == previous + 1 => Ok(()),
            _ => refuse!(
                "{place}: the header's first cell is empty, but {} is not from an index of words \
                 or of numbers that count up; Reader::skip_cols = 1 drops the column anyway",
                quote(label)
            ),
        }
    }

    fn read_cell(&self, draft: &mut Draft<'_>) -> Result<()> {
        let (place, is_quoted) = (draft.text.place(), draft.text.peek() == Token::Quoted);
        let follows_comma = self.separator == b',' && self.length > 0 && !is_quoted;
        let word = cell(&mut draft.text, self.separator);
        let advice = if self.line == self.first_line { &self.advice[..] } else { "" };
        let cell = self.labels + self.length + 1;
        draft
            .push(&word, place, follows_comma)
            .map_err(|it| invalid!("{place} (cell {cell}): {it}{advice}"))
    }
}

fn skip_padding(text: &mut Text<'_>, separator: u8) -> Token {
    text.skip(|token| token.is_space() && token != Mark(separator))
}

fn first_cell(text: &mut Text<'_>, separator: u8) {
    if skip_padding(text, separator) == Mark(b'|') && separator == b'|' {
        text.next();
        skip_padding(text, separator);
    }
}

/// Moves from the end of a cell to the next one. If there is none, it moves to the next line.
#[inline]
fn next_cell(text: &mut Text<'_>, separator: u8) -> bool {
    if text.arrived().starts_with(b"\n") {
        text.advance(1);
        return false;
    }
    skip_padding(text, separator);
    text.eat(Mark(separator));
    skip_padding(text, separator) != End && !text.eat(Newline)
}

/// Takes a cell, and returns it without padding or quotes.
fn cell(text: &mut Text<'_>, separator: u8) -> String {
    let ends =
        |it: Token| it == Newline || it == Mark(separator) || (separator == b' ' && it.is_space());
    let cell = text.take(|text| text.skip(|token| !ends(token)));
    let unquoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(&cell).trim().to_owned()
}
