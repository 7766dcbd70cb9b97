//! A look ahead at what the text holds, for when its first grid is not a sure one.

use super::context::Context;
use super::find::{Find, find};
use super::lexer::{self, Token};
use super::object;
use crate::number::is_number;
use crate::source::Source;

/// What a survey meets.
pub enum Sight {
    Grid(Find),
    /// An object, outside comments.
    Object,
    /// A line of numbers and separators alone, outside grids and comments.
    BareRow,
    /// A line that would be one, but for some words or marks.
    LabelledRow,
    /// A NUL byte, which no text has.
    Nul,
}

/// Gives `see` each sight from the cursor on, until it returns `false` or the look ahead ends.
pub fn survey(source: &mut Source<'_>, context: &Context, mut see: impl FnMut(Sight) -> bool) {
    let (mut context, mut tally) = (context.clone(), Tally::default());
    source.look(|source| {
        loop {
            let (token, length) = lexer::token(source);
            let sight = match token {
                Token::Newline | Token::End => std::mem::take(&mut tally).sight(),
                Token::Operator if source.ahead(length).contains(&0) => Some(Sight::Nul),
                Token::Open(_) if object::opens(source) => {
                    (!context.in_comment()).then_some(Sight::Object)
                }
                Token::Open(bracket) => find(source, &context, bracket, false).map(Sight::Grid),
                _ => None,
            };
            let grid = if let Some(Sight::Grid(grid)) = sight { Some(grid) } else { None };
            if !sight.is_none_or(&mut see) || token == Token::End {
                return;
            }
            if grid.is_some_and(|grid| grid.skip(source)) {
                tally.is_code |= !context.in_comment();
                context.pass_grid();
            } else {
                tally.add(token, source.ahead(length), context.in_comment());
                context.pass(source, token, length);
            }
        }
    });
}

/// What one line has, outside its brackets and its comment.
#[derive(Default)]
struct Tally {
    depth: usize,
    numbers: usize,
    words: usize,
    starts_with_number: bool,
    has_marks: bool,
    is_code: bool,
}

impl Tally {
    fn add(&mut self, token: Token, text: &[u8], in_comment: bool) {
        match token {
            Token::Space | Token::Newline | Token::Comma | Token::Semicolon => {}
            _ if in_comment => {}
            Token::Open(_) => (self.depth, self.has_marks) = (self.depth + 1, true),
            Token::Close(_) => (self.depth, self.has_marks) = (self.depth.saturating_sub(1), true),
            _ if self.depth > 0 => {}
            Token::Number if is_number(text) => {
                self.starts_with_number |= self.words == 0 && !self.has_marks;
                self.numbers += 1;
            }
            Token::Number | Token::Name => self.words += 1,
            Token::Quote(b'"') => {}
            Token::Operator if text.iter().all(|&byte| byte == b'|') => {}
            Token::Operator if text.contains(&b'=') => self.is_code = true,
            _ => self.has_marks = true,
        }
    }

    fn sight(self) -> Option<Sight> {
        if self.is_code || self.numbers < self.words.max(1) {
            None
        } else if self.words == 0 && !self.has_marks {
            Some(Sight::BareRow)
        } else {
            (self.starts_with_number || self.numbers > 1).then_some(Sight::LabelledRow)
        }
    }
}
