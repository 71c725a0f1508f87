//! Makes Python load the scratch copy's code, where an environment outside the tree holds an editable install of it.

use std::ffi::OsString;
use std::path::Path;
use std::{env, fs, io};

use tempfile::TempDir;

/// A folder with a `sitecustomize` module, which every interpreter imports at its start.
pub(super) struct Redirect(TempDir);

impl Redirect {
    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix("vcheck-site-")?;
        fs::write(folder.path().join("sitecustomize.py"), include_str!("redirect_imports.py"))?;
        Ok(Self(folder))
    }

    /// Adds to the copy's environment, in which later entries win.
    pub fn add_to(&self, variables: &mut Vec<(OsString, OsString)>, real: &Path, copy: &Path) {
        let moved = variables.iter().find(|(name, _)| name == "PYTHONPATH").map(|(_, path)| path.clone());
        let mut path = self.0.path().as_os_str().to_owned();
        if let Some(rest) = moved.or_else(|| env::var_os("PYTHONPATH")).filter(|rest| !rest.is_empty()) {
            path.extend([":".into(), rest]);
        }
        variables.extend([
            ("PYTHONPATH".into(), path),
            ("VCHECK_REAL_TREE".into(), real.into()),
            ("VCHECK_SCRATCH_TREE".into(), copy.into()),
        ]);
    }
}
