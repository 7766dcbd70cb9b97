//! What a line is, judged by looking at it whole.

use crate::number::{is_word, parse};
use crate::text::{first_line, is_line_ending, space_length};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Any run of spaces and tabs.
    Spaces,
    Tabs,
    Commas,
    Semicolons,
    /// A Markdown table's.
    Bars,
}

impl Separator {
    /// The separator of `line`. Where several marks appear, the one least likely to be part of a
    /// cell wins: `4,0;5,0` has semicolons and decimal commas.
    pub fn of(line: &str) -> Self {
        let unquoted: String = line.split('"').step_by(2).collect::<Vec<_>>().join("q");
        // Tabs at the ends are padding, unless they are all that separates a number from nothing.
        let is_one_number = parse(unquoted.trim()).is_ok();
        let inner = if is_one_number { &unquoted } else { unquoted.trim() };
        let has_tabs = inner.contains('\t') && !inner.contains(",\t");
        match () {
            _ if unquoted.contains('|') => Self::Bars,
            _ if unquoted.contains(';') => Self::Semicolons,
            _ if has_tabs => Self::Tabs,
            _ if unquoted.contains(',') => Self::Commas,
            _ => Self::Spaces,
        }
    }

    /// The one byte that separates. `None` for spaces, where any number do.
    pub fn byte(self) -> Option<u8> {
        match self {
            Self::Spaces => None,
            Self::Tabs => Some(b'\t'),
            Self::Commas => Some(b','),
            Self::Semicolons => Some(b';'),
            Self::Bars => Some(b'|'),
        }
    }

    /// The cells of a header, without padding, quotes or a trailing separator.
    pub fn split(self, line: &str) -> Vec<&str> {
        let line = match self {
            Self::Bars => line.trim_start().strip_prefix('|').unwrap_or(line),
            _ => line,
        };
        let mut quoted = false;
        let cells = line.split(|c: char| {
            quoted ^= c == '"';
            !quoted && self.byte().map_or(c.is_whitespace(), |byte| c == char::from(byte))
        });
        let mut cells: Vec<&str> = cells
            .filter(|cell| self != Self::Spaces || !cell.is_empty())
            .map(|cell| cell.trim().trim_matches('"').trim())
            .collect();
        cells.pop_if(|last| last.is_empty());
        cells
    }
}

/// The pieces of `line` between separators of any kind.
pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"');
    line.split(separates).filter(|token| !token.is_empty())
}

pub fn is_words(text: &str) -> bool {
    tokens(text).all(is_word) && text.contains(char::is_alphabetic)
}

/// Whether `cell` is `expected`, in any spelling.
pub fn is_number(cell: &str, expected: usize) -> bool {
    parse(cell).is_ok_and(|(value, _)| usize::try_from(value) == Ok(expected))
}

/// Whether `cells` are 0, 1, 2, … in plain digits, as pandas names columns.
pub fn is_counting(cells: &[&str]) -> bool {
    cells.iter().enumerate().all(|(index, cell)| *cell == itoa::Buffer::new().format(index))
}

/// Whether the line that `bytes` begins with holds nothing: it is blank, bare separators, a code
/// fence or, where there `may_be_rule`, the dashes under a Markdown table's header.
#[inline]
pub fn is_filler(bytes: &[u8], may_be_rule: bool) -> bool {
    let mut rest = bytes;
    let mut has_separator = false;
    loop {
        rest = match rest {
            [] => return true,
            [byte, ..] if is_line_ending(*byte) => return true,
            [b',' | b';' | b'|' | b'\t', after @ ..] => {
                has_separator = true;
                after
            }
            // Alone, `""` is how pandas writes a missing value in a single column.
            [b'"', b'"', after @ ..]
                if has_separator || matches!(after, [b',' | b';' | b'\t', ..]) =>
            {
                after
            }
            [b'`', b'`', b'`', language @ ..] => {
                return first_line(language).trim_ascii().iter().all(u8::is_ascii_alphabetic);
            }
            [b'-' | b':', ..] if may_be_rule => {
                let line = first_line(bytes);
                return line.contains(&b'|') && line.iter().all(|byte| b"|-: \t".contains(byte));
            }
            _ => match space_length(rest) {
                0 => return false,
                length => &rest[length..],
            },
        };
    }
}
