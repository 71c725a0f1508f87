//! Whether images and form controls have a name that a screen reader can say.

use rustc_hash::{FxHashMap, FxHashSet};
use scraper::ElementRef;

use super::Page;

/// Each image, and whether it has alt text.
pub fn images(page: &Page) -> Vec<(ElementRef<'_>, bool)> {
    let has_alt = |element: ElementRef| match element.value().name() {
        "img" => Some(element.attr("alt") == Some("") || has(element, "alt")),
        "area" => element.attr("href").map(|_| has(element, "alt")),
        "input" => is_of_type(element, &["image"]).then(|| has(element, "alt")),
        _ => None,
    };
    page.elements().filter_map(|element| Some((element, has_alt(element)?))).collect()
}

/// Each control that needs a label, and whether it has one.
pub fn inputs(page: &Page) -> Vec<(ElementRef<'_>, bool)> {
    let mut by_id = FxHashMap::default();
    for (id, element) in page.elements().filter_map(|element| Some((element.attr("id")?, element))) {
        by_id.entry(id).or_insert(element);
    }
    let labels = page.elements().filter(|element| element.value().name() == "label" && says_something(*element));
    let labelled: FxHashSet<_> = labels
        .filter_map(|label| match label.attr("for") {
            Some(id) => by_id.get(id).copied(),
            None => label.descendent_elements().find(|inner| is_control(*inner)),
        })
        .map(|control| control.id())
        .collect();
    let mut speaks = FxHashMap::default();
    let mut has_label = |control: ElementRef| {
        let mut referred = control.attr("aria-labelledby").unwrap_or_default().split_ascii_whitespace();
        labelled.contains(&control.id())
            || has(control, "aria-label")
            || has(control, "title")
            || is_of_type(control, &["button"]) && has(control, "value")
            || referred
                .any(|id| by_id.get(id).is_some_and(|it| *speaks.entry(it.id()).or_insert_with(|| says_something(*it))))
    };
    let needs_label =
        |element: &ElementRef| is_control(*element) && !is_of_type(*element, &["submit", "reset", "image"]);
    page.elements().filter(needs_label).map(|control| (control, has_label(control))).collect()
}

fn is_control(element: ElementRef) -> bool {
    matches!(element.value().name(), "input" | "select" | "textarea") && !is_of_type(element, &["hidden"])
}

fn is_of_type(element: ElementRef, types: &[&str]) -> bool {
    element.attr("type").is_some_and(|own| types.iter().any(|other| own.eq_ignore_ascii_case(other)))
}

fn has(element: ElementRef, attribute: &str) -> bool {
    element.attr(attribute).is_some_and(|value| !value.trim().is_empty())
}

/// The options of a `<select>` inside a label are not that label's text.
fn says_something(element: ElementRef) -> bool {
    let is_text =
        |child: ego_tree::NodeRef<scraper::Node>| child.value().as_text().is_some_and(|text| !text.trim().is_empty());
    !is_control(element)
        && !super::is_unrendered(*element)
        && (has(element, "alt")
            || has(element, "aria-label")
            || element.children().any(is_text)
            || element.child_elements().any(says_something))
}
