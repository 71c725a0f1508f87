//! The colour of each piece of text, and of what lies behind it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::rc::Rc;

use csscolorparser::Color;
use scraper::ElementRef;
use selectors::matching::SelectorCaches;

use super::cascade::{self, Variables};
use super::stylesheet::{Declaration, Stylesheet, components};
use super::{Page, is_unrendered};

/// Translucent gradients on each other multiply their colours.
const MAX_STOPS: usize = 256;

const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);
const BLACK: Color = Color::new(0.0, 0.0, 0.0, 1.0);
const CLEAR: Color = Color::new(0.0, 0.0, 0.0, 0.0);
const LINK_BLUE: Color = Color::new(0.0, 0.0, 238.0 / 255.0, 1.0);
const BUTTON_GREY: Color = Color::new(239.0 / 255.0, 239.0 / 255.0, 239.0 / 255.0, 1.0);

/// An element that shows text for which the page declares a colour or a background.
pub struct Sample<'a> {
    pub element: ElementRef<'a>,
    /// The media query under which it looks so.
    pub condition: Option<&'a str>,
    /// Text and background as seen where they differ least, or `None` if an image or an unknown value decides.
    pub colours: Option<(Color, Color)>,
}

/// Visits the samples of the page as it is, and then under each media query in turn.
pub fn sample(page: &Page, mut visit: impl FnMut(Sample)) {
    let sheet = cascade::stylesheet(page);
    let conditions: BTreeSet<_> =
        sheet.rules.iter().map(|rule| rule.scope.condition.as_deref()).chain([None]).collect();
    // A browser's defaults cannot be assumed where a stylesheet that is not here may replace them.
    let default = |colour| (!sheet.incomplete).then_some(colour);
    let root = Look {
        text: default(BLACK),
        behind: default(WHITE).into_iter().collect(),
        fades: Vec::new(),
        declared: false,
        visible: true,
        variables: Rc::default(),
    };
    for condition in conditions {
        let mut walk = Walk { sheet: &sheet, condition, caches: SelectorCaches::default(), visit: &mut visit };
        walk.element(page.html.root_element(), &root);
    }
}

/// WCAG 2's contrast ratio, from 1 to 21.
pub fn contrast(a: &Color, b: &Color) -> f64 {
    let luminance = |colour: &Color| {
        let [red, green, blue, _] = colour.clamp().to_linear_rgba().map(f64::from);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let (a, b) = (luminance(a), luminance(b));
    a.max(b) / a.min(b)
}

/// What an element hands down to its children. `None` is a colour that cannot be known.
#[derive(Clone)]
struct Look {
    text: Option<Color>,
    /// One colour, or the stops of a gradient; none if it cannot be known.
    behind: Vec<Color>,
    /// Each `opacity` above, outermost first, with what shows through it.
    fades: Vec<(f32, Option<Color>)>,
    declared: bool,
    visible: bool,
    variables: Rc<Variables>,
}

impl Look {
    /// The look of a child, or `None` if it is not displayed.
    fn child(&self, element: ElementRef, declarations: &[Cow<Declaration>]) -> Option<Self> {
        let mut look = self.clone();
        for variable in declarations.iter().filter(|it| it.property.starts_with("--")) {
            Rc::make_mut(&mut look.variables).insert(variable.property.clone(), variable.value.clone());
        }
        let (mut background, mut image) = (Some(CLEAR), None);
        match element.value().name() {
            "a" if element.attr("href").is_some() => look.text = Some(LINK_BLUE),
            "button" => (look.text, background) = (Some(BLACK), Some(BUTTON_GREY)),
            "input" | "select" | "textarea" => (look.text, background) = (Some(BLACK), Some(WHITE)),
            _ => {}
        }
        let (mut displayed, mut opacity) = (element.attr("hidden").is_none(), 1.0);
        for declaration in declarations {
            let value =
                cascade::substitute(&declaration.value, &look.variables).unwrap_or_default().to_ascii_lowercase();
            match declaration.property.as_str() {
                "color" if matches!(value.as_str(), "inherit" | "unset" | "currentcolor") => look.text = self.text,
                "color" => {
                    (look.text, look.declared) = (if value == "initial" { Some(BLACK) } else { colour(&value) }, true)
                }
                "background-color" => (background, look.declared) = (fill(&value), true),
                "background-image" => (image, look.declared) = (stops(&value), true),
                "background" => {
                    image = stops(&value);
                    (background, look.declared) =
                        (components(&value).find_map(fill).or(image.as_ref().map(|_| CLEAR)), true);
                }
                "display" => displayed = value != "none",
                "visibility" => look.visible = !matches!(value.as_str(), "hidden" | "collapse"),
                "opacity" => opacity = fraction(&value).unwrap_or(opacity),
                _ => {}
            }
        }
        if opacity < 1.0 {
            look.fades.push((opacity, self.behind.first().copied().filter(|_| self.behind.len() == 1)));
        }
        look.behind = layer(background.as_slice(), &self.behind);
        if let Some(stops) = image {
            look.behind = layer(&stops, &look.behind);
        }
        (displayed && opacity > 0.0).then_some(look)
    }

    fn seen(&self) -> Option<(Color, Color)> {
        let faded =
            |colour| self.fades.iter().rev().try_fold(colour, |top, &(a, below)| over(Color { a, ..top }, below));
        // Transparent text is there to show its background through `background-clip`.
        let text = self.text.filter(|text| text.a > 0.0)?;
        let pairs = self.behind.iter().filter_map(|&behind| Some((faded(over(text, Some(behind))?)?, faded(behind)?)));
        pairs.min_by(|a, b| contrast(&a.0, &a.1).total_cmp(&contrast(&b.0, &b.1)))
    }
}

struct Walk<'a, V> {
    sheet: &'a Stylesheet,
    condition: Option<&'a str>,
    caches: SelectorCaches,
    visit: &'a mut V,
}

impl<V: FnMut(Sample)> Walk<'_, V> {
    fn element(&mut self, element: ElementRef, parent: &Look) {
        // WCAG exempts disabled controls, and SVG text is painted by other properties.
        let exempt = element.attr("disabled").is_some() || matches!(element.value().name(), "head" | "svg");
        if exempt || is_unrendered(*element) {
            return;
        }
        let declarations = cascade::declarations(self.sheet, self.condition, element, &mut self.caches);
        let Some(look) = parent.child(element, &declarations) else { return };
        if look.declared && look.visible && shows_text(element) {
            (self.visit)(Sample { element, condition: self.condition, colours: look.seen() });
        }
        element.child_elements().for_each(|child| self.element(child, &look));
    }
}

fn shows_text(element: ElementRef) -> bool {
    let kind = || element.attr("type").unwrap_or_default().to_ascii_lowercase();
    match element.value().name() {
        "input" => !matches!(kind().as_str(), "hidden" | "checkbox" | "radio" | "range" | "color" | "image"),
        "textarea" => true,
        _ => element.children().any(|child| child.value().as_text().is_some_and(|text| !text.trim().is_empty())),
    }
}

/// The parser would also take a bare word such as `face` or `100` for hexadecimal.
fn colour(value: &str) -> Option<Color> {
    (!value.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| value.parse().ok())?
}

fn fill(value: &str) -> Option<Color> {
    if matches!(value, "none" | "initial" | "unset" | "inherit") { Some(CLEAR) } else { colour(value) }
}

/// The colours of a background's image, if it has one: a gradient's stops, or none for a picture.
fn stops(value: &str) -> Option<Vec<Color>> {
    if value.contains("url(") {
        return Some(Vec::new());
    }
    let gradient = components(value).find_map(|component| component.split_once("gradient(")?.1.strip_suffix(')'))?;
    Some(components(gradient).filter_map(colour).collect())
}

/// Every colour that one of `tops` can give on one of `below`.
fn layer(tops: &[Color], below: &[Color]) -> Vec<Color> {
    let on_each = |top: Color| below.iter().filter_map(move |&below| over(top, Some(below))).chain(over(top, None));
    let mut colours: Vec<_> = tops.iter().copied().flat_map(on_each).take(MAX_STOPS).collect();
    colours.dedup();
    colours
}

fn fraction(value: &str) -> Option<f32> {
    value.strip_suffix('%').map_or_else(|| value.parse().ok(), |percent| Some(percent.parse::<f32>().ok()? / 100.0))
}

/// The opaque colour that `top` gives when painted on `below`.
fn over(top: Color, below: Option<Color>) -> Option<Color> {
    if top.a >= 1.0 {
        return Some(top);
    }
    let mix = |upper: f32, lower: f32| upper * top.a + lower * (1.0 - top.a);
    below.map(|below| Color::new(mix(top.r, below.r), mix(top.g, below.g), mix(top.b, below.b), 1.0))
}
