//! The web page: the files of `page/`, joined, with the study as JSON.

use serde_json::{Value, json};

use crate::heat::Heat;
use crate::{Language, Lesson, Study, listing};

/// What the lessons' scripts build on. None of this needs a browser.
const MODEL: [&str; 4] = [
    include_str!("../page/words.js"),
    include_str!("../page/frame.js"),
    include_str!("../page/run.js"),
    include_str!("../page/needs.js"),
];

/// What runs after the lessons' scripts. All the scripts share one scope.
const VIEW: [&str; 14] = [
    include_str!("../page/study.js"),
    include_str!("../page/dom.js"),
    include_str!("../page/rooms.js"),
    include_str!("../page/address.js"),
    include_str!("../page/board.js"),
    include_str!("../page/panels.js"),
    include_str!("../page/code.js"),
    include_str!("../page/figures.js"),
    include_str!("../page/player.js"),
    include_str!("../page/keys.js"),
    include_str!("../page/quiz.js"),
    include_str!("../page/editor.js"),
    include_str!("../page/app.js"),
    include_str!("../page/main.js"),
];

const STYLES: [&str; 3] = [
    include_str!("../page/page.css"),
    include_str!("../page/board.css"),
    include_str!("../page/figures.css"),
];

pub fn write(study: &Study<'_>, title: &str, first: Lesson) -> String {
    // This is `Study` in `page/study.js`. Every number is below 2⁵³, so JavaScript holds it exactly.
    let data = json!({
        "title": title,
        "first": first.name(),
        "maxSide": Study::MAX_STEPPED_SIDE,
        "rooms": study.has_steps().then(|| Vec::from_iter(study.grid.iter_rows())),
        "large": (!study.has_steps()).then(|| json!({
            "shape": study.grid.shape(),
            "result": result(study),
            "heat": Heat::of(study.grid),
        })),
        "languages": Vec::from_iter(Language::all().iter().map(|language| language.describe())),
        "lessons": Vec::from_iter(Lesson::all().iter().copied().map(about)),
    });
    // With no `<` in it, no title can end the script element that holds the JSON.
    let json = data.to_string().replace('<', "\\u003c");

    // The data goes in last, so that a title cannot pose as one of the other placeholders.
    include_str!("../page/page.html")
        .replace("/* STYLES */", &STYLES.join("\n"))
        .replace("/* SCRIPTS */", &[model(), VIEW.join("\n")].join("\n"))
        .replace("\"DATA\"", &json)
}

fn model() -> String {
    let lessons = Lesson::all().iter().map(|lesson| lesson.describe().files.script);
    Vec::from_iter(MODEL.into_iter().chain(lessons)).join("\n")
}

/// `Result` in `page/run.js`.
fn result(study: &Study<'_>) -> Value {
    json!({
        "answer": study.answer,
        "route": Vec::from_iter(study.route.positions()),
        "healths": study.healths,
        "tightest": study.tightest().map(|(index, _)| index),
    })
}

/// `About` in `page/study.js`.
fn about(lesson: Lesson) -> Value {
    let about = lesson.describe();
    let lines = |&language| Vec::from_iter(listing::lines(lesson, language));
    json!({
        "name": about.name,
        "idea": about.idea,
        "time": about.time,
        "memory": about.memory,
        "isWrong": about.is_wrong,
        "example": about.example,
        "listings": Vec::from_iter(Language::all().iter().map(lines)),
    })
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use dungeon_harness::Pattern;

    use super::*;
    use crate::forward::tests::tempting_grids;

    /// Runs the page's lessons and then `script`. Returns what it prints, a value a line.
    fn in_node(script: &str) -> Vec<Value> {
        let mut node = Command::new("node");
        let mut node = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        write!(node.stdin.take().unwrap(), "'use strict';\n{}\n{script}", model()).unwrap();
        let output = node.wait_with_output().unwrap();
        assert!(output.status.success());
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect()
    }

    #[test]
    #[ignore = "needs Node.js"]
    fn the_pages_steps_and_route_are_the_solvers() {
        let shapes = (0..36).map(|n| (1 + n / 6, 1 + n % 6));
        let shapes = shapes.chain([(8, 8), (8, 12), (1, 30), (30, 1), (30, 30)]);
        let patterned = shapes.zip(0..).flat_map(|((rows, cols), seed)| {
            Pattern::all().iter().map(move |pattern| pattern.grid(rows, cols, seed).unwrap())
        });
        let grids = Vec::from_iter(patterned.chain(tempting_grids()));
        let printed = in_node(&format!(
            "for (const rooms of [{}]) {{
                console.log(JSON.stringify(solve(rooms)));
                for (const lesson of Object.values(LESSONS)) {{
                    console.log(JSON.stringify(record(lesson, rooms)));
                }}
            }}",
            Vec::from_iter(grids.iter().map(ToString::to_string)).join(",")
        ));

        let mut printed = printed.into_iter();
        for grid in &grids {
            assert_eq!(printed.next(), Some(result(&Study::new(grid).unwrap())), "{grid}");
            for lesson in Lesson::all() {
                let recorded = json!((lesson.describe().record)(grid));
                assert_eq!(printed.next(), Some(recorded), "{lesson:?} on {grid}");
            }
        }
    }
}
