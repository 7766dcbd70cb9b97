//! What may stand beside a grid. Nothing is worked out, so only what leaves it as it is.

use crate::error::{Place, ReadError, malformed, quote};

/// Before a grid, or before a call around it, these would change it.
pub const OPERATORS: [char; 12] = ['+', '-', '−', '–', '*', '/', '%', '^', '@', '~', '×', '·'];

/// Methods that only convert a grid or test a result, by how their names begin.
const HARMLESS_METHODS: [&str; 5] = ["to", "into", "astype", "copy", "should"];

/// How the names of a solution's own tables begin: its moves, and its scratch space.
const HELPERS: [&str; 9] =
    ["dir", "move", "delta", "offset", "neighb", "step", "dp", "memo", "visit"];

/// Whether `text` may follow a grid, or a call around one: a closer, a further argument, a
/// comparison, words, a string that is joined on, or after a space what is no slice.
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

pub fn would_change(operator: &str, place: Place) -> ReadError {
    let cause =
        "beside the grid may change it, and nothing is worked out; give the rooms as they are";
    malformed(format!("{} {cause}", quote(operator))).at(place)
}

/// Whether a table after this `name` may be a solution's own, as in `dirs = [[0, 1], [1, 0]]`,
/// `for dr, dc in [(0, 1), (1, 0)]` and `int dp[9][9] = {{0}}`.
pub fn names_helper(name: &str) -> bool {
    let begins = |word: &str, start: &str| {
        word.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
    };
    name == "for"
        || name.split(['_', '.']).any(|word| HELPERS.iter().any(|start| begins(word, start)))
}

/// Whether `rooms` are as small as such a table's steps and flags are.
pub fn are_small(rooms: &[i32]) -> bool {
    rooms.iter().all(|room| (-2..=2).contains(room))
}
