//! Solutions in several files.

use dungeon_judge::Verdict::{Accepted, CompileError, RuntimeError};

use super::languages::{GO, LOOPS, PYTHON, RUST, SCRIPT, check};

#[test]
fn rust() {
    check("dungeon.rs", RUST, &[(
        "mod own; use crate::beside::same;
         impl Solution { pub fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 { own::solve(same(d)) } }
--- own/mod.rs\nmod inner; pub use self::inner::solve;
--- own/inner.rs\npub fn solve(d: Vec<Vec<i32>>) -> i32 { crate::beside::same(()); RIGHT }
--- beside.rs\npub fn same<T>(it: T) -> T { it }
--- classmate.rs\nbroken", Accepted, ""),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn python() {
    check("main.py", PYTHON, &[
        ("import solution\ncalculateMinimumHP = solution.solve\n--- solution.py\nfrom lib.dp import solve
--- lib/dp.py\nfrom . import inner\nsolve = inner.solve\n--- lib/inner.py\ndef solve(d):RIGHT", Accepted, ""),
        ("from .dp import solve\nfrom hw3 import dp\ndef calculateMinimumHP(d): return solve(d)\n--- dp.py\ndef solve(d):RIGHT", Accepted, ""),
        ("def calculateMinimumHP(d):RIGHT\n--- random.py\nbroken!", Accepted, ""),
        ("import dp\ndef calculateMinimumHP(d): dp.solve()\n--- dp.py\ndef solve(): 1 / 0", RuntimeError, "\"dp.py\", line 1"),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let right = format!("int m = d.length, n = d[0].length; int[] row = new int[n + 1]; {LOOPS}");
    check("Knight.java", &right, &[
        ("package hw3;\nimport util.*; public class Knight { int calculateMinimumHP(int[][] d) { return Same.of(Table.solve(d)); } }
--- Table.java\npackage hw3; public class Table { static int solve(int[][] d) { RIGHT } }
--- ../util/Same.java\npackage util; public class Same { public static int of(int it) { return it; } }
--- KnightTest.java\npackage hw3; import org.junit.Test; class KnightTest { Knight knight; }
--- module-info.java\nmodule hw3 {}", Accepted, ""),
        ("class Solution { int calculateMinimumHP(int[][] d) { new Pair<>(1, 2); RIGHT } }
--- Bob.java\nclass Pair {} class Bob { int calculateMinimumHP(int[][] d) { broken } }
--- Cy.java\nclass Pair {} class Cy { void main() { System.in.broken } }", Accepted, ""),
        ("class Solution { int calculateMinimumHP(int[][] d) { new Pair<>(1, 2); RIGHT } }
--- Islands.java\nclass Pair {} class Islands { broken }", Accepted, ""),
        ("class Solution { int calculateMinimumHP(int[][] d) { return Table.x; } }\n--- Table.java\nclass Table { int }",
            CompileError, "Table.java:1"),
    ]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let right = format!("int n = *cols, row[n + 1]; {LOOPS}");
    check("a.c", &right, &[
        ("#include \"dp.h\"\nint same(int); int calculateMinimumHP(int** d, int m, int* cols) { return same(solve(d, m, cols)); }
--- ../include/dp.h\nint solve(int**, int, int*);
--- dp.c\n#include \"dp.h\"\nint solve(int** d, int m, int* cols) { RIGHT } int main() {}
--- more.c\nint same(int it) { return it; }", Accepted, ""),
        ("#include \"dp.c\"\nint calculateMinimumHP(int** d, int m, int* cols) { return solve(d); }
--- dp.c\nint solve(int** d) {\nreturn d[0][1]; }", RuntimeError, "dp.c:2: AddressSanitizer"),
    ]);
    let right = format!("int m = d.size(), n = d[0].size(); vector<int> row(n + 1); {LOOPS}");
    check("solution.cpp", &right, &[
        ("#include \"solution.h\"\nint Solution::calculateMinimumHP(vector<vector<int>>& d) { RIGHT }
--- solution.h\n#pragma once\nclass Solution { public: int calculateMinimumHP(vector<vector<int>>&); };
--- solution.cc\n#include \"solution.h\"\nint Solution::calculateMinimumHP(vector<vector<int>>&) { return 0; }", Accepted, ""),
    ]);
}

#[test]
#[ignore = "needs Go"]
fn go() {
    check(
        "a.go",
        GO,
        &[(
            "package hw\nfunc calculateMinimumHP(d [][]int) int { return solve(d) + zero }
--- dp.go\npackage hw\nfunc solve(d [][]int) int { RIGHT }\nfunc main() {}
--- limits.go\npackage hw\nconst (\n\tzero = 0\n)
--- older.go\nfunc calculateMinimumHP(d [][]int) int { broken }",
            Accepted,
            "",
        )],
    );
}

#[test]
#[ignore = "needs Node.js and TypeScript"]
fn scripts() {
    check("a.js", SCRIPT, &[
        ("const calculateMinimumHP = require('./lib/dp');\n--- lib/dp.js\nmodule.exports = (d) => { RIGHT }", Accepted, ""),
        ("import { solve } from '../dp.mjs';\nexport const calculateMinimumHP = (d) => solve(d);
--- ../dp.mjs\nexport function solve(d) { RIGHT }", Accepted, ""),
    ]);
    check("a.ts", SCRIPT, &[
        ("import { solve } from './dp';\nexport const calculateMinimumHP = (d: number[][]) => solve(d);
--- dp.ts\nexport function solve(d: number[][]) { RIGHT }", Accepted, ""),
    ]);
}
