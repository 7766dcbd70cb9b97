//! The names that Moodle and Canvas give to the files of a download.
//!
//! Both put a prefix that identifies the student before each file's own name. This module groups
//! the entries of a class's folder by that prefix, and restores the names, so that imports work.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::files::name_of;
use super::hand_in::NamedEntry;
use crate::Language;
use crate::parsing::source::regex;

/// Moodle's prefix, as in `Ann Lee_11_assignsubmission_file_hp.py`. A group may have no number.
const MOODLE: &str = r"^(?<student>.+?)_assignsubmission_[a-z]+_?";

/// Canvas's prefix under anonymous grading, as in `LATE_anon_Xk3pQ_501_hp.py`.
const CANVAS_ANONYMOUS: &str = r"^(?:LATE_)?(?<student>anon_[[:alnum:]]+)_(?<file>\d+)_";

/// The end of Canvas's usual prefix, as in `leeann_LATE_11_501_hp.py`. The student's name comes
/// before it.
const CANVAS_IDS: &str = r"^_(?i:LATE_)?(?<user>\d+)_(?<file>\d+)_";

/// What Canvas adds before the ending of a file whose name was uploaded before: a count or a UUID.
const CANVAS_SUFFIX: &str =
    r"(?:-\d+|(?:-\d+)?-[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(?<ending>\.\w+)$";

/// A number below this is more likely to count groups or exercises than to be the id of a file.
const MIN_FILE_ID: u64 = 100;

/// What a site put before a file's own name.
struct Prefix {
    /// The same for all the files of one student or group.
    student: String,
    /// Its length in bytes.
    length: usize,
    /// Canvas's id for the file. A later upload has a larger one.
    file_id: Option<u64>,
}

pub fn has_moodle_name(entry: &Path) -> bool {
    regex(MOODLE).is_match(&name_of(entry))
}

/// Whether any entry has a name of the form that Canvas gives. Other names can have it by chance.
pub fn any_has_canvas_name(entries: &[PathBuf]) -> bool {
    let patterns = Patterns::new();
    let mut names = entries.iter().map(|entry| name_of(entry));
    names.any(|name| patterns.moodle(&name).is_none() && patterns.canvas(&name, &[]).is_some())
}

/// The entries of each student, in the order of `entries`. An entry with no prefix is a student of
/// its own. Canvas's prefixes count only if `canvas` is set.
pub fn by_student(entries: &[PathBuf], canvas: bool) -> Vec<Vec<NamedEntry<'_>>> {
    struct Student<'a> {
        /// The folder of the download, and the student's part of the prefix.
        key: Option<PathBuf>,
        parts: Vec<NamedEntry<'a>>,
        /// The id and the index in `parts` of each file from Canvas.
        uploads: Vec<(u64, usize)>,
    }

    let patterns = Patterns::new();
    let names = Vec::from_iter(entries.iter().map(|entry| name_of(entry)));
    let mut students: Vec<Student<'_>> = Vec::new();
    for (entry, name) in entries.iter().zip(&names) {
        let from_canvas = || if canvas { patterns.canvas(name, &names) } else { None };
        let prefix = patterns.moodle(name).or_else(from_canvas);
        let key = prefix.as_ref().map(|prefix| entry.with_file_name(&prefix.student));
        let known = students.iter().position(|student| key.is_some() && student.key == key);
        let index = known.unwrap_or_else(|| {
            students.push(Student { key, parts: Vec::new(), uploads: Vec::new() });
            students.len() - 1
        });
        let Student { parts, uploads, .. } = &mut students[index];
        let (length, file_id) = prefix.map_or((0, None), |prefix| (prefix.length, prefix.file_id));
        uploads.extend(file_id.map(|id| (id, parts.len())));
        parts.push((entry, name[length..].to_owned()));
    }

    for Student { parts, uploads, .. } in &mut students {
        // If two uploads had the same name, the later one gets it back.
        uploads.sort();
        for &(_, index) in uploads.iter().rev() {
            patterns.remove_suffix(parts, index);
        }
    }
    students.into_iter().map(|student| student.parts).collect()
}

/// The patterns above, compiled once for a class.
struct Patterns {
    moodle: Regex,
    anonymous: Regex,
    ids: Regex,
    suffix: Regex,
}

impl Patterns {
    fn new() -> Self {
        let [moodle, anonymous, ids, suffix] =
            [MOODLE, CANVAS_ANONYMOUS, CANVAS_IDS, CANVAS_SUFFIX].map(regex);
        Self { moodle, anonymous, ids, suffix }
    }

    fn moodle(&self, name: &str) -> Option<Prefix> {
        let found = self.moodle.captures(name)?;
        Some(Prefix { student: found["student"].to_owned(), length: found[0].len(), file_id: None })
    }

    /// Canvas's prefix on `name`, which is one of `all_names`.
    ///
    /// A group's name and a file's own name can both have numbers in them, so the two ids may be at
    /// several places: compare `lab_2_1_11_501_hp.py` with `ann_11_501_174_hp.py`. This takes the
    /// first place where the second number can be a file's id: it is not small, and no other name
    /// has the same prefix.
    fn canvas(&self, name: &str, all_names: &[String]) -> Option<Prefix> {
        if let Some(found) = self.anonymous.captures(name) {
            let (student, file_id) = (found["student"].to_owned(), found["file"].parse().ok());
            return Some(Prefix { student, length: found[0].len(), file_id });
        }
        let prefixes = name.match_indices('_').filter_map(|(start, _)| {
            let found = self.ids.captures(&name[start..])?;
            Some(Prefix {
                student: format!("{}_{}", &name[..start], &found["user"]),
                length: start + found[0].len(),
                file_id: found["file"].parse().ok(),
            })
        });
        prefixes.min_by_key(|prefix| {
            let sharing = all_names.iter().filter(|it| it.starts_with(&name[..prefix.length]));
            (prefix.file_id < Some(MIN_FILE_ID), sharing.count() > 1)
        })
    }

    /// Renames `parts[index]` from `step-1.py` to `step.py`. It keeps its name if the shorter one is
    /// taken, or if the student's code uses the longer one, as in `#include "step-1.h"`.
    fn remove_suffix(&self, parts: &mut [NamedEntry<'_>], index: usize) {
        let name = &parts[index].1;
        let shorter = self.suffix.replace(name, "$ending").into_owned();
        let stem = name.rsplit_once('.').map_or(&**name, |(stem, _)| stem);
        let quoted = regex(&format!(r#"{}(?:\.\w+)?["']"#, regex_lite::escape(stem)));
        let uses_it = |path: &Path| {
            let source = Language::of(path).and_then(|language| language.read(path).ok());
            source.is_some_and(|source| quoted.is_match(&source.text))
        };
        let is_taken = parts.iter().any(|(_, other)| *other == shorter);
        if !is_taken && !parts.iter().any(|&(path, _)| path != parts[index].0 && uses_it(path)) {
            parts[index].1 = shorter;
        }
    }
}
