//! Which declarations apply to an element, weakest first.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use scraper::ElementRef;
use selectors::matching::{
    self, MatchingContext, MatchingForInvalidation, MatchingMode, NeedsSelectorFlags, QuirksMode, SelectorCaches,
};

use super::Page;
use super::stylesheet::{self, Declaration, Stylesheet};

/// Variables may refer to each other in a circle, or double at each step.
const MAX_SUBSTITUTIONS: usize = 64;

/// The custom properties in force.
pub type Variables = FxHashMap<String, String>;

/// All the `<style>` rules of a page.
pub fn stylesheet(page: &Page) -> Stylesheet {
    let mut sheet = Stylesheet::default();
    for element in page.elements() {
        match element.value().name() {
            "style" => sheet.add(&element.text().collect::<String>(), element.attr("media").unwrap_or_default()),
            "link" => {
                sheet.incomplete |= element.attr("rel").is_some_and(|rel| rel.to_lowercase().contains("stylesheet"))
            }
            _ => {}
        }
    }
    sheet
}

/// The declarations for `element` while `condition` holds.
pub fn declarations<'s>(
    sheet: &'s Stylesheet,
    condition: Option<&str>,
    element: ElementRef,
    caches: &mut SelectorCaches,
) -> Vec<Cow<'s, Declaration>> {
    let mut context = MatchingContext::new(
        MatchingMode::Normal,
        None,
        caches,
        QuirksMode::NoQuirks,
        NeedsSelectorFlags::No,
        MatchingForInvalidation::No,
    );
    let mut ranked = Vec::new();
    let legacy = [
        ("font", "color", "color"),
        ("body", "text", "color"),
        (element.value().name(), "bgcolor", "background-color"),
    ];
    for (_, attribute, property) in legacy.into_iter().filter(|(tag, ..)| *tag == element.value().name()) {
        if let Some(value) = element.attr(attribute) {
            ranked.push((
                (false, false, 0),
                Cow::Owned(Declaration { property: property.into(), value: value.into(), important: false }),
            ));
        }
    }
    for rule in
        sheet.rules.iter().filter(|rule| rule.scope.condition.as_deref().is_none_or(|own| Some(own) == condition))
    {
        let matched = rule
            .selectors
            .iter()
            .filter(|selector| matching::matches_selector(selector, 0, None, &element, &mut context));
        let Some(specificity) = matched.map(|selector| selector.specificity()).max() else { continue };
        // A layer loses to a rule outside layers, and wins when both are important.
        let rank = |it: &Declaration| (it.important, it.important == rule.scope.layered, specificity);
        ranked.extend(rule.declarations.iter().map(|it| (rank(it), Cow::Borrowed(it))));
    }
    let inline = element.attr("style").map(stylesheet::inline).unwrap_or_default();
    ranked.extend(inline.into_iter().map(|it| ((it.important, true, u32::MAX), Cow::Owned(it))));
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, declaration)| declaration).collect()
}

/// The value with each `var()` replaced, or `None` if one has no value.
pub fn substitute(value: &str, variables: &Variables) -> Option<String> {
    let mut value = value.to_owned();
    for _ in 0..MAX_SUBSTITUTIONS {
        let Some(start) = value.find("var(") else { return Some(value) };
        let mut depth = 0;
        let end = start
            + value[start..].find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                c == ')' && depth == 0
            })?;
        let inside = &value[start + 4..end];
        let (name, fallback) = inside.split_once(',').map_or((inside, None), |(name, rest)| (name, Some(rest.trim())));
        let replacement = variables.get(name.trim()).map(String::as_str).or(fallback)?.to_owned();
        value.replace_range(start..=end, &replacement);
    }
    None
}
