//! What a command printed, as one text.

use vcheck_sys::process::Output;

use crate::CannotJudge;
use crate::reports::{pattern, plain};

/// Standard output, then standard error, without colour codes.
pub fn both_streams(output: &Output) -> String {
    let (mut text, errors) = (plain(&output.stdout), plain(&output.stderr));
    if !text.is_empty() && !text.ends_with('\n') && !errors.is_empty() {
        text.push('\n');
    }
    text + &errors
}

/// A launcher that lacks its tool exits like a tool that found a fault, though nothing was checked.
pub fn require_tool(output: &Output, text: &str) -> Result<(), CannotJudge> {
    const MISSING: &str = concat!(
        r"(?m)^(?:\S*python[0-9.]*: No module named (?:pytest|coverage|mypy|pyright|ruff)$",
        r"|error: no such command: .*|npm (?:error|ERR!) (?:Missing script|npx canceled due to missing packages).*)"
    );
    match (output.code != 0).then(|| pattern!(MISSING).find(text)).flatten() {
        Some(line) => Err(CannotJudge::environment(format!("the command could not start: {}", line.as_str()))),
        None => Ok(()),
    }
}

/// An error with the end of the output below it.
pub fn with_tail(message: impl std::fmt::Display, text: &str) -> CannotJudge {
    CannotJudge::work(format!("{message}\n{}", crate::plain::tail(text)).trim_end())
}

/// The line that holds `offset`, cut to a window around it.
pub fn line_around(text: &[u8], offset: usize) -> String {
    let (before, after) = text.split_at(offset);
    let (before, after) = (&before[before.len().saturating_sub(100)..], &after[..after.len().min(140)]);
    let start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
    let end = memchr::memchr(b'\n', after).unwrap_or(after.len());
    let line = [&before[start..], &after[..end]].concat();
    String::from_utf8_lossy(&line).trim_matches(|c: char| c.is_whitespace() || c == '\u{fffd}').to_owned()
}

/// Where a match first shows. One of `^\s*word` starts on the blank lines above the word.
pub fn visible_start(start: usize, matched: &[u8]) -> usize {
    start + matched.iter().position(|byte| !byte.is_ascii_whitespace()).unwrap_or(0)
}
