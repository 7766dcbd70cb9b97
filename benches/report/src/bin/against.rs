//! `against OLD NEW FILTER` runs two builds of `worker` in turn, and says which is faster.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use dungeon_harness::Samples;
use dungeon_harness::internal::{ROUNDS, format_duration, time_round};
use dungeon_report::suite::BEFORE_AND_AFTER;
use dungeon_report::{Benchmark, matches_filter};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [old, new, filter] = &arguments[..] else { bail!("use `cargo xtask bench --against`") };
    let mut cases = cases(old, new)?;
    let all = Vec::from_iter(cases.iter().map(Case::label)).join("\n");
    cases.retain(|case| matches_filter(&case.label(), filter));
    ensure!(!cases.is_empty(), "no case has the words of `{filter}`. They are:\n{all}");

    println!("{:48}  {:>7}  {:>7}  {:>6}", "case", "before", "after", "speed");
    for case in cases {
        let first = case.measure(old, new)?;
        // Among dozens of cases, noise alone would mark one. So a difference must show twice.
        let [before, after] =
            if verdict(&first).is_some() { case.measure(old, new)? } else { first.clone() };
        let ratio = before.over(&after).median();
        let [old_time, new_time] = [&before, &after].map(|times| format_duration(times.median()));
        let found = verdict(&[before, after]).filter(|&found| Some(found) == verdict(&first));
        let found = found.unwrap_or("no difference");
        println!("{:48}  {old_time:>7}  {new_time:>7}  {ratio:5.2}×  {found}", case.label());
    }
    Ok(())
}

fn verdict([before, after]: &[Samples; 2]) -> Option<&'static str> {
    after.beats(before).then_some("faster").or(before.beats(after).then_some("slower"))
}

/// The cases of the strategies that both builds have.
fn cases(old: &str, new: &str) -> Result<Vec<Case>> {
    let list = |worker| anyhow::Ok(String::from_utf8(Command::new(worker).output()?.stdout)?);
    let (old_names, new_names) = (list(old)?, list(new)?);
    let mut cases = Vec::new();
    for name in new_names.lines().filter(|name| old_names.lines().any(|old| old == *name)) {
        let benchmarks = BEFORE_AND_AFTER
            .into_iter()
            .filter(|benchmark| benchmark.threads == 1 || name == "wavefront");
        cases.extend(benchmarks.map(|benchmark| Case { strategy: name.to_owned(), benchmark }));
    }
    Ok(cases)
}

struct Case {
    strategy: String,
    benchmark: Benchmark,
}

impl Case {
    fn label(&self) -> String {
        format!("{} {}", self.strategy, self.benchmark)
    }

    /// Each build's seconds for one grid. A round has new processes, since where a process's memory
    /// happens to lie can change its speed.
    fn measure(&self, old: &str, new: &str) -> Result<[Samples; 2]> {
        let all = self.benchmark.grids();
        let grids = all.len();
        let mut rounds = Vec::new();
        for round in 0..ROUNDS {
            let mut workers = [Worker::start(old, self, grids)?, Worker::start(new, self, grids)?];
            let mut failure = None;
            rounds.push(time_round(&all, 2, round, |side, times| {
                workers[side].time(times).map_err(|error| failure = Some(error)).unwrap_or_default()
            }));
            if let Some(error) = failure {
                return Err(error.context(self.label()));
            }
        }
        Ok([0, 1].map(|side| Samples::new(rounds.iter().map(|round| round[side] / grids as f64))))
    }
}

struct Worker {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Worker {
    /// Returns once the worker has made its grids.
    fn start(program: &str, Case { strategy, benchmark }: &Case, grids: usize) -> Result<Self> {
        let mut process = Command::new(program)
            .args([strategy, benchmark.work.name(), benchmark.pattern.name()])
            .args([benchmark.shape.0, benchmark.shape.1, grids].map(|number| number.to_string()))
            .env("RAYON_NUM_THREADS", benchmark.threads.to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut worker = Self { process, replies };
        worker.reply()?;
        Ok(worker)
    }

    fn time(&mut self, times: u32) -> Result<Duration> {
        writeln!(self.process.stdin.as_ref().expect("it is piped"), "{times}")?;
        self.reply()
    }

    fn reply(&mut self) -> Result<Duration> {
        let line = (&mut self.replies).lines().next().context("a build has stopped")??;
        Ok(Duration::from_secs_f64(line.parse()?))
    }
}

impl Drop for Worker {
    /// Waiting closes the worker's input, which ends it.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
