//! The limits that `watch` and `loop` share, read strictly: a cap that is misread is no cap.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use vcheck_checks::CannotJudge;
use vcheck_sys::supervise::{Dollars, Limits, Meter, SpendSource, Supervisor, Usage, Watched};
use vcheck_sys::tree::{Globs, Tree};

use super::say;

#[derive(Debug, clap::Args)]
pub struct LimitOptions {
    /// Stop once this many US dollars are spent. If spend cannot be read, the run stops too.
    #[arg(long, value_name = "DOLLARS", value_parser = dollars)]
    max_spend: Option<Dollars>,
    /// Stop after this long, or `off`.
    #[arg(long, value_name = "TIME", default_value = "8h", value_parser = time_limit)]
    max_time: TimeLimit,
    /// Stop when no file has changed for this long, or `off`.
    #[arg(long, value_name = "TIME", default_value = "20m", value_parser = time_limit)]
    max_stall: TimeLimit,
    /// Files whose change is no progress, besides *.log and this command's own output. May be repeated.
    #[arg(long, value_name = "GLOB", value_parser = glob)]
    stall_ignore: Vec<String>,
    /// A shell command that prints the dollars spent so far, in place of Claude Code's telemetry.
    #[arg(long, value_name = "COMMAND")]
    spend_command: Option<String>,
    /// How long a command may run under --max-spend before its first telemetry must have arrived.
    #[arg(long, value_name = "TIME", default_value = "1m", value_parser = time)]
    spend_grace: Duration,
}

/// `None` is `off`.
#[derive(Debug, Clone, Copy)]
pub struct TimeLimit(pub Option<Duration>);

impl LimitOptions {
    pub fn limits(&self) -> Limits {
        Limits { spend: self.max_spend, time: self.max_time.0, stall: self.max_stall.0 }
    }

    pub fn supervisor(&self, root: &Path, earlier: Usage) -> Result<Supervisor, CannotJudge> {
        let watched = Watched::new(Tree::live(root, &[])?.or_whole(), &self.stall_ignore)?;
        let telemetry = SpendSource::Telemetry { grace: self.spend_grace };
        let source = self.spend_command.clone().map_or(telemetry, SpendSource::Command);
        let meter = Meter::start(source, root, self.max_spend.is_some())?;
        if let Some(notice) = meter.notice() {
            say(notice);
        }
        Ok(Supervisor::new(self.limits(), meter, watched, earlier))
    }
}

fn dollars(text: &str) -> Result<Dollars, &'static str> {
    Some(text.parse()?).filter(|&limit| limit > Dollars::ZERO).ok_or("wanted more than 0; leave it out for no limit")
}

fn glob(text: &str) -> std::io::Result<String> {
    Globs::new(&[text.into()]).map(|_| text.into())
}

pub fn time(text: &str) -> Result<Duration, &'static str> {
    match humantime::parse_duration(text) {
        // To the parser, `20M` is twenty months.
        Ok(time) if !time.is_zero() && !text.contains('M') => Ok(time),
        _ => Err("wanted a time above 0 with its unit, such as 90s, 20m or 1h30m"),
    }
}

pub fn time_limit(text: &str) -> Result<TimeLimit, &'static str> {
    (text != "off").then(|| time(text)).transpose().map(TimeLimit)
}

/// An option of ours after `--` goes to the command, so the limit that the user meant is not in force.
pub fn warn_of_misplaced<Ours: clap::Args>(command: &[OsString]) {
    if command.first().is_some_and(|program| Path::new(program).ends_with("vcheck")) {
        return;
    }
    let ours = Ours::augment_args(clap::Command::new(""));
    for word in command.iter().filter_map(|word| word.to_str()?.strip_prefix("--")) {
        let name = word.split_once('=').map_or(word, |(name, _)| name);
        if ours.get_arguments().any(|option| option.get_long() == Some(name)) {
            say(format!("warning: --{} is after `--`, so it goes to the command and vcheck ignores it", name));
        }
    }
}
