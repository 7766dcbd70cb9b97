//! Keeps the grids that are read only if the text has no other. Grids in comments are tried first,
//! and then helper tables, such as a solution's moves or scratch space.

use dungeon_core::Grid;

use crate::builder::Builder;
use crate::source::{MAX_ROOMLESS_BYTES, Source};

/// The text of such grids, kept until another grid is found.
#[derive(Default)]
pub struct Fallback {
    /// Each comment is at its own line and column, so that an error in it has the right place.
    comments: String,
    comments_end: (usize, usize),
    has_given_comments: bool,
    tables: String,
    /// The line on which the first skipped table ends.
    table_line: Option<usize>,
    has_noted_table: bool,
}

impl Fallback {
    /// Keeps the `words` of a comment, which are at the cursor.
    pub fn keep_comment(&mut self, source: &Source<'_>, words: &str) {
        if self.has_given_comments || self.comments.len() >= MAX_ROOMLESS_BYTES {
            return;
        }
        let (line, column) = (source.line() - 1, source.column() - 1);
        let (last_line, last_column) = self.comments_end;
        self.comments += &"\n".repeat(line - last_line);
        self.comments += &" ".repeat(if line == last_line { column - last_column } else { column });
        self.comments += words;
        self.comments_end = (line, column + words.chars().count());
    }

    /// Keeps the table in `builder`, which ends on this `line`. Returns whether there was space.
    pub fn keep_table(&mut self, builder: &Builder<'_>, line: usize) -> bool {
        self.table_line.get_or_insert(line);
        let has_space = self.tables.len() < MAX_ROOMLESS_BYTES;
        if has_space
            && let Ok(table) = Grid::from_slice(builder.rows, builder.cols, builder.rooms())
        {
            self.tables += &format!("{table}\n");
        }
        has_space
    }

    /// Adds a note that says what `happened` to the first helper table. It does so only once.
    pub fn note_table(&mut self, builder: &mut Builder<'_>, happened: &str, reason: &str) {
        if let Some(line) = self.table_line
            && !std::mem::replace(&mut self.has_noted_table, true)
        {
            builder.note(format!("{happened} the table that ends on line {line}: {reason}"));
        }
    }

    /// The next text to read, now that no grid has been found.
    pub fn next_text(&mut self, builder: &mut Builder<'_>) -> Option<String> {
        if !std::mem::replace(&mut self.has_given_comments, true)
            && self.comments.contains(['[', '{', '('])
        {
            return Some(std::mem::take(&mut self.comments));
        }
        self.note_table(
            builder,
            "read",
            "it may be moves or scratch space, but there is no other grid",
        );
        Some(std::mem::take(&mut self.tables)).filter(|tables| !tables.is_empty())
    }
}
