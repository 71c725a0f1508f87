//! Prepared checks by their JSON, so that one that many rows repeat is compiled once.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use vcheck_checks::{Access, CannotJudge, Setup, Spec};

/// The size of a generation. A check that is not used during a whole one is dropped.
const MOST_CHECKS: usize = 256;
const MOST_JSON_BYTES: usize = 4 << 20;

type Slot = Arc<OnceLock<Result<Arc<Spec>, CannotJudge>>>;

#[derive(Default)]
pub struct Cache(Mutex<Generations>);

#[derive(Default)]
struct Generations {
    young: FxHashMap<Box<str>, Slot>,
    young_bytes: usize,
    old: FxHashMap<Box<str>, Slot>,
}

impl Cache {
    /// A spec of this one check, which may touch no file and run no command.
    pub fn spec(&self, check: &str) -> Result<Arc<Spec>, CannotJudge> {
        // The lock is let go before compiling, so that only rows with the same check wait for it.
        let slot = self.0.lock().unwrap_or_else(PoisonError::into_inner).slot(check);
        let compile = || Spec::from_json_checks(&format!("[{check}]"), Setup::new("", Access::Nothing)).map(Arc::new);
        slot.get_or_init(compile).clone()
    }
}

impl Generations {
    fn slot(&mut self, check: &str) -> Slot {
        if let Some(slot) = self.young.get(check) {
            return Arc::clone(slot);
        }
        let slot = self.old.remove(check).unwrap_or_default();
        if self.young.len() == MOST_CHECKS || self.young_bytes > MOST_JSON_BYTES {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
        self.young_bytes += check.len();
        self.young.insert(check.into(), Arc::clone(&slot));
        slot
    }
}
