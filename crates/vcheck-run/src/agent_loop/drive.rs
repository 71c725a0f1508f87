//! Doing what the rules say next, until they say to end.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use vcheck_checks::judge::JudgeCommand;
use vcheck_checks::{CannotJudge, Spec, Status};
use vcheck_sys::process::{Shell, Tail, interrupt};
use vcheck_sys::supervise::{Halt, Supervisor, Usage};
use vcheck_sys::tree::{Hash, paths};

use super::agent::{Agent, turn_of};
use super::entry::{End, Entry, Look, Turn};
use super::machine::{Loop, Next};
use super::open::OpenLoop;
use super::prompt::prompt;
use crate::Verifier;
use crate::work_files::Hashes;

const ON_ROUND_TIMEOUT: Duration = Duration::from_secs(600);
/// The most time that a kill can take off the counter. Spend is written down whenever it changes.
const NOTE_TIME_EVERY: Duration = Duration::from_secs(10);

/// What a loop runs.
pub struct Orders<'a> {
    pub spec: &'a Spec,
    pub verifier: &'a Verifier,
    pub supervisor: &'a Supervisor,
    pub agent: &'a [OsString],
    pub on_round: Option<&'a str>,
}

/// What the user is shown while a loop runs.
#[derive(Debug)]
pub enum Event<'a> {
    /// Comes several times a second.
    Status(Usage),
    /// The latest round's work was checked.
    Checked,
    /// The agent's turn was no round, and it is tried again.
    Waiting {
        turn: &'a Turn,
        time: Duration,
    },
    OnRoundFailed(String),
}

type Show<'a> = &'a mut dyn FnMut(&Loop, Event);

impl OpenLoop {
    pub fn drive(&mut self, orders: &Orders, show: Show) -> Result<End, CannotJudge> {
        let mut from_turn = None;
        let mut has_started = false;
        loop {
            // An agent that crashed before it could report any spend gets its other tries.
            from_turn.take_if(|halt| matches!(halt, Halt::SpendUnreadable(_)) && self.state.has_just_crashed());
            let halt = orders.supervisor.halt().or(from_turn.clone());
            match self.state.next(halt) {
                Next::Look => self.check_round(orders, show)?,
                Next::Round { after } => {
                    if let Some(turn) = self.state.setbacks.last().filter(|_| !after.is_zero()) {
                        show(&self.state, Event::Waiting { turn, time: after });
                        orders.supervisor.rest(after, |usage| self.tick(usage, show));
                    }
                    if orders.supervisor.halt().is_none() {
                        from_turn = self.play_round(orders, has_started, show)?;
                        has_started = true;
                    }
                }
                Next::End(end) => {
                    self.record(Entry::Used(orders.supervisor.usage()))?;
                    return self.record(Entry::Ended(end.clone())).map(|()| end);
                }
            }
        }
    }

    pub fn agent_log(&self) -> PathBuf {
        self.run.folder().join("agent.log")
    }

    /// An agent that cannot be started is the user's mistake, unless it `has_started` before: it may be updating itself.
    fn play_round(&mut self, orders: &Orders, has_started: bool, show: Show) -> Result<Option<Halt>, CannotJudge> {
        self.record(Entry::Began)?;
        let (log, round) = (self.agent_log(), self.state.rounds.len());
        let agent = Agent { command: orders.agent, root: &orders.spec.root, log: &log, round };
        let ((turn, halt), said) = match agent.start(orders.supervisor, prompt(orders.spec, &self.state)) {
            Ok((started, last_words)) => {
                let timeout = self.state.rules.round_timeout;
                let ending = orders.supervisor.attend(started, timeout, |usage| self.tick(usage, show));
                (turn_of(ending), last_words.text())
            }
            Err(error) if has_started => ((Turn::Failed("could not start".into()), None), error.to_string()),
            Err(error) => {
                self.record(Entry::GivenBack)?;
                let program = orders.agent.first().map(|program| program.to_string_lossy()).unwrap_or_default();
                return Err(CannotJudge::from(error).about(format_args!("cannot start {program}")));
            }
        };
        self.record(Entry::Used(orders.supervisor.usage()))?;
        self.record(Entry::Returned { turn, said }).map(|()| halt)
    }

    fn tick(&mut self, usage: Usage, show: Show) {
        let noted = self.state.usage;
        if usage.spend != noted.spend || usage.time >= noted.time + NOTE_TIME_EVERY {
            // If the disk is full, the entry that ends the round says so.
            let _ = self.record(Entry::Used(usage));
        }
        show(&self.state, Event::Status(usage));
    }

    fn check_round(&mut self, orders: &Orders, show: Show) -> Result<(), CannotJudge> {
        let Orders { spec, verifier, .. } = orders;
        let closes_round = self.state.rounds.last().is_some_and(|round| round.look.is_none());
        let (look, files) = self.look(spec, verifier)?;
        // Checks whose commands were interrupted say nothing of the work.
        if interrupt::received().is_some() {
            return Ok(());
        }
        let gaps = look.gap_count();
        self.record(Entry::Looked(look))?;
        let Some(gaps) = gaps.filter(|_| closes_round && !self.state.has_just_crashed()) else { return Ok(()) };
        show(&self.state, Event::Checked);
        let Some(command) = orders.on_round else { return Ok(()) };
        if let Err(failure) = self.on_round(command, gaps) {
            show(&self.state, Event::OnRoundFailed(failure));
        }
        // A verdict is on the files as they end up.
        if verifier.files.hashes()? != files || !verifier.changes().is_empty() {
            self.record(Entry::Looked(self.look(spec, verifier)?.0))?;
        }
        Ok(())
    }

    /// Runs every check, if the lock is intact, and gives the hashes of the files that they judged.
    pub(super) fn look(&self, spec: &Spec, verifier: &Verifier) -> Result<(Look, Hashes), CannotJudge> {
        let tampered = || Some(verifier.changes()).filter(|changes| !changes.is_empty());
        let void = |changes| Ok((Look { changes, ..Look::default() }, Hashes::new()));
        if let Some(changes) = tampered() {
            return void(changes);
        }
        let (mut judgements, files, unsettled) = verifier.run_settled(spec, None)?;
        JudgeCommand::settle(self.judge.as_ref(), spec, &mut judgements);
        if let Some(changes) = tampered() {
            return void(changes);
        }
        let mut checks: Vec<_> = judgements.into_iter().map(|judged| judged.outcome).collect();
        if let Some(file) = unsettled {
            for check in checks.iter_mut().filter(|check| check.passed()) {
                check.status = Status::Error;
                check.message = format!("{} keeps changing while the checks run", paths::shown(&file));
            }
        }
        let artifact = (!spec.header.artifact.is_empty()).then(|| Hash::of_all(&files));
        Ok((Look { checks, changes: Vec::new(), artifact }, files))
    }

    fn on_round(&self, command: &str, gaps: usize) -> Result<(), String> {
        let env = [("VCHECK_ROUND", self.state.rounds.len()), ("VCHECK_GAPS", gaps)];
        let env = env.map(|(name, number)| (name.into(), number.to_string().into()));
        let shell = Shell { command, dir: &self.run.head.root, stdin: None, env: &env, timeout: ON_ROUND_TIMEOUT };
        let output = shell.run().map_err(|error| error.to_string())?;
        let said = Tail::of(&[output.stdout, output.stderr].concat()).text();
        if output.code == 0 { Ok(()) } else { Err(format!("exited {}: {said}", output.code)) }
    }
}
