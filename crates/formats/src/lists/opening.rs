//! What an opening bracket begins, judged from the text after it.

use logos::Logos;

use crate::number::is_name;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A list of rows, or a list of those.
    Grid,
    Object,
    /// MATLAB's `[1 2; 3 4]`.
    Matrix,
    /// A row with no grid around it. Passing over it would hide a broken file.
    Row,
    /// No bracket at all, or an index, a type, a block of code or prose.
    Text,
}

/// The longest match wins, so `[[i32;` is a type although `[[` begins a grid.
#[derive(Default, Logos)]
#[logos(utf8 = false)]
#[logos(subpattern size = r"(\[[0-9]*\]){1,2}")]
#[logos(subpattern prefix = r"&?vec!|&|new *[[:word:]]* *(?&size)|(?&size)int[[:word:]]*")]
#[logos(subpattern open = r"\s*((?&prefix)\s*)?[\[{]\s*")]
#[logos(subpattern object = r#"\{\s*(?-u:"([^"\\]|\\.)*"|'([^'\\]|\\.)*')\s*:"#)]
// A comment here holds no bracket with a comment after it, which keeps the search for grids linear.
// Nor may its first bracket be a closing one, for `Out[#]` holds no comment.
#[logos(subpattern inner = r"[\[{][\[{ \t]*[^\[{\s#/\\]")]
#[logos(subpattern block = r"/\*([^*\[{]|\*+[^*/\[{]|(?&inner))*\*+/")]
#[logos(subpattern line = r"(#|//)[^\r\n\[\]{}]*((?&inner)([^\r\n\[{]|(?&inner))*)?[\r\n]")]
#[logos(subpattern comment = r"\s*((?&line)|(?&block)|\\[ \t]*[\r\n])\s*")]
#[logos(subpattern name = r"[_A-Za-z][[:word:]]*\s*")]
#[logos(subpattern number = r"[-+−–.eE]*[0-9][-+−–.eE0-9]*")]
#[logos(subpattern first = r"[\[{][\s,]*(?&number)")]
enum Nested {
    #[regex(r"[\[{](?&open)|[\[{](?&comment)+(?&open)(?&comment)*[-+−–0-9]")]
    Grid,
    #[regex(r"(?&object)")]
    Object,
    /// A list of objects, or a type such as `[[i32; 4]; 3]`.
    #[regex(r"[\[{](?&open)?\s*((?&prefix)\s*)?(?&object)|[\[{](?&open){1,2}(?&name)\]?;")]
    #[regex(r"[\[{]\s*(?&size)int")]
    #[default]
    Text,
    /// `[[Int]]` is a type within a line, and a bad grid at the start of one.
    #[regex(r"[\[{](?&open){1,2}(?&name)\]\]")]
    Named,
    /// `[1, 2`, or a `[1]` that ends its line or its list. Within a line, it may be an index.
    #[regex(r"(?&first)[\s,]+(?&number)")]
    #[regex(r"((?&first)|[\[{])[\s,]*[\]}]([ \t,]*([\r\n]|$)|\s*[\]}])")]
    Row,
    /// `[1, 2]]`, or a list that the input ends in.
    #[regex(r"(?&first)([\s,]+(?&number))+[\s,]*[\]}]\s*[\]}]", priority = 20)]
    #[regex(r"[\[{][-+−–.eE0-9\s,]*$", priority = 21)]
    BrokenRow,
}

#[derive(Default, Logos)]
#[logos(utf8 = false)]
#[logos(subpattern comment = r"(#|%|//)[^\r\n\[\]{]*[\r\n]")]
#[logos(subpattern goes_on = r"(\.\.\.|\\)[ \t]*[\r\n]+")]
#[logos(subpattern number = r"[-+−–.]*[0-9][-+.eE0-9]*")]
#[logos(subpattern row = r"(\s|(?&comment)|(?&goes_on))*((?&number)([,\s--\r\n]|(?&goes_on))*)+")]
enum Flat {
    #[regex(r"\[(?&row);")]
    Matrix,
    /// A row that ends with its line. NumPy wraps a flat array so, but not after `A =`.
    #[regex(r"\[(?&row)([\r\n]|(?&comment))\s*[-+−–0-9]")]
    Lines,
    #[regex(r"[\[{](?&row)[\]}]([,\s]|(?&comment))+[\[{]\s*[-+−–0-9]")]
    Rows,
    #[default]
    Other,
}

impl Opening {
    /// What the text at the cursor begins. A flat list that `is_within_line` is mostly an index or the
    /// like, so it counts only if the input `is_flat`: it has no nested lists.
    pub fn at(text: &mut Text<'_>, is_within_line: bool, is_flat: bool) -> Self {
        let is_loose = match text.scan() {
            (Nested::Named, length) if is_within_line => {
                let is_type = text.spell(length).split(['[', ']', '{', ' ']).all(is_name);
                return if is_type { Self::Text } else { Self::Grid };
            }
            (Nested::Grid | Nested::Named, _) => return Self::Grid,
            (Nested::Object, _) => return Self::Object,
            (Nested::Row, _) => !is_within_line,
            (Nested::BrokenRow, _) => true,
            (Nested::Text, _) => false,
        };
        match (is_loose || is_flat).then(|| text.scan().0) {
            Some(Flat::Matrix) => Self::Matrix,
            Some(Flat::Lines) if is_within_line => Self::Matrix,
            Some(Flat::Rows) => Self::Row,
            _ if is_loose => Self::Row,
            _ => Self::Text,
        }
    }
}
