//! Claude Code: hooks and installation.

mod doctor;
mod hook;
mod install;
mod plugin;

use vcheck_checks::CannotJudge;

use crate::context::Context;
use crate::exit::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {
    /// Put the skills and hooks where Claude Code finds them, or bring them up to date.
    Install(install::Place),
    /// Remove the files that `install` wrote.
    Uninstall(install::Place),
    /// Say what is installed, what is missing and how to mend it.
    Doctor,
    /// Answer one of Claude Code's hook events, given on standard input. Always exits 0.
    Hook,
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        match self {
            Self::Install(place) => install::install(&place, context),
            Self::Uninstall(place) => install::uninstall(&place, context),
            Self::Hook => Ok(hook::run()),
            Self::Doctor => doctor::run(context),
        }
    }
}
