use roxmltree::{Document, ParsingOptions};

const MAX_DEPTH: usize = 128;

/// Parses a report. Cobertura files carry a DOCTYPE; nothing that it names is fetched.
pub fn parse(text: &str) -> Result<Document<'_>, String> {
    if nested_too_deep(text) {
        return Err(format!("its XML is nested more than {MAX_DEPTH} deep"));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(|error| format!("its XML is broken: {error}"))
}

/// The parser recurses, so depth is measured first.
fn nested_too_deep(text: &str) -> bool {
    let tag = pattern!(r#"(?s)<!--.*?-->|<!\[CDATA\[.*?\]\]>|<[^!?<](?:[^<>"']|"[^"<]*"|'[^'<]*')*>"#);
    let mut depth = 0usize;
    tag.find_iter(text).map(|tag| tag.as_str()).any(|tag| {
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") && !tag.ends_with("/>") {
            depth += 1;
        }
        depth > MAX_DEPTH
    })
}
