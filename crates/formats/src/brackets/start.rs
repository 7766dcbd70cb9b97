//! Classifies an opening bracket by looking ahead at its first items, without moving the cursor.

use super::tokens::{self, Opener};
use crate::error::Result;
use crate::number::{is_name, is_number, unwrap};
use crate::source::Source;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// A list whose first item is a list of numbers. The rest of it must then be a valid grid.
    Grid,
    /// MATLAB's matrix: numbers with no comma between them.
    Matrix,
    /// Any other list of numbers.
    Row,
    /// A curly bracket with a key.
    Object {
        is_quoted: bool,
    },
    Code,
}

impl Start {
    /// Classifies `outer`, which is at the cursor. If it `stands_alone`, as a line of JSON does, it
    /// is data and not code.
    pub fn of(source: &mut Source<'_>, outer: Opener, stands_alone: bool) -> Result<Self> {
        // The common case, `[[1`, needs no lookahead.
        if let [b'[', b'[', b'-' | b'0'..=b'9', ..] = source.rest().as_bytes()
            && (stands_alone || !is_code_not_row(&source.rest()[2..]))
        {
            return Ok(Self::Grid);
        }
        source.set_bookmark();
        let start = look(source, outer, stands_alone);
        source.rewind();
        start
    }
}

fn look(source: &mut Source<'_>, outer: Opener, stands_alone: bool) -> Result<Start> {
    let may_be_matrix = outer.closer == b']' && !source.rest().starts_with("vec!");
    source.advance(outer.length);
    tokens::skip_gap(source, may_be_matrix)?;
    if outer.closer == b'}'
        && let Some(key) = tokens::key(source.rest())
    {
        return Ok(Start::Object { is_quoted: key.starts_with(tokens::QUOTES) });
    }
    let Some((row, _)) = open_row(source).filter(|_| outer.is_list) else {
        return look_at_numbers(source, outer, may_be_matrix, stands_alone);
    };

    tokens::skip_gap(source, false)?;
    let item = tokens::item(source.rest());
    let first = unwrap(item);
    let is_grid = if outer.is_bare(b')') || row.is_bare(b')') {
        // Round brackets also group, as in `((1 + x) * 2)`, and `[(0, 0)]` often starts a queue. So
        // it takes a comma after the first row to make this a grid.
        let is_row = look_at_numbers(source, row, false, false)? == Start::Row;
        tokens::skip_gap(source, false)?;
        is_row && ((stands_alone && outer.closer != b')') || source.rest().starts_with(','))
    } else if tokens::key(source.rest()).is_some()
        || (Opener::of(source.rest()).is_some() && !item.ends_with(')'))
    {
        false
    } else {
        let may_be_room =
            !first.is_empty() && !first.starts_with(tokens::QUOTES) && !is_name(first);
        (stands_alone && outer.closer == b']') || (may_be_room && !is_code_not_row(source.rest()))
    };
    Ok(if is_grid { Start::Grid } else { Start::Code })
}

/// Moves into the row that opens at the cursor, if one does. Also returns whether the row stands
/// in NumPy's `array( )`.
#[inline]
pub fn open_row(source: &mut Source<'_>) -> Option<(Opener, bool)> {
    let rest = source.rest();
    let wrapped = ["array([", "np.array(["].into_iter().find(|it| rest.starts_with(it));
    let row = match wrapped {
        Some(call) => Opener { length: call.len(), closer: b']', is_list: true },
        None => Opener::of(rest).filter(|row| row.is_list)?,
    };
    source.advance(row.length);
    Some((row, wrapped.is_some()))
}

/// Whether a first row that goes on with `text` is code, such as `[0] * n`, `[0; n]` or
/// `[0 for …]`, or a test case such as `[6, [[-5]]]`.
fn is_code_not_row(text: &str) -> bool {
    let text = &text.as_bytes()[..text.len().min(64)];
    let Some(end) = text.iter().position(|byte| matches!(byte, b']' | b'}' | b')')) else {
        return false;
    };
    let (row, after) = (&text[..end], text[end + 1..].trim_ascii_start());
    let has_grid = row.windows(2).any(|pair| pair == b"[[");
    let has_loop = row.windows(5).any(|word| word == b" for ") || after.starts_with(b"for ");
    has_loop || has_grid || row.contains(&b';') || after.starts_with(b"*")
}

/// Reads ahead from the first item of `list`, until it is clearly a row, a matrix or neither.
fn look_at_numbers(
    source: &mut Source<'_>,
    list: Opener,
    may_be_matrix: bool,
    stands_alone: bool,
) -> Result<Start> {
    let (mut numbers, mut separator) = (0, None);
    loop {
        let item = tokens::item(source.rest());
        if !is_number(unwrap(item)) {
            break;
        }
        // Alone on their lines, `[1 2]` and `[3 4]` are rows of one grid.
        if may_be_matrix
            && numbers > 0
            && separator != Some(b',')
            && (separator.is_some() || !stands_alone)
        {
            return Ok(Start::Matrix);
        }
        numbers += 1;
        source.advance(item.len());
        tokens::skip_gap(source, may_be_matrix)?;
        separator = source.rest().bytes().next().filter(|byte| b",;".contains(byte));
        source.advance(usize::from(separator.is_some()));
        tokens::skip_gap(source, may_be_matrix)?;
    }
    if numbers == 0 || !list.is_list || !source.rest().starts_with(char::from(list.closer)) {
        return Ok(Start::Code);
    }
    source.advance(1);
    // `(4)` is just a number, though `(4,)` is a tuple. R's `[1] 7` numbers its line.
    let is_number = list.is_bare(b')') && separator.is_none();
    let is_label = source.rest().trim_start().starts_with(char::is_alphanumeric);
    Ok(if numbers == 1 && (is_number || is_label) { Start::Code } else { Start::Row })
}
