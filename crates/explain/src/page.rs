//! The web page: the files of `page/`, joined, with the study as JSON.

use dungeon_core::{Health, Position};
use serde::Serialize;

use crate::heat::Heat;
use crate::lesson::Recording;
use crate::{Lesson, Study};

/// In the order in which they run. They share one scope.
const SCRIPTS: [&str; 7] = [
    include_str!("../page/study.js"),
    include_str!("../page/frames.js"),
    include_str!("../page/board.js"),
    include_str!("../page/result.js"),
    include_str!("../page/quiz.js"),
    include_str!("../page/player.js"),
    include_str!("../page/main.js"),
];

/// `Study` in `page/study.js`. Every number here is below 2⁵³, so JavaScript holds it exactly.
#[derive(Serialize)]
struct Data<'a> {
    title: &'a str,
    rows: usize,
    cols: usize,
    answer: Health,
    route: Vec<Position>,
    healths: &'a [Health],
    tightest: usize,
    heat: Heat,
    first: &'static str,
    /// These two are empty for a grid too large for steps.
    rooms: Vec<&'a [i32]>,
    lessons: Vec<Recording>,
}

pub fn write(study: &Study<'_>, title: &str, first: Lesson) -> String {
    let lessons = Lesson::all().iter().filter(|_| study.has_steps());
    let data = Data {
        title,
        rows: study.grid.rows(),
        cols: study.grid.cols(),
        answer: study.answer,
        route: study.route.positions().collect(),
        healths: &study.healths,
        tightest: study.tightest().0,
        heat: Heat::of(study.grid),
        first: first.name(),
        rooms: study.grid.iter_rows().filter(|_| study.has_steps()).collect(),
        lessons: lessons.map(|lesson| lesson.record(study.grid)).collect(),
    };
    // With no `<` in it, no title can end the script element that holds the JSON.
    let json = serde_json::to_string(&data).expect("plain data").replace('<', "\\u003c");

    // The data goes in last, so that a title cannot pose as one of the other placeholders.
    include_str!("../page/page.html")
        .replace("/* STYLE */", include_str!("../page/page.css"))
        .replace("/* SCRIPTS */", &SCRIPTS.join("\n"))
        .replace("\"DATA\"", &json)
}
