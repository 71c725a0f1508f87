//! The lines of a poem, for the checks that expect a certain number of them.

use vcheck_text::kind::has_alphanumeric;
use vcheck_text::lines;

use crate::plain::{counted, excerpt};
use crate::{Part, Verdict};

/// The lines that have a word, if there are `wanted` of them; else the failure that says so.
pub(super) fn lines(part: Part<'_>, wanted: usize) -> Result<Vec<Part<'_>>, Box<Verdict>> {
    let spans = lines::spans(part.text()).filter_map(|span| lines::trim(part.text(), span));
    let mut lines = spans.map(|span| part.slice(span)).filter(|line| has_alphanumeric(line.text()));
    let kept: Vec<_> = lines.by_ref().take(wanted).collect();
    let found = kept.len() + lines.count();
    if found == wanted {
        return Ok(kept);
    }
    let hint = match kept.first() {
        Some(first) if found == wanted + 1 => format!(" (a title counts; the first is \"{}\")", excerpt(first.text())),
        _ => String::new(),
    };
    Err(Box::new(Verdict::fail(format!("{}, wanted {wanted}{hint}", counted(found, "line")))))
}
