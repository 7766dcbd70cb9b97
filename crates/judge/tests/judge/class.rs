//! Which paths of a class's folder are judged, and with which files.

use dungeon_judge::{Class, ClassOptions, JudgeError};

use super::languages::{PYTHON, RUST};
use super::*;

const METHOD: &str = "def calculateMinimumHP(d): pass";
const MISSPELT: &str = "def calculateMinimumHp(d): pass";
const PROGRAM: &str = "print(input())";

/// The paths to judge, joined by commas.
fn rows(files: &[(&str, &str)], method: Option<&str>) -> String {
    let folder = folder_of(files);
    listed(&folder, &Class::find(&[folder.path().to_owned()], method).to_judge)
}

fn listed(folder: &TempDir, paths: &[PathBuf]) -> String {
    let names = paths.iter().map(|path| path.strip_prefix(folder).unwrap().to_str().unwrap());
    Vec::from_iter(names).join(", ").replace('\\', "/")
}

pub fn find(folder: &TempDir, canvas: bool) -> Class {
    let mut options = ClassOptions::default();
    options.canvas = canvas;
    Class::find_with(&[folder.path().to_owned()], options)
}

/// Each path to judge, with its other files in brackets. A name with `hp` in it has the method.
fn sheet(names: &[&str], canvas: bool) -> Vec<String> {
    let text = |name: &str| if name.contains("hp") { METHOD } else { "" };
    let folder = folder_of(&Vec::from_iter(names.iter().map(|&name| (name, text(name)))));
    let class = find(&folder, canvas);
    let row = |path: &PathBuf| {
        let others = listed(&folder, class.other_files(path));
        format!("{} [{others}]", listed(&folder, std::slice::from_ref(path)))
    };
    class.to_judge.iter().map(row).collect()
}

/// The result for each path to judge, with Canvas's names recognised.
fn results(files: &[(&str, &str)]) -> Vec<Result<Report, JudgeError>> {
    let folder = folder_of(files);
    let class = find(&folder, true);
    let judge = |path: &PathBuf| brief().run(&class.submission(path), &false.into(), |_| {});
    class.to_judge.iter().map(judge).collect()
}

fn verdicts(files: &[(&str, &str)]) -> Vec<Verdict> {
    results(files).into_iter().map(|result| result.unwrap().verdict).collect()
}

#[test]
fn every_entry_gets_a_row_whatever_it_is_called() {
    let names = ["Bin.py", "Readme.py", "ann.pdf", "ann.py", "docs/", "eve_test.py", "readme.zip"];
    let expected = names.join(", ").replace('/', "");
    assert_eq!(rows(&names.map(|name| (name, MISSPELT)), None), expected);
}

#[test]
fn only_hidden_entries_a_readme_and_a_licence_get_none() {
    let names = [".git/a.py", "__MACOSX/a.py", "LICENSE-MIT", "Licence.txt", "README.md", "a.py"];
    assert_eq!(rows(&names.map(|name| (name, METHOD)), None), "a.py");
}

#[test]
fn moodles_prefix_joins_entries_with_or_without_a_number() {
    let names = [
        "Ann Lee_11_assignsubmission_file/hp.py",
        "Ann Lee_11_assignsubmission_onlinetext/text.html",
        "Ann Lee_12_assignsubmission_file_hp.py",
        "Default group_assignsubmission_file_hp.py",
        "Default group_assignsubmission_file_step.py",
    ];
    let [ann, text, namesake, group, step] = names;
    assert_eq!(
        sheet(&names, false),
        [format!("{ann} [{text}]"), format!("{namesake} []"), format!("{group} [{step}]")]
    );
}

#[test]
fn names_of_canvass_form_are_joined_only_on_request() {
    let names = ["hw_3_1001_ann_hp.py", "hw_3_1002_bo.py", "hw_3_1003_cy.zip"];
    assert_eq!(sheet(&names, false), names.map(|name| format!("{name} []")));
    assert_eq!(sheet(&names, true), ["hw_3_1001_ann_hp.py [hw_3_1002_bo.py, hw_3_1003_cy.zip]"]);

    let suggests = |name, canvas| find(&folder_of(&[(name, "")]), canvas).may_be_from_canvas;
    assert!(suggests(names[0], false) && !suggests(names[0], true) && !suggests("hw_3.py", false));
}

#[test]
fn canvass_ids_are_told_from_other_numbers() {
    for [solution, helper, classmate] in [
        ["bo_13_501_hp.py", "bo_LATE_13_502_step.py", "bo_14_503_a.py"],
        ["bo_13_501_hp.py", "bo_late_13_502_step.py", "bo_14_503_a.py"],
        ["LATE_anon_a8B2c_501_hp.py", "LATE_anon_a8B2c_502_step.py", "anon_a8B2d_503_a.py"],
        ["lab_2_1_11_501_hp.py", "lab_2_1_11_502_step.py", "lab_2_2_12_503_a.py"],
        ["cs_7_101_4811_9001_hp.py", "cs_7_101_4811_9002_step.py", "cs_7_102_4812_9003_a.py"],
        ["ann_11_501_174_hp.py", "ann_11_502_2024_10_step.py", "bo_12_503_174_a.py"],
    ] {
        let mut rows = sheet(&[solution, helper, classmate], true);
        rows.sort_by_key(|row| row.starts_with(classmate));
        assert_eq!(rows, [format!("{solution} [{helper}]"), format!("{classmate} []")]);
    }
}

#[test]
fn a_folder_that_is_alone_is_the_class() {
    let names = ["README.md", "a/__MACOSX/x.py", "a/b/bo.py", "a/b/cy.zip", "a/b/hp.py"];
    assert_eq!(sheet(&names, false), ["a/b/bo.py []", "a/b/cy.zip []", "a/b/hp.py []"]);
    assert_eq!(sheet(&["a/ann/hp.py", "a/bo/b.py"], false), ["a/ann/hp.py []", "a/bo/b.py []"]);
    assert_eq!(sheet(&["a/ann/a.zip", "a/bo/"], false), ["a/ann [a/ann/a.zip]", "a/bo []"]);
}

#[test]
fn a_lone_folder_is_a_student_if_it_is_moodles_or_has_no_solution_at_all() {
    let [hp, step] = ["A_1_assignsubmission_file/hp.py", "A_1_assignsubmission_file/step.py"];
    assert_eq!(sheet(&[hp, step], false), [format!("{hp} [{step}]")]);
    assert_eq!(sheet(&["ann/"], false), ["ann []"]);
    assert_eq!(sheet(&["ann/1/a.py", "ann/2/b.py"], false), ["ann [ann/1/a.py, ann/2/b.py]"]);
}

#[test]
fn other_files_are_listed_once_with_sources_and_archives_first() {
    let names = ["ann/a.pdf", "ann/hp.py", "ann/old/hp.py", "ann/z.zip", "bo.py"];
    assert_eq!(
        sheet(&names, false),
        ["ann/hp.py [ann/z.zip, ann/a.pdf]", "ann/old/hp.py []", "bo.py []"]
    );
}

#[test]
fn each_file_that_defines_the_method_gets_a_row() {
    let files = [
        ("ann/a.py", METHOD),
        ("ann/env/site-packages/a.py", METHOD),
        ("ann/old/b.py", METHOD),
        ("ann/c.py", "def minPoints(d): 1"),
        ("ann/test_a.py", "from a import calculateMinimumHP"),
        ("bo.py", ""),
    ];
    assert_eq!(rows(&files, None), "ann/a.py, ann/old/b.py, bo.py");
    assert_eq!(rows(&files, Some("Solution.minPoints")), "ann/c.py, bo.py");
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
    let only = |files: &[(&str, &str)]| {
        results(&[files, &[("z.pdf", "")]].concat()).remove(0).unwrap_err()
    };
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
        ("ann_11_501_hp-1.rs", solution),
        ("ann_11_502_dp-1.rs", &helper),
        ("bo.rs", solution),
        ("dp.rs", &helper),
    ];
    assert_eq!(verdicts(&files), [Verdict::Accepted, Verdict::CompileError, Verdict::CompileError]);
}

#[test]
#[ignore = "needs Python and gcc"]
fn the_suffix_of_a_second_upload_is_removed_unless_the_code_uses_it() {
    let (solution, helper) =
        ("from dp import f\ndef calculateMinimumHP(d): return f(d)", format!("def f(d):{PYTHON}"));
    let c = "#include \"dp-2.h\"\nint calculateMinimumHP(int** d, int m, int* n) { return one; }";
    let files = [
        ("ann_11_501_hp.py", solution),
        ("ann_11_502_dp-0b9c6f0e-3a41-4c7e-9d55-1f2e3a4b5c6d.py", &helper),
        ("bo_12_503_hp.py", solution),
        ("bo_12_504_dp-9.py", "an older upload"),
        ("bo_12_505_dp-10.py", &helper),
        ("cy_13_506_hp.c", c),
        ("cy_13_507_dp-2.h", "int one = 1;"),
    ];
    assert_eq!(verdicts(&files), [Verdict::Accepted, Verdict::Accepted, Verdict::WrongAnswer]);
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
