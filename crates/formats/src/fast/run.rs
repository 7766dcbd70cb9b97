//! The layout that the fast path expects, and its progress through a run of rooms.

/// How the rooms of a run are laid out.
#[derive(Clone, Copy)]
pub struct Layout {
    /// What stands between two rooms. Spaces may follow it.
    pub separator: u8,
    /// What ends a row: a line feed, or a closing bracket.
    pub closer: u8,
    /// The run continues into the next row only after a row of exactly this many rooms. With 0, it
    /// stays in its row.
    pub width: usize,
}

impl Layout {
    #[inline]
    pub fn is_row_a_line(self) -> bool {
        self.closer == b'\n'
    }

    /// The length of the punctuation between one row's last room and the next row's first, if
    /// `bytes` begin with it.
    #[inline]
    pub fn gap_between_rows(self, bytes: &[u8]) -> Option<usize> {
        match (self.closer, bytes) {
            (b'\n', [b'\n', ..]) => Some(1),
            (b'\n', [b'\r', b'\n', ..]) => Some(2),
            (b']', [b']', b',', b'[', ..]) => Some(3),
            (b']', [b']', b',', b' ', b'[', ..]) => Some(4),
            _ => None,
        }
    }
}

/// How much a run has read.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub rooms: usize,
    /// The offset at which the last room's digits end.
    pub bytes: usize,
    /// How many ends of rows it has gone past.
    pub rows: usize,
    /// The value of `rooms` at which the current row is full.
    pub full: usize,
}

impl Run {
    #[inline]
    pub fn pass_row(&mut self, layout: Layout) {
        self.full += layout.width;
        self.rows += 1;
    }
}
