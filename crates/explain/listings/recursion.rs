type Grid = [Vec<i32>];

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        need(&dungeon, 0, 0) // @answer
    }
}

// Correct, but slow on a large grid: it tries every route.
fn need(dungeon: &Grid, r: usize, c: usize) -> i32 {
    let (rows, cols) = (dungeon.len(), dungeon[0].len());
    if r == rows || c == cols {
        return if r + c == rows + cols - 1 { 1 } else { i32::MAX }; // @start
    }
    let below = need(dungeon, r + 1, c); // @call
    let right = need(dungeon, r, c + 1); // @call
    (below.min(right) - dungeon[r][c]).max(1) // @need
}
