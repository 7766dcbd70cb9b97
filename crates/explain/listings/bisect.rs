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
    // The rooms that he enters next, each with his best health.
    let mut frontier = vec![(0, 0, start)];
    while !frontier.is_empty() {
        let mut ahead: Vec<(usize, usize, i32)> = Vec::new();
        for (r, c, entering) in frontier {
            let health = entering + dungeon[r][c]; // @visit
            if health < 1 {
                continue;
            }
            if (r, c) == (rows - 1, cols - 1) {
                return true;
            }
            // Was the room on the right just reached from above?
            match ahead.last_mut() {
                Some((row, _, best)) if *row == r => {
                    *best = health.max(*best);
                }
                _ if c + 1 < cols => ahead.push((r, c + 1, health)),
                _ => {}
            }
            if r + 1 < rows {
                ahead.push((r + 1, c, health));
            }
        }
        frontier = ahead;
    }
    false
}
