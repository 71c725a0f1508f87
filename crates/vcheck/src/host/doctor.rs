//! `vcheck doctor`: whether a session started here would get the skills, the hooks and the judge.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use vcheck_checks::input::{Encoding, Limit};
use vcheck_checks::plain::{excerpt, one_line};
use vcheck_checks::{CannotJudge, Status};
use vcheck_run::Home;
use vcheck_run::hooks::PLUGIN;
use vcheck_sys::process::Shell;
use vcheck_sys::tree::paths::shown;

use super::install::{project_settings, user_settings};
use super::plugin;
use crate::context::{self, Context};
use crate::exit::Exit;

const VERSION: &str = concat!("vcheck ", env!("CARGO_PKG_VERSION"));

/// Settings of Claude Code that switch a part of the plugin off, and what is then lost.
const SWITCHES: [(&str, &str); 2] = [
    ("disableAllHooks", "stops and edits go unchecked, and judge scores are relayed by the model"),
    ("disableSkillShellExecution", "the judge and the other roles get no prompt"),
];

#[derive(Serialize)]
pub struct Diagnosis {
    id: &'static str,
    status: Status,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mend: Option<String>,
}

fn sound(id: &'static str, message: impl Into<String>) -> Diagnosis {
    Diagnosis { id, status: Status::Pass, message: message.into(), mend: None }
}

fn faulty(id: &'static str, message: impl Into<String>, mend: impl Into<String>) -> Diagnosis {
    Diagnosis { id, status: Status::Fail, message: message.into(), mend: Some(mend.into()) }
}

pub fn run(context: &Context) -> Result<Exit, CannotJudge> {
    let checks = [binary(), host(), plugin()?, settings()?, state(), judge()];
    let status = if checks.iter().any(|check| check.mend.is_some()) { Status::Fail } else { Status::Pass };
    let lines = |Diagnosis { id, message, mend, .. }: &Diagnosis| match mend {
        None => format!("ok   {id}: {}\n", one_line(message)),
        Some(mend) => format!("FAIL {id}: {}\n     mend: {}\n", one_line(message), one_line(mend)),
    };
    context.show(&json!({"status": status, "checks": checks}), || checks.iter().map(lines).collect())?;
    Ok(status.into())
}

/// What a command prints, or why it failed.
fn output_of(command: &str) -> Result<String, String> {
    let shell = Shell { command, dir: Path::new("."), stdin: None, env: &[], timeout: Duration::from_secs(30) };
    let output = shell.run().map_err(|error| format!("`{command}` {error}"))?;
    match output.code {
        0 => Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned()),
        code => Err(format!("`{command}` exited {code}: {}", excerpt(&String::from_utf8_lossy(&output.stderr)))),
    }
}

/// The skills and hooks call `vcheck` by its bare name.
pub fn binary() -> Diagnosis {
    let own = std::env::current_exe().unwrap_or_default();
    let mend = format!("put {} first on your PATH", shown(own.parent().unwrap_or(&own)));
    match output_of("vcheck --version") {
        Ok(version) if version == VERSION => sound("binary", format!("{VERSION} is on the PATH")),
        Ok(other) => faulty("binary", format!("the PATH has {}, but this is {VERSION}", excerpt(&other)), mend),
        Err(why) => faulty("binary", why, mend),
    }
}

fn host() -> Diagnosis {
    match output_of("claude --version") {
        Ok(version) => sound("claude", version),
        Err(why) => faulty("claude", why, "install Claude Code, and put `claude` on your PATH"),
    }
}

/// An entry of `claude plugin list --json`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    id: String,
    enabled: bool,
    #[serde(default)]
    install_path: PathBuf,
    #[serde(default)]
    errors: Vec<String>,
}

fn plugin() -> Result<Diagnosis, CannotJudge> {
    let listed = output_of("claude plugin list --json").ok().and_then(|list| serde_json::from_str(&list).ok());
    let host_answered = listed.is_some();
    let ours =
        Vec::<Listed>::into_iter(listed.unwrap_or_default()).filter(|one| one.id.split('@').next() == Some(PLUGIN));
    let [user, project] = [user_settings()?, project_settings()?].map(|folder| folder.join("skills").join(PLUGIN));
    let install = |folder: &Path| match folder == project && project != user {
        true => "run `vcheck install --project`",
        false => "run `vcheck install`",
    };

    let Some(Listed { id, enabled, install_path, errors }) = ours.max_by_key(|one| one.enabled) else {
        return Ok(match [&user, &project].into_iter().find(|folder| folder.exists()) {
            None => faulty("plugin", "not installed", install(&user)),
            Some(folder) if host_answered && *folder != user && plugin::differing(folder).is_empty() => faulty(
                "plugin",
                format!("Claude Code does not load the hooks in {}", shown(folder)),
                "start Claude Code in this folder and trust it",
            ),
            Some(folder) => copy(folder, install(folder)),
        });
    };
    Ok(if let Some(error) = errors.first() {
        faulty("plugin", format!("{id}: {error}"), "see `claude plugin list`")
    } else if !enabled {
        faulty("plugin", format!("{id} is disabled"), format!("run `claude plugin enable {id}`"))
    } else if id.ends_with("@skills-dir") {
        let folder = std::path::absolute(install_path)?;
        copy(&folder, install(&folder))
    } else {
        copy(&install_path, &format!("run `claude plugin update {id}`, or update vcheck"))
    })
}

/// Whether the plugin in `folder` is the one that goes with this binary.
fn copy(folder: &Path, mend: &str) -> Diagnosis {
    let differing: Vec<_> = plugin::differing(folder).into_iter().map(shown).collect();
    if differing.is_empty() {
        return sound("plugin", format!("{} is up to date", shown(folder)));
    }
    let mend = if folder.is_symlink() { "build vcheck again from the checkout that it links to" } else { mend };
    faulty("plugin", format!("{} differs from {VERSION} in {}", shown(folder), differing.join(", ")), mend)
}

fn settings() -> Result<Diagnosis, CannotJudge> {
    let (user, project) = (user_settings()?, project_settings()?);
    let by_rank = [project.join("settings.local.json"), project.join("settings.json"), user.join("settings.json")];
    let read = |file: &PathBuf| {
        serde_json::from_str::<Value>(&context::read(Some(file), Limit::SPEC, Encoding::default()).ok()?).ok()
    };
    for (key, loss) in SWITCHES {
        if let Some((file, true)) = by_rank.iter().find_map(|file| Some((file, read(file)?[key].as_bool()?))) {
            return Ok(faulty(
                "settings",
                format!("{key} is on, so {loss}"),
                format!("remove it from {}", shown(file)),
            ));
        }
    }
    Ok(sound("settings", "your own and this folder's leave hooks and skill commands on"))
}

fn state() -> Diagnosis {
    let writable = Home::locate().and_then(|home| {
        let folder = home.folder("")?;
        tempfile::tempfile_in(&folder).map_err(|error| CannotJudge::from(error).about(shown(&folder)))?;
        Ok(shown(home.path()))
    });
    match writable {
        Ok(folder) => sound("state", format!("runs are kept in {folder}")),
        Err(error) => faulty("state", error.message, "set VCHECK_HOME to a folder that you can write to"),
    }
}

fn judge() -> Diagnosis {
    match Home::locate().ok().and_then(|home| home.judge_command()) {
        Some(_) => sound("judge", "the command that VCHECK_JUDGE names (not tried)"),
        None => sound("judge", "a subagent in Claude Code; outside it, set VCHECK_JUDGE=claude"),
    }
}
