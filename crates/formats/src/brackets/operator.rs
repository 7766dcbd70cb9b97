//! An operator that touches a grid changes it, so it is an error.

use super::context::{ARITHMETIC, LineSoFar};
use super::lexer::{self, Bracket, Token, is_sign};
use crate::message::{Message, Place, Result, quote};
use crate::source::{Source, is_space};

/// Members that move a grid's rooms. Others, such as `.to_vec()`, leave them as they are.
const REARRANGING: [&str; 6] = ["T", "t", "transpose", "reshape", "reverse", "reversed"];

/// Checks the text before a grid that opens at the cursor.
pub fn check_before(line: &LineSoFar) -> Result<()> {
    line.operator.as_ref().map_or(Ok(()), |(place, operator)| Err(changes_grid(*place, operator)))
}

/// Checks the text after a grid that has closed at the cursor. The `line` is as it was before it.
pub fn check_after(source: &mut Source<'_>, line: &LineSoFar, is_matrix: bool) -> Result<()> {
    if source.ends_line(0) {
        return Ok(());
    }
    source.look(|source| {
        check_next(source, line, is_matrix)?;
        if line.in_wrapper && skip_arguments(source) {
            check_next(source, line, is_matrix)?;
        }
        Ok(())
    })
}

/// Moves over the rest of a call, and returns whether it closes on this line with no other list.
fn skip_arguments(source: &mut Source<'_>) -> bool {
    loop {
        let (token, length) = lexer::token(source);
        source.advance(length);
        match token {
            Token::Close(Bracket::Round) => return true,
            Token::Open(_) | Token::Newline | Token::End => return false,
            _ => {}
        }
    }
}

fn check_next(source: &mut Source<'_>, line: &LineSoFar, is_matrix: bool) -> Result<()> {
    let is_touching = source.run_end(0, is_space) == 0;
    source.skip(is_space);
    if source.has(0, b"\\") && source.ends_line(1) {
        source.skip_line();
        source.skip(is_space);
    }
    let (place, (token, length)) = (source.place(), lexer::token(source));
    let text = source.text(length).into_owned();
    let mut operand = || {
        source.look(|source| {
            source.advance(length);
            source.skip(is_space);
            lexer::token(source).0
        })
    };
    let applies = match (token, &text[..]) {
        (Token::Number, _) => text.starts_with(is_sign),
        (Token::Name, _) => text.split('.').nth(1).is_some_and(|member| {
            is_touching && text.starts_with('.') && REARRANGING.contains(&member)
        }),
        // MATLAB's transpose.
        (Token::Quote(b'\''), _) => is_matrix && is_touching && !line.in_single_quotes,
        (Token::Operator, ".") => is_matrix && operand() == Token::Quote(b'\''),
        // A slice, such as `[::-1]`.
        (Token::Open(Bracket::Square), _) => is_touching && source.has(1, b":"),
        // These are also bold type and MATLAB's comment.
        (Token::Operator, "**") => operand() == Token::Number,
        (Token::LineComment, "%") => !is_matrix && operand() == Token::Number,
        // A dash between spaces and before a word is prose, unless the line is code.
        (Token::Operator, "-" | "–") if !is_touching && !line.has_equals => {
            operand() != Token::Name
        }
        (Token::Operator, operator) => {
            ARITHMETIC.contains(&operator)
                && !(is_touching && matches!(operand(), Token::Newline | Token::End))
        }
        _ => false,
    };
    if applies { Err(changes_grid(place, &text)) } else { Ok(()) }
}

fn changes_grid(place: Place, operator: &str) -> Message {
    let cause = "would change the grid, and nothing is worked out here; write out the result";
    Message::new(format!("{} {cause}", quote(operator))).at(place)
}
