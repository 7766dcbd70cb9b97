//! Turns the text at the cursor into rooms. Every text parser reads its rooms through this module.

use crate::builder::Builder;
use crate::error::{Place, ReadError, Result, ambiguous, quote};
use crate::fast::{self, Layout, Run};
use crate::number;
use crate::source::Source;

/// The input text, and the grids that are being built from it.
pub struct Scanner<'a> {
    pub source: Source<'a>,
    pub builder: Builder<'a>,
    /// Whether `1.000` may mean a thousand in this grid. It means 1 only where every room has three
    /// decimals after a point, and the separator is not one that goes with decimal commas.
    pub may_group_thousands: bool,
    /// The error for the grid's first room that is written like `1.000`.
    thousands_error: Option<ReadError>,
}

impl<'a> Scanner<'a> {
    /// The text is empty until a `source` is set.
    pub fn new(builder: Builder<'a>) -> Self {
        let source = Source::default();
        Self { source, builder, may_group_thousands: false, thousands_error: None }
    }

    /// Reads up to `most` rooms by the fast path, starting at the cursor. It may read none. The
    /// cursor is left just after the last one.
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

    /// Parses the next `length` bytes as a room. An error is reported at `place`.
    pub fn take_room(&mut self, length: usize, place: Place) -> Result<()> {
        let word = number::unwrap(&self.source.rest()[..length]);
        let room = number::parse(word).map_err(|error| error.at(place))?;
        let has_three_decimals = number::has_three_decimals(word);
        self.may_group_thousands |= !has_three_decimals || word.contains(',');
        if has_three_decimals
            && self.thousands_error.is_none()
            && (1..1000).contains(&room.unsigned_abs())
        {
            let cause = format!(
                "{} may be {room} or {room}000; write rooms with no decimals or thousands mark",
                quote(word)
            );
            self.thousands_error = Some(ambiguous(cause).at(place));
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
        let refusal = self.thousands_error.take().filter(|_| self.may_group_thousands);
        self.may_group_thousands = false;
        refusal.map_or_else(|| self.builder.end_grid(), Err)
    }

    /// Discards numbers that turned out not to be a grid.
    pub fn discard(&mut self) {
        (self.may_group_thousands, self.thousands_error) = (false, None);
        self.builder.discard();
    }
}
