//! Grids in brackets, in JSON or in source code, with any text around them.

mod nest;
mod object;
mod opening;

use self::nest::Nest;
use self::object::Object;
pub use self::opening::Opening;
use crate::draft::Draft;
use crate::error::{Place, Result};
use crate::text::Text;
use crate::token::Token::{self, End, Mark, Newline, Quoted};

const LOOSE_ROW: &str = "this list of rooms is not inside a grid, which is a list of rows, such \
    as [[1,2],[3,4]] or [1 2; 3 4]";

/// Finds the grids, and passes over the text around them.
#[derive(Default)]
pub struct Lists {
    /// These two are for [`Opening::at`].
    is_flat: bool,
    pub is_within_line: bool,
    has_grid: bool,
    /// Whether there has been nothing but commas and whitespace since a grid.
    follows_grid: bool,
    /// Whether the text has had any bracket, and how many square ones it has left open.
    has_bracket: bool,
    depth: usize,
    /// What the cursor is in, or at the start of.
    object: Option<Object>,
    nest: Option<Nest>,
    /// The first of some rows that have no outer bracket.
    loose: Option<Place>,
}

impl Lists {
    /// Reads the `first` grid.
    pub fn begin(draft: &mut Draft<'_>, first: Opening) -> Result<Self> {
        let is_flat = matches!(first, Opening::Matrix | Opening::Row);
        let mut lists = Self { is_flat, ..Self::default() };
        lists.read_grid(draft)?.then_some(lists).ok_or(invalid!("found no grid, such as [[1,2]]"))
    }

    /// Reads the next grid, and returns whether there was one.
    pub fn read_grid(&mut self, draft: &mut Draft<'_>) -> Result<bool> {
        while self.nest.is_none() && self.step(&mut draft.text)? {}
        let Some(nest) = &mut self.nest else { return Ok(false) };
        let (is_found, text) = (nest.read_grid(draft)?, &mut draft.text);
        self.nest.take_if(|nest| nest.is_closed());
        (self.has_grid, self.follows_grid, self.is_within_line) = (true, true, false);
        // Loose rows are a grid only if no other bracket might be a damaged one of them.
        if let Some(place) = self.loose
            && (draft.shape.0 < 2 || self.has_bracket || text.skip(|it| !it.is_bracket()) != End)
        {
            refuse!("{place}: {LOOSE_ROW}");
        }
        // What has arrived of the rest of the line may yet show that the grid closed too soon.
        let has_more = |text: &Text<'_>| !matches!(text.arrived(), [] | [b'\r' | b'\n', ..]);
        while self.nest.is_none() && has_more(text) && self.step(text)? {}
        Ok(is_found || self.read_grid(draft)?)
    }

    /// Passes over one token, or finds that a grid begins with it. Returns `false` at the end.
    fn step(&mut self, text: &mut Text<'_>) -> Result<bool> {
        let place = text.place();
        if let Some(object) = &mut self.object {
            self.nest = object.step(text)?.then(|| Nest::new(Opening::Grid));
            self.object.take_if(|object| object.depth == 0);
            (self.follows_grid, self.is_within_line) = (false, false);
            return Ok(true);
        }
        match Opening::at(text, self.is_within_line, self.is_flat) {
            Opening::Text => match self.pass(text) {
                Mark(b']') if self.depth == 0 && self.has_grid => {
                    refuse!("{place}: this `]` closes nothing, so a grid may have closed too soon")
                }
                Mark(b']') => self.depth = self.depth.saturating_sub(1),
                Mark(b'[') => self.depth += 1,
                token => return Ok(token != End),
            },
            Opening::Object => self.object = Some(Object::new(place)),
            Opening::Row if self.has_grid => refuse!("{place}: {LOOSE_ROW}"),
            opening => {
                self.loose = (opening == Opening::Row).then_some(place);
                self.nest = Some(Nest::new(opening));
            }
        }
        Ok(true)
    }

    /// Moves over a token of the text around the grids, or into it if it is quoted.
    pub fn pass(&mut self, text: &mut Text<'_>) -> Token {
        let token = text.next_if(|token| token != Quoted);
        text.advance(usize::from(token == Quoted));
        self.has_bracket |= token.is_bracket();
        if token == Newline {
            self.is_within_line = false;
        } else if !(token.is_space() || (token == Mark(b',') && self.follows_grid)) {
            (self.is_within_line, self.follows_grid) = (true, false);
        }
        token
    }
}
