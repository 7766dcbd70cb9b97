//! Finds the fewest slips that give all of a solution's answers.

use std::collections::BTreeSet;

use dungeon_core::{Health, INFINITE};

use super::slip::Slip;
use super::table::{INFINITY, Layout, Table, is_infinite};
use super::{arithmetic, indexing};
use crate::mistakes::attempt::{Attempt, LEAST_INFINITY};

/// How many different wrong answers a table must predict, if there are some grids on which it
/// predicts nothing. A table that only ever predicts 0 would fit too many solutions.
const MIN_VARIETY: usize = 8;

/// For how many grids with a choice of routes a table must predict the answer. Single rows and
/// columns run so little of a solution that unrelated slips look alike on them.
const MIN_WITH_CHOICE: usize = 20;

/// The slips that give a solution's answers.
pub enum Fit {
    /// One slip. A slip of another name may give the same answers, and is then the `alternative`.
    One { slip: &'static Slip, alternative: Option<&'static Slip> },
    /// No one slip fits, but these two together do.
    Two([&'static Slip; 2]),
}

/// Returns `None` if more than two slips are needed, or if the answers leave the names in doubt.
pub fn find(attempts: &[Attempt]) -> Option<Fit> {
    let mut small = Vec::from_iter(attempts.iter().filter(|attempt| attempt.is_small()));
    // A wrong answer on a tiny grid is the cheapest way to rule a table out.
    small.sort_by_key(|attempt| (!attempt.is_wrong(), attempt.grid.rooms().len()));
    let mut search = Search { attempts, small };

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
    fn one_slip(&mut self, base: Table) -> Option<Fit> {
        let layouts = &Layout::all();
        let in_arithmetic = arithmetic::COMMON.iter().chain(&*arithmetic::RARE);
        let in_arithmetic = in_arithmetic.map(|slip| (slip, slip.applied_to(base)));
        let in_indexing = indexing::SLIPS.iter().flat_map(|slip| {
            layouts.iter().map(move |&layout| (slip, slip.applied_to(Table { layout, ..base })))
        });
        let candidates = in_arithmetic.chain(in_indexing);
        let mut fitting = candidates.filter(|(_, table)| self.fits_small(table));
        let (slip, table) = fitting.next()?;
        let alternative = fitting.map(|(other, _)| other).find(|other| other.name != slip.name);
        self.fits_all(&table).then_some(Fit::One { slip, alternative })
    }

    fn two_slips(&mut self, base: Table) -> Option<Fit> {
        let mut fitting = Vec::new();
        for (index, first) in arithmetic::COMMON.iter().enumerate() {
            let with_first = first.applied_to(base);
            for second in &arithmetic::COMMON[index + 1..] {
                if self.fits_small(&second.applied_to(with_first)) {
                    fitting.push([first, second]);
                }
            }
        }
        let names = |pair: [&Slip; 2]| BTreeSet::from(pair.map(|slip| slip.name));
        let pair @ [first, second] = *fitting.first()?;
        let names_agree = fitting.iter().all(|&other| names(other) == names(pair));
        (names_agree && self.fits_all(&second.applied_to(first.applied_to(base))))
            .then_some(Fit::Two(pair))
    }

    fn fits_small(&mut self, table: &Table) -> bool {
        let outcome = compare(table, self.small.iter().copied());
        if let Outcome::DiffersAt(index) = outcome {
            // A grid that rules out one candidate is likely to rule out the next, so it goes first.
            self.small[..=index].rotate_right(1);
        }
        outcome == Outcome::Fits
    }

    fn fits_all(&self, table: &Table) -> bool {
        compare(table, self.attempts) == Outcome::Fits
    }
}

#[derive(PartialEq)]
enum Outcome {
    Fits,
    DiffersAt(usize),
    /// It differs nowhere, but it or the solution gives too few answers for that to show much.
    TooFewAnswers,
}

fn compare<'a>(table: &Table, attempts: impl IntoIterator<Item = &'a Attempt>) -> Outcome {
    let (mut matches, mut gaps, mut with_choice) = (0, 0, 0);
    let (mut infinity, mut wrong_answers) = (None, BTreeSet::new());
    for (index, attempt) in attempts.into_iter().enumerate() {
        let Some(answer) = table.answer(&attempt.grid) else {
            gaps += 1;
            continue;
        };
        if !agrees(answer, attempt.got, table.wraps, &mut infinity) {
            return Outcome::DiffersAt(index);
        }
        matches += 1;
        with_choice += usize::from(attempt.grid.rows() > 1 && attempt.grid.cols() > 1);
        wrong_answers.extend(attempt.is_wrong().then_some(attempt.got));
    }
    let is_varied = wrong_answers.len() >= if gaps > 0 { MIN_VARIETY } else { 1 };
    if is_varied && matches > gaps && with_choice >= MIN_WITH_CHOICE {
        Outcome::Fits
    } else {
        Outcome::TooFewAnswers
    }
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
