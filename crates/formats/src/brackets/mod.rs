//! Text with grids in brackets. Every grid is read, in order, and the rest must hold no rooms.
//!
//! This file walks the text around the grids. At each bracket, `start` tells what it is, and `grid`
//! reads it if it is one.

mod beside;
mod grid;
mod start;
mod tokens;

use std::io::Cursor;

use self::start::Start;
use self::tokens::Opener;
use crate::error::{Place, ReadError, Result, malformed, quote, too_large};
use crate::format::Format;
use crate::line;
use crate::reading::Reading;
use crate::settings::Setting;
use crate::source::{MAX_DEPTH, MAX_STRETCH, Source};

const NO_GRID: &str = "this list is no grid of plain numbers, such as [[1,2],[3,4]]";

#[derive(Default)]
pub struct Brackets {
    /// Those that are open and are no grid, outermost first.
    open: Vec<Bracket>,
    previous: Token,
    line: LineSoFar,
    /// Where the first square or curly list that is no grid opens.
    first_list: Option<Place>,
    has_read_grid: bool,
    has_read_matrix: bool,
    has_noted_helper: bool,
    /// The words of the comments so far, each at its own place, until there is a grid.
    comments: String,
    comments_end: (usize, usize),
    is_in_comments: bool,
}

/// The last thing that was no space or comment.
#[derive(Clone, Copy, Default)]
enum Token {
    #[default]
    Other,
    Comma,
    /// A `"`. A `+` after it joins strings.
    Quote,
    Operator(char, Place),
    /// A grid, or a call or list around one.
    Grid,
}

#[derive(Default)]
struct LineSoFar {
    has_begun: bool,
    names_helper: bool,
    /// Whether the next `'` or `**` ends a quotation or bold type.
    is_quoted: bool,
    is_bold: bool,
}

#[derive(Clone, Copy)]
struct Bracket {
    opener: Opener,
    place: Place,
    /// The operator before it, or before a call or list around it.
    operator: Option<(char, Place)>,
    /// Whether it is data and not code, such as a line of JSON. Then it must hold a grid.
    is_data: bool,
    has_grid: bool,
    is_in_object: bool,
    /// Whether the cursor is under a quoted key that is not a grid's.
    is_under_other_key: bool,
}

impl Brackets {
    /// Reads a grid and the rest of its line, and returns whether there was one.
    pub fn read_grid(&mut self, reading: &mut Reading<'_>) -> Result<bool> {
        loop {
            let (source, has_grid) = (&mut reading.source, reading.builder.rows > 0);
            let is_after_space = tokens::skip_spaces(source);
            let rest = source.rest();
            if rest.is_empty() || rest == "\\" {
                // A call, or `\`, carries on into the next line, which could still change the grid.
                let carries_on =
                    !rest.is_empty() || self.open.last().is_some_and(|it| it.opener.closer == b')');
                if has_grid && !carries_on {
                    return Ok(true);
                } else if !source.next_line() {
                    return self.end(reading);
                }
                if !carries_on && !source.rest().trim_start().starts_with('.') {
                    self.previous = Token::Other;
                }
                // A name may stand on the line above its table.
                let names_helper = self.line.names_helper
                    && !has_grid
                    && source.rest().trim_start().starts_with(['[', '{', '(']);
                self.line = LineSoFar { names_helper, ..LineSoFar::default() };
            } else if self.is_comment(rest, is_after_space) {
                self.skip_comment(source)?;
            } else if let Some(opener) = Opener::of(rest) {
                self.check(source, is_after_space)?;
                if !self.open_bracket(reading, opener)? {
                    return Ok(true);
                }
            } else {
                self.check(source, is_after_space)?;
                self.pass_token(source, has_grid)?;
            }
        }
    }

    fn is_comment(&self, text: &str, is_after_space: bool) -> bool {
        match text.as_bytes() {
            [b'/', b'*', ..] => true,
            [b'/' | b'#' | b'%', ..] if !self.line.has_begun => line::is_comment(text),
            // Python's `a[n // 2]` is none, and nor are `Example #1` and `n % 2`.
            [b'/', b'/', after @ ..] => {
                let bracket = after.iter().take(64).find(|byte| b"([{}])".contains(byte));
                !bracket.is_some_and(|bracket| b")]".contains(bracket))
            }
            [b'#', after @ ..] => is_after_space && !after.first().is_some_and(u8::is_ascii_digit),
            [b'%', ..] => self.has_read_matrix,
            _ => false,
        }
    }

    fn skip_comment(&mut self, source: &mut Source<'_>) -> Result<()> {
        tokens::skip_comment(source, |source, words| {
            if !self.has_read_grid && self.comments.len() < MAX_STRETCH {
                let (line, column) = (source.line() - 1, source.column() - 1);
                let (last_line, last_column) = self.comments_end;
                self.comments += &"\n".repeat(line - last_line);
                self.comments +=
                    &" ".repeat(if line == last_line { column - last_column } else { column });
                self.comments += words;
                self.comments_end = (line, column + words.chars().count());
            }
        })
    }

    /// Fails if the text at the cursor would change the grid before it, or is a row of rooms.
    fn check(&self, source: &Source<'_>, is_after_space: bool) -> Result<()> {
        let (rest, LineSoFar { has_begun, is_quoted, is_bold, .. }) = (source.rest(), &self.line);
        let ends_markup =
            || (*is_quoted && rest.starts_with('\'')) || (*is_bold && rest.starts_with("**"));
        if matches!(self.previous, Token::Grid)
            && !beside::may_follow(rest, is_after_space || !has_begun)
            && !ends_markup()
        {
            return Err(beside::would_change(rest, source.place()));
        }
        if !has_begun && !self.is_under_other_key() && line::holds_rooms(rest) {
            return Err(match self.has_read_grid {
                true => stray_row(source),
                false => stray_row(source)
                    .advise(Setting::Format(Format::Rows), "takes the text above it for titles"),
            });
        }
        Ok(())
    }

    fn is_under_other_key(&self) -> bool {
        self.open.last().is_some_and(|bracket| bracket.is_under_other_key)
    }

    /// Reads the grid that opens at the cursor, or enters the bracket. It does neither, and returns
    /// `false`, if the grid must wait until the one before it has been given.
    fn open_bracket(&mut self, reading: &mut Reading<'_>, opener: Opener) -> Result<bool> {
        let (source, outer) = (&mut reading.source, self.open.last().copied());
        let (place, is_line_start) = (source.place(), !self.line.has_begun);
        let stands_alone = outer.map_or(is_line_start, |it| it.is_data && it.opener.closer == b']');
        let start = Start::of(source, opener, stands_alone)?;
        let operator = match self.previous {
            Token::Operator(operator, place) => Some((operator, place)),
            _ => outer.filter(|it| it.opener.closer != b'}').and_then(|it| it.operator),
        };
        self.line.names_helper |=
            opener.length > 1 && beside::names_helper(tokens::name(source.rest()));

        let has_grid = reading.builder.rows > 0;
        let is_item = matches!(self.previous, Token::Comma)
            && outer.map_or(has_grid, |it| it.opener.is_list || it.opener.closer == b']');
        let is_first = outer.is_none() && self.first_list.is_none() && !self.has_read_grid;
        match start {
            _ if self.is_under_other_key() => {}
            Start::Grid | Start::Matrix if has_grid => {
                self.previous = operator.map_or(Token::Other, |_| self.previous);
                return Ok(false);
            }
            Start::Grid => {
                return grid::read_nested(reading, opener)
                    .and_then(|()| self.end_grid(reading, operator));
            }
            Start::Matrix => {
                self.has_read_matrix = true;
                return grid::read_matrix(reading, opener)
                    .and_then(|()| self.end_grid(reading, operator));
            }
            Start::Row if is_line_start && is_first => {
                return grid::read_loose(reading).and_then(|()| self.end_grid(reading, operator));
            }
            Start::Row if is_line_start || is_item => return Err(stray_row(source)),
            _ if start == Start::Row || (opener.is_list && opener.closer != b')') => {
                self.first_list.get_or_insert(place);
            }
            _ => {}
        }

        if self.open.len() == MAX_DEPTH {
            return Err(too_large(format!("brackets nest more than {MAX_DEPTH} deep")).at(place));
        }
        source.advance(opener.length);
        let is_list = opener.is_bare(b']') && !source.rest().starts_with(char::is_alphabetic);
        let (is_object, is_under_other_key) = (start == Start::Object, self.is_under_other_key());
        self.open.push(Bracket {
            opener,
            place,
            operator,
            is_data: stands_alone && (is_list || is_object),
            has_grid: false,
            is_in_object: is_object || outer.is_some_and(|it| it.is_in_object),
            is_under_other_key,
        });
        (self.previous, self.line.has_begun) = (Token::Other, true);
        Ok(true)
    }

    /// Keeps the grid that has just been read, unless it is a solution's own table.
    fn end_grid(
        &mut self,
        reading: &mut Reading<'_>,
        operator: Option<(char, Place)>,
    ) -> Result<bool> {
        (self.previous, self.line.has_begun) = (Token::Other, true);
        if std::mem::take(&mut self.line.names_helper) && beside::are_small(reading.builder.rooms())
        {
            reading.discard();
            if !std::mem::replace(&mut self.has_noted_helper, true) {
                let line = reading.source.line();
                reading
                    .builder
                    .note(format!("skipped the table that ends on line {line}: it is named as moves or scratch space"));
            }
        } else if let Some((operator, place)) = operator {
            return Err(beside::would_change(&operator.to_string(), place));
        } else {
            (self.previous, self.has_read_grid) = (Token::Grid, true);
            self.open.iter_mut().for_each(|bracket| bracket.has_grid = true);
        }
        Ok(true)
    }

    /// Moves over a name, a string or a mark that opens nothing.
    fn pass_token(&mut self, source: &mut Source<'_>, has_grid: bool) -> Result<()> {
        let (rest, name) = (source.rest(), tokens::name(source.rest()));
        let mark = rest.chars().next().unwrap_or_default();
        let is_bullet = !std::mem::replace(&mut self.line.has_begun, true)
            && rest[mark.len_utf8()..].starts_with(' ');
        let mut length = mark.len_utf8();
        let is_after_quote = matches!(std::mem::take(&mut self.previous), Token::Quote);

        if let Some(object) = self.open.last_mut().filter(|bracket| bracket.is_in_object)
            && let Some((string, is_key)) = tokens::string(rest)
        {
            length = string.len();
            if is_key {
                object.is_under_other_key = !matches!(&string[1..length - 1], "dungeon" | "grid");
            }
        } else if !name.is_empty() {
            length = name.len();
            self.line.names_helper |= beside::names_helper(name);
        } else if let Some(markup) = ["://", "<-", "->"].into_iter().find(|it| rest.starts_with(it))
        {
            length = markup.len();
        } else if rest.starts_with("**") && (self.line.is_bold || !rest[2..].starts_with(' ')) {
            (length, self.line.is_bold) = (2, !self.line.is_bold);
        } else {
            match mark {
                ']' | '}' | ')' => self.close_bracket(source, mark, has_grid)?,
                ',' => self.previous = Token::Comma,
                '"' => self.previous = Token::Quote,
                '+' if is_after_quote => {}
                ';' => self.line.names_helper = false,
                '\'' => self.line.is_quoted ^= true,
                _ if beside::OPERATORS.contains(&mark) && !is_bullet => {
                    self.previous = Token::Operator(mark, source.place());
                }
                _ => {}
            }
        }
        source.advance(length);
        Ok(())
    }

    fn close_bracket(&mut self, source: &Source<'_>, closer: char, has_grid: bool) -> Result<()> {
        let depth =
            self.open.iter().rposition(|bracket| char::from(bracket.opener.closer) == closer);
        // Prose has `1)` and `[0, 1)`, and a piece of code may end in `}`.
        let Some(depth) = depth.filter(|depth| closer != ')' || depth + 1 == self.open.len())
        else {
            let is_fault = closer == ']' || (has_grid && closer == '}');
            let error = || malformed(format!("`{closer}` closes no bracket")).at(source.place());
            return if is_fault { Err(error()) } else { Ok(()) };
        };
        let bracket = self.open[depth];
        self.open.truncate(depth);
        if bracket.has_grid && closer != '}' {
            self.previous = Token::Grid;
        } else if bracket.is_data
            && !bracket.has_grid
            && !source.rest()[1..].trim_start().starts_with(char::is_alphanumeric)
        {
            let cause = match closer {
                '}' => "this object has no grid under the key `dungeon` or `grid`",
                _ => NO_GRID,
            };
            return Err(malformed(cause).at(bracket.place));
        }
        Ok(())
    }

    /// At the end of the text, returns whether there is a last grid. With none at all, the comments
    /// are read in its place.
    fn end(&mut self, reading: &mut Reading<'_>) -> Result<bool> {
        if let Some(bracket) = self.open.iter().find(|bracket| bracket.is_data) {
            return Err(malformed("the input is cut off inside this bracket").at(bracket.place));
        } else if self.has_read_grid || reading.source.failure.is_some() {
            return Ok(reading.builder.rows > 0);
        } else if self.comments.contains(['[', '{', '(']) && !self.is_in_comments {
            reading.source = Source::new(Box::new(Cursor::new(std::mem::take(self).comments)));
            self.is_in_comments = true;
            return self.read_grid(reading);
        }
        Err(match self.first_list {
            _ if self.has_noted_helper => malformed(
                "the only table is named as moves or scratch space; rename it if it is the dungeon",
            ),
            Some(place) => malformed(format!("{NO_GRID}, and nor is any after it")).at(place),
            None => malformed("found no rooms: neither rows, nor a grid such as [[1,2],[3,4]]"),
        })
    }
}

fn stray_row(source: &Source<'_>) -> ReadError {
    let cause = format!("{} looks like a row, but is in no grid", quote(source.rest()));
    malformed(cause).at(source.place())
}
