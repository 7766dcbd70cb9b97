//! A case's grids, and each kind of work on them, timed and checked.

use std::collections::HashMap;
use std::hint::black_box;
use std::iter;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use dungeon_formats::Reader;
use dungeon_harness::ndarray::{ArrayView2, s};
use dungeon_harness::{Grid, Health, Route, Solver, Strategy, is_answer, survives};
use dungeon_solver_table::{Margins, Table};
use dungeon_solver_wavefront::Wavefront;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::edits::Script;
use crate::{Case, Contender, Edits, Work, reference};

/// A window leaves out this many rooms at each edge of its grid.
const MARGIN: usize = 24;

static ONE_THREAD: LazyLock<ThreadPool> =
    LazyLock::new(|| ThreadPoolBuilder::new().num_threads(1).build().expect("one thread starts"));

/// How long some work took, and whether its results were right.
type Timed = (Duration, bool);

/// The grids with what must come out, all made outside the timer.
#[derive(Debug)]
pub struct Input {
    pub(crate) grids: Vec<Grid<'static>>,
    answers: Vec<Health>,
    sums: Vec<i32>,
    /// A script for each grid, for each kind of edit that a contender makes.
    scripts: HashMap<Edits, Vec<Script>>,
    /// The first grid, in each form that a contender reads.
    texts: HashMap<&'static str, Vec<u8>>,
    /// The rooms in the first grid's window, if a contender copies it.
    window: Vec<i32>,
}

impl Input {
    /// All that `contenders` need of `case`.
    #[must_use]
    pub fn new(case: Case, contenders: &[Contender]) -> Self {
        let grids = case.build();
        let (mut scripts, mut texts, mut window) = (HashMap::new(), HashMap::new(), Vec::new());
        for contender in contenders {
            match contender.work {
                Work::Update(kind) => {
                    scripts
                        .insert(kind, grids.iter().map(|grid| Script::new(kind, grid)).collect());
                }
                Work::Read(form) => {
                    texts.insert(form.name, (form.write)(&grids[0]));
                }
                Work::Window | Work::CopyRows => {
                    window = window_of(&grids[0]).iter().copied().collect();
                }
                _ => {}
            }
        }
        let sum = |grid: &Grid<'_>| grid.rooms().iter().copied().fold(0, i32::wrapping_add);
        let (answers, sums) = grids.iter().map(|grid| (proven_answer(grid), sum(grid))).unzip();
        Self { grids, answers, sums, scripts, texts, window }
    }

    /// The grids.
    #[must_use]
    pub fn grids(&self) -> &[Grid<'static>] {
        &self.grids
    }

    /// How many grids one run of `work` deals with, or how many edits.
    #[must_use]
    pub fn items(&self, work: Work) -> usize {
        match work {
            Work::Update(kind) => self.grids.len() * kind.count(),
            Work::Read(_) | Work::Window | Work::CopyRows => 1,
            Work::Hosted(host, _) => self.grids.len() * host.calls(),
            _ => self.grids.len(),
        }
    }

    /// How long so many `runs` take.
    ///
    /// # Panics
    ///
    /// If any result is wrong.
    #[must_use]
    pub fn time(&self, contender: Contender, runs: u32) -> Duration {
        let (time, is_right) = if contender.one_thread {
            ONE_THREAD.install(|| {
                // This thread has been asleep, so it brings the grids into its cache first.
                self.time_here(Work::Limit, 1);
                self.time_here(contender.work, runs)
            })
        } else {
            self.time_here(contender.work, runs)
        };
        assert!(is_right, "{contender} gave a wrong result");
        time
    }

    fn time_here(&self, work: Work, runs: u32) -> Timed {
        let grids = || black_box(&self.grids).iter();
        let with_answers = || grids().zip(self.answers.iter().copied());
        match work {
            Work::Call(strategy, call) => {
                call.time(strategy.solver(), &self.grids, &self.answers, runs)
            }
            Work::Find => repeat(
                runs,
                || Vec::from_iter(with_answers().map(|(grid, answer)| Route::find(grid, answer))),
                |routes| {
                    iter::zip(routes, with_answers()).all(|(route, (grid, answer))| {
                        route.is_some_and(|route| route.min_health(grid) == Ok(answer))
                    })
                },
            ),
            Work::Update(kind) => {
                let run =
                    |_| grids().zip(&self.scripts[&kind]).map(|(grid, script)| script.time(grid));
                total((0..runs).flat_map(run))
            }
            Work::Margins => repeat(
                runs,
                || Vec::from_iter(grids().map(|grid| Table::new().margins(grid))),
                |all| iter::zip(all, with_answers()).all(|(margins, known)| fits(&margins, known)),
            ),
            Work::Packed => {
                let tile = |&room: &i32| i8::try_from(room).expect("the case's rooms fit an i8");
                let tiles = Vec::from_iter(grids().flat_map(Grid::rooms).map(tile));
                let shape = self.grids[0].shape();
                repeat(
                    runs,
                    || Wavefront::new().min_health_packed(shape, black_box(&tiles), i32::from),
                    |answers| answers.is_ok_and(|answers| answers == self.answers),
                )
            }
            Work::EarlyDeath => {
                let must_die = with_answers().all(|(grid, answer)| is_answer(grid, answer));
                repeat(
                    runs,
                    || with_answers().any(|(grid, answer)| survives(grid, answer / 100)),
                    |lives| must_die && !lives,
                )
            }
            Work::Hosted(host, threads) => host.time(runs, || {
                let solver = Wavefront::with_threads(threads);
                with_answers().all(|(grid, answer)| solver.min_health(grid) == answer)
            }),
            Work::Read(form) => repeat(
                runs,
                || Reader::default().read(black_box(&self.texts[form.name][..])),
                |read| read.is_ok_and(|read| read.grids().eq(self.grids[..1].iter().cloned())),
            ),
            Work::Window => repeat(
                runs,
                || Grid::try_from(window_of(&self.grids[0])),
                |grid| grid.is_ok_and(|grid| grid.rooms() == self.window),
            ),
            Work::CopyRows => repeat(
                runs,
                || reference::copy_rows(window_of(&self.grids[0])),
                |rooms| rooms == self.window,
            ),
            Work::Limit => repeat(
                runs,
                || {
                    grids()
                        .zip(&self.sums)
                        .all(|(grid, &sum)| reference::limit(grid.rooms()) == sum)
                },
                |all_agree| all_agree,
            ),
            Work::PlainRow => repeat(
                runs,
                || with_answers().all(|(grid, answer)| reference::plain_row(grid) == answer),
                |all_agree| all_agree,
            ),
        }
    }
}

/// Times `work` so many times. Each result is checked outside the timer.
fn repeat<T>(runs: u32, work: impl Fn() -> T, is_right: impl Fn(T) -> bool) -> Timed {
    total((0..runs).map(|_| {
        let began = Instant::now();
        let result = black_box(work());
        (began.elapsed(), is_right(result))
    }))
}

fn total(runs: impl Iterator<Item = Timed>) -> Timed {
    runs.fold((Duration::ZERO, true), |all, run| (all.0 + run.0, all.1 && run.1))
}

/// Whether the margins mark a best route, and give the last room's loss exactly.
fn fits(margins: &Margins, (grid, answer): (&Grid<'_>, Health)) -> bool {
    let route = Route::find(grid, answer).expect("he survives with the answer");
    let healths = route.replay(grid, answer).expect("the route fits the grid");
    let last_room = (grid.rows() - 1, grid.cols() - 1);
    route.positions().all(|at| margins.is_on_best_route(at))
        && margins.can_lose(last_room) == healths.last().map(|health| health - 1)
}

fn window_of<'a>(grid: &'a Grid<'_>) -> ArrayView2<'a, i32> {
    let (rows, cols) = grid.shape();
    grid.view().slice_move(s![MARGIN..rows - MARGIN, MARGIN..cols - MARGIN])
}

fn proven_answer(grid: &Grid<'_>) -> Health {
    let answer = Strategy::named("wavefront").expect("it is listed").min_health(grid);
    assert!(is_answer(grid, answer), "the forward sweep rejects {answer}");
    answer
}
