//! Emoji sequences, each of which weighs as one emoji.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_properties::UnicodeEmoji;

const JOINER: char = '\u{200D}';
const AS_EMOJI: char = '\u{FE0F}';
/// No emoji joins more than this many others.
const MOST_JOINED: usize = 3;

/// The joined sequences that Unicode recommends, less skin tones, joiners and variation selectors.
static JOINED: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/tweet/joined-emoji.txt").lines().collect());

/// The length of the emoji that `text` starts with, if it does.
pub fn length(text: &str) -> Option<usize> {
    let (first, mut rest) = element(text)?;
    let mut length = text.len() - rest.len();
    let mut bases = String::new();
    for _ in 0..MOST_JOINED {
        let Some((base, after)) = rest.strip_prefix(JOINER).and_then(element) else { break };
        bases.extend(bases.is_empty().then_some(first).into_iter().chain([base]));
        rest = after;
        if JOINED.contains(bases.as_str()) {
            length = text.len() - rest.len();
        }
    }
    Some(length)
}

/// The first character of one unjoined emoji, and the text after that emoji.
fn element(text: &str) -> Option<(char, &str)> {
    let base = text.chars().next()?;
    let rest = &text[base.len_utf8()..];
    let styled = rest.strip_prefix(AS_EMOJI);
    let is_regional = |c| matches!(c, '\u{1F1E6}'..='\u{1F1FF}');
    let after = match base {
        '0'..='9' | '#' | '*' => styled.unwrap_or(rest).strip_prefix('\u{20E3}')?,
        '©' | '®' => styled?,
        ..'\u{203C}' | '\u{329A}'..'\u{1F000}' => return None,
        _ if is_regional(base) => rest.strip_prefix(is_regional).unwrap_or(rest),
        '🏴' => rest.trim_start_matches(|c| matches!(c, '\u{E0020}'..='\u{E007F}')),
        _ if base.is_emoji_char() => {
            let rest = styled.unwrap_or(rest);
            rest.strip_prefix(|c| matches!(c, '\u{1F3FB}'..='\u{1F3FF}')).unwrap_or(rest)
        }
        _ => return None,
    };
    Some((base, after))
}
