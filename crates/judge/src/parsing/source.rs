//! A source file's text, with searches that skip comments and strings, and edits that keep line numbers.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use regex_lite::{Captures, Regex};

pub const MAX_BYTES: u64 = 1 << 20;

/// Compiles one of this crate's own patterns.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tests use every pattern")
}

/// Where a whole match is.
pub fn range_of(found: &Captures<'_>) -> Range<usize> {
    found.get(0).expect("group 0 is the match").range()
}

/// Where the first group is that took part in a match.
fn first_group(found: &Captures<'_>) -> Option<Range<usize>> {
    found.iter().skip(1).flatten().next().map(|group| group.range())
}

#[derive(Clone)]
pub struct Source {
    pub text: String,
    /// The text as patterns see it. Comments and strings are spaces. Each byte of a character
    /// outside ASCII is `_`, so that `\w+` matches a name such as `Lösung`. An offset means the
    /// same here as in the text.
    pub code: String,
}

impl Source {
    /// Reads a file whose comments and strings match the pattern `non_code`.
    pub fn read(path: &Path, non_code: &str) -> io::Result<Self> {
        // Opening anything else, such as a named pipe, could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        let mut bytes = Vec::new();
        if File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(io::Error::other("it is larger than the limit of 1 MiB"));
        }
        Ok(Self::new(&encoding_rs::UTF_8.decode(&bytes).0, non_code))
    }

    pub fn new(text: &str, non_code: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let code = regex(non_code).replace_all(&text, |found: &Captures| spaces(&found[0]));
        Self { code: ascii(&code), text }
    }

    /// Keeps only what an editor's LeetCode plug-in would submit, if the file marks that.
    pub fn keep_marked(&mut self) {
        let marked = regex(r"@lc code=start.*\n((?s:.*?))(?m:^).*@lc code=end");
        if let Some(kept) = marked.captures(&self.text).as_ref().and_then(first_group) {
            self.replace(kept.end..self.text.len(), "");
            self.replace(0..kept.start, &"\n".repeat(self.text[..kept.start].lines().count()));
        }
    }

    /// Whether `pattern` matches outside comments and strings.
    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }

    /// Whether the code has `name` as a whole word.
    pub fn mentions(&self, name: &str) -> bool {
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let name = ascii(name);
        self.code.split(|c| !is_in_name(c)).any(|word| word == name)
    }

    /// The text of the first group of each match of `pattern` in the code.
    pub fn captured(&self, pattern: &str) -> Vec<&str> {
        self.groups(pattern).into_iter().map(|range| &self.text[range]).collect()
    }

    /// Where the first group is, for each match of `pattern` in the code.
    pub fn groups(&self, pattern: &str) -> Vec<Range<usize>> {
        regex(pattern).captures_iter(&self.code).filter_map(|found| first_group(&found)).collect()
    }

    /// Overwrites with spaces the first group of each match of `pattern` in the code.
    pub fn erase(&mut self, pattern: &str) {
        for range in self.groups(pattern) {
            self.replace(range.clone(), &spaces(&self.text[range]));
        }
    }

    /// Puts `with` in place of the first group of each match of `pattern` in the code.
    pub fn substitute(&mut self, pattern: &str, with: &str) {
        for range in self.groups(pattern).into_iter().rev() {
            self.replace(range, with);
        }
    }

    pub fn replace(&mut self, range: Range<usize>, with: &str) {
        self.text.replace_range(range.clone(), with);
        self.code.replace_range(range, &ascii(with));
    }

    pub fn insert(&mut self, at: usize, text: &str) {
        self.replace(at..at, text);
    }

    /// Adds `text` on new lines after the last one.
    pub fn append(&mut self, text: &str) {
        self.insert(self.text.len(), &format!("\n{text}\n"));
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

    /// The same source, where patterns see only what is outside all braces.
    pub fn top_level(&self) -> Self {
        let mut depth = 0_usize;
        let outside = self.code.chars().map(|c| {
            depth = depth.saturating_sub(usize::from(c == '}'));
            let seen = if depth == 0 { c } else { ' ' };
            depth += usize::from(c == '{');
            seen
        });
        Self { text: self.text.clone(), code: outside.collect() }
    }
}

/// A space for each byte, except that line breaks are kept.
fn spaces(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

/// `text` in the form of [`Source::code`].
pub fn ascii(text: &str) -> String {
    let bytes = text.chars().flat_map(|c| {
        let stand_in = if c.is_whitespace() { ' ' } else { '_' };
        std::iter::repeat_n(if c.is_ascii() { c } else { stand_in }, c.len_utf8())
    });
    bytes.collect()
}
