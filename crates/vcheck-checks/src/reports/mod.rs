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
    let text = String::from_utf8_lossy(output);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if !text.contains('\x1b') {
        return text;
    }
    pattern!(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\(B)").replace_all(&text, "").into_owned()
}
