//! Faults that the spec's reader would take far too long to find, or would not see as faults.

use granit_parser::{Event, Parser, ScalarStyle};

use crate::CannotJudge;
use crate::formats::yaml;
use crate::plain::excerpt;

const PATTERN_KEYS: [&str; 5] = ["regex", "prints", "never-prints", "fails-with", "count"];

/// Refuses deep nesting, endless aliases, repeated keys, and values that do not say what they seem to.
pub(super) fn screen(text: &str) -> Result<(), CannotJudge> {
    if text.trim_start().starts_with("```") {
        return Err(CannotJudge::spec("line 1: the spec is inside a Markdown code fence: remove the ``` lines"));
    }
    yaml::read(text).map_err(|error| CannotJudge::spec(error.describe(text)))?;
    let mut is_pattern = false;
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        let Event::Scalar { value, style, .. } = event else { continue };
        let fault = match style {
            ScalarStyle::Plain { .. } if is_in_curly_quotes(&value) => "is in curly quotes: use straight ones",
            ScalarStyle::Plain { .. } | ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. } => "",
            _ if is_pattern && value.ends_with('\n') && !value.starts_with("(?x") => {
                "would need a line end after it to match: write `|-`, or put it on one line in single quotes"
            }
            _ => "",
        };
        if !fault.is_empty() {
            return Err(CannotJudge::spec(format!("line {}: {} {fault}", span.start.line(), excerpt(&value))));
        }
        is_pattern = PATTERN_KEYS.contains(&value.as_ref());
    }
    Ok(())
}

fn is_in_curly_quotes(value: &str) -> bool {
    (value.starts_with(['“', '„']) && value.ends_with(['”', '“'])) || (value.starts_with('‘') && value.ends_with('’'))
}
