//! Who is who in a class. The folder says so: each of its entries is one student's hand-in, and
//! entries that begin with the same student's prefix are one together.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, name_of};
use super::hand_in::{HandIn, Part, Work};
use super::submission::Submission;
use crate::Language;
use crate::parsing::source::regex;

/// The prefix that Moodle puts on a file or a folder, as in `Ann Lee_11_assignsubmission_file_hp.py`.
const MOODLE: &str = r"^(?<student>.+_\d+)_assignsubmission_[a-z]+_?";

/// The prefix that Canvas puts on a file, as in `leeann_LATE_11_501_hp.py`. The first number is the
/// student's, and the second is the file's. A date or a padded count is neither.
const CANVAS: &str = r"^(?<student>\D.*?_[1-9]\d*)_[1-9]\d*_";

/// What a class handed in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Class {
    /// The paths to judge, at least one for each hand-in.
    ///
    /// A hand-in with nothing that can be judged, such as a zip file or an empty folder, is here
    /// too. [`Judge::run`](crate::Judge::run) gives an error for it that says why.
    pub to_judge: Vec<PathBuf>,
    /// The class's own README and licence, and the entries that were taken for a part of someone's
    /// hand-in by their prefix and have no path to judge. A prefix can mislead, so show these.
    pub passed_over: Vec<PathBuf>,
    /// How many hand-ins were found. One with several solutions has several paths to judge.
    pub students: usize,
    hand_ins: HashMap<PathBuf, HandIn>,
    method: Option<String>,
}

impl Class {
    /// Looks through `paths`, in that order and by name within a folder. A folder is a class, and
    /// a file is a solution. `method` is as in [`Submission::Method`].
    #[must_use]
    pub fn find(paths: &[PathBuf], method: Option<&str>) -> Self {
        let mut entries = Vec::new();
        for path in paths {
            let inside = entries_of(path);
            // After `class/*`, a folder with no hand-ins in it is a student's.
            let is_class =
                inside.iter().any(|it| !is_notice(it)) || (path.is_dir() && paths.len() == 1);
            entries.extend(if is_class { inside } else { vec![path.clone()] });
        }
        let (passed_over, entries): (_, Vec<_>) = entries.into_iter().partition(|it| is_notice(it));

        let mut class = Self { passed_over, method: method.map(str::to_owned), ..Self::default() };
        for (student, parts) in by_student(&entries) {
            class.students += 1;
            // A file that the caller named is no more apart from its folder than one given alone.
            if paths.contains(&student) && !student.is_dir() {
                class.to_judge.push(student);
                continue;
            }
            let hand_ins = Work::new(&parts).into_hand_ins(parts[0].0, method);
            let has_row = |entry| hand_ins.iter().any(|it| it.path.starts_with(entry));
            let entries = parts.iter().map(|&(entry, _)| entry);
            class.passed_over.extend(entries.filter(|&entry| !has_row(entry)).map(Path::to_owned));
            for hand_in in hand_ins {
                class.to_judge.push(hand_in.path.clone());
                class.hand_ins.insert(hand_in.path.clone(), hand_in);
            }
        }
        class
    }

    /// What to give the judge for one of [`to_judge`](Self::to_judge), so that it is built with
    /// its own student's files and with nobody else's.
    #[must_use]
    pub fn submission(&self, path: &Path) -> Submission {
        match (self.hand_ins.get(path), &self.method) {
            (Some(hand_in), _) => Submission::HandIn(hand_in.clone()),
            (None, Some(method)) => Submission::Method(path.to_owned(), method.clone()),
            (None, None) => Submission::File(path.to_owned()),
        }
    }
}

/// What is directly in `folder` and is not hidden, by name.
fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut entries = Vec::from_iter(entries.filter(|entry| !files::is_hidden(entry)));
    entries.sort();
    entries
}

/// Whether it is a README or a licence, and not a student's `Readme.java`.
fn is_notice(path: &Path) -> bool {
    regex(r"(?i)^(?:readme|licen[cs]e(?:-mit|-apache)?)(?:\.\w+)?$").is_match(&name_of(path))
        && !path.is_dir()
        && Language::of(path).is_none()
}

/// Each student's entries, under a key: the entry itself if it has no prefix, and otherwise the
/// student's part of the prefix.
fn by_student(entries: &[PathBuf]) -> Vec<(PathBuf, Vec<Part<'_>>)> {
    let (moodle, canvas) = (regex(MOODLE), regex(CANVAS));
    let names = Vec::from_iter(entries.iter().map(|entry| name_of(entry)));
    // Canvas gives each file its own number. So `hw_3_1_ann.py` beside `hw_3_1_bo.py` is not its work.
    let is_unique = |prefix: &str| names.iter().filter(|it| it.starts_with(prefix)).count() == 1;

    let mut students: Vec<(PathBuf, Vec<Part<'_>>)> = Vec::new();
    for (entry, name) in entries.iter().zip(&names) {
        let from_canvas = || canvas.captures(name).filter(|prefix| is_unique(&prefix[0]));
        let (student, own_name) = match moodle.captures(name).or_else(from_canvas) {
            Some(prefix) => {
                let student = prefix["student"].replace("_LATE_", "_");
                (entry.with_file_name(student), &name[prefix[0].len()..])
            }
            None => (entry.clone(), &name[..]),
        };
        let part = (entry.as_path(), own_name.to_owned());
        match students.iter_mut().find(|(known, _)| *known == student) {
            Some((_, parts)) => parts.push(part),
            None => students.push((student, vec![part])),
        }
    }
    students
}
