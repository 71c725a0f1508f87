//! Feeding a command and reading from it on one thread, without ever blocking on it.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags};

fn non_blocking(pipe: Option<impl Into<OwnedFd>>) -> io::Result<Option<File>> {
    let Some(pipe) = pipe.map(Into::into) else { return Ok(None) };
    fcntl(&pipe, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    Ok(Some(pipe.into()))
}

/// A command's standard input.
pub(super) struct Feed<'a> {
    pipe: Option<File>,
    left: &'a [u8],
}

impl<'a> Feed<'a> {
    pub fn new(pipe: Option<impl Into<OwnedFd>>, input: &'a [u8]) -> io::Result<Self> {
        Ok(Self { pipe: non_blocking(pipe)?, left: input })
    }

    /// Writes what fits. The pipe is closed after the last byte, or when the command wants no more.
    pub fn advance(&mut self) {
        let Some(pipe) = &mut self.pipe else { return };
        match pipe.write(self.left) {
            Ok(written) => self.left = &self.left[written..],
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Err(_) => self.left = &[],
        }
        if self.left.is_empty() {
            self.pipe = None;
        }
    }

    pub fn readiness(&self) -> Option<PollFd<'_>> {
        Some(PollFd::new(self.pipe.as_ref()?.as_fd(), PollFlags::POLLOUT))
    }
}

/// A command's standard output or error.
pub(super) struct Capture {
    pipe: Option<File>,
    pub bytes: Vec<u8>,
}

impl Capture {
    pub fn new(pipe: Option<impl Into<OwnedFd>>) -> io::Result<Self> {
        Ok(Self { pipe: non_blocking(pipe)?, bytes: Vec::new() })
    }

    /// Reads what is waiting, up to `room` bytes, and returns it.
    pub fn advance(&mut self, room: usize) -> io::Result<&[u8]> {
        let known = self.bytes.len();
        if let Some(pipe) = &mut self.pipe {
            match pipe.take(room as u64).read_to_end(&mut self.bytes) {
                Ok(_) => self.pipe = None,
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
        Ok(&self.bytes[known..])
    }

    pub fn readiness(&self) -> Option<PollFd<'_>> {
        Some(PollFd::new(self.pipe.as_ref()?.as_fd(), PollFlags::POLLIN))
    }
}
