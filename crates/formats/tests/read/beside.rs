//! The text around a grid in brackets. It must neither change the grid nor hold rooms.

use crate::{GRID, assert_all_noted, assert_all_read_as, assert_all_refused, assert_refused, read};

#[test]
fn markup_prose_and_calls_leave_a_grid_as_it_is() {
    for around in [
        "- @",
        "* @",
        "**@**",
        "**Input:** @.",
        "@ -> 7",
        "d <- @",
        "<code>@</code>",
        "'@'",
        "| @ | 7 |",
        "/* d */ @ /* 7 */",
        "输入：dungeon = @\n输出：7",
        "assert f(@) == 7",
        "expect(f(@)).toBe(7);",
        "print(\"health: \" + f(@) + \"!\")",
        "Test case #3: @",
        "let grid = Grid::from_rows(@).unwrap();",
        "解答错误\n41 / 45 个通过的测试用例\n输入\ndungeon =\n@\n添加到测试用例\n输出\n5\n预期结果\n3",
        "tests = [\n    (@, 7),\n]",
        "31 / 45 testcases passed\ndungeon =\n@\nOutput\n3\nExpected\n4",
    ] {
        assert_all_read_as(GRID, &[&around.replace('@', GRID)]);
    }
}

#[test]
fn what_may_change_a_grid_is_refused() {
    for (text, operator) in [
        ("d = [[-4, -7]] * 3", "*"),
        ("d = 3*[[-4, -7]]", "*"),
        ("A = -[4 7; 6 12];", "-"),
        ("A = 1 - [4 7; 6 12]", "-"),
        ("-[[4]]", "-"),
        ("-vec![vec![4]]", "-"),
        ("A = -int32([4 7; 6 12])", "-"),
        ("d = ([[4, 7]]) * 3", "*"),
        ("A = [4 7; 6 12]-1", "-1"),
        ("A = [4 7; 6 12] .* 2", ".*"),
        ("A = [4 7; 6 12]'", "'"),
        ("[[1]] + [[2]]", "+"),
        ("[[1]], -[[2]]", "-"),
        ("-np.array([[4, 7]])", "-"),
        ("np.array([[4, 7]], dtype=int) ** 2", "**"),
        ("np.array([[4, 7]]) % 2", "%"),
        ("np.array([[4, 7]]).T", ".T"),
        ("(torch.tensor([[4, 7]])).neg()", ".neg"),
        ("pd.DataFrame(np.array([[4, 7]])).mul(-1)", ".mul"),
        ("np.array([[[4]], [[7]]]) * -1", "*"),
        ("f([4 7; 6 12]).*2", ".*"),
        ("A @ np.array([[4, 7]])", "@"),
        ("[[-4,-7],[-6,-12]][1:]", "[1:]"),
        ("[[-4,-7],[-6,-12]] [1:]", "[1:]"),
        ("((1, 2), (3, 4)) * 2", "*"),
    ] {
        assert_refused(read(text), &["line 1, column", &format!("`{operator}"), "may change it"]);
    }
    assert_all_refused(
        &["line 2, column 2", "may change it"],
        &["d = [[4, 7]] \\\n * 3", "d = ([[4, 7]]\n + [[1, 2]])", "d = [[4], [7]]\n .reverse()"],
    );
}

#[test]
fn a_row_outside_every_grid_is_refused() {
    assert_all_refused(
        &["line 2", "is outside every grid"],
        &[
            "[[1,2]]\n3 4",
            "[[1,2]]\n3,4\n5,6",
            "[[1,2]]\n| 3 | 4 |",
            "[[1,2]]\n[3,4]",
            "\n[[1,2]],[3,4]",
            "[[1,2]]\nd = [(x, 2), (3, 4)]",
            "As in [[1]]\n-3,8\n15,7",
        ],
    );
    assert_refused(read("As in [[1]]:\n-3,8\n15,7"), &["line 1"]);
    assert_refused(read("Level [3]\n-3,8\n15,7"), &["line 2", "format = rows"]);
}

#[test]
fn a_broken_grid_among_good_ones_is_never_passed_over() {
    for broken in [
        "vec![vec![1,2]],\nvec![3,4],\n];",
        "[[1,2]],3,4]]",
        "{{1,2}},{\u{2212}3,4e0}}",
        "[[NaN,1]]",
        "[[x]]",
        "[1,2]",
        "[]",
        "[",
        "[1,2],[3,4]]",
        "d = [1,2],[3,4]]",
        "[[1,2]],[3,4]]",
        "[[1]],\n[3]]",
        "[null,[1,2]]",
        "{\"rooms\": [1]}",
        "{\"grid\": [[1]],[2]]}",
        "{\"grid\": [[1]]",
        "{\"grid\": \"[[1]]\"}",
    ] {
        assert_refused(read(format!("[[5]]\n{broken}\n")), &["line "]);
    }
}

#[test]
fn the_rest_of_a_solution_is_no_dungeon() {
    for code in [
        "dp = [[0] * (n + 1) for _ in range(m + 1)]",
        "dp = [[float('inf')] * n for _ in range(m)]",
        "dp = [[1e9 for j in range(n)] for i in range(m)]",
        "let mut dp = vec![vec![0; n]; m];",
        "table = np.zeros((3, 4))",
        "queue = deque([(0, 0)])",
        "best = {(0, 0): 1}",
        "int dx[] = {0, 1}, dy[] = {1, 0};",
        "for x, y in ((i + 1, j), (i, j + 1)):",
        "need = max(1, min(a, b) - d[i][j // 2])",
        "f([1,2], [3,4])",
    ] {
        assert_all_read_as(GRID, &[&format!("{code}\nd = {GRID}"), &format!("d = {GRID}\n{code}")]);
    }
}

#[test]
fn a_small_table_that_is_named_as_moves_or_scratch_space_counts_only_if_there_is_no_other() {
    for code in [
        "vector<vector<int>> directions = {{0,1},{1,0}};",
        "KNIGHT_MOVES = [(1, 2), (-2, 1)]",
        "for (const [r, c] of [[0,1],[1,0]]) {}",
        "for dr, dc in [(0, 1), (1, 0)]:",
        "for (int[] d : new int[][]{{0,1},{1,0}}) {}",
        "for(auto d:vector<vector<int>>{{0,1},{1,0}}) {}",
        "for _, d := range [][]int{{0,1},{1,0}} {}",
        "{\"moves\": [[0,1],[1,0]]}",
        "int dp[201][201] = {{0}};",
    ] {
        let noted = format!("{GRID} note: skipped the table that ends on line 1");
        assert!(read(format!("{code}\nd = {GRID}")).starts_with(&noted), "{code}");
        assert!(read(code).contains("]] note: read the table that ends on line 1"), "{code}");
    }
    assert_eq!(read(format!("dire_dungeon = {GRID}")), GRID);
    assert_eq!(read("d = [[0,1],[1,0]]"), "[[0,1],[1,0]]");
}

#[test]
fn a_comment_comes_before_a_table_of_moves() {
    assert_all_noted(GRID, "skipped the table", &[&format!("dirs = [[0,1],[1,0]]\n# {GRID}")]);
    assert_all_noted(
        "[[0,1]] [[1,-1]]",
        "read the table",
        &["Step 1: [[0,1]]\nStep 2: [[1,-1]]\n# f(x)"],
    );
}

#[test]
fn the_word_for_in_a_sentence_begins_no_loop() {
    assert_eq!(read("My code fails for [[0,0,0],[1,1,-1]]"), "[[0,0,0],[1,1,-1]]");
    assert_eq!(read("It fails for [[0,-1]] but works for [[5,-7]]."), "[[0,-1]] [[5,-7]]");
}

#[test]
fn every_grid_of_a_table_of_tests_is_read() {
    assert_all_read_as(
        "[[0,1]] [[-5]]",
        &[
            "@pytest.mark.parametrize(\"grid, want\", [\n  ([[0, 1]], 1),\n  pytest.param([[-5]], 6),\n])",
            "class T:\n  @parameterized.expand([(\"a\", [[0, 1]], 1), (\"b\", [[-5]], 6)])",
            "for grid, want in [([[0, 1]], 1), ([[-5]], 6)]:\n  assert solve(grid) == want",
            "test.each([\n  [[[0, 1]], 1],\n  [[[-5]], 6],\n])('hp(%j)', (g, w) => {});",
            "test.each([[1, [[0, 1]]], [6, [[-5]]]])('hp', check);",
            "[{input: [[0, 1]], want: 1}, {input: [[-5]], want: 6}].forEach(check);",
            "for (g, want) in [(vec![vec![0, 1]], 1), (vec![vec![-5]], 6)].iter() {}",
            "Stream.of(Arguments.of(new int[][]{{0, 1}}, 1), Arguments.of(new int[][]{{-5}}, 6)).map(f);",
            "assertThat(hp(new int[][]{{0, 1}}))\n  .isEqualTo(1);\nassertThat(hp(new int[][]{{-5}})).isEqualTo(6);",
        ],
    );
}

#[test]
fn a_grid_in_a_comment_counts_only_if_there_is_nothing_else() {
    assert_all_read_as(
        GRID,
        &[
            "// Input: d = [[-3,8,0],[15,-120,7]]\n// Output: 1\nint f(int n) { return n; }",
            "# d = [[-3, 8, 0],\n#      [15, -120, 7]]\ndirs = [(0, 1)]",
            "/*\n * {{-3, 8, 0},\n *  {15, -120, 7}}\n */",
            "# {\"grid\": [[-3,8,0],[15,-120,7]], \"route\": [[0,0],[0,1]]}",
            "/* [[9,\n9]] */ [[-3,8,0],[15,-120,7]]",
        ],
    );
    for comment in ["# e.g. [[9,9]]", "// {{9}}", "% A = [9 9; 9 9]"] {
        for rest in [GRID, "-3,8,0\n15,-120,7", "A = [-3 8 0; 15 -120 7]"] {
            assert_all_read_as(
                GRID,
                &[&format!("{comment}\n{rest}"), &format!("{rest}\n{comment}")],
            );
        }
    }
    assert_refused(read("# [[9]]\n-3,8,x\n"), &["line 2, column 6"]);
    assert_refused(read("x = 1\n  # d = [[9, 2.5]]\n"), &["line 2, column 14", "`2.5`"]);
}

#[test]
fn not_every_mark_begins_a_comment() {
    for before in ["Example #1:", "In C#:", "https://a.test/b", "printf(\"# %d\",", "50% of"] {
        assert_eq!(read(format!("[[1]]\n{before} [[2]]")), "[[1]] [[2]]", "{before}");
    }
}
