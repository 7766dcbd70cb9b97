//! A mistake that was found in a solution, in words for its author.

use std::fmt;

use super::Mistake;
use super::slips::Slip;

/// A mistake that a solution has. It prints as a paragraph: what is wrong, where, and how to fix it.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    mistake: &'static Mistake,
    slip: Option<&'static Slip>,
    /// Another slip that gives the same answers.
    alternative: Option<&'static Slip>,
}

impl Finding {
    pub(super) fn of_slip(slip: &'static Slip, alternative: Option<&'static Slip>) -> Self {
        Self { mistake: Mistake::named(slip.name), slip: Some(slip), alternative }
    }

    /// The known mistake that it is a version of.
    #[must_use]
    pub fn mistake(&self) -> &'static Mistake {
        self.mistake
    }
}

impl From<&'static Mistake> for Finding {
    fn from(mistake: &'static Mistake) -> Self {
        Self { mistake, slip: None, alternative: None }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let explanation = self.mistake.explanation;
        let Some(slip) = self.slip else { return f.write_str(explanation) };
        // The slip's own sentence replaces the general one.
        let (_, advice) = explanation.split_once(". ").expect("advice follows the first sentence");
        let mut fault = slip.description.clone();
        fault[..1].make_ascii_uppercase();
        write!(f, "{fault}. {advice}")?;
        match self.alternative {
            Some(other) => {
                write!(f, " A different slip would give the same answers: {}.", other.description)
            }
            None => Ok(()),
        }
    }
}
