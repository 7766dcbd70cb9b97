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
    let mut best = vec![vec![0; cols]; rows];
    best[0][0] = start;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let health = best[r][c] + dungeon[r][c]; // @visit
        if health < 1 {
            continue;
        }
        if (r, c) == (rows - 1, cols - 1) {
            return true;
        }
        for (nr, nc) in [(r, c + 1), (r + 1, c)] {
            if nr < rows && nc < cols {
                if best[nr][nc] == 0 {
                    queue.push_back((nr, nc));
                }
                best[nr][nc] = best[nr][nc].max(health);
            }
        }
    }
    false
}
