//! Checks of English prose.

mod verse;

use vcheck_text::english::Unpronounceable;

use crate::CannotJudge;

registry! {
    "sentences" => sentences::Sentences,
    "syllables" => syllables::Syllables,
    "readability" => readability::Readability,
    "rhyme" => rhyme::Rhyme,
    "passive" => passive::Passive,
    "imperative" => imperative::Imperative,
}

impl From<Unpronounceable> for CannotJudge {
    fn from(error: Unpronounceable) -> Self {
        Self::work(error.to_string())
    }
}
