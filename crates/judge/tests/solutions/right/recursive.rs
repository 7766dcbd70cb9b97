// Αναδρομή με μνήμη
use std::collections::HashMap;

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i64 {
        println!("{} rows", dungeon.len());
        eprint!("no newline");
        need(&dungeon, 0, 0, &mut HashMap::new())
    }
}

fn need(rooms: &[Vec<i32>], r: usize, c: usize, memo: &mut HashMap<(usize, usize), i64>) -> i64 {
    if r == rooms.len() || c == rooms[0].len() {
        return if r + c == rooms.len() + rooms[0].len() - 1 { 1 } else { i64::MAX };
    }
    if let Some(&known) = memo.get(&(r, c)) {
        return known;
    }
    let next = min(need(rooms, r + 1, c, memo), need(rooms, r, c + 1, memo));
    *memo.entry((r, c)).or_insert(max(1, next - rooms[r][c] as i64))
}
