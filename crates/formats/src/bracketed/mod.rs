//! Grids written as nested lists, in JSON or in source code, with any text around them.

mod lists;
mod lookahead;
mod object;

use self::lists::Lists;
use self::lookahead::{Context, Opening, classify, is_opener};
use crate::Document;
use crate::error::{ReadError, Result};
use crate::number::MINUS_SIGNS;
use crate::text::{MAX_STRETCH, Text, is_line_ending};

const NOT_A_LIST_OF_ROWS: &str =
    "this list of rooms is not inside a grid, which is a list of rows, such as [[1,2],[3,4]]";

const STRAY_BRACKET: &str =
    "this `]` closes nothing, so a grid before it may have been closed too soon";

/// Whether a list or an object begins in `head` before any line of bare numbers does.
pub fn is_in(head: &[u8]) -> bool {
    let mut start = 0;
    for line in head.split(|&byte| is_line_ending(byte)) {
        let is_numeric = |c: char| {
            c.is_whitespace() || MINUS_SIGNS.contains(&c) || "0123456789+.,;|\"eE".contains(c)
        };
        if String::from_utf8_lossy(line).chars().all(is_numeric)
            && line.iter().any(u8::is_ascii_digit)
        {
            return false;
        }
        let indent = line.len() - line.trim_ascii_start().len();
        for (index, _) in line.iter().enumerate().filter(|&(_, &byte)| is_opener(byte)) {
            let context = if index == indent { Context::LineStart } else { Context::Text };
            if classify(&head[start + index..], context) != Opening::Text {
                return true;
            }
        }
        start += line.len() + 1;
    }
    false
}

pub fn read(text: &mut Text<'_>, max_cells: usize) -> Result<Document> {
    let mut lists = Lists::new(max_cells);
    let mut context = Context::LineStart;
    // Square brackets that the text has opened and not closed.
    let mut depth: usize = 0;
    loop {
        text.skip_spaces(None)?;
        if text.eat_line_ending()? {
            context = if context == Context::Text { Context::LineStart } else { context };
            continue;
        }
        let Some(byte) = text.next_byte()? else { break };
        let opening = if is_opener(byte) {
            classify(text.peek(MAX_STRETCH)?, context)
        } else {
            Opening::Text
        };
        context = match opening {
            Opening::Grid => lists.read(text).map(|()| Context::AfterGrid)?,
            Opening::Object => object::read(text, &mut lists).map(|()| Context::LineStart)?,
            Opening::LooseRow => return Err(text.place().error(NOT_A_LIST_OF_ROWS)),
            Opening::CutOff => return Err(text.place().error("the input ends after this bracket")),
            Opening::Text if context == Context::AfterGrid && text.eat(b',')? => context,
            Opening::Text => {
                if byte == b']' && depth == 0 && !lists.spans.is_empty() {
                    return Err(text.place().error(STRAY_BRACKET));
                }
                depth =
                    (depth + usize::from(byte == b'[')).saturating_sub(usize::from(byte == b']'));
                // A word, or else one mark.
                if text.token(|bytes, index| !bytes[index].is_ascii_alphanumeric())?.is_empty() {
                    text.advance(1)?;
                }
                Context::Text
            }
        };
    }
    if lists.spans.is_empty() {
        let cause = "no grid was found: expected a list of rows, such as [[1,2],[3,4]]";
        return Err(ReadError::Invalid(cause.to_owned()));
    }
    lists.rooms.into_document(lists.spans, Vec::new())
}
