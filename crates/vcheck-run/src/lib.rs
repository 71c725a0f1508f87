//! The ledger, the lock and the state machines over them.

pub mod agent_loop;
pub mod goal;
mod home;
pub mod lock;

pub use home::Home;
