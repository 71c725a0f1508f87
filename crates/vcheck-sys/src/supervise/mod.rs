//! A long-running command under limits of spend, time and stall.

mod activity;
mod dollars;
mod exporter;
mod limits;
mod meter;
mod own_logs;
mod presence;
mod spend_command;
mod supervisor;
mod telemetry;

pub use activity::Watched;
pub use dollars::Dollars;
pub use limits::{Halt, Limits, Span, Usage};
pub use meter::{Meter, SpendSource};
pub use own_logs::own_logs;
pub use presence::Presence;
pub use supervisor::{Ending, Started, Supervisor};
