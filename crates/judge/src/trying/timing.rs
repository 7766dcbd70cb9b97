//! Measuring a solution's time, and how it grows with the grid. Nothing here decides a verdict.

use std::ops::Range;
use std::time::{Duration, Instant};

use dungeon_harness::{Mistake, Samples};

use crate::error::JudgeError;
use crate::protocol::Protocol;
use crate::settings::Judge;
use crate::trying::cases::Case;
use crate::trying::program::Program;

/// The squares that are timed. The first costs only start-up, and each later one has four times
/// the rooms of the one before.
const SIDES: [usize; 4] = [1, 50, 100, 200];

/// Each grid is timed at least twice, and then again while there is time.
const BUDGET: Duration = Duration::from_millis(1500);
const MAX_ROUNDS: usize = 12;

/// A time counts only if its noise is less than this share of it.
const MAX_NOISE: f64 = 0.25;

/// The growth is measured twice: from side 50 to 100, and from 100 to 200. It counts only if the
/// two powers differ by less than this.
const MAX_POWER_CHANGE: f64 = 0.35;

/// A power in this range is a mix of two terms, as when an extra loop over the columns is cheap. The
/// steeper term would win on larger grids than the rules allow, so the power would mislead.
const MIXED: Range<f64> = 1.1..1.4;

/// The search for exponential time tries ever larger squares. It stops at the first that takes
/// `SLOW` seconds, or else at this side.
const LARGEST_SIDE: usize = 30;
const SLOW: f64 = 0.5;

/// The seconds of each run on one grid, or on several copies of it.
#[derive(Clone)]
struct Runs {
    seconds: Vec<f64>,
    copies: usize,
}

impl Runs {
    fn samples(&self) -> Samples {
        Samples::new(self.seconds.iter().copied())
    }

    fn best(&self) -> f64 {
        self.samples().range().0
    }

    /// The time for one copy of the grid, without the start-up that the runs of `idle` measured.
    ///
    /// It is the difference of two best times, and is `None` if either is in doubt. A second run
    /// must have come close to this best time. A typical start-up must be close to the best one,
    /// since the start-up inside this best time may have been a typical one.
    fn without_start_up(&self, idle: &Self) -> Option<f64> {
        let difference = self.best() - idle.best();
        let is_close = |time: f64, best: f64| time - best < MAX_NOISE * difference;
        let close_runs = self.seconds.iter().filter(|&&time| is_close(time, self.best())).count();
        let is_clear = close_runs >= 2 && is_close(idle.samples().median(), idle.best());
        is_clear.then(|| difference / self.copies as f64)
    }
}

/// The time on the slowest grid, and the growth: the power `p` for which time grows as `rooms^p`.
///
/// `slowest_cases` are the cases that took longest while the solution was tested. Each ran only once
/// and may have been slow by chance, so they are timed again.
pub fn measure(
    program: &mut Program<'_>,
    slowest_cases: &[Case],
    judge: &Judge,
) -> Result<(Option<Duration>, Option<f64>), JudgeError> {
    // The growth needs all of the squares. If some are not allowed, only start-up is measured.
    let shows_growth = SIDES.iter().all(|&side| side <= judge.longest_side());
    let sides = if shows_growth { &SIDES[..] } else { &SIDES[..1] };
    let squares = sides.iter().map(|&side| Case::square(side, judge.rules));
    let cases = Vec::from_iter(squares.chain(slowest_cases.iter().copied()));
    // One grid may take far less time than starting the process, so a run gets several copies.
    let runs =
        |case: &Case| Runs { seconds: Vec::new(), copies: program.safe_copies(case.rooms()) };
    let mut wholes = Vec::from_iter(cases.iter().map(runs));
    wholes[0].copies = 1;
    let mut calls = wholes.clone();
    let began = Instant::now();
    for _ in (0..MAX_ROUNDS).take_while(|&round| round < 2 || began.elapsed() < BUDGET) {
        for (index, case) in cases.iter().enumerate() {
            let Some((whole, call)) = time(program, *case, wholes[index].copies)? else {
                return Ok((None, None));
            };
            wholes[index].seconds.push(whole);
            calls[index].seconds.push(call);
        }
    }
    let start_up = wholes[0].best();
    let each = |runs: &Runs| (runs.best() - start_up) / runs.copies as f64;
    let slowest = wholes.iter().max_by(|a, b| each(a).total_cmp(&each(b)));
    let seconds = slowest.and_then(|runs| match program.protocol {
        // A driver is already running, so there is no start-up to take away.
        Protocol::Method => Some(runs.best()),
        _ => runs.without_start_up(&wholes[0]),
    });
    Ok((seconds.map(Duration::from_secs_f64), if shows_growth { growth(&calls) } else { None }))
}

/// The power of the rooms that the two largest of [`SIDES`] show, unless it is in doubt.
fn growth(runs: &[Runs]) -> Option<f64> {
    let [small, middling, large] = [1, 2, 3].map(|index| runs[index].without_start_up(&runs[0]));
    let (early, late) = ((middling? / small?).log(4.0), (large? / middling?).log(4.0));
    let is_steady = (early - late).abs() < MAX_POWER_CHANGE && early.min(late) > 0.0;
    (is_steady && !MIXED.contains(&late)).then_some(late)
}

/// The seconds for one run: in all, and for the method alone where that is known.
fn time(
    program: &mut Program<'_>,
    case: Case,
    copies: usize,
) -> Result<Option<(f64, f64)>, JudgeError> {
    let answered = program.ask_all(&vec![case.grid(); copies])?.is_ok();
    let lap = program.lap;
    Ok(answered.then(|| (lap.whole.as_secs_f64(), lap.call.unwrap_or(lap.whole).as_secs_f64())))
}

/// Why the solution ran out of time on `case`, if its time on such grids grows exponentially.
/// No grid that is tried has a side above `max_side`.
pub fn diagnose(
    program: &mut Program<'_>,
    case: Case,
    max_side: usize,
) -> Result<Option<&'static Mistake>, JudgeError> {
    let largest_side = LARGEST_SIDE.min(max_side);
    let slow = SLOW.min(program.timeout.as_secs_f64() / 4.0);
    let mut times: Vec<f64> = Vec::new();
    while times.last().is_none_or(|last| last - times[0] < slow) {
        if times.len() == largest_side {
            return Ok(None);
        }
        let square = case.with_side(times.len() + 1);
        let mut best = f64::INFINITY;
        for _ in 0..2 {
            let Some((_, call)) = time(program, square, 1)? else { break };
            best = best.min(call);
        }
        times.push(best);
    }
    // One more row and column makes only 4 times the routes, so the square before the slow one must
    // have been nearly slow. If it was quick, the jump is noise.
    let is_gradual = times.len() > 1 && times[times.len() - 2] - times[0] > slow / 10.0;
    if !is_gradual || !is_exponential(&times) {
        return Ok(None);
    }
    // A memo that works on varied rooms fails only where its marker is a real value.
    // Under a small `max_side`, a plain recursion may only just finish, so finishing is not enough.
    let quick = times[0] + program.timeout.as_secs_f64() / 2.0;
    let varied = time(program, Case::square(largest_side, case.rules()), 1)?;
    let has_memo = varied.is_some_and(|(_, call)| call < quick);
    Ok(Some(if has_memo { &Mistake::MEMO_MARKER } else { &Mistake::NO_MEMO }))
}

/// Whether the times on squares of side 1, 2, 3 and so on, up to the first slow one, grow
/// exponentially.
///
/// Adding 3 to the side makes about 60 times as many routes. From side 9 on, it makes less than 5
/// times the work for a cubic method. So each of the last two squares must take over 5 times as
/// long as the square whose side is 3 less. One such jump is not enough, since it could be an
/// endless loop that begins at some size.
fn is_exponential(times: &[f64]) -> bool {
    // Only nine tenths of the start-up is taken away, or tiny times would jump by noise alone.
    let start_up = 0.9 * times.iter().copied().fold(f64::INFINITY, f64::min);
    let leaps = |side: usize| times[side - 1] - start_up > 5.0 * (times[side - 4] - start_up);
    times.len() >= 9 && leaps(times.len()) && leaps(times.len() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn growth_of(seconds: impl Fn(f64, f64) -> f64) -> Option<f64> {
        let runs = SIDES.map(|side| Runs {
            seconds: [0.0, 1.0].map(|run| seconds(side as f64, run)).into(),
            copies: 1,
        });
        growth(&runs).map(|power| (power * 10.0).round() / 10.0)
    }

    #[test]
    fn growth_is_the_power_of_the_rooms_without_start_up() {
        assert_eq!(growth_of(|side, _| 0.1 + side.powi(2) * 1e-6), Some(1.0));
        assert_eq!(growth_of(|side, _| 0.1 + side.powi(3) * 1e-8), Some(1.5));
    }

    #[test]
    fn a_cheap_extra_loop_gives_no_growth_until_it_takes_most_of_the_time() {
        let with_loop = |cost: f64| growth_of(|side, _| side.powi(2) * (1.0 + cost * side));
        assert_eq!([0.003, 0.01, 0.2].map(with_loop), [None, None, Some(1.5)]);
    }

    #[test]
    fn noisy_times_give_no_growth() {
        assert_eq!(growth_of(|side, run| 0.1 + side.powi(2) * 1e-6 + run * 0.01), None);
        assert_eq!(growth_of(|side, _| side.powi(2) * if side > 100.0 { 3.0 } else { 1.0 }), None);
        assert_eq!(growth_of(|_, _| 0.0), None);
    }

    #[test]
    fn only_steady_leaps_are_exponential() {
        let times = |seconds: fn(f64) -> f64| Vec::from_iter((1..=12).map(|it| seconds(it.into())));
        assert!(is_exponential(&times(|side| 0.05 + 4f64.powf(side - 12.0))));
        assert!(!is_exponential(&times(|side| side.powi(4))));
        assert!(!is_exponential(&times(|side| if side < 12.0 { side } else { f64::INFINITY })));
    }
}
