//! Everything that is generated from the definitions of the checks.

mod examples;
mod explain;
mod keys;
mod manual;
mod pages;
mod schema;

use std::fs;
use std::path::{Path, PathBuf};

use clap_complete::Shell;
use vcheck_checks::CannotJudge;

use crate::context::{self, Context};
use crate::exit::Exit;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Commands {
    /// List the checks, steps and examples, or print one
    Explain {
        /// A check, an example, `spec` or `steps`. Several may be given.
        #[arg(value_name = "NAME")]
        names: Vec<String>,
    },
    /// Print the JSON Schema of a spec, for editors
    Schema,
    /// Print a shell's completion script
    Completions {
        /// The shell.
        shell: Shell,
    },
    /// Print the man page
    Man,
    /// Write every generated file into the docs folder
    #[command(hide = true)]
    Generate { docs: PathBuf },
}

impl Commands {
    pub fn run(self, context: &Context) -> Result<Exit, CannotJudge> {
        match self {
            Self::Explain { names } => {
                let text = explain::text(&names)?;
                context.show(&serde_json::json!({ "text": text }), || text.clone())
            }
            Self::Schema => context::print(&schema::text()),
            Self::Completions { shell } => context::print(&manual::completions(shell)),
            Self::Man => context::print(&manual::man_page()?),
            Self::Generate { docs } => generate(&docs),
        }?;
        Ok(Exit::Pass)
    }
}

fn generate(docs: &Path) -> Result<(), CannotJudge> {
    let mut files = pages::all();
    files.extend([
        ("spec.schema.json".into(), schema::text()),
        ("shell/vcheck.1".into(), manual::man_page()?),
        ("shell/vcheck.bash".into(), manual::completions(Shell::Bash)),
        ("shell/vcheck.fish".into(), manual::completions(Shell::Fish)),
        ("shell/_vcheck".into(), manual::completions(Shell::Zsh)),
    ]);
    for (name, content) in files {
        let path = docs.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(docs)).and_then(|()| fs::write(&path, content));
        written.map_err(|error| CannotJudge::from(error).about(format_args!("cannot write {}", path.display())))?;
    }
    Ok(())
}
