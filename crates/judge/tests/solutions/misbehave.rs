//! A command that behaves as its first argument says.

use std::io::{Write, read_to_string, stdin, stdout};
use std::process::{Command, exit};

fn solve() -> i64 {
    let text = read_to_string(stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let cols = numbers[1] as usize;
    let mut row = vec![i64::MAX; cols + 1];
    row[cols - 1] = 1;
    for (index, room) in numbers[2..].iter().enumerate().rev() {
        row[index % cols] = (row[index % cols].min(row[index % cols + 1]) - room).max(1);
    }
    row[0]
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
        other => panic!("{other}"),
    }
}
