//! The host session that a call comes from, and what its hooks have heard.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use vcheck_checks::CannotJudge;
use vcheck_sys::tree::paths::{At, if_present};

use crate::home::setting;
use crate::{Home, Mode, WAIT, ledger};

const FOLDER: &str = "sessions";
const HOST_OUTPUT_BYTES: usize = 30_000;
const MARGIN_BYTES: usize = 1000;

#[derive(Debug, Clone, PartialEq)]
pub struct Session {
    /// `None` outside any session. A blank id is none, so that it matches nobody's run.
    pub id: Option<String>,
    /// Whether a user is there to answer.
    pub attended: bool,
}

/// What the hooks leave for each other and for the commands of their session. That it exists shows that hooks run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Heard {
    /// What the user asked for.
    pub prompt: Option<String>,
    /// The skill that was called on `prompt`, if one was.
    pub command: Option<Mode>,
    /// The run of that kind which was current then, and so is no answer to `prompt`.
    pub(crate) earlier_run: Option<String>,
    /// What the user has said since, if that was no new request.
    pub(crate) follow_up: Option<String>,
    pub(crate) judge_call: Option<JudgeCall>,
    /// Whether the model's latest command ran without the hook having the user asked about a relaxation.
    pub(crate) unasked_command: bool,
    /// The stops sent back since the user last spoke.
    pub(crate) sent_back: u8,
    /// The run whose final verdict the user has been shown.
    pub(crate) reported: Option<String>,
    /// Whether that verdict was `verified`.
    pub(crate) reported_verified: bool,
}

/// A call of the judge skill that has yet to return.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct JudgeCall {
    pub id: String,
    /// The request whose prompt vcheck supplied during the call.
    pub request: Option<String>,
    /// The tool-less judge that finished during the call.
    pub agent: Option<String>,
}

impl Session {
    pub fn from_environment() -> Self {
        let attended = setting("CLAUDE_CODE_SESSION_ATTENDED").as_deref() != Some("0");
        Self { id: setting("CLAUDE_CODE_SESSION_ID"), attended }
    }

    /// The host hands a subagent only a preview of a longer prompt. A user's setting can lower the limit.
    pub fn most_prompt_bytes() -> usize {
        let set = setting("BASH_MAX_OUTPUT_LENGTH").and_then(|most| most.trim().parse().ok()).filter(|&most| most > 0);
        set.unwrap_or(HOST_OUTPUT_BYTES).min(HOST_OUTPUT_BYTES).saturating_sub(MARGIN_BYTES)
    }

    /// `None` where no hooks run.
    pub fn heard(&self, home: &Home) -> Option<Heard> {
        let mut file = File::open(self.file(home)?).ok()?;
        ledger::lock(&file, WAIT).ok()?;
        read(&mut file).ok()
    }

    /// Changes what has been heard. Hooks run side by side, hence the lock; none of it need survive a power cut.
    pub fn hear<T>(&self, home: &Home, change: impl FnOnce(&mut Heard) -> T) -> Result<T, CannotJudge> {
        let path = self.file(home).ok_or_else(|| CannotJudge::spec("there is no session"))?;
        home.folder(FOLDER)?;
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(&path).at(&path)?;
        ledger::lock(&file, WAIT)?;
        let before = read(&mut file).at(&path)?;
        let mut heard = before.clone();
        let result = change(&mut heard);
        if heard != before {
            let json = serde_json::to_vec(&heard).map_err(io::Error::from)?;
            file.write_all_at(&json, 0).and_then(|()| file.set_len(json.len() as u64)).at(&path)?;
        }
        Ok(result)
    }

    pub(crate) fn forget(&self, home: &Home) -> io::Result<()> {
        self.file(home).map_or(Ok(()), |path| if_present(fs::remove_file(path)).map(drop))
    }

    /// Notes that the prompt of `request` went to the judge call in progress, if there is one.
    pub(crate) fn supplied(&self, home: &Home, request: String) -> Result<(), CannotJudge> {
        if self.heard(home).is_some() {
            self.hear(home, |heard| heard.judge_call.as_mut().map(|call| call.request.replace(request)))?;
        }
        Ok(())
    }

    /// Refuses a relaxation that the hook did not recognise, such as one inside a script or behind a variable.
    pub fn admit_relax(&self, home: &Home) -> Result<(), CannotJudge> {
        match self.heard(home).is_some_and(|heard| heard.unasked_command) {
            true => Err(CannotJudge::spec("the user was not asked about this: call `vcheck relax` by that very name")),
            false => Ok(()),
        }
    }

    fn file(&self, home: &Home) -> Option<PathBuf> {
        Some(home.path().join(FOLDER).join(&blake3::hash(self.id.as_ref()?.as_bytes()).to_hex()[..32]))
    }
}

/// A new or damaged file holds nothing.
fn read(file: &mut File) -> io::Result<Heard> {
    let mut json = Vec::new();
    file.read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&json).unwrap_or_default())
}
