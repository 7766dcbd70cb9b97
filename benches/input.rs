//! The grids that a benchmark runs on, with their right answers.

use std::cell::OnceCell;
use std::hint::black_box;
use std::iter;

use criterion::measurement::WallTime;
use criterion::{Bencher, BenchmarkGroup, BenchmarkId, SamplingMode, Throughput};
use dungeon_harness::{Grid, Health, RoomRange, answer};

pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Grids of one shape. They are made when first used, so a filter skips that work too.
pub struct Input {
    pub shape: (usize, usize),
    /// How many grids one call takes, or `None` if it takes one.
    batch_size: Option<usize>,
    rooms: RoomRange,
    made: OnceCell<(Vec<Grid<'static>>, Vec<Health>)>,
}

impl Input {
    /// Grids with rooms from -1000 to 200, as in the pattern `drain`. A small shape gets many different
    /// grids, because a CPU would learn the branches of a single one.
    pub fn new(rows: usize, cols: usize) -> Self {
        let rooms = RoomRange::new(-1000, 200).unwrap();
        Self { shape: (rows, cols), batch_size: None, rooms, made: OnceCell::new() }
    }

    pub fn in_batches_of(self, size: usize) -> Self {
        Self { batch_size: Some(size), ..self }
    }

    pub fn with_rooms(self, low: i32, high: i32) -> Self {
        Self { rooms: RoomRange::new(low, high).unwrap(), ..self }
    }

    /// Adds a benchmark on this input to `group`. Its throughput is in rooms.
    pub fn bench(&self, group: &mut Group<'_>, name: &str, run: impl FnMut(&mut Bencher<'_>)) {
        let (rows, cols) = self.shape;
        group.throughput(Throughput::Elements((rows * cols * self.batch_size.unwrap_or(1)) as u64));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function(BenchmarkId::new(name, format!("{rows}x{cols}")), run);
    }

    pub fn grids_and_answers(&self) -> (&[Grid<'static>], &[Health]) {
        let (grids, answers) = self.made.get_or_init(|| {
            let (rows, cols) = self.shape;
            let grid = |seed| self.rooms.grid(rows, cols, seed as u64).unwrap();
            let grids = match self.batch_size {
                Some(size) => (0..size).map(grid).collect(),
                None => self.rooms.grids(rows, cols, 0).unwrap(),
            };
            let answers = grids.iter().map(answer).collect();
            (grids, answers)
        });
        (black_box(grids), answers)
    }

    /// Times `call`, which gets the next grid and its answer each time.
    pub fn time_each(&self, bencher: &mut Bencher<'_>, call: impl Fn(&Grid<'_>, Health)) {
        let (grids, answers) = self.grids_and_answers();
        let mut cases = iter::zip(grids, answers).cycle();
        bencher.iter(|| cases.next().map(|(grid, &answer)| call(grid, answer)));
    }
}
