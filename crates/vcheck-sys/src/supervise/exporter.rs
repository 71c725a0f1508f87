//! Pointing Claude Code's telemetry at us, and noticing where the user has pointed it already.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

const SWITCH: &str = "CLAUDE_CODE_ENABLE_TELEMETRY";

/// Any of these says that the user's own log events have a destination.
const DESTINATIONS: [&str; 3] =
    ["OTEL_EXPORTER_OTLP_LOGS_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_LOGS_EXPORTER"];

const MANAGED_SETTINGS: &str = if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode/managed-settings.json"
} else {
    "/etc/claude-code/managed-settings.json"
};

/// The variable, and the place that sets it, by which the user sends telemetry somewhere of their own.
/// Its value is left out, as it may hold a password.
pub(super) fn users_own(root: &Path) -> Option<String> {
    let in_environment = DESTINATIONS.iter().find(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    let in_settings = settings_files(root).find_map(|file| {
        let text = std::fs::read_to_string(&file).ok()?;
        let settings: serde_json::Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
        let name = DESTINATIONS.iter().find(|name| settings["env"][name].as_str().is_some_and(|v| !v.is_empty()))?;
        Some(format!("{name} in {}", file.display()))
    });
    in_settings.or(in_environment.map(|name| format!("{name} in the environment")))
}

fn settings_files(root: &Path) -> impl Iterator<Item = PathBuf> {
    let user = std::env::var_os("CLAUDE_CONFIG_DIR").map(PathBuf::from);
    let user = user.or_else(|| Some(std::env::home_dir()?.join(".claude"))).map(|folder| folder.join("settings.json"));
    let project = ["settings.local.json", "settings.json"].map(|name| root.join(".claude").join(name));
    [MANAGED_SETTINGS.into()].into_iter().chain(project).chain(user)
}

/// The variables that send log events to `port`. Where the user has telemetry of their own, only those for logs
/// are set, so that metrics and traces go where they went.
pub(super) fn variables(port: u16, logs_only: bool) -> Vec<(OsString, OsString)> {
    let endpoint = format!("http://127.0.0.1:{port}");
    let logs_endpoint = format!("{endpoint}/v1/logs");
    let mut variables = vec![
        (SWITCH, "1"),
        ("OTEL_LOGS_EXPORTER", "otlp"),
        ("OTEL_LOGS_EXPORT_INTERVAL", "250"),
        ("OTEL_EXPORTER_OTLP_LOGS_ENDPOINT", &logs_endpoint),
        ("OTEL_EXPORTER_OTLP_LOGS_PROTOCOL", "http/json"),
        ("OTEL_EXPORTER_OTLP_LOGS_COMPRESSION", "none"),
    ];
    if !logs_only {
        variables.extend([("OTEL_EXPORTER_OTLP_ENDPOINT", &*endpoint), ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/json")]);
    }
    variables.into_iter().map(|(name, value)| (name.into(), value.into())).collect()
}
