//! Repeated timings of one thing, and which of several things they show to be faster.

/// Fewer samples than this say too little about their own spread.
const ENOUGH: usize = 5;

/// So their range counts as this much wider, at each end.
const DOUBT: f64 = 1.25;

/// The time that something took in each of several rounds.
///
/// ```
/// use dungeon_harness::Samples;
///
/// let times = [[3.0, 3.1, 3.2, 3.3, 3.9], [1.0, 1.1, 1.1, 1.2, 1.3], [3.8, 4.0, 4.0, 4.1, 4.2]];
/// assert_eq!(Samples::ranks(&times.map(Samples::new)), [2, 1, 2]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Samples(Vec<f64>);

impl Samples {
    /// Gathers the times, which may be in any unit and order.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn new(times: impl IntoIterator<Item = f64>) -> Self {
        let mut times = Vec::from_iter(times);
        assert!(!times.is_empty(), "there are no samples");
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    /// The middle time.
    #[must_use]
    pub fn median(&self) -> f64 {
        self.0[(self.0.len() - 1) / 2].midpoint(self.0[self.0.len() / 2])
    }

    /// The least time and the greatest.
    #[must_use]
    pub fn range(&self) -> (f64, f64) {
        (self.0[0], self.0[self.0.len() - 1])
    }

    /// The rank of each. The fastest is 1, and after a tie of two the next is 3.
    ///
    /// Two tie if their ranges overlap, or are linked by a chain of overlapping ranges. A lower rank
    /// therefore means faster in every sample, and a tie only that these samples cannot separate
    /// them. A range of fewer than five samples counts as a quarter wider at each end.
    #[must_use]
    pub fn ranks(all: &[Self]) -> Vec<usize> {
        let mut ranges: Vec<(usize, (f64, f64))> =
            all.iter().map(Self::likely_range).enumerate().collect();
        ranges.sort_by(|(_, (a, _)), (_, (b, _))| a.total_cmp(b));

        let mut ranks = vec![0; all.len()];
        let (mut rank, mut slowest_so_far) = (1, f64::NEG_INFINITY);
        for (place, (index, (fastest, slowest))) in (1..).zip(ranges) {
            if fastest > slowest_so_far {
                rank = place;
            }
            ranks[index] = rank;
            slowest_so_far = slowest_so_far.max(slowest);
        }
        ranks
    }

    fn likely_range(&self) -> (f64, f64) {
        let doubt = if self.0.len() < ENOUGH { DOUBT } else { 1.0 };
        let (fastest, slowest) = self.range();
        (fastest / doubt, slowest * doubt)
    }
}
