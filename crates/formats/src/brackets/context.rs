//! What the text before the cursor means for a grid that would open there.

use super::lexer::{self, Bracket, Token};
use crate::message::Place;
use crate::source::{Source, is_space};

/// The operators that change a grid.
pub const ARITHMETIC: [&str; 14] =
    ["+", "-", "−", "–", "*", "/", "^", "@", "~", ".+", ".-", ".*", "./", ".^"];

/// Calls that give the grid back, so that an operator on the call is one on the grid.
const ARRAY_CALLS: [&str; 4] = ["array", "asarray", "matrix", "tensor"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Comment {
    Line,
    Block,
}

/// Follows the text around the grids, a token at a time.
#[derive(Clone, Default)]
pub struct Context {
    comment: Option<Comment>,
    /// How many brackets of each kind are open, outside comments.
    open: [usize; 3],
    /// Whether there has been a square or curly bracket, outside comments.
    pub has_bracket: bool,
    pub line: LineSoFar,
}

/// What the current line has had, outside its grids.
#[derive(Clone, Default)]
pub struct LineSoFar {
    /// The token just before the cursor, and the last one that was no space.
    previous: Token,
    last: Token,
    /// Whether there has been more than spaces since the line began, or than commas since a grid.
    pub has_text: bool,
    pub has_equals: bool,
    pub follows_equals: bool,
    pub in_single_quotes: bool,
    in_double_quotes: bool,
    /// The name that touches the cursor, if any.
    pub name: Vec<u8>,
    /// Whether the cursor is just inside `(`, `np.array(` or `int32(`, which give the grid back.
    pub in_wrapper: bool,
    /// The operator that would apply to a grid at the cursor.
    pub operator: Option<(Place, String)>,
}

impl Context {
    pub fn in_comment(&self) -> bool {
        self.comment.is_some()
    }

    pub fn is_open(&self, bracket: Bracket) -> bool {
        self.open[bracket as usize] > 0
    }

    /// Whether a square bracket at the cursor would be an index, as in `a[0]` or `a[0][1]`.
    pub fn expects_index(&self) -> bool {
        self.line.has_text && matches!(self.line.previous, Token::Name | Token::Close(_))
    }

    /// Records that the cursor has moved over a grid.
    pub fn pass_grid(&mut self) {
        let line = &mut self.line;
        line.previous = Token::Close(Bracket::Square);
        line.last = line.previous;
        (line.has_text, line.follows_equals, line.in_wrapper) = (false, false, false);
        line.name.clear();
        line.operator = None;
    }

    /// Moves over the `token` at the cursor.
    pub fn pass(&mut self, source: &mut Source<'_>, token: Token, length: usize) {
        self.track_comments(source, token, length);
        match token {
            Token::Newline => self.line = LineSoFar::default(),
            _ => self.line.pass(source, token, length),
        }
        if let (Token::Open(bracket) | Token::Close(bracket), None) = (token, self.comment) {
            let open = &mut self.open[bracket as usize];
            *open = if token == Token::Open(bracket) { *open + 1 } else { open.saturating_sub(1) };
            self.has_bracket |= bracket != Bracket::Round;
        }
        source.advance(length);
    }

    fn track_comments(&mut self, source: &mut Source<'_>, token: Token, length: usize) {
        self.comment = match (self.comment, token) {
            (Some(Comment::Line), Token::Newline) | (Some(Comment::Block), Token::BlockEnd) => None,
            (None, Token::BlockComment) if self.line.allows_comment() => Some(Comment::Block),
            (None, _) if self.line.begins_comment(source, token, length) => Some(Comment::Line),
            (comment, _) => comment,
        };
    }
}

impl LineSoFar {
    /// No comment begins in a string, or within a word such as `C#`, `src/*.c` or `https://`.
    fn allows_comment(&self) -> bool {
        !self.in_double_quotes && !matches!(self.previous, Token::Name | Token::Operator)
    }

    fn begins_comment(&self, source: &mut Source<'_>, token: Token, length: usize) -> bool {
        let is_first = self.last == Token::Newline;
        match (token, source.ahead(length)) {
            // In Lua, SQL and Haskell.
            (Token::Operator, b"--") => is_first,
            // After an operand, it is a remainder or a percentage.
            (Token::LineComment, b"%") => {
                is_first || matches!(self.last, Token::Semicolon | Token::Close(Bracket::Square))
            }
            // Not `Example #1`.
            (Token::LineComment, b"#") if !is_first => {
                self.allows_comment() && !source.peek(1).is_some_and(|it| it.is_ascii_digit())
            }
            _ => token == Token::LineComment && self.allows_comment(),
        }
    }

    fn pass(&mut self, source: &mut Source<'_>, token: Token, length: usize) {
        // An operator applies across spaces, a name that touches its bracket, `(` and `np.array(`.
        let opens_wrapper = token == Token::Open(Bracket::Round) && self.names_wrapper();
        let keeps_operator = match token {
            Token::Space => self.previous != Token::Name,
            Token::Operator => self.previous == Token::Name && source.ahead(length) == b"!",
            _ => token == Token::Name || opens_wrapper,
        };
        if !keeps_operator {
            self.operator = None;
        }
        self.name.clear();
        match token {
            Token::Name => self.name.extend(source.ahead(length)),
            Token::Operator if !keeps_operator => self.pass_operator(source, length),
            Token::Quote(b'"') => self.in_double_quotes ^= true,
            Token::Quote(_) => self.in_single_quotes ^= true,
            _ => {}
        }
        self.previous = token;
        if token != Token::Space {
            self.has_text |= token != Token::Comma || self.last == Token::Newline;
            self.follows_equals = token == Token::Operator && source.ahead(length) == b"=";
            (self.last, self.in_wrapper) = (token, opens_wrapper);
        }
    }

    /// Whether a `(` at the cursor would give back the grid that it holds.
    fn names_wrapper(&self) -> bool {
        let name = lexer::last_part(&self.name);
        name.is_empty()
            || lexer::is_number_type(name)
            || ARRAY_CALLS.iter().any(|call| name.eq_ignore_ascii_case(call.as_bytes()))
    }

    fn pass_operator(&mut self, source: &mut Source<'_>, length: usize) {
        let touches_next = source.run_end(length, is_space) == length;
        let text = source.text(length);
        self.has_equals |= text.contains('=');
        // In `A=-[`, two operators are one token.
        let operator = text.rsplit('=').next().unwrap_or_default();
        let has_operand =
            matches!(self.last, Token::Number | Token::Name | Token::Open(_) | Token::Close(_));
        let applies = match operator {
            // A dash between spaces is a bullet or prose, unless the line is code.
            "-" | "−" | "–" | "~" => touches_next || self.has_equals,
            _ => has_operand && ARITHMETIC.contains(&operator),
        };
        self.operator = applies.then(|| (source.place(), operator.to_owned()));
    }
}
