//! The answer and its evidence, as text.

use dungeon_core::Position;
use dungeon_solver_table::Table;
use textwrap::fill;

use crate::Study;
use crate::words::{WIDTH, matrix, place};

/// A summary shows this much of a long route.
const MOST_MOVES: usize = 60;

pub fn write(study: &Study<'_>) -> String {
    let (rows, cols) = study.grid.shape();
    let route = study.route.to_string();
    let route = match route.len() {
        0 => "He has no move to make.".to_owned(),
        1..=MOST_MOVES => format!("Route: {route}"),
        moves => format!("Route: {}... ({moves} moves)", &route[..MOST_MOVES - 4]),
    };
    let mut parts = vec![format!(
        "The knight needs {} health to cross this {rows}x{cols} dungeon.\n{route}",
        study.answer
    )];

    if study.has_steps() {
        let on_route: Vec<Position> = study.route.positions().collect();
        parts.extend([
            "The rooms, with the route in brackets:".to_owned(),
            matrix(study.grid.view(), &on_route),
            "Each room's need, the least health with which he can enter it and still get out:"
                .to_owned(),
            matrix(Table::new().needs(study.grid).view(), &on_route),
            format!("His health on leaving each room, from a start of {}:", study.answer),
            health_by_room(study),
        ]);
    } else {
        parts.push(fill(&summary(study), WIDTH));
    }
    parts.push(fill(&one_less(study), WIDTH));
    parts.join("\n\n") + "\n"
}

fn health_by_room(study: &Study<'_>) -> String {
    let rooms = study.route.positions().map(|at| format!("{:+}", study.grid[at]));
    let numbers = rooms.chain(study.healths.iter().map(i64::to_string));
    let width = numbers.map(|number| number.len()).fold(6, usize::max);
    let tightest = study.tightest().map(|(_, at)| at);

    let mut lines = vec![format!("  {:<7}  {:>width$}  {:>width$}", "room", "value", "health")];
    for (at, health) in study.route.positions().zip(&study.healths) {
        let pointer = if Some(at) == tightest { "  <- the tightest room" } else { "" };
        lines.push(format!(
            "  {:<7}  {:>+width$}  {health:>width$}{pointer}",
            place(at),
            study.grid[at]
        ));
    }
    lines.join("\n")
}

fn summary(study: &Study<'_>) -> String {
    let tightest = study.tightest().map(|(index, at)| {
        format!(
            "The tightest room is {}, number {} of {} on the route, which he leaves with 1. ",
            place(at),
            index + 1,
            study.healths.len(),
        )
    });
    format!(
        "{}His health peaks at {}, and he gets out with {}.",
        tightest.unwrap_or_default(),
        study.healths.iter().copied().fold(study.answer, i64::max),
        study.healths[study.healths.len() - 1],
    )
}

fn one_less(study: &Study<'_>) -> String {
    match study.tightest() {
        None => "With 0 he would be dead before the first room, so 1 is the least.".to_owned(),
        Some((_, at)) => format!(
            "With {} he dies in room {}, where his health falls to 0. No other route \
             lets him live.",
            study.answer - 1,
            place(at)
        ),
    }
}
