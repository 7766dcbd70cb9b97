// Wrong solutions that are right on nearly every random grid, made from the pieces in parts.rs.

/// What a solution does, and the solution itself.
pub const NEAR_MISSES: &[(&str, fn(Rooms) -> i32)] = &[
    ("keep the 2 safest ways", |d| keeping(&d, |ways| ways.truncate(2))),
    ("keep the 5 safest ways", |d| keeping(&d, |ways| ways.truncate(5))),
    ("keep the 50 safest ways", |d| keeping(&d, |ways| ways.truncate(50))),
    ("keep the 3 richest ways", |d| keeping(&d, |ways| ends(ways, 0, 3))),
    ("keep the 40 richest ways", |d| keeping(&d, |ways| ends(ways, 0, 40))),
    ("keep a way at each end", |d| keeping(&d, |ways| ends(ways, 1, 1))),
    ("keep 4 ways at each end", |d| keeping(&d, |ways| ends(ways, 4, 4))),
    ("keep 24 ways at each end", |d| keeping(&d, |ways| ends(ways, 24, 24))),
    ("keep 3 ways, evenly spread", |d| keeping(&d, |ways| spread(ways, 3))),
    ("keep 16 ways, evenly spread", |d| keeping(&d, |ways| spread(ways, 16))),
    ("keep the 8 ways of most health", |d| keeping(&d, |ways| { ways.sort_by_key(|way| -way.0 - way.1); ways.truncate(8) })),
    ("keep the 8 ways of most profit", |d| keeping(&d, |ways| { ways.sort_by_key(|way| way.0 - way.1); ways.truncate(8) })),
    ("keep ways within 100 of the safest", |d| keeping(&d, |ways| { let least = ways[0].0; ways.retain(|way| way.0 <= least + 100) })),
    ("keep ways within 20000 of the safest", |d| keeping(&d, |ways| { let least = ways[0].0; ways.retain(|way| way.0 <= least + 20_000) })),
    ("keep ways within 20000 of the richest", |d| keeping(&d, |ways| { let most = ways[ways.len() - 1].1; ways.retain(|way| way.1 >= most - 20_000) })),
    ("keep one way for each 4 of start", |d| keeping(&d, |ways| ways.dedup_by_key(|way| way.0 / 4))),
    ("search a band of 3", |d| in_band(&d, 3)),
    ("search a band of 20", |d| in_band(&d, 20)),
    ("search a band of 150", |d| in_band(&d, 150)),
    ("search forwards in a beam of 4", |d| forward_beam(&d, 4)),
    ("search forwards in a beam of 30", |d| forward_beam(&d, 30)),
    ("search forwards in a beam of 150", |d| forward_beam(&d, 150)),
    ("search backwards in a beam of 8", |d| backward_beam(&d, 8)),
    ("search backwards in a beam of 150", |d| backward_beam(&d, 150)),
    ("avoid the top right of a large grid", |d| avoiding(&d, |i, j| d.len() > 100 && j > 100 && (i, j + 1) == (0, d[0].len()))),
    ("avoid the bottom left of a large grid", |d| avoiding(&d, |i, j| d[0].len() > 100 && i > 100 && (i + 1, j) == (d.len(), 0))),
    ("avoid rooms of -1000", |d| avoiding(&d, |i, j| d[i][j] == -1000)),
    ("take 1000 for 999", |d| table(&d, i32::MAX, |next, room| max(1, next - min(room, 999)))),
    ("take -1000 for -999", |d| table(&d, i32::MAX, |next, room| max(1, next - max(room, -999)))),
    ("cap health at 2^15", |d| with_most_gain(&d, 1 << 15)),
    ("cap health at 150000", |d| with_most_gain(&d, 150_000)),
    ("cap a need at 2^18", |d| table(&d, i32::MAX, |next, room| (next - room).clamp(1, 1 << 18))),
    ("turn at most 4 times", |d| with_turns(&d, 4)),
    ("turn at most 40 times", |d| with_turns(&d, 40)),
    ("turn at most 300 times", |d| with_turns(&d, 300)),
    ("look 4 rooms ahead", |d| looking_ahead(&d, 4)),
    ("look 20 rooms ahead", |d| looking_ahead(&d, 20)),
    ("look 150 rooms ahead", |d| looking_ahead(&d, 150)),
];

const FAR: i32 = 1 << 30;

/// Works forwards. `thin` gets a room's unbeaten (start needed, sum), safest first, and drops some.
fn keeping(d: &Rooms, thin: fn(&mut Vec<(i32, i32)>)) -> i32 {
    let mut row = vec![Vec::new(); d[0].len() + 1];
    row[1].push((1, 0));
    for rooms in d {
        for (j, &room) in rooms.iter().enumerate() {
            let mut ways = Vec::from_iter(row[j].iter().chain(&row[j + 1]).map(|&way| enter(way, room)));
            ways.sort_by_key(|way| (way.0, -way.1));
            ways.dedup_by(|way, safer| way.1 <= safer.1);
            thin(&mut ways);
            row[j + 1] = ways;
        }
    }
    row[d[0].len()].iter().min().unwrap().0
}

fn ends(ways: &mut Vec<(i32, i32)>, safest: usize, richest: usize) {
    while ways.len() > safest + richest {
        ways.remove(safest);
    }
}

fn spread(ways: &mut Vec<(i32, i32)>, most: usize) {
    if ways.len() > most {
        *ways = (0..most).map(|index| ways[index * (ways.len() - 1) / (most - 1)]).collect();
    }
}

/// The need of the best route through no room that `is_out`, or the right answer if there is none.
fn avoiding(d: &Rooms, is_out: impl Fn(usize, usize) -> bool) -> i32 {
    let mut row = vec![FAR; d[0].len() + 1];
    row[d[0].len() - 1] = 1;
    for i in (0..d.len()).rev() {
        for j in (0..d[0].len()).rev() {
            row[j] = if is_out(i, j) { FAR } else { max(1, min(row[j], row[j + 1]) - d[i][j]) };
        }
    }
    if row[0] > FAR / 2 { right(d) } else { row[0] }
}

fn in_band(d: &Rooms, width: usize) -> i32 {
    let (m, n) = (d.len(), d[0].len());
    avoiding(d, |i, j| (i * n).abs_diff(j * m) > width * max(m, n))
}

/// The rows of the rooms that are `moves` from the first.
fn diagonal(d: &Rooms, moves: usize) -> std::ops::Range<usize> {
    (moves + 1).saturating_sub(d[0].len())..min(moves + 1, d.len())
}

/// Sets all but the `width` least of `costs` to `FAR`.
fn keep_least(costs: &mut [i32], width: usize) {
    let mut order = Vec::from_iter(0..costs.len());
    order.sort_by_key(|&index| costs[index]);
    order.iter().skip(width).for_each(|&index| costs[index] = FAR);
}

fn forward_beam(d: &Rooms, width: usize) -> i32 {
    search(400_000, |start| {
        // Each entry is minus the health in a row, one row down.
        let mut costs = vec![FAR; d.len() + 1];
        costs[1] = -start;
        for moves in 0..d.len() + d[0].len() - 1 {
            let mut next = vec![FAR; d.len() + 1];
            for i in diagonal(d, moves) {
                let cost = min(costs[i], costs[i + 1]) - d[i][moves - i];
                next[i + 1] = if cost < 0 { cost } else { FAR };
            }
            keep_least(&mut next, width);
            costs = next;
        }
        costs[d.len()] < 0
    })
}

fn backward_beam(d: &Rooms, width: usize) -> i32 {
    let mut needs = vec![FAR; d.len() + 1];
    needs[d.len()] = 1;
    for moves in (0..d.len() + d[0].len() - 1).rev() {
        let mut next = vec![FAR; d.len() + 1];
        for i in diagonal(d, moves) {
            next[i] = max(1, min(needs[i], needs[i + 1]) - d[i][moves - i]);
        }
        keep_least(&mut next, width);
        needs = next;
    }
    needs[0]
}

/// A binary search whose knight can hold only `most` more than he began with.
fn with_most_gain(d: &Rooms, most: i32) -> i32 {
    search(400_000, |start| {
        let mut row = vec![0; d[0].len() + 1];
        row[1] = start;
        for rooms in d {
            for (j, room) in rooms.iter().enumerate() {
                let before = max(row[j], row[j + 1]);
                row[j + 1] = if before > 0 { min(before + room, start + most) } else { 0 };
            }
        }
        row[d[0].len()] > 0
    })
}

fn with_turns(d: &Rooms, most: usize) -> i32 {
    let (m, n) = (d.len(), d[0].len());
    // A room's needs for a knight who came from the left and from above, with one turn fewer.
    let mut fewer = vec![vec![[FAR; 2]; n + 1]; m + 1];
    for _ in 0..=min(most, m + n) {
        let mut t = vec![vec![[FAR; 2]; n + 1]; m + 1];
        (t[m][n - 1], t[m - 1][n]) = ([1; 2], [1; 2]);
        for i in (0..m).rev() {
            for j in (0..n).rev() {
                let ahead = [min(t[i][j + 1][0], fewer[i + 1][j][1]), min(t[i + 1][j][1], fewer[i][j + 1][0])];
                t[i][j] = [max(1, ahead[0] - d[i][j]), max(1, ahead[1] - d[i][j])];
            }
        }
        if std::mem::replace(&mut fewer, t) == fewer {
            break;
        }
    }
    min(fewer[0][0][0], fewer[0][0][1])
}

/// Steps to whichever neighbour needs less over the next `depth` rooms.
fn looking_ahead(d: &Rooms, depth: usize) -> i32 {
    let (m, n) = (d.len(), d[0].len());
    let (mut i, mut j, mut way) = (0, 0, enter((1, 0), d[0][0]));
    while i + j < m + n - 2 {
        let mut needs = vec![1; m + 1];
        for moves in (i + j + 1..=min(i + j + depth, m + n - 2)).rev() {
            let mut next = vec![FAR; m + 1];
            for x in diagonal(d, moves).filter(|&x| x >= i && moves - x >= j) {
                next[x] = max(1, min(needs[x], needs[x + 1]) - d[x][moves - x]);
            }
            needs = next;
        }
        if needs[i + 1] < needs[i] { i += 1 } else { j += 1 }
        way = enter(way, d[i][j]);
    }
    way.0
}
