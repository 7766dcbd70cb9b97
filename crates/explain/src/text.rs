//! Formats positions, counts and tables of numbers as text.

use std::fmt::Display;

use dungeon_core::Position;
use dungeon_core::ndarray::ArrayView2;

/// Text is wrapped to this many columns.
pub const WIDTH: usize = 80;

/// A room's position as it is printed everywhere, such as `(0,1)`.
pub fn place((r, c): Position) -> String {
    format!("({r},{c})")
}

/// Such as `1 room` or `2 rooms`.
pub fn count(number: impl Display, noun: &str) -> String {
    format!("{number} {noun}{}", if number.to_string() == "1" { "" } else { "s" })
}

/// The values under their column numbers, in as many blocks as the width calls for. Each
/// value is printed between the two characters that `marks` gives for it.
pub fn matrix(
    values: ArrayView2<'_, impl Display>,
    marks: impl Fn(Position) -> [char; 2],
) -> String {
    const LABEL: usize = 4;
    let width = values.iter().map(|value| value.to_string().len()).fold(2, usize::max);
    let columns: Vec<usize> = (0..values.ncols()).collect();
    let blocks = columns.chunks((WIDTH - LABEL) / (width + 3)).map(|columns| {
        let heading: String = columns.iter().map(|c| format!("  {c:>width$} ")).collect();
        let mut lines = vec![format!("{:LABEL$}{heading}", "")];
        for r in 0..values.nrows() {
            let cells = columns.iter().map(|&c| {
                let [open, close] = marks((r, c));
                format!(" {open}{:>width$}{close}", values[(r, c)])
            });
            lines.push(format!("{r:>3}:{}", cells.collect::<String>()));
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    });
    blocks.collect::<Vec<_>>().join("\n\n")
}
