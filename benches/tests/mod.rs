//! Nothing here depends on how long anything takes.

mod checks;
mod report;
mod targets;

use std::path::{Path, PathBuf};

use crate::Results;

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The results that the committed report is made from.
fn recorded() -> Results {
    crate::report::current_results(&workspace()).unwrap().0
}
