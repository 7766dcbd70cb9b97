impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (dungeon.len(), dungeon[0].len());
        let mut need = vec![vec![i32::MAX; cols + 1]; rows + 1]; // @start
        (need[rows][cols - 1], need[rows - 1][cols]) = (1, 1); // @start
        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                let ahead = need[r + 1][c].min(need[r][c + 1]); // @need
                need[r][c] = (ahead - dungeon[r][c]).max(1); // @need
            }
        }
        need[0][0] // @answer
    }
}
