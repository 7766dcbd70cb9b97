//! How fast each format is read, from memory. Every result is checked against the rooms written.

use std::fmt::Write;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use dungeon_formats::{Format, Reader, write};

const ROOMS: usize = 900_000;

/// Rooms from -1000 to 1000, whose signs and lengths no branch predictor can learn.
fn rooms() -> Vec<i32> {
    let mut state = 174_u64;
    let mut next = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as i32 % 2001 - 1000
    };
    (0..ROOMS).map(|_| next()).collect()
}

/// The rooms as grids of one shape.
fn written(rooms: &[i32], format: Format, (rows, cols): (usize, usize)) -> Vec<u8> {
    let mut bytes = Vec::new();
    for grid in rooms.chunks(rows * cols) {
        write(&mut bytes, format, (rows, cols), grid.iter().copied()).unwrap();
    }
    bytes
}

/// Rows of 3000 rooms, each as `spell` writes it.
fn spelled(rooms: &[i32], spell: fn(f64) -> String) -> Vec<u8> {
    let mut text = String::new();
    for row in rooms.chunks(3000) {
        let row = Vec::from_iter(row.iter().map(|&room| spell(room.into())));
        writeln!(text, "{}", row.join(" ")).unwrap();
    }
    text.into_bytes()
}

fn reading(criterion: &mut Criterion) {
    let (rooms, wide) = (rooms(), (ROOMS / 3000, 3000));
    let savetxt = |room| format!("{room:.18e}").replace('e', "e+0");
    let mut inputs = Vec::from_iter(Format::all().map(|it| (it.name(), written(&rooms, it, wide))));
    inputs.extend([
        ("csv of 10 columns", written(&rooms, Format::Csv, (ROOMS / 10, 10))),
        ("json of 3x3 grids", written(&rooms, Format::Json, (3, 3))),
        ("rows of 5.0", spelled(&rooms, |room| format!("{room:.1}"))),
        ("rows from savetxt", spelled(&rooms, savetxt)),
    ]);

    let mut group = criterion.benchmark_group("reading");
    group.throughput(Throughput::Elements(ROOMS as u64)).sample_size(20);
    for (name, input) in &inputs {
        let time_one = |_| -> Duration {
            let began = Instant::now();
            let document = Reader::default().read(&input[..]).unwrap();
            let time = began.elapsed();
            let read = document.grids().flat_map(|grid| grid.into_vec());
            assert!(read.eq(rooms.iter().copied()), "{name} was misread");
            time
        };
        group.bench_function(*name, |it| it.iter_custom(|runs| (0..runs).map(time_one).sum()));
    }
}

criterion_group!(benches, reading);
criterion_main!(benches);
