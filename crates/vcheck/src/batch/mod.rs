//! JSON Lines in, one result a line out.

use vcheck_checks::CannotJudge;

use crate::context::Context;
use crate::exit::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {}

impl Commands {
    pub fn run(self, _context: &Context) -> Result<Exit, CannotJudge> {
        match self {}
    }
}
