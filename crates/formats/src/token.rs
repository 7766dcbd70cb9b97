//! From text to tokens, for everything outside brackets.

use logos::Logos;

use crate::text::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
pub enum Token {
    /// A name or a number. A special space before three digits may be a thousands mark, so it stays
    /// in the number, which is then refused.
    #[regex(r#"[^\s\[\]{},;|"\x00]+"#)]
    #[regex(r"[-+−–]?[0-9]+([\s--[:ascii:]][0-9]{3})+(?-u:\b)")]
    #[default]
    Word,
    #[regex(r#""[^"\r\n]*""#)]
    Quoted,
    #[regex(r#"[\[\]{},;|"\t\x00]"#, |lexer| lexer.slice()[0])]
    Mark(u8),
    #[regex(r"[\s--\t\r\n]+")]
    Spaces,
    #[regex(r"\r\n|\r|\n")]
    Newline,
    End,
}

impl Token {
    pub fn is_space(self) -> bool {
        matches!(self, Self::Spaces | Self::Mark(b'\t'))
    }

    pub fn is_bracket(self) -> bool {
        matches!(self, Self::Mark(b'[' | b']' | b'{' | b'}'))
    }
}

impl Text<'_> {
    /// Moves over the next token if it passes `test`, and returns it either way.
    #[inline]
    pub fn next_if(&mut self, test: impl FnOnce(Token) -> bool) -> Token {
        let (token, length @ 1..) = self.scan() else { return Token::End };
        self.advance(if test(token) { length } else { 0 });
        token
    }

    pub fn peek(&mut self) -> Token {
        self.next_if(|_| false)
    }

    pub fn next(&mut self) -> Token {
        self.next_if(|_| true)
    }

    /// Moves over `token`, if it comes next.
    pub fn eat(&mut self, token: Token) -> bool {
        self.next_if(|next| next == token) == token
    }

    /// Moves over tokens for as long as they pass `test`. Returns the one that does not.
    pub fn skip(&mut self, test: impl Fn(Token) -> bool) -> Token {
        loop {
            match self.next_if(&test) {
                token if token == Token::End || !test(token) => return token,
                _ => {}
            }
        }
    }

    /// Moves to the start of the next line.
    pub fn skip_line(&mut self) {
        self.skip(|token| token != Token::Newline);
        self.next();
    }
}
