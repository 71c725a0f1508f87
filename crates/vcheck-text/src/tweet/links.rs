//! What X turns into a link: a known top-level domain, with or without `http://`.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

const LONGEST_LABEL: usize = 63;
const LONGEST_URL: usize = 4096;
const LONGEST_SLUG: usize = 40;
/// In characters.
const LONGEST_TLD: usize = 24;

static TLDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| include_str!("../../data/tweet/tlds.txt").lines().collect());

/// Calls `each` with every link, in order.
pub fn find(text: &str, mut each: impl FnMut(Range<usize>)) {
    let mut done = 0;
    for dot in memchr::memchr_iter(b'.', text.as_bytes()) {
        if dot < done || !text[dot + 1..].starts_with(is_domain_char) {
            continue;
        }
        let label = done + text[done..dot].trim_end_matches(|c| is_domain_char(c) || c == '-' || c == '_').len();
        // The character before a link must not be the last of the link before it.
        let is_free = |at| (at > done || at == 0) && may_start(text, at);
        let scheme = scheme_before(&text[..label]).filter(|&start| is_free(start));
        let bare = || text[label..dot].char_indices().map(|(at, _)| label + at).find(|&at| is_free(at));
        let Some(host) = scheme.map(|_| label).or_else(bare) else { continue };
        let (domain_length, chain_length) = domain(&text[host..], is_domain_char);
        done = (dot + 1).max(host + chain_length);
        let Some(domain_length) = domain_length else { continue };

        let domain = host..host + domain_length;
        let (end, has_path) = tail(text, domain.end);
        done = end;
        let url = scheme.unwrap_or(host)..end;
        let scheme_length = scheme.map_or("https://".len(), |start| host - start);
        let encoded = encoded_length(&text[domain.clone()]);
        if encoded.is_none_or(|encoded| scheme_length + url.len() - domain.len() + encoded > LONGEST_URL) {
            continue;
        }
        if scheme.is_some() {
            shortened(text, url, host).map(&mut each);
        } else if !text[..host].ends_with(['-', '_', '.', '/']) {
            latin_domains(text, domain, has_path.then_some(end), &mut each);
        }
    }
}

fn scheme_before(before: &str) -> Option<usize> {
    let start = |scheme: &str| {
        let start = before.len().checked_sub(scheme.len())?;
        before.get(start..)?.eq_ignore_ascii_case(scheme).then_some(start)
    };
    start("https://").or_else(|| start("http://"))
}

fn may_start(text: &str, at: usize) -> bool {
    let binds = |c: char| c.is_ascii_alphanumeric() || "@＠$#＃\u{FEFF}\u{FFFE}\u{FFFF}".contains(c);
    text[at..].starts_with(is_domain_char) && !text[..at].ends_with(binds)
}

fn is_domain_char(c: char) -> bool {
    match c {
        '"' | '`' => true,
        '\u{61C}' | '\u{180E}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => false,
        '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}' => false,
        _ => !c.is_whitespace() && !c.is_ascii_punctuation(),
    }
}

fn is_latin(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='\u{24F}' | '\u{300}'..='\u{36F}' | '\u{1E00}'..='\u{1EFF}')
        || !c.is_ascii() && "ɓɔɖɗəɛɣɨɯɲʉʋʻ".contains(c)
}

/// The length of the longest domain that `text` starts with, and of the well-formed labels that were tried.
fn domain(text: &str, allowed: fn(char) -> bool) -> (Option<usize>, usize) {
    let (mut longest, mut at) = (None, 0);
    loop {
        let label = &text[at..at + run(&text[at..], |c| allowed(c) || c == '-' || c == '_')];
        if !(label.starts_with(allowed) && label.ends_with(allowed) && text[at + label.len()..].starts_with('.')) {
            return (longest, at);
        }
        at += label.len() + 1;
        // Only a subdomain may hold an underscore.
        longest = tld(&text[at..]).filter(|_| !label.contains('_')).map(|length| at + length).or(longest);
    }
}

fn tld(text: &str) -> Option<usize> {
    if text.get(..4).is_some_and(|prefix| prefix.eq_ignore_ascii_case("xn--")) {
        return Some(run(text, |c| c.is_ascii_alphanumeric() || c == '-')).filter(|&length| length > 4);
    }
    let letters = text.char_indices().take(LONGEST_TLD).take_while(|&(_, c)| is_domain_char(c));
    let ends = letters.map(|(at, c)| at + c.len_utf8());
    let is_free = |&end: &usize| !text[end..].starts_with(|c: char| c.is_ascii_alphanumeric() || "@+-".contains(c));
    ends.filter(is_free).filter(|&end| TLDS.contains(text[..end].to_lowercase().as_str())).last()
}

/// The length of a domain in DNS, unless a label is too long for it.
fn encoded_length(domain: &str) -> Option<usize> {
    let label_length = |label: &str| match label.is_ascii() {
        _ if label.len() > 4 * LONGEST_LABEL => None,
        true => Some(label.len()),
        false => Some("xn--".len() + idna::punycode::encode_str(label)?.len()),
    };
    let lengths = domain.split('.').map(|label| label_length(label).filter(|&length| length <= LONGEST_LABEL));
    Some(lengths.map(|length| Some(length? + 1)).sum::<Option<usize>>()? - 1)
}

/// Without a scheme only Latin domains link, so that one set in Japanese text does not swallow it.
fn latin_domains(text: &str, whole: Range<usize>, path_end: Option<usize>, each: &mut impl FnMut(Range<usize>)) {
    let is_latin = |c| is_latin(c) || c == '-';
    let mut at = whole.start;
    while let Some(skipped) = text[at..whole.end].find(is_latin) {
        let start = at + skipped;
        let (found, tried) = domain(&text[start..whole.end], is_latin);
        at = start + found.unwrap_or(tried.max(run(&text[start..whole.end], is_latin)));
        if found.is_some() {
            each(start..path_end.filter(|_| at == whole.end).unwrap_or(at));
        }
    }
}

/// A `t.co` link ends with its slug and query.
fn shortened(text: &str, url: Range<usize>, host: usize) -> Option<Range<usize>> {
    let path = text[host..url.end].strip_prefix("t.co/").unwrap_or_default();
    let slug = run(path, |c| c.is_ascii_alphanumeric());
    let end = if slug == 0 { url.end } else { url.end - path.len() + slug + query(&path[slug..]) };
    (slug <= LONGEST_SLUG).then_some(url.start..end)
}

/// Where the port, path and query after a domain end, and whether there is a path.
fn tail(text: &str, mut at: usize) -> (usize, bool) {
    let port = text[at..].strip_prefix(':').map_or(0, |rest| run(rest, |c| c.is_ascii_digit()));
    at += port + usize::from(port > 0);
    let has_path = text[at..].starts_with('/');
    if has_path {
        at += path(&text[at..]);
    }
    (at + query(&text[at..]), has_path)
}

fn path(text: &str) -> usize {
    let may_end = |c| is_latin(c) || matches!(c, '\u{400}'..='\u{4FF}' | '+' | '-' | '=' | '_' | '#' | '/');
    let (mut end, mut depth, mut previous) = (0, 0, '/');
    for (at, c) in text.char_indices() {
        match c {
            '(' if depth < 2 => depth += 1,
            ')' if depth > 0 && previous != '(' => depth -= 1,
            _ if may_end(c) || "!*';:,.$%[]–~@|&".contains(c) => {}
            _ => break,
        }
        if depth == 0 && (c == ')' || may_end(c)) {
            end = at + c.len_utf8();
        }
        previous = c;
    }
    end
}

fn query(text: &str) -> usize {
    let may_end = |c: char| c.is_ascii_alphanumeric() || "-_&=#/".contains(c);
    let length = if text.starts_with('?') { run(text, |c| may_end(c) || "!?*'@();:+$%[].,~|".contains(c)) } else { 0 };
    text[..length].trim_end_matches(|c| !may_end(c)).len()
}

fn run(text: &str, allowed: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(allowed).len()
}
