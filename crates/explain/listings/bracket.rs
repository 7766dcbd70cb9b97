impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (dungeon.len(), dungeon[0].len());
        let take = |side: usize| Corner {
            rooms: &dungeon,
            h: side.min(rows),
            w: side.min(cols),
        };
        let mut corner = take(2); // @start
        loop {
            let lower = corner.least_start(); // @corner
            if walk(&dungeon, corner.healthiest_exit(lower)) {
                return lower; // @met
            }
            corner = take(2 * corner.h.max(corner.w)); // @died
            if 2 * corner.h * corner.w > rows * cols { // @died
                return take(rows.max(cols)).least_start(); // @fallback
            }
        }
    }
}

// A row, a column, and the health on leaving that room.
type Knight = (usize, usize, i32);

// The corner is h rooms high and w wide.
struct Corner<'a> {
    rooms: &'a [Vec<i32>],
    h: usize,
    w: usize,
}

impl Corner<'_> {
    fn is_exit(&self, r: usize, c: usize) -> bool {
        let (bottom, right) = (r == self.h - 1, c == self.w - 1);
        (bottom && right)
            || (bottom && self.h < self.rooms.len())
            || (right && self.w < self.rooms[0].len())
    }

    fn least_start(&self) -> i32 {
        let mut need = vec![vec![i32::MAX; self.w + 1]; self.h + 1];
        for r in (0..self.h).rev() {
            for c in (0..self.w).rev() {
                let next = need[r + 1][c].min(need[r][c + 1]);
                let ahead = if self.is_exit(r, c) { 1 } else { next }; // @lower
                need[r][c] = (ahead - self.rooms[r][c]).max(1); // @lower
            }
        }
        need[0][0]
    }

    fn healthiest_exit(&self, start: i32) -> Knight {
        let mut best = (0, 0, 0);
        let mut health = vec![0; self.w];
        health[0] = start;
        for r in 0..self.h {
            for c in 0..self.w {
                let left = if c > 0 { health[c - 1] } else { 0 };
                let enter = health[c].max(left);
                let room = self.rooms[r][c];
                health[c] = if enter > 0 { enter + room } else { 0 };
                if self.is_exit(r, c) && health[c] > best.2 { // @exit
                    best = (r, c, health[c]); // @exit
                }
            }
        }
        best
    }
}

fn walk(rooms: &[Vec<i32>], from: Knight) -> bool {
    let (mut r, mut c, mut health) = from;
    let last = (rooms.len() - 1, rooms[0].len() - 1);
    while health > 0 && (r, c) != last {
        // None, outside the grid, is less than any room.
        let below = rooms.get(r + 1).map(|row| &row[c]);
        let right = rooms[r].get(c + 1);
        (r, c) = if below > right { (r + 1, c) } else { (r, c + 1) }; // @walk
        health += rooms[r][c]; // @walk
    }
    health > 0
}
