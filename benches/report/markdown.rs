//! The Markdown: `docs/benchmarks.md`, and the README's part.

use anyhow::Result;
use dungeon_benches::{
    Case, EDITS, MIN_ROOMS, PATTERNS, SEEDED_SIDE, SEEDS, SIDES, SLOW, THIN_SHAPES, Work, batches,
    suite, survey, with_routes,
};
use dungeon_harness::{Pattern, Solver, strategies};
use indicatif::{HumanBytes, HumanCount};

use crate::results::{Figure, Results, TYPICAL};
use crate::{machine, targets};

pub fn page(results: &Results) -> Result<String> {
    let squares = PATTERNS.map(|pattern| {
        let table = speeds(results, &SIDES.map(|side| Case::new(pattern, side, side)), Case::label);
        format!("### {pattern}: {}\n\n{table}", pattern.summary())
    });
    let thin = THIN_SHAPES.map(|(rows, cols)| Case::new(Pattern::Drain, rows, cols));
    let paired = [Pattern::Uniform, Pattern::Mirage, Pattern::Trap]
        .map(|p| Case::new(p, SEEDED_SIDE, SEEDED_SIDE));
    let with_pattern = |case: Case| format!("{} {}", case.pattern, case.label());
    let slow = SLOW.map(|(name, most)| format!("`{name}` above {} rooms", HumanCount(most as u64)));
    let spreads =
        results.speeds.values().map(|speed| (speed.range().1 - speed.range().0) / speed.median());
    let spreads = Figure(spreads.collect());

    Ok(format!(
        include_str!("page.md"),
        machine = machine::describe()?,
        rounds = results.rounds,
        spread = number(100.0 * spreads.median()),
        worst_spread = number(100.0 * spreads.range().1),
        targets = targets(results),
        squares = squares.join("\n"),
        thin = speeds(results, &thin, Case::label),
        extremes = speeds(results, &[Case::new(Pattern::Extremes, 2000, 2000)], with_pattern),
        paired = speeds(results, &paired, with_pattern),
        batches = speeds_of(results, &batches(), Case::label, |_| true),
        routes = speeds_of(results, &with_routes(), with_pattern, |work| match work {
            Work::MinHealth(strategy) =>
                ["table", "wavefront", "bracket"].contains(&strategy.name()),
            _ => !matches!(work, Work::Limit),
        }),
        edits = EDITS,
        min_rooms = HumanCount(MIN_ROOMS as u64),
        met = results.bounds_met,
        seeds = SEEDS,
        share_read = number(100.0 * results.shares_read.median()),
        typical = with_pattern(TYPICAL),
        losses = losses(results),
        slow = slow.join("; "),
    ))
}

pub fn for_readme(results: &Results) -> String {
    let uniform = Case { pattern: Pattern::Uniform, ..TYPICAL };
    let times =
        |name, other, case| format!("{}×", number(results.ratio(name, other, case).median()));
    let rows = strategies().iter().zip(&results.memory).map(|(strategy, &(name, bytes))| {
        vec![
            format!("[`{name}`](crates/solver-{name}/src/lib.rs)"),
            strategy.summary().to_owned(),
            times(name, "baseline", TYPICAL),
            times(name, "baseline", uniform),
            HumanBytes(bytes as u64).to_string(),
        ]
    });
    let largest = Case::new(Pattern::Drain, 10_000, 10_000);
    format!(
        "{}\nSpeed is against the textbook 32-bit rolling row, on {} rooms with {} threads. On one \
         thread,\n`wavefront` reaches {} on `drain`. At {} it runs at {}% of the speed of merely \
         summing\nthe rooms. The heap leaves out `memo`'s stack.\n",
        table(
            &["strategy", "how it works", "speed on `drain`", "on `uniform`", "peak heap"],
            2,
            rows
        ),
        TYPICAL.label(),
        rayon::current_num_threads(),
        times("wavefront-1t", "baseline", TYPICAL),
        largest.label(),
        number(100.0 * results.ratio("wavefront", "limit", largest).median()),
    )
}

fn targets(results: &Results) -> String {
    let rows = targets::all(results).into_iter().map(|target| {
        let (reached, (low, high)) = (target.reached.median(), target.reached.range());
        vec![
            format!("`{}`", target.contender),
            target.grid,
            target.against.to_owned(),
            format!("{}×", number(target.goal)),
            format!("**{}×**", number(reached)),
            format!("{} to {}", number(low), number(high)),
            if reached >= target.goal { "met" } else { "**missed**" }.to_owned(),
        ]
    });
    table(&["contender", "grid", "against", "target", "reached", "over the rounds", ""], 3, rows)
}

/// The speeds of finding the answer alone.
fn speeds(results: &Results, cases: &[Case], heading: impl Fn(Case) -> String) -> String {
    let is_plain = |work| matches!(work, Work::MinHealth(_) | Work::Baseline | Work::Limit);
    speeds_of(results, cases, heading, is_plain)
}

/// A row for each contender that runs on any of `cases` and `is_wanted`, and a column for each case.
fn speeds_of(
    results: &Results,
    cases: &[Case],
    heading: impl Fn(Case) -> String,
    is_wanted: impl Fn(Work) -> bool,
) -> String {
    let mut contenders: Vec<String> = Vec::new();
    for (_, all) in suite().into_iter().filter(|(case, _)| cases.contains(case)) {
        let names = all.iter().filter(|one| is_wanted(one.work)).map(ToString::to_string);
        let new: Vec<String> = names.filter(|name| !contenders.contains(name)).collect();
        contenders.extend(new);
    }
    let rows = contenders.into_iter().map(|contender| {
        let cells = cases.iter().map(|&case| {
            let speed = results.speed(&contender, case);
            speed.map_or_else(|| "sits out".to_owned(), |speed| number(speed.median()))
        });
        [format!("`{contender}`")].into_iter().chain(cells).collect()
    });
    let headings: Vec<String> =
        [String::new()].into_iter().chain(cases.iter().map(|&case| heading(case))).collect();
    table(&headings, 1, rows)
}

/// For each strategy: how often it is the fastest, and the grid on which it trails most.
fn losses(results: &Results) -> String {
    let cases: Vec<Case> = survey();
    let speed = |name, case| results.speed(name, case).map(Figure::median);
    let rows = strategies().iter().map(|strategy| {
        let gaps = cases.iter().filter_map(|&case| {
            let all =
                strategies().iter().filter_map(|other| Some((speed(other.name(), case)?, other)));
            let (best, winner) = all.max_by(|a, b| a.0.total_cmp(&b.0))?;
            Some((best / speed(strategy.name(), case)?, winner.name(), case))
        });
        let gaps: Vec<(f64, &str, Case)> = gaps.collect();
        let wins = gaps.iter().filter(|gap| gap.1 == strategy.name()).count();
        let &(gap, winner, case) = gaps.iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("it runs");
        vec![
            format!("`{}`", strategy.name()),
            format!("{wins} of {}", gaps.len()),
            format!("{} {}", case.pattern, case.label()),
            format!("`{winner}`"),
            format!("{}×", number(gap)),
        ]
    });
    table(&["strategy", "fastest on", "its worst loss", "to", "by"], 4, rows)
}

/// A Markdown table whose first `text_columns` are set left, and the rest right.
fn table(
    headings: &[impl AsRef<str>],
    text_columns: usize,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let rule = (0..headings.len()).map(|column| if column < text_columns { "---" } else { "--:" });
    line(headings.iter().map(|heading| heading.as_ref().to_owned()).collect())
        + &line(rule.map(str::to_owned).collect())
        + &rows.map(line).collect::<String>()
}

/// At least two significant digits, which is all that the noise leaves.
fn number(value: f64) -> String {
    let decimals = (1.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}
