//! What the parser remembers of the text before the cursor.

use super::beside;
use crate::error::Place;

/// The previous token, ignoring spaces and comments.
#[derive(Clone, Copy, Default)]
pub enum Token {
    #[default]
    Other,
    /// A comma, or the bracket that opens an object. A key may follow either.
    Comma,
    /// A `"`. A `+` after it joins strings.
    Quote,
    Operator(char, Place),
    /// A grid, or a call that only makes an array of one.
    Grid,
    /// Any other call or list that has a grid in it.
    AroundGrid,
}

#[derive(Default)]
pub struct LineSoFar {
    pub has_begun: bool,
    pub has_loop: bool,
    /// Whether a name or a loop suggests that a helper table is next, such as a list of moves.
    pub expects_helper: bool,
    /// Whether the next `'` or `**` ends a quotation or bold type.
    pub is_quoted: bool,
    pub is_bold: bool,
}

impl LineSoFar {
    pub fn see_name(&mut self, name: &str) {
        self.has_loop |= name == "for";
        // A loop over a table, as in `for dr, dc in [(0, 1), (1, 0)]`, goes through moves.
        self.expects_helper |= beside::is_helper_name(name)
            || (self.has_loop && matches!(name, "in" | "of" | "range"));
    }
}
