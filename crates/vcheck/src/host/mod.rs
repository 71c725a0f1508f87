//! Claude Code: hooks and installation.

mod doctor;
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
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        match self {
            Self::Install(place) => install::install(&place, context),
            Self::Uninstall(place) => install::uninstall(&place, context),
            Self::Doctor => doctor::run(context),
        }
    }
}
