//! The forms of a grid in brackets.

use crate::{GRID, assert_all_read_as, assert_all_refused, assert_refused, read};

#[test]
fn json_and_objects() {
    assert_all_read_as(
        GRID,
        &[
            GRID,
            "[\r\n [\r\n  -3,\r\n  8,\r\n  0\r\n ],\r\n [15, -120, 7]\r\n]\r\n",
            r#"{"dungeon": [[-3,8,0],[15,-120,7]]}"#,
            "{\n\"size\":\n2,\n\"grid\": [[-3,8,0],[15,-120,7]],\n\"route\": [[0,0],[0,1]]}",
            r#"{"name": "a \"grid\": [[9]] }", "old": {"map": [[1]]}, "kind": "grid", "grid": [[-3,8,0],[15,-120,7]]}"#,
            r#"{"grid": [["-3", "8", "0"], ["15", "-120", "7"]]}"#,
            r#"{"input": {"dungeon": [[-3,8,0],[15,-120,7]]}, "output": 1}"#,
            "{'grid': [[-3, 8, 0], [15, -120, 7]], 'tags': ['a']}",
        ],
    );
}

#[test]
fn several_grids() {
    assert_all_read_as(
        "[[1,2]] [[3],[4]]",
        &[
            "[[1,2]]\n[[3],[4]]\n",
            "[[1,2]] [[3],[4]]",
            "[[[1,2]],[[3],[4]]]",
            "A = [1 2]\nB = ((3,), (4,))",
            "{\"grid\":[[1,2]],\"expected\":1}\n{\"grid\":[[3],[4]]}",
            "[{\"grid\":[[1,2]]},{\"grid\":[[3],[4]]}]",
            "Example 1:\nInput: dungeon = [[1,2]]\nOutput: 1\nExample 2:\nInput: dungeon = [[3],[4]]\n\
         Output\n1\nn == dungeon[i].length\n-1000 <= dungeon[i][j] <= 1000",
        ],
    );
}

#[test]
fn literals_with_their_declarations() {
    assert_all_read_as(
        GRID,
        &[
            "```json\n[[-3,8,0],[15,-120,7]]\n```\n",
            "int main() {\n  int a[2][3] = {{-3, 8, 0}, {15, -120, 7},};\n  return a[0][1];\n}",
            "vector<vector<int>> d{{-3,8,0},{15,-120,7}};",
            "int[][] d = new int[][] {new int[]{-3,8,0}, new int[] {15,-120,7}};",
            "var d = new[]\n{\n  new[] {-3, 8, 0},\n  new int[] {15, -120, 7}\n};",
            "int d [2][3] = {new int []{-3, 8, 0}, new int [3] {15, -120, 7}};",
            "d := [][]int{{-3, 8, 0}, {15, -120, 7}}",
            "[2][3]int32{[3]int32{-3, 8, 0}, [3]int32{15, -120, 7}}",
            "let d: [[i32; 3]; 2] = [[-3, 8, 0], [15, -120, 7]];",
            "let d: Vec<Vec<i32>> = vec![\n    vec![-3, 8, 0],\n    vec![15, -120, 7],\n];",
            "const D: &[&[i32]] = &[&[-3, 8, 0], &[15, -120, 7]];",
            "let d: [&[i32]; 2] = [&[-3, 8, 0], &[15, -120, 7]];",
            "d: List[List[int]] = [[-3, 8, 0], [15, -120, 7]]  # it's small",
            "[[  -3    8    0]\n [  15 -120    7]]",
            "[[-3.0e+00  8.0e+00\n  0.]\n [ 15. -120. 7.]]",
            "Out[3]: array([[ -3, 8, 0],\n       [ 15, -120, 7]], shape=(2, 3), dtype=int32)",
            "dungeon\u{a0}=\u{a0}[\u{a0}[\u{2212}3,\u{a0}8,0],[15,\u{2013}120,7]]",
        ],
    );
}

#[test]
fn anything_else_inside_a_grid_is_an_error() {
    assert_refused(read("[[1, 2, ..., 9]]"), &["line 1, column 9", "`...`", "left out"]);
    assert_refused(read("[[1 2]\n ...\n [3 4]]"), &["line 2, column 2", "`...`"]);
    assert_refused(read("[[1, 7 % 2,\n3]]"), &["column 8", "`% 2,`"]);
    assert_refused(read("[[1,2], /* top\n[3,4]]"), &["column 9", "never closed"]);
    assert_refused(read("[[7 // 2,\n3]]"), &["line 2", "comma"]);
    assert_refused(read("[[\"n/a\", 1/2]]"), &["`n/a` is not a number"]);
    assert_refused(read("[[1,,2]]"), &["column 5", "empty"]);
    assert_refused(read("[[1],,[2]]"), &["column 6", "expected a row"]);
    assert_refused(read("[[1, 2 300, 4]]"), &["column 8", "comma"]);
    assert_refused(read("[[1, - 2]]"), &["`-`"]);
    assert_refused(read("let d = [[0; 3]; 2];"), &["column 10", "Rust"]);
    assert_refused(read("{{010, 2}}"), &["`010`", "octal"]);
    assert_refused(read("[[1,2},[3,4]]"), &["column 6", "`}"]);
    assert_refused(read("[[1,2],3]"), &["expected a row", "`3]`"]);
    assert_refused(read("[[1,[2]]]"), &["column 5", "expected a room"]);
}

#[test]
fn a_row_of_one_room_is_never_taken_for_the_size_in_a_type() {
    assert_all_read_as("[[5],[6]]", &["vec![vec![5]vec![6]]", "[[5]vec![6]]"]);
}

#[test]
fn shapes_that_are_no_grid_name_the_row() {
    assert_refused(read("[[1,2],\n [3]]"), &["line 2", "row 2 has 1 room, but row 1 has 2"]);
    assert_refused(read("[[]]"), &["row 1 is empty"]);
    assert_refused(read("{\"grid\": []}"), &["object has no grid"]);
    assert_refused(read("[1,2,3]"), &["list of rows"]);
    assert_refused(read("[[1,2],\n[3"), &["line 2", "cut off"]);
}

#[test]
fn round_brackets_and_calls_that_only_list() {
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
            "[[np.int64(-3), np.int64(8), 0], [np.float32(15.0), -120, np.uint8(7)]]",
            "[array([-3,  8,  0]), array([  15, -120,    7], dtype=int32)]",
        ],
    );
    assert_all_read_as("[[1,-2]]", &["listOf(listOf(1, -2))", "((1, -2),)", "[(1, -2)]"]);
}

#[test]
fn expressions_are_not_evaluated() {
    assert_all_refused(
        &["line 1, column"],
        &[
            "{vector<int>(3, -1), vector<int>(3, -2)}",
            "np.zeros((3, 4))",
            "m <- cbind(c(1, 2), c(3, 4))",
            "[range(1, 4), range(4, 7)]",
            "[[abs(-4), abs(1)], [abs(2), abs(3)]]",
            "[np.int64(1), np.int64(2)]",
            "((1, 2), (3, x))",
            "a = [1, 2]\nb = [3, 4]\nd = [a, b]",
            "int a[2][2] = {1, 2, 3, 4};",
        ],
    );
}

#[test]
fn comments_and_continuations_inside_a_grid() {
    assert_all_read_as(
        GRID,
        &[
            "{ // 2 rows\n  {-3, 8, 0},  // [9, 9]\n  {15, -120, 7}// 1 left\n};",
            "d = [  # the map\r\n  [-3, 8, # west\r\n 0],\r\n  # [9, 9, 9],\r\n  [15, -120, 7#!\n]]",
            "{ /* top */ {-3, /* 9, */ 8, 0}, /* * \n */ {15, -120, 7}}",
            "d = [ \\\n  [-3, 8, \\\r\n 0], \\\n  [15, -120, 7]]",
            "{ // d[row][col]\n /** top */ {-3, 8, 0}, {15, -120, 7}}",
            "d = [\n # [9, 9, 9],\n [-3, 8, 0], [15, -120, 7]]",
            "{'grid': [[-3, 8, 0], # it's 9\n [15, -120, 7]]}",
        ],
    );
}

#[test]
fn matrices() {
    assert_all_read_as(
        GRID,
        &[
            "[-3 8 0; 15 -120 7]",
            "A = [-3, 8, 0;15, -120, 7;];",
            "A = [-3 8 0\n     15 -120 7]",
            "% 2 rows\nA = [ % west to east\r\n  -3 8 0;\r\n  15 -120 ...\r\n 7\r\n];\r\ndisp(A[1, 2])",
            "A = [ ...\n -3, 8, ...\n 0; ...\n 15, -120, 7];",
            "julia> A = Int32[-3 8 0; # top\n 15 -120 7]",
        ],
    );
    assert_eq!(read("A = [1; -2; 3]\nB = [4 5; 6 7]"), "[[1],[-2],[3]] [[4,5],[6,7]]");
    assert_refused(read("[1 2;\n3]"), &["line 2", "row 2 has 1 room"]);
    assert_refused(read("A = [1 2; 3 - 4]"), &["column 13", "`-`"]);
    assert_refused(read("A = [1 2; 3 4"), &["cut off"]);
    // NumPy wraps a flat array like this.
    assert_refused(read("[1 2\n 3 4]"), &["one list"]);
}

#[test]
fn rows_with_no_outer_bracket() {
    assert_all_read_as(
        GRID,
        &[
            "[-3, 8, 0],\n[15, -120, 7]\n",
            "[-3 8 0]\n[15 -120 7]\nOutput: 4",
            "  {-3, 8, 0}, // top\n  {15, -120, 7},\n",
            "Map (small):\n(-3, 8, 0)\n(15, -120, 7)",
        ],
    );
    assert_eq!(read("[1],\n[2]"), "[[1],[2]]");
    assert_refused(read("[1,2]\n[3]"), &["line 2", "row 2 has 1 room"]);
    for damaged in [
        "[x,2]\n[3,4]\n[5,6]",
        "1,2]\n[3,4]\n[5,6]",
        "d = [1,2],\n[3,4],\n[5,6]",
        "[1,2]\n\n[3,4]",
        "[1,2]\n[3,4]\n5,6]",
        "[1,2]\n[3,4]\nand\n[5,6]\n[7,8]",
        "[1,2]\n[3,4]\n[[5,6]]",
    ] {
        assert_refused(read(damaged), &["line "]);
    }
}

#[test]
fn what_only_looks_like_a_comment_opens_no_grid() {
    assert_all_read_as(
        GRID,
        &["Out[#]: array([[-3, 8, 0],\n [15, -120, 7]])", "see [\\[1\\]] [[-3,8,0],[15,-120,7]]"],
    );
}

#[test]
fn an_object_s_other_keys_need_not_be_utf8() {
    assert_eq!(read(b"{\"gr\xf6\xdfe\": [[1]], \"grid\": [[2]]}"), "[[2]]");
}
