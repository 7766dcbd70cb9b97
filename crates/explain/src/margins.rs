//! Describes the rooms' margins in text: how much each can lose before the answer rises, and how
//! much it must gain for the answer to fall.

use dungeon_core::Position;
use dungeon_core::ndarray::{Array2, indices};
use textwrap::fill;

use crate::Study;
use crate::text::{WIDTH, matrix, place};

/// What each room must gain, with marks on the rooms of the best routes.
pub fn gains(study: &Study<'_>) -> String {
    let margins = &study.margins;
    let gain = |at| margins.must_gain(at).map_or("-".to_owned(), |gain| gain.to_string());
    let marks = |at| match (margins.is_on_best_route(at), margins.can_lose(at)) {
        (false, _) => [' ', ' '],
        (true, None) => ['(', ')'],
        (true, Some(_)) => ['[', ']'],
    };
    let key = "What each room must gain for the answer to fall, or - if no gain helps. Every best \
               route passes the rooms in [ ], and some pass those in ( ):";
    let gains = Array2::from_shape_fn(study.grid.shape(), gain);
    format!("{}\n\n{}", fill(key, WIDTH), matrix(gains.view(), marks))
}

/// The same words as in `page/margins.js`.
pub fn summary(study: &Study<'_>) -> String {
    let margins = &study.margins;
    let rooms = || indices(study.grid.shape()).into_iter();
    let tally = |test: &dyn Fn(Position) -> bool| rooms().filter(|&at| test(at)).count();
    let used = tally(&|at| margins.is_on_best_route(at));
    let unavoidable = tally(&|at| margins.can_lose(at).is_some());
    let mut text = if used == unavoidable {
        "There is only one best route.".to_owned()
    } else {
        format!(
            "The best routes together use {used} rooms, and {unavoidable} of those are on every \
             best route."
        )
    };
    if study.answer == 1 {
        return text;
    }

    text += &format!(
        " Adding 1 to the first room{} lowers the answer to {}.",
        match tally(&|at| margins.must_gain(at) == Some(1)) - 1 {
            0 => String::new(),
            1 => ", or to one other,".to_owned(),
            others => format!(", or to any of {others} others,"),
        },
        study.answer - 1,
    );
    let aside = rooms().filter(|&at| !margins.is_on_best_route(at));
    if let Some((gain, at)) = aside.filter_map(|at| Some((margins.must_gain(at)?, at))).min() {
        text += &format!(
            " Off the best routes, the smallest change that does so is adding {gain} to {}.",
            place(at)
        );
    }
    text
}
