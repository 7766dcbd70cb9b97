//! A case's grids, and each kind of work on them, timed and checked.

use std::collections::HashMap;
use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use dungeon_formats::Reader;
use dungeon_harness::{Grid, Health, Pattern, Position, Route, Solver, Strategy, is_answer};
use dungeon_solver_table::Table;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Case, Contender, Edits, Work, reference};

const RANDOM_EDITS: usize = 200;

static ONE_THREAD: LazyLock<ThreadPool> =
    LazyLock::new(|| ThreadPoolBuilder::new().num_threads(1).build().expect("one thread starts"));

/// The grids with what must come out, all made outside the timer.
#[derive(Debug)]
pub struct Input {
    /// The grids.
    pub grids: Vec<Grid<'static>>,
    answers: Vec<Health>,
    sums: Vec<i32>,
    /// The first grid, in each form that a contender reads.
    texts: HashMap<&'static str, Vec<u8>>,
}

impl Input {
    /// All that `contenders` need of `case`.
    #[must_use]
    pub fn new(case: Case, contenders: &[Contender]) -> Self {
        let grids = case.build();
        let sum = |grid: &Grid<'_>| grid.rooms().iter().map(|&room| i64::from(room)).sum::<i64>();
        let text = |contender: &Contender| match contender.work {
            Work::Read(form) => Some((form.name, (form.write)(&grids[0]))),
            _ => None,
        };
        Self {
            answers: grids.iter().map(proven_answer).collect(),
            sums: grids.iter().map(|grid| sum(grid) as i32).collect(),
            texts: contenders.iter().filter_map(text).collect(),
            grids,
        }
    }

    /// How many grids one run of `work` deals with, or how many edits.
    #[must_use]
    pub fn items(&self, work: Work) -> usize {
        match work {
            Work::Update(Edits::Random) => self.grids.len() * RANDOM_EDITS,
            Work::Read(_) => 1,
            _ => self.grids.len(),
        }
    }

    /// How long so many `runs` take.
    ///
    /// # Panics
    ///
    /// If any result is wrong.
    #[must_use]
    pub fn time(&self, Contender { work, one_thread }: Contender, runs: u64) -> Duration {
        if !one_thread {
            return self.time_here(work, runs);
        }
        // That thread has been asleep, perhaps on a core with another cache, so it reads the grids first.
        ONE_THREAD.install(|| {
            let _ = self.time_here(Work::Limit, 1);
            self.time_here(work, runs)
        })
    }

    fn time_here(&self, work: Work, runs: u64) -> Duration {
        let cases = || black_box(&self.grids).iter().zip(self.answers.iter().copied());
        match work {
            Work::MinHealth(strategy) => repeat(runs, || {
                cases().for_each(|(grid, answer)| assert_eq!(strategy.min_health(grid), answer));
            }),
            Work::Each(strategy) => repeat(runs, || {
                assert!(strategy.min_health_each(black_box(&self.grids)) == self.answers);
            }),
            Work::Solve(strategy) => self.time_routes(runs, |grid, answer| {
                let crossing = strategy.solve(grid);
                assert_eq!(crossing.min_health, answer);
                crossing.route
            }),
            Work::Find => self.time_routes(runs, |grid, answer| {
                Route::find(grid, answer).expect("the answer is enough")
            }),
            Work::Update(edits) => {
                self.grids.iter().map(|grid| time_edits(grid, edits, runs)).sum()
            }
            Work::Read(form) => (0..runs).map(|_| self.time_reading(&self.texts[form.name])).sum(),
            Work::Baseline => repeat(runs, || {
                for (grid, answer) in cases() {
                    assert_eq!(
                        Health::from(reference::baseline(grid.rooms(), grid.cols())),
                        answer
                    );
                }
            }),
            Work::Limit => repeat(runs, || {
                for (grid, &sum) in black_box(&self.grids).iter().zip(&self.sums) {
                    assert_eq!(reference::limit(grid.rooms()), sum);
                }
            }),
        }
    }

    /// The routes are replayed, but outside the timer: that can take as long as finding them.
    fn time_routes(&self, runs: u64, find: impl Fn(&Grid<'_>, Health) -> Route) -> Duration {
        let cases = || black_box(&self.grids).iter().zip(self.answers.iter().copied());
        let run = |_| {
            let began = Instant::now();
            let routes: Vec<Route> = cases().map(|(grid, answer)| find(grid, answer)).collect();
            let time = began.elapsed();
            for (route, (grid, answer)) in routes.iter().zip(cases()) {
                assert_eq!(route.min_health(grid), Ok(answer));
            }
            time
        };
        (0..runs).map(run).sum()
    }

    fn time_reading(&self, text: &[u8]) -> Duration {
        let began = Instant::now();
        let document = Reader::default().read(black_box(text)).expect("the text is a grid");
        let time = began.elapsed();
        assert!(document.grids().eq(self.grids[..1].iter().cloned()), "another grid was read");
        time
    }
}

/// Each run makes the same edits in a fresh copy of the grid and its table.
fn time_edits(grid: &Grid<'_>, edits: Edits, runs: u64) -> Duration {
    let (rows, cols) = grid.shape();
    let edits: Vec<(Position, i32)> = match edits {
        Edits::Worst => vec![((rows - 1, cols - 1), i32::MIN)],
        Edits::Random => {
            let place = |draw: i32, side: usize| (draw + 1000) as usize * side / 2001;
            let draw = |side, seed| {
                Pattern::Uniform.rooms(RANDOM_EDITS, 1, seed).map(move |draw| place(draw, side))
            };
            draw(rows, 1).zip(draw(cols, 2)).zip(Pattern::Drain.rooms(RANDOM_EDITS, 1, 3)).collect()
        }
    };

    let filled = Table::new().needs(grid);
    let run = |_| {
        let (mut grid, mut needs) = (grid.clone(), filled.clone());
        let time = repeat(1, || {
            for &(at, room) in &edits {
                grid[at] = room;
                needs.update(&grid, at);
            }
        });
        assert!(needs == Table::new().needs(&grid), "the table differs from a refilled one");
        time
    };
    (0..runs).map(run).sum()
}

fn proven_answer(grid: &Grid<'_>) -> Health {
    let answer = Strategy::named("wavefront").expect("it is listed").min_health(grid);
    assert!(is_answer(grid, answer), "the forward sweep rejects {answer}");
    answer
}

fn repeat(runs: u64, mut work: impl FnMut()) -> Duration {
    let began = Instant::now();
    (0..runs).for_each(|_| work());
    began.elapsed()
}
