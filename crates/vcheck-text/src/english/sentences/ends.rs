//! Decides whether one mark ends a sentence, from the words on either side of it.

use super::abbreviations;
use crate::english::lexicon::{CONJUNCTIONS, DETERMINERS, FINITE_AUXILIARIES, PREPOSITIONS, SUBJECT_PRONOUNS};
use crate::english::table::word_sets;

/// How many bytes of context are read on either side, which keeps the work linear.
const CONTEXT: usize = 48;
const CLOSERS: [char; 14] = ['"', '\'', '”', '’', '»', ')', ']', '}', '*', '_', '~', '」', '』', '）'];

word_sets! {
    SPEECH_VERBS = "said says asked asks replied replies cried shouted yelled whispered exclaimed answered called
        muttered screamed demanded wondered added wrote laughed sighed gasped snapped roared thought inquired";
    NAMES_WITH_A_BANG = "yahoo jeopardy wham joomla yum";
    INTERJECTIONS = "oh o ah alas lo";
}

/// A run of closing punctuation or emoji, with the quotes and brackets that follow it.
pub(super) struct Mark<'a> {
    /// The sentence so far.
    before: &'a str,
    stops: &'a str,
    closers: &'a str,
    after: &'a str,
    kind: Kind,
    /// The mark is in brackets that were opened inside the sentence.
    in_aside: bool,
    closes_aside: bool,
    pub end: usize,
}

#[derive(PartialEq)]
enum Kind {
    Period,
    Ellipsis,
    Exclamation,
    Emoji,
    /// The full stop of a script that has no capitals to tell by.
    Certain,
}

pub(super) fn is_emoji(c: char) -> bool {
    matches!(c, '\u{1f000}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}' | '\u{2b50}'..='\u{2b55}' | '\u{23e9}'..='\u{23f3}')
}

fn is_certain_stop(c: char) -> bool {
    matches!(c, '。' | '！' | '？' | '।' | '॥' | '؟' | '።')
}

fn is_stop(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | '…' | '‼' | '⁉' | '‽') || is_certain_stop(c)
}

/// The word that `text` ends with, inner periods included.
pub(super) fn last_word(text: &str) -> &str {
    let near = &text[text.ceil_char_boundary(text.len().saturating_sub(CONTEXT))..];
    let rest = near.trim_end_matches(|c: char| c.is_alphanumeric() || matches!(c, '.' | '°' | '\'' | '’' | '&'));
    let word = near[rest.len()..].trim_start_matches(['.', '\'', '’']);
    if word.contains("..") { word.rsplit('.').next().unwrap_or(word) } else { word }
}

/// The first word of `text`, past any opening marks, and the little that follows it.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let near = text[..text.floor_char_boundary(CONTEXT)].trim_start_matches(|c: char| !c.is_alphanumeric());
    near.split_at(near.find(|c: char| !c.is_alphanumeric()).unwrap_or(near.len()))
}

fn skip_stops(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_stop);
        match text.strip_prefix(" .") {
            Some(rest) if !rest.starts_with(char::is_alphanumeric) => text = rest,
            _ => return text,
        }
    }
}

/// Skips closing marks and footnote references such as `[12]`.
fn skip_closers(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(CLOSERS);
        let note = text.strip_prefix('[').map(|note| note.trim_start_matches(|c: char| c.is_ascii_digit() || c == '^'));
        match note.and_then(|rest| rest.strip_prefix(']')) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// Skips emoji and emoticons, which belong to the sentence before them.
fn skip_emoji(mut text: &str) -> &str {
    loop {
        let spaced = text.trim_start_matches(' ');
        let face = spaced.strip_prefix([':', ';']).map(|rest| rest.strip_prefix('-').unwrap_or(rest));
        let face = face.and_then(|rest| rest.strip_prefix([')', '(', 'D', 'P', 'p']));
        let emoji =
            spaced.strip_prefix(|c| is_emoji(c) || matches!(c, '\u{200d}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}'));
        match emoji.or(face.filter(|rest| !rest.starts_with(char::is_alphanumeric))) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

impl<'a> Mark<'a> {
    /// The mark at `at` in `text`, which starts with its sentence. An aside lasts until `aside_end`.
    pub fn read(text: &'a str, at: usize, aside_end: usize) -> Option<Self> {
        let (before, rest) = text.split_at(at);
        let first = rest.chars().next()?;
        let is_smile = first == ')' && (before.ends_with(" :") || before.ends_with(" :-") || before.ends_with(" ;"));
        if !is_stop(first) && !is_emoji(first) && !is_smile {
            return None;
        }
        let after_stops = if is_stop(first) { skip_stops(rest) } else { skip_emoji(&rest[first.len_utf8()..]) };
        let stops = &rest[..rest.len() - after_stops.len()];
        let after_closers = skip_closers(after_stops);
        let after = skip_emoji(after_closers);
        let kind = match stops {
            "." => Kind::Period,
            _ if !is_stop(first) => Kind::Emoji,
            _ if is_certain_stop(first) => Kind::Certain,
            _ if stops.chars().all(|c| matches!(c, '.' | '…' | ' ')) => Kind::Ellipsis,
            _ => Kind::Exclamation,
        };
        let closers = &after_stops[..after_stops.len() - after_closers.len()];
        let end = text.len() - after.len();
        let (in_aside, closes_aside) = (end <= aside_end, (at..end).contains(&aside_end) && aside_end > 0);
        Some(Self { before, stops, closers, after, kind, in_aside, closes_aside, end })
    }

    pub fn ends_sentence(&self) -> bool {
        if self.kind == Kind::Certain {
            return true;
        }
        if self.in_aside || !self.before.ends_with(|c| !matches!(c, '[' | '(')) {
            return false;
        }
        if !self.after.starts_with(char::is_whitespace) {
            return self.lacks_only_a_space();
        }
        let following = self.after.trim_start();
        if following.starts_with([',', ';', ':', '=']) || is_citation(following) {
            return false;
        }
        let (next, beyond) = first_word(following);
        let is_lower = next.starts_with(char::is_lowercase) && !next.contains(char::is_uppercase);
        let is_enclosed = self.closers.contains(|c| !matches!(c, '*' | '_'));
        if (is_lower && is_enclosed) || (self.closes_aside && !abbreviations::opens_sentence(next, beyond)) {
            return false;
        }
        match self.kind {
            Kind::Period => is_enclosed || abbreviations::period_ends_sentence(self.before, next, beyond),
            Kind::Ellipsis => !is_lower && self.ellipsis_ends(next),
            Kind::Exclamation => self.exclamation_ends(next, beyond, is_lower),
            _ => next.starts_with(char::is_uppercase) && self.could_be_complete(),
        }
    }

    /// `It rained.We left`, but not `example.com` or `user.Name`.
    fn lacks_only_a_space(&self) -> bool {
        if !self.after.starts_with(char::is_uppercase) {
            return false;
        }
        let word = last_word(self.before);
        let (next, beyond) = first_word(self.after);
        word.len() > 1
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && self.before[..self.before.len() - word.len()].ends_with(' ')
            && beyond.starts_with([' ', '\'', '’', ','])
            && self.closers.is_empty()
            && abbreviations::is_grammatical_opener(next)
            && match self.kind {
                Kind::Period => abbreviations::period_ends_sentence(self.before, next, beyond),
                Kind::Ellipsis => self.ellipsis_ends(next),
                _ => true,
            }
    }

    /// Three dots before `I` or a number are a pause; two or four are a full stop.
    fn ellipsis_ends(&self, next: &str) -> bool {
        let is_three = matches!(self.stops, "..." | "…" | ". . .");
        let is_unclear = next == "I" || next.starts_with(|c: char| c.is_ascii_digit());
        !(is_three && is_unclear) && self.could_be_complete()
    }

    fn exclamation_ends(&self, next: &str, beyond: &str, is_lower: bool) -> bool {
        let word = last_word(self.before);
        if self.closers.contains(['"', '”', '\'', '’']) {
            // `"Why?" Tom asked.`
            let (second, beyond) = first_word(beyond);
            let is_tag = |verb, rest: &str| SPEECH_VERBS.has(verb) && !rest.starts_with(" that");
            let (third, rest) = first_word(beyond);
            let is_full_name = second.starts_with(char::is_uppercase);
            return (SUBJECT_PRONOUNS.has(next) && next != "I")
                || !(is_tag(second, beyond) || (is_full_name && is_tag(third, rest)));
        }
        if self.stops == "!" && NAMES_WITH_A_BANG.has(word) {
            return abbreviations::opens_sentence(next, beyond);
        }
        let is_title = self.before.len() > word.len() && word.starts_with(char::is_uppercase);
        let runs_on = PREPOSITIONS.has(next) || matches!(next, "is" | "was" | "has" | "and");
        !(is_lower && (INTERJECTIONS.has(word) || !self.closers.is_empty() || (is_title && runs_on)))
    }

    /// Whether the words so far could stand alone: `I ❤️ Paris` and `The winner is... Ann` go on.
    fn could_be_complete(&self) -> bool {
        let before = self.before.trim_end_matches(|c| self.stops.starts_with(')') && ":;-".contains(c)).trim_end();
        let word = last_word(before);
        let is_only_word = before.len() == word.len();
        let needs_more = matches!(word, "I" | "we" | "a" | "an" | "the" | "my" | "our" | "your" | "and" | "or" | "but")
            || matches!(word, "is" | "are" | "was" | "of" | "to" | "with" | "for" | "from" | "in" | "at")
            || (is_only_word
                && (SUBJECT_PRONOUNS.has(word)
                    || DETERMINERS.has(word)
                    || CONJUNCTIONS.has(word)
                    || FINITE_AUXILIARIES.has(word)));
        !needs_more && !before.ends_with(':')
    }
}

/// `(Smith 55).`: a bracket with a number, which the sentence's own period follows.
fn is_citation(text: &str) -> bool {
    text.starts_with('(')
        && text[..text.floor_char_boundary(CONTEXT)].split_once(')').is_some_and(|(inside, after)| {
            inside.ends_with(|c: char| c.is_ascii_digit()) && after.starts_with(['.', ','])
        })
}
