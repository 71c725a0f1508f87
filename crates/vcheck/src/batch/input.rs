//! Hands out the input in chunks of whole lines, and never waits for more than one line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use vcheck_checks::CannotJudge;
use vcheck_checks::input::{Encoding, Limit};

/// Small enough to share a short file among the cores, and large enough to make the sharing cheap.
const CHUNK_BYTES: usize = 32 << 10;

pub struct Input {
    reader: BufReader<Box<dyn Read + Send>>,
    /// Known for a regular file.
    pub size: Option<u64>,
    line_by_line: bool,
    lines_read: usize,
}

pub struct Chunk {
    pub bytes: Vec<u8>,
    first_line: usize,
}

impl Input {
    pub fn open(path: Option<&Path>, encoding: Option<Encoding>, line_by_line: bool) -> Result<Self, CannotJudge> {
        let (source, size): (Box<dyn Read + Send>, _) = match path {
            Some(path) => {
                let unreadable = |error| CannotJudge::work(error).about(format_args!("cannot read {}", path.display()));
                let file = File::open(path).map_err(unreadable)?;
                let size = file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
                (Box::new(file), size)
            }
            None => (Box::new(io::stdin()), None),
        };
        // UTF-8 is passed through unchecked, so that a bad byte spoils only its own row.
        let other = encoding.and_then(|it| encoding_rs::Encoding::for_label(it.name().as_bytes()));
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(other.filter(|&it| it != encoding_rs::UTF_8))
            .bom_override(true)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(source);
        let reader = BufReader::with_capacity(CHUNK_BYTES, Box::new(decoded) as _);
        Ok(Self { reader, size, line_by_line, lines_read: 0 })
    }

    /// The next line, and the whole lines that arrived with it.
    pub fn next_chunk(&mut self) -> Result<Option<Chunk>, CannotJudge> {
        let first_line = self.lines_read + 1;
        let mut bytes = Vec::with_capacity(CHUNK_BYTES);
        let read = self.reader.by_ref().take(Limit::INPUT.bytes() + 1).read_until(b'\n', &mut bytes);
        let length = read.map_err(|error| CannotJudge::work(error).about("cannot read the rows"))?;
        Limit::INPUT.admit(length as u64).map_err(|error| error.about(format_args!("line {first_line}")))?;
        if length == 0 {
            return Ok(None);
        }
        if let Some(last_end) = memchr::memrchr(b'\n', self.reader.buffer()).filter(|_| !self.line_by_line) {
            bytes.extend_from_slice(&self.reader.buffer()[..=last_end]);
            self.reader.consume(last_end + 1);
        }
        self.lines_read += memchr::memchr_iter(b'\n', &bytes).count();
        Ok(Some(Chunk { bytes, first_line }))
    }
}

impl Chunk {
    /// The lines that are not blank, with their numbers.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', &self.bytes).chain([self.bytes.len()]);
        let lines = ends.map(move |end| self.bytes[std::mem::replace(&mut start, end + 1)..end].trim_ascii());
        (self.first_line..).zip(lines).filter(|(_, line)| !line.is_empty())
    }
}
