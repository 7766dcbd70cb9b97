impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let cols = dungeon[0].len();
        let mut row = vec![i32::MAX; cols + 1]; // @start
        row[cols - 1] = 1; // @start
        for rooms in dungeon.iter().rev() {
            for c in (0..cols).rev() {
                let ahead = row[c].min(row[c + 1]); // @need
                row[c] = (ahead - rooms[c]).max(1); // @need
            }
        }
        row[0] // @answer
    }
}
