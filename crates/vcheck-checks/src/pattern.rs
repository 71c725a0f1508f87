//! A user's regex over text, compiled no further than the text needs.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use regex_automata::meta::Regex;
use regex_automata::util::syntax;
use vcheck_text::chars::nfc;
use vcheck_text::subject::{Form, Subject};

use crate::{CannotJudge, Setup};

const RECENT_PATTERNS: usize = 128;
/// What could name a character beyond ASCII, or tell the two modes apart.
const BEYOND_ASCII: [&str; 4] = [r"\x", r"\u", r"\U", "-u"];

/// Under `(?m)`, `^` and `$` take CRLF as one line end.
pub struct Pattern {
    source: String,
    form: Form,
    /// On ASCII text this finds the same matches, and it compiles several times as fast.
    ascii: Option<Regex>,
    unicode: OnceLock<Result<Regex, CannotJudge>>,
}

impl Pattern {
    pub fn new(written: &str) -> Result<Arc<Self>, CannotJudge> {
        // The rows of a batch repeat a pattern under other bounds, and compiling it costs more than judging a row.
        static RECENT: Mutex<VecDeque<Arc<Pattern>>> = Mutex::new(VecDeque::new());
        let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let source = nfc(written).into_owned();
        if let Some(known) = recent().iter().find(|pattern| pattern.source == source) {
            return Ok(Arc::clone(known));
        }
        let is_plain = source.is_ascii() && !BEYOND_ASCII.iter().any(|piece| source.contains(piece));
        let ascii = is_plain.then(|| compile(&source, false).ok()).flatten();
        let pattern = Arc::new(Self { form: Form::of(&source), source, ascii, unicode: OnceLock::new() });
        if pattern.ascii.is_none() {
            pattern.unicode()?;
        }
        let mut recent = recent();
        recent.truncate(RECENT_PATTERNS - 1);
        recent.push_front(Arc::clone(&pattern));
        Ok(pattern)
    }

    /// The text in the form that the pattern takes for granted, and the regex to search it with.
    pub fn on<'t>(&self, text: &'t str) -> Result<(Subject<'t>, &Regex), CannotJudge> {
        let regex = self.ascii.as_ref().filter(|_| text.is_ascii()).map_or_else(|| self.unicode(), Ok)?;
        Ok((self.form.apply(text), regex))
    }

    fn unicode(&self) -> Result<&Regex, CannotJudge> {
        self.unicode.get_or_init(|| compile(&self.source, true)).as_ref().map_err(Clone::clone)
    }
}

fn compile(source: &str, unicode: bool) -> Result<Regex, CannotJudge> {
    let syntax = syntax::Config::new().crlf(true).unicode(unicode).utf8(unicode);
    Setup::compile(source, |source| {
        Regex::builder().syntax(syntax).configure(Regex::config().utf8_empty(unicode)).build(source).map_err(|error| {
            match (error.size_limit(), error.syntax_error()) {
                (Some(limit), _) => regex::Error::CompiledTooBig(limit),
                (None, fault) => regex::Error::Syntax(fault.map_or(error.to_string(), ToString::to_string)),
            }
        })
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Pattern;

    const PIECES: &str =
        r"a K s . \w \W \s \S \d \D \b \B ^ $ (?i) (?m) (?s) * +? | [^a] [[:upper:]] (k|\n) \pL é \u212A";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn either_mode_finds_what_the_regex_crate_does(
            pieces in prop::collection::vec(prop::sample::select(PIECES.split(' ').collect::<Vec<_>>()), 1..5),
            text in "[akKsS1_ \x0b\x1c\r\n.]{0,12}é?",
        ) {
            let source = pieces.concat();
            let Ok(reference) = regex::RegexBuilder::new(&source).crlf(true).build() else {
                prop_assert!(Pattern::new(&source).is_err());
                return Ok(());
            };
            let pattern = Pattern::new(&source).unwrap();
            let (subject, regex) = pattern.on(&text).unwrap();
            let found: Vec<_> = regex.find_iter(subject.text.as_ref()).map(|found| found.range()).collect();
            prop_assert_eq!(found, reference.find_iter(&subject.text).map(|found| found.range()).collect::<Vec<_>>());
        }
    }
}
