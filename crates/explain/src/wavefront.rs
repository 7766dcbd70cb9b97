//! Records a simplified `wavefront`, which fills one anti-diagonal at a time, with no vectors or tiles.

use dungeon_core::{Grid, Health, INFINITE};

use crate::recording::{LessonStep, Need, Recording};

pub fn record(grid: &Grid<'_>) -> Recording {
    let (rows, cols) = grid.shape();
    // A front has at most one room in each row, so its needs are kept by row.
    let mut ahead = vec![INFINITE; rows + 1];
    let mut front = ahead.clone();
    ahead[rows - 1] = 1;

    let mut steps = Vec::new();
    for moves in (0..rows + cols - 1).rev() {
        let mut needs = Vec::new();
        for r in moves.saturating_sub(cols - 1)..rows.min(moves + 1) {
            let (at, below, right) = ((r, moves - r), ahead[r + 1], ahead[r]);
            front[r] = (below.min(right) - Health::from(grid[at])).max(1);
            needs.push(Need::new(at, below, right, front[r]));
        }
        steps.push(LessonStep::Front { needs });
        (ahead, front) = (front, ahead);
    }
    Recording { steps, answer: ahead[0] }
}

#[cfg(test)]
mod tests {
    use dungeon_harness::Pattern;
    use dungeon_solver_table::Table;

    use super::*;

    #[test]
    fn each_front_is_one_diagonal_of_the_table() {
        for pattern in Pattern::all() {
            for (rows, cols) in [(1, 1), (1, 7), (7, 1), (3, 8), (8, 3), (30, 30)] {
                let grid = pattern.grid(rows, cols, 1).unwrap();
                let (table, steps) = (Table::new().needs(&grid), record(&grid).steps);
                assert_eq!(steps.len(), rows + cols - 1);
                for (moves, step) in steps.iter().rev().enumerate() {
                    let LessonStep::Front { needs } = step else { panic!("{step:?} is no front") };
                    let found = needs.iter().map(|need| (need.at, &need.need));
                    let table = table.view();
                    let diagonal = table.indexed_iter().filter(|((r, c), _)| r + c == moves);
                    assert!(found.eq(diagonal), "{grid}");
                }
            }
        }
    }
}
