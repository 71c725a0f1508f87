//! The end of the model's turn: send it back to an open run, or show the user where the run really stands.

use std::time::Duration;

use super::{Answer, Answered, current, hear, heard};
use crate::Mode;
use crate::task::{Caller, Entry, OpenTask, State};

/// Between two words from the user, however many entries the ledger gains.
const MOST_SENT_BACK: u8 = 8;
/// A call that holds the run for longer is working in the background.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) fn before(caller: &Caller, last_message: &str, background_work: bool) -> Answered {
    let (heard, claim) = (heard(caller), claims_verified(last_message));
    if heard.unasked_command && !background_work {
        // Until the model's next command, any `relax` is the user's own.
        hear(caller, |heard| heard.unasked_command = false)?;
    }
    let run = current(caller, Mode::Task)?.map(|run| run.id);
    if heard.command == Some(Mode::Task) && run == heard.earlier_run {
        return Ok(claim.then(|| Answer::TellUser("vcheck: nothing was verified, for no run was started.".into())));
    }
    let is_old_news = run == heard.reported || background_work;
    if run.is_none() || (is_old_news && !claim) {
        return Ok(None);
    }
    let Some(mut open) = OpenTask::find(caller, None, PATIENCE)? else { return Ok(None) };
    let view = open.view();
    let is_live = open.task.is_live();

    let may_stop = !is_live || view.state == State::NeedsDecision || background_work;
    if !may_stop && !open.task.just_sent_back && heard.sent_back < MOST_SENT_BACK {
        // Counted first: a stop that cannot be counted must not be sent back.
        hear(caller, |heard| heard.sent_back += 1)?;
        open.note(Entry::StopSentBack)?;
        return Ok(Some(Answer::SendBack(format!(
            "vcheck run {} is {}, and nothing is verified. If you cannot go on, or the user has dropped the task, run \
             `vcheck task abort` and say so.\nnext: {}",
            view.run, view.state, view.next
        ))));
    }
    let is_verified = view.state == State::Verified;
    if is_verified && heard.reported_verified && run == heard.reported {
        // Showing it again would lend an old verdict to a new claim.
        return Ok(Some(Answer::TellUser(format!("vcheck has checked nothing new since run {}.", view.run))));
    }
    if !is_live {
        hear(caller, |heard| (heard.reported, heard.reported_verified) = (run, is_verified))?;
    }
    let denial = if claim && !is_verified { ", though the reply says \"Verified\"" } else { "" };
    Ok(Some(Answer::TellUser(format!("vcheck run {} is {}{denial}.\n{}", view.run, view.state, view.verdict))))
}

/// Whether the message gives "Verified" as a verdict, and not as a word in a sentence.
pub(super) fn claims_verified(message: &str) -> bool {
    message.lines().any(|line| {
        let line = line.replace(['*', '_', '`'], "").to_lowercase();
        line.match_indices("verified").any(|(at, word)| {
            let before = line[..at].trim_end_matches(|c: char| !c.is_alphanumeric() && !".:!".contains(c));
            let after = line[at + word.len()..].trim_start();
            let opens_clause = !before.ends_with(char::is_alphanumeric);
            opens_clause && !after.starts_with(char::is_alphabetic) && !after.starts_with("-task")
        })
    })
}
