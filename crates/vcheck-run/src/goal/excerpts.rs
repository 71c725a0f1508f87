//! Fits several texts into one prompt. The host cuts a longer prompt down to a preview, so the cut must be ours.

use std::path::Path;

use vcheck_checks::plain::quoted;
use vcheck_sys::tree::paths::shown;

/// Room for the line that says where a cut text can be read whole.
const POINTER_BYTES: usize = 60;

#[derive(Default)]
pub struct Excerpts(Vec<Part>);

struct Part {
    heading: String,
    body: String,
    whole: String,
}

impl Excerpts {
    /// Adds a line of our own.
    pub fn say(&mut self, line: impl Into<String>) {
        self.0.push(Part { heading: line.into(), body: String::new(), whole: String::new() });
    }

    /// Adds someone else's text, which can be read whole in the file `whole`.
    pub fn quote(&mut self, heading: impl Into<String>, text: &str, whole: &Path) {
        self.0.push(Part { heading: heading.into(), body: quoted(text), whole: shown(whole) });
    }

    /// Short texts stay whole, and long ones share what is left equally. Longer than `room` only if the headings are.
    pub fn fit(&self, room: usize) -> String {
        let pointer = |part: &Part| if part.body.is_empty() { 0 } else { part.whole.len() + POINTER_BYTES };
        let mut left = room.saturating_sub(self.0.iter().map(|part| part.heading.len() + 1 + pointer(part)).sum());
        let mut lengths: Vec<_> = self.0.iter().map(|part| part.body.len()).collect();
        lengths.sort_unstable();
        let mut share = usize::MAX;
        for (index, length) in lengths.iter().enumerate() {
            let equal = left / (lengths.len() - index);
            if *length > equal {
                share = equal;
                break;
            }
            left -= length;
        }
        self.0.iter().map(|part| format!("{}\n{}", part.heading, part.cut_to(share))).collect()
    }
}

impl Part {
    /// Keeps whole lines from both ends: a log has its summary last.
    fn cut_to(&self, share: usize) -> String {
        let body = &self.body;
        if body.len() <= share {
            return body.clone();
        }
        let head = body[..body.floor_char_boundary(share / 2)].rfind('\n').map_or(0, |at| at + 1);
        let from = body.ceil_char_boundary(body.len() - share / 2);
        let tail = body[from..].find('\n').map_or(body.len(), |at| from + at + 1);
        format!("{}  [cut here; read the whole in {}]\n{}", &body[..head], self.whole, &body[tail..])
    }
}
