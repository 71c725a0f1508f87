//! A judge's reply.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::CannotJudge;
use crate::plain::excerpt;

const REASON_CHARS: usize = 600;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub score: u8,
    #[serde(default)]
    pub reason: String,
}

/// Scores by the id of their request.
pub type Scores = BTreeMap<String, Score>;

impl Score {
    /// Reads a reply: one JSON object, alone or as the whole of a code fence.
    ///
    /// An object amid prose is refused, as it may be the judge quoting a text that carries its own score.
    pub fn parse(reply: &str) -> Result<Self, CannotJudge> {
        let reply = reply.trim_start_matches('\u{FEFF}').trim();
        let fenced = reply.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
        let object = fenced.map_or(reply, |block| block.trim_start_matches(|c: char| c.is_ascii_alphabetic())).trim();
        match serde_json::from_str::<Self>(object) {
            Ok(Self { score: score @ 1..=5, reason }) if object.starts_with('{') => {
                Ok(Self { score, reason: reason.chars().take(REASON_CHARS).collect() })
            }
            _ => Err(CannotJudge::environment(format!(
                "the judge's reply is no valid score: wanted {{\"score\": 1 to 5, \"reason\": \"...\"}}, got \"{}\"",
                excerpt(reply)
            ))),
        }
    }
}
