//! Web addresses in running text.

use std::ops::Range;

use crate::words::is_letter;

/// Without a scheme, only these endings tell a domain from a file name such as `main.rs` or `README.md`.
const ENDINGS: [&str; 14] =
    ["com", "org", "net", "edu", "gov", "io", "dev", "ai", "co", "info", "uk", "de", "eu", "ly"];

/// Each URL that has a scheme, starts with `www.` or has a common ending, less the punctuation after it.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    memchr::memchr2_iter(b':', b'.', text.as_bytes()).filter_map(move |mark| {
        let before = text.get(done..mark)?;
        let start = if text[mark..].starts_with("://") {
            Some(done + before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len())
                .filter(|&start| start < mark)?
        } else {
            let is_host = |c: char| c.is_ascii_alphanumeric() || c == '-';
            let start = done + before.trim_end_matches(is_host).len();
            if start == mark || !text[mark..].strip_prefix('.')?.starts_with(is_host) {
                return None;
            }
            done = text.len() - text[mark..].trim_start_matches(|c| is_host(c) || c == '.').len();
            let host = text[start..done].trim_end_matches('.');
            let is_web =
                host.starts_with("www.") || host.rsplit('.').next().is_some_and(|last| ENDINGS.contains(&last));
            let is_mail_or_code = text[..start].ends_with(['@', '/', '_']) || text[done..].starts_with(['@', '(', '_']);
            Some(start).filter(|_| is_web && !is_mail_or_code)?
        };
        done = start + length(&text[start..]);
        // In `[https://a.example](https://a.example)` only the target is the link.
        (done > mark + 3 && !text[done..].starts_with("](")).then_some(start..done)
    })
}

fn length(text: &str) -> usize {
    let mut depth = 0;
    let ends = |c: char| match c {
        '(' | '[' | ')' | ']' => {
            depth += if matches!(c, '(' | '[') { 1 } else { -1 };
            depth < 0
        }
        '<' | '>' | '"' | '`' | '|' => true,
        _ if c.is_ascii() => c <= ' ',
        _ => !is_letter(c),
    };
    let end = text.find(ends).unwrap_or(text.len());
    text[..end].trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', '*', '_', '~']).len()
}
