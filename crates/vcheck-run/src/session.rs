//! The host session that a call comes from, and what its hooks have heard.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use vcheck_checks::CannotJudge;

use crate::Home;
use crate::home::setting;

#[derive(Debug, Clone, PartialEq)]
pub struct Session {
    /// `None` outside any session. A blank id is none, so that it matches nobody's run.
    pub id: Option<String>,
    /// Whether a user is there to answer.
    pub attended: bool,
}

/// What the hooks leave for the commands of their session. That it exists shows that hooks run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Heard {
    /// What the user asked for.
    pub prompt: Option<String>,
}

impl Session {
    pub fn from_environment() -> Self {
        let attended = setting("CLAUDE_CODE_SESSION_ATTENDED").as_deref() != Some("0");
        Self { id: setting("CLAUDE_CODE_SESSION_ID"), attended }
    }

    /// `None` where no hooks run.
    pub fn heard(&self, home: &Home) -> Option<Heard> {
        serde_json::from_slice(&std::fs::read(home.path().join(self.file()?)).ok()?).ok()
    }

    pub fn hear(&self, home: &Home, heard: &Heard) -> Result<(), CannotJudge> {
        let Some(file) = self.file() else { return Ok(()) };
        home.folder("sessions")?;
        crate::run::replace(&home.path().join(file), &serde_json::to_vec(heard).map_err(std::io::Error::from)?)
    }

    fn file(&self) -> Option<PathBuf> {
        Some(Path::new("sessions").join(&blake3::hash(self.id.as_ref()?.as_bytes()).to_hex()[..32]))
    }
}
