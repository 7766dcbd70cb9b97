//! Tracks the brackets that are open around the cursor, and decides which grids to read from an
//! object.
//!
//! The value of the key `dungeon` or `grid` is read. If the object has neither key, at any depth,
//! grids are read from one other key. So before a grid under another key is read, the rest of the
//! object is searched for those two keys.

use super::tokens::{self, Opener};
use crate::error::{Place, Result, ambiguous};
use crate::source::Source;

/// The search for a key stops this many bytes short of the limit on text without a room.
const SEARCH_MARGIN: usize = 4096;

/// An open bracket that is not itself a grid.
#[derive(Clone, Copy)]
pub struct Bracket {
    pub opener: Opener,
    pub place: Place,
    /// The operator before it, or before a call or list around it.
    pub operator: Option<(char, Place)>,
    /// Whether it is data and not code, such as a line of JSON. Then it must hold a grid.
    pub is_data: bool,
    pub has_grid: bool,
    /// Whether it evaluates to the grid inside it, as `np.array(…)` does. `solve(…)` and a list of
    /// test cases do not.
    pub stands_for_grid: bool,
    pub object: Option<Object>,
}

impl Bracket {
    pub fn enter_key(&mut self, key: &str) {
        let Some(object) = &mut self.object else { return };
        object.is_at_grid_key = is_grid_key(key);
        // A grid that needed no search was under a grid key.
        object.has_grid_key |= object.is_at_grid_key || (self.has_grid && !object.is_searched);
        object.has_given_other_grid = self.has_grid && object.is_searched;
    }

    /// Whether the next line could still change a grid in it, or show that it is the wrong one.
    pub fn may_go_on(&self) -> bool {
        self.opener.closer == b')' || self.object.is_some_and(|object| object.is_searched)
    }
}

/// What is known of an object's keys. A "grid key" is `dungeon` or `grid`.
#[derive(Clone, Copy, Default)]
pub struct Object {
    /// Whether the current key is a grid key.
    is_at_grid_key: bool,
    /// Whether it has a grid key, or has one inside the value of a key other than the current one.
    has_grid_key: bool,
    /// Whether the rest of the object has been searched for a grid key, without success.
    is_searched: bool,
    /// Whether a grid has been read from an earlier key, because no grid key was found.
    has_given_other_grid: bool,
}

fn is_grid_key(key: &str) -> bool {
    let key = key.trim_matches(tokens::QUOTES);
    key.eq_ignore_ascii_case("dungeon") || key.eq_ignore_ascii_case("grid")
}

/// The innermost of the objects that are `open`.
pub fn innermost_object(open: &[Bracket]) -> Option<Object> {
    open.iter().rev().find_map(|bracket| bracket.object)
}

pub fn is_under_other_key(open: &[Bracket]) -> bool {
    innermost_object(open).is_some_and(|object| !object.is_at_grid_key)
}

/// Decides whether to skip the grid at the cursor. If so, returns the enclosing object whose grid
/// key takes precedence.
pub fn object_that_skips<'a>(
    open: &'a mut [Bracket],
    source: &mut Source<'_>,
) -> Result<Option<&'a mut Bracket>> {
    if !is_under_other_key(open) {
        return Ok(None);
    }
    let skips =
        |bracket: &Bracket| bracket.object.is_some_and(|it| it.has_grid_key && !it.is_at_grid_key);
    let unsearched = open.iter().position(|it| it.object.is_some_and(|it| !it.is_searched));
    if let Some(outermost) = unsearched
        && !open.iter().any(skips)
    {
        source.set_bookmark();
        search(&mut open[outermost..], source)?;
        source.rewind();
    }
    Ok(open.iter_mut().find(|bracket| skips(bracket)))
}

/// Moves on until the `open` brackets have closed, or a later key of one of them is or holds a grid
/// key. A later item of a list does not count, since each item gives a grid of its own.
fn search(open: &mut [Bracket], source: &mut Source<'_>) -> Result<()> {
    let (mut still_open, mut depth) = (open.len(), open.len());
    while still_open > 0 {
        tokens::skip_gap(source, false)?;
        let rest = source.rest();
        let Some(mark) = rest.chars().next() else { break };
        if tokens::key(rest).is_some_and(is_grid_key)
            && let Some(object) = &mut open[still_open - 1].object
            && !object.is_at_grid_key
        {
            object.has_grid_key = true;
            return Ok(());
        }
        let token = match mark {
            '-' | '0'..='9' => {
                tokens::prefix(rest, |byte| matches!(byte, b' ' | b','..=b'.' | b'0'..=b'9'))
            }
            _ => tokens::string(rest).unwrap_or_else(|| tokens::name(rest)),
        };
        // To skip any more than this would be an error, so the grid may as well be read.
        if token.len() + SEARCH_MARGIN > source.roomless_bytes_left() {
            break;
        }
        source.advance(token.len().max(mark.len_utf8()));
        depth = depth + usize::from("[{(".contains(mark)) - usize::from("]})".contains(mark));
        still_open = still_open.min(depth);
    }
    for object in open.iter_mut().filter_map(|bracket| bracket.object.as_mut()) {
        object.is_searched = true;
    }
    Ok(())
}

/// Fails if a grid at `place` would be an object's second, with no grid key to choose between them.
pub fn refuse_second_grid(open: &[Bracket], place: Place) -> Result<()> {
    if open.iter().any(|it| it.object.is_some_and(|object| object.has_given_other_grid)) {
        let cause =
            "the object has grids under several keys; name the right one `dungeon` or `grid`";
        return Err(ambiguous(cause).at(place));
    }
    Ok(())
}
