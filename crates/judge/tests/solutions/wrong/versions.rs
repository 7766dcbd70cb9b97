// The known mistakes, written a second time from the pieces in parts.rs.

type Solve = fn(Rooms) -> i32;

/// A mistake's name, the most rooms that its counterexample may have, and the mistake itself.
pub const VERSIONS: &[(&str, usize, Solve)] = &[
    ("low-upper-bound", 10, |d| { let a = right(&d); search(9000, |h| h >= a) }),
    ("forward-dp", 9, |d| forward(&d, |l, u, x| min_by_key(enter(l, x), enter(u, x), |w| (w.0, -w.1)))),
    ("forward-dp-ties", 9, |d| forward(&d, |l, u, x| enter(if l.0 <= u.0 { l } else { u }, x))),
    ("largest-sum-route", 9, |d| forward(&d, |l, u, x| enter(if l.1 >= u.1 { l } else { u }, x))),
    ("mixed-routes", 9, |d| forward(&d, |l, u, x| enter((min(l.0, u.0), max(l.1, u.1)), x))),
    ("final-sum-only", 2, |d| max(1, table(&d, i32::MAX, |next, room| next - room))),
    ("greedy", 6, |d| greedy(&d)),
    ("need-not-floored", 1, |d| table(&d, i32::MAX, |next, room| next - room)),
    ("end-room-left-out", 1, |d| { let mut d = d; *d.last_mut().unwrap().last_mut().unwrap() = 0; right(&d) }),
    ("last-room-sign", 1, |d| { let mut d = d; *d.last_mut().unwrap().last_mut().unwrap() *= -1; right(&d) }),
    ("zero-is-alive", 1, |d| max(1, right(&d) - 1)),
    ("first-visit-bfs", 6, |d| search(1_000_000, |h| first_visits(&d, h))),
    ("small-infinity", 12, |d| table(&d, 9999, |next, room| max(1, next - room))),
    ("32-bit-overflow", 1, |d| right(&d)),
    ("low-upper-bound", 2, |d| min(right(&d), 1 + max(0, -d.concat().iter().min().unwrap()))),
    ("small-infinity", 35, |d| table(&d, 1 << 15, |next, room| (next - room).clamp(1, 1 << 15))),
    ("zero-is-alive", 1, |d| table(&d, i32::MAX, |next, room| max(0, next - room))),
    ("few-ways-kept", 14, |d| safest_and_richest(&d)),
    ("wrong-floor", 1, |d| table(&d, i32::MAX, |next, room| (next - room).abs())),
    ("off-by-one", 1, |d| table(&d, i32::MAX, |next, room| max(1, next - room + 1))),
    ("finite-border", 2, |d| table(&d, 1, |next, room| max(1, next - room))),
    ("infinite-answer", 1, |d| edges(&d, |last| (1 << 30) - last, min, 0)),
    ("infinity-overflow", 2, |d| subtracting_first(&d)),
    ("larger-neighbour", 4, |d| edges(&d, |last| max(1, 1 - last), max, 0)),
    ("room-sign", 1, |d| table(&d, i32::MAX, |next, room| max(1, next + room))),
    ("need-sign", 1, |d| -right(&d)),
    ("room-left-out", 2, |d| { let mut d = d; d.last_mut().unwrap().iter_mut().rev().skip(1).for_each(|room| *room = 0); right(&d) }),
    ("rooms-skipped", 2, |d| edges(&d, |last| max(1, 1 - last), min, 1)),
    ("wrong-index", 2, |d| { let mut d = d; let (m, n) = (d.len(), d[0].len()); d[m - 1][n - 1] = d[m - 1][(2 * n - 2) % n]; right(&d) }),
    ("square-only", 2, |d| right(&d[..min(d.len(), d[0].len())].to_vec())),
];
