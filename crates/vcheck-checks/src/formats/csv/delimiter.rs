//! Which character separates the cells.

use super::records::Records;

/// How many rows are looked at to find the delimiter or the header.
pub const SAMPLE_ROWS: usize = 20;

/// In rising order of preference.
const CANDIDATES: [u8; 4] = *b"|\t;,";

/// Excel's `sep=;` first line: the delimiter, and where the table starts.
pub fn declared(text: &str) -> Option<(u8, usize)> {
    match text.as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, b'\r' | b'\n', ..] => Some((*delimiter, 6)),
        _ => None,
    }
}

/// The candidate that makes the most regular table of the first rows; a comma if none makes one.
pub fn detect(text: &str) -> u8 {
    let scored = CANDIDATES.into_iter().filter_map(|delimiter| Some((regularity(text, delimiter)?, delimiter)));
    scored.max_by_key(|&(score, _)| score).map_or(b',', |(_, delimiter)| delimiter)
}

/// How many rows share the commonest width, and that width.
fn regularity(text: &str, delimiter: u8) -> Option<(usize, usize)> {
    let (mut records, mut cells, mut widths) = (Records::new(text, 0, delimiter), Vec::new(), Vec::new());
    while widths.len() < SAMPLE_ROWS && records.next_into(&mut cells) == Ok(true) {
        widths.push(cells.len());
    }
    let rows_of = |width: usize| widths.iter().filter(|&&other| other == width).count();
    let (rows, width) = widths.iter().filter(|&&width| width > 1).map(|&width| (rows_of(width), width)).max()?;
    // A character that is missing from the first row is a delimiter only if that row is a title above a table.
    let below_title = delimiter != b'|' && rows > 1 && widths.ends_with(&vec![width; rows]);
    (widths[0] > 1 || below_title).then_some((rows, width))
}

pub fn name(delimiter: u8) -> String {
    match delimiter {
        b',' => "commas".into(),
        b';' => "semicolons".into(),
        b'\t' => "tabs".into(),
        other => format!("{:?}", char::from(other)),
    }
}
