//! The `vcheck` binary: arguments in, text or JSON and an exit code out. The rules live in the libraries.

mod batch;
mod cli;
mod context;
mod exit;
mod goal;
mod host;
mod init;
mod overnight;
mod reference;
mod task;
mod verify;

use std::process::ExitCode;

use crate::exit::Exit;

fn main() -> ExitCode {
    // A panic would exit 101, which a caller could take for a verdict.
    std::panic::catch_unwind(|| cli::run(std::env::args_os().collect())).unwrap_or(Exit::Error).into()
}
