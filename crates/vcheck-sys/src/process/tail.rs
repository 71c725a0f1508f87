//! The end of a stream, in constant memory.

const KEPT_BYTES: usize = 2000;
const KEPT_LINES: usize = 20;

/// The last lines of what a command printed.
#[derive(Debug, Default, Clone)]
pub struct Tail(Vec<u8>);

impl Tail {
    pub fn of(bytes: &[u8]) -> Self {
        let mut tail = Self::default();
        tail.push(bytes);
        tail
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(&bytes[bytes.len().saturating_sub(KEPT_BYTES)..]);
        self.0.drain(..self.0.len().saturating_sub(KEPT_BYTES));
    }

    /// The text as it was printed: it may hold control codes.
    pub fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.0);
        // The cut may have fallen inside a character.
        let text = text.trim_start_matches(char::REPLACEMENT_CHARACTER).trim();
        let start = text.rmatch_indices('\n').nth(KEPT_LINES - 1).map_or(0, |(at, _)| at + 1);
        text[start..].to_owned()
    }
}
