//! The step from text to rooms, which every parser of text takes.

use crate::builder::Builder;
use crate::error::{Place, ReadError, Result, ambiguous, quote};
use crate::fast::{self, Layout, Run};
use crate::number;
use crate::source::Source;

/// A text, and the grids that are being made of it.
pub struct Reading<'a> {
    pub source: Source<'a>,
    pub builder: Builder<'a>,
    /// Whether `1.000` may mean a thousand in this grid. It means 1 only where every room has three
    /// decimals after a point, and the separator is not one that goes with decimal commas.
    pub may_group_thousands: bool,
    /// The error for the grid's first room that is written so.
    thousands_point: Option<ReadError>,
}

impl<'a> Reading<'a> {
    /// The text is empty until a `source` is set.
    pub fn new(builder: Builder<'a>) -> Self {
        let source = Source::default();
        Self { source, builder, may_group_thousands: false, thousands_point: None }
    }

    /// Takes at `most` so many rooms by the fast path, from one that begins at the cursor. It may
    /// take none. It leaves the cursor just after the last.
    #[inline]
    pub fn take_run(&mut self, layout: Layout, most: usize) -> Result<Run> {
        let row_length = self.builder.row_length();
        let slots = self.builder.free_slots()?;
        let most = most.min(slots.len());
        let run = fast::read(self.source.arrived(), layout, row_length, &mut slots[..most]);
        if run.rooms > 0 {
            self.source.pass_rooms(run.bytes, if layout.is_row_a_line() { run.rows } else { 0 });
            self.may_group_thousands = true;
            if run.rows > 0 {
                (self.builder.rows, self.builder.cols) =
                    (self.builder.rows + run.rows, layout.width);
            }
            self.add(run.rooms)?;
        }
        Ok(run)
    }

    /// Takes the room that the next `length` bytes spell, or refuses them at `place`.
    pub fn take_room(&mut self, length: usize, place: Place) -> Result<()> {
        let word = number::unwrap(&self.source.rest()[..length]);
        let room = number::parse(word).map_err(|error| error.at(place))?;
        let has_three_decimals = number::has_three_decimals(word);
        self.may_group_thousands |= !has_three_decimals || word.contains(',');
        if has_three_decimals
            && self.thousands_point.is_none()
            && (1..1000).contains(&room.unsigned_abs())
        {
            let cause = format!(
                "{} may be {room} or {room}000; write the rooms with no decimals and no thousands mark",
                quote(word)
            );
            self.thousands_point = Some(ambiguous(cause).at(place));
        }
        self.builder.free_slots()?[0] = room;
        self.source.pass_rooms(length, 0);
        self.add(1)
    }

    #[inline]
    fn add(&mut self, rooms: usize) -> Result<()> {
        self.builder.add(rooms).map_err(|error| error.at(self.source.whole_line()))
    }

    #[inline]
    pub fn end_row(&mut self) -> Result<()> {
        self.builder.end_row().map_err(|error| error.at(self.source.whole_line()))
    }

    pub fn end_grid(&mut self) -> Result<()> {
        let doubt = self.thousands_point.take().filter(|_| self.may_group_thousands);
        self.may_group_thousands = false;
        doubt.map_or_else(|| self.builder.end_grid(), Err)
    }

    /// Forgets numbers that have turned out to be no grid.
    pub fn discard(&mut self) {
        (self.may_group_thousands, self.thousands_point) = (false, None);
        self.builder.discard();
    }
}
