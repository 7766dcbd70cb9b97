//! Each verdict, on Rust solutions.

use super::*;

#[test]
fn a_right_rust_solution_passes_the_extremes() {
    let report = run(extreme(), &Submission::File(fixture("right/recursive.rs")));
    assert_says(&report, Verdict::Accepted, "right on 3000 grids  Its slowest grid took");
}

#[test]
fn thirty_two_bits_are_enough_within_leetcodes_limits() {
    assert_says(&run_rust(judge(|_| {}), "right(&d)"), Verdict::Accepted, "--extreme");
}

#[test]
fn one_wrong_shape_is_found_and_not_named() {
    let report = run_rust(judge(|_| {}), "right(&d) + ((d.len(), d[0].len()) == (7, 2)) as i32");
    assert_says(&report, Verdict::WrongAnswer, "1 is enough: he survives the route RDDDDDD");
    assert_eq!(grid_of(&report), format!("[{}]", ["[0,0]"; 7].join(",")));
    assert!(report.likely_mistake.is_none());
}

#[test]
fn too_little_health_is_shown_dying() {
    let report = run_rust(judge(|_| {}), "max(1, 1 - d[0][0])");
    assert_says(
        &report,
        Verdict::WrongAnswer,
        "on the only route, he dies in room (0,1). His health goes 1, 1, 0.",
    );
}

#[test]
fn a_crash_shrinks_to_a_crash_and_not_to_a_wrong_answer() {
    let body = "if d.len() > 2 { panic!(\"too tall\") } if d[0][0] == 0 && d.len() == 1 && d[0].len() > 3 { 9 } else { right(&d) }";
    let report = run_rust(judge(|_| {}), body);
    assert_says(&report, Verdict::RuntimeError, "too tall");
    assert_eq!(grid_of(&report), "[[0],[0],[0]]");
}

#[test]
fn solutions_that_misbehave() {
    for (body, verdict, part) in [
        ("loop { println!(\"flood\"); eprintln!(\"flood\") }", Verdict::TimeLimit, "within 300ms"),
        ("std::process::exit(0)", Verdict::RuntimeError, "before it answered"),
        ("missing(d)", Verdict::CompileError, "solution.rs:1"),
    ] {
        assert_says(&run_rust(expecting(verdict), body), verdict, part);
    }
}

#[test]
fn state_that_carries_over_is_pointed_out() {
    let body = "static FIRST: std::sync::OnceLock<i32> = std::sync::OnceLock::new(); *FIRST.get_or_init(|| right(&d))";
    assert_says(&run_rust(judge(|_| {}), body), Verdict::WrongAnswer, "carries over");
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
    let report =
        run_rust(judge(|_| {}), "right(&d) + (d.len() >= 150 && d[0].len() >= 150) as i32");
    assert!(report.to_string().contains(&grid_of(&report)));
    let brief = format!("{report:#}");
    assert!(brief.len() < 2000 && brief.contains("add --json"), "{brief}");
}

#[test]
fn the_slowest_grid_is_the_one_that_is_reported() {
    let nap = "std::thread::sleep(std::time::Duration::from_millis(300))";
    let report = run_rust(brief(), &format!("if d.len() == 200 {{ {nap} }} right(&d)"));
    assert!(report.slowest.unwrap() >= Duration::from_millis(300));
}
