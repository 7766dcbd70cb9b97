//! What every parser works with: the source, the builder, and the step from a word to a room.

use crate::builder::{BATCH, Builder};
use crate::fast::{self, Layout, Run};
use crate::message::{Message, Place, Result, quote};
use crate::number::{self, Spelling};
use crate::source::Source;

pub struct Reading<'a> {
    pub source: Source<'a>,
    pub builder: Builder<'a>,
    /// The notes that the caller has not been given yet.
    pub notes: Vec<Message>,
    /// Where the fast path puts its rooms.
    batch: Vec<i32>,
    has_plain_integer: bool,
    has_short_float: bool,
    /// The error for the first room written like `1.000`, should plain integers turn up too.
    thousands_point: Option<Message>,
}

impl<'a> Reading<'a> {
    pub fn new(source: Source<'a>, builder: Builder<'a>) -> Self {
        Self {
            source,
            builder,
            notes: Vec::new(),
            batch: Vec::new(),
            has_plain_integer: false,
            has_short_float: false,
            thousands_point: None,
        }
    }

    pub fn note(&mut self, note: impl std::fmt::Display) {
        self.notes.push(Message::new(note));
    }

    /// Two grids with a gap between them are read as one, so a gap gets a note.
    pub fn note_gap(&mut self, line: usize, what: &str) {
        self.note(format!("line {line} is {what}; the rows around it were read as one grid"));
    }

    /// Takes rooms by the fast path, for a row that has `length` already. It may take none, and
    /// stops where the row is due for a check.
    #[inline]
    pub fn take_run(&mut self, layout: Layout, length: usize) -> Result<Run> {
        let most = BATCH - length % BATCH;
        let bytes = self.source.arrived();
        // A room and its separator take two bytes or more.
        self.batch.resize(self.batch.len().max(most.min(bytes.len() / 2)), 0);
        let most = most.min(self.batch.len());
        let run = fast::read(bytes, layout, length, &mut self.batch[..most]);
        if run.rooms > 0 {
            self.builder.push(&self.batch[..run.rooms])?;
            self.source.pass_rooms(run.bytes, run.lines);
            self.has_plain_integer |= run.rooms > run.floats;
        }
        Ok(run)
    }

    /// Takes one room that the fast path has declined. The caller moves the cursor over it.
    pub fn take_word(&mut self, word: &str, place: Place, follows_comma: bool) -> Result<()> {
        let (room, spelling) = number::parse(word).map_err(|error| error.at(place))?;
        if let (true, Some(before @ -999..=999)) = (follows_comma, self.builder.rooms().last())
            && number::is_padded_thousands(word)
        {
            let whole = quote(&format!("{before},{word}"));
            let cause = "may have a thousands mark; remove the mark, or the leading zeros";
            return Err(Message::ambiguous(format!("{whole} {cause}")).at(place));
        }
        match spelling {
            Spelling::Plain => self.has_plain_integer = true,
            Spelling::PointAndThreeDigits if self.thousands_point.is_none() => {
                let doubt = "may have a thousands mark; write it without the point";
                let cause = format!("among plain integers, {} {doubt}", quote(word));
                self.thousands_point = Some(Message::ambiguous(cause).at(place.of_character()));
            }
            Spelling::Short if !self.has_short_float => {
                self.has_short_float = true;
                let doubt = "has fewer digits than its whole part, so it may have been rounded";
                let note = format!("{} {doubt}; it was read as {room}", quote(word));
                self.notes.push(Message::new(note).at(place.of_character()));
            }
            _ => {}
        }
        self.builder.push(&[room])
    }

    pub fn end_grid(&mut self) -> Result<()> {
        match self.thousands_point.take_if(|_| self.has_plain_integer) {
            Some(error) => Err(error),
            None => self.builder.end_grid(),
        }
    }
}
