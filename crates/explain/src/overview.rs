//! Writes the overview that `dungeon explain` prints: the answer, the route, and why less health fails.

use dungeon_core::Position;
use dungeon_core::ndarray::Array2;
use dungeon_solver_table::Table;
use textwrap::fill;

use crate::text::{WIDTH, matrix, place};
use crate::{Study, margins};

/// A summary shows this much of a long route.
const MAX_MOVES: usize = 60;

const NEEDS: &str = "Each room's need, the least health with which he can enter it and survive \
    to the end. This is the textbook's padded (m+1)x(n+1) dp table. Its last row and column are sentinels: \
    inf, so that no route leaves the grid, but 1 just past the last room:";

pub fn write(study: &Study<'_>) -> String {
    let (rows, cols) = study.grid.shape();
    let route = study.route.to_string();
    let route = match route.len() {
        0 => "There is one room, so he makes no move.".to_owned(),
        1..=MAX_MOVES => format!("Route: {route}"),
        moves => format!("Route: {}... ({moves} moves)", &route[..MAX_MOVES - 4]),
    };
    let mut parts = vec![format!(
        "The knight needs {} health to cross this {rows}x{cols} dungeon.\n{route}",
        study.answer
    )];

    if study.has_steps() {
        let route: Vec<Position> = study.route.positions().collect();
        let marks = |at| if route.contains(&at) { ['[', ']'] } else { [' ', ' '] };
        parts.extend([
            "The rooms, with the route in brackets:".to_owned(),
            matrix(study.grid.view(), marks),
            fill(NEEDS, WIDTH),
            matrix(padded_needs(study).view(), marks),
            fill(
                &format!(
                    "His health on leaving each room, from a start of {}, and what the room can \
                     lose with that answer unchanged:",
                    study.answer
                ),
                WIDTH,
            ),
            health_by_room(study),
        ]);
    } else {
        parts.push(fill(&summary(study), WIDTH));
    }
    parts.push(fill(&one_less(study), WIDTH));
    parts.extend(study.has_steps().then(|| margins::gains(study)));
    parts.push(fill(&margins::summary(study), WIDTH));
    parts.join("\n\n") + "\n"
}

fn padded_needs(study: &Study<'_>) -> Array2<String> {
    let needs = Table::new().needs(study.grid);
    let (rows, cols) = study.grid.shape();
    Array2::from_shape_fn((rows + 1, cols + 1), |at| match needs.view().get(at) {
        Some(need) => need.to_string(),
        None if at == (rows, cols - 1) || at == (rows - 1, cols) => "1".to_owned(),
        None => "inf".to_owned(),
    })
}

fn health_by_room(study: &Study<'_>) -> String {
    let tightest = study.tightest().map(|(_, at)| at);
    let mut lines = vec![(["room", "value", "health", "can lose"].map(str::to_owned), "")];
    for (at, health) in study.route.positions().zip(&study.healths) {
        let loss = study.margins.can_lose(at).map_or("any".to_owned(), |loss| loss.to_string());
        let cells = [place(at), format!("{:+}", study.grid[at]), health.to_string(), loss];
        lines.push((cells, if Some(at) == tightest { "  <- the tightest room" } else { "" }));
    }
    let width = lines.iter().flat_map(|(cells, _)| cells).map(String::len).max().unwrap_or(0);
    let lines = lines.iter().map(|([room, value, health, loss], pointer)| {
        format!("  {room:<7}  {value:>width$}  {health:>width$}  {loss:>width$}{pointer}")
    });
    Vec::from_iter(lines).join("\n")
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
        "{}His health peaks at {}, and he ends with {}.",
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
