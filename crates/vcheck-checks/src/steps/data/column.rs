use std::borrow::Cow;

use crate::Part;
use crate::formats::csv::{Cell, Table};
use crate::formats::{markdown_table, offset_in};
use crate::steps::{Emit, Halt, Step, StepEntry};

pub const ENTRY: StepEntry = StepEntry {
    usage: "column:NAME",
    about: "The trimmed cells of a column of CSV, or of every Markdown table that has it. The name's letter case and \
            spacing, the delimiter and a title above the header do not matter.",
    build: |name| Ok(Box::new(Column(name.unwrap_or_default().to_owned()))),
};

struct Column(String);

impl Step for Column {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        // A lone CR becomes LF, which moves no offset.
        let text = match parent.text() {
            text if !text.contains('\n') && text.contains('|') => Cow::Owned(text.replace('\r', "\n")),
            text => Cow::Borrowed(text),
        };
        let text = &*text;
        let mut emit_cell = |cell: &Cell| match &cell.text {
            Cow::Borrowed(slice) if !slice.is_empty() => {
                let start = offset_in(text, slice.trim());
                emit(parent.slice(start..start + slice.trim().len()))
            }
            rewritten => emit(parent.derive(rewritten.trim(), cell.at)),
        };
        if markdown_table::is_in(text) {
            let cells = markdown_table::column(text, &self.0).map_err(|error| error.halt(parent, "a table"))?;
            return cells.iter().try_for_each(emit_cell);
        }
        let (mut table, index) = Table::with_column(text, &self.0).map_err(|error| error.halt(parent, "a table"))?;
        while let Some(row) = table.next_row().map_err(|error| error.halt(parent, "a table"))? {
            emit_cell(&row[index])?;
        }
        Ok(())
    }

    fn wrap(&self, parts: &[String]) -> Option<String> {
        Some([&self.0].into_iter().chain(parts).map(|cell| format!("\"{}\"\n", cell.replace('"', "\"\""))).collect())
    }
}
