//! Reads CSS into rules, keeping only the declarations that bear on what colour text has.

use cssparser::{Delimiter, ParseError, Parser, Token};
use scraper::selector::Simple;
use selectors::parser::{ParseRelative, Selector, SelectorList};

const PROPERTIES: [&str; 7] =
    ["color", "background", "background-color", "background-image", "display", "visibility", "opacity"];

/// Nested rules repeat their parents' selectors, so their length is capped.
const MAX_SELECTOR_BYTES: usize = 4096;

#[derive(Debug, Clone)]
pub struct Declaration {
    pub property: String,
    pub value: String,
    pub important: bool,
}

#[derive(Debug)]
pub struct Rule {
    pub selectors: Vec<Selector<Simple>>,
    pub declarations: Vec<Declaration>,
    pub scope: Scope,
}

/// The at-rules around a rule.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    /// The media or container query under which it applies, if not always.
    pub condition: Option<String>,
    pub layered: bool,
}

#[derive(Debug, Default)]
pub struct Stylesheet {
    pub rules: Vec<Rule>,
    /// Whether the page also has styles that are not in its text.
    pub incomplete: bool,
}

impl Stylesheet {
    pub fn add(&mut self, css: &str, media: &str) {
        if let Some(scope) = Scope::default().within_media(media) {
            self.block(&mut Parser::new(css), "", &scope);
        }
    }

    /// Reads the rules of a block, and returns the declarations that stand directly in it.
    fn block(&mut self, parser: &mut Parser, parent: &str, scope: &Scope) -> Vec<Declaration> {
        let mut declarations = Vec::new();
        while !parser.is_exhausted() {
            let head = text_until(parser, Delimiter::Semicolon | Delimiter::CurlyBracketBlock);
            if matches!(parser.next(), Ok(Token::CurlyBracketBlock)) {
                let _: Result<(), ParseError<()>> = parser.parse_nested_block(|inner| {
                    self.rule(inner, &head, parent, scope);
                    Ok(())
                });
            } else if head.starts_with("@import") {
                self.incomplete = true;
            } else {
                declarations.extend(declaration(&head));
            }
        }
        declarations
    }

    fn rule(&mut self, body: &mut Parser, head: &str, parent: &str, outer: &Scope) {
        let (selector, scope) = match head.strip_prefix('@').map(str::to_ascii_lowercase) {
            Some(at_rule) => (parent.to_owned(), outer.within(&at_rule)),
            None if parent.is_empty() => (head.to_owned(), Some(outer.clone())),
            None if head.contains('&') => (head.replace('&', &format!(":is({parent})")), Some(outer.clone())),
            None => (format!(":is({parent}) :is({head})"), Some(outer.clone())),
        };
        let Some(scope) = scope.filter(|_| parent.is_empty() || selector.len() < MAX_SELECTOR_BYTES) else { return };
        let position = self.rules.len();
        let declarations = self.block(body, &selector, &scope);
        if !declarations.is_empty() {
            self.rules.insert(position, Rule { selectors: selectors(&selector), declarations, scope });
        }
    }
}

impl Scope {
    /// The scope inside an at-rule, or `None` if its rules never style a screen.
    fn within(&self, at_rule: &str) -> Option<Self> {
        let (name, query) = at_rule.split_at(at_rule.find([' ', '(']).unwrap_or(at_rule.len()));
        match name {
            "media" | "container" => self.within_media(query),
            "layer" => Some(Self { layered: true, ..self.clone() }),
            "supports" if !query.trim().starts_with("not") => Some(self.clone()),
            _ => None,
        }
    }

    fn within_media(&self, query: &str) -> Option<Self> {
        match query.trim() {
            "" | "all" | "screen" | "only screen" => Some(self.clone()),
            "print" | "only print" | "speech" => None,
            query => {
                let condition =
                    self.condition.as_ref().map_or_else(|| query.to_owned(), |outer| format!("{outer} and {query}"));
                Some(Self { condition: Some(condition), layered: self.layered })
            }
        }
    }
}

/// The declarations of a `style` attribute.
pub fn inline(style: &str) -> Vec<Declaration> {
    Stylesheet::default().block(&mut Parser::new(style), "", &Scope::default())
}

fn declaration(text: &str) -> Option<Declaration> {
    let (property, value) = text.split_once(':')?;
    let property = property.trim();
    let property = if property.starts_with("--") { property.to_owned() } else { property.to_ascii_lowercase() };
    let flagged = value.rsplit_once('!').filter(|(_, flag)| flag.trim().eq_ignore_ascii_case("important"));
    let value = flagged.map_or(value, |(value, _)| value).trim().to_owned();
    (property.starts_with("--") || PROPERTIES.contains(&property.as_str())).then_some(Declaration {
        property,
        value,
        important: flagged.is_some(),
    })
}

/// The selectors of a list that match a page at rest: those with `:hover`, `::before` and the like are left out.
fn selectors(list: &str) -> Vec<Selector<Simple>> {
    let list = list
        .replace(":any-link", "[href]")
        .replace(":link", "[href]")
        .replace(":disabled", "[disabled]")
        .replace(":checked", "[checked]");
    let (mut parser, mut found) = (Parser::new(&list), Vec::new());
    while !parser.is_exhausted() {
        let one = text_until(&mut parser, Delimiter::Comma);
        let _comma = parser.next();
        if let Ok(parsed) = SelectorList::parse(&scraper::selector::Parser, &mut Parser::new(&one), ParseRelative::No) {
            found.extend_from_slice(parsed.slice());
        }
    }
    found
}

/// The text up to a delimiter that is outside brackets and strings, less its comments.
fn text_until(parser: &mut Parser, delimiters: cssparser::Delimiters) -> String {
    let start = parser.position();
    // Whatever is left unread is skipped, which is all that is wanted here.
    let _: Result<(), ParseError<()>> = parser.parse_until_before(delimiters, |_| Ok(()));
    let mut pieces = parser.slice_from(start).split("/*");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once("*/").map_or("", |(_, after)| after));
    [first].into_iter().chain(rest).collect::<String>().trim().to_owned()
}

/// The components of a value, split at the white space and commas outside brackets.
pub fn components(value: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let splits = move |c: char| {
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        depth == 0 && (c.is_whitespace() || c == ',')
    };
    value.split(splits).filter(|component| !component.is_empty())
}
