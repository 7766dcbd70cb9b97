//! Which paths of a class's folder are judged. Nothing here needs a toolchain.

use dungeon_judge::Class;

use super::*;

const METHOD: &str = "def calculateMinimumHP(d): pass";
const PROGRAM: &str = "print(input())";

/// The paths to judge and those passed over, each list joined by spaces.
fn found(files: &[(&str, &str)], method: Option<&str>) -> [String; 2] {
    let folder = folder_of(files);
    let class = Class::find(&[folder.path().to_owned()], method);
    [class.to_judge, class.passed_over].map(|paths| {
        let names = paths.iter().map(|path| path.strip_prefix(&folder).unwrap().to_str().unwrap());
        Vec::from_iter(names).join(" ").replace('\\', "/")
    })
}

#[test]
fn every_entry_gets_a_row_whatever_it_holds() {
    let files = [
        ("ann.py", METHOD),
        ("ann_lee.pdf", ""),
        ("bo.zip", ""),
        ("cy/a.rb", ""),
        ("di/", ""),
        ("ed.py", ""),
        ("flo/README.md", ""),
        ("gus/a.py", "def solve(d): pass"),
        ("gus/test_a.py", "import a"),
        ("hal/env/pyvenv.cfg", ""),
        ("testa.txt", ""),
    ];
    let rows = "ann.py ann_lee.pdf bo.zip cy di ed.py flo gus/a.py hal testa.txt";
    assert_eq!(found(&files, None), [rows, "gus/test_a.py"]);
}

#[test]
fn a_hand_in_with_no_source_is_told_why() {
    let folder =
        folder_of(&[("a.zip", ""), ("b.rb", ""), ("c/hw.tar.gz", ""), ("d/a.pdf", ""), ("e/", "")]);
    for (name, part) in [
        ("a.zip", "it is an archive"),
        ("b.rb", "no language that the judge knows; a solution ends in one of .py"),
        ("c", "only hw.tar.gz; the judge unpacks nothing"),
        ("d", "only a.pdf; a solution ends"),
        ("e", "none of the student's files"),
    ] {
        let submission = Submission::File(folder.path().join(name));
        let error = brief().run(&submission, &AtomicBool::new(false), |_| {}).unwrap_err();
        assert!(error.to_string().contains(part), "{error}");
    }
}

#[test]
fn paperwork_fails_nobody() {
    let files = [
        ("LICENSE-MIT", ""),
        ("README.md", ""),
        ("ann.pdf", ""),
        ("rust-toolchain.toml", ""),
        ("ann.py", METHOD),
        ("ann_notes.txt", ""),
        ("bo/a.py", METHOD),
        ("bo/play.py", PROGRAM),
        ("bo/slides.pdf", ""),
    ];
    let passed_over =
        "ann.pdf ann_notes.txt bo/play.py bo/slides.pdf LICENSE-MIT README.md rust-toolchain.toml";
    assert_eq!(found(&files, None), ["ann.py bo/a.py", passed_over]);
}

#[test]
fn a_tools_folder_is_known_by_its_marker() {
    let files = [
        (".git/a.py", METHOD),
        ("ann/a.py", PROGRAM),
        ("ann/env/lib/a.py", METHOD),
        ("ann/env/pyvenv.cfg", ""),
        ("ann/made/CMakeCache.txt", ""),
        ("ann/made/id.c", "int main() { getchar(); }"),
        ("ann/kept/CACHEDIR.TAG", ""),
        ("ann/kept/a.py", METHOD),
        ("ann/node_modules/a.py", METHOD),
        ("teachers/lib/a.py", METHOD),
        ("teachers/pyvenv.cfg", ""),
    ];
    assert_eq!(found(&files, None), ["ann/a.py", "teachers"]);
}

#[test]
fn a_tool_that_was_run_in_a_students_own_folder_hides_nothing() {
    let files = [
        ("ann/a.py", METHOD),
        ("ann/lib/b.py", METHOD),
        ("ann/pyvenv.cfg", ""),
        ("bo/CMakeCache.txt", ""),
        ("bo/CMakeFiles/id.c", "int main() { getchar(); }"),
        ("bo/CMakeLists.txt", ""),
        ("bo/src/a.c", "int main() { getchar(); }"),
    ];
    assert_eq!(found(&files, None)[0], "ann/a.py bo/src/a.c");
}

#[test]
fn helpers_and_runners_are_part_of_a_solution() {
    let files = [
        ("Main.java", "class Main { void main() { new Solution(System.in); } }"),
        ("Solution.java", "class Solution { int calculateMinimumHP(int[][] d) { Dungeon it; } }"),
        ("Table.java", "class Dungeon {}"),
        ("ann.py", "import rooms.grid\nprint(input())"),
        ("bo/Solution.java", "class Solution { int calculateMinimumHP(int[][] d) {} }"),
        ("bo/module-info.java", "module dungeon {}"),
        ("rooms/grid.py", ""),
    ];
    assert_eq!(
        found(&files, None),
        ["Solution.java ann.py bo/Solution.java", "bo/module-info.java"]
    );
}

#[test]
fn a_classmate_is_never_taken_for_a_helper() {
    let files = [
        ("ann.go", "func calculateMinimumHP(d [][]int) int { solve := min(1, 2); return solve }"),
        ("bo.go", "func solve(d [][]int) int {}\nfunc min(a, b int) int {}"),
        ("cy.cpp", "int calculateMinimumHP(Grid d) { return max(1, 2); }"),
        ("di.cpp", "int max(int a, int b) {} int solve(Grid d) {}"),
    ];
    assert_eq!(found(&files, None)[0], "ann.go bo.go cy.cpp di.cpp");
}

#[test]
fn each_attempt_in_a_hand_in_gets_a_row_and_the_method_decides_which_they_are() {
    let files = [("ann/a.py", METHOD), ("ann/b.py", METHOD), ("ann/c.py", "def minPoints(d): 1")];
    assert_eq!(found(&files, None)[0], "ann/a.py ann/b.py");
    assert_eq!(found(&files, Some("Solution.minPoints"))[0], "ann/c.py");
}

#[test]
fn each_path_that_a_shell_lists_is_accounted_for() {
    let folder = folder_of(&[("README.md", ""), ("ann/a.py", METHOD), ("bo/", ""), ("cy.zip", "")]);
    let paths = |names: &[&str]| Vec::from_iter(names.iter().map(|name| folder.path().join(name)));
    let class = Class::find(&paths(&["README.md", "ann", "bo", "cy.zip", "gone.py"]), None);
    assert_eq!(class.to_judge, paths(&["ann/a.py", "bo", "cy.zip", "gone.py"]));
}
