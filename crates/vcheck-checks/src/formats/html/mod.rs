//! HTML, parsed as a browser does, with the place of each element.

mod cascade;
pub mod colours;
pub mod names;
mod stylesheet;

use ego_tree::iter::Edge;
use ego_tree::{NodeId, NodeRef};
use html5ever::driver::{ParseOpts, parse_document};
use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink, Node};

use super::{MAX_DEPTH, ReadError};

/// The tree takes many times the memory of its text.
const MAX_MB: usize = 32;

pub struct Page {
    html: Html,
    /// The newest node after each tag was read, and where that tag starts.
    places: Vec<(NodeId, usize)>,
}

impl Page {
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_MB << 20 {
            return Err(ReadError::Unsupported(format!("the HTML is larger than the limit of {MAX_MB} MB")));
        }
        let mut options = ParseOpts::default();
        // So that the content of <noscript> is read as elements.
        options.tree_builder.scripting_enabled = false;
        let mut parser = parse_document(HtmlTreeSink::new(Html::new_document()), options);
        let (mut places, mut start) = (Vec::new(), 0);
        // Outside a table, the parser would drop the tags of its rows and cells.
        if ["<tr", "<td", "<th", "<tbody", "<tfoot", "<caption"].iter().any(|tag| text.trim_start().starts_with(tag)) {
            parser.process("<table>".into());
        }
        // The parser tells no offsets, so it is fed one tag at a time.
        for end in memchr::memchr_iter(b'<', text.as_bytes()).chain([text.len()]) {
            parser.process(text[start..end].into());
            let html = parser.tokenizer.sink.sink.0.borrow();
            if let Some(newest) = html.tree.nodes().next_back() {
                // Beside its elements, a node has the document, <html> and <body> above it.
                if newest.ancestors().nth(MAX_DEPTH + 3).is_some() {
                    return Err(ReadError::too_deep());
                }
                places.push((newest.id(), start));
            }
            start = end;
        }
        Ok(Self { html: parser.finish(), places })
    }

    /// Every element, in the order of the document.
    pub fn elements(&self) -> impl Iterator<Item = ElementRef<'_>> {
        self.html.tree.root().descendants().filter_map(ElementRef::wrap)
    }

    pub fn select<'a, 'b>(
        &'a self,
        selector: &'b scraper::Selector,
    ) -> impl Iterator<Item = ElementRef<'a>> + use<'a, 'b> {
        // The page's own `select` goes by the order in which nodes were made, and includes those that were dropped.
        let root = self.html.root_element();
        selector.matches(&root).then_some(root).into_iter().chain(root.select(selector))
    }

    pub fn place(&self, element: ElementRef) -> usize {
        let index = self.places.partition_point(|&(newest, _)| newest < element.id());
        self.places.get(index).or(self.places.last()).map_or(0, |&(_, at)| at)
    }
}

/// Whether a reader never sees what this element holds.
fn is_unrendered(node: NodeRef<Node>) -> bool {
    node.value().as_element().is_some_and(|element| matches!(element.name(), "script" | "style" | "template"))
}

fn is_inline(name: &str) -> bool {
    "a abbr b bdi bdo cite code data del dfn em font i ins kbd label mark q s samp small span strong sub sup time u \
     var wbr"
        .split(' ')
        .any(|inline| inline == name)
}

/// The text of an element as it reads: white space collapsed, but for `<pre>`, and blocks set apart by a space.
pub fn text_of(element: ElementRef) -> String {
    let verbatim =
        |node: NodeRef<Node>| node.value().as_element().is_some_and(|it| matches!(it.name(), "pre" | "textarea"));
    if is_unrendered(*element) || verbatim(*element) || element.ancestors().any(verbatim) {
        return element.text().collect();
    }
    let (mut text, mut unrendered) = (String::new(), 0);
    for edge in element.traverse() {
        let (node, step) = match edge {
            Edge::Open(node) => (node, 1),
            Edge::Close(node) => (node, -1),
        };
        match node.value() {
            _ if is_unrendered(node) => unrendered += step,
            Node::Text(piece) if step == 1 && unrendered == 0 => text.push_str(piece),
            Node::Element(inner) if !is_inline(inner.name()) => text.push(' '),
            _ => {}
        }
    }
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start tag with the attributes that tell one element from another, for a message.
pub fn describe(element: ElementRef) -> String {
    let telling =
        ["id", "name", "src", "type", "class"].into_iter().filter_map(|name| Some((name, element.attr(name)?)));
    let attributes: String =
        telling.take(2).map(|(name, value)| format!(" {name}={:?}", super::excerpt(value))).collect();
    format!("<{}{attributes}>", element.value().name())
}
