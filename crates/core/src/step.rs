//! [`Step`]: the events that `min_health_observed` passes to its callback.

use crate::{Health, Position};

/// One thing that a solver did.
///
/// The four classic solvers have a `min_health_observed` method that hands each step to a
/// closure. Their `min_health` is the same code with an empty closure, which compiles to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// `table`, `rolling` and `memo`: a room's need was worked out from its neighbours'.
    Need {
        /// The room.
        at: Position,
        /// The need below it, which may be [`INFINITE`](crate::INFINITE).
        below: Health,
        /// The need to its right, which may be [`INFINITE`](crate::INFINITE).
        right: Health,
        /// The result.
        need: Health,
    },

    /// `memo`: a call found nothing in the memo. It stays open until this room's `Need`.
    Call {
        /// The room.
        at: Position,
    },

    /// `memo`: a call was answered from the memo.
    Hit {
        /// The room.
        at: Position,
        /// The remembered need.
        need: Health,
    },

    /// `bisect`: a search begins, to test one start.
    Guess {
        /// The answer is at least this.
        low: Health,
        /// The answer is at most this.
        high: Health,
        /// The start on trial.
        start: Health,
    },

    /// `bisect`: the search took the next room from its queue.
    Visit {
        /// The room.
        at: Position,
        /// The most health he can leave it with. Below 1, he dies here.
        health: Health,
    },

    /// `bisect`: the search for the latest guess ended.
    Verdict {
        /// Whether he left the last room alive.
        survives: bool,
    },
}
