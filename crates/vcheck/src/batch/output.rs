//! Prints the results, counts them, and shows progress on a terminal.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};
use vcheck_checks::plain::counted;
use vcheck_checks::{CannotJudge, Status};

/// Once nobody reads the results, the rest is still judged for the exit code. A stream may be endless, so this is the
/// most that is taken from one.
const UNREAD_MB: usize = 16;

/// The results of one chunk.
#[derive(Default)]
pub struct Results {
    pub lines: Vec<u8>,
    /// How many rows have each [`Status`].
    pub counts: [usize; 3],
    pub input_bytes: usize,
}

pub struct Output {
    counts: [usize; 3],
    progress: Option<ProgressBar>,
    may_be_endless: bool,
    /// How much input has been judged since the pipe closed, if it has.
    unread: Option<usize>,
}

impl Output {
    pub fn new(input_size: Option<u64>) -> Self {
        // Results on the terminal are progress enough, and a bar would garble them.
        let progress = (io::stderr().is_terminal() && !io::stdout().is_terminal()).then(|| {
            let template =
                if input_size.is_some() { "{bar:30} {percent}%, {eta} left: {msg}" } else { "{spinner} {msg}" };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::new(input_size.unwrap_or_default()).with_style(style)
        });
        Self { counts: [0; 3], progress, may_be_endless: input_size.is_none(), unread: None }
    }

    pub fn write(&mut self, results: &Results) -> Result<(), CannotJudge> {
        self.counts.iter_mut().zip(results.counts).for_each(|(total, more)| *total += more);
        if let Some(progress) = &self.progress {
            progress.set_message(self.summary());
            progress.inc(results.input_bytes as u64);
        }
        if let Some(unread) = &mut self.unread {
            *unread += results.input_bytes;
            if self.may_be_endless && *unread > UNREAD_MB << 20 {
                return Err(CannotJudge::environment(format!(
                    "the output is closed, and the input goes on past {UNREAD_MB} MB more"
                )));
            }
            return Ok(());
        }
        let mut stdout = io::stdout().lock();
        match stdout.write_all(&results.lines).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.unread = Some(0),
            other => other.map_err(|error| CannotJudge::from(error).about("cannot print"))?,
        }
        Ok(())
    }

    /// The status of the worst row.
    pub fn finish(self) -> Result<Status, CannotJudge> {
        if let Some(progress) = &self.progress {
            progress.finish_and_clear();
            crate::context::eprint(&(self.summary() + "\n"));
        }
        let worst = [Status::Error, Status::Fail, Status::Pass].into_iter().find(|&it| self.counts[it as usize] > 0);
        worst.ok_or_else(|| CannotJudge::work("the input has no rows"))
    }

    fn summary(&self) -> String {
        let [pass, fail, error] = self.counts;
        format!("{}: {pass} pass, {fail} fail, {error} error", counted(pass + fail + error, "row"))
    }
}
