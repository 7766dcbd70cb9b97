//! An object with quoted keys, of which only `dungeon` or `grid` is read.

use super::lexer::{self, Bracket, Token};
use crate::message::{Message, Place, Result};
use crate::source::Source;

/// Whether an object opens at the cursor: `{`, a string and a colon.
pub fn opens(source: &mut Source<'_>) -> bool {
    source.has(0, b"{")
        && source.look(|source| {
            source.advance(1);
            source.skip(char::is_whitespace);
            lexer::string(source).is_some_and(|length| skip_key(source, length))
        })
}

/// Moves over a string of this `length`, and returns whether a colon follows it.
fn skip_key(source: &mut Source<'_>, length: usize) -> bool {
    source.advance(length);
    source.skip(char::is_whitespace);
    source.eat(b':')
}

pub struct Object {
    place: Place,
    depth: usize,
    has_grid: bool,
    follows_grid: bool,
}

impl Object {
    /// An object that opens at the cursor.
    pub fn new(source: &Source<'_>) -> Self {
        Self { place: source.place(), depth: 0, has_grid: false, follows_grid: false }
    }

    pub fn is_closed(&self) -> bool {
        self.depth == 0
    }

    /// Moves over the `token` at the cursor, or the string that it begins. Returns whether that
    /// was the key of the grid.
    pub fn pass(&mut self, source: &mut Source<'_>, token: Token, length: usize) -> Result<bool> {
        let fault = |cause, place| Err(Message::new(cause).at(place));
        match token {
            Token::Quote(_) => return self.pass_string(source),
            Token::End => {
                return fault("the input is cut off: this object is never closed", self.place);
            }
            Token::Space | Token::Newline | Token::Comma => {}
            Token::Close(Bracket::Square | Bracket::Curly) => {
                (self.depth, self.follows_grid) = (self.depth - 1, false);
                if self.is_closed() && !self.has_grid {
                    return fault("this object has no `dungeon` or `grid` key", self.place);
                }
            }
            // One of the grid's brackets has closed it too soon, or an operator changes it.
            _ if self.follows_grid => {
                return fault("expected the next key or `}` after the grid", source.place());
            }
            Token::Open(Bracket::Square | Bracket::Curly) => self.depth += 1,
            _ => {}
        }
        source.advance(length);
        Ok(false)
    }

    fn pass_string(&mut self, source: &mut Source<'_>) -> Result<bool> {
        let place = source.place();
        let Some(length) = lexer::string(source) else {
            return Err(Message::new("this string is not closed on its line").at(place));
        };
        let names_grid = matches!(&source.ahead(length - 1)[1..], b"dungeon" | b"grid");
        self.follows_grid = false;
        if !names_grid || self.depth > 1 {
            source.advance(length);
        } else if skip_key(source, length) {
            if self.has_grid {
                return Err(Message::new("this is a second `dungeon` or `grid` key").at(place));
            }
            (self.has_grid, self.follows_grid) = (true, true);
        }
        Ok(self.follows_grid)
    }
}
