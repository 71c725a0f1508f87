//! One thread reads, several judge and one prints. The queue between them is bounded, and so is memory.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::Builder;

use vcheck_checks::{CannotJudge, Status};

use super::input::{Chunk, Input};
use super::output::{Output, Results};
use super::row::Judge;

/// How many chunks each worker may be ahead of the printer, so that one slow row does not idle the others.
const CHUNKS_AHEAD: usize = 4;
const MOST_WORKERS: usize = 256;
/// As much as the main thread has, so that a row gets the verdict that the command would give.
const STACK_BYTES: usize = 8 << 20;

/// A chunk, and where its results go.
type Job = (Chunk, SyncSender<Results>);
/// Results to come, in the order of the input.
type Promise = Result<Receiver<Results>, CannotJudge>;

/// No thread is joined: after an error, the reader may be waiting on a pipe that stays open.
pub fn run(input: Input, judge: Judge, mut output: Output, workers: usize) -> Result<Status, CannotJudge> {
    let workers = workers.min(MOST_WORKERS);
    let (post_job, jobs) = mpsc::channel();
    let (promise, promises) = mpsc::sync_channel(workers * CHUNKS_AHEAD);
    // Never freed: the process is about to end, and dropping every compiled check would only delay that.
    let (judge, jobs) = &*Box::leak(Box::new((judge, Mutex::new(jobs))));
    for _ in 0..workers {
        Builder::new().stack_size(STACK_BYTES).spawn(move || work(judge, jobs))?;
    }
    Builder::new().spawn(move || read(input, &post_job, &promise))?;
    for promise in promises {
        output.write(&promise?.recv().map_err(CannotJudge::environment)?)?;
    }
    output.finish()
}

fn read(mut input: Input, post_job: &Sender<Job>, promise: &SyncSender<Promise>) {
    while let Some(chunk) = input.next_chunk().transpose() {
        let (deliver, results) = mpsc::sync_channel(1);
        let posted = chunk.and_then(|chunk| post_job.send((chunk, deliver)).map_err(CannotJudge::environment));
        let goes_on = posted.is_ok();
        if promise.send(posted.map(|()| results)).is_err() || !goes_on {
            return;
        }
    }
}

fn work(judge: &Judge, jobs: &Mutex<Receiver<Job>>) {
    let next = || jobs.lock().ok()?.recv().ok();
    while let Some((chunk, deliver)) = next() {
        let mut results = Results { input_bytes: chunk.bytes.len(), ..Results::default() };
        for (line, row) in chunk.rows() {
            results.counts[judge.answer(line, row, &mut results.lines) as usize] += 1;
        }
        // The printer has gone only if it has an error of its own to report.
        let _ = deliver.send(results);
    }
}
