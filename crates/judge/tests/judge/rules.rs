//! SPOJ's rules.

use dungeon_judge::{Rules, Solver};

use super::*;

const FORWARD_DP: &str = "count, and be version 1";
const LAST_ROOM_LEFT_OUT: &str = "count, and be version 8";

fn under(rules: Rules) -> Judge {
    let mut judge = in_batches();
    (judge.rules, judge.cases) = (rules, Some(600));
    judge
}

#[test]
#[ignore = "solves two sets of grids up to 500x500"]
fn a_program_may_rely_on_spojs_rules_and_is_pointed_to_them() {
    let program = program(LAST_ROOM_LEFT_OUT);
    assert_says(&run(under(Rules::Spoj), &program), Verdict::Accepted, "within SPOJ's limits");
    let report = run(under(Rules::LeetCode), &program);
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert_eq!(report.advice, Some(Advice::Rules(Rules::Spoj)));
}

#[test]
fn a_method_is_pointed_to_them_too() {
    // It fails on its first grid and has a `main`, so it could also be taken for a contest program.
    let body = "fn main() { std::io::stdin(); } assert!(d.len() > 1); right(&d)";
    let report = run_rust(brief(), body);
    assert_says(&report, Verdict::RuntimeError, "Rules(Spoj)");
}

#[test]
fn a_program_that_is_wrong_under_both_is_pointed_to_neither() {
    let report = run(under(Rules::LeetCode), &program("count, and add 1"));
    assert_eq!((report.verdict, report.advice), (Verdict::WrongAnswer, None));
}

#[test]
fn shrinking_keeps_to_the_rules() {
    let report = run(under(Rules::Spoj), &program("count, and add 1 on 3 rows"));
    assert_eq!(grid_of(&report), "[[0,0],[0,0],[0,0]]");

    let report = run(under(Rules::Spoj), &program(FORWARD_DP));
    let grid = &report.counterexample.as_ref().unwrap().grid;
    assert!(keeps_to_spoj(grid) && grid.rooms().len() <= 16, "{report}");
    assert_eq!(report.likely_mistake.map(Solver::name), Some("forward-dp"));
}
