type Grid = [Vec<i32>];

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        // No need is below 1, so 0 can mean "unknown".
        let mut memo = vec![vec![0; dungeon[0].len()]; dungeon.len()];
        need(&dungeon, &mut memo, 0, 0) // @answer
    }
}

fn need(dungeon: &Grid, memo: &mut Grid, r: usize, c: usize) -> i32 {
    let (rows, cols) = (dungeon.len(), dungeon[0].len());
    if r == rows || c == cols {
        return if r + c == rows + cols - 1 { 1 } else { i32::MAX }; // @start
    }
    if memo[r][c] != 0 {
        return memo[r][c]; // @hit
    }
    let below = need(dungeon, memo, r + 1, c); // @call
    let right = need(dungeon, memo, r, c + 1); // @call
    memo[r][c] = (below.min(right) - dungeon[r][c]).max(1); // @need
    memo[r][c] // @need
}
