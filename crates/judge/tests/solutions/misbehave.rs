//! A command that behaves as its first argument says.

use std::io::{Write, read_to_string, stdin, stdout};
use std::process::{Command, exit};

fn numbers() -> impl Iterator<Item = i64> {
    let text = read_to_string(stdin()).unwrap();
    Vec::from_iter(text.split_whitespace().map(|word| word.parse().unwrap())).into_iter()
}

/// The next grid's number of rows, and its answer.
fn solve_next(numbers: &mut impl Iterator<Item = i64>) -> (usize, i64) {
    let [rows, cols] = [(); 2].map(|()| numbers.next().unwrap() as usize);
    let rooms = Vec::from_iter((0..rows * cols).map(|_| numbers.next().unwrap()));
    let mut row = vec![i64::MAX; cols + 1];
    row[cols - 1] = 1;
    for (index, room) in rooms.iter().enumerate().rev() {
        row[index % cols] = (row[index % cols].min(row[index % cols + 1]) - room).max(1);
    }
    (rows, row[0])
}

fn solve() -> i64 {
    let mut numbers = numbers();
    let (_, answer) = solve_next(&mut numbers);
    assert!(numbers.next().is_none());
    answer
}

fn solve_many(how: &str, tally: &str) {
    std::fs::File::options().create(true).append(true).open(tally).unwrap().write_all(b".").unwrap();
    let mut numbers = numbers();
    let answers = Vec::from_iter((0..numbers.next().unwrap()).map(|_| solve_next(&mut numbers)));
    for &(rows, answer) in &answers {
        match how {
            "count, and fail on 3 rows" if rows == 3 => exit(3),
            "count, and add 1 on 3 rows" if rows == 3 => println!("{}", answer + 1),
            "count, and repeat the first" => println!("{}", answers[0].1),
            "count, and use one line" => print!("{answer} "),
            "count, and hang on over 100" if answers.len() > 100 => loop {
                std::thread::park();
            },
            _ => println!("{answer}"),
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    match arguments[1].as_str() {
        "be right" => println!("{}", solve()),
        "be silent" => {}
        "never read" => println!("1"),
        "chat" => println!("the answer is {}", solve()),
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
            std::thread::sleep(std::time::Duration::from_secs(60));
        }
        how if how.starts_with("count") => solve_many(how, &arguments[2]),
        other => panic!("{other}"),
    }
}
