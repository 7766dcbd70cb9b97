//! Which of the things that look like grids are read, and what is said of the others.

use dungeon_formats::Format;

use crate::{GRID, assert_all_read_as, assert_refused, in_format, read, read_with};

const ROWS: &str = "-3,8,0\n15,-120,7\n";

#[track_caller]
fn assert_noted_as_unread(text: &str, line: usize) {
    let outcome = read(text);
    let (grids, note) = outcome.split_once(" note: ").unwrap_or((&outcome, ""));
    assert_eq!(grids, GRID, "{text:?}");
    assert!(note.starts_with(&format!("line {line},")) && note.contains("not read"), "{outcome}");
}

#[test]
fn round_brackets_and_calls_are_lists_too() {
    assert_all_read_as(
        GRID,
        &[
            "grid = ((-3, 8, 0), (15, -120, 7))",
            "[(-3, 8, 0),\n (15, -120, 7)]",
            "print(solve(([-3, 8, 0], [15, -120, 7])))",
            "val d = arrayOf(intArrayOf(-3, 8, 0), intArrayOf(15, -120, 7))",
            "val d = Array(\n  Array(-3, 8, 0), // top\n  Array(15, -120, 7)\n)",
            "m <- rbind(c(-3, 8, 0), c(15, -120, 7))",
            "var d = List.of(List.of(-3, 8, 0), List.of(15, -120, 7));",
            "Arrays.asList(new int[]{-3, 8, 0}, new int[]{15, -120, 7})",
            "$d = @(@(-3, 8, 0), @(15, -120, 7))",
            "new List<List<int>> { new List<int> {-3, 8, 0}, new List<int> {15, -120, 7} }",
            "[[np.int64(-3), np.int64(8), 0], [np.float32(15.0), int32(-120), np.uint8(7)]]",
        ],
    );
    assert_eq!(read("arrayOf(intArrayOf(5), intArrayOf(-6))"), "[[5],[-6]]");
    assert_eq!(read("((1, 2),)\n((3,), (4,))"), "[[1,2]] [[3],[4]]");
}

#[test]
fn a_call_that_is_no_list_gives_no_grid() {
    for text in [
        "np.zeros((3, 4))",
        "m <- cbind(c(1, 2), c(3, 4))",
        "[range(1, 4), range(4, 7)]",
        "[[1, 2], list(3, 4)]",
        "[[abs(-4), abs(1)], [abs(2), abs(3)]]",
        "[np.array([1, 2]), np.array([3, 4])]",
        "[np.int64(1), np.int64(2)]",
        "((1, 2), (3, x))",
        "((1, 2), (3, 4)), (5, 6))",
        "((1, 2), (3, 4))\n((x, 2), (3, 4))",
    ] {
        assert_refused(read(text), &["line "]);
    }
}

#[test]
fn one_row_is_a_grid_if_nothing_else_could_be() {
    assert_all_read_as("[[1,-2,3]]", &["A = [1 -2 3]", "A = [1 -2 3]; % a corridor\n"]);
    assert_all_read_as(
        "[[1,-2,3]] note: line 1, column 7: this list was read as a grid of one row",
        &["row = [1, -2, 3]", "listOf(listOf(1, -2, 3))"],
    );
    assert_refused(read("a = [1, 2]\nb = [3, 4]\nd = [a, b]"), &["ambiguous", "line 1", "line 2"]);
    assert_refused(read("int a[2][2] = {1, 2, 3, 4};"), &["line 1"]);
}

#[test]
fn a_grid_in_a_comment_counts_only_if_there_is_nothing_else() {
    assert_all_read_as(
        GRID,
        &[
            "// Input: d = [[-3,8,0],[15,-120,7]]\n// Output: 1\nint f(int n) { return n; }",
            "# d = [[-3, 8, 0],\n#      [15, -120, 7]]",
            "/*\n * {{-3, 8, 0},\n *  {15, -120, 7}}\n */",
            "# {\"grid\": [[-3,8,0],[15,-120,7]], \"route\": [[0,0],[0,1]]}",
        ],
    );
    for comment in ["# e.g. [[9,9]]", "// {{9}}", "% A = [9 9; 9 9]", "# {\"grid\": [[9]]}"] {
        for rest in [GRID, ROWS, "A = [-3 8 0; 15 -120 7]"] {
            assert_noted_as_unread(&format!("{comment}\n{rest}"), 1);
        }
    }
    assert_noted_as_unread("/* [[9,\n9]] */ [[-3,8,0],[15,-120,7]]", 1);
    assert_noted_as_unread("[[-3,8,0],[15,-120,7]]\n-- {{9}}", 2);
    assert_noted_as_unread("# ((9, 9), (9, 9))\n((-3, 8, 0), (15, -120, 7))", 1);
    assert_noted_as_unread("# [[9]]\n\"1\" -3 8 0\n\"2\" 15 -120 7", 1);
    assert!(
        read(format!("{ROWS}# [[9]]")).ends_with("line 3: the grid in this comment was not read")
    );
    assert_eq!(read("# [[9]]\n-3,8,x\n"), "error: line 2, column 6 (cell 3): `x` is not a number");
    assert_eq!(read_with(in_format(Format::Json), format!("# [[9]]\n{ROWS}")), "[[9]]");
}

#[test]
fn not_every_mark_begins_a_comment() {
    for before in ["Example #1:", "In C#:", "https://a.test/b", "printf(\"# %d\",", "50% of"] {
        assert_eq!(read(format!("[[1]]\n{before} [[2]]")), "[[1]] [[2]]", "{before}");
    }
    assert_eq!(read("[[1]]\nx = a[7 % 2]"), "[[1]]");
}

#[test]
fn lists_that_are_common_in_code_give_way_with_a_note() {
    for code in ["dirs = [(0,1),(1,0)]", "let a = [0; 3];", "f([1,2], [3,4])", "steps = [0, 1]"] {
        assert_noted_as_unread(&format!("{code}\nd = {GRID}"), 1);
        assert_noted_as_unread(&format!("d = {GRID}\n{code}"), 2);
    }
    assert_noted_as_unread(&format!("steps = [\n  0,\n  1,\n]\nd = {GRID}"), 1);
    assert_refused(
        read("# Input: [[1,2]]\ndirs = [(0,1),(1,0)]"),
        &["line 2", "ambiguous", "line 1, column 10"],
    );
}

#[test]
fn a_matrix_is_read_beside_a_nested_list() {
    assert_all_read_as(
        "[[1,2],[3,4]] [[5]]",
        &["A = [1 2; 3 4];\n[[5]]", "A = [1 2\n 3 4]\nd = [[5]]"],
    );
    assert_eq!(read("[[5]]\nA = [1; 2; 3]"), "[[5]] [[1],[2],[3]]");
    assert_eq!(read("B = [5; 6]\nA = [1 2; 3 4]"), "[[5],[6]] [[1,2],[3,4]]");
}

#[test]
fn a_held_back_grid_may_be_longer_than_the_look_ahead() {
    let tuples = format!("({})", "(-100, 200, 300),".repeat(100_000));
    assert_eq!(read(&tuples).matches("[-100,200,300]").count(), 100_000);
    assert_refused(read(format!("{tuples}\n[[5]]")), &["line 2", "ambiguous"]);
}

#[test]
fn an_operator_that_touches_a_grid_is_an_error() {
    for (text, operator) in [
        ("d = [[-4, -7]] * 3", "*"),
        ("d = 3*[[-4, -7]]", "*"),
        ("A = -[4 7; 6 12];", "-"),
        ("A=-[4 7; 6 12]", "-"),
        ("A = 1 - [4 7; 6 12]", "-"),
        ("-[[4]]", "-"),
        ("-vec![vec![4]]", "-"),
        ("A = -([4 7; 6 12])", "-"),
        ("A = -int32([4 7; 6 12])", "-"),
        ("A = -[4 7 6]", "-"),
        ("A = [4 7 6]'", "'"),
        ("d = ([[4, 7]]) * 3", "*"),
        ("A = [4 7; 6 12]-1", "-1"),
        ("A = [4 7; 6 12] .* 2", ".*"),
        ("A = [4 7; 6 12]'", "'"),
        ("[[1]] + [[2]]", "+"),
        ("-np.array([[4, 7]])", "-"),
        ("np.array([[4, 7]], dtype=int) ** 2", "**"),
        ("np.array([[4, 7]]) % 2", "%"),
        ("np.array([[4, 7]]).T", ".T"),
        ("[[4], [7]][::-1]", "["),
        ("((1, 2), (3, 4)) * 2", "*"),
    ] {
        assert_refused(read(text), &["line 1, column", &format!("`{operator}` would change")]);
    }
    assert_refused(read("d = [[4, 7]] \\\n * 3"), &["line 2, column 2", "`*`"]);
}

#[test]
fn markup_and_prose_are_no_operators() {
    for around in [
        "- @",
        "* @",
        "**@**",
        "**Input:** @.",
        "Input - @ - the example",
        "@ -> 7",
        "d <- @",
        "<code>@</code>",
        "'@'",
        "| @ | 7 |",
        "/* d */ @ /* 7 */",
        "assert f(@) == 7",
        "print(\"health: \" + f(@) + \"!\")",
        "let d = @.map(Vec::from);",
    ] {
        assert_eq!(read(around.replace('@', GRID)), GRID, "{around}");
    }
}
