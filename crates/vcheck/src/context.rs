//! What every command shares: the global flags, and the way in and out.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use vcheck_checks::input::{self, Encoding, Limit};
use vcheck_checks::plain::{one_line, quoted};
use vcheck_checks::{Access, CannotJudge, Setup, Spec};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct Context {
    /// Let `task` run a spec's commands and read outside the working directory. Valid only as the first argument.
    #[arg(long)]
    pub exec: bool,
    /// Print text, or one JSON object (errors included).
    #[arg(long, global = true, value_enum, default_value_t)]
    pub format: Format,
    /// The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252.
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// Act on this run, not the current one.
    #[arg(long, global = true, value_name = "ID")]
    pub run: Option<String>,
}

impl Context {
    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    /// Prints the result in the chosen format.
    pub fn show(&self, json: &impl Serialize, text: impl FnOnce() -> String) -> Result<(), CannotJudge> {
        match self.format {
            Format::Text => print(&text()),
            Format::Json => print(&(serde_json::to_string(json).map_err(CannotJudge::environment)? + "\n")),
        }
    }

    pub fn show_error(&self, message: &str) {
        if self.is_json() {
            let _ = self.show(&serde_json::json!({"status": "error", "message": message, "checks": []}), String::new);
        } else {
            let (headline, rest) = message.split_once('\n').unwrap_or((message, ""));
            eprint(&format!("error: {}\n{}", one_line(headline), quoted(rest)));
        }
    }

    /// Reads a spec whose commands the user has approved by running this one.
    pub fn spec(&self, path: &Path) -> Result<Spec, CannotJudge> {
        let file = file_or_stdin(Some(path));
        let yaml = read(file, Limit::SPEC, Encoding::default())?;
        let spec = Spec::parse(&yaml, Setup::new(working_directory()?, Access::Anything));
        let spec = spec.map_err(|error| error.about(file.unwrap_or("the spec".as_ref()).display()))?;
        Ok(Spec { encoding: self.encoding.unwrap_or(spec.encoding), ..spec.read_from(file) })
    }
}

/// `None` where the argument means standard input.
pub fn file_or_stdin(argument: Option<&Path>) -> Option<&Path> {
    argument.filter(|path| *path != Path::new("-"))
}

/// Reads the file, or standard input.
pub fn read(file: Option<&Path>, limit: Limit, encoding: Encoding) -> Result<String, CannotJudge> {
    match file_or_stdin(file) {
        Some(path) => input::read_file(path, path, limit, encoding),
        None => input::read_stdin(limit, encoding),
    }
}

pub fn working_directory() -> Result<PathBuf, CannotJudge> {
    std::env::current_dir().map_err(|error| CannotJudge::from(error).about("the working directory"))
}

/// Writes to standard output. A closed pipe is no error, so the verdict keeps its exit code.
pub fn print(text: &str) -> Result<(), CannotJudge> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(CannotJudge::from(error).about("cannot print")),
        _ => Ok(()),
    }
}

/// Writes to standard error, which may be closed.
pub fn eprint(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
