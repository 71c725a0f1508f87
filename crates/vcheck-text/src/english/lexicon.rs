//! Parts of speech of common words, and the closed classes that several measures share.

use super::table::{Table, word_sets};

static LEXICON: Table = Table(include_bytes!("../../data/english/lexicon.bin"));
const USUAL_SHIFT: u32 = 12;

word_sets! {
    pub DETERMINERS = "a an the this that these those my your his her its our their some any no every each all both
        another either neither several such";
    pub SUBJECT_PRONOUNS = "i you he she it we they there who u";
    pub OBJECT_PRONOUNS = "me you him her it us them myself yourself yourselves himself herself itself ourselves
        themselves someone somebody something anyone anybody anything everyone everybody everything nothing nobody";
    pub PREPOSITIONS = "about above across after against along among around as at before behind below beneath beside
        between beyond by despite during for from in inside into like near of off on onto outside over per since
        through throughout to toward towards under unlike until upon via with within without";
    pub CONJUNCTIONS = "and or but nor so yet because although though while whereas if unless when whenever where
        wherever whether once than that which who whom whose what why how";
    /// Auxiliaries and modals that agree with a subject, less any `n't`.
    pub FINITE_AUXILIARIES = "am is are was were has have had do does did can cannot could may might must shall should
        will would isnt arent wasnt werent hasnt havent doesnt didnt dont cant wont couldnt wouldnt shouldnt";
}

/// A part of speech, in the order of the table's bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Noun,
    Plural,
    Verb,
    ThirdPerson,
    Past,
    Participle,
    Gerund,
    Adjective,
    Adverb,
    Function,
}

/// What the lexicon knows of one word. It knows nothing of names.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry(u32);

impl Entry {
    pub fn of(word: &str) -> Self {
        Self(LEXICON.get(word).next().unwrap_or(0))
    }

    pub fn is_known(self) -> bool {
        self.0 != 0
    }

    pub fn can_be(self, class: Class) -> bool {
        self.0 >> class as u32 & 1 == 1
    }

    pub fn is_usually(self, classes: &[Class]) -> bool {
        self.is_known() && classes.iter().any(|&class| self.0 >> USUAL_SHIFT == class as u32)
    }
}
