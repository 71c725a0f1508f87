use std::path::PathBuf;

use rustc_hash::FxHashMap;
use vcheck_text::markdown::unemphasised;

use super::equals::visible;
use super::{entries, quote};
use crate::plain::counted;
use crate::steps::{Halt, Selection};
use crate::{AllParts, CannotJudge, Definition, Finding, Prepared, Setup, Verdict};

/// Require that the selected parts are exactly these items: none missing, invented or repeated.
///
/// Use it where the work sorts, groups or reformats a list. Parts are compared as `equals` compares them, less any
/// emphasis around the whole. An item that is listed twice must occur twice.
///
/// ## Example
/// ```yaml
/// check: same-items
/// items: [apples, lentils, rye bread]
/// in: [bullets]
/// ```
#[derive(Debug, clap::Args, serde::Deserialize, schemars::JsonSchema)]
#[command(verbatim_doc_comment)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct SameItems {
    /// One of the items.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[serde(default)]
    items: Vec<String>,
    /// A file with one item a line. Lines that start with `# ` are comments. For `in: bullets` it may be a list.
    #[arg(long, value_name = "PATH")]
    items_file: Option<PathBuf>,
    /// They must also come in this order.
    #[arg(long)]
    #[serde(default)]
    ordered: bool,
    /// Ignore letter case.
    #[arg(long)]
    #[serde(default)]
    ignore_case: bool,
}

impl Definition for SameItems {
    fn prepare(self, setup: &mut Setup) -> Result<Prepared, CannotJudge> {
        let are_bullets = setup.last_step == "bullets";
        let listed = |text: &str| -> Vec<_> {
            let item = |(_, line)| if are_bullets { entries::unmarked(line) } else { line };
            entries::numbered(text).map(item).map(str::to_owned).collect()
        };
        let items = match &self.items_file {
            Some(_) if !self.items.is_empty() => {
                return Err(CannotJudge::spec("give `items` or `items-file`, not both"));
            }
            Some(path) => listed(&setup.read(path)?),
            None => match &self.items[..] {
                [only] if only.trim().contains('\n') => listed(only),
                [only] => vec![entries::single(only, true)?],
                _ => self.items,
            },
        };
        if items.is_empty() {
            return Err(CannotJudge::spec("there are no items: give `items` or `items-file`"));
        }
        if !setup.has_steps() {
            return Err(CannotJudge::spec("say which parts are the items with `in`: lines or bullets, say"));
        }
        let mut places = FxHashMap::<_, Vec<_>>::default();
        for (place, item) in items.iter().enumerate() {
            places.entry(visible(unemphasised(item), self.ignore_case)).or_default().push(place);
        }
        Ok(Prepared::all_parts(Expected { items, places, ordered: self.ordered, ignore_case: self.ignore_case }))
    }
}

struct Expected {
    items: Vec<String>,
    /// Where in the list each item stands.
    places: FxHashMap<String, Vec<usize>>,
    ordered: bool,
    ignore_case: bool,
}

impl AllParts for Expected {
    fn judge(&self, parts: &Selection) -> Result<Verdict, Halt> {
        let mut failure = Verdict::fail("");
        let mut is_met = vec![false; self.items.len()];
        let (mut invented, mut repeated, mut misplaced, mut previous) = (0, 0, 0, None);
        parts.each(|part| {
            let places = self.places.get(&visible(unemphasised(part.text()), self.ignore_case));
            let place = places.and_then(|places| places.get(places.partition_point(|&place| is_met[place])).copied());
            let fault = match place {
                None if places.is_none() => Some((&mut invented, "is not one of the items")),
                None => Some((&mut repeated, "is repeated")),
                Some(place) => {
                    is_met[place] = true;
                    let is_late = previous.replace(place).is_some_and(|previous| previous > place);
                    (self.ordered && is_late).then_some((&mut misplaced, "belongs before the item above it"))
                }
            };
            if let Some((count, fault)) = fault {
                *count += 1;
                failure.find_at(part.start(), || format!("{} {fault}", quote(part.text())));
            }
            Ok(())
        })?;
        let mut missing = 0;
        for (item, _) in self.items.iter().zip(is_met).filter(|(_, is_met)| !is_met) {
            missing += 1;
            failure.find(|| Finding::new(format!("{} is missing", quote(item))));
        }
        let faults =
            [(missing, "missing"), (invented, "invented"), (repeated, "repeated"), (misplaced, "out of order")];
        let faults: Vec<_> =
            faults.iter().filter(|fault| fault.0 > 0).map(|(count, fault)| format!("{count} {fault}")).collect();
        let wanted = format!("the same {}", counted(self.items.len(), "item"));
        let count = failure.found() as f64;
        Ok(match faults.is_empty() {
            true => Verdict::pass(&wanted).figure(wanted).actual(count),
            false => failure.saying(format!("{}, wanted {wanted}", faults.join(", "))).actual(count),
        })
    }

    fn samples(&self, part: &dyn Fn(usize) -> String) -> Vec<Vec<String>> {
        let one_missing = self.items[1..].to_vec();
        let one_invented = self.items.iter().cloned().chain([part(1)]).collect();
        vec![one_missing, one_invented, self.items.clone()]
    }
}
