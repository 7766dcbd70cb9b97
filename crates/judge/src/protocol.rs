//! The protocols: how a solution receives its grids and returns its answers.

/// How a solution gets its grids and gives its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// Its method is called, as on LeetCode. Only for a file.
    Method,
    /// Each run reads `R C` and the rows, and prints one number.
    Grid,
    /// Each run reads `T` and then that many grids, and prints one answer a line.
    Cases,
}

impl Protocol {
    /// Every protocol.
    #[must_use]
    pub fn all() -> &'static [Self] {
        &[Self::Method, Self::Grid, Self::Cases]
    }

    /// Its name, such as `cases`.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Method => "method",
            Self::Grid => "grid",
            Self::Cases => "cases",
        }
    }

    /// What a solution in this protocol does, as a sentence without its full stop.
    #[must_use]
    pub fn summary(self) -> &'static str {
        match self {
            Self::Method => "Its method is called, as on LeetCode",
            Self::Grid => "It reads `R C` and the rows, and prints one number",
            Self::Cases => "It reads `T` and then that many grids, and prints one answer a line",
        }
    }

    /// How many grids are tried unless the caller chooses. There are fewer where each grid takes
    /// a process of its own.
    #[must_use]
    pub fn default_cases(self) -> usize {
        match self {
            Self::Method | Self::Cases => 3000,
            Self::Grid => 500,
        }
    }
}
