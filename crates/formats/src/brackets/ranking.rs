//! Which grids are read: the sure ones, and of the others only those that nothing outranks.

use super::context::Context;
use super::find::{Find, Rank};
use super::survey::{Sight, survey};
use crate::message::{Message, Place, Result};
use crate::source::Source;

/// A grid's standing among others: any grid outside comments is above every grid in one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    in_code: bool,
    rank: Rank,
}

impl Standing {
    const HIGHEST: Self = Self { in_code: true, rank: Rank::Nested };

    fn of(grid: Find) -> Self {
        Self { in_code: !grid.in_comment, rank: grid.rank }
    }
}

#[derive(Default)]
pub struct Ranking {
    /// The highest standing among the grids that have been read, and those seen ahead.
    highest: Option<Standing>,
    has_surveyed: bool,
    /// The last grid that was read although it was not sure.
    doubtful: Option<Find>,
}

impl Ranking {
    /// Whether to read the `grid` at the cursor.
    pub fn wants(
        &mut self,
        source: &mut Source<'_>,
        context: &Context,
        grid: Find,
    ) -> Result<bool> {
        let standing = Standing::of(grid);
        if !grid.is_sure && self.is_outranked(source, context, standing)? {
            return Ok(false);
        }
        self.raise(standing, grid.place)?;
        if !grid.is_sure {
            self.doubtful = Some(grid);
        }
        Ok(true)
    }

    /// Whether to read the object at the cursor.
    pub fn wants_object(&mut self, source: &mut Source<'_>, context: &Context) -> Result<bool> {
        let standing = Standing { in_code: !context.in_comment(), rank: Rank::Nested };
        if standing.in_code {
            self.raise(standing, source.place())?;
            return Ok(true);
        }
        Ok(!self.is_outranked(source, context, standing)?)
    }

    /// Records a grid that is read. It may outrank one that was read only since none better was
    /// in sight.
    fn raise(&mut self, standing: Standing, place: Place) -> Result<()> {
        self.highest = self.highest.max(Some(standing));
        match self.doubtful.filter(|&earlier| Standing::of(earlier) < standing) {
            None => Ok(()),
            Some(earlier) => Err(in_doubt(place, earlier.place)),
        }
    }

    /// The first time that the grids so far do not settle it, this looks ahead.
    fn is_outranked(
        &mut self,
        source: &mut Source<'_>,
        context: &Context,
        standing: Standing,
    ) -> Result<bool> {
        if Some(standing) >= self.highest && !std::mem::replace(&mut self.has_surveyed, true) {
            self.look_ahead(source, context)?;
        }
        Ok(Some(standing) < self.highest)
    }

    fn look_ahead(&mut self, source: &mut Source<'_>, context: &Context) -> Result<()> {
        let (mut in_code, mut in_comments) = (Best::default(), Best::default());
        survey(source, context, |sight| {
            match sight {
                Sight::Object => self.highest = Some(Standing::HIGHEST),
                Sight::Grid(grid) => {
                    self.highest = self.highest.max(Some(Standing::of(grid)));
                    if grid.in_comment { in_comments.add(grid) } else { in_code.add(grid) }
                }
                _ => {}
            }
            self.highest < Some(Standing::HIGHEST)
        });

        // The lowest ranks are common in code, so one is the grid only if nothing else could be.
        let chosen = in_code.first.filter(|&grid| Some(Standing::of(grid)) == self.highest);
        let Some(chosen) = chosen.filter(|grid| grid.rank <= Rank::Round) else { return Ok(()) };
        let example = in_comments.first.filter(|example| example.rank > chosen.rank);
        let next_row = in_code.second.filter(|_| chosen.rank == Rank::OneRow);
        example.or(next_row).map_or(Ok(()), |other| Err(in_doubt(chosen.place, other.place)))
    }
}

/// The first two grids of the highest rank.
#[derive(Default)]
struct Best {
    first: Option<Find>,
    second: Option<Find>,
}

impl Best {
    fn add(&mut self, grid: Find) {
        let rank = self.first.map(|first| first.rank);
        if Some(grid.rank) > rank {
            *self = Self { first: Some(grid), second: None };
        } else if Some(grid.rank) == rank {
            self.second.get_or_insert(grid);
        }
    }
}

fn in_doubt(place: Place, other: Place) -> Message {
    let cause = format!("the grid may be this or the one at {other}; remove the one that is not");
    Message::ambiguous(cause).at(place)
}

/// The note for the first grid that is passed over.
pub fn unread(grid: Find) -> Message {
    let reason =
        if grid.in_comment { "it is in a comment" } else { "the input has a likelier one" };
    Message::new(format!("this looks like a grid, but was not read, since {reason}")).at(grid.place)
}
