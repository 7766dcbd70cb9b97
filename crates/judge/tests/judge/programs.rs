//! Commands, in both protocols.

use std::fs::File;
use std::sync::atomic::Ordering;
use std::thread;

use dungeon_judge::JudgeError;

use super::*;

#[test]
fn commands_get_their_verdicts() {
    for (how, verdict, part) in [
        ("be silent", Verdict::WrongAnswer, "no output"),
        ("never read", Verdict::WrongAnswer, "[[-1]]"),
        ("chat", Verdict::WrongAnswer, "`the answer is 1`"),
        ("fail", Verdict::RuntimeError, ": 3"),
        ("flood", Verdict::WrongAnswer, "more than 64 KiB"),
    ] {
        assert_says(&run(brief(), &program(how)), verdict, part);
    }
}

#[test]
#[ignore = "starts over 500 processes"]
fn a_right_command_passes_the_extremes() {
    assert_says(&run(extreme(), &program("be right")), Verdict::Accepted, "500 grids");
}

#[test]
#[ignore = "keeps two cores busy until several time limits have passed"]
fn endless_debug_output_ends_in_a_time_out() {
    let flood = "loop { println!(\"flood\"); eprintln!(\"flood\") }";
    assert_says(
        &run_rust(expecting(Verdict::TimeLimit), flood),
        Verdict::TimeLimit,
        "within 300ms",
    );

    let mut judge = expecting(Verdict::TimeLimit);
    judge.protocol = Some(Protocol::Grid);
    assert_eq!(run(judge, &program("flood errors")).verdict, Verdict::TimeLimit);
}

#[test]
fn many_grids_go_to_one_process() {
    let folder = folder();
    let tally = folder.path().join("tally");
    let counted = program_with(&["count, and keep a tally".as_ref(), tally.as_ref()]);
    let by_default = judge(|judge| judge.protocol = Some(Protocol::Cases));
    assert_says(&run(by_default, &counted), Verdict::Accepted, "3000 grids");
    assert!(fs::read(tally).unwrap().len() < 300, "a byte for each run");

    for (how, verdict, part) in [
        ("count, and fail on 3 rows", Verdict::RuntimeError, "[[0],[0],[0]]"),
        ("count, and add 1 on 3 rows", Verdict::WrongAnswer, "[[0],[0],[0]]"),
        ("count, and repeat the first", Verdict::WrongAnswer, "carries over"),
        ("count, and use one line", Verdict::WrongAnswer, "not 2 answers, one a line"),
    ] {
        assert_says(&run(in_batches(), &program(how)), verdict, part);
    }
}

#[test]
fn the_limit_is_for_one_grid_and_not_for_a_batch() {
    with_rising_limits(|limit| {
        let mut judge = in_batches();
        judge.timeout = limit;
        let report = run(judge, &program("count, and hang on over 100"));
        let is_accepted = report.verdict == Verdict::Accepted;
        (report, is_accepted)
    });
}

#[test]
fn each_time_out_is_tried_again() {
    with_rising_limits(|limit| {
        let folder = folder();
        let mut judge = judge(|judge| judge.protocol = Some(Protocol::Grid));
        (judge.cases, judge.timeout) = (Some(2), limit);
        let arguments = ["hang once on each of two shapes".as_ref(), folder.path().as_ref()];
        let report = run(judge, &program_with(&arguments));
        let is_accepted = report.verdict == Verdict::Accepted;
        (report, is_accepted)
    });
}

#[test]
fn the_protocol_is_found_even_for_a_wrong_program() {
    for (how, verdict, protocol) in [
        ("be right", Verdict::Accepted, Some(Protocol::Grid)),
        ("count first", Verdict::Accepted, Some(Protocol::Cases)),
        ("add 1", Verdict::WrongAnswer, Some(Protocol::Grid)),
        ("count, and add 1", Verdict::WrongAnswer, Some(Protocol::Cases)),
        ("count, and number the cases", Verdict::WrongAnswer, Some(Protocol::Cases)),
        ("be silent", Verdict::WrongAnswer, None),
    ] {
        let report = run(judge(|judge| judge.cases = Some(2)), &program(how));
        assert_eq!((report.verdict, report.found_protocol), (verdict, protocol), "{how}");
    }
}

#[test]
fn the_wrong_protocol_is_pointed_out() {
    let one_grid = judge(|judge| judge.protocol = Some(Protocol::Grid));
    assert_says(&run(one_grid, &program("count first")), Verdict::RuntimeError, "Protocol(Cases)");
    assert_says(&run(in_batches(), &program("be right")), Verdict::RuntimeError, "Protocol(Grid)");
    let report = run(in_batches(), &Submission::File(fixture("right/recursive.rs")));
    assert_says(&report, Verdict::CompileError, "Protocol(Method)");
}

#[test]
#[cfg(unix)]
fn a_stopped_run_leaves_no_process_behind() {
    let folder = folder();
    let lock = folder.path().join("lock");
    let submission = program_with(&["leave a child".as_ref(), lock.as_ref()]);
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
    assert!((0..5000).any(is_free), "the grandchild lives on");
}
