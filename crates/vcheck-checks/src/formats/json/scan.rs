//! The strict pass. It builds no tree: all it keeps is the keys of the objects that are still open.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::diagnose::unexpected;
use super::node::{Node, unescape};
use crate::formats::{MAX_DEPTH, ReadError, excerpt};

/// Up to this many keys, comparing each pair is quicker than sorting.
const FEW_KEYS: usize = 16;

/// Checks the value that starts at `start`, and returns where it ends.
pub fn value(text: &str, start: usize) -> Result<usize, ReadError> {
    Scanner { text, bytes: text.as_bytes(), keys: Vec::new() }.value(start, 0).map_err(|error| *error)
}

#[inline]
pub fn skip_space(bytes: &[u8], mut at: usize) -> usize {
    while matches!(bytes.get(at), Some(b' ' | b'\n' | b'\r' | b'\t')) {
        at += 1;
    }
    at
}

/// The first quote, backslash or control character from `at` on, or else the end. Looks at eight bytes at a time.
#[inline]
pub fn skip_plain(bytes: &[u8], mut at: usize) -> usize {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let below = |word: u64, limit: u64| word.wrapping_sub(ONES * limit) & !word & (ONES << 7);
    while let Some(chunk) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        let word = u64::from_le_bytes(*chunk);
        let stops = below(word, 0x20) | below(word ^ (ONES * 0x22), 1) | below(word ^ (ONES * 0x5c), 1);
        if stops != 0 {
            return at + stops.trailing_zeros() as usize / 8;
        }
        at += 8;
    }
    while bytes.get(at).is_some_and(|&byte| byte >= 0x20 && byte != b'"' && byte != b'\\') {
        at += 1;
    }
    at
}

/// The error is boxed to keep the result in registers.
type Scanned = Result<usize, Box<ReadError>>;

#[derive(Clone, Copy)]
struct Key {
    hash: u32,
    at: u32,
}

struct Scanner<'a> {
    text: &'a str,
    bytes: &'a [u8],
    keys: Vec<Key>,
}

impl Scanner<'_> {
    #[inline(always)]
    fn value(&mut self, at: usize, depth: usize) -> Scanned {
        let rest = &self.bytes[at..];
        match rest.first() {
            Some(b'"') => self.string(at).map(|(end, _)| end),
            Some(b'-' | b'0'..=b'9') => self.number(at),
            Some(b'{' | b'[') if depth == MAX_DEPTH => Err(ReadError::too_deep().into()),
            Some(b'{') => self.object(at, depth + 1),
            Some(b'[') => self.array(at, depth + 1),
            _ if rest.starts_with(b"true") || rest.starts_with(b"null") => Ok(at + 4),
            _ if rest.starts_with(b"false") => Ok(at + 5),
            _ => Err(self.unexpected(at, "a value")),
        }
    }

    fn array(&mut self, open: usize, depth: usize) -> Scanned {
        let mut at = skip_space(self.bytes, open + 1);
        if self.bytes.get(at) == Some(&b']') {
            return Ok(at + 1);
        }
        loop {
            at = skip_space(self.bytes, self.value(at, depth)?);
            match self.bytes.get(at) {
                Some(b',') => at = skip_space(self.bytes, at + 1),
                Some(b']') => return Ok(at + 1),
                _ => return Err(self.unexpected(at, "`,` or `]`")),
            }
        }
    }

    fn object(&mut self, open: usize, depth: usize) -> Scanned {
        let mut at = skip_space(self.bytes, open + 1);
        if self.bytes.get(at) == Some(&b'}') {
            return Ok(at + 1);
        }
        let first_key = self.keys.len();
        loop {
            at = skip_space(self.bytes, self.key(at)?);
            if self.bytes.get(at) != Some(&b':') {
                return Err(self.unexpected(at, "`:`"));
            }
            at = skip_space(self.bytes, self.value(skip_space(self.bytes, at + 1), depth)?);
            match self.bytes.get(at) {
                Some(b',') => at = skip_space(self.bytes, at + 1),
                Some(b'}') => break,
                _ => return Err(self.unexpected(at, "`,` or `}`")),
            }
        }
        self.refuse_duplicates(first_key)?;
        self.keys.truncate(first_key);
        Ok(at + 1)
    }

    fn key(&mut self, at: usize) -> Scanned {
        if self.bytes.get(at) != Some(&b'"') {
            return Err(self.unexpected(at, "a key in double quotes"));
        }
        let (end, escaped) = self.string(at)?;
        let mut hasher = FxHasher::default();
        if escaped {
            hasher.write(unescape(&self.text[at..end]).as_bytes());
        } else {
            hasher.write(&self.bytes[at + 1..end - 1]);
        }
        self.keys.push(Key { hash: hasher.finish() as u32, at: at as u32 });
        Ok(end)
    }

    fn refuse_duplicates(&mut self, first_key: usize) -> Result<(), Box<ReadError>> {
        let keys = &mut self.keys[first_key..];
        if keys.len() <= FEW_KEYS && (1..keys.len()).all(|n| keys[..n].iter().all(|key| key.hash != keys[n].hash)) {
            return Ok(());
        }
        let name = |key: &Key| unescape(Node::starting(&self.text[key.at as usize..]).text());
        let order = |a: &Key, b: &Key| a.hash.cmp(&b.hash).then_with(|| name(a).cmp(&name(b)));
        keys.sort_unstable_by(|a, b| order(a, b).then(a.at.cmp(&b.at)));
        let repeats = keys.windows(2).filter(|pair| order(&pair[0], &pair[1]).is_eq()).map(|pair| pair[1]);
        match repeats.min_by_key(|key| key.at) {
            Some(key) => Err(malformed(key.at as usize, &format!("duplicate key {:?}", excerpt(&name(&key))))),
            None => Ok(()),
        }
    }

    /// Where the string ends, and whether it holds an escape.
    #[inline(always)]
    fn string(&self, open: usize) -> Result<(usize, bool), Box<ReadError>> {
        let (mut at, mut escaped) = (open + 1, false);
        loop {
            at = skip_plain(self.bytes, at);
            match self.bytes.get(at) {
                Some(b'"') => return Ok((at + 1, escaped)),
                Some(b'\\') => (at, escaped) = (self.escape(at)?, true),
                Some(b'\n' | b'\r') => {
                    return Err(malformed(at, "a line break inside a string, wanted `\\n` or a closing quote"));
                }
                Some(byte) => {
                    return Err(malformed(at, &format!("a control character inside a string, wanted `\\u{byte:04x}`")));
                }
                None => return Err(malformed(open, "a string that is never closed: the text may be cut off")),
            }
        }
    }

    fn escape(&self, at: usize) -> Scanned {
        let unit = |at: usize| {
            let digits = self.bytes.get(at..at + 6)?.strip_prefix(b"\\u")?;
            digits.iter().try_fold(0, |sum, &digit| Some(sum * 16 + char::from(digit).to_digit(16)?))
        };
        if matches!(self.bytes.get(at + 1), Some(b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't')) {
            return Ok(at + 2);
        }
        match unit(at) {
            Some(0xD800..=0xDBFF) if matches!(unit(at + 6), Some(0xDC00..=0xDFFF)) => Ok(at + 12),
            Some(0xD800..=0xDFFF) => Err(malformed(at, "half of a surrogate pair, which is no character")),
            Some(_) => Ok(at + 6),
            None => Err(malformed(at, "an invalid escape (a backslash itself is written `\\\\`)")),
        }
    }

    fn number(&self, start: usize) -> Scanned {
        let whole = start + usize::from(self.bytes[start] == b'-');
        let mut at = self.digits(whole)?;
        if self.bytes[whole] == b'0' && at > whole + 1 {
            return Err(malformed(start, "a number with a leading zero"));
        }
        if self.bytes.get(at) == Some(&b'.') {
            at = self.digits(at + 1)?;
        }
        if matches!(self.bytes.get(at), Some(b'e' | b'E')) {
            at = self.digits(at + 1 + usize::from(matches!(self.bytes.get(at + 1), Some(b'+' | b'-'))))?;
        }
        Ok(at)
    }

    #[inline]
    fn digits(&self, start: usize) -> Scanned {
        match self.bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count() {
            0 => Err(self.unexpected(start, "a digit")),
            count => Ok(start + count),
        }
    }

    #[cold]
    fn unexpected(&self, at: usize, wanted: &str) -> Box<ReadError> {
        unexpected(self.text, at, wanted).into()
    }
}

#[cold]
fn malformed(at: usize, message: &str) -> Box<ReadError> {
    ReadError::malformed(at, message).into()
}
