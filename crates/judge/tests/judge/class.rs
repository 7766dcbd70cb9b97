//! Which paths of a class's folder are judged, and with which files.

use dungeon_judge::{Class, JudgeError};

use super::languages::{PYTHON, RUST};
use super::*;

const METHOD: &str = "def calculateMinimumHP(d): pass";
const MISSPELT: &str = "def calculateMinimumHp(d): pass";
const PROGRAM: &str = "print(input())";

/// The paths to judge, joined by commas.
fn rows(files: &[(&str, &str)], method: Option<&str>) -> String {
    let folder = folder_of(files);
    let paths = Class::find(&[folder.path().to_owned()], method).to_judge;
    let names = paths.iter().map(|path| path.strip_prefix(&folder).unwrap().to_str().unwrap());
    Vec::from_iter(names).join(", ").replace('\\', "/")
}

fn results(files: &[(&str, &str)]) -> Vec<Result<Report, JudgeError>> {
    let folder = folder_of(files);
    let class = Class::find(&[folder.path().to_owned()], None);
    let judge = |path: &PathBuf| brief().run(&class.submission(path), &false.into(), |_| {});
    class.to_judge.iter().map(judge).collect()
}

fn verdicts(files: &[(&str, &str)]) -> Vec<Verdict> {
    results(files).into_iter().map(|result| result.unwrap().verdict).collect()
}

#[test]
fn every_entry_gets_a_row_whatever_it_is_called() {
    let names = ["Bin.py", "Readme.py", "ann.pdf", "ann.py", "docs/", "eve_test.py", "notes.txt"];
    let expected = names.join(", ").replace('/', "");
    assert_eq!(rows(&names.map(|name| (name, MISSPELT)), None), expected);
}

#[test]
fn only_hidden_entries_a_readme_and_a_licence_get_none() {
    let names = [".git/a.py", "__MACOSX/a.py", "LICENSE-MIT", "Licence.txt", "README.md", "a.py"];
    assert_eq!(rows(&names.map(|name| (name, METHOD)), None), "a.py");
}

#[test]
fn entries_with_one_students_prefix_are_one_hand_in() {
    let files = [
        ("Ann Lee_11_assignsubmission_file/hp.py", METHOD),
        ("Ann Lee_11_assignsubmission_onlinetext/onlinetext.html", ""),
        ("Ann Lee_12_assignsubmission_file_hp.py", MISSPELT),
        ("Ann Lee_12_assignsubmission_file_notes.pdf", ""),
        ("bo_13_501_README.md", ""),
        ("bo_LATE_13_502_hp.py", METHOD),
        ("cy_14_503_a.pdf", ""),
        ("cy_14_504_b.pdf", ""),
    ];
    assert_eq!(
        rows(&files, None),
        "Ann Lee_11_assignsubmission_file/hp.py, Ann Lee_12_assignsubmission_file_hp.py, \
         bo_LATE_13_502_hp.py, cy_14_503_a.pdf"
    );
}

#[test]
fn a_date_or_the_number_of_an_exercise_is_no_students_prefix() {
    for [ann, bo] in [
        ["hw_3_1_ann.py", "hw_3_1_bo.py"],
        ["hw_3_01_ann.py", "hw_3_02_bo.py"],
        ["2025_10_11_ann.py", "2025_10_12_bo.py"],
    ] {
        assert_eq!(rows(&[(ann, METHOD), (bo, MISSPELT)], None), format!("{ann}, {bo}"));
    }
}

#[test]
fn an_entry_that_is_joined_to_another_by_its_prefix_is_named() {
    let folder = folder_of(&[("cs_101_7_ann.py", METHOD), ("cs_101_8_bo.py", MISSPELT)]);
    let class = Class::find(&[folder.path().to_owned()], None);
    assert_eq!(class.passed_over, [folder.path().join("cs_101_8_bo.py")]);
}

#[test]
fn each_file_that_defines_the_method_gets_a_row() {
    let files = [
        ("ann/a.py", METHOD),
        ("ann/env/site-packages/a.py", METHOD),
        ("ann/old/b.py", METHOD),
        ("ann/c.py", "def minPoints(d): 1"),
        ("ann/test_a.py", "from a import calculateMinimumHP"),
    ];
    assert_eq!(rows(&files, None), "ann/a.py, ann/old/b.py");
    assert_eq!(rows(&files, Some("Solution.minPoints")), "ann/c.py");
}

#[test]
fn a_hand_in_without_the_method_gets_exactly_one_row() {
    let files = [
        ("ann/a.py", PROGRAM),
        ("ann/b.py", MISSPELT),
        ("bo/a.py", MISSPELT),
        ("bo/slides.pdf", ""),
        ("cy/a.py", MISSPELT),
        ("cy/b.py", ""),
        ("di/a.py", PROGRAM),
        ("di/b.py", PROGRAM),
    ];
    assert_eq!(rows(&files, None), "ann/a.py, bo/a.py, cy, di");
}

#[test]
fn a_hand_in_with_nothing_to_judge_is_told_what_was_found() {
    let only = |files: &[(&str, &str)]| results(files).remove(0).unwrap_err();
    for (name, part) in [
        ("a.zip", "a.zip is an archive; the judge unpacks nothing"),
        ("b.rb", "only b.rb; a solution ends in one of .py"),
        ("c/hw.tar.gz", "hw.tar.gz is an archive"),
        ("d/", "none of the student's files"),
    ] {
        let error = only(&[(name, "")]).to_string();
        assert!(error.contains(part), "{error}");
    }
    let error = only(&[("e/coins.py", "def change(coins): 1"), ("e/hp.py", MISSPELT)]);
    let JudgeError::NoSolution { cause, methods, .. } = error else { panic!("{error}") };
    assert!(cause.contains("2 source files") && cause.contains("coins.py"), "{cause}");
    assert_eq!(methods, ["calculateMinimumHp", "change"]);
}

#[test]
fn each_path_that_a_shell_lists_is_accounted_for() {
    let folder =
        folder_of(&[("README.md", ""), ("ann/a.py", METHOD), ("bo/README.md", ""), ("cy.zip", "")]);
    let paths = |names: &[&str]| Vec::from_iter(names.iter().map(|name| folder.path().join(name)));
    let class = Class::find(&paths(&["README.md", "ann", "bo", "cy.zip", "gone.py"]), None);
    assert_eq!(class.to_judge, paths(&["ann/a.py", "bo", "cy.zip", "gone.py"]));
    assert_eq!(class.passed_over, paths(&["README.md"]));
}

#[test]
fn a_helper_gets_its_own_name_back_and_is_out_of_a_classmates_reach() {
    let solution = "mod dp; fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 { dp::solve(d) }";
    let helper = format!("pub fn solve(d: Vec<Vec<i32>>) -> i32 {{ {RUST} }}");
    let files = [
        ("ann_11_501_hp.rs", solution),
        ("ann_11_502_dp.rs", &helper),
        ("bo.rs", solution),
        ("dp.rs", &helper),
    ];
    assert_eq!(verdicts(&files), [Verdict::Accepted, Verdict::CompileError, Verdict::CompileError]);
}

#[test]
#[ignore = "needs Python, gcc and a JDK"]
fn each_toolchain_sees_one_students_files() {
    let python = format!("def calculateMinimumHP(d):{PYTHON}");
    let c =
        "#include \"../ann/dp.h\"\nint calculateMinimumHP(int** d, int m, int* n) { return one; }";
    let files = [
        ("ann/dp.h", "int one = 1;"),
        ("ann/hp.c", c),
        ("bo/hp.c", c),
        ("cy.py", &python),
        ("di.py", "from cy import calculateMinimumHP"),
        (
            "ed_1_2_A.java",
            "package hw; class A { int calculateMinimumHP(int[][] d) { return B.ONE; } }",
        ),
        ("ed_1_3_B.java", "package hw; class B { static int ONE = 1; }"),
    ];
    use Verdict::*;
    assert_eq!(verdicts(&files), [WrongAnswer, CompileError, Accepted, CompileError, WrongAnswer]);
}
