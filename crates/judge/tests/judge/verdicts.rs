//! Each verdict. A test that is not about the driver judges a command, which needs no build.

use super::*;

#[test]
fn a_right_rust_solution_passes_the_extremes() {
    let report = run(extreme(), &Submission::File(fixture("right/recursive.rs")));
    assert_says(&report, Verdict::Accepted, "right on 3000 grids  Its slowest grid took");
}

#[test]
fn thirty_two_bits_are_enough_within_leetcodes_limits() {
    let report = run(in_batches(), &program("count, and use 32 bits"));
    assert_says(&report, Verdict::Accepted, "within LeetCode's limits. Some(Extreme)");
}

#[test]
fn one_wrong_shape_is_found_and_not_named() {
    let report = run(in_batches(), &program("count, and add 1 on 7x2"));
    assert_says(&report, Verdict::WrongAnswer, "1 is enough: he survives the route RDDDDDD");
    assert_eq!(grid_of(&report), format!("[{}]", ["[0,0]"; 7].join(",")));
    assert!(report.likely_mistake.is_none());
}

#[test]
fn too_little_health_is_shown_dying() {
    let report = run(in_batches(), &program("count, and see only the first room"));
    assert_says(
        &report,
        Verdict::WrongAnswer,
        "on the only route, he dies in room (0,1). His health goes 1, 1, 0.",
    );
    assert_eq!(report.reason().unwrap(), "gave 1 for [[0,-1]], not 2");
}

#[test]
fn a_crash_shrinks_to_a_crash_and_not_to_a_wrong_answer() {
    let report = run(in_batches(), &program("count, and fail in two ways"));
    assert_says(&report, Verdict::RuntimeError, "too tall");
    assert_eq!(grid_of(&report), "[[0],[0],[0]]");
}

#[test]
fn solutions_that_misbehave() {
    for (body, verdict, part) in [
        ("std::process::exit(0)", Verdict::RuntimeError, "before it answered"),
        ("missing(d)", Verdict::CompileError, "solution.rs:1"),
    ] {
        assert_says(&run_rust(brief(), body), verdict, part);
    }
}

#[test]
#[ignore = "takes over 1 GiB of memory"]
fn a_solution_that_takes_too_much_memory_is_stopped() {
    // It would end by itself at 2 GiB, so a judge with no limit harms no machine.
    let body = "let kept = std::hint::black_box(vec![1_u8; 2 << 30]);
        std::thread::sleep(std::time::Duration::from_secs(50)); kept[0].into()";
    let report = run_rust(judge(|judge| judge.cases = Some(1)), body);
    assert_says(&report, Verdict::RuntimeError, "more than 1 GiB of memory");
}

#[test]
#[ignore = "takes over 1 GiB of memory"]
fn memory_that_is_kept_from_earlier_grids_fails_nobody() {
    // It keeps 600 MiB for each of the two grids, and then lingers for the judge to notice.
    let body = "static KEPT: std::sync::Mutex<Vec<Vec<u8>>> = std::sync::Mutex::new(Vec::new());
        let mut kept = KEPT.lock().unwrap();
        if kept.len() < 2 && d.len() == 200 || kept.is_empty() { kept.push(vec![1; 600 << 20]) }
        while kept.len() > 1 { std::thread::park() }
        right(&d)";
    assert_says(&run_rust(judge(|judge| judge.cases = Some(2)), body), Verdict::Accepted, "");
}

#[test]
fn state_that_carries_over_is_pointed_out() {
    let body = "static FIRST: std::sync::OnceLock<i32> = std::sync::OnceLock::new(); *FIRST.get_or_init(|| right(&d))";
    assert_says(&run_rust(brief(), body), Verdict::WrongAnswer, "carries over");
}

#[test]
fn a_file_saved_as_utf16_is_the_same_solution() {
    let source = format!("\u{feff}{}", fs::read_to_string(fixture("right/recursive.rs")).unwrap());
    let bytes = Vec::from_iter(source.encode_utf16().flat_map(u16::to_le_bytes));
    let report = run_source(judge(|judge| judge.cases = Some(1)), "saved.RS", bytes);
    assert_eq!(report.verdict, Verdict::Accepted, "{report}");
}

#[test]
fn a_large_grid_is_cut_short_only_in_the_brief_form() {
    // It is right on that grid alone, so no time goes on shrinking it.
    let mut judge = in_batches();
    judge.cases = None;
    let report = run(judge, &program("count, and add 1 on a later large grid"));
    assert!(report.to_string().contains(&grid_of(&report)));
    let brief = format!("{report:#}");
    assert!(brief.len() < 2000 && brief.contains("(cut short)"), "{brief}");
}

#[test]
fn the_slowest_grid_is_the_one_that_is_reported() {
    let nap = "std::thread::sleep(std::time::Duration::from_millis(100))";
    let report = run_rust(brief(), &format!("if d.len() == 200 {{ {nap} }} right(&d)"));
    assert!(report.slowest.unwrap() >= Duration::from_millis(100));
}
