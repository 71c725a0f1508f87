use super::wanted::{Wanted, data_check};
use crate::formats::{json, offset_in};
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

data_check! {
    /// Require valid JSON, and that it fits a schema or equals a value.
    ///
    /// Parsing is strict: a duplicate key, comment, trailing comma or `NaN` fails, and so does a code fence without
    /// `extract`. Numbers are exact at any size. For JSON Lines, add `in: lines`. `extract` takes no citation, such as
    /// `[1]` after a sentence, for the data.
    ///
    /// A schema's `format` is enforced, and an unknown one is an error, as is a misspelt keyword such as `requird`.
    /// A `$ref` must stay inside the schema: nothing is fetched. A failure lists up to 20 violations, and only the
    /// first in data of more than 1 MB.
    ///
    /// ## Example
    /// ```yaml
    /// check: json
    /// schema:
    ///   type: array
    ///   items: {type: object, required: [email], properties: {email: {type: string, format: email}}}
    /// counterexample: '[{"email": "ana.example.com"}]'
    /// ```
    pub struct Json {}
}

impl Definition for Json {
    fn prepare(mut self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(ValidJson { wanted: self.wanted("JSON", setup)?, extract: self.extract }))
    }
}

struct ValidJson {
    wanted: Wanted,
    extract: bool,
}

impl EachPart for ValidJson {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let text = part.text();
        let read = if self.extract { json::extract(text) } else { json::read(text).map(|root| vec![root]) };
        let documents = match read {
            Ok(documents) => documents,
            Err(error) => return self.wanted.unreadable(part, error),
        };
        let failure = self.wanted.failure(documents, |node| part.locate(offset_in(text, node.text())))?;
        Ok(failure.unwrap_or_else(|| self.wanted.pass()))
    }

    fn samples(&self) -> Vec<String> {
        self.wanted.samples()
    }
}
