//! The questions that the report answers. The suite measures whatever they need.

use dungeon_harness::Pattern::{Extremes, Uniform};

use crate::edits::Edits;
use crate::suite::{GAINING, HUGE, LARGE, MANY, MEDIUM, SMALL, SOLVE, THIN};
use crate::{Race, Work};

/// A kind of work, and how to find the best strategy for it.
#[derive(Clone, Copy)]
pub struct Question {
    /// The work, in the reader's words.
    pub work: &'static str,
    pub race: Race,
    /// Whether the heap decides, and not the time.
    pub by_memory: bool,
    /// Whether `bracket` competes. It is left out where it would only call `wavefront`.
    pub with_bracket: bool,
}

const EDIT: Work = Work::Edit(Edits::Anywhere);
const EDIT_ON_ROUTE: Work = Work::Edit(Edits::OnTheRoute);

/// The usual kinds of work.
pub const ADVICE: [Question; 6] = [
    ask("One small grid", SMALL),
    ask("Many small grids", MANY),
    ask("A large grid", LARGE),
    ask("With the route", LARGE.doing(SOLVE)),
    ask("A greedy walk gains health", GAINING).with_bracket(),
    ask("An edit anywhere", LARGE.doing(EDIT)),
];

/// The ordinary changes to that work which reverse an answer, or came nearest to it.
pub const BOUNDARIES: [Question; 17] = [
    ask("A tiny grid", Race::square(3)),
    ask("A grid just large enough for vectors", Race::square(20)),
    ask("A grid in which no room hurts", MEDIUM.with_rooms(0, 100)),
    ask("Many grids, with needs past 32 bits", MANY.of(Extremes)),
    ask("A large, thin grid", THIN),
    ask("A grid too large for the cache", HUGE),
    ask("The same, on two threads", HUGE.on_two_threads()),
    ask("With the route, on a tiny grid", Race::square(3).doing(SOLVE)),
    ask("With the route, on a narrow grid", Race::new(100, 8).doing(SOLVE)),
    ask("Only the best route gains health", LARGE.with_rooms(-1000, 450)).with_bracket(),
    ask("The walk gains, but the grid is thin", Race::new(50_000, 64).of(Uniform)).with_bracket(),
    ask("An edit anywhere, in a small grid", SMALL.doing(EDIT)),
    ask("An edit on the best route", LARGE.doing(EDIT_ON_ROUTE)),
    ask("An edit on a route that gains health", GAINING.doing(EDIT_ON_ROUTE)).with_bracket(),
    ask("Short of memory", HUGE).by_memory(),
    ask("Short of memory, on a smaller grid", MEDIUM).by_memory(),
    ask("Short of memory, on a thin grid", THIN).by_memory(),
];

pub fn all() -> impl Iterator<Item = Question> {
    ADVICE.into_iter().chain(BOUNDARIES)
}

const fn ask(work: &'static str, race: Race) -> Question {
    Question { work, race, by_memory: false, with_bracket: false }
}

impl Question {
    const fn with_bracket(self) -> Self {
        Self { with_bracket: true, ..self }
    }

    const fn by_memory(self) -> Self {
        Self { by_memory: true, ..self }
    }
}
