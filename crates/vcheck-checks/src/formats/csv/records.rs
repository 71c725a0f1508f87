//! Splits text into records as RFC 4180 says. The `csv` crate forgives broken quoting, which must fail here.

use std::borrow::Cow;

use crate::formats::ReadError;

/// A row is held whole, at many times the size of its text.
const MAX_COLUMNS: usize = 100_000;

#[derive(Debug, Clone)]
pub struct Cell<'a> {
    /// Where its content starts, inside any quotes.
    pub at: usize,
    pub text: Cow<'a, str>,
}

impl Cell<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

#[derive(Debug, Clone)]
pub struct Records<'a> {
    text: &'a str,
    at: usize,
    delimiter: u8,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, start: usize, delimiter: u8) -> Self {
        Self { text, at: start, delimiter }
    }

    /// Fills `cells` with the next record and says whether there was one. Blank lines, and the rows of bare
    /// delimiters that a spreadsheet writes for them, are passed over.
    pub fn next_into(&mut self, cells: &mut Vec<Cell<'a>>) -> Result<bool, ReadError> {
        let bytes = self.text.as_bytes();
        while self.at < bytes.len() {
            let start = self.at;
            cells.clear();
            loop {
                cells.push(if bytes.get(self.at) == Some(&b'"') { self.quoted()? } else { self.bare()? });
                self.at += 1;
                if bytes.get(self.at - 1) != Some(&self.delimiter) {
                    break;
                }
                if cells.len() == MAX_COLUMNS {
                    return Err(ReadError::Unsupported(format!(
                        "a row has more cells than the limit of {MAX_COLUMNS}"
                    )));
                }
            }
            if !cells.iter().all(Cell::is_blank) || bytes[start..self.at - 1].contains(&b'"') {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn ends_cell(&self, byte: u8) -> bool {
        byte == self.delimiter || byte == b'\n' || byte == b'\r'
    }

    fn bare(&mut self) -> Result<Cell<'a>, ReadError> {
        let (start, bytes) = (self.at, self.text.as_bytes());
        // Tab-separated files are mostly written with no quoting at all.
        let forbidden = if self.delimiter == b'\t' { b'\n' } else { b'"' };
        let length = bytes[start..].iter().position(|&byte| self.ends_cell(byte) || byte == forbidden);
        self.at = length.map_or(bytes.len(), |length| start + length);
        let text = &self.text[start..self.at];
        match bytes.get(self.at) {
            Some(b'"') if text.trim().is_empty() => Err(ReadError::malformed(start, "a space before an opening quote")),
            Some(b'"') => {
                Err(ReadError::malformed(self.at, "a quote in an unquoted cell (quote the cell, and double the quote)"))
            }
            _ => Ok(Cell { at: start, text: text.into() }),
        }
    }

    fn quoted(&mut self) -> Result<Cell<'a>, ReadError> {
        let (open, bytes) = (self.at, self.text.as_bytes());
        let mut doubled = false;
        loop {
            let quote = memchr::memchr(b'"', &bytes[self.at + 1..]);
            self.at += 2 + quote.ok_or_else(|| ReadError::malformed(open, "a quote that is never closed"))?;
            match bytes.get(self.at) {
                Some(b'"') => doubled = true,
                Some(&byte) if !self.ends_cell(byte) => {
                    return Err(ReadError::malformed(
                        self.at,
                        "text after a closing quote (a quote inside a cell is doubled)",
                    ));
                }
                _ => break,
            }
        }
        let inside = &self.text[open + 1..self.at - 1];
        Ok(Cell { at: open + 1, text: if doubled { inside.replace("\"\"", "\"").into() } else { inside.into() } })
    }
}
