//! An append-only file of entries, one to a line, that survives a kill at any point.
//!
//! An entry exists once its line end is written. Each line carries a checksum of all before it, so a line that was
//! edited or taken out of the middle is noticed.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use vcheck_checks::CannotJudge;

/// How long a command waits for another that holds the same run.
pub const WAIT: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
struct Line<'a> {
    /// Milliseconds since 1970.
    at: u64,
    #[serde(borrow)]
    entry: &'a RawValue,
    sum: &'a str,
}

/// A ledger that this process alone may append to, until it is dropped.
pub struct Ledger<E> {
    file: File,
    path: PathBuf,
    contents: Contents<E>,
}

struct Contents<E> {
    entries: Vec<E>,
    /// The bytes that whole lines take.
    length: u64,
    sum: String,
}

impl<E: Serialize + DeserializeOwned> Ledger<E> {
    pub(crate) fn open(path: &Path, wait: Duration) -> Result<Self, CannotJudge> {
        let mut file = File::options().read(true).write(true).open(path).map_err(|error| about(path, error))?;
        lock(&file, wait)?;
        let contents = Contents::read(&mut file).map_err(|error| about(path, error))?;
        Ok(Self { file, path: path.to_owned(), contents })
    }

    /// The entries so far, without waiting for a writer.
    pub(crate) fn peek(path: &Path) -> Result<Vec<E>, CannotJudge> {
        let contents = File::open(path).and_then(|mut file| Contents::read(&mut file));
        Ok(contents.map_err(|error| about(path, error))?.entries)
    }

    pub fn entries(&self) -> &[E] {
        &self.contents.entries
    }

    pub fn append(&mut self, entry: E) -> Result<(), CannotJudge> {
        let Contents { entries, length, sum } = &mut self.contents;
        let write = || {
            let json = serde_json::value::to_raw_value(&entry)?;
            let sum = checksum(sum, json.get());
            let line = serde_json::to_string(&Line { at: now_millis(), entry: &json, sum: &sum })? + "\n";
            // What a killed or failed write left behind goes first.
            self.file.set_len(*length)?;
            self.file.write_all_at(line.as_bytes(), *length)?;
            self.file.sync_data().map(|()| (line.len() as u64, sum))
        };
        let (written, new_sum) = write().map_err(|error| about(&self.path, error))?;
        (*length, *sum) = (*length + written, new_sum);
        entries.push(entry);
        Ok(())
    }
}

impl<E: DeserializeOwned> Contents<E> {
    fn read(file: &mut File) -> io::Result<Self> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let head = lines.next().ok_or_else(|| io::Error::other("it is empty"))?;
        let mut contents = Self { entries: Vec::new(), length: head.len() as u64, sum: checksum("", head) };
        for (index, bytes) in lines.enumerate() {
            let damaged = || io::Error::other(format!("line {} was edited or damaged", index + 2));
            let line: Line = serde_json::from_slice(bytes).map_err(|_| damaged())?;
            contents.sum = checksum(&contents.sum, line.entry.get());
            if contents.sum != line.sum {
                return Err(damaged());
            }
            contents.entries.push(serde_json::from_str(line.entry.get())?);
            contents.length += bytes.len() as u64;
        }
        Ok(contents)
    }
}

fn checksum(before: &str, content: impl AsRef<[u8]>) -> String {
    blake3::Hasher::new().update(before.as_bytes()).update(content.as_ref()).finalize().to_hex()[..16].to_owned()
}

fn about(path: &Path, error: io::Error) -> CannotJudge {
    CannotJudge::from(error).about(format_args!("the ledger {}", path.display()))
}

/// Takes the OS lock on a file, which ends with the process however that ends.
pub(crate) fn lock(file: &File, wait: Duration) -> Result<(), CannotJudge> {
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if started.elapsed() < wait => std::thread::sleep(Duration::from_millis(5)),
            Err(TryLockError::WouldBlock) => {
                return Err(CannotJudge::environment("another vcheck call is working on this run: wait for it to end"));
            }
        }
    }
}

pub(crate) fn now_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
