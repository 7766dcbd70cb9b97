//! Checks the text directly before and after a grid. Expressions are not evaluated, so only text that leaves
//! the grid unchanged is allowed. It also recognises a solution's helper tables by their names.

use crate::error::{Place, ReadError, malformed, quote};

/// Before a grid, or before a call around it, these would change it.
pub const OPERATORS: [char; 12] = ['+', '-', '−', '–', '*', '/', '%', '^', '@', '~', '×', '·'];

/// Methods that only convert a grid or test a result, by how their names begin.
const HARMLESS_METHODS: [&str; 5] = ["to", "into", "astype", "copy", "should"];

/// Parts of the names of calls that turn a grid into an array, such as `np.array` and `DataFrame`.
const ARRAY_MAKERS: [&str; 8] =
    ["np.", "arr", "mat", "tensor", "frame", "list", "constant", "copy"];

/// Prefixes of the names of helper tables: a solution's moves, and its scratch space.
const HELPER_PREFIXES: [&str; 9] =
    ["dir", "move", "delta", "offset", "neighb", "step", "dp", "memo", "visit"];

/// Whether `text` may follow a grid, or a call around one. It may be a closing bracket, a further
/// argument, a comparison, words, or a concatenated string. After a space it may also open a
/// bracket, unless that could be a slice.
pub fn may_follow(text: &str, is_after_space: bool) -> bool {
    if let Some(method) = text.strip_prefix('.') {
        let is_full_stop = !method.starts_with(|c: char| c.is_alphabetic() || "*/^'\\".contains(c));
        return is_full_stop || HARMLESS_METHODS.iter().any(|name| method.starts_with(name));
    }
    text.starts_with("->")
        || text.strip_prefix('+').is_some_and(|after| after.trim_start().starts_with('"'))
        || text.starts_with(|c: char| c.is_ascii_alphanumeric() || ")]},;=<>!?|\"`".contains(c))
        || text.starts_with(['，', '。', '→', '—', '”'])
        || (is_after_space && text.starts_with(|c: char| c.is_alphabetic() || "({".contains(c)))
        || (is_after_space && text.starts_with("[["))
}

/// Whether the call of this `name` gives its grid back as an array, which a method could change.
pub fn makes_array(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ARRAY_MAKERS.iter().any(|part| name.contains(part))
}

/// Whether `text` goes on with a chain of calls, or begins the body of a loop.
pub fn continues_code(text: &str) -> bool {
    text.strip_prefix('.')
        .map_or(text.starts_with(['(', ':']), |it| it.starts_with(char::is_alphabetic))
}

pub fn would_change(operator: &str, place: Place) -> ReadError {
    let cause =
        "beside the grid may change it, and expressions are not evaluated; give the final rooms";
    malformed(format!("{} {cause}", quote(operator))).at(place)
}

/// Whether a table after this `name` may be a helper table, as in `dirs = [[0, 1], [1, 0]]` and
/// `int dp[9][9] = {{0}}`.
pub fn is_helper_name(name: &str) -> bool {
    let begins = |word: &str, start: &str| {
        word.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
    };
    name.split(['_', '.']).any(|word| HELPER_PREFIXES.iter().any(|start| begins(word, start)))
}

/// Whether `rooms` are all as small as the steps and flags in a helper table.
pub fn are_small(rooms: &[i32]) -> bool {
    rooms.iter().all(|room| (-2..=2).contains(room))
}
