//! Parses text with grids in brackets. Every grid is read, in order, and the rest of the text must
//! hold no rooms.
//!
//! This file scans the text around the grids. At each opening bracket, `start` classifies it, and
//! `grid` reads it if it is a grid.

mod beside;
mod context;
mod fallback;
mod grid;
mod nesting;
mod start;
mod tokens;

use std::io::Cursor;

use self::context::{LineSoFar, Token};
use self::fallback::Fallback;
use self::nesting::{Bracket, Object};
use self::start::Start;
use self::tokens::Opener;
use crate::error::{Place, ReadError, Result, malformed, quote, too_large};
use crate::format::Format;
use crate::line;
use crate::scanner::Scanner;
use crate::settings::Setting;
use crate::source::{MAX_DEPTH, Source};

const NO_GRID: &str = "this list is not a grid of plain numbers, such as [[1,2],[3,4]]";

/// Punctuation that only looks like an operator or a quote: in URLs, arrows and Rust's lifetimes.
const NOT_OPERATORS: [&str; 5] = ["://", "<-", "->", "&'", "<'"];

#[derive(Default)]
pub struct Brackets {
    /// The open brackets that are not grids, outermost first.
    open: Vec<Bracket>,
    previous: Token,
    line: LineSoFar,
    /// The place of the first square or curly list that is not a grid.
    first_list: Option<Place>,
    has_read_grid: bool,
    has_read_matrix: bool,
    fallback: Fallback,
}

impl Brackets {
    /// Reads a grid and the rest of its line, and returns whether there was one.
    pub fn read_grid(&mut self, scanner: &mut Scanner<'_>) -> Result<bool> {
        loop {
            let (source, has_grid) = (&mut scanner.source, scanner.builder.rows > 0);
            let is_after_space = tokens::skip_spaces(source);
            let rest = source.rest();
            if rest.is_empty() || rest == "\\" {
                let continues =
                    !rest.is_empty() || self.open.last().is_some_and(Bracket::may_go_on);
                if has_grid && !continues {
                    return Ok(true);
                } else if !source.next_line() {
                    return self.end(scanner);
                }
                if !continues && !source.rest().trim_start().starts_with('.') {
                    self.previous = Token::Other;
                }
                // A name may stand on the line above its table.
                let expects_helper = self.line.expects_helper
                    && !has_grid
                    && source.rest().trim_start().starts_with(['[', '{', '(']);
                self.line = LineSoFar { expects_helper, ..LineSoFar::default() };
            } else if self.is_comment(rest, is_after_space) {
                tokens::skip_comment(source, |source, words| {
                    if !self.has_read_grid {
                        self.fallback.keep_comment(source, words);
                    }
                })?;
            } else if let Some(bracket @ Bracket { object: Some(_), .. }) = self.open.last_mut()
                && (matches!(self.previous, Token::Comma) || !self.line.has_begun)
                && let Some(key) = tokens::key(rest)
            {
                bracket.enter_key(key);
                self.line.expects_helper = beside::is_helper_name(key.trim_matches(tokens::QUOTES));
                (self.previous, self.line.has_begun) = (Token::Other, true);
                source.advance(key.len());
            } else if let Some(opener) = Opener::of(rest) {
                self.check(source, is_after_space)?;
                if !self.open_bracket(scanner, opener)? {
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
            // Python's `a[n // 2]` is not a comment, and nor are `Example #1` and `n % 2`.
            [b'/', b'/', after @ ..] => {
                let bracket = after.iter().take(64).find(|byte| b"([{}])".contains(byte));
                !bracket.is_some_and(|bracket| b")]".contains(bracket))
            }
            [b'#', after @ ..] => is_after_space && !after.first().is_some_and(u8::is_ascii_digit),
            [b'%', ..] => self.has_read_matrix,
            _ => false,
        }
    }

    /// Fails if the text at the cursor would change the grid before it, or is a row of rooms.
    fn check(&self, source: &Source<'_>, is_after_space: bool) -> Result<()> {
        let (rest, LineSoFar { has_begun, is_quoted, is_bold, .. }) = (source.rest(), &self.line);
        let ends_markup =
            || (*is_quoted && rest.starts_with('\'')) || (*is_bold && rest.starts_with("**"));
        let is_after_grid = match self.previous {
            Token::Grid => true,
            Token::AroundGrid => !beside::continues_code(rest),
            _ => false,
        };
        if is_after_grid
            && !beside::may_follow(rest, is_after_space || !has_begun)
            && !ends_markup()
        {
            return Err(beside::would_change(rest, source.place()));
        }
        if !has_begun && !nesting::is_under_other_key(&self.open) && line::may_hold_rooms(rest) {
            return Err(match self.has_read_grid {
                true => stray_row(source),
                false => stray_row(source)
                    .advise(Setting::Format(Format::Rows), "reads the text above it as titles"),
            });
        }
        Ok(())
    }

    /// Reads the grid that opens at the cursor, or enters the bracket. If a grid opens here while
    /// the previous one has not yet been returned, it does neither and returns `false`.
    fn open_bracket(&mut self, scanner: &mut Scanner<'_>, opener: Opener) -> Result<bool> {
        let (source, outer) = (&mut scanner.source, self.open.last().copied());
        let (place, is_line_start) = (source.place(), !self.line.has_begun);
        let stands_alone = outer.map_or(is_line_start, |it| it.is_data && it.opener.closer == b']');
        let mut start = Start::of(source, opener, stands_alone)?;
        let operator = match self.previous {
            Token::Operator(operator, place) => Some((operator, place)),
            _ => outer.filter(|it| it.opener.closer != b'}').and_then(|it| it.operator),
        };
        if opener.length > 1 {
            self.line.see_name(tokens::name(source.rest()));
            // The colon of `for (auto move:vector<Move>{` looks like a part of the type.
            self.line.expects_helper |=
                self.line.has_loop && source.rest()[..opener.length].contains(':');
        }
        if matches!(start, Start::Grid | Start::Matrix) {
            if let Some(object) = nesting::object_that_skips(&mut self.open, source)? {
                // The object's grid key must then hold a grid, or this one would be lost silently.
                object.is_data |= !self.line.expects_helper;
                start = Start::Code;
            } else if !self.line.expects_helper {
                nesting::refuse_second_grid(&self.open, place)?;
            }
        }

        let has_grid = scanner.builder.rows > 0;
        let is_item = matches!(self.previous, Token::Comma)
            && outer.map_or(has_grid, |it| it.opener.is_list || it.opener.closer == b']');
        let is_first = outer.is_none() && self.first_list.is_none() && !self.has_read_grid;
        match start {
            Start::Grid | Start::Matrix if has_grid => {
                self.previous = operator.map_or(Token::Other, |_| self.previous);
                return Ok(false);
            }
            Start::Grid => grid::read_nested(scanner, opener)?,
            Start::Matrix => {
                self.has_read_matrix = true;
                grid::read_matrix(scanner, opener)?;
            }
            _ if nesting::is_under_other_key(&self.open) => {}
            Start::Row if is_line_start && is_first => grid::read_loose(scanner)?,
            Start::Row if is_line_start || is_item => return Err(stray_row(source)),
            _ if start == Start::Row || (opener.is_list && opener.closer != b')') => {
                self.first_list.get_or_insert(place);
            }
            _ => {}
        }

        if !has_grid && scanner.builder.rows > 0 {
            return self.end_grid(scanner, operator).map(|()| true);
        }

        let source = &mut scanner.source;
        if self.open.len() == MAX_DEPTH {
            return Err(too_large(format!("brackets nest more than {MAX_DEPTH} deep")).at(place));
        }
        let stands_for_grid = opener.closer == b')'
            && (opener.is_list || beside::makes_array(&source.rest()[..opener.length]));
        source.advance(opener.length);
        let is_list = opener.is_bare(b']') && !source.rest().starts_with(char::is_alphabetic);
        let object = matches!(start, Start::Object { .. }).then(Object::default);
        self.open.push(Bracket {
            opener,
            place,
            operator,
            is_data: stands_alone && (is_list || start == Start::Object { is_quoted: true }),
            has_grid: false,
            stands_for_grid,
            object,
        });
        // A loop over a list that has grids in it goes through test cases, and not through moves.
        self.line.expects_helper &= !(self.line.has_loop && opener.is_list);
        (self.previous, self.line.has_begun) =
            (object.map_or(Token::Other, |_| Token::Comma), true);
        Ok(true)
    }

    /// Keeps the grid that has just been read, unless it is a solution's helper table.
    fn end_grid(
        &mut self,
        scanner: &mut Scanner<'_>,
        operator: Option<(char, Place)>,
    ) -> Result<()> {
        (self.previous, self.line.has_begun) = (Token::Other, true);
        let is_helper = std::mem::take(&mut self.line.expects_helper)
            && beside::are_small(scanner.builder.rooms());
        if is_helper
            && (self.fallback.keep_table(&scanner.builder, scanner.source.line())
                || self.has_read_grid)
        {
            scanner.discard();
            self.open.iter_mut().for_each(|bracket| bracket.is_data = false);
        } else if let Some((operator, place)) = operator {
            return Err(beside::would_change(&operator.to_string(), place));
        } else {
            nesting::refuse_second_grid(&self.open, scanner.source.whole_line())?;
            (self.previous, self.has_read_grid) = (Token::Grid, true);
            self.open.iter_mut().for_each(|bracket| bracket.has_grid = true);
        }
        if self.has_read_grid {
            let reason = "it is named as moves or scratch space";
            self.fallback.note_table(&mut scanner.builder, "skipped", reason);
        }
        Ok(())
    }

    /// Moves over a name, a string, or punctuation other than an opening bracket.
    fn pass_token(&mut self, source: &mut Source<'_>, has_grid: bool) -> Result<()> {
        let (rest, name) = (source.rest(), tokens::name(source.rest()));
        let mark = rest.chars().next().unwrap_or_default();
        // At the start of a line, `- ` is a bullet and `@` begins a decorator.
        let is_markup = !std::mem::replace(&mut self.line.has_begun, true)
            && (mark == '@' || rest[mark.len_utf8()..].starts_with(' '));
        let mut length = mark.len_utf8();
        let is_after_quote = matches!(std::mem::take(&mut self.previous), Token::Quote);

        if let Some(string) =
            nesting::innermost_object(&self.open).and_then(|_| tokens::string(rest))
        {
            length = string.len();
        } else if !name.is_empty() {
            length = name.len();
            self.line.see_name(name);
        } else if let Some(marks) = NOT_OPERATORS.into_iter().find(|it| rest.starts_with(it)) {
            length = marks.len();
        } else if rest.starts_with("**") && (self.line.is_bold || !rest[2..].starts_with(' ')) {
            (length, self.line.is_bold) = (2, !self.line.is_bold);
        } else {
            match mark {
                ']' | '}' | ')' => self.close_bracket(source, mark, has_grid)?,
                ',' => self.previous = Token::Comma,
                '"' => self.previous = Token::Quote,
                '+' if is_after_quote => {}
                ';' => {
                    (self.line.has_loop, self.line.expects_helper) = (false, false);
                    // What looked like an object was a block, such as a class with typed fields.
                    self.open.last_mut().and_then(|bracket| bracket.object.take());
                }
                // Java and C++ write a loop over a table as `for (int[] move : …)`.
                ':' => self.line.expects_helper |= self.line.has_loop && !self.open.is_empty(),
                '\'' => self.line.is_quoted ^= true,
                _ if beside::OPERATORS.contains(&mark) && !is_markup => {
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
        if bracket.has_grid && !bracket.stands_for_grid {
            self.open.iter_mut().for_each(|outer| outer.stands_for_grid = false);
        }
        if bracket.has_grid && closer != '}' {
            self.previous = if bracket.stands_for_grid { Token::Grid } else { Token::AroundGrid };
        } else if bracket.is_data
            && !bracket.has_grid
            && !source.rest()[1..].trim_start().starts_with(char::is_alphanumeric)
        {
            let cause = match closer {
                '}' => "this object has no grid; put one under the key `dungeon` or `grid`",
                _ => NO_GRID,
            };
            return Err(malformed(cause).at(bracket.place));
        }
        Ok(())
    }

    /// At the end of the text, returns whether there is a last grid. With none at all, the
    /// [`Fallback`] is read in its place.
    fn end(&mut self, scanner: &mut Scanner<'_>) -> Result<bool> {
        if let Some(bracket) = self.open.iter().find(|bracket| bracket.is_data) {
            return Err(malformed("the input is cut off inside this bracket").at(bracket.place));
        } else if self.has_read_grid || scanner.source.failure.is_some() {
            return Ok(scanner.builder.rows > 0);
        } else if let Some(text) = self.fallback.next_text(&mut scanner.builder) {
            scanner.source = Source::new(Box::new(Cursor::new(text)));
            self.fallback = std::mem::take(self).fallback;
            return self.read_grid(scanner);
        }
        Err(match self.first_list {
            Some(place) => malformed(format!("{NO_GRID}, and no grid follows it")).at(place),
            None => malformed("found no rooms: neither rows, nor a grid such as [[1,2],[3,4]]"),
        })
    }
}

fn stray_row(source: &Source<'_>) -> ReadError {
    let cause = format!("{} looks like a row, but is outside every grid", quote(source.rest()));
    malformed(cause).at(source.place())
}
