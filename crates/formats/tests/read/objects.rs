//! Which grids an object gives.

use dungeon_formats::{Grid, Reader};

use crate::{GRID, assert_all_noted, assert_all_read_as, assert_refused, read};

#[track_caller]
fn assert_all_give_the_grid(patterns: &[&str]) {
    for pattern in patterns {
        assert_all_read_as(GRID, &[&pattern.replace('@', GRID)]);
    }
}

#[test]
fn the_key_dungeon_or_grid_wins_whether_or_not_it_is_quoted() {
    assert_all_give_the_grid(&[
        "{path: [[0,0],[0,1]], grid: @}",
        "const c = {dungeon:@,path:[[0,0],[0,1]]};",
        "Case {\n  Path: [[0,0]], // grid: [[9]]\n  Dungeon: @,\n}",
        r#"{"weights": [[0.5], [1, 2]], "note": "}", "grid": @}"#,
        r#"{"route": [[0,0]], "input": {"dungeon": @}}"#,
        r#"{"input": {"dungeon": @}, "output": {"path": [[0,0]]}}"#,
        r#"{"size": [[2,3]], "cases": [{"grid": @}]}"#,
        r#"{"answers": [{"path": [[0,0]]}], "grid": @}"#,
    ]);
}

#[test]
fn without_those_keys_an_object_gives_its_only_grid() {
    assert_all_give_the_grid(&[
        r#"{"rooms": @, "answer": 9}"#,
        r#"{"columns": [0,1,2], "names": [["a"]], "data": @}"#,
        r#"{"dungeon": {"name": "grid", "rooms": @}}"#,
        "{\n  'input':\n    @,\n  'want': 9\n}",
        "Case { name: \"a\", input: @ }",
    ]);
    let with_moves = format!("{{\"rooms\": {GRID}, \"moves\": [[0,1],[1,0]]}}");
    assert_all_noted(GRID, "skipped the table", &[&with_moves]);
    assert_refused(read(r#"{"rooms": [[1,2],[3]]}"#), &["row 2 has 1 room"]);
}

#[test]
fn each_item_of_a_list_gives_its_own_grid() {
    assert_all_read_as(
        "[[1]] [[2]] [[3]]",
        &[
            r#"{"levels": [[[1]], [[2]], [[3]]]}"#,
            r#"{"cases": [{"input": [[1]]}, {"grid": [[2]], "path": [[0]]}, {"input": [[3]]}]}"#,
            "cases = [{\"input\": [[1]]}, {\"input\": [[2]]}]\nprint(solve([[3]]))",
        ],
    );
}

#[test]
fn grids_under_several_other_keys_are_refused_before_any_is_given() {
    for text in [
        "{\"path\": [[0,0]], \"rooms\": [[5]]}",
        "{\n  path: [[0,0]],\n  rooms: [[5]]\n}",
        "{\"a\": {\"rooms\": [[4]]}, \"b\": {\"rooms\": [[5]]}}",
    ] {
        let error = Reader::default().stream(text.as_bytes()).next_grid().unwrap_err();
        assert!(error.to_string().contains("several keys"), "{text:?}: {error}");
    }
    assert_refused(read("{\"rooms\": [[5]], \"steps\": [[0,9]]}"), &["several keys"]);
    let skipped = "c = {\"dungeon\": \"Crypt\", \"rooms\": [[4]]}\nsolve([[5]])";
    assert_refused(read(skipped), &["line 1", "object has no grid"]);
}

#[test]
fn a_block_of_code_is_no_object() {
    assert_all_read_as(
        "[[1]] [[2]]",
        &[
            "class Solution {\npublic:\n  Rooms a = {{1}};\nprivate:\n  Rooms b = {{2}};\n};",
            "int main() { std::vector<Row> a{{1}}, b{{2}}; }",
            "func main() { a := [][]int{{1}}\n b := [][]int{{2}} }",
            "class T {\n  a: Rooms = [[1]];\n  b: Rooms = [[2]];\n}",
            "struct Case { name: &'static str }\nf([[1]]);\nf(Case { grid: [[2]] });",
            "levels = {1: [[1]], 2: [[2]]}",
        ],
    );
}

#[test]
fn a_grid_under_another_key_may_be_longer_than_the_search_for_a_better_key() {
    let grid = Grid::from_fn(100, 1000, |_| i32::MIN).unwrap();
    let text = format!("{{\"rooms\": {grid}");
    assert!(text.len() > 1 << 20);
    let document = Reader::default().read(format!("{text}}}").as_bytes()).unwrap();
    assert!(document.grids().eq([grid]));
    assert_refused(read(format!("{text}, \"grid\": [[5]]}}")), &["several keys"]);
}
