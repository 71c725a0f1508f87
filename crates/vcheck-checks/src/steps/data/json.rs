use std::borrow::Cow;

use crate::formats::json::{self, Path};
use crate::formats::offset_in;
use crate::steps::{Emit, Halt, Step, StepEntry};
use crate::{CannotJudge, Part};

pub const ENTRY: StepEntry = StepEntry {
    usage: "json:JSONPATH",
    about: "The values that a path such as `$.users[*].name` selects, in the order of the text: a string as its \
            content, any other as JSON. A missing key selects nothing; `[\"json:$[*]\", json:$.name]` needs it in \
            each item.",
    build: |query| Ok(Box::new(Values(Path::parse(query.unwrap_or_default()).map_err(CannotJudge::spec)?))),
};

struct Values(Path);

impl Step for Values {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        let text = parent.text();
        let root = json::read(text).map_err(|error| error.halt(parent, "JSON"))?;
        self.0.select(root).try_for_each(|node| match node.string().unwrap_or(node.text().into()) {
            Cow::Borrowed(slice) => emit(parent.slice(offset_in(text, slice)..offset_in(text, slice) + slice.len())),
            Cow::Owned(unescaped) => emit(parent.derive(&unescaped, offset_in(text, node.text()))),
        })
    }

    fn wrap(&self, parts: &[String]) -> Option<String> {
        self.0.document_with(parts)
    }
}
