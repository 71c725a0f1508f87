//! The body of an email, letter or commit message.

use std::ops::Range;

use crate::kind::has_alphanumeric;
use crate::lines::{self, span_of};
use crate::terms::fold;
use crate::{urls, words};

const HEADERS: &str = "subject|re|to|from|cc|bcc|date|betreff|objet|asunto";
const GREETINGS: &str = "hi|hello|hey|dear|greetings|good morning|good afternoon|good evening|morning|hiya|howdy|\
    to whom it may concern|hallo|liebe|lieber|sehr geehrte|sehr geehrter|bonjour|hola|ciao|olá";
const ADDRESSEES: &str = "all|team|there|everyone|everybody|folks|and|&|or|again|both|friends|colleagues";
/// A sign-off is made of these words alone.
const SIGN_OFF_WORDS: &str = "best|regards|kind|kindest|warm|warmest|warmly|wishes|sincerely|yours|truly|faithfully|\
    respectfully|cordially|cheers|thanks|thank|you|many|again|so|much|in|advance|all|the|very|with|and|&|gratitude|\
    appreciation|gratefully|looking|forward|to|it|hearing|from|have|a|great|good|nice|day|weekend|for|your|time|help|\
    take|care|talk|speak|soon|love|mit|freundlichen|grüssen|viele|grüsse|cordialement|saludos";
/// A line that starts with one of these says something, however much it looks like a name, subject or sign-off.
const OPENERS: &str = "i|i'm|i've|i'll|i'd|we|we're|we've|we'll|you|you're|it|it's|this|that|there|they|please|\
    sorry|so|apologies|my|unfortunately|sadly|regrettably|however|honestly|actually|hopefully|maybe|perhaps|\
    also|well|yes|no";
/// These tell a signature from a list of other things in capitals.
const SIGNATURE_WORDS: &str = "ceo|cto|cfo|coo|vp|founder|co-founder|president|director|manager|head|lead|\
    engineer|officer|analyst|designer|developer|consultant|specialist|executive|assistant|professor|sales|support|\
    team|department|university|inc|ltd|llc|gmbh|corp|co|sent";

const LONGEST_SUBJECT: usize = 120;
const MOST_GREETING_WORDS: usize = 7;
const MOST_CLOSING_WORDS: usize = 3;
const MOST_NAME_WORDS: usize = 3;
const MOST_SIGNATURE_LINES: usize = 8;
const MOST_SIGNATURE_WORDS: usize = 12;

/// The message less its subject line, greeting and sign-off; and any postscript after the sign-off.
pub fn body(text: &str) -> (Option<Range<usize>>, Option<Range<usize>>) {
    let rest = after_greeting(after_subject(text.trim()));
    let postscript = filled_lines(rest).skip(1).find(|line| is_postscript(line));
    let (letter, postscript) = rest.split_at(postscript.map_or(rest.len(), |line| span_of(rest, line).start));
    let [letter, postscript] = [before_sign_off(letter), postscript].map(|part| lines::trim(text, span_of(text, part)));
    (letter, postscript)
}

fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| has_alphanumeric(line))
}

/// The first line that says anything, and the text after it.
fn first_line(text: &str) -> (&str, &str) {
    filled_lines(text).next().map_or(("", text), |line| (line, &text[span_of(text, line).end..]))
}

fn is_one_of(list: &str, text: &str) -> bool {
    let bare = text.trim_matches(|c: char| !c.is_alphanumeric() && c != '&');
    bare.len() < 30 && {
        let folded = fold(bare, false);
        list.split('|').any(|entry| entry == folded)
    }
}

fn opens_sentence(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| is_one_of(OPENERS, word))
}

/// Whether it gives a title, a firm or a way to reach someone.
fn is_signature(text: &str) -> bool {
    text.contains(['@', '[', '|'])
        || text.bytes().filter(u8::is_ascii_digit).count() >= 7
        || urls::spans(text).next().is_some()
        || text.split_whitespace().any(|word| is_one_of(SIGNATURE_WORDS, word))
}

fn after_subject(message: &str) -> &str {
    let mut rest = message;
    while let (line, after) = first_line(rest)
        && line.split_once(':').is_some_and(|(name, _)| is_one_of(HEADERS, name))
    {
        rest = after;
    }
    // Without a label, a subject is a line that stands apart and is not punctuated as a sentence or greeting.
    let (line, after) = first_line(message);
    let stands_apart = lines::spans(after).nth(1).is_some_and(|next| after[next].trim().is_empty());
    let is_unpunctuated = !line.ends_with(|c: char| ".!?,:\"".contains(c) || !c.is_ascii() && !c.is_alphanumeric())
        && !opens_sentence(line);
    let precedes_greeting = || greeting_end(line).is_none() && greeting_end(first_line(after).0).is_some();
    let is_subject = stands_apart && line.len() <= LONGEST_SUBJECT && (is_unpunctuated || precedes_greeting());
    if rest.len() == message.len() && is_subject { after } else { rest }
}

fn after_greeting(message: &str) -> &str {
    let (line, after) = first_line(message);
    let runs_on = after.strip_prefix('\r').unwrap_or(after).trim_start_matches(' ');
    let runs_on = runs_on.strip_prefix('\n').unwrap_or(runs_on).starts_with(char::is_lowercase);
    let is_address = line.ends_with([',', '，'])
        && !runs_on
        && !opens_sentence(line)
        && line.split_whitespace().count() <= MOST_NAME_WORDS
        && is_name(line);
    match greeting_end(line) {
        _ if is_address => after,
        Some(end) => &message[span_of(message, line).start + end..],
        None => message,
    }
}

/// Where `Hi Dr. Okafor,` ends, whether or not the line goes on.
fn greeting_end(line: &str) -> Option<usize> {
    let pieces: Vec<_> = words::pieces(line).take(MOST_GREETING_WORDS + 1).collect();
    let opener = pieces.iter().rposition(|piece| is_one_of(GREETINGS, &line[..piece.end]))?;
    let is_short = pieces.len() <= MOST_GREETING_WORDS;
    if is_short && (line.ends_with([',', ':']) || is_name(&line[pieces[opener].end..])) {
        return Some(line.len());
    }
    let closes = |piece: &&Range<usize>| {
        line[..piece.end].ends_with([',', '!', ':']) || line[piece.end..].trim_start().starts_with(['—', '–', '-'])
    };
    let end = pieces[opener..].iter().find(closes)?.end;
    let rest = line[end..].trim_start_matches([' ', '—', '–', '-']);
    is_name(&line[pieces[opener].end..end]).then(|| line.len() - rest.len())
}

/// Whether this is no more than who is greeted or who signs: `Dr. Okafor`, `team`, `[Your name]`.
fn is_name(text: &str) -> bool {
    let is_placeholder = text.trim_start().starts_with('[') && text.trim_end_matches([',', '!']).ends_with(']');
    let is_part = |word: &str| word.starts_with(char::is_uppercase) || is_one_of(ADDRESSEES, word);
    is_placeholder || words::spans(text).all(|word| is_part(&text[word]))
}

fn is_postscript(line: &str) -> bool {
    ["P.S", "PS:", "PS.", "PS ", "p.s."].iter().any(|mark| line.trim_start_matches(['*', '_']).starts_with(mark))
}

fn before_sign_off(letter: &str) -> &str {
    let mut cut = letter.len();
    let mut is_above_name = false;
    for line in filled_lines(letter).rev().take(MOST_SIGNATURE_LINES) {
        let above = letter[..span_of(letter, line).start].trim_end();
        let length = words::count(line);
        let is_item = line.starts_with("* ") || line.starts_with('•') || line.starts_with("- ") && length > 1;
        if length > MOST_SIGNATURE_WORDS || is_item || !has_alphanumeric(above) {
            break;
        }
        let (closing, name) = line.split_once(',').unwrap_or((line, ""));
        let is_closing = closing.split_whitespace().all(|word| is_one_of(SIGN_OFF_WORDS, word)) && is_name(name);
        let below = letter[span_of(letter, line).end..].trim();
        let may_close = is_above_name && line.ends_with(',');
        // Under "Thanks!", unlike "Thanks,", the message may go on.
        let goes_on = !line.contains(',')
            && filled_lines(below).nth(1).is_some()
            && !is_signature(below)
            && lines::spans(&letter[span_of(letter, line).end..]).nth(1).is_some_and(|next| next.is_empty());
        if is_closing && !goes_on || may_close && length <= MOST_CLOSING_WORDS && !opens_sentence(line) {
            // A `--` or a rule may stand above it.
            return above.trim_end_matches(|c: char| c == '-' || c.is_whitespace());
        }
        if may_close {
            return &letter[..span_of(letter, line).end];
        }
        let small_words = line.split_whitespace().filter(|word| word.starts_with(char::is_lowercase)).count();
        if opens_sentence(line) && !is_name(line) || small_words >= 3 && !is_signature(line) {
            break;
        }
        let is_sentence = line.ends_with(['.', '!', '?', ':']);
        if is_sentence && !(line.ends_with('.') && is_name(line)) {
            break;
        }
        is_above_name = !is_sentence && is_name(line) && !line.contains(|c: char| c.is_ascii_digit());
        let signs = is_above_name && !opens_sentence(line) && (below.is_empty() || is_signature(below));
        if signs && length <= MOST_NAME_WORDS && above.ends_with(['.', '!', '?']) {
            cut = above.len();
        }
    }
    &letter[..cut]
}
