// WRONG: answers 5 for [[1,-3,3],[0,-2,0],[-3,-3,-3]], not 3.
impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (dungeon.len(), dungeon[0].len());
        // A way in is (the start that it needs, its gain).
        let mut best = vec![vec![(1, 0); cols]; rows]; // @start
        for r in 0..rows {
            for c in 0..cols {
                let enter = |(start, gain): (i32, i32)| {
                    let gain = gain + dungeon[r][c];
                    (start.max(1 - gain), gain)
                };
                let above = (r > 0).then(|| enter(best[r - 1][c]));
                let left = (c > 0).then(|| enter(best[r][c - 1]));
                let ways = above.into_iter().chain(left);
                let kept = ways.min_by_key(|way| (way.0, -way.1)); // @keep
                best[r][c] = kept.unwrap_or(enter((1, 0))); // @keep
            }
        }
        best[rows - 1][cols - 1].0 // @answer
    }
}
