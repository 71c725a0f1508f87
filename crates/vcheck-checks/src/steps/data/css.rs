use scraper::Selector;

use crate::formats::html::{self, Page};
use crate::steps::{Emit, Halt, Step, StepEntry};
use crate::{CannotJudge, Part};

pub const ENTRY: StepEntry = StepEntry {
    usage: "css:SELECTOR",
    about: "The text of each HTML element that matches, with its white space collapsed. `img::attr(alt)` selects an \
            attribute instead (blank where it is absent), and another `css` step looks inside each element.",
    build: |argument| Ok(Box::new(Elements::parse(argument.unwrap_or_default())?)),
};

struct Elements {
    selector: Selector,
    content: Content,
}

enum Content {
    Text,
    Attribute(String),
    Markup,
}

impl Elements {
    fn parse(argument: &str) -> Result<Self, CannotJudge> {
        let (selector, content) = match argument.strip_suffix(')').and_then(|rest| rest.rsplit_once("::attr(")) {
            Some((selector, name)) => (selector, Content::Attribute(name.trim().to_owned())),
            None => (argument, Content::Text),
        };
        let invalid =
            |_| CannotJudge::spec(format!("{selector:?} is no CSS selector, or needs a browser as `:hover` does"));
        Ok(Self { selector: Selector::parse(selector).map_err(invalid)?, content })
    }
}

impl Step for Elements {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        let page = Page::read(parent.text()).map_err(|error| error.halt(parent, "HTML"))?;
        page.select(&self.selector).try_for_each(|element| {
            let text = match &self.content {
                Content::Text => html::text_of(element),
                Content::Attribute(name) => element.attr(name).unwrap_or_default().to_owned(),
                Content::Markup => element.inner_html(),
            };
            emit(parent.derive(&text, page.place(element)))
        })
    }

    fn precede(&mut self, next: &str) {
        if next == "css" && matches!(self.content, Content::Text) {
            self.content = Content::Markup;
        }
    }
}
