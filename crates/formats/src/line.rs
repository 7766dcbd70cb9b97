//! Splits a line into cells, and tells rows from titles, comments and rules.

use crate::number::{self, is_name, is_number};

/// The characters that may be drawn between the columns of a table.
const BARS: [char; 5] = ['|', '│', '┃', '┆', '║'];

/// What stands between the cells of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Separator {
    Bar = b'|',
    Semicolon = b';',
    Tab = b'\t',
    Comma = b',',
    Space = b' ',
}

impl Separator {
    /// The separator of `line`. Outside quotes, it looks for bars, semicolons, tabs and commas, in
    /// that order. With none of them, the separator is spaces.
    pub fn of(line: &str) -> Self {
        let remark =
            line.match_indices([' ', '\t']).find(|&(at, _)| is_trailing_comment(&line[at + 1..]));
        let line = line[..remark.map_or(line.len(), |(at, _)| at)].trim_start();
        // A trailing tab separates cells only if the line has no spaces. Otherwise it is padding.
        let line = if line.contains(' ') { line.trim_end() } else { line };
        // R prints its labels as `[1,]` and `[,1]`.
        let line = line.replace(",]", "").replace("[,", "").replace(",\t", ",");
        let unquoted = || line.split('"').step_by(2).flat_map(str::chars);
        let all = [Self::Bar, Self::Semicolon, Self::Tab, Self::Comma];
        all.into_iter().find(|it| unquoted().any(|c| it.is(c))).unwrap_or(Self::Space)
    }

    fn is(self, character: char) -> bool {
        character == char::from(self as u8) || (self == Self::Bar && BARS.contains(&character))
    }

    /// The length of the spaces that `text` begins with.
    pub fn padding(self, text: &str) -> usize {
        let is_padding = |c: char| c.is_whitespace() && (self, c) != (Self::Tab, '\t');
        text.len() - text.trim_start_matches(is_padding).len()
    }

    /// The length of what stands before the first cell of `line`: spaces, and a table's left edge.
    pub fn indent(self, line: &str) -> usize {
        if self == Self::Bar { self.gap(line) } else { self.padding(line) }
    }

    /// The length of what stands between a cell and the next, at the start of `text`.
    pub fn gap(self, text: &str) -> usize {
        let text_after = &text[self.padding(text)..];
        let next = text_after.strip_prefix(|c| self.is(c)).unwrap_or(text_after);
        text.len() - next.len() + self.padding(next)
    }

    /// The cell that `text` begins with, including any quotes.
    pub fn cell(self, text: &str) -> &str {
        let mut is_quoted = false;
        let mut characters = text.char_indices();
        let end = characters.find(|&(at, character)| {
            is_quoted ^= character == '"' && text.starts_with('"');
            let is_gap = character.is_whitespace() && number::begins_with_gap(&text[at..]);
            let ends_here =
                || self == Self::Space || is_trailing_comment(&text[at + character.len_utf8()..]);
            !is_quoted && (self.is(character) || (is_gap && ends_here()))
        });
        text[..end.map_or(text.len(), |(at, _)| at)].trim_end()
    }

    /// Whether `text`, at the start of a cell, has only empty cells and a comment left.
    pub fn is_at_row_end(self, text: &str) -> bool {
        let left = text.trim_start_matches(|c: char| self.is(c) || c.is_whitespace() || c == '"');
        left.is_empty() || (is_trailing_comment(left) && !text.contains('"'))
    }
}

/// Whether `text`, after a cell, is a comment. A word must follow `#` or `%`, since a map may use
/// those characters for walls.
fn is_trailing_comment(text: &str) -> bool {
    let words = text.strip_prefix(['#', '%']).map(str::trim_start);
    text.starts_with("//")
        || (words.is_some_and(|it| it.starts_with(char::is_alphabetic)) && is_comment(text))
}

/// Whether the whole of `line` is a comment.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    // A spreadsheet shows `####` for a number that does not fit its column.
    let is_overflow =
        line.starts_with("##") && line.trim_start_matches('#').starts_with([',', ';', '\t']);
    line.starts_with("//")
        || (line.starts_with(['#', '%']) && !is_overflow && !number::is_spreadsheet_error(line))
}

/// Whether `line` is a horizontal rule, such as `+---+` or `|:-:|`.
pub fn is_rule(line: &str) -> bool {
    let is_stroke =
        |c: char| "-=:+".contains(c) || (('─'..='╿').contains(&c) && !BARS.contains(&c));
    let is_drawn = line.chars().all(|c| is_stroke(c) || c.is_whitespace() || BARS.contains(&c));
    // A lone dash may stand for a missing room, but Markdown's shortest rule is `|-|-|`.
    let mut strokes = line.split(|c| !is_stroke(c));
    is_drawn && (line.contains("|-|") || strokes.any(|strokes| strokes.chars().count() > 1))
}

/// Whether `line` has nothing but spaces and empty cells.
pub fn is_blank(line: &str) -> bool {
    // pandas writes a missing value in a single column as `""`.
    line.trim() != "\"\""
        && line.chars().all(|c| c.is_whitespace() || ",;\"".contains(c) || BARS.contains(&c))
}

/// Whether a list in brackets opens in `line`. The brackets of `hp [m]` and `x[0]` are not lists.
pub fn opens_list(line: &str) -> bool {
    let last_closer = line.rfind(']');
    line.match_indices(['[', '{', '(']).any(|(at, bracket)| {
        let (before, after) = (&line[..at], line[at + 1..].trim_start());
        let after_name = after.trim_start_matches(|c: char| c.is_alphanumeric() || c == '.');
        let is_index =
            bracket == "[" && before.ends_with(char::is_alphanumeric) && last_closer > Some(at);
        let is_r_label = bracket == "[" && after_name.starts_with(",]");
        let has_item = after.starts_with(|c: char| {
            c.is_ascii_digit() || "\"'".contains(c) || number::SIGNS.contains(&c)
        });
        let has_comment = ["//", "/*", "...", "\\"].iter().any(|mark| after.starts_with(mark))
            || (after.starts_with(['#', '%']) && line[at + 1..].starts_with(' '));
        after.is_empty()
            || has_comment
            || after_name.starts_with(['[', '{', '(', '!'])
            || (bracket != "(" && has_item && !is_index && !is_r_label)
    })
}

/// Whether `line`, in prose or code, may be a row of a grid: it begins with two numbers, or has no
/// brackets and is mostly numbers.
pub fn may_hold_rooms(line: &str) -> bool {
    if line.starts_with(['[', '{', '(']) {
        return false;
    }
    let is_gap = |c: char| c.is_whitespace() || ",;]}\"".contains(c) || BARS.contains(&c);
    let mut words = line.split(is_gap).filter(|word| !word.is_empty());
    let begins_so = words.next().is_some_and(is_number) && words.next().is_some_and(is_number);
    let is_numbers = |line: Line| line.numbers() > 1 && line.is_mostly_numbers();
    begins_so || (!line.contains(['[', '{', '(', '=', ':']) && is_numbers(Line::new(line)))
}

pub struct Cell {
    pub text: String,
    pub is_quoted: bool,
}

impl Cell {
    pub fn new(raw: &str) -> Self {
        // R prints the number of a matrix's row as `[1,]`.
        let r_label = raw.strip_prefix('[').and_then(|label| label.strip_suffix(",]"));
        let is_quoted = r_label.is_some() || raw.starts_with('"');
        Self { text: r_label.unwrap_or(number::unwrap(raw)).to_owned(), is_quoted }
    }
}

/// A line, split into cells. Empty cells at its end are left out.
pub struct Line {
    pub separator: Separator,
    pub cells: Vec<Cell>,
    /// Whether it ends in a separator, as the short lines of a spreadsheet do.
    pub is_padded: bool,
    /// Its width, counting the empty cells at its end.
    padded_width: usize,
}

impl Line {
    pub fn new(text: &str) -> Self {
        Self::split(text, Separator::of(text))
    }

    pub fn split(text: &str, separator: Separator) -> Self {
        let mut rest = &text[separator.indent(text)..];
        let mut cells = Vec::new();
        while !rest.is_empty() && !is_trailing_comment(rest) {
            let cell = separator.cell(rest);
            cells.push(Cell::new(cell));
            rest = &rest[cell.len()..];
            rest = &rest[separator.gap(rest)..];
        }
        let is_padded = text.trim_end_matches([' ', '"']).ends_with(|c| separator.is(c));
        let padded_width = cells.len() + usize::from(is_padded);
        while cells.len() > 1 && cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
        Self { separator, cells, is_padded, padded_width }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether it is narrower than `other` only because its last cells are empty.
    pub fn has_empty_cells_above(&self, other: &Self) -> bool {
        self.width() < other.width() && self.padded_width >= other.padded_width
    }

    /// How many cells on the left are empty.
    pub fn margin(&self) -> usize {
        self.cells.iter().position(|cell| !cell.text.is_empty()).unwrap_or(0)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty())
    }

    /// How many cells are numbers, counting negatives such as `(4)`.
    pub fn numbers(&self) -> usize {
        self.filled().filter(|text| is_number(text) || number::is_accounting_negative(text)).count()
    }

    pub fn is_mostly_numbers(&self) -> bool {
        2 * self.numbers() > self.filled().count()
    }

    /// Whether it is like a header in quotes: `"10","20"` or `id,"1","2"`, but not `"-9","start"`.
    pub fn is_quoted_header(&self) -> bool {
        self.cells.last().is_some_and(|cell| cell.is_quoted)
            && self.cells.iter().all(|cell| cell.is_quoted || !is_number(&cell.text))
            && (self.filled().next().is_some_and(is_name) || self.filled().all(is_number))
    }

    pub fn has_name(&self) -> bool {
        self.filled().any(is_name)
    }

    /// Whether it has at least one name, and nothing else but punctuation such as `=`.
    pub fn is_words(&self) -> bool {
        self.has_name()
            && self.filled().all(|text| is_name(text) || !text.contains(char::is_alphanumeric))
    }

    /// Whether it is a row of rooms, valid or damaged, once `skipped` cells are dropped.
    pub fn is_row(&self, skipped: usize) -> bool {
        let has_number_at =
            |index: usize| self.cells.get(index).is_some_and(|it| is_number(&it.text));
        has_number_at(self.margin()) || has_number_at(skipped) || self.is_mostly_numbers()
    }
}
