//! `time PART ROUNDS RESULTS.csv` times a part of the suite, and writes the file.
//!
//! It runs itself as `time PART --case INDEX ROUND` for each case. In one long process, the grids of
//! a batch would be scattered among the holes that earlier cases left in the heap.

mod cores;

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};
use dungeon_benches::suite::Part;
use dungeon_benches::{Input, Machine, Results, Row, Unit};
use dungeon_harness::time_in_turns;

use crate::cores::Cores;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [part, "--case", index, round] => print_times(part, index.parse()?, round.parse()?),
        [part, rounds, path] => time_suite(part, rounds.parse()?)?.save(Path::new(path)),
        _ => bail!("use `cargo xtask bench`"),
    }
}

fn time_suite(part: &str, rounds: u64) -> Result<Results> {
    let machine = Machine::this_one()?;
    let mut cases: Vec<Vec<Row>> = Vec::new();
    for (case, contenders) in Part::named(part)?.timed() {
        let empty_row = |contender| Row::new(case, contender, Unit::Seconds, Vec::new());
        cases.push(contenders.into_iter().map(empty_row).collect());
    }

    // A round goes through the whole suite, so that each range covers the whole run.
    for round in 0..rounds {
        eprintln!("round {} of {rounds}", round + 1);
        for (index, rows) in cases.iter_mut().enumerate() {
            let child = Command::new(env::current_exe()?)
                .args([part, "--case", &index.to_string(), &round.to_string()])
                .stderr(Stdio::inherit())
                .output()?;
            ensure!(child.status.success(), "timing {} failed: {}", rows[0].grids, child.status);
            for (row, line) in rows.iter_mut().zip(String::from_utf8(child.stdout)?.lines()) {
                row.values.push(line.parse()?);
            }
        }
    }
    Ok(Results { machine, rows: cases.concat() })
}

/// A line for each contender, with its seconds for one grid or one edit.
fn print_times(part: &str, index: usize, round: u64) -> Result<()> {
    // A thread inherits its cores, so rayon's pool starts before this thread is kept to one.
    rayon::ThreadPoolBuilder::new().build_global()?;
    let cores = Cores::stay_on_this_one();

    let (case, contenders) = Part::named(part)?.timed().swap_remove(index);
    let input = Input::new(case, &contenders);
    let run = |job: usize, times: u32| match contenders[job] {
        contender if contender.one_thread => input.time(contender, times),
        contender => cores.with_all(|| input.time(contender, times)),
    };
    let runs = time_in_turns(input.grids(), contenders.len(), round, run);
    for (seconds, contender) in runs.into_iter().zip(contenders) {
        println!("{:e}", seconds / input.items(contender.work) as f64);
    }
    Ok(())
}
