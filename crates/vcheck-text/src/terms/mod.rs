//! Finds words and phrases in text, without making a copy of it.
//!
//! Terms match whole words, in any letter case and Unicode form, with either apostrophe, and across line wraps,
//! emphasis marks and invisible characters. Scripts that put no space between words match anywhere.

mod boundary;
mod fold;
mod inflect;
pub mod lists;
mod starts;
mod trie;

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use fold::fold;
pub use inflect::inflections;
use starts::Starts;
use trie::{Node, ROOT, Trie};

use crate::block;
use crate::kind::Kind;

/// How strictly terms are compared.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matching {
    /// Match inside words too.
    pub substring: bool,
    pub case_sensitive: bool,
}

/// Text is searched in pieces of this size, and only so many at once, since their hits are held until they are reported.
const PIECE: usize = 1 << 15;
const PIECES_AT_ONCE: usize = 32;

struct Hit {
    span: Range<usize>,
    node: Node,
}

/// Terms, ready to be looked for. Each carries a tag of the caller's.
pub struct Terms<Tag> {
    trie: Trie,
    /// The tags of the terms that end at a node.
    ends: FxHashMap<Node, Vec<Tag>>,
    starts: Starts,
    matching: Matching,
}

impl<Tag: Copy + PartialEq + Sync> Terms<Tag> {
    /// Blank terms are left out.
    pub fn new(terms: impl IntoIterator<Item = (impl AsRef<str>, Tag)>, matching: Matching) -> Self {
        let folded = terms.into_iter().map(|(term, tag)| (fold(term.as_ref(), matching.case_sensitive), tag));
        let terms: Vec<_> = folded.filter(|(term, _)| !term.is_empty()).collect();
        let (mut trie, mut ends) = (Trie::new(), FxHashMap::<_, Vec<_>>::default());
        for (term, tag) in &terms {
            let tags = ends.entry(trie.insert(term)).or_default();
            if !tags.contains(tag) {
                tags.push(*tag);
            }
        }
        let texts: Vec<&str> = terms.iter().map(|(term, _)| term.as_str()).collect();
        Self { trie, ends, starts: Starts::new(&texts, matching.substring), matching }
    }

    /// Calls `each` with every occurrence, overlapping ones too: by start, and then the longer first.
    pub fn find(&self, text: &str, mut each: impl FnMut(Range<usize>, Tag)) {
        let mut report = |hits: Vec<Hit>| {
            for Hit { span, node } in hits {
                self.ends.get(&node).into_iter().flatten().for_each(|&tag| each(span.clone(), tag));
            }
        };
        let search = |piece: usize| self.search(text, piece * PIECE..text.len().min((piece + 1) * PIECE));
        let pieces = text.len().div_ceil(PIECE);
        if text.len() < block::WORTH_THREADS {
            return (0..pieces).map(search).for_each(report);
        }
        for first in (0..pieces).step_by(PIECES_AT_ONCE) {
            let wave: Vec<_> = (first..pieces.min(first + PIECES_AT_ONCE)).into_par_iter().map(search).collect();
            wave.into_iter().for_each(&mut report);
        }
    }

    /// The occurrences that start in the span.
    fn search(&self, text: &str, span: Range<usize>) -> Vec<Hit> {
        let mut hits = Vec::new();
        self.starts.scan(text, span, |start| {
            let before = hits.len();
            self.follow(text, start, &mut hits);
            hits[before..].reverse();
        });
        hits
    }

    /// Adds each term that starts here, the shorter first.
    fn follow(&self, text: &str, start: usize, hits: &mut Vec<Hit>) {
        let is_edge = |at| self.matching.substring || !boundary::is_inside_word(&text[..at], &text[at..]);
        let (mut node, mut at) = (ROOT, start);
        while let Some((next, length)) = self.step(text, at, node) {
            at += length;
            if next != node
                && self.trie.is_end(next)
                && (!text[start..].starts_with(char::is_alphanumeric) || is_edge(start))
                && (text[..at].ends_with(|c| Kind::of(c) == Kind::Other) || is_edge(at))
            {
                hits.push(Hit { span: start..at, node: next });
            }
            node = next;
        }
    }

    /// Where the text at `at` leads from `node`, and how many bytes that takes.
    #[inline]
    fn step(&self, text: &str, at: usize, node: Node) -> Option<(Node, usize)> {
        let edge = |node, unit| self.trie.next(node, unit);
        if let Some(&byte) = text.as_bytes().get(at).filter(|byte| byte.is_ascii_alphanumeric())
            && text.as_bytes().get(at + 1).is_none_or(u8::is_ascii)
        {
            let unit = if self.matching.case_sensitive { byte } else { byte.to_ascii_lowercase() };
            return edge(node, unit.into()).map(|next| (next, 1));
        }
        let rest = &text[at..];
        if rest.chars().next()?.is_whitespace() {
            let (length, line_ends) = boundary::gap(rest);
            let is_wrap_at_hyphen = line_ends == 1 && text[..at].ends_with('-');
            let space = edge(node, if line_ends < 2 { ' ' } else { '\n' });
            return space.or(is_wrap_at_hyphen.then_some(node)).map(|next| (next, length));
        }
        let mut next = Some(node);
        let length = fold::read(rest, self.matching.case_sensitive, |unit| next = next.and_then(|at| edge(at, unit)));
        let skip = || Some((node, boundary::skippable(text, at))).filter(|&(_, length)| length > 0 && node != ROOT);
        next.map(|next| (next, length)).or_else(skip)
    }
}
