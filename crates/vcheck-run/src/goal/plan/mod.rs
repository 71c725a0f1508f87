//! A goal's plan: its sections, their order and their limits.

mod contract;
mod items;
mod outline;
#[cfg(test)]
pub(super) mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use contract::{Contract, Kind};
use items::squeezed;
pub use items::{Criterion, Step};
use outline::{HEADINGS, Heading, Section};

const BOXES: RangeInclusive<usize> = 3..=8;
/// The gating set is small on purpose; these only stop a runaway.
const MAX_CRITERIA: usize = 50;
const MAX_STEPS: usize = 100;
const MAX_FAULTS_SHOWN: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub text: String,
    pub contract: Contract,
}

/// Everything that is wrong with a plan, each with its line where it has one.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Faults(Vec<(Option<usize>, String)>);

impl Plan {
    /// A plan that is about to be frozen.
    pub fn new(text: &str) -> Result<Self, Faults> {
        Self::parse(text, false)
    }

    /// A plan that is revised once work has begun, so its boxes may be ticked.
    pub fn revised(text: &str) -> Result<Self, Faults> {
        Self::parse(text, true)
    }

    fn parse(text: &str, begun: bool) -> Result<Self, Faults> {
        let sections = outline::sections(text);
        let mut faults = Faults::default();
        check_order(&sections, &mut faults);
        let contract = Contract::read(&sections, &mut faults);
        for heading in [Heading::NonGoals, Heading::Scope] {
            find(&sections, heading, &mut faults);
        }
        for section in &sections {
            let says_none = section.text().trim_matches(|c: char| !c.is_alphanumeric()).eq_ignore_ascii_case("none");
            match section.heading {
                Some(Heading::NonGoals) if says_none => {
                    faults.add(section.line, "name at least one non-goal: a thing a reader might assume is in scope");
                }
                Some(Heading::Risks) if says_none || section.is_blank() => {
                    faults.add(section.line, "`## Risks` names no risk; leave the section out");
                }
                _ => {}
            }
        }
        if let Some(contract) = &contract {
            check_guidance(&sections, contract, begun, &mut faults);
            if contract.criteria.len() > MAX_CRITERIA || contract.steps.len() > MAX_STEPS {
                let fault =
                    format!("over the limit of {MAX_CRITERIA} criteria or {MAX_STEPS} steps; group related ones");
                faults.0.push((None, fault));
            }
        }
        faults.0.sort_by_key(|(line, _)| *line);
        contract.filter(|_| faults.0.is_empty()).map(|contract| Self { text: text.to_owned(), contract }).ok_or(faults)
    }

    /// How the plan file's `text` departs from what is frozen. The rest of the file is free.
    pub fn tampering(&self, text: &str) -> Vec<String> {
        let sections = outline::sections(text);
        let mut faults = Faults::default();
        for (index, section) in sections.iter().enumerate() {
            let is_frozen = section.heading.is_some_and(|heading| heading <= Heading::Steps);
            if is_frozen && sections[..index].iter().any(|earlier| earlier.heading == section.heading) {
                faults.add(section.line, format!("a second `## {}` was added", section.title));
            }
        }
        let differences = Contract::read(&sections, &mut faults).map(|now| self.contract.differences(&now));
        faults.lines().chain(differences.into_iter().flatten()).collect()
    }
}

/// What the plan file's `text` says under `## Deviations`.
pub fn deviations(text: &str) -> String {
    let sections = outline::sections(text);
    let under = sections.iter().filter(|section| section.heading == Some(Heading::Deviations));
    under.map(Section::text).collect::<Vec<_>>().join("\n")
}

/// A section that must be there and say something.
fn find<'a, 't>(sections: &'a [Section<'t>], heading: Heading, faults: &mut Faults) -> Option<&'a Section<'t>> {
    let title = heading.title();
    match sections.iter().find(|section| section.heading == Some(heading)) {
        Some(section) if !section.is_blank() => return Some(section),
        Some(section) => faults.add(section.line, format!("`## {title}` is empty; give it at least one item")),
        None => {
            let before = (heading as usize).checked_sub(1).map(|index| HEADINGS[index].1);
            let place = before.map_or("first".to_owned(), |before| format!("after `## {before}`"));
            faults.0.push((None, format!("`## {title}` is missing; put it {place}")));
        }
    }
    None
}

fn check_order(sections: &[Section], faults: &mut Faults) {
    let mut seen: Vec<Heading> = Vec::new();
    for section in sections {
        let Some(heading) = section.heading else {
            let known = HEADINGS.map(|(_, title)| title).join(", ");
            faults.add(section.line, format!("`## {}` is no section of a plan; they are: {known}", section.title));
            continue;
        };
        let title = heading.title();
        if seen.contains(&heading) {
            faults.add(section.line, format!("`## {title}` comes twice; merge the two"));
            continue;
        }
        if let Some(later) = seen.iter().find(|earlier| **earlier > heading) {
            faults.add(section.line, format!("`## {title}` is out of order; move it before `## {}`", later.title()));
        }
        seen.push(heading);
    }
}

/// The approach and the checklist, which a code change has and no other kind does.
fn check_guidance(sections: &[Section], contract: &Contract, begun: bool, faults: &mut Faults) {
    if contract.kind != Kind::CodeChange {
        for section in sections.iter().filter(|s| matches!(s.heading, Some(Heading::Approach | Heading::Checklist))) {
            faults.add(section.line, format!("`## {}` is for a code-change only; remove it", section.title));
        }
        return;
    }
    find(sections, Heading::Approach, faults);
    let Some(checklist) = find(sections, Heading::Checklist, faults) else { return };
    let bullets = checklist.bullets(faults);
    if !BOXES.contains(&bullets.len()) {
        faults.add(checklist.line, format!("the checklist needs three to eight boxes, and has {}", bullets.len()));
    }
    for bullet in bullets {
        let (mark, task) = bullet.text.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("?", ""));
        let restated = |criterion: &&Criterion| criterion.outcome.eq_ignore_ascii_case(&squeezed(task));
        if !matches!(mark.trim(), "" | "x" | "X") || task.trim().is_empty() {
            faults.add(bullet.line, "write a checklist item as `- [ ] what to do`");
        } else if !mark.trim().is_empty() && !begun {
            faults.add(bullet.line, "this box is ticked before any work; write `- [ ]`");
        } else if let Some(Criterion { id, .. }) = contract.criteria.iter().find(restated) {
            faults
                .add(bullet.line, format!("{id} restates this box; a criterion is an outcome, a box is a thing to do"));
        }
    }
}

impl Faults {
    fn add(&mut self, line: usize, fault: impl Into<String>) {
        self.0.push((Some(line), fault.into()));
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let shown = self.0.iter().take(MAX_FAULTS_SHOWN);
        let more = self.0.len().checked_sub(MAX_FAULTS_SHOWN).filter(|more| *more > 0);
        shown
            .map(|(line, fault)| line.map_or(fault.clone(), |line| format!("line {line}: {fault}")))
            .chain(more.map(|more| format!("and {more} more")))
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().collect::<Vec<_>>().join("\n"))
    }
}
