//! What the fast path is asked for, and how far it has come.

/// How the rooms of a run are laid out.
#[derive(Clone, Copy)]
pub struct Layout {
    /// What stands between two rooms. Spaces may follow it.
    pub separator: u8,
    /// What may end the run's last room, besides a line ending.
    pub closer: u8,
    /// The run goes on after a line of exactly this many rooms. With 0, it stays on its line.
    pub width: usize,
}

/// What a run has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub rooms: usize,
    /// How many of the rooms were not plain integers.
    pub floats: usize,
    /// The offset at which the last room's digits end.
    pub bytes: usize,
    /// How many line endings it has gone past.
    pub lines: usize,
    /// The value of `rooms` at which the current line is full.
    pub full: usize,
}

impl Run {
    pub fn pass_line(&mut self, layout: Layout) {
        self.full += layout.width;
        self.lines += 1;
    }
}
