//! Runs in the state folder, and which one is current.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use vcheck_checks::CannotJudge;
use vcheck_sys::tree::paths;

use crate::ledger::{self, Ledger, WAIT};
use crate::{Home, Session};

/// The format of a run's folder. A later format must still open this one.
const VERSION: u32 = 1;
const LEDGER: &str = "ledger.jsonl";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Task,
    Loop,
    Goal,
    Watch,
}

impl std::fmt::Display for Mode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// The first line of a ledger.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    version: u32,
    pub mode: Mode,
    /// The working directory at the start.
    #[serde(with = "paths::one")]
    pub root: PathBuf,
    pub session: Option<String>,
    /// Milliseconds since 1970.
    pub started: u64,
    pub goal: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Run {
    pub id: String,
    pub head: Head,
    folder: PathBuf,
}

impl Run {
    /// A run with an empty ledger. It is current only once a [`Seat`] is given to it.
    pub fn create(
        home: &Home,
        mode: Mode,
        root: &Path,
        session: &Session,
        goal: Option<&str>,
    ) -> Result<Self, CannotJudge> {
        let (root, goal) = (root.to_owned(), goal.map(str::to_owned));
        let head =
            Head { version: VERSION, mode, root, session: session.id.clone(), started: ledger::now_millis(), goal };
        let unique = format!("{head:?} {} {:?}", std::process::id(), std::time::Instant::now());
        let id = blake3::hash(unique.as_bytes()).to_hex()[..10].to_owned();
        let folder = home.folder(Path::new("runs").join(&id))?;
        let line = serde_json::to_string(&head).map_err(io::Error::from)? + "\n";
        replace(&folder.join(LEDGER), line.as_bytes())?;
        Ok(Self { id, head, folder })
    }

    pub fn open(home: &Home, id: &str) -> Result<Self, CannotJudge> {
        let folder = home.path().join("runs").join(id);
        let ledger =
            Some(id).filter(|id| id.chars().all(char::is_alphanumeric)).map(|_| File::open(folder.join(LEDGER)));
        let Some(Ok(ledger)) = ledger else {
            return Err(CannotJudge::spec(format!("there is no run `{id}`; `vcheck runs` lists them")));
        };
        let mut line = String::new();
        BufReader::new(ledger).read_line(&mut line)?;
        let unreadable = |why: &str| CannotJudge::environment(format!("the ledger of run {id} {why}"));
        let head: serde_json::Value = serde_json::from_str(&line).map_err(|_| unreadable("is damaged"))?;
        if head["version"].as_u64() > Some(VERSION.into()) {
            return Err(unreadable("was written by a newer vcheck: upgrade to open it"));
        }
        Ok(Self {
            id: id.to_owned(),
            head: serde_json::from_value(head).map_err(|_| unreadable("is damaged"))?,
            folder,
        })
    }

    /// Every run that opens, oldest first.
    pub fn all(home: &Home) -> Vec<Self> {
        let folders = fs::read_dir(home.path().join("runs")).into_iter().flatten().flatten();
        let mut runs: Vec<_> =
            folders.filter_map(|folder| Self::open(home, folder.file_name().to_str()?).ok()).collect();
        runs.sort_by_key(|run| run.head.started);
        runs
    }

    /// The run with this `id`; else the session's; else, outside any session, that of `dir` or a folder above it.
    pub fn current(
        home: &Home,
        mode: Mode,
        id: Option<&str>,
        session: &Session,
        dir: &Path,
    ) -> Result<Option<Self>, CannotJudge> {
        let dirs = dir.ancestors().take(if session.id.is_some() { 1 } else { usize::MAX });
        let seated = || dirs.filter_map(|dir| fs::read_to_string(pointer(home, mode, session, dir)).ok()).next();
        let Some(run) = id.map(str::to_owned).or_else(seated).map(|id| Self::open(home, &id)).transpose()? else {
            return Ok(None);
        };
        if run.head.mode != mode {
            return Err(CannotJudge::spec(format!("run {} is a {}, not a {mode}", run.id, run.head.mode)));
        }
        Ok(Some(run))
    }

    /// The run's own folder, private to the user.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Locks the ledger for writing, waiting at most `wait` for another process to let go.
    pub fn ledger<E: Serialize + DeserializeOwned>(&self, wait: Duration) -> Result<Ledger<E>, CannotJudge> {
        Ledger::open(&self.folder.join(LEDGER), wait)
    }

    /// The entries so far, while another process may be adding more.
    pub fn peek<E: Serialize + DeserializeOwned>(&self) -> Result<Vec<E>, CannotJudge> {
        Ledger::peek(&self.folder.join(LEDGER))
    }

    /// Stores a value too large for the ledger, and gives the hash by which an entry refers to it.
    pub fn store(&self, value: &impl Serialize) -> Result<String, CannotJudge> {
        let json = serde_json::to_vec(value).map_err(io::Error::from)?;
        let hash = blake3::hash(&json).to_hex().to_string();
        replace(&self.folder.join(format!("{hash}.json")), &json).map(|()| hash)
    }

    pub fn load<T: DeserializeOwned>(&self, hash: &str) -> Result<T, CannotJudge> {
        let path = self.folder.join(format!("{hash}.json"));
        let json = fs::read(&path).ok().filter(|json| blake3::hash(json).to_hex().as_str() == hash);
        let value = json.and_then(|json| serde_json::from_slice(&json).ok());
        value.ok_or_else(|| CannotJudge::environment(format!("{} was edited or damaged", path.display())))
    }
}

/// The sole right to start a run of one mode in a session or, outside any, in a directory.
pub struct Seat {
    _held: File,
    pointer: PathBuf,
    /// The run that had the seat last, unless it was deleted.
    pub previous: Option<Run>,
}

impl Seat {
    pub fn take(home: &Home, mode: Mode, session: &Session, dir: &Path) -> Result<Self, CannotJudge> {
        home.folder("current")?;
        let pointer = pointer(home, mode, session, dir);
        let held = File::create(pointer.with_extension("lock"))?;
        ledger::lock(&held, WAIT)?;
        let previous = fs::read_to_string(&pointer).ok().and_then(|id| Run::open(home, &id).ok());
        Ok(Self { _held: held, pointer, previous })
    }

    /// Makes the run the current one.
    pub fn give(self, run: &Run) -> Result<(), CannotJudge> {
        replace(&self.pointer, run.id.as_bytes())
    }
}

fn pointer(home: &Home, mode: Mode, session: &Session, dir: &Path) -> PathBuf {
    let (kind, owner) = match &session.id {
        Some(id) => ("session", id.as_bytes()),
        None => ("folder", dir.as_os_str().as_encoded_bytes()),
    };
    home.path().join("current").join(format!("{mode}-{kind}-{}", &blake3::hash(owner).to_hex()[..32]))
}

/// Writes a file whole or not at all.
pub(crate) fn replace(path: &Path, content: &[u8]) -> Result<(), CannotJudge> {
    let write = || -> io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(content)?;
        file.as_file().sync_data()?;
        Ok(file.persist(path).map(drop)?)
    };
    write().map_err(|error| CannotJudge::from(error).about(format_args!("cannot write {}", path.display())))
}
