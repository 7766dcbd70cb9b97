//! A command that behaves as its first argument says.

use std::cmp::{max, min, min_by_key};
use std::collections::VecDeque;
use std::io::{BufWriter, Write, read_to_string, stdin, stdout};
use std::process::{Command, exit};

include!("wrong/parts.rs");
include!("wrong/versions.rs");
include!("wrong/near_misses.rs");

fn numbers() -> impl Iterator<Item = i32> {
    let text = read_to_string(stdin()).unwrap();
    Vec::from_iter(text.split_ascii_whitespace().map(|word| word.parse().unwrap())).into_iter()
}

fn next_grid(numbers: &mut impl Iterator<Item = i32>) -> Rooms {
    let [rows, cols] = [(); 2].map(|()| numbers.next().unwrap());
    (0..rows).map(|_| (0..cols).map(|_| numbers.next().unwrap()).collect()).collect()
}

fn only_grid() -> Rooms {
    let mut numbers = numbers();
    let grid = next_grid(&mut numbers);
    assert!(numbers.next().is_none());
    grid
}

/// The right answer, in 64 bits.
fn exact(d: &Rooms) -> i64 {
    let mut row = vec![i64::MAX; d[0].len() + 1];
    row[d[0].len() - 1] = 1;
    for rooms in d.iter().rev() {
        for c in (0..rooms.len()).rev() {
            row[c] = max(1, min(row[c], row[c + 1]) - rooms[c] as i64);
        }
    }
    row[0]
}

fn hang() -> ! {
    loop {
        std::thread::park();
    }
}

/// Reads the number of grids, and then the grids.
fn solve_many(how: &str) {
    let mut numbers = numbers();
    let grids = Vec::from_iter((0..numbers.next().unwrap()).map(|_| next_grid(&mut numbers)));
    let mut out = BufWriter::new(stdout());
    for (case, d) in (1..).zip(&grids) {
        let (rows, cols) = (d.len(), d[0].len());
        let answer = match how.strip_prefix("count, and ").unwrap_or(how) {
            "fail on 3 rows" if rows == 3 => exit(3),
            "add 1 on 3 rows" if rows == 3 => exact(d) + 1,
            "add 1 on 7x2" if (rows, cols) == (7, 2) => exact(d) + 1,
            "add 1 on a later large grid" if case > 1 && min(rows, cols) >= 150 => exact(d) + 1,
            "add 1" => exact(d) + 1,
            "use 32 bits" => right(d).into(),
            "see only the first room" => max(1, 1 - d[0][0] as i64),
            "fail in two ways" if rows > 2 => panic!("too tall"),
            "fail in two ways" if d[0][0] == 0 && rows == 1 && cols > 3 => 9,
            "repeat the first" => exact(&grids[0]),
            "hang on over 100" if grids.len() > 100 => hang(),
            "use one line" => {
                write!(out, "{} ", exact(d)).unwrap();
                continue;
            }
            "number the cases" => {
                write!(out, "Case #{case}: ").unwrap();
                exact(d)
            }
            how => match how.strip_prefix("be version ") {
                Some(index) => VERSIONS[index.parse::<usize>().unwrap()].2(d.clone()).into(),
                None => NEAR_MISSES.iter().find(|it| it.0 == how).map_or_else(|| exact(d), |it| it.1(d.clone()).into()),
            },
        };
        writeln!(out, "{answer}").unwrap();
    }
}

/// Reads grids to the end of the input, and says of each near miss whether it fails on any.
fn try_near_misses() {
    let mut numbers = numbers().peekable();
    let grids = Vec::from_iter(std::iter::from_fn(|| numbers.peek().is_some().then(|| next_grid(&mut numbers))));
    for (name, solve) in NEAR_MISSES {
        let classic = vec![vec![-2, -3, 3], vec![-5, -10, 1], vec![10, 30, -5]];
        assert_eq!(solve(classic), 7, "{name} is no near miss");
        let fails = grids.iter().any(|d| solve(d.clone()) != right(d));
        println!("{name}: {}", if fails { "fails" } else { "passes" });
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    match arguments[1].as_str() {
        "be right" => println!("{}", exact(&only_grid())),
        "be silent" => {}
        "never read" => println!("1"),
        "chat" => println!("the answer is {}", exact(&only_grid())),
        "add 1" => println!("{}", exact(&only_grid()) + 1),
        "take -1 for unknown" => println!("{}", 1 - with_marker(&only_grid(), -1, |low, room| min(0, low + room)).unwrap()),
        "try the near misses" => try_near_misses(),
        "hang once on each of two shapes" => {
            let grid = only_grid();
            if std::fs::File::create_new(format!("{}/{}", arguments[2], grid.len() > 100)).is_ok() {
                hang();
            }
            println!("{}", exact(&grid));
        }
        "fail" => exit(3),
        "flood" => while stdout().write_all(&[b'7'; 4096]).is_ok() {},
        "flood errors" => loop {
            eprintln!("{:4096}", "");
        },
        // The child holds a lock for as long as it lives, which is how a test sees that it is gone.
        "leave a child" => drop(Command::new(&arguments[0]).args(["hold", &arguments[2]]).status()),
        "hold" => {
            let file = std::fs::File::create(&arguments[2]).unwrap();
            file.lock().unwrap();
            (&file).write_all(b"held").unwrap();
            std::thread::sleep(std::time::Duration::from_secs(300));
        }
        "count, and keep a tally" => {
            let mut tally = std::fs::File::options().create(true).append(true).open(&arguments[2]).unwrap();
            tally.write_all(b".").unwrap();
            solve_many("");
        }
        how if how.starts_with("count") => solve_many(how),
        other => panic!("{other}"),
    }
}
