//! A loop's report, in Markdown for a pull request. Other people's text is kept inside code, where it has no effect.

use std::time::Duration;

use vcheck_checks::plain::{counted, excerpt, one_line, quoted};
use vcheck_sys::supervise::{Span, Usage};

use super::entry::{End, Look, Turn};
use super::machine::Loop;
use crate::{Run, report};

const SHOWN_FAILURES: usize = 5;

pub(super) fn markdown(run: &Run, state: &Loop, end: &End) -> String {
    let mut blocks = Vec::from_iter(run.head.goal.as_deref().map(|goal| format!("## {}", plain(&excerpt(goal)))));
    let rounds = counted(state.rounds.len(), "round");
    blocks.push(match end {
        End::Verified => plain(&report::verified(&state.sound.checks)),
        End::Tampered(changes) => format!("Did not verify ({rounds}). Tampered: {}.", code(&report::changes(changes))),
        _ => format!("Did not verify ({rounds}). Stopped: {}.", plain(&end.to_string())),
    });
    blocks.extend(state.terms.iter().flat_map(report::caveats).map(|caveat| plain(&caveat)));
    blocks.push(table(state));
    blocks.extend(state.setbacks.last().map(|latest| {
        let turns = counted(state.setbacks.len(), "turn");
        format!("Not counted: {turns} without progress in which the agent failed. In the last, it {latest}.")
    }));
    if *end != End::Verified {
        let failures: String = state.sound.failures().map(ToString::to_string).collect();
        blocks.extend(section("Failing when last checked", &failures));
        blocks.extend(section("The agent's last output", &quoted(&state.said)));
    }
    blocks.push(format!("Run `{}`: {rounds}, {}. Limits: {}.", run.id, state.usage, state.rules));
    blocks.join("\n\n") + "\n"
}

fn table(state: &Loop) -> String {
    let start = row("start", state.start.as_ref(), None);
    let rounds = (1..).zip(&state.rounds).map(|(number, round)| {
        let name = match &round.turn {
            Turn::Finished => number.to_string(),
            turn => format!("{number} (agent {turn})"),
        };
        row(&name, round.look.as_ref(), Some(round.usage))
    });
    let head = "| round | gaps | failing | spend | time |\n|---|--:|---|--:|--:|".to_owned();
    [head, start].into_iter().chain(rounds).collect::<Vec<_>>().join("\n")
}

fn row(name: &str, look: Option<&Look>, usage: Option<Usage>) -> String {
    let gaps = look.and_then(Look::gap_count).map(|count| count.to_string()).unwrap_or_default();
    let failing = match look {
        None => "not checked".to_owned(),
        Some(look) if !look.changes.is_empty() => "tampered".to_owned(),
        Some(look) => {
            let failures = look.failures().map(|check| code(&excerpt(&format!("{}: {}", check.id, check.message))));
            let more = look.failures().count().checked_sub(SHOWN_FAILURES).filter(|&more| more > 0);
            let shown: Vec<_> = failures.take(SHOWN_FAILURES).chain(more.map(|more| format!("{more} more"))).collect();
            shown.join(", ").replace('|', "\\|")
        }
    };
    let spend = usage.and_then(|usage| usage.spend).map(|spend| spend.to_string()).unwrap_or_default();
    let time = usage.map(|usage| Span(Duration::from_secs(usage.time.as_secs())).to_string()).unwrap_or_default();
    format!("| {name} | {gaps} | {failing} | {spend} | {time} |")
}

/// No line of `text` can close the fence: each starts with a label, a bullet or a bar.
fn section(title: &str, text: &str) -> Option<String> {
    (!text.is_empty()).then(|| format!("### {title}\n\n```text\n{text}```"))
}

fn code(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, gap) = ("`".repeat(longest_run + 1), if longest_run > 0 { " " } else { "" });
    format!("{fence}{gap}{}{gap}{fence}", one_line(text))
}

/// One line that opens no tag, link or image.
fn plain(text: &str) -> String {
    let line = one_line(text);
    // In a code span a backslash would show. Where the spans are not simple, all is escaped.
    let has_spans = line.matches('`').count().is_multiple_of(2) && !line.contains("``") && !line.contains("\\`");
    let escaped = |(index, piece): (usize, &str)| match has_spans && index % 2 == 1 {
        true => piece.to_owned(),
        false => piece.replace('\\', "\\\\").replace('<', "\\<").replace('[', "\\["),
    };
    line.split('`').enumerate().map(escaped).collect::<Vec<_>>().join("`")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped_outside_code_alone() {
        assert_eq!(plain("<b> `a < b` ![x](y)\n"), r"\<b> `a < b` !\[x](y)\\n");
        assert_eq!(plain(r"` \<b>"), r"` \\\<b>");
        assert_eq!(code("a `` b"), "``` a `` b ```");
    }
}
