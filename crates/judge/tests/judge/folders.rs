//! No file vanishes from a class, however its folder is laid out and named.

use std::collections::BTreeMap;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::class::find;
use super::*;

/// The beginnings of names, which are made to collide: Moodle's, Canvas's and lookalikes.
const PREFIXES: [&str; 8] = [
    "hw_3_1001_",
    "hw_3_1002_",
    "ann_11_501_",
    "ann_LATE_11_502_",
    "anon_Xk3_503_",
    "lab_2_1_11_504_",
    "Ann_11_assignsubmission_file_",
    "Group_assignsubmission_file_",
];
const STEMS: [&str; 6] = ["hp", "hp-1", "step", "readme", "license", "ann_11"];
const ENDINGS: [&str; 6] = [".py", ".py", ".JAVA", ".zip", ".tar.gz", ".pdf"];
const TEXTS: [&str; 3] =
    ["def calculateMinimumHP(d): pass", "print(input())", "def other(d): pass"];

/// The paths and texts of a class's files. They may all be inside further folders.
fn classes() -> impl Strategy<Value = BTreeMap<String, &'static str>> {
    let prefix = || prop_oneof![Just(""), select(&PREFIXES)];
    let name = || (prefix(), select(&STEMS)).prop_map(|(a, b)| format!("{a}{b}"));
    let path =
        (vec(name(), 1..=3), select(&ENDINGS)).prop_map(|(names, end)| names.join("/") + end);
    let wrapper = select(&["", "", "download/", "a/b/"]);
    (wrapper, btree_map(path, select(&TEXTS), 1..8)).prop_map(|(wrapper, files)| {
        files.into_iter().map(|(path, text)| (format!("{wrapper}{path}"), text)).collect()
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_file_is_listed_exactly_once(files in classes(), canvas: bool) {
        let folder = folder_of(&Vec::from_iter(files.iter().map(|(path, text)| (&**path, *text))));
        let class = find(&folder, canvas);
        let others = class.to_judge.iter().flat_map(|path| class.other_files(path));
        let on_the_sheet = Vec::from_iter(class.to_judge.iter().chain(others));
        for name in files.keys() {
            let path = folder.path().join(name);
            let times = on_the_sheet.iter().filter(|&&listed| *listed == path).count();
            let is_notice = name.ends_with(".pdf") && class.passed_over.contains(&path);
            prop_assert_eq!(times, usize::from(!is_notice), "{}", name);
        }
    }
}
