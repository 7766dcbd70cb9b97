//! Records the steps of plain recursion. They are the memo's, with every lookup worked out again.

use std::collections::HashMap;

use dungeon_core::Grid;
use dungeon_solver_memo::Memo;

use crate::calls;
use crate::recording::{LessonStep, Recording};

/// Later calls are only counted. This many cover a whole 4x4 grid, and reach repeated rooms at 30x30.
const MAX_SHOWN_CALLS: usize = 100;

pub fn record(grid: &Grid<'_>) -> Recording {
    let memo = Recording::of(|see| Memo::new().min_health_observed(grid, see));
    let needs: HashMap<_, _> =
        HashMap::from_iter(memo.steps.iter().filter_map(|step| match *step {
            LessonStep::Need(need) => Some((need.at, need)),
            _ => None,
        }));

    let (mut steps, mut shown_calls) = (Vec::new(), 0);
    // The steps still to come, with the next one on top.
    let mut pending = vec![LessonStep::Call { at: (0, 0) }];
    while let Some(step) = pending.pop() {
        if let LessonStep::Call { at: at @ (r, c) } = step {
            if shown_calls == MAX_SHOWN_CALLS {
                let calls = calls::total(grid.shape()) - shown_calls;
                steps.push(LessonStep::Skip { calls: calls.to_string() });
                break;
            }
            shown_calls += 1;
            pending.push(LessonStep::Need(needs[&at]));
            let neighbours = [(r, c + 1), (r + 1, c)].into_iter();
            pending.extend(
                neighbours.filter(|at| needs.contains_key(at)).map(|at| LessonStep::Call { at }),
            );
        }
        steps.push(step);
    }
    Recording { steps, answer: memo.answer }
}

#[cfg(test)]
mod tests {
    use dungeon_core::ndarray::Array2;
    use dungeon_core::{Health, INFINITE, Position};
    use dungeon_harness::Pattern;

    use super::*;
    use crate::recording::Need;

    /// The listings' function, really run, with each of its steps written down.
    fn need(grid: &Grid, at @ (r, c): Position, steps: &mut Vec<LessonStep>) -> Health {
        let (rows, cols) = grid.shape();
        if r == rows || c == cols {
            return if r + c == rows + cols - 1 { 1 } else { INFINITE };
        }
        steps.push(LessonStep::Call { at });
        let (below, right) = (need(grid, (r + 1, c), steps), need(grid, (r, c + 1), steps));
        let need = (below.min(right) - Health::from(grid[at])).max(1);
        steps.push(LessonStep::Need(Need::new(at, below, right, need)));
        need
    }

    #[test]
    fn the_steps_and_the_counts_are_those_of_a_real_run() {
        for (rows, cols) in (0..49).map(|n| (1 + n / 7, 1 + n % 7)).chain([(1, 30), (30, 2)]) {
            let grid = Pattern::Uniform.grid(rows, cols, 1).unwrap();
            let mut steps = Vec::new();
            let answer = need(&grid, (0, 0), &mut steps);

            let mut call_indices = Vec::new();
            let mut per_room = Array2::<usize>::zeros((rows, cols));
            for (index, step) in steps.iter().enumerate() {
                if let LessonStep::Call { at } = *step {
                    call_indices.push(index);
                    per_room[at] += 1;
                }
            }
            assert_eq!(calls::per_room((rows, cols)), per_room.mapv(Into::into));
            assert_eq!(calls::total((rows, cols)), call_indices.len().into());

            if let Some(&first_skipped) = call_indices.get(MAX_SHOWN_CALLS) {
                steps.truncate(first_skipped);
                steps.push(LessonStep::Skip {
                    calls: (call_indices.len() - MAX_SHOWN_CALLS).to_string(),
                });
            }
            let recording = record(&grid);
            assert_eq!((recording.steps, recording.answer), (steps, answer), "{grid}");
        }
    }
}
