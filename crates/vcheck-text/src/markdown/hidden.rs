//! What a rendered page does not show: front matter and HTML comments.

use crate::kind::is_blank;
use crate::lines;

/// Front matter opens the text with `---` or `+++` and a key, and is closed.
pub fn front_matter_end(text: &str) -> Option<usize> {
    let fence = ["---", "+++"].into_iter().find(|fence| text.starts_with(fence))?;
    let mut lines = lines::spans(text).map(|span| (text[span.clone()].trim_end(), span.end));
    lines.next().filter(|&(first, _)| first == fence)?;
    let (key, _) = lines.find(|(line, _)| !line.starts_with('#'))?.0.split_once([':', '='])?;
    let is_key = key.trim_end().chars().all(|c| c.is_alphanumeric() || "_-.\"".contains(c));
    lines.find(|&(line, _)| line == fence || line == "...").map(|(_, end)| end).filter(|_| is_key)
}

/// Finds comments from the first to the last, reading no text twice.
#[derive(Clone, Default)]
pub struct Comments {
    searched: usize,
}

impl Comments {
    /// Where the comment that opens at `start` ends, if one does and it takes the rest of its last line.
    pub fn end(&mut self, text: &str, start: usize) -> Option<usize> {
        if start < self.searched || !text[start..].starts_with("<!--") {
            return None;
        }
        let end = text[start..].find("-->").map(|length| start + length + "-->".len());
        self.searched = end.unwrap_or(text.len());
        end.filter(|&end| text[end..lines::end_of(text, end)].chars().all(is_blank))
    }
}
