//! A line that is judged as a whole, since it may be a title, a header or prose.

use super::cells;
use crate::number::{self, is_name};
use crate::source::Source;

/// The most cells of a line that are kept. The rest are only counted.
const KEPT_CELLS: usize = 4096;

pub struct Line {
    pub number: usize,
    pub text: String,
    pub separator: u8,
    /// The first cells, as they are written. There is always one.
    cells: Vec<String>,
    /// How many cells there are, up to the last one that is not empty.
    pub width: usize,
    /// Whether the line runs on out of sight.
    pub is_cut: bool,
}

impl Line {
    /// The line at the cursor, which stays where it is.
    pub fn at(source: &mut Source<'_>) -> Self {
        source.look(|source| {
            let (number, separator, length) =
                (source.line(), cells::separator(source), source.line_end());
            let (text, is_cut) = (source.text(length).into_owned(), source.has_overrun());
            let mut line = Self { number, text, separator, cells: Vec::new(), width: 0, is_cut };
            cells::first(source, separator);
            for count in 1.. {
                let length = cells::length(source, separator);
                let cell = source.text(length);
                let is_room = number::room(cells::unquote(&cell)).is_some();
                if count <= KEPT_CELLS {
                    line.cells.push(cell.trim().to_owned());
                }
                line.width = if cell.is_empty() { line.width } else { count };
                source.advance(length);
                if !cells::next(source, separator, is_room) {
                    break;
                }
            }
            // The last cell in sight may be only a part of one.
            line.cells.truncate(line.width.saturating_sub(is_cut.into()).max(1));
            line
        })
    }

    /// The cells from `first` on, without their quotes.
    pub fn cells(&self, first: usize) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.cells.iter().skip(first).map(|cell| cells::unquote(cell))
    }

    pub fn cell(&self, index: usize) -> &str {
        self.cells(index).next().unwrap_or_default()
    }

    /// How many empty cells the line begins with.
    pub fn margin(&self) -> usize {
        self.cells(0).take_while(|cell| cell.is_empty()).count()
    }

    pub fn is_indented(&self) -> bool {
        self.separator == b' ' && self.text.starts_with([' ', '\t'])
    }

    /// Whether the first cell is written as R writes a row's name, `"1"` or `[1,]`, and the second
    /// is not.
    pub fn has_row_name(&self) -> bool {
        let is_marked = |cell: &String| cell.starts_with('"') || cell.ends_with(",]");
        matches!(&self.cells[..], [first, second, ..] if is_marked(first) && !is_marked(second))
    }

    /// Whether the line ends in a separator.
    pub fn is_open_ended(&self) -> bool {
        self.separator != b' '
            && self.text.trim_end_matches(' ').ends_with(char::from(self.separator))
    }

    pub fn is_words(&self) -> bool {
        is_words(&self.text)
    }

    /// Whether the cells from `first` on are all rooms.
    pub fn has_rooms_from(&self, first: usize) -> bool {
        self.cells(first).len() > 0 && self.cells(first).all(|cell| number::room(cell).is_some())
    }

    /// Whether the cells from `first` on are `start`, `start + 1`, … in plain digits. `+0` is not.
    pub fn counts_plainly(&self, first: usize, start: usize) -> bool {
        self.cells(first).zip(start..).all(|(cell, column)| cell == column.to_string())
    }

    /// Whether the line may be a row, however damaged: at least half of it is attempts at numbers.
    pub fn is_like_row(&self) -> bool {
        let numbers = pieces(&self.text).filter(|piece| !is_name(piece)).count();
        let begins_with_number = pieces(&self.text).next().is_some_and(|piece| !is_name(piece));
        2 * numbers >= pieces(&self.text).count() && (begins_with_number || numbers > 1)
    }
}

/// What stands between separators of any kind.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"".contains(c)).filter(|it| !it.is_empty())
}

pub fn is_words(text: &str) -> bool {
    pieces(text).all(is_name) && text.contains(char::is_alphabetic)
}

pub fn has_nested_list(text: &str) -> bool {
    text.contains("[[") || text.contains("{{")
}

/// The number in a label such as `2`, `2.0`, or R's `[2,]` and `[,2]`.
pub fn label_number(label: &str) -> Option<i32> {
    let of_r = label.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    number::room(of_r.filter(|it| it.contains(',')).map_or(label, |it| it.trim_matches(',')))
}
