//! An object, of which only the `dungeon` or `grid` key is read.

use super::lists::Lists;
use super::lookahead::{is_closer, is_opener};
use crate::error::Result;
use crate::text::Text;

const KEYS: [&[u8]; 2] = [b"dungeon", b"grid"];

/// Reads the object whose brace comes next.
pub fn read(text: &mut Text<'_>, lists: &mut Lists) -> Result<()> {
    let object = text.place();
    let mut found = false;
    let mut depth: usize = 0;
    loop {
        text.skip_whitespace()?;
        let place = text.place();
        match text.next_byte()? {
            None => return Err(object.error("the input is cut off: this object is never closed")),
            Some(quote @ (b'"' | b'\'')) => {
                let string = string(text, quote)?;
                text.skip_whitespace()?;
                if depth == 1 && KEYS.contains(&string.as_slice()) && text.eat(b':')? {
                    if found {
                        return Err(place.error(
                            "this is the object's second `dungeon` or `grid` key; keep one",
                        ));
                    }
                    found = true;
                    text.skip_whitespace()?;
                    lists.read(text)?;
                    text.skip_whitespace()?;
                    expect_next_member(text)?;
                }
            }
            Some(byte) => {
                text.advance(1)?;
                depth = depth + usize::from(is_opener(byte)) - usize::from(is_closer(byte));
                match (depth, found) {
                    (0, true) => return Ok(()),
                    (0, false) => {
                        return Err(object.error("this object has no `dungeon` or `grid` key"));
                    }
                    _ => {}
                }
            }
        }
    }
}

/// Anything else after the grid means that one of its brackets closed it too soon.
fn expect_next_member(text: &mut Text<'_>) -> Result<()> {
    let comma = text.eat(b',')?;
    text.skip_whitespace()?;
    match text.next_byte()? {
        None | Some(b'}') => Ok(()),
        Some(b'"' | b'\'') if comma => Ok(()),
        Some(_) => Err(text.place().error("expected the next key or `}` after the grid")),
    }
}

/// Consumes a string and returns its bytes, with escapes as they are written.
fn string(text: &mut Text<'_>, quote: u8) -> Result<Vec<u8>> {
    let place = text.place();
    text.advance(1)?;
    let (mut bytes, mut escaped) = (Vec::new(), false);
    while let (false, Some(byte)) = (text.at_line_end()?, text.next_byte()?) {
        text.advance(1)?;
        if byte == quote && !escaped {
            return Ok(bytes);
        }
        escaped = byte == b'\\' && !escaped;
        bytes.push(byte);
    }
    Err(place.error("this string is never closed"))
}
