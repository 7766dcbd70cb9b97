//! Finds the fewest slips that give all of a solution's answers.

use std::collections::BTreeSet;

use dungeon_core::{Health, INFINITE};

use super::slip::Slip;
use super::table::{INFINITY, Table, is_infinite};
use crate::mistakes::attempt::{Attempt, LEAST_INFINITY};

/// How many different wrong answers a table must predict, if there are some grids on which it
/// predicts nothing. A table that only ever predicts 0 would fit too many solutions.
const MIN_VARIETY: usize = 8;

/// The slips that give a solution's answers.
pub enum Fit {
    /// One slip. A slip of another name may give the same answers, and is then the `alternative`.
    One { slip: Slip, alternative: Option<Slip> },
    /// No one slip fits, but these two together do.
    Two([Slip; 2]),
}

/// Returns `None` if more than two slips are needed, or if the answers leave the names in doubt.
pub fn find(attempts: &[Attempt]) -> Option<Fit> {
    let mut small = Vec::from_iter(attempts.iter().filter(|attempt| attempt.is_small()));
    // A wrong answer on a tiny grid is the cheapest way to rule a table out.
    small.sort_by_key(|attempt| (!attempt.is_wrong(), attempt.grid.rooms().len()));
    let search = Search { attempts, small };

    // Two habits are harmless in a right solution, so they do not count as slips: using the largest
    // integer as infinity, and flooring the answer once more.
    let mut bases = vec![Table::RIGHT, Table { wraps: true, ..Table::RIGHT }];
    if attempts.iter().all(|attempt| attempt.got >= 1) {
        bases.extend([0, 1].map(|index| Table { floors_answer: true, ..bases[index] }));
    }
    let one = bases.iter().find_map(|&base| search.one_slip(base));
    one.or_else(|| bases.iter().find_map(|&base| search.two_slips(base)))
}

/// Every candidate is tried on the `small` grids, and only the best on all the `attempts`.
struct Search<'a> {
    attempts: &'a [Attempt],
    small: Vec<&'a Attempt>,
}

impl Search<'_> {
    fn one_slip(&self, base: Table) -> Option<Fit> {
        let gaps = |slip: Slip| gaps(&slip.applied_to(base), self.small.iter().copied());
        let mut fitting =
            Vec::from_iter(Slip::all().iter().filter_map(|&slip| Some((slip, gaps(slip)?))));
        let fewest_gaps = fitting.iter().map(|&(_, gaps)| gaps).min()?;
        fitting.retain(|&(_, gaps)| gaps == fewest_gaps);

        let slip = fitting[0].0;
        let alternative = fitting.iter().map(|it| it.0).find(|other| other.name() != slip.name());
        self.fits_all(&slip.applied_to(base)).then_some(Fit::One { slip, alternative })
    }

    fn two_slips(&self, base: Table) -> Option<Fit> {
        let slips = Slip::in_arithmetic();
        let mut fitting = Vec::new();
        for (index, &first) in slips.iter().enumerate() {
            let with_first = first.applied_to(base);
            for &second in &slips[index + 1..] {
                if gaps(&second.applied_to(with_first), self.small.iter().copied()).is_some() {
                    fitting.push([first, second]);
                }
            }
        }
        let names = |pair: [Slip; 2]| BTreeSet::from(pair.map(Slip::name));
        let pair @ [first, second] = *fitting.first()?;
        let names_agree = fitting.iter().all(|&other| names(other) == names(pair));
        (names_agree && self.fits_all(&second.applied_to(first.applied_to(base))))
            .then_some(Fit::Two(pair))
    }

    fn fits_all(&self, table: &Table) -> bool {
        gaps(table, self.attempts).is_some()
    }
}

/// For how many attempts `table` predicts nothing, because it uses an index that is out of range.
/// Returns `None` if it predicts an answer that was not given, or too little to be believed.
fn gaps<'a>(table: &Table, attempts: impl IntoIterator<Item = &'a Attempt>) -> Option<usize> {
    let (mut gaps, mut infinity, mut wrong_answers) = (0, None, BTreeSet::new());
    for attempt in attempts {
        match table.answer(&attempt.grid) {
            None => gaps += 1,
            Some(answer) if !agrees(answer, attempt.got, table.wraps, &mut infinity) => {
                return None;
            }
            Some(_) if attempt.is_wrong() => _ = wrong_answers.insert(attempt.got),
            Some(_) => {}
        }
    }
    (wrong_answers.len() >= if gaps == 0 { 1 } else { MIN_VARIETY }).then_some(gaps)
}

/// Whether a table's `answer` is what the solution gave.
///
/// The first answer that comes from infinity shows what the solution's own `infinity` is, and the
/// later ones must agree with it.
fn agrees(answer: Health, got: Health, wraps: bool, infinity: &mut Option<Health>) -> bool {
    if !is_infinite(answer) {
        return answer == got;
    }
    if wraps {
        // Adding 1 to the answer can wrap it once more, so its sign is not compared.
        return got.abs() >= Health::from(i32::MAX / 2);
    }
    let (answer, got) = (answer.abs(), got * answer.signum());
    let own = if got.abs() == INFINITE { got } else { got - (answer - INFINITY) };
    own >= LEAST_INFINITY && own == *infinity.get_or_insert(own)
}
