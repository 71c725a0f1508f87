//! Readers of what test runners and coverage tools report. They do no I/O.

/// A regex that is compiled on first use.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($source).expect("a fixed pattern is valid"));
        &*PATTERN
    }};
}

pub(crate) use pattern;

pub mod coverage;
pub mod tests;
mod xml;

/// A tool's output less its colour codes and byte-order mark, with LF line ends.
pub fn plain(output: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode_with_bom_removal(output).0;
    uncoloured(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}

/// The text less its colour codes, which would join the words that they touch.
pub(crate) fn uncoloured(text: String) -> String {
    if !text.contains('\x1b') {
        return text;
    }
    pattern!(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\(B)").replace_all(&text, "").into_owned()
}
