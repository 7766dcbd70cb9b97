//! Checks that `docs/study.html` is what the code writes today.

use dungeon_explain::{Lesson, Study};

#[test]
fn the_committed_page_is_fresh() {
    let grid = Lesson::default().example();
    let page = Study::new(&grid).unwrap().page("", Lesson::default());
    assert!(
        include_str!("../../study.html") == page,
        "docs/study.html is out of date. Rewrite it with:\n  \
         cargo run -p dungeon-cli -- explain --grid '{grid}' --html docs/study.html"
    );
}
