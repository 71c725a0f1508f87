//! Faults that the spec's reader would take far too long to find, or would not see as faults.

use granit_parser::{Event, Parser, ScalarStyle};

use crate::CannotJudge;
use crate::formats::yaml;
use crate::plain::excerpt;

/// Refuses deep nesting, endless aliases, repeated keys, and values that a word processor has quoted.
pub(super) fn screen(text: &str) -> Result<(), CannotJudge> {
    yaml::read(text).map_err(|error| CannotJudge::spec(error.describe(text)))?;
    if text.is_ascii() {
        return Ok(());
    }
    let curly = Parser::new_from_str(text).map_while(Result::ok).find_map(|(event, span)| match event {
        Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } if is_in_curly_quotes(&value) => {
            Some(format!("line {}: {} is in curly quotes: use straight ones", span.start.line(), excerpt(&value)))
        }
        _ => None,
    });
    curly.map_or(Ok(()), |fault| Err(CannotJudge::spec(fault)))
}

fn is_in_curly_quotes(value: &str) -> bool {
    (value.starts_with(['“', '„']) && value.ends_with(['”', '“'])) || (value.starts_with('‘') && value.ends_with('’'))
}
