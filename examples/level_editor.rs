//! A level editor's loop: change a room, solve again, and walk the best route.
//!
//! Run it with `cargo run --example level_editor`. Its only dependency is `dungeon-solver-table`.
//!
//! `update` is never much slower than filling the table again, and is far quicker for a room that the
//! best route does not use. But a designer tends to edit the rooms that matter. If your levels are
//! large and drain health, `Wavefront::new().solve(&level)` answers those edits sooner.

use std::error::Error;
use std::io::{self, BufRead, Write};

use dungeon_solver_table::{Grid, Move, Needs, Position, Table};

fn main() -> Result<(), Box<dyn Error>> {
    eprintln!("Type a row, a column and a new value, such as `0 1 -9`. Ctrl-C quits.");
    edit_level(io::stdin().lock(), io::stdout())
}

fn edit_level(input: impl BufRead, mut out: impl Write) -> Result<(), Box<dyn Error>> {
    let mut level = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
    let mut needs = Table::new().needs(&level);
    writeln!(out, "{}", walk(&level, &needs)?)?;

    for line in input.lines() {
        let Some((at, room)) = parse_edit(&line?, level.shape()) else {
            eprintln!("An edit is a row and a column, each from 0 to 2, and then a whole number.");
            continue;
        };
        level[at] = room;
        needs.update(&level, at);
        writeln!(out, "{}", walk(&level, &needs)?)?;
    }
    Ok(())
}

/// The level, and the knight's health after each move of the best route.
fn walk(level: &Grid<'_>, needs: &Needs) -> Result<String, Box<dyn Error>> {
    let (start, route) = (needs.min_health(), needs.route());
    let healths = route.replay(level, start)?;
    let mut story = format!("{level} needs {start}: enter {}", healths[0]);
    for (way, health) in route.moves().iter().zip(&healths[1..]) {
        story += &match way {
            Move::Right => format!(", right {health}"),
            Move::Down => format!(", down {health}"),
        };
    }
    Ok(story)
}

fn parse_edit(line: &str, (rows, cols): (usize, usize)) -> Option<(Position, i32)> {
    let [r, c, room] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let (r, c) = (r.parse().ok()?, c.parse().ok()?);
    (r < rows && c < cols).then_some(((r, c), room.parse().ok()?))
}

#[test]
fn an_edit_moves_the_route_and_a_slip_changes_nothing() {
    let mut out = Vec::new();
    edit_level("3 0 1\nup\n0 1 -9\n".as_bytes(), &mut out).unwrap();
    assert_eq!(
        String::from_utf8(out).unwrap(),
        "[[-2,-3,3],[-5,-10,1],[10,30,-5]] needs 7: enter 5, right 2, right 5, down 6, down 1\n\
         [[-2,-9,3],[-5,-10,1],[10,30,-5]] needs 8: enter 6, down 1, down 11, right 41, right 36\n"
    );
}
