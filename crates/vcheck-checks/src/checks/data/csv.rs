use serde_json::Value;

use super::wanted::{Wanted, data_check};
use crate::formats::csv::{self, Table, delimiter};
use crate::formats::json::{Converted, Node};
use crate::formats::{ReadError, alike, quoted_list};
use crate::plain::counted;
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

data_check! {
    /// Require a well-formed CSV table, and that it has these columns, fits a schema or equals a value.
    ///
    /// The first row is the header. A ragged row, broken quoting, a repeated column or a title above the header fails.
    /// Empty rows are skipped, and a `sep=` line is obeyed. `actual` is the number of rows below the header. A row may
    /// have up to 100,000 cells.
    ///
    /// `schema` and `equals` see an array with an object for each row, and every value is a string: to bound numbers,
    /// use `number` with `in: column:NAME`. A schema that describes an object is applied to each row. Under a
    /// schema for rows, a table with none fails, unless the schema says `minItems: 0`.
    ///
    /// ## Example
    /// ```yaml
    /// check: csv
    /// columns: [sku, name, price]
    /// ```
    pub struct Csv {
        /// The header, exactly and in this order.
        #[arg(long, value_name = "NAME")]
        columns: Option<Vec<String>>,
        /// The one character between cells, or `tab`. By default a comma, semicolon, tab or `|`, as the table shows.
        #[arg(long, value_name = "CHARACTER")]
        delimiter: Option<String>,
    }
}

impl Definition for Csv {
    fn prepare(mut self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let delimiter = match self.delimiter.as_deref().map(str::as_bytes) {
            None => None,
            Some(b"tab" | b"\\t") => Some(b'\t'),
            Some(&[byte]) if !b"\"\r\n".contains(&byte) => Some(byte),
            Some(_) => return Err(CannotJudge::spec("`delimiter` is `tab` or one ASCII character other than a quote")),
        };
        if self.columns.as_ref().is_some_and(Vec::is_empty) {
            return Err(CannotJudge::spec("`columns` is empty"));
        }
        if self.equals.as_ref().is_some_and(|rows| !rows.as_array().is_some_and(|rows| rows.iter().all(is_row))) {
            return Err(CannotJudge::spec(
                "`equals` is a list of rows, each a map of column to text (put numbers in quotes)",
            ));
        }
        let mut table = self.wanted("CSV", setup)?;
        Ok(Prepared::each_part(ValidCsv {
            row: table.take_schema_of_rows(),
            table,
            columns: self.columns,
            delimiter,
            extract: self.extract,
        }))
    }
}

fn is_row(row: &Value) -> bool {
    row.as_object().is_some_and(|cells| cells.values().all(Value::is_string))
}

struct ValidCsv {
    table: Wanted,
    row: Option<Wanted>,
    columns: Option<Vec<String>>,
    delimiter: Option<u8>,
    extract: bool,
}

impl EachPart for ValidCsv {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let mut stretches =
            if self.extract { csv::extract(part.text(), self.delimiter) } else { Vec::new() }.into_iter();
        let mut verdict = match stretches.next() {
            Some(stretch) => self.judge_table(part.slice(stretch))?,
            None if self.extract => self.unreadable(part, ReadError::malformed(0, "no table in the text"))?,
            None => self.judge_table(part)?,
        };
        while let Some(stretch) = stretches.next().filter(|_| verdict.passed()) {
            verdict = self.judge_table(part.slice(stretch))?;
        }
        Ok(verdict)
    }

    fn samples(&self) -> Vec<String> {
        if self.table.schema.is_some() || self.row.is_some() {
            return Vec::new();
        }
        let delimiter = char::from(self.delimiter.unwrap_or(b',')).to_string();
        let names = self.columns.clone().unwrap_or_else(|| vec!["first".into(), "second".into()]);
        let header =
            names.iter().map(|name| format!("\"{}\"", name.replace('"', "\"\""))).collect::<Vec<_>>().join(&delimiter);
        vec![format!("{header}{delimiter}unwanted\n"), format!("{header}\nragged\n"), format!("{header}\n")]
    }
}

impl ValidCsv {
    fn is_only_syntax(&self) -> bool {
        self.table.is_only_syntax() && self.row.is_none()
    }

    fn unreadable(&self, part: Part, error: ReadError) -> Result<Verdict, CannotJudge> {
        let own = self.is_only_syntax() && self.columns.is_none();
        error.verdict(part, "CSV", if own { Verdict::fail } else { Verdict::incidental })
    }

    /// Reads every row, and keeps them only if a schema or a value needs them.
    fn read<'a>(&self, text: &'a str) -> Result<(Table<'a>, Option<Converted>), ReadError> {
        let mut table = Table::open(text, self.delimiter)?;
        let rows = (!self.is_only_syntax()).then(|| table.convert()).transpose()?;
        while table.next_row()?.is_some() {}
        Ok((table, rows))
    }

    fn judge_table(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let (table, rows) = match self.read(part.text()) {
            Ok(read) => read,
            Err(error) => return self.unreadable(part, error),
        };
        let verdict = match (self.wrong_header(&table), rows) {
            (Some(message), _) => {
                let mut failure = Verdict::fail(message);
                failure.find_at(part.locate(table.start()), || format!("the header is {}", quoted_list(table.names())));
                Some(failure)
            }
            (None, Some(rows)) => self.wrong_rows(part, &rows)?,
            (None, None) => None,
        };
        let verdict = verdict.unwrap_or_else(|| {
            let shape = format!("{} of {}", counted(table.rows_read, "row"), counted(table.names().count(), "column"));
            let pass = self.row.as_ref().unwrap_or(&self.table).pass();
            let message = format!("{}: {shape}, separated by {}", pass.message, delimiter::name(table.delimiter));
            pass.saying(message)
        });
        Ok(verdict.actual(table.rows_read as f64))
    }

    fn wrong_rows(&self, part: Part, rows: &Converted) -> Result<Option<Verdict>, CannotJudge> {
        let place = |node: Node| part.locate(rows.source_of(node));
        let judges_rows = self.row.is_some() || self.table.schema.as_ref().is_some_and(|schema| schema.describes_items);
        if judges_rows && rows.root().items().next().is_none() {
            return Ok(Some(Verdict::incidental("no row below the header for the schema to judge")));
        }
        if let Some(row) = &self.row
            && let Some(failure) = row.failure(rows.root().items(), place)?
        {
            return Ok(Some(failure));
        }
        self.table.failure([rows.root()], place)
    }

    fn wrong_header(&self, table: &Table) -> Option<String> {
        let found: Vec<_> = table.names().collect();
        let wanted: Vec<&str> = match self.columns.as_deref()? {
            // `--columns a,b,c`
            [joined] if found != [joined] => joined.split(',').map(str::trim).collect(),
            columns => columns.iter().map(String::as_str).collect(),
        };
        let missing = wanted.iter().find(|name| !found.contains(name));
        let near = missing.and_then(|name| found.iter().find(|other| alike(other, name)));
        let cause = match (missing, near, found.iter().find(|name| !wanted.contains(name))) {
            _ if found == wanted => return None,
            (Some(name), Some(near), _) => format!("{near:?} differs from {name:?} in letter case or spacing"),
            (Some(name), None, _) => format!("the column {name:?} is missing"),
            (None, _, Some(extra)) => format!("the column {} is not wanted", quoted_list([*extra])),
            (None, _, None) => "the columns are in another order".to_owned(),
        };
        Some(format!("{cause}, wanted the header {}", quoted_list(wanted)))
    }
}
