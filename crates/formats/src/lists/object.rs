//! An object with quoted keys, of which only `dungeon` or `grid` is read.

use logos::Logos;

use crate::error::{Place, Result};
use crate::text::Text;

#[derive(Clone, Copy, Default, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
enum Member {
    #[regex(r#"("(dungeon|grid)"|'(dungeon|grid)')\s*:"#)]
    GridKey,
    #[regex(r#"(?-u)"([^"\\\r\n]|\\[^\r\n])*"|'([^'\\\r\n]|\\[^\r\n])*'"#)]
    String,
    #[regex(r"[\[{]")]
    Open,
    #[regex(r"[\]}]")]
    Close,
    #[regex(r"[\s,]", priority = 9)]
    Gap,
    #[regex(r#"(?-u)[^"'\[\]{}]"#)]
    Other,
    #[default]
    Unclosed,
}

pub struct Object {
    place: Place,
    pub depth: usize,
    has_grid: bool,
    follows_grid: bool,
}

impl Object {
    pub fn new(place: Place) -> Self {
        Self { place, depth: 0, has_grid: false, follows_grid: false }
    }

    /// Passes over one token. Returns whether it was the key of the grid.
    pub fn step(&mut self, text: &mut Text<'_>) -> Result<bool> {
        let (place, (member, length)) = (text.place(), text.scan());
        text.advance(length);
        let is_key = member == Member::GridKey && self.depth == 1;
        let (place, cause) = match member {
            _ if length == 0 => (self.place, "the input is cut off: this object is never closed"),
            _ if is_key && self.has_grid => (place, "this is a second `dungeon` or `grid` key"),
            Member::Unclosed => (place, "this string is not closed on its line, within 1 MiB"),
            // One of the grid's brackets has closed it too soon.
            Member::Open | Member::Other if self.follows_grid => {
                (place, "expected the next key or `}` after the grid")
            }
            Member::Close if self.depth == 1 && !self.has_grid => {
                (self.place, "this object has no `dungeon` or `grid` key")
            }
            _ => {
                self.depth += usize::from(member == Member::Open);
                self.depth -= usize::from(member == Member::Close);
                self.follows_grid = is_key || (self.follows_grid && member == Member::Gap);
                self.has_grid |= is_key;
                return Ok(is_key);
            }
        };
        refuse!("{place}: {cause}")
    }
}
