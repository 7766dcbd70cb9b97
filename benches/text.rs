//! The files that the readers are timed on.

use std::io::Write;

use dungeon_formats::Format;
use dungeon_harness::Grid;

/// A way in which people save a grid.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// Its name in the report.
    pub name: &'static str,
    /// Writes a grid in this way.
    pub write: fn(&Grid<'_>) -> Vec<u8>,
}

impl Form {
    /// Every form.
    pub const ALL: [Self; 5] = [
        Self { name: "npy", write: |grid| in_format(grid, Format::Npy) },
        Self { name: "csv", write: |grid| in_format(grid, Format::Csv) },
        Self { name: "json", write: |grid| in_format(grid, Format::Json) },
        Self { name: "csv of 5.0", write: |grid| in_rows(grid, ",", |room| format!("{room}.0")) },
        Self { name: "savetxt", write: |grid| in_rows(grid, " ", like_savetxt) },
    ];
}

fn in_format(grid: &Grid<'_>, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    dungeon_formats::write(&mut bytes, format, grid.shape(), grid.rooms().iter().copied())
        .expect("the rooms fit the shape");
    bytes
}

fn in_rows(grid: &Grid<'_>, separator: &str, spell: fn(i32) -> String) -> Vec<u8> {
    let mut bytes = Vec::new();
    for row in grid.rooms().chunks(grid.cols()) {
        let rooms: Vec<String> = row.iter().copied().map(spell).collect();
        writeln!(bytes, "{}", rooms.join(separator)).expect("memory takes any text");
    }
    bytes
}

/// NumPy's default, such as `-6.970000000000000000e+02`. No room has an exponent above 9.
fn like_savetxt(room: i32) -> String {
    format!("{:.18e}", f64::from(room)).replace('e', "e+0")
}
