//! `time RESULTS.csv ROUNDS [--quick]` times the suite, and writes the file.
//!
//! It runs itself as `time --case INDEX ROUND` for each case. In one long process, the grids of a
//! batch would be scattered among the holes that earlier cases left in the heap.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};
use dungeon_benches::{Input, Machine, Results, Row, Unit, suite};
use dungeon_harness::time_in_turns;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["--case", index, round] => print_times(index.parse()?, round.parse()?)?,
        [path, rounds] => time_suite(rounds.parse()?, false)?.save(Path::new(path))?,
        [path, rounds, "--quick"] => time_suite(rounds.parse()?, true)?.save(Path::new(path))?,
        _ => bail!("use `cargo xtask bench`"),
    }
    Ok(())
}

fn time_suite(rounds: u64, is_quick: bool) -> Result<Results> {
    let mut cases: Vec<(usize, Vec<Row>)> = Vec::new();
    for (index, (case, contenders)) in suite::all().into_iter().enumerate() {
        let rows = contenders.into_iter().map(|contender| Row {
            grids: case.to_string(),
            name: contender.name(),
            call: contender.call().to_owned(),
            unit: Unit::Seconds,
            values: Vec::new(),
        });
        cases.extend((!is_quick || suite::is_quick(case)).then(|| (index, rows.collect())));
    }

    // A round goes through the whole suite, so that each range covers the whole run.
    for round in 0..rounds {
        eprintln!("round {} of {rounds}", round + 1);
        for (index, rows) in &mut cases {
            let child = Command::new(env::current_exe()?)
                .args(["--case", &index.to_string(), &round.to_string()])
                .stderr(Stdio::inherit())
                .output()?;
            ensure!(child.status.success(), "timing {} failed: {}", rows[0].grids, child.status);
            for (row, line) in rows.iter_mut().zip(String::from_utf8(child.stdout)?.lines()) {
                row.values.push(line.parse()?);
            }
        }
    }
    let rows = cases.into_iter().flat_map(|(_, rows)| rows).collect();
    Ok(Results { machine: Machine::this_one()?, rows })
}

/// A line for each contender, with its seconds for one grid or one edit.
fn print_times(index: usize, round: u64) -> Result<()> {
    #[cfg(target_os = "linux")]
    stay_on_this_core()?;
    let (case, contenders) = suite::all().swap_remove(index);
    let input = Input::new(case, &contenders);
    let run = |job: usize, times: u32| input.time(contenders[job], times.into());
    let runs = time_in_turns(&input.grids, contenders.len(), round, run);
    for (seconds, contender) in runs.into_iter().zip(contenders) {
        println!("{:e}", seconds / input.items(contender.work) as f64);
    }
    Ok(())
}

/// Keeps this thread on its core, and so the pool of one that it starts later. Two cores can differ
/// twofold at one moment, so `wavefront-1t` must run on the core that its rivals do.
#[cfg(target_os = "linux")]
fn stay_on_this_core() -> Result<()> {
    use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};

    // A thread inherits its cores, so the full pool starts first.
    rayon::ThreadPoolBuilder::new().build_global()?;
    let mut cores = CpuSet::new();
    cores.set(sched_getcpu());
    Ok(sched_setaffinity(None, &cores)?)
}
