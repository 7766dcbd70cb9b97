//! Repeated timings of one thing, and which of several things they show to be faster.

/// The least lead that counts. Where two copies of one loop lie in memory can make a smaller one.
const LEAD: f64 = 1.05;

/// In fewer rounds than this, an equal wins them all too often.
const ENOUGH_ROUNDS: usize = 5;

/// So it takes this lead in each of them.
const SURE_LEAD: f64 = 1.5;

/// One round in this many may be lost to a disturbance.
const ROUNDS_A_LOSS: usize = 7;

/// The time that something took in each of several rounds.
///
/// Rivals run in turns, so they share a round's noise. They are therefore compared round by round.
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

    /// Whether this is clearly the faster: it won six rounds in seven, and the median round by a
    /// twentieth. With fewer than five rounds, `other` must have taken half as long again in each.
    #[must_use]
    pub fn beats(&self, other: &Self) -> bool {
        let leads = other.over(self);
        let rounds = leads.0.len();
        if rounds < ENOUGH_ROUNDS {
            return leads.0.iter().all(|&lead| lead > SURE_LEAD);
        }
        let losses = leads.0.iter().filter(|&&lead| lead <= 1.0).count();
        losses <= rounds / ROUNDS_A_LOSS && leads.median() > LEAD
    }

    /// The rank of each. The fastest is 1, and after a tie of two the next is 3.
    ///
    /// From the fastest down, each joins the tie before it, unless one of that tie
    /// [beats](Self::beats) it.
    #[must_use]
    pub fn ranks(all: &[Self]) -> Vec<usize> {
        let mut order = Vec::from_iter(0..all.len());
        order.sort_by(|&a, &b| all[a].median().total_cmp(&all[b].median()));

        let mut ranks = vec![0; all.len()];
        let mut tie_start = 0;
        for (place, &index) in order.iter().enumerate() {
            if order[tie_start..place].iter().any(|&rival| all[rival].beats(&all[index])) {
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
