//! Reads the grids of a source in batches, for commands that answer while they read.

use std::cell::RefCell;
use std::io;

use anyhow::Result;
use dungeon_core::Grid;

use crate::input::{InputArgs, Source};
use crate::output;

/// The most rooms in a batch of several grids.
const BATCH_ROOMS: usize = 1 << 16;

/// Calls `answer` with every grid of `source`, in order. Small grids are batched, which is faster.
/// A batch is flushed before waiting for more input, and before an error in a later grid is
/// reported.
///
/// `fits` may reject a grid from the part that has been read so far.
pub fn for_each(
    input: &InputArgs,
    source: Source<'_>,
    fits: impl Fn((usize, usize)) -> Result<()>,
    mut answer: impl FnMut(&[Grid<'_>]) -> Result<()>,
) -> Result<()> {
    let (progress, is_stream) = (source.progress(), source.is_stream());
    let answer = |grids: &[Grid<'_>]| {
        progress.suspend(|| answer(grids))?;
        if is_stream {
            output::give_up_soon_if_unread();
        }
        Ok(())
    };
    let batch = RefCell::new(Batch { rooms: Vec::new(), shapes: Vec::new(), answer });
    // The reader can only pass on an `io::Error`, so the real error is kept here.
    let failure = RefCell::new(None);
    let before_waiting = || {
        failure.replace(batch.borrow_mut().flush().err());
        failure.borrow().as_ref().map_or(Ok(()), |_| Err(io::ErrorKind::Other.into()))
    };

    let mut grids = input.open(source, &progress, before_waiting)?;
    // Asking the system about every row would be slow, so ask only when a grid has grown by an
    // eighth.
    let mut fitted = 0;
    grids.limit_shape(move |rows, cols| {
        if rows * cols > fitted + fitted / 8 {
            fits((rows, cols)).map_err(|error| error.to_string())?;
            fitted = rows * cols;
        }
        Ok(())
    });
    let mut noted = 0;
    let ending = loop {
        let has_ended = match grids.next_grid() {
            Ok(Some(grid)) => batch.borrow_mut().push(grid).map(|()| false)?,
            Ok(None) => true,
            Err(error) => break Err(failure.take().unwrap_or_else(|| source.error(&error))),
        };
        // The text after the last grid may have a note too.
        for note in &grids.notes()[noted..] {
            progress.suspend(|| source.note(note));
            noted += 1;
        }
        if has_ended {
            break Ok(());
        }
    };
    batch.borrow_mut().flush().and(ending)
}

struct Batch<F> {
    /// The rooms of all the grids, one grid after another.
    rooms: Vec<i32>,
    shapes: Vec<(usize, usize)>,
    answer: F,
}

impl<F: FnMut(&[Grid<'_>]) -> Result<()>> Batch<F> {
    fn push(&mut self, grid: Grid<'_>) -> Result<()> {
        let rooms = grid.rooms().len();
        if self.rooms.len() + rooms > BATCH_ROOMS {
            self.flush()?;
        }
        if rooms > BATCH_ROOMS {
            return (self.answer)(&[grid]);
        }
        self.rooms.extend_from_slice(grid.rooms());
        self.shapes.push(grid.shape());
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let mut rest = &self.rooms[..];
        let grids = Vec::from_iter(self.shapes.drain(..).map(|(rows, cols)| {
            let rooms = rest.split_off(..rows * cols).expect("the rooms of each shape");
            Grid::from_slice(rows, cols, rooms).expect("the shape of a grid")
        }));
        let outcome = if grids.is_empty() { Ok(()) } else { (self.answer)(&grids) };
        self.rooms.clear();
        outcome
    }
}
