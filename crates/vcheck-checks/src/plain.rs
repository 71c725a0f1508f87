//! Keeps other people's text from acting as ours: no control codes, and no line of its own.

use std::fmt::Write;

const EXCERPT_CHARS: usize = 80;
const TAIL_LINES: usize = 30;
const TAIL_BYTES: usize = 3000;

/// The text on one line, with line ends and control codes spelled out.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_or_breaks = matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\t') || reorders_or_breaks {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    line
}

/// The start of the text, with its white space folded.
pub fn excerpt(text: &str) -> String {
    let mut short = String::new();
    let mut length = 0;
    for c in text.trim().chars() {
        if c.is_whitespace() && short.ends_with(' ') {
            continue;
        }
        if length == EXCERPT_CHARS {
            return short + "...";
        }
        short.push(if c.is_whitespace() { ' ' } else { c });
        length += 1;
    }
    short
}

/// The end of a long output, where tools put their summary.
pub fn tail(output: &str) -> String {
    let output = output.trim_end();
    let by_lines = output.rmatch_indices('\n').nth(TAIL_LINES - 1).map_or(0, |(at, _)| at + 1);
    let by_bytes = output.ceil_char_boundary(output.len().saturating_sub(TAIL_BYTES));
    match by_lines.max(by_bytes) {
        0 => output.to_owned(),
        // The count shows progress where the first of many errors were mended and the last are as they were.
        start => format!("... ({} in all)\n{}", counted(output.lines().count(), "line"), &output[start..]),
    }
}

/// Every line of the text behind a bar, each ending in a line end.
pub fn quoted(text: &str) -> String {
    text.lines().fold(String::new(), |mut block, line| {
        let _ = writeln!(block, "  |{}{}", if line.is_empty() { "" } else { " " }, one_line(line));
        block
    })
}

/// A count with its noun: "1 line", "3 lines".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
