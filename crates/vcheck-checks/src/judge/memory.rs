//! Scores that outlive their run, so that starting again buys no second opinion.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Request, Score};

/// What one judge has said.
#[derive(Debug, Clone)]
pub struct Memory {
    folder: PathBuf,
}

impl Memory {
    /// `judge` names the judge; another judge has another memory under the same `folder`.
    pub fn new(folder: &Path, judge: &str) -> Self {
        Self { folder: folder.join(&blake3::hash(judge.as_bytes()).to_hex()[..16]) }
    }

    pub fn recall(&self, request: &Request) -> Option<Score> {
        Score::parse(&std::fs::read_to_string(self.folder.join(&request.id)).ok()?).ok()
    }

    /// Keeps the score unless another came first, and gives the one that stands.
    pub fn keep(&self, request: &Request, score: Score) -> io::Result<Score> {
        vcheck_sys::tree::paths::create_private(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(&serde_json::to_vec(&score)?)?;
        match file.persist_noclobber(self.folder.join(&request.id)) {
            Ok(_) => Ok(score),
            Err(refused) => self.recall(request).ok_or(refused.error),
        }
    }
}
