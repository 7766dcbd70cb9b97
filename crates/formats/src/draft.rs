//! From rooms and rows to a grid, and the checks that span more than one room.

use dungeon_core::{Grid, GridError};

use crate::error::{Place, Result, count, quote};
use crate::number::{self, Spelling};
use crate::text::Text;
use crate::{Document, Reader};

/// About the most rooms that are read between two checks of the limits.
pub const BATCH: usize = 4096;

/// The grid that is being read, with the text that it comes from.
pub struct Draft<'a> {
    pub text: Text<'a>,
    pub reader: Reader,
    pub check_shape: Box<dyn FnMut(usize, usize) -> Result<(), String> + 'a>,
    /// The grids that are done. This one's rooms follow theirs, from `start`.
    pub done: Document,
    start: usize,
    pub shape: (usize, usize),
    seen: Seen,
}

/// What is remembered of the whole input.
#[derive(Default)]
struct Seen {
    rooms: usize,
    plain: bool,
    short: bool,
    gap: bool,
    /// The first room written like `1.000`.
    pointed: Option<(Place, String)>,
}

impl<'a> Draft<'a> {
    pub fn new(reader: Reader, text: Text<'a>) -> Self {
        let done = Document { rooms: vec![], file: None, shapes: vec![], notes: vec![] };
        let check_shape = Box::new(|_, _| Ok(()));
        Self { text, reader, check_shape, done, start: 0, shape: (0, 0), seen: Seen::default() }
    }

    /// Forgets the grids that are done.
    pub fn clear(&mut self) {
        self.done.rooms.clear();
        self.done.shapes.clear();
        self.start = 0;
    }

    pub fn numbers(&self) -> &[i32] {
        &self.done.rooms[self.start..]
    }

    /// Drops the first numbers, which have turned out to be sizes.
    pub fn drop_first(&mut self, count: usize) {
        self.done.rooms.drain(self.start..self.start + count);
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.done.notes.push(note.into());
    }

    /// Two grids with a gap between them are read as one, so the first gap gets a note.
    pub fn note_gap(&mut self, line: usize) {
        if !std::mem::replace(&mut self.seen.gap, true) {
            self.note(format!("line {line} is blank; the rows around it were read as one grid"));
        }
    }

    /// Takes a [run](number::read_run) of the rooms that have arrived. Returns how many are on the
    /// line where it stops; each line before that counts as a row.
    #[inline]
    pub fn push_run(&mut self, ends: [u8; 2], width: usize) -> Result<usize> {
        reserve(&mut self.done.rooms, BATCH)?;
        let (before, ahead) = (self.done.rooms.len(), self.text.arrived());
        // A room and its separator take two bytes or more.
        let ahead = &ahead[..ahead.len().min(2 * BATCH)];
        let [length, rows, floats] = number::read_run(ahead, ends, width, &mut self.done.rooms);
        let taken @ 1.. = self.done.rooms.len() - before else { return Ok(0) };
        self.text.release(length, rows);
        self.seen.plain |= taken > floats;
        self.shape.0 += rows;
        Ok(taken - rows * width)
    }

    /// Takes a `word` that [`push_run`](Self::push_run) has declined. The caller places the error.
    pub fn push(&mut self, word: &str, place: Place, follows_comma: bool) -> Result<()> {
        let (room, spelling) = number::parse(word)?;
        if let (true, Some(before @ -999..=999)) = (follows_comma, self.numbers().last())
            && let [b'0', b'0'..=b'9', b'0'..=b'9'] | [b'0', b'0'..=b'9', _, b'.', ..] =
                word.as_bytes()
        {
            let cause = "may have a thousands mark; remove the mark, or the leading zeros";
            refuse!("ambiguous: {} {cause}", quote(&format!("{before},{word}")));
        }
        self.seen.plain |= spelling == Spelling::Plain;
        if spelling == Spelling::PointAndThreeDigits {
            self.seen.pointed.get_or_insert_with(|| (place, quote(word)));
        } else if spelling == Spelling::Short && !std::mem::replace(&mut self.seen.short, true) {
            let doubt = "has fewer digits than its whole part, so it may have been rounded";
            self.note(format!("{place}: {} {doubt}; it was read as {room}", quote(word)));
        }
        self.done.rooms.push(room);
        self.text.release(0, 0);
        Ok(())
    }

    /// Holds the rooms since the last row to the first row and to the limits. If they are a whole
    /// row, it counts. A part of a row is passed over until it is long.
    #[inline]
    pub fn check_row(&mut self, place: Place, is_whole: bool) -> Result<()> {
        let (rows, cols) = self.shape;
        let (row, length) = (rows + 1, self.numbers().len() - rows * cols);
        if !is_whole && length < BATCH.max(cols + 1) {
            return Ok(());
        } else if length == 0 {
            refuse!("{place}: {}", GridError::EmptyRow { row });
        } else if row > 1 && length != cols {
            let (least, found) = (if is_whole { "" } else { "at least " }, count(length, "room"));
            refuse!("{place}: row {row} has {least}{found}, but row 1 has {cols}");
        }
        self.admit(row, length).map_err(|error| invalid!("{place}: {error}"))?;
        self.shape = if is_whole { (row, length) } else { self.shape };
        Ok(())
    }

    /// Fails if a grid of at least this shape is past a limit.
    #[inline]
    pub fn admit(&mut self, rows: usize, cols: usize) -> Result<()> {
        let limit = self.reader.max_cells;
        if rows.checked_mul(cols).is_none_or(|rooms| rooms > limit - self.seen.rooms) {
            let cause = format!("{rows}x{cols} rooms take the input past the limit of {limit}");
            refuse!("too large: {cause}; Reader::max_cells = N raises it");
        }
        (self.check_shape)(rows, cols).map_err(|cause| invalid!("too large: {cause}"))
    }

    /// Adds the grid to those that are done.
    pub fn finish(&mut self) -> Result<()> {
        if let (true, Some((place, word))) = (self.seen.plain, &self.seen.pointed) {
            let cause = "may have a thousands mark; write it without the point";
            refuse!("{place}: ambiguous: among plain integers, {word} {cause}");
        }
        let (rows, cols) = std::mem::take(&mut self.shape);
        Grid::check_shape(rows, cols).map_err(|error| invalid!("{error}"))?;
        reserve(&mut self.done.shapes, 1)?;
        self.done.shapes.push((rows, cols));
        (self.start, self.seen.rooms) = (self.done.rooms.len(), self.seen.rooms + rows * cols);
        Ok(())
    }
}

/// Makes space for `more`, by doubling if it can. Running out is not an abort.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.try_reserve(more).is_err() && items.try_reserve_exact(more + items.len() / 16).is_err()
    {
        let advice = "a .npy file of int32 needs none, if it is named and not piped";
        refuse!("too large: there is not enough memory for the rooms; {advice}");
    }
    Ok(())
}
