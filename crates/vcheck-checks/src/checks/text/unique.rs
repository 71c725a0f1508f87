use std::hash::{DefaultHasher, Hasher};

use rustc_hash::FxHashSet;
use vcheck_text::kind::Kind;
use vcheck_text::markdown::unemphasised;
use vcheck_text::terms::fold;

use super::quote;
use crate::plain::counted;
use crate::steps::{Halt, Selection};
use crate::{AllParts, CannotJudge, Definition, Prepared, Setup, Verdict};

/// Require that no two selected parts are alike.
///
/// Parts are alike if they differ only in letter case, white space, emphasis around the whole, a final full stop, the
/// style of their quotes or how their accents are encoded. All the parts that `in` selects are compared together,
/// whatever their parent.
///
/// ## Example
/// ```yaml
/// check: unique
/// in: [bullets]
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Unique {
    /// Parts that differ in letter case are not alike.
    #[arg(long)]
    #[serde(default)]
    case_sensitive: bool,
}

impl Definition for Unique {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        if !setup.has_steps() {
            return Err(CannotJudge::spec("say what to compare with `in`: lines, bullets or words, say"));
        }
        Ok(Prepared::all_parts(self))
    }
}

impl AllParts for Unique {
    fn judge(&self, parts: &Selection) -> Result<Verdict, Halt> {
        let (mut seen, mut total, mut first) = (Seen::new(self.case_sensitive), 0, None);
        let mut failure = Verdict::fail("");
        parts.each(|part| {
            total += 1;
            if !seen.is_new(part.text()) {
                first.get_or_insert_with(|| quote(part.text()));
                failure.find_at(part.start(), || format!("{} again", quote(part.text())));
            }
            Ok(())
        })?;
        let (repeats, total) = (failure.found(), counted(total, "part"));
        let verdict = match first {
            Some(first) => {
                failure.saying(format!("{} in {total}, wanted none: first {first}", counted(repeats, "repeat")))
            }
            None => Verdict::pass(format!("no repeat in {total}")).figure(format!("no repeat in {total}")),
        };
        Ok(verdict.actual(repeats as f64))
    }

    fn samples(&self, part: &dyn Fn(usize) -> String) -> Vec<Vec<String>> {
        vec![vec![part(1), part(2), part(1)], vec![part(1), part(2)]]
    }
}

/// The texts met so far. Only their hashes are kept, so long ones cost no more than short ones.
pub(super) struct Seen {
    hashes: FxHashSet<u64>,
    case_sensitive: bool,
}

impl Seen {
    pub fn new(case_sensitive: bool) -> Self {
        Self { hashes: FxHashSet::default(), case_sensitive }
    }

    /// Whether no text like this one was met before.
    pub fn is_new(&mut self, text: &str) -> bool {
        let text = unemphasised(text.strip_suffix('.').unwrap_or(text));
        let mut text = text.strip_suffix('.').unwrap_or(text);
        let mut hasher = DefaultHasher::new();
        while !text.is_empty() {
            let (piece, rest) = text.split_at(piece_end(text));
            hasher.write(fold(piece, self.case_sensitive).as_bytes());
            text = rest;
        }
        self.hashes.insert(hasher.finish())
    }
}

/// A long text is folded in pieces, so that it is never copied whole. They end between two letters, where the cut
/// changes nothing.
fn piece_end(text: &str) -> usize {
    const PIECE: usize = 1 << 16;
    let is_letter = |c: char| c.is_alphanumeric() && Kind::of(c) != Kind::Mark;
    let is_cut = |&at: &usize| {
        text.split_at_checked(at).is_some_and(|(piece, rest)| piece.ends_with(is_letter) && rest.starts_with(is_letter))
    };
    (PIECE..text.len()).find(is_cut).unwrap_or(text.len())
}
