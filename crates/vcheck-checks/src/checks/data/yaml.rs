use super::wanted::{Wanted, data_check};
use crate::formats::json::Node;
use crate::formats::{ReadError, yaml};
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

data_check! {
    /// Require valid YAML, and that it fits a schema or equals a value.
    ///
    /// This is YAML 1.2: `no` and `2031-03-09` are strings, numbers are exact, and a duplicate key fails. Aliases and
    /// `<<` merges are expanded, up to 16 MB. Each of several documents must fit the schema; `equals` wants just one.
    /// Schemas work as in `json`. Nearly any sentence is a YAML string, so give at least `schema: {type: object}`.
    ///
    /// ## Example
    /// ```yaml
    /// check: yaml
    /// schema: {type: object, required: [replicas], properties: {replicas: {type: integer, minimum: 1}}}
    /// counterexample: 'replicas: "2"'
    /// ```
    pub struct Yaml {}
}

impl Definition for Yaml {
    fn prepare(mut self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        Ok(Prepared::each_part(ValidYaml { wanted: self.wanted("YAML", setup)?, extract: self.extract }))
    }
}

struct ValidYaml {
    wanted: Wanted,
    extract: bool,
}

impl EachPart for ValidYaml {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let whole = 0..part.text().len();
        let stretches = if self.extract { yaml::extract(part.text()) } else { vec![whole] };
        if stretches.is_empty() {
            return self.wanted.unreadable(part, ReadError::malformed(0, "no YAML in the text, only prose"));
        }
        for stretch in stretches {
            if let Some(failure) = self.failure(part.slice(stretch))? {
                return Ok(failure);
            }
        }
        Ok(self.wanted.pass())
    }

    fn samples(&self) -> Vec<String> {
        self.wanted.samples()
    }
}

impl ValidYaml {
    fn failure(&self, part: Part) -> Result<Option<Verdict>, CannotJudge> {
        let yaml::Stream { documents, beyond_json } = match yaml::read(part.text()) {
            Ok(stream) => stream,
            Err(error) => return self.wanted.unreadable(part, error).map(Some),
        };
        if let Some(number) = beyond_json.filter(|_| !self.wanted.is_only_syntax()) {
            return Err(CannotJudge::work(format!("{number} is no JSON number, so no schema or value can judge it")));
        }
        let place = |node: Node| part.locate(documents.source_of(node));
        if let Some(second) = self.wanted.equals.as_ref().and_then(|_| documents.root().items().nth(1)) {
            let mut failure = Verdict::fail("several documents, wanted one");
            failure.find_at(place(second), || "the second document".into());
            return Ok(Some(failure));
        }
        self.wanted.failure(documents.root().items(), place)
    }
}
