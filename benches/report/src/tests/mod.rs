//! Tests of the report. None depends on how long anything takes.

mod checks;
mod report;

use std::path::{Path, PathBuf};

use crate::Results;

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The results that the committed report is made from.
fn recorded() -> Results {
    Results::open(&workspace().join("benches/report/results.csv")).unwrap()
}
