//! The grids and notes that were read from one input.

use dungeon_core::Grid;

use crate::rooms::Rooms;

/// The grids of one input, at least one, and any notes on how it was read.
#[derive(Debug)]
pub struct Document {
    /// The rooms of all the grids, one grid after another.
    pub(crate) rooms: Rooms,
    /// Each has passed [`Grid::check_shape`].
    pub(crate) shapes: Vec<(usize, usize)>,
    pub(crate) notes: Vec<String>,
}

impl Document {
    /// The grids, in order. They borrow their rooms from the document.
    #[must_use]
    pub fn grids(&self) -> impl ExactSizeIterator<Item = Grid<'_>> {
        let mut rest = self.rooms.slots();
        self.shapes.iter().map(move |&(rows, cols)| {
            let rooms = rest.split_off(..rows * cols).expect("the rooms of each shape");
            Grid::from_slice(rows, cols, rooms).expect("a checked shape")
        })
    }

    /// What the user should know, such as that a header was skipped. One sentence each.
    #[must_use]
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
