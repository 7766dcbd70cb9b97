//! Builds the study page: one HTML file that holds the files of `page/` and the study as JSON.

use serde_json::{Value, json};

use crate::heat::Heat;
use crate::{Language, Lesson, Study, listing, margins, scripts};

const STYLES: [&str; 4] = [
    include_str!("../page/page.css"),
    include_str!("../page/board.css"),
    include_str!("../page/figures.css"),
    include_str!("../page/responsive.css"),
];

/// Lines near the top of every page that any release has written.
pub const SIGNATURE: [&str; 3] = [
    r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">"#,
    r#"<link rel="icon" href="data:,">"#,
    "<title>Dungeon Game</title>",
];

pub fn write(study: &Study<'_>, title: &str, first: Lesson) -> String {
    // This is `Study` in `page/study.js`. Every number is below 2⁵³, so JavaScript holds it exactly.
    let data = json!({
        "title": title,
        "first": first.name(),
        "maxSide": Study::MAX_STEPPED_SIDE,
        "rooms": study.has_steps().then(|| Vec::from_iter(study.grid.iter_rows())),
        "large": (!study.has_steps()).then(|| json!({
            "callCounts": first.describe().call_counts.map(|describe| describe(study.grid.shape())),
            "shape": study.grid.shape(),
            "result": result(study),
            "margins": margins::summary(study),
            "heat": Heat::of(study),
        })),
        "languages": Vec::from_iter(Language::all().iter().map(|language| language.describe())),
        "lessons": Vec::from_iter(Lesson::all().iter().copied().map(info)),
    });
    // With no `<` in it, no title can end the script element that holds the JSON.
    let json = data.to_string().replace('<', "\\u003c");

    // The data goes in last, so that a title cannot pose as one of the other placeholders.
    include_str!("../page/page.html")
        .replace("/* STYLES */", &STYLES.join("\n"))
        .replace("/* SCRIPTS */", &scripts::joined())
        .replace("\"DATA\"", &json)
}

/// `Result` in `page/result.js`.
fn result(study: &Study<'_>) -> Value {
    json!({
        "answer": study.answer,
        "route": Vec::from_iter(study.route.positions()),
        "healths": study.healths,
        "tightest": study.tightest().map(|(index, _)| index),
    })
}

/// `LessonInfo` in `page/study.js`.
fn info(lesson: Lesson) -> Value {
    let info = lesson.describe();
    let lines = |&language| Vec::from_iter(listing::lines(info.listings, language));
    json!({
        "name": info.name,
        "idea": info.idea,
        "time": info.time,
        "memory": info.memory,
        "isWrong": info.is_wrong,
        "example": info.example,
        "offers": info.offers,
        "afterword": info.afterword,
        "listings": Vec::from_iter(Language::all().iter().map(lines)),
    })
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use dungeon_core::ndarray::indices;
    use dungeon_harness::Pattern;

    use super::*;
    use crate::forward::tests::tempting_grids;

    /// Runs `script` as a module in the folder `page`. Returns what it prints, a value a line.
    fn in_node(script: &str) -> Vec<Value> {
        let mut node = Command::new("node");
        node.arg("--input-type=module").current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page"));
        let mut node = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        node.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
        let output = node.wait_with_output().unwrap();
        assert!(output.status.success());
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect()
    }

    #[test]
    #[ignore = "needs Node.js"]
    fn the_pages_steps_route_and_margins_are_the_solvers() {
        let shapes = (0..36).map(|n| (1 + n / 6, 1 + n % 6));
        let shapes = shapes.chain([(8, 8), (8, 12), (1, 30), (30, 1), (30, 30)]);
        let patterned = shapes.zip(0..).flat_map(|((rows, cols), seed)| {
            Pattern::all().iter().map(move |pattern| pattern.grid(rows, cols, seed).unwrap())
        });
        let grids = Vec::from_iter(patterned.chain(tempting_grids()));
        let printed = in_node(&format!(
            "import {{ LESSONS }} from './lessons/all.js';
            import {{ margins, summary }} from './margins.js';
            import {{ record, solve }} from './result.js';
            for (const rooms of [{}]) {{
                console.log(JSON.stringify(solve(rooms)));
                console.log(JSON.stringify(margins(rooms)));
                console.log(JSON.stringify(summary(margins(rooms), solve(rooms).answer)));
                for (const lesson of Object.values(LESSONS)) {{
                    console.log(JSON.stringify(record(lesson, rooms)));
                }}
            }}",
            Vec::from_iter(grids.iter().map(ToString::to_string)).join(",")
        ));

        let mut printed = printed.into_iter();
        for grid in &grids {
            let study = Study::new(grid).unwrap();
            let margin = |at| {
                json!({
                    "at": at,
                    "isBest": study.margins.is_on_best_route(at),
                    "canLose": study.margins.can_lose(at),
                    "mustGain": study.margins.must_gain(at),
                })
            };
            let margins = indices(grid.shape()).into_iter().map(margin).collect();
            for expected in [result(&study), margins, json!(margins::summary(&study))] {
                assert_eq!(printed.next(), Some(expected), "{grid}");
            }
            for lesson in Lesson::all() {
                let recorded = json!((lesson.describe().record)(grid));
                assert_eq!(printed.next(), Some(recorded), "{lesson:?} on {grid}");
            }
        }
    }
}
