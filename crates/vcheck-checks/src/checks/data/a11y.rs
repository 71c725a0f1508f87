use rustc_hash::FxHashSet;

use crate::formats::html::colours::{self, Sample};
use crate::formats::html::{self, Page, names};
use crate::plain::{counted, excerpt};
use crate::{CannotJudge, Definition, EachPart, Part, Prepared, Setup, Verdict};

/// Require HTML whose images have alt text, whose inputs have labels and whose colours have enough contrast.
///
/// Every `<img>` needs `alt`, which is empty for a decoration. An `<input>`, `<select>` or `<textarea>` needs a
/// `<label>` with text, `aria-label`, `aria-labelledby` or `title`; a placeholder is no label.
///
/// Contrast is WCAG 2's ratio, unrounded, for all visible text that has a declared colour or background. It follows
/// `style` attributes and `<style>` rules, with inheritance, variables, opacity, the stops of a gradient and each
/// `@media` query in turn. Linked stylesheets, pictures and states such as `:hover` are not measured; if nothing can
/// be, that is an error. `actual` is the lowest ratio, or without `contrast` the number of faults.
///
/// Here and in the step `css`, HTML may be up to 32 MB.
///
/// ## Example
/// ```yaml
/// check: a11y
/// contrast: 4.5
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct A11y {
    /// The lowest ratio of text to background: WCAG asks 4.5 for AA and 7 for AAA.
    #[arg(long, value_name = "RATIO")]
    contrast: Option<f64>,
}

impl Definition for A11y {
    fn prepare(self, _setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        if self.contrast.is_some_and(|ratio| !(ratio > 1.0 && ratio <= 21.0)) {
            return Err(CannotJudge::spec("`contrast` is a ratio above 1 and up to 21"));
        }
        Ok(Prepared::each_part(self))
    }
}

impl EachPart for A11y {
    fn judge(&self, part: Part) -> Result<Verdict, CannotJudge> {
        let page = match Page::read(part.text()) {
            Ok(page) => page,
            Err(error) => return error.verdict(part, "HTML", Verdict::incidental),
        };
        if page.elements().all(|element| matches!(element.value().name(), "html" | "head" | "body"))
            && !part.text().to_ascii_lowercase().contains("<body")
        {
            return Ok(Verdict::incidental("no HTML element in the text"));
        }
        let mut verdict = Verdict::fail("");
        let (mut figures, mut faults) = (Vec::new(), Vec::new());
        for (noun, lack, elements) in
            [("image", "alt text", names::images(&page)), ("input", "a label", names::inputs(&page))]
        {
            let before = verdict.found();
            for &(element, _) in elements.iter().filter(|(_, is_named)| !is_named) {
                verdict
                    .find_at(part.locate(page.place(element)), || format!("{} lacks {lack}", html::describe(element)));
            }
            figures.push(format!("{} with {lack}", counted(elements.len(), noun)));
            faults.extend(
                (verdict.found() > before)
                    .then(|| format!("{} without {lack}", counted(verdict.found() - before, noun))),
            );
        }
        let mut actual = verdict.found() as f64;
        if let Some(wanted) = self.contrast {
            let (lowest, unknown) = measure(&page, part, wanted, &mut verdict);
            actual = lowest.ok_or_else(|| {
                CannotJudge::work(
                    "no contrast can be measured: declare the colours of the text in `style` or `<style>`",
                )
            })?;
            let note =
                if unknown > 0 { format!(" ({} not measurable)", counted(unknown, "element")) } else { String::new() };
            figures.push(format!("lowest contrast {}{note}", shown(actual)));
            faults.extend(
                (!meets(actual, wanted)).then(|| format!("contrast {}, wanted at least {wanted}", shown(actual))),
            );
            actual = shown(actual);
        }
        if faults.is_empty() {
            return Ok(Verdict::pass(figures.join(", ")).figure(figures.join(", ")).actual(actual));
        }
        Ok(verdict.saying(faults.join("; ")).actual(actual))
    }

    fn samples(&self) -> Vec<String> {
        let page = |colour, rest| format!("<p style=\"color: {colour}; background: #fff\">Sample</p>{rest}");
        let first = if self.contrast.is_some() { page("#fff", "") } else { page("#000", "<img src=\"sample.png\">") };
        vec![first, page("#000", "")]
    }
}

/// Adds a finding for each element of too little contrast. Gives the lowest ratio, and how many elements have none.
fn measure(page: &Page, part: Part, wanted: f64, verdict: &mut Verdict) -> (Option<f64>, usize) {
    let (mut lowest, mut unknown, mut reported) = (None::<f64>, FxHashSet::default(), FxHashSet::default());
    colours::sample(page, |Sample { element, condition, colours }| {
        let Some((text, behind)) = colours else {
            unknown.insert(element.id());
            return;
        };
        let ratio = colours::contrast(&text, &behind);
        lowest = Some(lowest.map_or(ratio, |lowest| lowest.min(ratio)));
        if !meets(ratio, wanted) && reported.insert(element.id()) {
            verdict.find_at(part.locate(page.place(element)), || {
                let when = condition.map(|query| format!(" under {query}")).unwrap_or_default();
                let (text, behind, words) = (text.to_css_hex(), behind.to_css_hex(), excerpt(&html::text_of(element)));
                format!(
                    "{} has contrast {}, {text} on {behind}{when}: {words:?}",
                    html::describe(element),
                    shown(ratio)
                )
            });
        }
    });
    (lowest, unknown.len())
}

/// Colours are single-precision, so black on white may come out a hair below 21.
const NOISE: f64 = 1e-6;

fn meets(ratio: f64, wanted: f64) -> bool {
    ratio + NOISE >= wanted
}

/// Rounded down, so that a ratio just short of 4.5 is never shown as 4.5.
fn shown(ratio: f64) -> f64 {
    ((ratio + NOISE) * 100.0).floor() / 100.0
}
