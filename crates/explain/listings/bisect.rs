use std::collections::VecDeque;

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let down = dungeon[1..].iter().flat_map(|rooms| rooms.last());
        let route = dungeon[0].iter().chain(down);
        let damage: i32 = route.map(|&room| room.min(0)).sum(); // @start
        let (mut low, mut high) = (1, 1 - damage); // @start
        while low < high {
            let start = low + (high - low) / 2; // @guess
            if survives(&dungeon, start) {
                high = start; // @enough
            } else {
                low = start + 1; // @short
            }
        }
        low // @answer
    }
}

fn survives(dungeon: &[Vec<i32>], start: i32) -> bool {
    let (rows, cols) = (dungeon.len(), dungeon[0].len());
    // Each room to visit, with his best health on entering it.
    let mut queue = VecDeque::from([((0, 0), start)]);
    while let Some(((r, c), entering)) = queue.pop_front() { // @visit
        let health = entering + dungeon[r][c]; // @visit
        if health < 1 {
            continue;
        }
        if (r, c) == (rows - 1, cols - 1) {
            return true;
        }
        for next in [(r, c + 1), (r + 1, c)] {
            if next.0 == rows || next.1 == cols {
                continue;
            }
            // If it is already queued, it is the last entry.
            match queue.back_mut() {
                Some((queued, best)) if *queued == next => {
                    *best = health.max(*best);
                }
                _ => queue.push_back((next, health)),
            }
        }
    }
    false
}
