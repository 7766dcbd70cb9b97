//! What the fast path is asked for, and how far it has come.

/// How the rooms of a run are laid out.
#[derive(Clone, Copy)]
pub struct Layout {
    /// What stands between two rooms. Spaces may follow it.
    pub separator: u8,
    /// What ends a row: a line feed, or a closing bracket.
    pub closer: u8,
    /// The run goes on after a row of exactly this many rooms. With 0, it stays in its row.
    pub width: usize,
}

impl Layout {
    #[inline]
    pub fn is_row_a_line(self) -> bool {
        self.closer == b'\n'
    }

    /// The length of what leads from one row's last room to the next row, if `bytes` begin with it.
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

/// What a run has taken.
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
