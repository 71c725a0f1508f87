//! The user's state folder, where runs live outside any work tree.

use std::env;
use std::path::{Path, PathBuf};

use vcheck_checks::CannotJudge;
use vcheck_checks::judge::{JudgeCommand, Memory};
use vcheck_sys::tree::paths::create_private;
use vcheck_sys::tree::{default_state_folder, state_folder};

#[derive(Debug, Clone)]
pub struct Home(PathBuf);

impl Home {
    /// `VCHECK_HOME`, else `$XDG_STATE_HOME/vcheck`, else `~/.local/state/vcheck`. Nothing is created.
    pub fn locate() -> Result<Self, CannotJudge> {
        let path =
            state_folder().ok_or_else(|| CannotJudge::environment("no state folder: set HOME or VCHECK_HOME"))?;
        Ok(Self(std::path::absolute(path)?))
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A folder below this one, created so that only its user can enter it.
    pub fn folder(&self, name: impl AsRef<Path>) -> Result<PathBuf, CannotJudge> {
        let folder = self.0.join(name);
        let created = create_private(&folder);
        created.map_err(|error| CannotJudge::from(error).about(format_args!("cannot create {}", folder.display())))?;
        Ok(folder)
    }

    /// The folders in which a model may leave text that a command line cannot carry. One is at a fixed path whatever
    /// the settings, since the skill must name it in advance.
    pub fn drafts(&self) -> Vec<PathBuf> {
        let homes = default_state_folder().into_iter().chain([self.0.clone()]);
        homes.filter_map(|home| Some(home.canonicalize().ok()?.join("drafts"))).collect()
    }

    /// The judge that `VCHECK_JUDGE` names.
    pub fn judge_command(&self) -> Option<JudgeCommand> {
        setting("VCHECK_JUDGE").map(|judge| JudgeCommand::new(&judge, &self.0.join("scores")))
    }

    /// What the host's judge subagent has said, as the hook captured it.
    pub fn captured_scores(&self) -> Memory {
        Memory::new(&self.0.join("scores"), "")
    }
}

/// An environment variable, unless it is blank.
pub(crate) fn setting(name: &str) -> Option<String> {
    env::var_os(name).map(|value| value.to_string_lossy().into_owned()).filter(|value| !value.trim().is_empty())
}
