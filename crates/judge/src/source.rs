//! A solution file's text, and edits to it that keep every line where it was.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use regex::Regex;

const MAX_BYTES: u64 = 1 << 20;

/// The ways in which the judge's languages read standard input.
const READS_INPUT: &str = concat!(
    r"(?i:stdin)|\b(?:raw_)?input\s*\(|\bcin\s*>>|\b(?:scanf|getchar|readline)\b",
    r"|System\.in\b|fmt\.Scan|\b(?:open|readFileSync)\(0"
);

/// Compiles one of this crate's own patterns.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tests use every pattern")
}

#[derive(Clone)]
pub struct Source {
    pub text: String,
    /// The text with spaces for its comments and strings. An offset means the same in both.
    pub code: String,
}

impl Source {
    /// Reads a file whose comments and strings match the pattern `prose`.
    pub fn read(path: &Path, prose: &str) -> io::Result<Self> {
        let mut bytes = Vec::new();
        if File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(io::Error::other("it is larger than the limit of 1 MiB"));
        }
        Ok(Self::new(&encoding_rs::UTF_8.decode(&bytes).0, prose))
    }

    pub fn new(text: &str, prose: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let code = regex(prose).replace_all(&text, |found: &regex::Captures| spaces(&found[0]));
        Self { code: code.into_owned(), text }
    }

    /// Keeps only what an editor's LeetCode plug-in would submit, if the file marks that.
    pub fn keep_marked(&mut self) {
        let marked = regex(r"@lc code=start.*\n((?s:.*?))(?m:^).*@lc code=end");
        if let Some(kept) = marked.captures(&self.text).and_then(|found| found.get(1)) {
            let kept = kept.range();
            self.replace(kept.end..self.text.len(), "");
            self.replace(0..kept.start, &"\n".repeat(self.text[..kept.start].lines().count()));
        }
    }

    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }

    pub fn reads_input(&self) -> bool {
        self.has(READS_INPUT) || self.text.contains("/dev/stdin")
    }

    /// Overwrites with spaces the first group of each match of `pattern` in the code.
    pub fn erase(&mut self, pattern: &str) {
        let pattern = regex(pattern);
        let groups = pattern.captures_iter(&self.code).filter_map(|found| found.get(1));
        for range in groups.map(|group| group.range()).collect::<Vec<_>>() {
            self.replace(range.clone(), &spaces(&self.text[range]));
        }
    }

    pub fn replace(&mut self, range: Range<usize>, with: &str) {
        self.text.replace_range(range.clone(), with);
        self.code.replace_range(range, with);
    }

    /// Where the block ends whose `{` is just before `inside`.
    pub fn closing_brace(&self, inside: usize) -> Option<usize> {
        let mut depth = 1;
        let (offset, _) = self.code[inside..].match_indices(['{', '}']).find(|&(_, brace)| {
            depth += if brace == "{" { 1 } else { -1 };
            depth == 0
        })?;
        Some(inside + offset)
    }
}

/// A space for each byte, but for line breaks.
fn spaces(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}
