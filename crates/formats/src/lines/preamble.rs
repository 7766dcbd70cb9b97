//! The lines before the first row: a title, comments, a header, or a header over an index column.

use super::{Kind, Lines, cell, first_cell, next_cell};
use crate::draft::Draft;
use crate::error::{Result, quote};
use crate::number::{is_name, parse};
use crate::text::Text;
use crate::token::Token::{End, Newline, Quoted};

/// A line that is judged as a whole.
struct Line {
    number: usize,
    text: String,
    separator: u8,
    cells: Vec<String>,
}

impl Lines {
    /// Moves to the first line of rooms, and learns from what it passes how to read them.
    pub fn begin(draft: &mut Draft<'_>) -> Result<Self> {
        let (mut titles, mut index) = (Vec::new(), None);
        let first = loop {
            let kind = match (draft.text.scan(), titles.first()) {
                ((_, 0), None) => refuse!("the input has no rooms"),
                ((_, 0), Some(Line { text, .. })) => {
                    refuse!("the input has no rooms, only words: {}", quote(text.trim()))
                }
                ((kind, _), _) => kind,
            };
            match draft.text.look(Line::read) {
                _ if matches!(kind, Kind::Blank | Kind::Rule | Kind::MarkdownRule) => {}
                line if index.is_some() => break line,
                line if line.is_over_index(&mut draft.text) => index = Some(line),
                // Only the first and the latest are kept.
                line if is_words(&line.text) => drop(titles.splice(titles.len().min(1).., [line])),
                _ if kind == Kind::Comment => {}
                line => break line,
            }
            draft.text.skip_line();
        };
        if let Some(Line { number, text, .. }) = titles.first() {
            let text = quote(text.trim());
            draft.note(match titles.get(1).map(|last| last.number) {
                None => format!("skipped line {number}, which has only words: {text}"),
                Some(last) => format!(
                    "skipped lines {number} to {last}, which have only words: {text} and more"
                ),
            });
        }
        if index.is_some() {
            draft.note("dropped the header and the index column");
        }

        let (separator, skipped) = (first.separator, draft.reader.skip_cols.unwrap_or(0));
        let labels = skipped.max(index.is_some().into());
        // Under a header that names one more column, a trailing separator is an empty cell.
        let is_trailing =
            first.text.trim_end_matches([' ', '\r', '\n']).ends_with(char::from(separator));
        let header = titles.pop_if(|header| is_trailing && header.separator == separator);
        let is_unsettled = header.is_none() && index.is_none();
        let columns = match &index {
            Some(Line { cells, .. }) => Some(cells.len() + usize::from(!cells[0].is_empty())),
            None => header.map(|it| it.cells.len()).filter(|&it| it == first.cells.len() + 1),
        };
        Ok(Self {
            separator,
            first_line: first.number,
            advice: if labels == 0 { first.advice(&mut draft.text) } else { String::new() },
            width: columns.map(|columns| columns.saturating_sub(labels)),
            is_counting: index.is_none() && (first.counts_from(0) || first.counts_from(skipped)),
            may_end_empty: is_trailing && is_unsettled && separator != b'|',
            labels,
            index: index.filter(|_| skipped == 0).and(Some(None)),
            ..Self::default()
        })
    }
}

impl Line {
    fn read(text: &mut Text<'_>) -> Self {
        let (number, separator) = (text.place().line, text.look(separator));
        let whole = text.look(|text| text.take(Text::skip_line).into_owned());
        first_cell(text, separator);
        let mut cells = vec![cell(text, separator)];
        while next_cell(text, separator) {
            // The lookahead may end within a cell of a very long line.
            cells.extend(Some(cell(text, separator)).filter(|_| !text.has_overrun()));
        }
        Self { number, text: whole, separator, cells }
    }

    /// The next line that is not empty.
    fn below(text: &mut Text<'_>) -> Self {
        text.skip_line();
        text.skip(|token| token.is_space() || token == Newline);
        Self::read(text)
    }

    /// Whether the cells from `first` on are 0, 1, 2, … in plain digits, as pandas names columns.
    fn counts_from(&self, first: usize) -> bool {
        let cells = self.cells.get(first..).unwrap_or_default();
        cells.len() > 1 && cells.iter().zip(0..).all(|(cell, column)| *cell == column.to_string())
    }

    /// Whether this is a header whose first cell is empty.
    fn is_over_index(&self, text: &mut Text<'_>) -> bool {
        let are_names = |names: &[String]| {
            let number = |name: &String| parse(name.trim_matches(['"', ' '])).ok().map(|it| it.0);
            let counts = names.iter().zip(0..).all(|(name, column)| number(name) == Some(column));
            !names.is_empty() && (counts || names.iter().all(|name| is_words(name)))
        };
        if self.cells[0].is_empty() {
            return are_names(&self.cells[1..]);
        }
        // With spaces, the empty cell shows only as an indent, and as one more cell below.
        self.separator == b' ' && self.text.starts_with([' ', '\t']) && are_names(&self.cells) && {
            let below = text.look(Self::below);
            matches!(below.separator, b' ' | b'\t')
                && below.cells.len() == self.cells.len() + 1
                && !is_words(&below.text)
        }
    }

    /// A setting that would skip this line's words, unless it might drop rooms with them.
    fn advice(&self, text: &mut Text<'_>) -> String {
        let (pieces, line) = (Vec::from_iter(pieces(&self.text)), self.number);
        let room = |piece: &&str| parse(piece.trim_matches(['[', ']'])).ok();
        let rooms = Vec::from_iter(pieces.iter().filter_map(room));
        let is_labelled = |it: &Self| is_words(&it.cells[0]) && it.cells.len() == rooms.len() + 1;
        if !pieces.iter().any(|piece| is_words(piece)) || room(&pieces[0]).is_some() {
            String::new()
        } else if is_labelled(self) && is_labelled(&text.look(Self::below)) {
            ". If the first column holds names, use Reader::skip_cols = 1".to_owned()
        } else if 2 * rooms.len() <= pieces.len() && rooms.iter().all(|room| room.0 >= 0) {
            let index = if self.cells[0].is_empty() { " and Reader::skip_cols = 1" } else { "" };
            format!(". If this line is a title or a header, use Reader::skip_rows = {line}{index}")
        } else {
            String::new()
        }
    }
}

/// The line's separator. Where several marks appear, the one least likely to be part of a cell
/// wins: `4,0;5,0` has semicolons and decimal commas.
fn separator(text: &mut Text<'_>) -> u8 {
    let mut line = String::new();
    while !matches!(text.peek(), Newline | End) {
        line += &if text.eat(Quoted) { "\"".into() } else { text.take(Text::next) };
    }
    // Tabs at the ends are padding, unless they are all that separates a number from nothing.
    let line = if parse(line.trim()).is_ok() { &line } else { line.trim() };
    let separates =
        |&mark: &u8| line.contains(char::from(mark)) && !(mark == b'\t' && line.contains(",\t"));
    b"|;\t,".iter().copied().find(separates).unwrap_or(b' ')
}

/// What stands between separators of any kind.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"".contains(c)).filter(|it| !it.is_empty())
}

pub fn is_words(text: &str) -> bool {
    pieces(text).all(is_name) && text.contains(char::is_alphabetic)
}
