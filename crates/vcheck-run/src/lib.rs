//! The ledger, the lock and the state machines over them.

pub mod agent_loop;
mod gaps;
pub mod goal;
mod home;
pub mod hooks;
mod ledger;
pub mod lock;
pub mod report;
mod run;
pub mod session;
pub mod task;
mod verifier;
mod work_files;

pub use gaps::Gaps;
pub use home::Home;
pub use ledger::{Ledger, WAIT};
pub use run::{Head, Mode, Run, Seat};
pub use session::Session;
pub use verifier::{Draft, Terms, Verifier};
