//! The part of a plan that is frozen.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::items::{Criterion, Step, squeezed};
use super::outline::{Heading, Section};
use super::{Faults, find};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    CodeChange,
    Analysis,
    Research,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::CodeChange => "code-change",
            Self::Analysis => "analysis",
            Self::Research => "research",
        }
    }

    /// How many verdicts make a round.
    pub fn verifiers(self) -> usize {
        if self == Self::CodeChange { 2 } else { 1 }
    }

    fn parse(text: &str) -> Option<Self> {
        let words = text.to_lowercase().replace([' ', '_', '\u{2011}'], "-");
        let named =
            [Self::CodeChange, Self::Analysis, Self::Research].map(|kind| words.contains(kind.name()).then_some(kind));
        let mut named = named.into_iter().flatten();
        let starts = |kind: &Self| words.trim_start_matches(|c: char| !c.is_alphabetic()).starts_with(kind.name());
        named.next().filter(|kind| starts(kind) && named.next().is_none())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contract {
    pub objective: String,
    pub kind: Kind,
    pub criteria: Vec<Criterion>,
    pub steps: Vec<Step>,
}

impl Contract {
    /// `None` if a section is missing or has a fault, which is then among `faults`.
    pub(super) fn read(sections: &[Section], faults: &mut Faults) -> Option<Self> {
        let before = faults.count();
        let [objective, kind, criteria, steps] =
            [Heading::Objective, Heading::Kind, Heading::Criteria, Heading::Steps].map(|h| find(sections, h, faults));
        let kind = kind.and_then(|section| {
            let kind = Kind::parse(&section.text());
            if kind.is_none() {
                faults.add(section.line, "the goal kind must be exactly one of `code-change`, `analysis`, `research`");
            }
            kind
        });
        let criteria = items(criteria, Criterion::parse, |criterion| &criterion.id, faults);
        let steps = items(steps, Step::parse, |step| &step.id, faults);
        // After a line that could not be read, these would only echo it.
        if faults.count() == before {
            cross_check(&criteria, &steps, faults);
        }
        let contract = Self {
            objective: objective?.text(),
            kind: kind?,
            criteria: criteria.into_iter().map(|(_, criterion)| criterion).collect(),
            steps: steps.into_iter().map(|(_, step)| step).collect(),
        };
        (faults.count() == before).then_some(contract)
    }

    pub fn step(&self, id: &str) -> Option<&Step> {
        self.steps.iter().find(|step| step.id.eq_ignore_ascii_case(id))
    }

    pub fn criterion(&self, id: &str) -> Option<&Criterion> {
        self.criteria.iter().find(|criterion| criterion.id == id)
    }

    /// Whether the objective holds `words`, however they are wrapped or block-quoted.
    pub fn quotes(&self, words: &str) -> bool {
        let bare = |text: &str| squeezed(&text.replace("\n>", "\n").replace(['‘', '’'], "'").replace(['“', '”'], "\""));
        bare(&self.objective).contains(bare(words).trim_matches(['"', '\'']))
    }

    pub fn has_objective_of(&self, other: &Self) -> bool {
        squeezed(&self.objective) == squeezed(&other.objective)
    }

    /// How `other` differs, such as `C2 was changed`.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let mut found = Vec::new();
        found.extend((!self.has_objective_of(other)).then(|| "the objective was changed".to_owned()));
        found.extend((self.kind != other.kind).then(|| "the goal kind was changed".to_owned()));
        found.extend(differences(&self.criteria, &other.criteria, |criterion| &criterion.id));
        found.extend(differences(&self.steps, &other.steps, |step| &step.id));
        found
    }
}

fn items<T>(
    section: Option<&Section>,
    parse: fn(&str) -> Result<T, String>,
    id: fn(&T) -> &String,
    faults: &mut Faults,
) -> Vec<(usize, T)> {
    let Some(section) = section else { return Vec::new() };
    let (mut items, mut seen) = (Vec::new(), BTreeSet::new());
    let before = faults.count();
    for bullet in section.bullets(faults) {
        match parse(&bullet.text) {
            Ok(item) if seen.insert(id(&item).clone()) => items.push((bullet.line, item)),
            Ok(item) => {
                faults.add(bullet.line, format!("{} is used twice; give this one a number of its own", id(&item)))
            }
            Err(fault) => faults.add(bullet.line, fault),
        }
    }
    if items.is_empty() && faults.count() == before {
        faults.add(section.line, format!("`## {}` needs at least one bullet", section.title));
    }
    items
}

fn cross_check(criteria: &[(usize, Criterion)], steps: &[(usize, Step)], faults: &mut Faults) {
    let known: BTreeSet<_> = criteria.iter().map(|(_, criterion)| &criterion.id).collect();
    for (line, step) in steps {
        for id in step.criteria.iter().filter(|id| !known.contains(id)) {
            faults.add(*line, format!("{} names {id}, which is not under `## Acceptance criteria`", step.id));
        }
    }
    let gated: BTreeSet<_> =
        steps.iter().filter(|(_, step)| step.gating).flat_map(|(_, step)| &step.criteria).collect();
    for (line, Criterion { id, .. }) in criteria.iter().filter(|(_, criterion)| !gated.contains(&criterion.id)) {
        faults
            .add(*line, format!("{id} has no gating step; add one tagged `(gating, {id})`, with a command or a file"));
    }
}

fn differences<T: PartialEq>(old: &[T], new: &[T], id: fn(&T) -> &String) -> Vec<String> {
    let altered = old.iter().filter_map(|was| match new.iter().find(|is| id(is) == id(was)) {
        None => Some(format!("{} was removed", id(was))),
        Some(is) => (is != was).then(|| format!("{} was changed", id(was))),
    });
    let added = new.iter().filter(|is| old.iter().all(|was| id(was) != id(is)));
    altered.chain(added.map(|is| format!("{} was added", id(is)))).collect()
}
