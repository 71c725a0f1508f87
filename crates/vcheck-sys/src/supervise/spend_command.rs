//! Spend as the user's own command prints it.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Dollars;
use crate::process::{BytecodeCache, Shell};

const PAUSE: Duration = Duration::from_millis(500);
const TIMEOUT: Duration = Duration::from_secs(30);
/// A file caught while it is rewritten, or not yet written, is no fault unless it stays so for this long.
const TOLERANCE: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(super) struct Readings {
    pub highest: Option<Dollars>,
    /// Why there has been no reading for longer than the tolerance.
    pub fault: Option<String>,
    failing_since: Option<Instant>,
}

#[derive(Debug)]
pub(super) struct SpendCommand {
    command: String,
    dir: PathBuf,
    cache: BytecodeCache,
    readings: Mutex<Readings>,
}

impl SpendCommand {
    /// Reads once now, and then again and again until it is dropped.
    pub fn start(command: String, dir: PathBuf) -> io::Result<Arc<Self>> {
        let cache = BytecodeCache::new(&command, &dir)?;
        let this = Arc::new(Self { command, dir, cache, readings: Mutex::default() });
        this.read();
        let weak = Arc::downgrade(&this);
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(PAUSE);
                let Some(this) = weak.upgrade() else { return };
                this.read();
            }
        });
        Ok(this)
    }

    /// Reads until there is an amount or a fault.
    pub fn settle(&self) {
        while !self.read() && self.readings().fault.is_none() {
            std::thread::sleep(PAUSE);
        }
    }

    pub fn readings(&self) -> MutexGuard<'_, Readings> {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self) -> bool {
        let began = Instant::now();
        let amount = self.amount();
        let mut readings = self.readings();
        match &amount {
            Ok(amount) => *readings = Readings { highest: readings.highest.max(Some(*amount)), ..Readings::default() },
            Err(cause) => {
                if readings.failing_since.get_or_insert(began).elapsed() >= TOLERANCE {
                    readings.fault = Some(format!("the spend command {cause}"));
                }
            }
        }
        amount.is_ok()
    }

    fn amount(&self) -> Result<Dollars, String> {
        let env = [self.cache.variable()];
        let shell = Shell { command: &self.command, dir: &self.dir, stdin: None, env: &env, timeout: TIMEOUT };
        let output = shell.run().map_err(|error| error.to_string())?;
        let opening = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().chars().take(100).collect::<String>();
        if output.code != 0 {
            return Err(format!("exited {}: {:?}", output.code, opening(&output.stderr)));
        }
        let printed = opening(&output.stdout);
        printed.parse().map_err(|wanted| format!("printed {printed:?}, {wanted}"))
    }
}
