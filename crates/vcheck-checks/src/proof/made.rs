//! Counterexamples that vcheck makes for checks that hold none of their author's logic.

use crate::check::Source;
use crate::{Check, Prepared, Sample, steps};

const BARE_URL: &str = "www.sample.test";

/// Samples on which the check may fail, the likeliest first.
pub(super) fn candidates(check: &Check) -> Vec<Sample> {
    match &check.prepared {
        Prepared::Project(project) => {
            project.samples().into_iter().map(|files| Sample::Files(files.into_iter().collect())).collect()
        }
        _ => texts(check).into_iter().map(Sample::Text).collect(),
    }
}

fn texts(check: &Check) -> Vec<String> {
    let alone = |texts: Vec<String>| texts.into_iter().map(|text| vec![text]).collect();
    let selections: Vec<Vec<String>> = match (&check.source, &check.prepared, check.stages.last()) {
        (Source::From(_), ..) => Vec::new(),
        (_, Prepared::EachPart(each), last) => {
            let mut samples = each.samples();
            // A step may not select the check's own samples as they are, or may add to them.
            if let Some(last) = last.filter(|_| !samples.is_empty()) {
                samples.extend([last.step.sample(1), BARE_URL.to_owned()]);
            }
            alone(samples)
        }
        (_, Prepared::AllParts(all), Some(last)) => all.samples(&|n| last.step.sample(n)),
        (_, Prepared::Any(checks), _) => {
            let each: Vec<_> = checks.iter().map(texts).collect();
            if each.iter().any(Vec::is_empty) { Vec::new() } else { alone(each.concat()) }
        }
        _ => Vec::new(),
    };
    selections.into_iter().filter_map(|parts| steps::wrap(&check.stages, parts)).collect()
}
