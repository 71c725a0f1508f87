//! Files that the model's editing tools may not touch. An edit that gets past this still shows as tampering.

use std::path::{Path, PathBuf};

use vcheck_sys::tree::paths::{shown, tidy};

use super::{Answer, Answered, peek};
use crate::Verifier;
use crate::lock::Change;
use crate::task::Caller;

pub(super) fn before(caller: &Caller, path: &Path) -> Answered {
    let path = caller.dir.join(path);
    let real = resolved(&path);
    if is_state(caller, &real) {
        return Ok(Some(Answer::Refuse(format!(
            "{} is among vcheck's own records. Only the drafts folder, ~/.local/state/vcheck/drafts, takes edits.",
            shown(&path)
        ))));
    }
    let Some((run, task)) = peek(caller)?.filter(|(_, task)| task.is_live()) else { return Ok(None) };
    let Verifier { lock, .. } = Verifier::load(&run, &task.terms)?;
    // A file that was changed by other means has to be put back.
    let is_undoing = |change: &Change| match change {
        Change::Edited(file) | Change::Removed(file) => resolved(&run.head.root.join(file)) == real,
        Change::Added(_) | Change::Unreadable(_) => false,
    };
    let is_locked = (lock.covers(&path) || lock.covers(&real)) && !lock.changes().iter().any(is_undoing);
    Ok(is_locked.then(|| {
        Answer::Refuse(format!(
            "{} is locked with the verifier of run {}. Change the work instead. If the verifier is wrong, tell the \
             user, who can relax it or have you run `vcheck task abort`.",
            shown(&path),
            run.id
        ))
    }))
}

fn is_state(caller: &Caller, real: &Path) -> bool {
    let home = resolved(caller.home.path());
    // A state folder may have been set to one that holds the project too.
    let is_work = || resolved(&caller.dir).starts_with(&home) && real.starts_with(resolved(&caller.dir));
    real.starts_with(&home) && !real.starts_with(home.join("drafts")) && !is_work()
}

/// The path with every link followed, though its end may not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let through = |part: &Path| Some(tidy(&part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?)));
    path.ancestors().find_map(through).unwrap_or_else(|| tidy(path))
}
