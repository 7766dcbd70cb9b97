//! The times of one job over several rounds, and the rule for ranking jobs by them.

/// The smallest speed ratio that counts as a win. Two copies of one loop can differ by less than this,
/// just because of where they are in memory.
const MIN_LEAD: f64 = 1.05;

/// With fewer rounds than this, one of two equally fast jobs would too often win them all by chance.
const ENOUGH_ROUNDS: usize = 5;

/// With too few rounds, a win needs this speed ratio in every round.
const SURE_LEAD: f64 = 1.5;

/// A winner may lose one round in this many, since the machine may have been busy for a moment.
const ROUNDS_PER_LOSS: usize = 7;

/// The time that something took in each of several rounds.
///
/// Solvers run in turn within a round, so noise affects them alike. That is why they are compared round by round.
///
/// ```
/// use dungeon_harness::Samples;
///
/// // The machine was slow in the last round. The ranges overlap, but `quick` won every round.
/// let quick = Samples::new([1.0, 1.1, 1.0, 1.1, 3.0]);
/// let slow = Samples::new([1.2, 1.3, 1.2, 1.4, 3.5]);
/// assert!(quick.beats(&slow));
/// assert_eq!(Samples::ranks(&[slow, quick.clone(), quick]), [3, 1, 1]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Samples(Vec<f64>);

impl Samples {
    /// Gathers the times, in any unit, and in the order of the rounds.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn new(times: impl IntoIterator<Item = f64>) -> Self {
        let times = Vec::from_iter(times);
        assert!(!times.is_empty(), "there are no samples");
        Self(times)
    }

    /// The middle time.
    #[must_use]
    pub fn median(&self) -> f64 {
        let sorted = self.sorted();
        sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
    }

    /// The least time and the greatest.
    #[must_use]
    pub fn range(&self) -> (f64, f64) {
        let sorted = self.sorted();
        (sorted[0], sorted[sorted.len() - 1])
    }

    /// This time as a multiple of the `other`, in each round that both ran.
    #[must_use]
    pub fn over(&self, other: &Self) -> Self {
        Self::new(self.0.iter().zip(&other.0).map(|(own, other)| own / other))
    }

    /// Whether this is clearly the faster: it won six rounds of seven, and its median lead is
    /// over 5%. With fewer than five rounds, `other` must have taken 1.5 times as long in each.
    #[must_use]
    pub fn beats(&self, other: &Self) -> bool {
        let leads = other.over(self);
        let rounds = leads.0.len();
        if rounds < ENOUGH_ROUNDS {
            return leads.0.iter().all(|&lead| lead > SURE_LEAD);
        }
        let losses = leads.0.iter().filter(|&&lead| lead <= 1.0).count();
        losses <= rounds / ROUNDS_PER_LOSS && leads.median() > MIN_LEAD
    }

    /// The rank of each. The fastest is 1, and after a tie of two the next is 3.
    ///
    /// Going from fastest to slowest, each gets the same rank as the one before it, unless one with that
    /// rank [beats](Self::beats) it.
    #[must_use]
    pub fn ranks(all: &[Self]) -> Vec<usize> {
        let mut order = Vec::from_iter(0..all.len());
        order.sort_by(|&a, &b| all[a].median().total_cmp(&all[b].median()));

        let mut ranks = vec![0; all.len()];
        let mut tie_start = 0;
        for (place, &index) in order.iter().enumerate() {
            if order[tie_start..place].iter().any(|&other| all[other].beats(&all[index])) {
                tie_start = place;
            }
            ranks[index] = tie_start + 1;
        }
        ranks
    }

    fn sorted(&self) -> Vec<f64> {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted
    }
}
