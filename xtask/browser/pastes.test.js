// One table of pastes for both readers: the page gives the command's grid, or refuses. No browser is needed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePaste } from "../../crates/explain/page/paste/paste.js";
import { BadInput } from "../../crates/explain/page/rooms.js";
import { dungeon } from "./command.js";

const MAX_SIDE = 30;
const GRID = [[1, -3, 5], [-2, 4, 0]];

/** Both readers give this grid. Where none is named, it is GRID. */
const READ_BY_BOTH = [
  ["[[1,-3,5],[-2,4,0]]"],
  ["[\n  [1, -3, 5],\n  [-2, 4, 0],\n]\n"],
  ["Input: dungeon = [[1,−3,5],[−2,4,0]]\nOutput: 3"],
  ["[[1,–3,5],[–2,4,0]]"],
  ["Wrong Answer\n12 / 45 testcases passed\nInput\ndungeon =\n[[1,-3,5],[-2,4,0]]\n\nUse Testcase\nOutput\n5\nExpected\n2\n"],
  ["解答错误\n41 / 45 个通过的测试用例\n输入\ndungeon =\n[[1,-3,5],[-2,4,0]]\n输出\n5\n预期结果\n3\n"],
  ["Case 1 Case 2\ndungeon =\n[[1,-3,5],[-2,4,0]]"],
  ["My code fails for [[0,0,0],[1,1,-1]]", [[0, 0, 0], [1, 1, -1]]],
  ["Test case #3: [[1,-3,5],[-2,4,0]]"],
  ["Test case #3: [[1,-3,5],\n[-2,4,0]]"],
  ["[[1,-3,5], #1st row\n[-2,4,0]]"],
  ["// [[1,-3,5],[-2,4,0]]"],
  ["# was [[9]]\n[[1,-3,5],[-2,4,0]]"],
  ["directions = {{0,1},{1,0}};", [[0, 1], [1, 0]]],
  ["for step in [[0, 1], [1, 0]]: pass\nrooms = [[1, -3, 5], [-2, 4, 0]]"],
  ["{\"rooms\": [[1,-3,5],[-2,4,0]]}"],
  ["In [2]: rooms\nOut[2]: \narray([[ 1, -3,  5],\n       [-2,  4,  0]])"],
  ["[array([1, -3, 5]), array([-2, 4, 0])]"],
  ["[1, -3, 5]\n[-2, 4, 0]\n"],
  ["memo = [[-1 for _ in row] for row in d]\nseen = [[-1] * n]\nprint(hp([[1,-3,5],[-2,4,0]]))"],
  ["**[[1,-3,5],[-2,4,0]]**"],
  ["**Input:** dungeon = **[[1,-3,5],[-2,4,0]]**"],
  ["sizes = [2, 3]\nrooms = [[1, -3, 5], [-2, 4, 0]]"],
  ["{\"grid\": [[1,-3,5],[-2,4,0]], \"expected\": 3}"],
  ["((1, -3, 5), (-2, 4, 0))"],
  ["rooms = [(1, -3, 5), (-2, 4, 0)]"],
  ["moves = [(0, 1), (1, 0)]\nrooms = [[1, -3, 5], [-2, 4, 0]]"],
  ["int dp[9][9] = {{0}};\nint a[2][3] = {{1, -3, 5}, {-2, 4, 0}};"],
  ["rooms = [[1, -3, 5],  # the top\n         [-2, 4, 0]]"],
  ["[[ 1 -3  5]\n [-2  4  0]]"],
  ["[[ 1. -3.  5.]\n [-2.  4.  0.]]"],
  ["[[ 1.0e+00 -3.0e+00  5.0e+00]\n [-2.0e+00  4.0e+00  0.0e+00]]"],
  ["Out[3]: array([[ 1, -3,  5],\n       [-2,  4,  0]], dtype=int32)"],
  ["[[np.int64(1), np.int64(-3), np.int64(5)], [np.int64(-2), np.int64(4), np.int64(0)]]"],
  ["new int[][]{{1,-3,5},{-2,4,0}}"],
  ["int[][] d = new int[][] { new int[] {1, -3, +5}, new int[] {-2, 4, 0} };"],
  ["int a[2][3] = {{1, -3, 5}, /* last */ {-2, 4, 0}};"],
  ["vector<vector<int>> d = {{1, -3, 5}, {-2, 4, 0}};"],
  ["let d = vec![vec![1, -3, 5], vec![-2, 4, 0]];"],
  ["d := [][]int{{1, -3, 5}, {-2, 4, 0}}"],
  ["arrayOf(intArrayOf(1, -3, 5), intArrayOf(-2, 4, 0))"],
  ["rbind(c(1, -3, 5), c(-2, 4, 0))"],
  ["1 -3 5\n-2 4 0"],
  ["  1  -3   5\n\n -2   4   0\n"],
  ["1\t-3\t5\r\n-2\t4\t0\r\n"],
  ["\uFEFF1,-3,5\n-2,4,0\n"],
  ["1, -3, 5,\n-2, 4, 0,"],
  ["1;-3;5\n-2;4;0"],
  ["1\t–3\t5\n", [[1, -3, 5]]],
  ["-1000\n-2000\n", [[-1000], [-2000]]],
  ["-7", [[-7]]],
  ["1 2 3\n4 5 6", [[1, 2, 3], [4, 5, 6]]],
  ["0,5\n+1,6\n2,7", [[0, 5], [1, 6], [2, 7]]],
  ["+0,1\n2,3", [[0, 1], [2, 3]]],
  ["[[-2147483648,2147483647]]", [[-2147483648, 2147483647]]],
];

/** Both readers refuse, and the page gives this reason. */
const REFUSED_BY_BOTH = [
  ["1\t\t3\n0\t-2\t\n\t-3\t-4", /Room \(0,1\) is empty/],
  ["1,2,3\n4,,6", /Room \(1,1\) is empty/],
  ["[[1,,2]]", /Room \(0,1\) is empty/],
  ["-1,000\n-2,000", /thousands separator/],
  ["-1,000\t5\n2\t3", /“-1,000”/],
  ["5 1.000\n2 3\n4 4", /thousands separator/],
  ["{{010, 2}}", /leading zero/],
  ["1.5", /“1.5”, which is not a whole number/],
  ["[[1,<img src=x>]]", /“<img src=x>”/],
  ["[[2147483648]]", /outside −2147483648 to 2147483647/],
  ["[[1 2 ... 8 9]\n [1 2 ... 8 9]]", /“\.\.\.”/],
  ["1 2 3\n4 5", /Row 1 has 2 rooms, but row 0 has 3/],
  ["[[1,2],[3]]", /Row 1 has 1 room, but row 0 has 2/],
  ["[[1,2],[3,4]", /brackets/],
  ["[[1,2]],[3,4]]", /brackets/],
  ["[[1]] [[2]]", /second grid/],
  ["A = [1 2; 3 4]\nB = [[5, 6]]", /outside the grid's brackets/],
  ["a = [(5, 1), (1, 0)]\nb = [[5, 6]]", /second grid/],
  ["(4)\n(7)", /do not make one grid/],
  ["{vector<int>(3, -1), vector<int>(3, -2)}", /do not make one grid/],
  ["[[-4,-7],[-6,-12]][1:]", /outside the grid's brackets/],
  ["[[1,-2]]\n3 4", /outside the grid's brackets/],
  ["[[1,-2]]\n3,x,4", /outside the grid's brackets/],
  ["[[1,-2]]\nrow,3,4", /outside the grid's brackets/],
  ["[[1,-2]]\n[3,4]", /outside the grid's brackets/],
  ["[1,-2]\n\n[3,4]", /do not make one grid/],
  ["[[1,-2]]**2**3", /beside the brackets/],
  ["As in [[1]]:", /“:” beside the brackets/],
  ["[[1.23457e+06]]", /may have been rounded/],
  ["cbind(c(1, -2), c(-3, 4))", /do not make one grid/],
  ["[range(1, 4), range(2, 5)]", /do not make one grid/],
  ["[[1, -2]] * 3", /“\*” beside the brackets/],
  ["-np.array([[1, -2]])", /“-” beside the brackets/],
  ["[]", /no rooms/],
  ["1,2;3,4", /commas and semicolons/],
  ["1 2\n3 4", /may be the grid's size/],
  ["1,2\n-5,6", /may be the grid's size/],
  ["0,1,2\n5,6,7", /may be a header/],
  ["1\t2\t3\n5\t6\t7", /may be a header/],
  ["0,5\n1,6\n2,7", /may be row numbers/],
  ["5 6\n7 8\n\n9 8\n7 6", /may separate two grids/],
];

/** The command reads GRID. The page does not know the form, and says so rather than guess. */
const READ_BY_THE_COMMAND = [
  "2 3\n1 -3 5\n-2 4 0",
  "A = [1 -3 5; -2 4 0];",
  "a,b,c\n1,-3,5\n-2,4,0",
  ",0,1,2\n0,1,-3,5\n1,-2,4,0",
  "| 1 | -3 | 5 |\n| -2 | 4 | 0 |",
  "# such as [[7, 7]]\n1,-3,5\n-2,4,0",
];

/** The page refuses each text, and names this line. */
const FAULTY_LINES = [
  ["\n\n1 2 3\n\n4 x 6", 5],
  ["1 2 3\r\n4 5 6\r\n7 8", 3],
  ["5\n\n6", 2],
  ["\n1,2;3,4", 2],
  ["5 6\n7 8\n\n9 8\n7 6", 3],
  ["\n0,1,2\n5,6,7", 2],
  ["7\n".repeat(40), 31],
  ["[\n [\n  1,\n  2.5\n ]\n]", 4],
  ["[[1 2\n  010]]", 2],
  ["/* two\nlines */ [[1, 2],\n []]", 3],
  ["[[1, 2],\n [3, 4,\n [5, 6]]", 1],
  ["[[1, 2],\n [3, 4),\n [5, 6]]", 2],
  ["[[1, 2],\n [3, 4],\n ...\n [5, 6]]", 3],
  ["f(x)\n[[1, 2],\n [3, [4]]]", 3],
  ["Input:\n[1, 2]", 2],
  ["[[1]]\n\n[[2]]", 3],
  ["dirs = [[0, 1]]\n# [[5, 6]]", 2],
  ["It fails for [[0,1]]\nbut not for [[5,6]]", 2],
  ["[[1, 2],\n [3, 4]]\nthen\n5 6", 4],
  ["[[1, 2]]\n[3, 4]", 2],
  ["[[1, 2],\n [3, 4]] * 2", 2],
  ["x = 2 *\n[[1, 2]]", 1],
];

/** The grid that `explain` puts in its page, or undefined if it refuses the text. */
function commandReads(text) {
  try {
    const page = dungeon(["explain", "--html", "-"], text);
    return JSON.parse(/<script id="study"[^>]*>(.*)<\/script>/.exec(page)[1]).rooms;
  } catch (error) {
    if (error.status === 2) return undefined;
    throw error;
  }
}

function assertPageRefuses(text, reason) {
  assert.throws(() => parsePaste(text, MAX_SIDE), (error) => error instanceof BadInput && reason.test(error.message)
    && /^Line \d/.test(error.message));
}

for (const [text, grid = GRID] of READ_BY_BOTH) {
  test(`both read ${JSON.stringify(text)}`, () => {
    assert.deepEqual(parsePaste(text, MAX_SIDE), grid);
    assert.deepEqual(commandReads(text), grid);
  });
}

for (const [text, reason] of REFUSED_BY_BOTH) {
  test(`both refuse ${JSON.stringify(text)}`, () => {
    assertPageRefuses(text, reason);
    assert.equal(commandReads(text), undefined);
  });
}

for (const text of READ_BY_THE_COMMAND) {
  test(`only the command reads ${JSON.stringify(text)}`, () => {
    assertPageRefuses(text, /./);
    assert.deepEqual(commandReads(text), GRID);
  });
}

for (const [text, line] of FAULTY_LINES) {
  test(`the page names line ${line} of ${JSON.stringify(text)}`, () => assertPageRefuses(text, new RegExp(`^Line ${line}[,:]`)));
}
