//! Listing a student's own files.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::Language;

/// Folders that tools fill with other people's code, or with what they have built.
const TOOLS_FOLDERS: [&str; 5] =
    ["CMakeFiles", "__pycache__", "node_modules", "site-packages", "target"];

const ARCHIVE_ENDINGS: [&str; 10] =
    ["7z", "bz2", "gz", "jar", "rar", "tar", "tgz", "xz", "zip", "zst"];

#[derive(Clone, Debug)]
pub struct OwnFile {
    pub path: PathBuf,
    /// Its path among the student's other files, with no prefix from a download.
    pub name: PathBuf,
}

/// The files at or under `top`, at most `depth` folders deep. In each file's `name`, `top_name`
/// replaces `top`.
pub fn under<'a>(
    top: &'a Path,
    top_name: &'a str,
    depth: usize,
) -> impl Iterator<Item = walkdir::Result<OwnFile>> + 'a {
    let is_own = |path: &Path| !is_hidden(path) && !TOOLS_FOLDERS.contains(&&*name_of(path));
    // A link to a folder is not followed, so it is listed like a file.
    let is_entered =
        |it: &DirEntry| it.path().is_dir() && (it.depth() == 0 || !it.path_is_symlink());
    let walk = WalkDir::new(top).max_depth(depth).sort_by_file_name().into_iter();
    walk.filter_entry(move |entry| entry.depth() == 0 || is_own(entry.path()))
        .filter(move |entry| !entry.as_ref().is_ok_and(is_entered))
        .map(move |entry| {
            let path = entry?.into_path();
            let mut name = PathBuf::from(top_name);
            name.extend(path.components().skip(top.components().count()));
            Ok(OwnFile { path, name })
        })
}

/// Whether its name begins with a dot, or it is the `__MACOSX` folder that macOS adds to zip files.
pub fn is_hidden(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.') || name == "__MACOSX"
}

pub fn is_archive(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ARCHIVE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

pub fn is_source_or_archive(path: &Path) -> bool {
    Language::of(path).is_some() || is_archive(path)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
