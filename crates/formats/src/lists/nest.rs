//! The inside of a grid, where everything must be a bracket, a separator, a comment or a room.

use dungeon_core::GridError;
use logos::Logos;

use self::Inside::{Close, Comma, Gap, MatrixGap, Newline, Open, Semicolon, Word};
use super::Opening;
use crate::draft::Draft;
use crate::error::{Place, ReadError, Result, quote};
use crate::number;

#[derive(Clone, Copy, Default, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
#[logos(subpattern size = r"(\[[0-9]*\]){1,2}")]
#[logos(subpattern prefix = r"&?vec!|&|new *[[:word:]]* *(?&size)|(?&size)int[[:word:]]*")]
enum Inside {
    /// With Rust's `vec!` or `&`, Java's `new int[]` or Go's `[]int`. It holds its closing bracket.
    #[regex(r"((?&prefix)\s*)?\[", |_| b']')]
    #[regex(r"((?&prefix)\s*)?\{", |_| b'}')]
    Open(u8),
    #[regex(r"[\]}]", |lexer| lexer.slice()[0])]
    Close(u8),
    #[token(",")]
    Comma,
    #[token(";")]
    Semicolon,
    #[regex(r"\r\n|\r|\n")]
    Newline,
    /// Spaces, a comment or a continuation.
    #[regex(r"[\s--\r\n]+|/\*([^*]|\*+[^*/])*\*+/|\\[ \t]*(\r\n|\r|\n)")]
    #[regex(r"(#|//)(?-u:[^\r\n])*", allow_greedy = true)]
    Gap,
    /// MATLAB's comment or continuation.
    #[regex(r"%(?-u:[^\r\n])*|\.\.\.[ \t]*(\r\n|\r|\n)", allow_greedy = true)]
    MatrixGap,
    #[regex(r"([^\s\[\]{},;#%/\\]|/[[:alnum:]])+", priority = 1)]
    #[regex(r"[-+−–]?[0-9]+([\s--[:ascii:]][0-9]{3})+(?-u:\b)")]
    #[default]
    Word,
}

/// One outermost list: a grid, a list of grids, a matrix, or rows that have lost their grid.
pub struct Nest {
    opening: Opening,
    /// The open brackets, each with its closer. A row is open when there are `depth` of them.
    open: Vec<(Place, u8)>,
    depth: usize,
    has_rooms: bool,
    /// Whether this row has commas, once its second room has shown that. NumPy prints none.
    has_commas: Option<bool>,
    /// The last token that was no gap.
    previous: Inside,
}

impl Nest {
    pub fn new(opening: Opening) -> Self {
        let depth = if opening == Opening::Grid { 2 } else { 1 };
        Self { opening, open: vec![], depth, has_rooms: false, has_commas: None, previous: Comma }
    }

    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Reads to the end of the next grid. Returns `false` if the list of grids ends instead.
    pub fn read_grid(&mut self, draft: &mut Draft<'_>) -> Result<bool> {
        let (is_matrix, is_loose) = (self.opening == Opening::Matrix, self.opening == Opening::Row);
        let mut row = draft.text.place();
        loop {
            let (place, (token, length)) = (draft.text.place(), draft.text.scan());
            // How many lists lie between the cursor and the rooms.
            let above = self.depth - self.open.len();
            match token {
                Word if above == 0 && length > 0 => {
                    self.read_rooms(draft, length)?;
                    draft.check_row(row, false)?;
                    continue;
                }
                Semicolon | Newline | Close(b']') if is_matrix => {
                    if matches!(self.previous, Word | Comma) {
                        draft.check_row(Place { column: 0, ..place }, true)?;
                    }
                    self.open.pop_if(|_| token == Close(b']'));
                }
                Gap | Newline | MatrixGap if is_matrix || token != MatrixGap => {
                    // Were this Python's `7 // 2,`, it would hide the comma.
                    if self.previous == Word && draft.text.arrived().starts_with(b"//") {
                        self.has_commas.get_or_insert(true);
                    }
                    draft.text.advance(length);
                    continue;
                }
                Comma if matches!(self.previous, Word | Close(_)) => {}
                Open(closer) if above > 0 || (self.depth == 2 && !self.has_rooms) => {
                    if is_loose && place.line > row.line + 1 {
                        draft.note_gap(row.line + 1);
                    }
                    self.open.push((place, closer));
                    (row, self.depth) = (place, self.depth.max(self.open.len()));
                }
                Close(mark) if self.open.pop_if(|open| open.1 == mark).is_some() => match above {
                    0 => draft.check_row(std::mem::replace(&mut row, place), true)?,
                    1 if draft.shape.0 == 0 => refuse!("{row}: {}", GridError::NoRows),
                    _ => {}
                },
                _ if is_loose && self.is_closed() => return Ok(true),
                _ => refuse!("{place}: {}", self.unexpected(token, &draft.text.spell(length))),
            }
            draft.text.advance(length);
            self.previous = token;
            if matches!(token, Close(_)) && (above > 0 || is_matrix) {
                return Ok(above < 2);
            }
        }
    }

    /// Reads a run of rooms, or else the one whose `length` is given.
    fn read_rooms(&mut self, draft: &mut Draft<'_>, length: usize) -> Result<()> {
        let (place, is_first) = (draft.text.place(), !matches!(self.previous, Word | Comma));
        let follows_comma = std::mem::replace(&mut self.previous, Word) == Comma;
        self.has_rooms = true;
        if is_first {
            self.has_commas = None;
        } else if *self.has_commas.get_or_insert(follows_comma) != follows_comma {
            let word = draft.text.spell(length);
            number::parse(&word).map_err(|error| invalid!("{place}: {error}"))?;
            refuse!("{place}: a comma is missing from this row, near {}", quote(&word));
        }
        let separator = if self.has_commas == Some(false) { b' ' } else { b',' };
        match draft.push_run([separator, self.open[self.depth - 1].1], 0)? {
            0 => {
                let word = draft.text.spell(length);
                draft.text.advance(length);
                draft.push(&word, place, follows_comma).map_err(|it| invalid!("{place}: {it}"))?;
                if let [b'0', b'0'..=b'9', ..] = word.trim_start_matches(['-', '+']).as_bytes() {
                    refuse!("{place}: ambiguous: {} may be octal; drop the first 0", quote(&word));
                }
            }
            taken => self.has_commas = self.has_commas.or((taken > 1).then_some(true)),
        }
        Ok(())
    }

    fn unexpected(&self, token: Inside, found: &str) -> ReadError {
        let above = self.depth - self.open.len();
        let expected = ["a room", "a row in brackets", "a grid in brackets"][above.min(2)];
        match (token, found.trim(), self.open.last()) {
            (Open(_), ..) => invalid!("lists nest no deeper than a list of grids"),
            (_, "", Some((at, _))) => invalid!("the input is cut off: the bracket at {at} is open"),
            (_, "...", _) => number::not_a_number("..."),
            (Comma, ..) if above == 0 => number::not_a_number(""),
            (_, found, _) => invalid!("expected {expected}, but found {}", quote(found)),
        }
    }
}
