//! How long a solution takes, and how that grows. Nothing here decides a verdict.

use std::time::{Duration, Instant};

use dungeon_harness::Mistake;

use crate::cases::Case;
use crate::program::Program;
use crate::{JudgeError, Protocol};

/// The squares that are timed. The first costs only start-up, and each later one has four times
/// the rooms of the one before.
const SIDES: [usize; 4] = [1, 50, 100, 200];

/// Each grid is timed at least twice, and then again while there is time.
const BUDGET: Duration = Duration::from_millis(1500);
const MOST_ROUNDS: usize = 16;

/// A time counts only if its noise is less than this share of it.
const MOST_NOISE: f64 = 0.25;

/// How far the growth from small to middling may be from that from middling to large.
const MOST_BEND: f64 = 0.35;

/// The square at which a search for exponential time stops, if none so far took `SLOW` seconds.
const LARGEST_SIDE: usize = 30;
const SLOW: f64 = 0.5;

/// The seconds of each run on one grid, or on several copies of it.
#[derive(Clone)]
struct Runs {
    seconds: Vec<f64>,
    copies: usize,
}

impl Runs {
    /// The time of the run that came in this place, where 0 is the best.
    fn ranked(&self, place: usize) -> f64 {
        let mut times = self.seconds.clone();
        times.sort_by(f64::total_cmp);
        times[place]
    }

    /// The time for one copy, less that of `idle`, unless noise could account for much of it.
    fn beyond(&self, idle: &Self) -> Option<f64> {
        // What is taken away may have been any of its usual values, so all of those are noise.
        let idle_noise = idle.ranked(idle.seconds.len() / 2) - idle.ranked(0);
        let (time, idle) = (self.ranked(0), idle.ranked(0));
        let noise = self.ranked(1) - time;
        let is_clear = noise.max(idle_noise) < MOST_NOISE * (time - idle);
        is_clear.then(|| (time - idle) / self.copies as f64)
    }
}

/// The time on the slowest grid, and the power of the rooms as which time grows.
///
/// `suspects` took longest on their one run, which may have been chance, so they are timed again.
pub fn measure(
    program: &mut Program<'_>,
    suspects: &[Case],
) -> Result<(Option<Duration>, Option<f64>), JudgeError> {
    let cases = [&SIDES.map(Case::square), suspects].concat();
    // Copies of a grid in one process stand out from its start-up more than one grid does.
    let runs =
        |case: &Case| Runs { seconds: Vec::new(), copies: program.safe_copies(case.rooms()) };
    let mut wholes = Vec::from_iter(cases.iter().map(runs));
    wholes[0].copies = 1;
    let mut calls = wholes.clone();
    let began = Instant::now();
    for _ in (0..MOST_ROUNDS).take_while(|&round| round < 2 || began.elapsed() < BUDGET) {
        for (index, case) in cases.iter().enumerate() {
            let Some((whole, call)) = time(program, *case, wholes[index].copies)? else {
                return Ok((None, None));
            };
            wholes[index].seconds.push(whole);
            calls[index].seconds.push(call);
        }
    }
    let start_up = wholes[0].ranked(0);
    let each = |runs: &Runs| (runs.ranked(0) - start_up) / runs.copies as f64;
    let slowest = wholes.iter().max_by(|a, b| each(a).total_cmp(&each(b)));
    let seconds = slowest.and_then(|runs| match program.protocol {
        // A driver is already running, so there is no start-up to take away.
        Protocol::Method => Some(runs.ranked(0)),
        _ => runs.beyond(&wholes[0]),
    });
    Ok((seconds.map(Duration::from_secs_f64), growth(&calls)))
}

/// From the runs on each of [`SIDES`].
fn growth(runs: &[Runs]) -> Option<f64> {
    let [small, middling, large] = [1, 2, 3].map(|index| runs[index].beyond(&runs[0]));
    let (early, late) = ((middling? / small?).log(4.0), (large? / middling?).log(4.0));
    ((early - late).abs() < MOST_BEND && early.min(late) > 0.0).then(|| early.midpoint(late))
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
pub fn diagnose(
    program: &mut Program<'_>,
    case: Case,
) -> Result<Option<&'static Mistake>, JudgeError> {
    let slow = SLOW.min(program.timeout.as_secs_f64() / 4.0);
    let mut times: Vec<f64> = Vec::new();
    while times.last().is_none_or(|last| last - times[0] < slow) {
        if times.len() == LARGEST_SIDE {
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
    if !is_exponential(&times) {
        return Ok(None);
    }
    // A memo that works on varied rooms fails only where its marker is a real value.
    let has_memo = time(program, Case::square(LARGEST_SIDE), 1)?.is_some();
    Ok(Some(if has_memo { &Mistake::MEMO_MARKER } else { &Mistake::NO_MEMO }))
}

/// From the times on squares of side 1, 2, 3 and so on, up to the first slow one.
///
/// Three more rows and columns make about 60 times the routes. From side 9 on, they make less than
/// 5 times the work for a cubic method. Two such spans must show it, since one could be an endless
/// loop that begins at some size.
fn is_exponential(times: &[f64]) -> bool {
    // A tenth of the start-up is left in, as the least that can be told from noise.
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
