//! Faults that the YAML reader would take far too long to find, or would not see as faults.

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle};
use rustc_hash::FxHashMap;

use crate::CannotJudge;
use crate::formats::MAX_DEPTH;
use crate::plain::excerpt;

const MOST_EXPANDED_MB: usize = 4;

/// Refuses deep nesting, aliases that expand without end, and values that a word processor has quoted.
pub(super) fn screen(yaml: &str) -> Result<(), CannotJudge> {
    let mut size = 0;
    // Each open collection's anchor, and the size before it.
    let mut open = Vec::new();
    let mut anchored = FxHashMap::default();
    for event in Parser::new_from_str(yaml) {
        let too_deep = || CannotJudge::spec(format!("nested deeper than the limit of {MAX_DEPTH}"));
        let (event, span) = match event {
            Ok(event) => event,
            Err(error) if matches!(error.kind(), ErrorKind::RecursionLimitExceeded) => return Err(too_deep()),
            Err(error) => return Err(CannotJudge::spec(format!("line {}: {}", error.marker().line(), error.info()))),
        };
        let at_line = |message: String| Err(CannotJudge::spec(format!("line {}: {message}", span.start.line())));
        match event {
            Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } if is_in_curly_quotes(&value) => {
                let value = excerpt(&value);
                return at_line(format!("{value} is in curly quotes, which YAML reads as text: use straight ones"));
            }
            Event::Scalar { value, anchor_id, .. } => {
                size += value.len();
                anchored.insert(anchor_id, value.len());
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                open.push((anchor_id, size))
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                anchored.extend(open.pop().map(|(anchor, before)| (anchor, size - before)));
            }
            Event::Alias { anchor_id, .. } => size += anchored.get(&anchor_id).copied().unwrap_or_default(),
            _ => {}
        }
        size += 1;
        if open.len() > MAX_DEPTH {
            return Err(too_deep());
        }
        if size > MOST_EXPANDED_MB << 20 {
            return at_line(format!("aliases expand the spec past the limit of {MOST_EXPANDED_MB} MB"));
        }
    }
    Ok(())
}

fn is_in_curly_quotes(value: &str) -> bool {
    (value.starts_with(['“', '„']) && value.ends_with(['”', '“'])) || (value.starts_with('‘') && value.ends_with('’'))
}
