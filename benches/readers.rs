//! Benchmarks of parsing a million rooms, from bytes that are already in memory.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::Criterion;
use dungeon_formats::{Format, Reader};
use dungeon_harness::Grid;

use crate::input::Input;

/// Gives the bytes of a file that holds the grid.
type Writer = fn(&Grid<'_>) -> Vec<u8>;

const FORMATS: [(&str, Writer); 5] = [
    ("npy", |grid| in_format(grid, Format::Npy)),
    ("csv", |grid| in_format(grid, Format::Csv)),
    ("json", |grid| in_format(grid, Format::Json)),
    ("csv_of_floats", |grid| in_rows(grid, ",", |room| format!("{room}.0"))),
    ("numpy_savetxt", |grid| in_rows(grid, " ", like_savetxt)),
];

pub fn each_format(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("read");
    for input in [Input::new(1000, 1000), Input::new(100_000, 10)] {
        for (name, write) in FORMATS {
            let bytes = LazyCell::new(|| write(&input.grids_and_answers().0[0]));
            input.bench(&mut group, name, |bencher| {
                let (bytes, (grids, _)) = (&bytes[..], input.grids_and_answers());
                bencher.iter(|| {
                    let document = Reader::default().read(black_box(bytes)).unwrap();
                    assert!(document.grids().next().as_ref() == grids.first());
                });
            });
        }
    }
}

fn in_format(grid: &Grid<'_>, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    dungeon_formats::write(&mut bytes, format, grid.shape(), grid.rooms().iter().copied()).unwrap();
    bytes
}

fn in_rows(grid: &Grid<'_>, separator: &str, format: fn(i32) -> String) -> Vec<u8> {
    let line = |row: &[i32]| Vec::from_iter(row.iter().copied().map(format)).join(separator) + "\n";
    grid.iter_rows().map(line).collect::<String>().into_bytes()
}

/// NumPy's default, such as `-6.970000000000000000e+02`. No room has an exponent above 9.
fn like_savetxt(room: i32) -> String {
    format!("{:.18e}", f64::from(room)).replace('e', "e+0")
}
