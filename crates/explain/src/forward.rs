//! Records the steps of the forward DP, which is **wrong**, and then the steps that show its mistake.

use dungeon_core::{Grid, Health, Position};
use dungeon_solver_table::Table;

use crate::recording::{LessonStep, Recording, Way};

impl Way {
    fn enter(&self, step: &str, room: i32) -> Self {
        let gain = self.gain + Health::from(room);
        Self { moves: self.moves.clone() + step, start: self.start.max(1 - gain), gain }
    }
}

/// The way that was kept into a room, and the other one if there is another.
type Choice = (Way, Option<Way>);

pub fn record(grid: &Grid<'_>) -> Recording {
    let mut steps = Vec::new();
    let mut choices: Vec<Choice> = Vec::new();
    for (index, (at @ (r, c), &room)) in grid.view().indexed_iter().enumerate() {
        let above = (r > 0).then(|| choices[index - grid.cols()].0.enter("D", room));
        let left = (c > 0).then(|| choices[index - 1].0.enter("R", room));
        let mut ways = Vec::from_iter(above.into_iter().chain(left));
        ways.sort_by_key(|way| (way.start, -way.gain));

        let entrance = Way { moves: String::new(), start: 1, gain: 0 };
        let kept = ways.first().cloned().unwrap_or_else(|| entrance.enter("", room));
        let thrown = ways.get(1).cloned();
        choices.push((kept.clone(), thrown.clone()));
        steps.push(LessonStep::Keep { at, kept, thrown });
    }

    let way = choices[choices.len() - 1].0.clone();
    let answer = way.start;
    steps.push(LessonStep::Claim { way });
    steps.extend(refute(grid, &choices));
    Recording { steps, answer }
}

/// Steps that show the room where a best way was thrown away, and then follow both ways to the end.
/// There are none if the DP is right.
fn refute(grid: &Grid<'_>, choices: &[Choice]) -> Vec<LessonStep> {
    let needs = Table::new().needs(grid);
    let answer = needs.min_health();
    if choices[choices.len() - 1].0.start == answer {
        return Vec::new();
    }

    // Start with the answer, and find the first room of the table's route that the kept way enters
    // with less than its need. The way from the route's previous room had enough, so that is the
    // one that was thrown away.
    let route = Vec::from_iter(needs.route().positions());
    let choice = |(r, c): Position| &choices[r * grid.cols() + c];
    let entering = |at| answer + choice(at).0.gain - Health::from(grid[at]);
    let index = route.iter().position(|&at| entering(at) < needs.view()[at]);
    let index = index.expect("a way that needs more than the answer fell short somewhere");
    let at = route[index];
    let (kept, thrown) = choice(at).clone();
    let thrown = thrown.expect("a best way came into this room, and was not kept");

    let mut healths = (Some(answer + kept.gain), answer + thrown.gain);
    let mut steps = vec![LessonStep::Regret { at, kept, thrown }];
    for &at in &route[index + 1..] {
        let room = Health::from(grid[at]);
        let living = healths.0.filter(|&health| health >= 1);
        healths = (living.map(|health| health + room), healths.1 + room);
        steps.push(LessonStep::Race { at, kept: healths.0, thrown: healths.1 });
    }
    steps
}

#[cfg(test)]
pub mod tests {
    use dungeon_harness::{Pattern, Solver, answer, mistakes};

    use super::*;

    /// Few random grids defeat the forward DP. Far more do when the last room is costly.
    pub fn tempting_grids() -> impl Iterator<Item = Grid<'static>> {
        (0..256).map(|seed| {
            let (rows, cols) = (1 + seed / 16, 1 + seed % 16);
            let rooms = Pattern::Uniform.rooms(rows, cols, seed as u64).map(|room| room % 10);
            let rooms = rooms.take(rows * cols - 1).chain([-100]);
            Grid::from_vec(rows, cols, rooms.collect()).unwrap()
        })
    }

    #[test]
    fn it_is_the_known_mistake_and_the_way_thrown_away_wins() {
        let mistake = mistakes().iter().find(|mistake| mistake.name() == "forward-dp").unwrap();
        let mut refuted = 0;
        for grid in tempting_grids() {
            let (recording, right) = (record(&grid), answer(&grid));
            assert_eq!(recording.answer, mistake.min_health(&grid), "{grid}");

            let evidence = &recording.steps[grid.rooms().len() + 1..];
            assert_eq!(evidence.is_empty(), recording.answer == right, "{grid}");
            let [LessonStep::Regret { thrown, .. }, race @ ..] = evidence else { continue };
            let healths = race.iter().map(|step| match *step {
                LessonStep::Race { kept, thrown, .. } => (kept, thrown),
                _ => panic!("{step:?} is no race"),
            });
            let (losing, winning): (Vec<_>, Vec<_>) = healths.unzip();
            assert!(thrown.start <= right && winning.iter().all(|&health| health >= 1), "{grid}");
            assert_eq!(losing.iter().flatten().filter(|&&health| health < 1).count(), 1, "{grid}");
            refuted += 1;
        }
        assert!(refuted >= 20, "only {refuted} grids defeat it");
    }
}
