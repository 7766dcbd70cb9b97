//! What lies between the items of a list, and means nothing.

use super::lexer::{Token, kind, token};
use crate::message::{Message, Result};
use crate::source::{Source, is_space};

/// What may stand between the items of a list, besides spaces, comments and `\` at a line's end.
#[derive(Clone, Copy)]
pub struct Gaps {
    /// MATLAB's `%` and `...`.
    pub of_matrix: bool,
    /// The mark at the start of each line, since the whole list is in a comment.
    pub in_comment: bool,
}

impl Gaps {
    /// Moves over gaps to the next token on the line, and returns that token.
    #[inline(always)]
    pub fn skip_in_line(self, source: &mut Source<'_>) -> Result<Token> {
        loop {
            match kind(source) {
                Token::Space => source.skip(is_space),
                Token::LineComment if self.of_matrix || !source.has(0, b"%") => {
                    let length = source.line_end();
                    source.advance(length);
                }
                Token::BlockComment => skip_block_comment(source)?,
                Token::Operator if self.continues_line(source) => self.skip_line(source),
                token => return Ok(token),
            }
        }
    }

    /// The same, and over line endings.
    #[inline]
    pub fn skip(self, source: &mut Source<'_>) -> Result<Token> {
        loop {
            match self.skip_in_line(source)? {
                Token::Newline => self.skip_line(source),
                token => return Ok(token),
            }
        }
    }

    pub fn skip_line(self, source: &mut Source<'_>) {
        source.skip_line();
        if self.in_comment {
            source.skip(is_space);
            if let Some(mark @ (b'#' | b'/' | b'%' | b'*')) = source.peek(0) {
                source.skip(|found| found == char::from(mark));
            }
        }
    }

    fn continues_line(self, source: &mut Source<'_>) -> bool {
        let length = token(source).1;
        let is_mark = matches!((source.ahead(length), self.of_matrix), (b"\\", _) | (b"...", true));
        is_mark && {
            let end = source.run_end(length, is_space);
            source.ends_line(end)
        }
    }
}

fn skip_block_comment(source: &mut Source<'_>) -> Result<()> {
    let place = source.place();
    source.advance(2);
    while !source.has(0, b"*/") {
        if source.peek(0).is_none() {
            return Err(Message::new("the comment that this `/` begins is never closed").at(place));
        }
        source.advance(1);
    }
    source.advance(2);
    Ok(())
}
