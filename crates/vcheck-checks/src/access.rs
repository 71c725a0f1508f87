//! What a spec may touch, which depends on who approved it.

use std::path::{Component, Path, PathBuf};

use crate::CannotJudge;

const USE_EXEC: &str = "write the call as `vcheck --exec task ...`, with the flag first";

#[derive(Debug, Clone, Default)]
pub enum Access {
    /// A batch row: no command and no file.
    #[default]
    Nothing,
    /// A pre-approved call: no command, and files only within these canonical folders.
    Within(Vec<PathBuf>),
    Anything,
}

impl Access {
    pub fn permit_command(&self) -> Result<(), CannotJudge> {
        match self {
            Self::Nothing => Err(CannotJudge::spec("a batch row can run no command")),
            Self::Within(_) => Err(CannotJudge::spec(format!("this spec runs commands: {USE_EXEC}"))),
            Self::Anything => Ok(()),
        }
    }

    /// `path` is absolute, and need not exist.
    pub fn permit_path(&self, path: &Path) -> Result<(), CannotJudge> {
        match self {
            Self::Nothing => Err(CannotJudge::spec("a batch row can read no file")),
            Self::Within(folders) if !resolve(path).is_some_and(|real| folders.iter().any(|f| real.starts_with(f))) => {
                Err(CannotJudge::spec(format!("{} is outside the working directory: {USE_EXEC}", path.display())))
            }
            _ => Ok(()),
        }
    }
}

/// Where the path leads through links, as far as it exists. `None` if the rest could climb out.
fn resolve(path: &Path) -> Option<PathBuf> {
    let (existing, real) = path.ancestors().find_map(|part| Some((part, part.canonicalize().ok()?)))?;
    let rest = path.strip_prefix(existing).ok()?;
    rest.components().all(|step| step != Component::ParentDir).then(|| real.join(rest))
}
