//! `vcheck install` and `vcheck uninstall`.

use std::env;
use std::path::{Path, PathBuf};

use serde_json::json;
use vcheck_checks::CannotJudge;
use vcheck_run::hooks::PLUGIN;
use vcheck_sys::tree::paths::shown;

use super::doctor;
use super::plugin::Installation;
use crate::context::{Context, working_directory};
use crate::exit::Exit;

#[derive(clap::Args)]
pub struct Place {
    /// Use .claude/skills in the working directory, not ~/.claude/skills.
    #[arg(long)]
    project: bool,
}

impl Place {
    fn folder(&self) -> Result<PathBuf, CannotJudge> {
        let settings = if self.project { project_settings()? } else { user_settings()? };
        Ok(settings.join("skills").join(PLUGIN))
    }
}

/// Claude Code's folder for this user.
pub fn user_settings() -> Result<PathBuf, CannotJudge> {
    let chosen = env::var_os("CLAUDE_CONFIG_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let folder = chosen.or_else(|| Some(env::home_dir()?.join(".claude")));
    folder.ok_or_else(|| CannotJudge::environment("no home folder: set HOME or CLAUDE_CONFIG_DIR"))
}

/// Claude Code's folder for the working directory.
pub fn project_settings() -> Result<PathBuf, CannotJudge> {
    Ok(working_directory()?.join(".claude"))
}

pub fn install(place: &Place, context: &Context) -> Result<Exit, CannotJudge> {
    let folder = place.folder()?;
    let kept = Installation::open(&folder)?.install()?;
    let next = match (doctor::binary().mend, place.project) {
        (Some(mend), _) => format!("{mend}; then run `vcheck doctor`"),
        (None, true) => "start Claude Code in this folder, trust it, and type /verified-task with a task".to_owned(),
        (None, false) => "start a new Claude Code session and type /verified-task with a task".to_owned(),
    };
    report(context, "Installed in", &folder, &kept, &format!("next: {next}\n"))
}

pub fn uninstall(place: &Place, context: &Context) -> Result<Exit, CannotJudge> {
    let folder = place.folder()?;
    let installation = Installation::open(&folder)?;
    match installation.exists() {
        true => report(context, "Removed from", &folder, &installation.uninstall()?, ""),
        false => report(context, "vcheck has installed nothing in", &folder, &[], ""),
    }
}

fn report(context: &Context, what: &str, folder: &Path, kept: &[PathBuf], next: &str) -> Result<Exit, CannotJudge> {
    let (folder, kept) = (shown(folder), Vec::from_iter(kept.iter().map(|file| shown(file))));
    let message = format!("{what} {folder}");
    context.show(&json!({"status": "pass", "message": message, "folder": folder, "kept": kept}), || {
        let kept: String = kept.iter().map(|file| format!("Kept {file}, which you have changed\n")).collect();
        format!("{message}\n{kept}{next}")
    })?;
    Ok(Exit::Pass)
}
