//! Where spend is read from.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::spend_command::SpendCommand;
use super::telemetry::{Heard, Receiver};
use super::{Dollars, Span, exporter};

/// The user's choice of how spend is read.
#[derive(Debug, Clone)]
pub enum SpendSource {
    /// Claude Code's events. A command that has sent none after `grace` is taken to send none at all.
    Telemetry {
        grace: Duration,
    },
    Command(String),
}

#[derive(Debug)]
pub struct Meter {
    source: Source,
    notice: Option<String>,
}

#[derive(Debug)]
enum Source {
    Telemetry { receiver: Receiver, grace: Duration, logs_only: bool },
    Command(Arc<SpendCommand>),
    Unread,
}

impl Meter {
    /// Telemetry that the user sends elsewhere is diverted only when a limit depends on it.
    pub fn start(source: SpendSource, root: &Path, has_limit: bool) -> io::Result<Self> {
        let (source, notice) = match source {
            SpendSource::Command(command) => (Source::Command(SpendCommand::start(command, root.into())?), None),
            SpendSource::Telemetry { grace } => match exporter::users_own(root) {
                Some(own) if !has_limit => {
                    (Source::Unread, Some(format!("your own telemetry ({own}) is left alone, so spend is not read")))
                }
                own => {
                    let source = Source::Telemetry { receiver: Receiver::start()?, grace, logs_only: own.is_some() };
                    let notice = own.map(|own| {
                        format!(
                            "to read spend, vcheck takes over the log events of your own telemetry ({own}) for this \
                             run; --spend-command leaves them alone"
                        )
                    });
                    (source, notice)
                }
            },
        };
        Ok(Self { source, notice })
    }

    /// What the user should be told before anything runs.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub(super) fn variables(&self) -> Vec<(OsString, OsString)> {
        match &self.source {
            Source::Telemetry { receiver, logs_only, .. } => exporter::variables(receiver.port, *logs_only),
            Source::Command(_) | Source::Unread => Vec::new(),
        }
    }

    /// The run's spend, given what it was when this meter started.
    pub(super) fn spend(&self, earlier: Option<Dollars>) -> Option<Dollars> {
        match &self.source {
            Source::Telemetry { receiver, .. } => {
                receiver.tally().total.map(|total| total + earlier.unwrap_or_default()).or(earlier)
            }
            // The command prints a running total, which has the earlier spend in it.
            Source::Command(command) => command.readings().highest.max(earlier),
            Source::Unread => earlier,
        }
    }

    pub(super) fn heard(&self) -> Heard {
        match &self.source {
            Source::Telemetry { receiver, .. } => receiver.tally().heard,
            Source::Command(_) | Source::Unread => Heard::default(),
        }
    }

    /// Why what was read cannot be trusted.
    pub(super) fn fault(&self) -> Option<String> {
        match &self.source {
            Source::Telemetry { receiver, .. } => receiver.tally().fault.clone(),
            Source::Command(command) => command.readings().fault.clone(),
            Source::Unread => None,
        }
    }

    /// Says so if a command should have been heard from by now. It began after `before`, and has been `running` for
    /// that long, or (`None`) has finished.
    pub(super) fn silence(&self, before: Heard, running: Option<Duration>) -> Option<String> {
        let Source::Telemetry { grace, .. } = self.source else { return None };
        if self.heard().events > before.events || running.is_some_and(|running| running < grace) {
            return None;
        }
        let when = running.map_or_else(String::new, |_| format!(" within {} (--spend-grace)", Span(grace)));
        Some(format!(
            "no Claude Code telemetry arrived{when}. For another agent, or where Claude Code's settings send \
             telemetry elsewhere, give --spend-command"
        ))
    }

    /// Brings the reading up to date after a command has ended.
    pub(super) fn settle(&self) {
        if let Source::Command(command) = &self.source {
            command.settle();
        }
    }
}
