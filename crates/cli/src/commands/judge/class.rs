//! `dungeon judge` on a class: a row for each solution, and notes on how the folder was read.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use dungeon_judge::{Class, ClassOptions, JudgeError, Report};
use same_file::Handle;

use super::Judge;
use super::rows::{Row, first_few};
use crate::{interrupt, output};

/// The most files that a note names.
const MAX_IN_NOTE: usize = 10;

impl Judge {
    /// Prints a row as each solution is done, and returns whether all were accepted.
    pub(super) fn judge_class(&self) -> Result<bool> {
        let class = self.find_class();
        let paths = &class.to_judge;
        ensure!(!paths.is_empty(), "found no solution to judge");
        let names = Vec::from_iter(paths.iter().map(|path| path.to_string_lossy().into_owned()));
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let (stop, mut accepted, mut told) = (interrupt::defer()?, 0, HashSet::new());
        for (index, (path, name)) in paths.iter().zip(names).enumerate() {
            ensure!(!interrupt::is_requested(), JudgeError::Interrupted);
            let label = format!("{} of {}: ", index + 1, paths.len());
            let result = self.judge(&class.submission(path), &label, stop);
            // A missing solution needs only its row. Any other error or note is printed in full, once.
            match &result {
                Err(JudgeError::Interrupted) => return Err(JudgeError::Interrupted.into()),
                Err(JudgeError::NoSolution { .. }) => {}
                Err(error) if told.insert(error.to_string()) => output::error(error),
                Ok(Report { note: Some(notes), .. }) => {
                    notes.lines().filter(|&note| told.insert(note.into())).for_each(output::note);
                }
                _ => {}
            }
            let row = Row::new(Some(name), &result).with_other_files(class.other_files(path));
            accepted += usize::from(row.is_accepted());
            self.print(&row, index == 0, width)?;
            // If nobody reads the rows, only the exit status matters, and one failure settles it.
            if output::is_unread() && accepted <= index {
                return Ok(false);
            }
        }
        let archives = Vec::from_iter(class.other_archives().map(|path| output::name(path)));
        if !archives.is_empty() {
            let names = first_few(&archives, MAX_IN_NOTE);
            output::note(format_args!("archives are not opened, so nothing was judged in {names}"));
        }
        output::note(summary(&class, accepted));
        Ok(accepted == paths.len())
    }

    /// Finds the submissions, and prints a note on anything that the user may not expect.
    fn find_class(&self) -> Class {
        let mut options = ClassOptions::default();
        options.method = self.method.as_deref();
        options.canvas = self.canvas;
        options.ignore = Some(is_the_sheet);
        let class = Class::find_with(&self.paths, options);

        for folder in class.unwrapped.iter().map(|folder| output::name(folder)) {
            output::note(format_args!(
                "{folder} is alone in its folder, so each entry in it is taken for one student; \
                 if it is all one student's work, give the path of the solution"
            ));
        }
        if !class.passed_over.is_empty() {
            let names = Vec::from_iter(class.passed_over.iter().map(|path| output::name(path)));
            output::note(format_args!("skipped {}", first_few(&names, MAX_IN_NOTE)));
        }
        if self.paths.iter().filter(|path| path.is_dir()).count() > 1 {
            output::note(
                "each folder is taken for a whole class; if they are students' folders, \
                 give the folder that holds them",
            );
        }
        if class.may_be_from_canvas {
            output::note(
                "if this is a download from Canvas, add --canvas to judge each student's files together",
            );
        }
        class
    }
}

/// The last note, such as `5 of 6 accepted, in 4 submissions; the rows list 2 other files`.
fn summary(class: &Class, accepted: usize) -> String {
    let rows = class.to_judge.len();
    let submissions = match class.students {
        students if students >= rows => String::new(),
        1 => ", all in one submission".to_owned(),
        students => format!(", in {students} submissions"),
    };
    let others = match class.to_judge.iter().map(|path| class.other_files(path).len()).sum() {
        0_usize => String::new(),
        1 => "; the rows list 1 other file".to_owned(),
        files => format!("; the rows list {files} other files"),
    };
    format!("{accepted} of {rows} accepted{submissions}{others}")
}

/// Whether `path` is the file that the rows are going to, as after `> homework/grades.csv`.
fn is_the_sheet(path: &Path) -> bool {
    // Opening anything but a plain file, such as a named pipe, could wait for ever.
    path.is_file()
        && matches!((Handle::from_path(path), Handle::stdout()), (Ok(file), Ok(out)) if file == out)
}
