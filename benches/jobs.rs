//! The contenders in each kind of work that is not a method of every strategy.

use std::hint::black_box;
use std::iter;
use std::time::{Duration, Instant};

use dungeon_formats::Reader;
use dungeon_harness::{
    Grid, Health, Route, Solver, Strategy, TimedCall, answer, faster_baseline, survives,
};
use dungeon_solver_table::{Margins, Table};
use dungeon_solver_wavefront::Wavefront;

use crate::Work;
use crate::edits::{Edits, Script};
use crate::host::Host;
use crate::results::with_build;
use crate::text::Form;

/// How long some work took, and whether its results were right.
pub type Timed = (Duration, bool);

/// A contender. It does its work on all the grids, so many times.
pub struct Job<'a> {
    pub name: String,
    pub run: Box<dyn Fn(u32) -> Timed + 'a>,
}

/// The contenders in `work` on `grids`.
pub fn of<'a>(work: Work, grids: &'a [Grid<'a>]) -> Vec<Job<'a>> {
    Input { grids, answers: grids.iter().map(answer).collect() }.jobs(work)
}

/// The grids, and the answers that every job is checked against.
#[derive(Clone)]
pub struct Input<'a> {
    pub grids: &'a [Grid<'a>],
    pub answers: Vec<Health>,
}

impl<'a> Input<'a> {
    pub fn jobs(&self, work: Work) -> Vec<Job<'a>> {
        let strategy = |name| Strategy::named(name).expect("it is listed");
        let solving = |name| self.call(name, strategy(name), TimedCall::MinHealth);
        let wavefront = |name, call| self.call(name, strategy("wavefront"), call);
        match work {
            Work::Call(_) => unreachable!("the harness times a strategy's own methods"),
            Work::Edit(kind) => {
                let again = ["table", "wavefront", "bracket"].map(solving);
                iter::once(self.update(kind)).chain(again).chain([self.baseline()]).collect()
            }
            Work::Route => vec![
                wavefront("with its route", TimedCall::Solve),
                wavefront("the answer alone", TimedCall::MinHealth),
            ],
            Work::Margins => vec![self.margins(), solving("table")],
            Work::Packed => vec![self.packed(), wavefront("ready grids", TimedCall::Batch)],
            Work::EarlyDeath => vec![self.early_death(), self.baseline()],
            Work::Threads(host) => {
                vec![self.hosted("two threads", host, 2), self.hosted("one thread", host, 1)]
            }
            Work::Read => {
                Form::ALL.iter().map(|form| self.read(form)).chain([solving("wavefront")]).collect()
            }
        }
    }

    fn job(&self, name: &str, run: impl Fn(&Self, u32) -> Timed + 'a) -> Job<'a> {
        let input = self.clone();
        Job { name: name.to_owned(), run: Box::new(move |times| run(&input, times)) }
    }

    fn with_answers(&self) -> impl Iterator<Item = (&Grid<'a>, Health)> {
        black_box(self.grids).iter().zip(self.answers.iter().copied())
    }

    fn call(&self, name: &str, strategy: &'static Strategy, call: TimedCall) -> Job<'a> {
        self.job(name, move |input, times| {
            call.time(strategy.solver(), input.grids, &input.answers, times)
        })
    }

    fn baseline(&self) -> Job<'a> {
        let baseline = faster_baseline(self.grids);
        self.call(&with_build(baseline), baseline, TimedCall::MinHealth)
    }

    /// Its time is for one edit of each grid.
    fn update(&self, kind: Edits) -> Job<'a> {
        let scripts = Vec::from_iter(self.grids.iter().map(|grid| Script::new(kind, grid)));
        self.job("update", move |input, times| {
            let run = |_| iter::zip(input.grids, &scripts).map(|(grid, script)| script.time(grid));
            total((0..times).flat_map(run))
        })
    }

    fn margins(&self) -> Job<'a> {
        self.job("margins", |input, times| {
            repeat(
                times,
                || Vec::from_iter(input.grids.iter().map(|grid| Table::new().margins(grid))),
                |all| iter::zip(&all, input.with_answers()).all(|(one, known)| fits(one, known)),
            )
        })
    }

    fn packed(&self) -> Job<'a> {
        let tile = |&room: &i32| i8::try_from(room).expect("the race's rooms fit an i8");
        let tiles = Vec::from_iter(self.grids.iter().flat_map(Grid::rooms).map(tile));
        let shape = self.grids[0].shape();
        self.job("packed", move |input, times| {
            repeat(
                times,
                || Wavefront::new().min_health_packed(shape, black_box(&tiles), i32::from),
                |answers| answers.is_ok_and(|answers| answers == input.answers),
            )
        })
    }

    fn early_death(&self) -> Job<'a> {
        self.job("survives", |input, times| {
            repeat(
                times,
                || input.with_answers().any(|(grid, answer)| survives(grid, answer / 100)),
                |lives| !lives,
            )
        })
    }

    fn hosted(&self, name: &str, host: Host, threads: usize) -> Job<'a> {
        let solver = Wavefront::with_threads(threads);
        self.job(name, move |input, times| {
            let call =
                || input.with_answers().all(|(grid, known)| solver.min_health(grid) == known);
            host.time(times, call)
        })
    }

    fn read(&self, form: &Form) -> Job<'a> {
        let text = (form.write)(&self.grids[0]);
        self.job(form.name, move |input, times| {
            repeat(
                times,
                || Reader::default().read(black_box(&text[..])),
                |read| read.is_ok_and(|read| read.grids().eq(input.grids.iter().cloned())),
            )
        })
    }
}

/// Times `work` so many times. Each result is checked outside the timer.
fn repeat<T>(times: u32, work: impl Fn() -> T, is_right: impl Fn(T) -> bool) -> Timed {
    total((0..times).map(|_| {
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
    let Some(route) = Route::find(grid, answer) else { return false };
    let healths = route.replay(grid, answer).expect("the route fits the grid");
    let last_room = (grid.rows() - 1, grid.cols() - 1);
    route.positions().all(|at| margins.is_on_best_route(at))
        && margins.can_lose(last_room) == healths.last().map(|health| health - 1)
}
