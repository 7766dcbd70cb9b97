// Pieces from which the tests put wrong solutions together. They are written apart from the
// harness's own versions, with other constants, other tie-breaks and another order of work.

type Rooms = Vec<Vec<i32>>;

/// Fills a table column by column. `rule` gets the smaller need ahead, and the room.
fn table(d: &Rooms, border: i32, rule: impl Fn(i32, i32) -> i32) -> i32 {
    let (m, n) = (d.len(), d[0].len());
    let mut t = vec![vec![border; n + 1]; m + 1];
    (t[m][n - 1], t[m - 1][n]) = (1, 1);
    for j in (0..n).rev() {
        for i in (0..m).rev() {
            t[i][j] = rule(min(t[i + 1][j], t[i][j + 1]), d[i][j]);
        }
    }
    t[0][0]
}

fn right(d: &Rooms) -> i32 {
    table(d, i32::MAX, |next, room| max(1, next - room))
}

/// Fills a table with no border, so the last row and column have code of their own. The loop over
/// the last row ends at column `first`.
fn edges(d: &Rooms, last_need: fn(i32) -> i32, choose: fn(i32, i32) -> i32, first: usize) -> i32 {
    let (m, n) = (d.len() - 1, d[0].len() - 1);
    let mut t = vec![vec![0; n + 1]; m + 1];
    t[m][n] = last_need(d[m][n]);
    for j in (first..n).rev() {
        t[m][j] = max(1, t[m][j + 1] - d[m][j]);
    }
    for i in (0..m).rev() {
        t[i][n] = max(1, t[i + 1][n] - d[i][n]);
        for j in (0..n).rev() {
            t[i][j] = max(1, choose(t[i + 1][j], t[i][j + 1]) - d[i][j]);
        }
    }
    t[0][0]
}

/// Subtracts the room from both neighbours before it chooses, with Java's wrapping arithmetic.
fn subtracting_first(d: &Rooms) -> i32 {
    let (m, n) = (d.len(), d[0].len());
    let mut t = vec![vec![i32::MAX; n + 1]; m + 1];
    (t[m][n - 1], t[m - 1][n]) = (1, 1);
    for j in (0..n).rev() {
        for i in (0..m).rev() {
            t[i][j] = max(1, min(t[i + 1][j].wrapping_sub(d[i][j]), t[i][j + 1].wrapping_sub(d[i][j])));
        }
    }
    t[0][0]
}

/// Keeps one (start needed, sum) a room. `merge` gets the ways from the left and above, and the room.
fn forward(d: &Rooms, merge: impl Fn((i32, i32), (i32, i32), i32) -> (i32, i32)) -> i32 {
    let mut t = vec![vec![(1, 0); d[0].len()]; d.len()];
    for i in 0..d.len() {
        for j in 0..d[0].len() {
            let left = if j > 0 { t[i][j - 1] } else { t[i.saturating_sub(1)][0] };
            t[i][j] = merge(left, if i > 0 { t[i - 1][j] } else { left }, d[i][j]);
        }
    }
    t[d.len() - 1][d[0].len() - 1].0
}

fn enter((start, sum): (i32, i32), room: i32) -> (i32, i32) {
    (max(start, 1 - sum - room), sum + room)
}

fn safest_and_richest(d: &Rooms) -> i32 {
    let mut row = vec![Vec::new(); d[0].len() + 1];
    row[1].push((1, 0));
    for rooms in d {
        for (j, &room) in rooms.iter().enumerate() {
            let ways = || row[j].iter().chain(&row[j + 1]).map(|&way| enter(way, room));
            row[j + 1] = vec![ways().min_by_key(|w| (w.0, -w.1)).unwrap(), ways().max_by_key(|w| (w.1, -w.0)).unwrap()];
        }
    }
    row[d[0].len()][0].0
}

fn greedy(d: &Rooms) -> i32 {
    let (mut i, mut j, mut way) = (0, 0, enter((1, 0), d[0][0]));
    while i + 1 < d.len() || j + 1 < d[0].len() {
        if j + 1 == d[0].len() || (i + 1 < d.len() && d[i + 1][j] >= d[i][j + 1]) { i += 1 } else { j += 1 }
        way = enter(way, d[i][j]);
    }
    way.0
}

fn search(mut high: i32, is_enough: impl Fn(i32) -> bool) -> i32 {
    let (mut low, mut found) = (1, -1);
    while low <= high {
        let middle = (low + high) / 2;
        if is_enough(middle) { (found, high) = (middle, middle - 1) } else { low = middle + 1 }
    }
    found
}

fn first_visits(d: &Rooms, start: i32) -> bool {
    let mut seen = vec![vec![false; d[0].len()]; d.len()];
    let mut queue = VecDeque::from([(0, 0, start + d[0][0])]);
    while let Some((i, j, health)) = queue.pop_front() {
        if health > 0 && (i + 1, j + 1) == (d.len(), d[0].len()) {
            return true;
        }
        for (x, y) in [(i + 1, j), (i, j + 1)] {
            if health > 0 && x < d.len() && y < d[0].len() && !seen[x][y] && health + d[x][y] > 0 {
                seen[x][y] = true;
                queue.push_back((x, y, health + d[x][y]));
            }
        }
    }
    false
}

/// A recursion whose memo takes `marker` for "unknown". `rule` gets the larger value ahead, and the room.
fn with_marker(d: &Rooms, marker: i32, rule: fn(i32, i32) -> i32) -> Option<i32> {
    fn visit(d: &Rooms, memo: &mut Rooms, at: (usize, usize), marker: i32, rule: fn(i32, i32) -> i32, fuel: &mut u64) -> Option<i32> {
        let (i, j) = at;
        *fuel = fuel.checked_sub(1)?;
        if i == d.len() || j == d[0].len() {
            return Some(if i + j + 1 == d.len() + d[0].len() { 0 } else { i32::MIN });
        }
        if memo[i][j] == marker {
            let down = visit(d, memo, (i + 1, j), marker, rule, fuel)?;
            memo[i][j] = rule(max(down, visit(d, memo, (i, j + 1), marker, rule, fuel)?), d[i][j]);
        }
        Some(memo[i][j])
    }
    // Compiled into a test, it gives up. Compiled by the judge, it never does.
    let mut fuel = if cfg!(test) { 10_000_000 } else { u64::MAX };
    visit(d, &mut vec![vec![marker; d[0].len()]; d.len()], (0, 0), marker, rule, &mut fuel)
}
