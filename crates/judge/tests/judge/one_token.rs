//! Measures how often the judge names the mistake in a right solution with one token changed.
//!
//! [`replacements`] lists the changes, which are made to the files in `solutions/tables`. Judging
//! them all takes about ten minutes, so a fifth are judged unless `ALL_CHANGES` is set. With
//! `--nocapture`, each wrong answer is printed with its diagnosis.

use dungeon_judge::Solver;
use regex_lite::Regex;

use super::*;

const TOKEN: &str = r#"`.*`|float\("inf"\)|\w+|[<>=!]=+|&&|\|\||--|\+\+|\S"#;

/// This is well under the usual share. A solution that often crashes is restarted each time, so on a
/// busy machine it gives too few answers to be diagnosed.
const LEAST_SHARE: f64 = 0.7;

/// The mistakes of a solution that looks at the wrong rooms.
const MISPLACED: &[&str] = &["wrong-index", "rooms-skipped", "square-only", "infinite-answer"];

fn replacements(token: &str) -> &'static [&'static str] {
    match token {
        _ if is_infinity(token) => &["0", "1"],
        "0" => &["1"],
        "1" => &["2", "0"],
        "2" => &["3", "1"],
        "min" => &["max"],
        "max" => &["min"],
        "+" => &["-"],
        "-" => &["+"],
        "<" => &["<=", ">"],
        "<=" => &["<", ">="],
        ">" => &[">=", "<"],
        ">=" => &[">", "<="],
        "==" => &["!="],
        "===" => &["!=="],
        "and" => &["or"],
        "or" => &["and"],
        "&&" => &["||"],
        "||" => &["&&"],
        "i" => &["j"],
        "j" => &["i"],
        "m" => &["n"],
        "n" => &["m"],
        _ => &[],
    }
}

fn is_infinity(token: &str) -> bool {
    [r#"float("inf")"#, "Infinity", "1000000000"].contains(&token)
}

/// Whether changing `token` can cause the mistake with this `name`. A number, a sign or a comparison
/// can be part of anything, so it rules out only the mistakes that are not slips.
fn can_cause(token: &str, name: &str) -> bool {
    match token {
        _ if is_infinity(token) => name == "finite-border",
        "min" | "max" => ["wrong-floor", "larger-neighbour", "infinite-answer"].contains(&name),
        "i" | "j" | "m" | "n" => MISPLACED.contains(&name),
        _ => !["forward", "route", "greedy", "ways", "bfs", "bound"]
            .iter()
            .any(|it| name.contains(it)),
    }
}

/// The share that is named, of the changed solutions that give a wrong number or an infinity.
fn share_named(files: &[&str]) -> f64 {
    let mut judge = Judge::default();
    (judge.cases, judge.max_side) = (Some(600), Some(8));
    let step = if std::env::var_os("ALL_CHANGES").is_some() { 1 } else { 5 };
    let (mut wrong, mut named, mut impossible) = (0_u32, 0_u32, Vec::new());
    for &file in files {
        let source = fs::read_to_string(fixture(&format!("tables/{file}"))).unwrap();
        assert_eq!(run_source(judge, file, &source).verdict, Verdict::Accepted, "{file}");
        let tokens = Regex::new(TOKEN).unwrap();
        let changes = tokens
            .find_iter(&source)
            .flat_map(|token| replacements(token.as_str()).iter().map(move |other| (token, other)));
        for (token, other) in changes.step_by(step) {
            let (before, after) = (&source[..token.start()], &source[token.end()..]);
            let report = run_source(judge, file, format!("{before}{other}{after}"));
            if report.verdict != Verdict::WrongAnswer {
                continue;
            }
            let change = format!(
                "{file}: {}«{} to {other}»{}",
                before.rsplit('\n').next().unwrap().trim_start(),
                token.as_str(),
                after.lines().next().unwrap()
            );
            let text = report.diagnosis().next().or(report.symptoms.clone());
            println!("{change}\n    {}", text.as_deref().unwrap_or("No number."));
            let name = report.likely_mistake.map(Solver::name);
            wrong += u32::from(text.is_some());
            named += u32::from(name.is_some());
            impossible.extend(name.filter(|it| !can_cause(token.as_str(), it)).map(|_| change));
        }
    }
    println!("{named} of {wrong} were named");
    assert!(impossible.is_empty(), "{impossible:#?}");
    f64::from(named) / f64::from(wrong)
}

#[test]
#[ignore = "needs Python and Node, and takes a minute or two"]
fn most_changes_are_named() {
    let tuned = ["border.py", "edges.py", "memo.py", "rolling.js", "in_place.js", "two_moves.js"];
    assert!(share_named(&tuned) >= LEAST_SHARE);
}

#[test]
#[ignore = "needs Python and Node"]
fn most_are_named_in_styles_that_the_slips_were_not_chosen_for() {
    assert!(share_named(&["flipped.py", "two_columns.js"]) >= LEAST_SHARE);
}
