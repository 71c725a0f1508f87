//! The ledger, the lock and the state machines over them.

pub mod agent_loop;
pub mod goal;
pub mod lock;
