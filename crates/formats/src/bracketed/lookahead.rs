//! What an opening bracket begins, judged from the bytes after it.

use crate::number;
use crate::text::{is_line_ending, space_length};

/// What came before a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    LineStart,
    /// A grid, and since then nothing but commas and whitespace.
    AfterGrid,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A grid or a list of grids.
    Grid,
    Object,
    /// A row that has lost its grid. Passing over it would hide a broken file.
    LooseRow,
    CutOff,
    /// An index, a type, a block of code or prose.
    Text,
}

pub fn is_opener(byte: u8) -> bool {
    byte == b'[' || byte == b'{'
}

pub fn is_closer(byte: u8) -> bool {
    byte == b']' || byte == b'}'
}

/// Classifies the bracket that `bytes` begins with.
pub fn classify(bytes: &[u8], context: Context) -> Opening {
    if begins_object(bytes) {
        return Opening::Object;
    }
    let inside = trim(&bytes[1..]);
    let Some(mut inner) = inner_list(inside) else {
        return match inside {
            [] => Opening::CutOff,
            _ if is_loose_row(inside, context) => Opening::LooseRow,
            _ => Opening::Text,
        };
    };
    // A third bracket makes a list of grids. A fourth is an error, which reading reports.
    if let Some(third) = inner_list(trim(&inner[1..])).filter(|_| !begins_object(inner)) {
        inner = third;
    }
    let is_type = begins_type(trim(&inner[1..]), context);
    if is_type || begins_object(inner) { Opening::Text } else { Opening::Grid }
}

/// From the opening bracket on, if `bytes` begins with one or with a prefix and one.
fn inner_list(bytes: &[u8]) -> Option<&[u8]> {
    let rest = trim(&bytes[prefix_length(bytes)..]);
    rest.first().is_some_and(|&byte| is_opener(byte)).then_some(rest)
}

/// The length of what a language puts before a list, or 0: Rust's `vec!` and `&`, Java's
/// `new int[]` and Go's `[]int`.
pub fn prefix_length(bytes: &[u8]) -> usize {
    let borrowed = bytes.strip_prefix(b"&").unwrap_or(bytes);
    let rest = if let Some(rest) = borrowed.strip_prefix(b"vec!") {
        rest
    } else if let Some(rest) = bytes.strip_prefix(b"new") {
        after_dimensions(skip(after_name(skip(rest, b" ")), b" ")).unwrap_or(bytes)
    } else if let Some(named) = after_dimensions(bytes).filter(|rest| rest.starts_with(b"int")) {
        after_name(named)
    } else {
        borrowed
    };
    bytes.len() - rest.len()
}

/// What follows one or two of `[]` or `[4]`.
fn after_dimensions(bytes: &[u8]) -> Option<&[u8]> {
    let after_one =
        |bytes| skip(<[u8]>::strip_prefix(bytes, b"[")?, b"0123456789").strip_prefix(b"]");
    let rest = after_one(bytes)?;
    after_one(rest).or(Some(rest))
}

/// Whether `bytes` begins like `i32; 4]` or `i32]; 3]`, or like `Int]]` within a line.
fn begins_type(bytes: &[u8], context: Context) -> bool {
    let rest = after_name(bytes);
    let name = String::from_utf8_lossy(&bytes[..bytes.len() - rest.len()]);
    let ends_type = match trim(rest) {
        [b';', ..] | [b']', b';', ..] => true,
        [b']', b']', ..] => context == Context::Text,
        _ => false,
    };
    ends_type && !name.is_empty() && number::is_word(&name)
}

/// Whether `bytes` begins with a brace, a quoted key and a colon.
fn begins_object(bytes: &[u8]) -> bool {
    let Some([quote @ (b'"' | b'\''), key @ ..]) = bytes.strip_prefix(b"{").map(trim) else {
        return false;
    };
    let mut escaped = false;
    let end = key.iter().position(|byte| {
        let ends = byte == quote && !escaped;
        escaped = *byte == b'\\' && !escaped;
        ends
    });
    end.is_some_and(|end| trim(&key[end + 1..]).starts_with(b":"))
}

/// Whether the list that holds `inside` is a row, and not the `[3]` of `int a[3][4]` or the like.
fn is_loose_row(inside: &[u8], context: Context) -> bool {
    let rest = skip(inside, "0123456789+-\u{2212}\u{2013}.eE, \u{a0}\t\r\n".as_bytes());
    let numbers = inside[..inside.len() - rest.len()].split(|byte| !byte.is_ascii_digit());
    let several = numbers.filter(|number| !number.is_empty()).nth(1).is_some();
    let Some((&end, after)) = rest.split_first() else { return true };
    let ends_line = skip(after, b" \t,").first().is_none_or(|&byte| is_line_ending(byte));
    let ends_list = trim(after).first().is_some_and(|&byte| is_closer(byte));
    match context {
        Context::Text => several && is_closer(end) && ends_list,
        Context::LineStart | Context::AfterGrid => {
            several || (is_closer(end) && (ends_line || ends_list))
        }
    }
}

fn after_name(bytes: &[u8]) -> &[u8] {
    let length = bytes.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    &bytes[length.count()..]
}

fn skip<'a>(bytes: &'a [u8], set: &[u8]) -> &'a [u8] {
    &bytes[bytes.iter().take_while(|byte| set.contains(byte)).count()..]
}

fn trim(mut bytes: &[u8]) -> &[u8] {
    loop {
        bytes = bytes.trim_ascii_start();
        match space_length(bytes) {
            0 => return bytes,
            length => bytes = &bytes[length..],
        }
    }
}
