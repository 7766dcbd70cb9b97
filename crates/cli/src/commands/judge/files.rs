//! Which of the files and folders that were named hold solutions.

use std::path::{Path, PathBuf};

use dungeon_judge::{Judge, Language};
use walkdir::{DirEntry, WalkDir};

use crate::output::{self, plain};

/// Folders that tools fill. Hidden ones are passed over too.
const NOT_THE_USERS: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "target", "venv"];

/// In the order given, and by name within a folder. What cannot be read stays in, to get a row.
pub fn solutions(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for root in paths {
        let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || is_the_users(entry)) {
            match entry {
                Ok(entry) if is_solution(&entry) => found.push(entry.into_path()),
                Ok(_) => {}
                Err(error) => match error.path() {
                    Some(path) if error.depth() == 0 || Language::of(path).is_some() => {
                        found.push(path.to_owned());
                    }
                    _ => output::note(plain(&error.to_string())),
                },
            }
        }
    }
    found
}

fn is_the_users(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !NOT_THE_USERS.contains(&&*name)
}

fn is_solution(entry: &DirEntry) -> bool {
    let (path, is_named) = (entry.path(), entry.depth() == 0);
    if !entry.file_type().is_file() {
        return false;
    }
    match Language::of(path) {
        Some(_) if is_named || Judge::recognises(path) => return true,
        Some(_) => passed_over(path, "nothing in it looks like a solution"),
        None => passed_over(path, "it is in no language that the judge knows"),
    }
    false
}

/// A teacher must be able to see that no student's work was left out.
fn passed_over(path: &Path, why: &str) {
    output::note(format_args!("passed over {}: {why}", output::name(path)));
}
