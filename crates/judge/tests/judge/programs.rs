//! Commands, in both protocols.

use std::fs::File;
use std::process::Command;
use std::sync::atomic::Ordering;
use std::thread;

use dungeon_judge::{JudgeError, Protocol};

use super::*;

/// Builds `misbehave.rs` in `folder`, and returns a maker of commands for it.
fn misbehaving(folder: &Path) -> impl Fn(&str) -> Submission {
    let (program, lock) = (folder.join("misbehave.exe"), folder.join("lock"));
    let mut rustc = Command::new("rustc");
    rustc.arg("--edition=2021").arg(fixture("misbehave.rs")).arg("-o").arg(&program);
    assert!(rustc.status().unwrap().success());
    move |how| Submission::Command(program.clone().into(), vec![how.into(), lock.clone().into()])
}

#[test]
fn commands_get_their_verdicts() {
    let folder = folder();
    let command = misbehaving(folder.path());
    for (how, verdict, part) in [
        ("be right", Verdict::Accepted, "500 grids"),
        ("be silent", Verdict::WrongAnswer, "no output"),
        ("never read", Verdict::WrongAnswer, "[[-1]]"),
        ("chat", Verdict::WrongAnswer, "`the answer is 1`"),
        ("fail", Verdict::RuntimeError, ": 3"),
        ("flood", Verdict::WrongAnswer, "more than 64 KiB"),
    ] {
        assert_says(&run(extreme(), &command(how)), verdict, part);
    }
    assert_eq!(
        run(expecting(Verdict::TimeLimit), &command("flood errors")).verdict,
        Verdict::TimeLimit
    );
}

#[test]
fn many_grids_go_to_one_process() {
    let folder = folder();
    let command = misbehaving(folder.path());
    let cases = judge(|judge| judge.protocol = Some(Protocol::Cases));
    assert_says(&run(cases, &command("count first")), Verdict::Accepted, "3000 grids");
    assert!(fs::read(folder.path().join("lock")).unwrap().len() < 300, "a byte for each run");

    for (how, verdict, part) in [
        ("count, and fail on 3 rows", Verdict::RuntimeError, "[[0],[0],[0]]"),
        ("count, and add 1 on 3 rows", Verdict::WrongAnswer, "[[0],[0],[0]]"),
        ("count, and repeat the first", Verdict::WrongAnswer, "carries over"),
        ("count, and use one line", Verdict::WrongAnswer, "not 2 answers, one a line"),
    ] {
        assert_says(&run(cases, &command(how)), verdict, part);
    }
}

#[test]
fn the_limit_is_for_one_grid_and_not_for_a_batch() {
    let folder = folder();
    let mut judge = judge(|judge| judge.protocol = Some(Protocol::Cases));
    (judge.cases, judge.timeout) = (Some(300), Duration::from_secs(3));
    let report = run(judge, &misbehaving(folder.path())("count, and hang on over 100"));
    assert_says(&report, Verdict::Accepted, "300 grids");
}

#[test]
fn the_wrong_protocol_is_pointed_out() {
    let folder = folder();
    let command = misbehaving(folder.path());
    assert_says(&run(brief(), &command("count first")), Verdict::RuntimeError, "--protocol cases");
    let cases = judge(|judge| judge.protocol = Some(Protocol::Cases));
    assert_says(&run(cases, &command("be right")), Verdict::RuntimeError, "--protocol grid");
    let report = run(cases, &Submission::File(fixture("right/recursive.rs")));
    assert_says(&report, Verdict::CompileError, "leave out --protocol");
}

#[test]
#[cfg(unix)]
fn a_stopped_run_leaves_no_process_behind() {
    let folder = folder();
    let (submission, lock) =
        (misbehaving(folder.path())("leave a child"), folder.path().join("lock"));
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let running = scope.spawn(|| judge(|_| {}).run(&submission, &stop, |_| {}));
        while !running.is_finished() && fs::read(&lock).unwrap_or_default().is_empty() {
            thread::sleep(Duration::from_millis(5));
        }
        stop.store(true, Ordering::Relaxed);
        assert!(matches!(running.join().unwrap(), Err(JudgeError::Interrupted)));
    });
    let is_free = |_| {
        thread::sleep(Duration::from_millis(10));
        File::open(&lock).unwrap().try_lock().is_ok()
    };
    assert!((0..1000).any(is_free), "the grandchild lives on");
}
