impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (dungeon.len(), dungeon[0].len());
        // A front is the rooms with r + c == d, kept by row.
        let mut ahead = vec![i32::MAX; rows + 1]; // @start
        let mut front = ahead.clone(); // @start
        ahead[rows - 1] = 1; // @start
        for d in (0..rows + cols - 1).rev() {
            // No turn of this loop reads what another writes.
            for r in d.saturating_sub(cols - 1)..rows.min(d + 1) { // @front
                let least = ahead[r + 1].min(ahead[r]); // @front
                front[r] = (least - dungeon[r][d - r]).max(1); // @front
            }
            (ahead, front) = (front, ahead);
        }
        ahead[0] // @answer
    }
}
