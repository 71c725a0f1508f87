use super::wanted::{self, Wanted, data_check};
use crate::formats::yaml;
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
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let schema = wanted::schema(self.schema, self.schema_file, setup)?;
        let wanted = Wanted::new("YAML", schema.as_ref(), self.equals)?;
        Ok(Prepared::each_part(ValidYaml { wanted, extract: self.extract }))
    }
}

struct ValidYaml {
    wanted: Wanted,
    extract: bool,
}

impl EachPart for ValidYaml {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let stretches = if self.extract { yaml::extract(part.text()) } else { Vec::new() };
        let mut streams: Vec<_> = stretches.into_iter().map(|stretch| part.slice(stretch)).collect();
        if streams.is_empty() {
            streams.push(part);
        }
        for stream in streams {
            if let Some(failure) = self.failure(stream)? {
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
        let place = |node: crate::formats::json::Node| part.locate(documents.source_of(node));
        for (index, root) in documents.root().items().enumerate() {
            if index > 0 && self.wanted.equals.is_some() {
                let mut failure = Verdict::fail("several documents, wanted one");
                failure.find_at(place(root), || "the second document".into());
                return Ok(Some(failure));
            }
            if let Some(failure) = self.wanted.failure(root, place)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}
