//! Splitting a class's folder into students.
//!
//! Each entry of the folder is one student's submission, or *hand-in*. Only the prefixes of a download from Moodle or
//! Canvas join entries. Every file of a hand-in is either judged or listed among the other files, so
//! a folder that is split wrongly still loses nobody's work.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::downloads;
use super::files::{self, name_of};
use super::hand_in::{HandIn, StudentFiles};
use super::submission::Submission;
use crate::parsing::source::regex;

/// How to read a class's folder. Start from `ClassOptions::default()`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ClassOptions<'a> {
    /// The method to look for, as in [`Submission::Method`].
    pub method: Option<&'a str>,
    /// Whether the folder is a download from Canvas. Names such as `hw_3_1001_ann.py` have the same
    /// form as Canvas's, so the names alone cannot tell.
    pub canvas: bool,
    /// Picks out entries that belong to no student, such as the grade sheet that is being written.
    pub ignore: Option<fn(&Path) -> bool>,
}

/// What a class handed in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Class {
    /// The paths to judge, at least one for each hand-in.
    ///
    /// A hand-in with nothing that can be judged, such as a zip file or an empty folder, is here
    /// too. [`Judge::run`](crate::Judge::run) gives an error for it that says why.
    pub to_judge: Vec<PathBuf>,
    /// The class's own README and licence.
    pub passed_over: Vec<PathBuf>,
    /// The folders that were taken for the class, because each was alone in the folder around it.
    pub unwrapped: Vec<PathBuf>,
    /// How many hand-ins were found. One with several solutions has several paths to judge.
    pub students: usize,
    /// Whether some names have Canvas's form, although [`ClassOptions::canvas`] was not set.
    pub may_be_from_canvas: bool,
    hand_ins: HashMap<PathBuf, HandIn>,
    method: Option<String>,
}

impl Class {
    /// Looks through `paths`, in that order and by name within a folder. A folder is a class, and
    /// a file is a solution. `method` is as in [`Submission::Method`].
    #[must_use]
    pub fn find(paths: &[PathBuf], method: Option<&str>) -> Self {
        Self::find_with(paths, ClassOptions { method, ..ClassOptions::default() })
    }

    /// As [`find`](Self::find), with more options.
    #[must_use]
    pub fn find_with(paths: &[PathBuf], options: ClassOptions<'_>) -> Self {
        let mut class = Self { method: options.method.map(str::to_owned), ..Self::default() };
        let mut entries = Vec::new();
        for path in paths.iter().filter(|path| !options.ignores(path)) {
            // After `class/*`, a folder with no hand-ins in it is a student's.
            let has_hand_ins = || options.entries_of(path).iter().any(|it| !is_notice(it));
            if may_be_a_class(path) && (paths.len() == 1 || has_hand_ins()) {
                entries.extend(class.hand_ins_in(path, options));
            } else if is_notice(path) {
                class.passed_over.push(path.clone());
            } else {
                entries.push(path.clone());
            }
        }
        class.may_be_from_canvas = !options.canvas && downloads::any_has_canvas_name(&entries);

        for parts in downloads::by_student(&entries, options.canvas) {
            class.students += 1;
            let (first, own_name) = (parts[0].0.to_owned(), &parts[0].1);
            // A file that the caller named may use the helpers beside it, as if it were given alone.
            if paths.contains(&first) && !first.is_dir() && *own_name == name_of(&first) {
                class.to_judge.push(first);
                continue;
            }
            for hand_in in StudentFiles::new(&parts).into_hand_ins(&first, options.method) {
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

    /// The files that came with one of [`to_judge`](Self::to_judge) and are not judged themselves.
    /// Source files and archives come first. If a hand-in has several solutions, the first one
    /// lists these files.
    #[must_use]
    pub fn other_files(&self, path: &Path) -> &[PathBuf] {
        self.hand_ins.get(path).map_or(&[], |hand_in| &hand_in.other_files)
    }

    /// The archives among all the [`other_files`](Self::other_files). The judge opens none, so each
    /// may hold a solution that has no verdict.
    pub fn other_archives(&self) -> impl Iterator<Item = &PathBuf> {
        let others = self.to_judge.iter().flat_map(|path| self.other_files(path));
        others.filter(|file| files::is_archive(file))
    }

    /// The entries of `folder` that are hand-ins, or those of the folder that it only wraps.
    fn hand_ins_in(&mut self, folder: &Path, options: ClassOptions<'_>) -> Vec<PathBuf> {
        let mut folder = folder.to_owned();
        let mut is_unwrapped = false;
        loop {
            let (notices, entries): (Vec<_>, Vec<_>) =
                options.entries_of(&folder).into_iter().partition(|entry| is_notice(entry));
            self.passed_over.extend(notices);
            match &entries[..] {
                [only] if options.is_wrapped_class(only) => {
                    (folder, is_unwrapped) = (only.clone(), true);
                }
                _ => {
                    self.unwrapped.extend(is_unwrapped.then_some(folder));
                    return entries;
                }
            }
        }
    }
}

impl ClassOptions<'_> {
    fn ignores(&self, path: &Path) -> bool {
        self.ignore.is_some_and(|ignore| ignore(path))
    }

    /// What is directly in `folder` and is neither hidden nor ignored, sorted by name.
    fn entries_of(&self, folder: &Path) -> Vec<PathBuf> {
        let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut entries =
            Vec::from_iter(all.filter(|it| !files::is_hidden(it) && !self.ignores(it)));
        entries.sort();
        entries
    }

    /// Whether the only entry of a class's folder is the class itself, as after unzipping.
    ///
    /// Otherwise it is the only student. That is so if it is empty, or if it is a tree of other
    /// code, such as a repository with a folder for each week. Neither can be accepted, so a wrong
    /// choice here cannot go unnoticed.
    fn is_wrapped_class(&self, only: &Path) -> bool {
        let mut inside = self.entries_of(only);
        inside.retain(|entry| !is_notice(entry));
        let is_other_code = || {
            inside.iter().all(|entry| may_be_a_class(entry))
                && StudentFiles::new(&[(only, String::new())]).is_all_other_code(self.method)
        };
        may_be_a_class(only) && !inside.is_empty() && !is_other_code()
    }
}

/// Whether it is a folder, and not one that Moodle made for a student.
fn may_be_a_class(path: &Path) -> bool {
    path.is_dir() && !downloads::has_moodle_name(path)
}

/// Whether it is a README or a licence, and not a student's `Readme.java` or `readme.zip`.
fn is_notice(path: &Path) -> bool {
    regex(r"(?i)^(?:readme|licen[cs]e(?:-mit|-apache)?)(?:\.\w+)?$").is_match(&name_of(path))
        && !path.is_dir()
        && !files::is_source_or_archive(path)
}
