//! The exit codes.

use std::process::ExitCode;

use vcheck_checks::Status;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// 0
    Pass,
    /// 1: the work fails.
    Fail,
    /// 2: cannot judge, or the call is refused.
    Error,
    /// 124: a limit ended a watched command.
    Limit,
    /// A watched command's own code.
    Child(u8),
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Pass => Self::Pass,
            Status::Fail => Self::Fail,
            Status::Error => Self::Error,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Pass => 0,
            Exit::Fail => 1,
            Exit::Error => 2,
            Exit::Limit => 124,
            Exit::Child(code) => code,
        })
    }
}
