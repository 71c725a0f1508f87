//! Delimited tables with a header, read one row at a time.

pub mod delimiter;
mod records;

use rustc_hash::FxHashSet;

use self::delimiter::SAMPLE_ROWS;
pub use self::records::Cell;
use self::records::Records;
use super::json::{Converted, push_string};
use super::{ReadError, excerpt, fence, find_column, markdown_table, quoted_list};

/// Every row repeats the header's names, so a small table can make a vast value.
const MAX_CONVERTED_MB: usize = 512;

#[derive(Debug)]
pub struct Table<'a> {
    pub delimiter: u8,
    header: Vec<Cell<'a>>,
    /// The columns without a name. Spreadsheets write empty ones; only the first, an index, may hold data.
    unnamed: Vec<usize>,
    records: Records<'a>,
    row: Vec<Cell<'a>>,
    pub rows_read: usize,
}

impl<'a> Table<'a> {
    /// The table whose header is the first row.
    pub fn open(text: &'a str, delimiter: Option<u8>) -> Result<Self, ReadError> {
        let (mut records, delimiter) = records(text, delimiter)?;
        let mut header = Vec::new();
        if !records.next_into(&mut header)? {
            return Err(ReadError::malformed(0, "no header row"));
        }
        Self::below(header, records, delimiter)
    }

    /// The table that has this column, perhaps below a title, and the column's index.
    pub fn with_column(text: &'a str, name: &str) -> Result<(Self, usize), ReadError> {
        let (mut records, delimiter) = records(text, None)?;
        let (mut cells, mut widest, mut found) = (Vec::new(), 0, None);
        for _ in 0..SAMPLE_ROWS {
            if records.next_into(&mut cells) != Ok(true) {
                break;
            }
            // A header is wider than all that stands above it, and a row of data is not.
            let filled = cells.iter().filter(|cell| !cell.is_blank()).count();
            let index = find_column(cells.iter().map(|cell| cell.text.as_ref()), name).filter(|_| filled > widest);
            if let Some(index) = index.filter(|_| found.is_none() || widest == 1) {
                found = Some((cells.clone(), records.clone(), index));
            }
            widest = widest.max(filled);
        }
        let Some((header, records, index)) = found else {
            let table = Self::open(text, None)?;
            return Err(ReadError::malformed(
                table.start(),
                format!("no column {name:?} among {}", quoted_list(table.names())),
            ));
        };
        Ok((Self::below(header, records, delimiter)?, index))
    }

    fn below(header: Vec<Cell<'a>>, records: Records<'a>, delimiter: u8) -> Result<Self, ReadError> {
        let mut seen = FxHashSet::default();
        if let Some(repeat) = header.iter().find(|cell| !cell.is_blank() && !seen.insert(&cell.text)) {
            return Err(ReadError::malformed(repeat.at, format!("duplicate column {:?}", excerpt(&repeat.text))));
        }
        let unnamed = (1..header.len()).filter(|&index| header[index].is_blank()).collect();
        Ok(Self { delimiter, header, unnamed, records, row: Vec::new(), rows_read: 0 })
    }

    /// Where the header starts.
    pub fn start(&self) -> usize {
        self.header[0].at
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.header.iter().filter(|cell| !cell.is_blank()).map(|cell| cell.text.as_ref())
    }

    pub fn next_row(&mut self) -> Result<Option<&[Cell<'a>]>, ReadError> {
        if !self.records.next_into(&mut self.row)? {
            return Ok(None);
        }
        self.rows_read += 1;
        let (found, wanted) = (self.row.len(), self.header.len());
        if found != wanted {
            let cause = match found > wanted {
                true if self.rows_read == 1 => " (is a title above the header, or a delimiter left unquoted?)",
                true => " (a cell that holds the delimiter needs quotes)",
                false => "",
            };
            let message = format!("{}, wanted {wanted} as in the header{cause}", crate::plain::counted(found, "cell"));
            return Err(ReadError::malformed(self.row[0].at, message));
        }
        if let Some(&index) = self.unnamed.iter().find(|&&index| !self.row[index].is_blank()) {
            let message =
                format!("column {} holds data but has no name (is this line a title above the header?)", index + 1);
            return Err(ReadError::malformed(self.header[index].at, message));
        }
        Ok(Some(&self.row))
    }

    /// The remaining rows as an array of objects, keyed by the header, whose values are strings.
    pub fn convert(&mut self) -> Result<Converted, ReadError> {
        let mut out = Converted::default();
        out.mark(self.start());
        out.json.push('[');
        while self.next_row()?.is_some() {
            out.separate();
            out.mark(self.row[0].at);
            out.json.push('{');
            for (name, cell) in
                self.header.iter().zip(&self.row).filter(|(name, cell)| !name.is_blank() || !cell.is_blank())
            {
                out.separate();
                push_string(&mut out.json, &name.text);
                out.json.push(':');
                push_string(&mut out.json, &cell.text);
            }
            out.json.push('}');
            if out.json.len() > MAX_CONVERTED_MB << 20 {
                return Err(ReadError::Unsupported(format!(
                    "the rows, as objects, exceed the limit of {MAX_CONVERTED_MB} MB"
                )));
            }
        }
        out.json.push(']');
        Ok(out)
    }
}

/// The records of `text` and their delimiter, unless the text is plainly something else.
fn records(text: &str, wanted: Option<u8>) -> Result<(Records<'_>, u8), ReadError> {
    let opening = &text[..text.floor_char_boundary(4096)];
    // After a quote, a fence may be the content of a cell.
    if let Some(error) = fence::as_cause(opening.split('"').next().unwrap_or_default(), "CSV") {
        return Err(error);
    }
    if markdown_table::is_in(opening) {
        return Err(ReadError::malformed(0, "a Markdown table, wanted CSV"));
    }
    let (found, start) = delimiter::declared(text).unwrap_or_else(|| (delimiter::detect(text), 0));
    let delimiter = wanted.unwrap_or(found);
    let header = text[start..].lines().find(|line| !line.trim().is_empty()).unwrap_or_default().as_bytes();
    if !header.contains(&delimiter) && header.contains(&found) {
        let message = format!("cells separated by {}, wanted {}", delimiter::name(found), delimiter::name(delimiter));
        return Err(ReadError::malformed(start, message));
    }
    Ok((Records::new(text, start, delimiter), delimiter))
}

/// The stretches of a reply that hold CSV: its fenced blocks, or else the lines between its opening and closing prose.
pub fn extract(text: &str, delimiter: Option<u8>) -> Vec<std::ops::Range<usize>> {
    let fenced = fence::blocks(text, &["csv", "tsv"]);
    if !fenced.is_empty() {
        return fenced;
    }
    let is_row = |line: &&str| {
        let delimited = line.bytes().any(|byte| delimiter.map_or(b",;\t".contains(&byte), |wanted| byte == wanted));
        delimited && !reads_as_prose(line)
    };
    let (Some(first), Some(last)) = (text.lines().find(is_row), text.lines().rfind(is_row)) else { return Vec::new() };
    fence::through_paragraph(text, first, last)
}

/// A sentence ends in punctuation and has a space after each comma.
fn reads_as_prose(line: &str) -> bool {
    line.trim_end().ends_with([':', '.', '!', '?'])
        && line.split([',', ';', '\t']).skip(1).all(|rest| rest.starts_with(' '))
}
