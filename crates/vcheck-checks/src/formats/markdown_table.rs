//! Pipe tables, as GitHub reads them.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::csv::Cell;
use super::{ReadError, fence, find_column, quoted_list};

/// Whether `text` has the `|---|` line of a table, outside the quoted cells of a CSV file.
pub fn is_in(text: &str) -> bool {
    let is_rule =
        |line: &str| line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-: \t>".contains(&byte));
    if memchr::memchr(b'|', text.as_bytes()).is_none() {
        return false;
    }
    let Some(rule) = text.lines().find(|line| is_rule(line)) else { return false };
    let before = &text[..super::offset_in(text, rule)];
    let in_open_quote = before.matches('"').count() % 2 == 1
        && before.rsplit_once('"').is_some_and(|(head, _)| head.ends_with([',', ';', '"']));
    !in_open_quote
}

/// The cells, less their markup, of every table that has this column.
pub fn column<'a>(text: &'a str, name: &str) -> Result<Vec<Cell<'a>>, ReadError> {
    let (mut found, mut row, mut all_names) = (Vec::new(), Vec::<Cell>::new(), Vec::new());
    let (mut index, mut has_column, mut in_cell, mut cell_end) = (None, false, false, 0);
    for (event, range) in
        Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).into_offset_iter()
    {
        match event {
            Event::Start(Tag::TableCell) => {
                let padding = text[range.clone()].len() - text[range.clone()].trim_start().len();
                row.push(Cell { at: range.start + padding, text: "".into() });
                (in_cell, cell_end) = (true, range.end);
            }
            Event::End(TagEnd::TableCell) => in_cell = false,
            Event::Text(piece) | Event::Code(piece) if in_cell => append(&mut row, text, range, &piece),
            Event::InlineHtml(tag) if in_cell && tag.starts_with("<br") => append(&mut row, text, range, " "),
            Event::End(TagEnd::TableHead) => {
                index = find_column(row.iter().map(|cell| cell.text.as_ref()), name);
                has_column |= index.is_some();
                all_names.append(&mut row);
            }
            Event::End(TagEnd::TableRow) => {
                if let Some(index) = index {
                    // A renderer drops the cells beyond the header's, and the columns before them may have shifted.
                    if text
                        .get(cell_end..range.end)
                        .is_some_and(|rest| rest.contains(|c: char| c != '|' && !c.is_whitespace()))
                    {
                        return Err(ReadError::malformed(
                            range.start,
                            "more cells than the header (a `|` in a cell is written `\\|`)",
                        ));
                    }
                    found.extend(row.get(index).cloned());
                }
                row.clear();
            }
            _ => {}
        }
    }
    if all_names.is_empty() {
        let broken =
            || ReadError::malformed(0, "no Markdown table (the header and its `|---|` line need as many cells)");
        return Err(fence::as_cause(text, "Markdown").unwrap_or_else(broken));
    }
    if !has_column {
        let names = quoted_list(all_names.iter().map(|cell| cell.text.as_ref()));
        return Err(ReadError::malformed(all_names[0].at, format!("no column {name:?} among {names}")));
    }
    Ok(found)
}

fn append<'a>(row: &mut [Cell<'a>], text: &'a str, range: Range<usize>, piece: &str) {
    let Some(cell) = row.last_mut() else { return };
    if cell.text.is_empty() && text[range.clone()] == *piece {
        *cell = Cell { at: range.start, text: text[range].into() };
    } else {
        cell.text.to_mut().push_str(piece);
    }
}
