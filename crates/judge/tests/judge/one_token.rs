//! Measures how often the judge names the mistake in a right solution with one token changed.
//!
//! [`replacements`] lists the changes, which are made to the files in `solutions/tables`.
//!
//! Judging every change takes most of an hour, so one in 15 is judged unless `ALL_CHANGES` is
//! set. With `--nocapture`, each change is printed with its diagnosis.

use dungeon_judge::Solver;
use rayon::prelude::*;
use regex_lite::Regex;

use super::*;

const INFINITY: &str = r#"float\(["']inf["']\)|math\.inf|\binf\b|sys\.maxsize|Infinity|Number\.MAX_\w+|Integer\.MAX_VALUE|INT_MAX|10 ?\*\* ?\d+|1e\d+|\d{7,}"#;

/// Comments and template strings are one token each, so that nothing in them is changed.
const OTHER_TOKENS: &str = r"#.*|//.*|`.*`|->|=>|\w+|[<>=!]=+|&&|\|\||--|\+\+|\S";

/// The names for a row and for a column, and for their numbers.
const TWINS: [[&str; 2]; 4] = [["i", "j"], ["r", "c"], ["m", "n"], ["rows", "cols"]];

/// What a diagnosis must mention, if the changed line ends with it as a comment.
const PLACES: [&str; 4] = ["last room", "last row", "last column", "two moves"];

/// The mistakes that describe the answers, and seldom give a place in the code.
const GENERAL: [&str; 2] = ["infinite-answer", "square-only"];

fn replacements(token: &str) -> Vec<&'static str> {
    match token {
        "0" => vec!["1"],
        "1" => vec!["2", "0"],
        "2" => vec!["3", "1"],
        "min" => vec!["max"],
        "max" => vec!["min"],
        "+" => vec!["-"],
        "-" => vec!["+"],
        "<" => vec!["<=", ">"],
        "<=" => vec!["<", ">="],
        ">" => vec![">=", "<"],
        ">=" => vec![">", "<="],
        "==" => vec!["!="],
        "===" => vec!["!=="],
        "and" => vec!["or"],
        "or" => vec!["and"],
        "&&" => vec!["||"],
        "||" => vec!["&&"],
        _ if is_infinity(token) => vec!["0", "1"],
        _ => twin_of(token).into_iter().collect(),
    }
}

fn is_infinity(token: &str) -> bool {
    Regex::new(&format!("^(?:{INFINITY})$")).unwrap().is_match(token)
}

fn twin_of(token: &str) -> Option<&'static str> {
    TWINS.into_iter().find(|it| it.contains(&token))?.into_iter().find(|&it| it != token)
}

/// Whether changing `token` can cause the mistake with this `name`. A number, a sign or a comparison
/// can be part of anything, so it rules out only the mistakes that are not slips.
fn can_cause(token: &str, name: &str) -> bool {
    match token {
        "min" | "max" => ["wrong-floor", "larger-neighbour", "infinite-answer"].contains(&name),
        _ if is_infinity(token) => ["finite-border", "infinite-answer"].contains(&name),
        _ if twin_of(token).is_some() => {
            ["wrong-index", "rooms-skipped"].contains(&name) || GENERAL.contains(&name)
        }
        _ => !["forward", "route", "greedy", "ways", "bfs", "bound"]
            .iter()
            .any(|it| name.contains(it)),
    }
}

/// A solution with one token changed.
struct Change {
    file: String,
    source: String,
    token: String,
    /// The changed line, with the change marked.
    line: String,
}

fn changes_to(file: &str, source: &str) -> Vec<Change> {
    let mut changes = Vec::new();
    for token in Regex::new(&format!("{INFINITY}|{OTHER_TOKENS}")).unwrap().find_iter(source) {
        let (before, after) = (&source[..token.start()], &source[token.end()..]);
        let start = before.rsplit('\n').next().unwrap().trim_start();
        let (token, end) = (token.as_str(), after.lines().next().unwrap());
        changes.extend(replacements(token).into_iter().map(|other| Change {
            file: file.to_owned(),
            source: format!("{before}{other}{after}"),
            token: token.to_owned(),
            line: format!("{start}«{token} to {other}»{end}"),
        }));
    }
    changes
}

impl Change {
    /// The report, if its first failure is a wrong number.
    fn judge(&self) -> Option<Report> {
        // Some changes loop for ever, so the first time limit is short. But on a busy machine it
        // leaves time for too few answers, so a poor diagnosis gets a second try.
        let mut report = run_source(small_grids(2), &self.file, &self.source);
        let has_number = report.verdict == Verdict::WrongAnswer
            && (report.likely_mistake.is_some() || report.symptoms.is_some());
        if has_number && (report.likely_mistake.is_none() || self.is_misjudged(&report)) {
            report = run_source(small_grids(60), &self.file, &self.source);
        }
        let text = Vec::from_iter(report.diagnosis().chain(report.symptoms.clone())).join(" ");
        println!("{}: {}\n    {} {text}", self.file, self.line, report.verdict.name());
        has_number.then_some(report)
    }

    /// Whether `report` names a mistake or a place that this change cannot have caused.
    fn is_misjudged(&self, report: &Report) -> bool {
        let place = PLACES.into_iter().find(|place| self.line.ends_with(place));
        report.findings.iter().any(|finding| {
            let name = finding.mistake().name();
            let text = finding.to_string();
            let fault = text.split(". ").next().unwrap();
            let is_elsewhere = place.is_some_and(|place| !fault.contains(place));
            // A wrong index can give exactly the answers of another slip. Both must then be told.
            let tells_index = twin_of(&self.token).is_some() && text.contains("wrong position");
            !(can_cause(&self.token, name) || tells_index)
                || (is_elsewhere && !GENERAL.contains(&name))
        })
    }
}

fn small_grids(seconds: u64) -> Judge {
    judge(|judge| (judge.max_side, judge.timeout) = (Some(8), Duration::from_secs(seconds)))
}

#[test]
#[ignore = "needs Python, Node, Java and g++, and takes a few minutes"]
fn nine_in_ten_are_named_and_none_falsely() {
    let step = if std::env::var_os("ALL_CHANGES").is_some() { 1 } else { 15 };
    let mut changes = Vec::new();
    for entry in fs::read_dir(fixture("tables")).unwrap().map(Result::unwrap) {
        let file = entry.file_name().into_string().unwrap();
        let source = fs::read_to_string(entry.path()).unwrap();
        assert_eq!(
            run_source(small_grids(60), &file, &source).verdict,
            Verdict::Accepted,
            "{file}"
        );
        changes.extend(changes_to(&file, &source).into_iter().step_by(step));
    }

    let wrong: Vec<(&Change, Report)> =
        changes.par_iter().filter_map(|change| Some((change, change.judge()?))).collect();
    let names = Vec::from_iter(wrong.iter().filter_map(|(_, report)| report.likely_mistake));
    let general = names.iter().filter(|mistake| GENERAL.contains(&mistake.name())).count();
    println!(
        "{} changes, {} with a wrong number, {} named, {general} of them as one of {GENERAL:?}",
        changes.len(),
        wrong.len(),
        names.len()
    );
    let misjudged = wrong.iter().filter(|(change, report)| change.is_misjudged(report));
    assert_eq!(Vec::from_iter(misjudged.map(|(change, _)| &change.line)), [""; 0]);
    assert!(!names.is_empty() && 10 * names.len() >= 9 * wrong.len());
}
