//! A list of steps, applied in turn.

use super::{Emit, Halt, Step};
use crate::error::unknown;
use crate::plain::excerpt;
use crate::{CannotJudge, Part, Verdict};

const MOST_STEPS: usize = 128;
/// No counterexample is made for a later part than this one.
const LAST_WRAPPED: usize = 10_000;

/// A step, with the `nth` that follows it.
pub(crate) struct Stage {
    written: String,
    pub step: Box<dyn Step>,
    nth: Option<isize>,
}

pub(crate) fn parse(written: &[String]) -> Result<Vec<Stage>, CannotJudge> {
    if written.len() > MOST_STEPS {
        return Err(CannotJudge::spec(format!("more steps than the nesting limit of {MOST_STEPS}")));
    }
    let mut stages: Vec<Stage> = Vec::new();
    for step in written {
        let (name, argument) = step.split_once(':').map_or((step.as_str(), None), |(name, rest)| (name, Some(rest)));
        let entry = super::all()
            .find(|entry| entry.name() == name)
            .ok_or_else(|| CannotJudge::spec(unknown("step", name, super::all().map(super::StepEntry::name))))?;
        let fits = match argument {
            Some(argument) => !argument.is_empty() && entry.usage.contains(':'),
            None => !entry.usage[name.len()..].starts_with(':'),
        };
        if !fits {
            return Err(CannotJudge::spec(format!("write the step `{}` as `{}`", excerpt(step), entry.usage)));
        }
        if let Some(last) = stages.last_mut() {
            last.step.precede(name);
        }
        match stages.last_mut().filter(|last| name == "nth" && last.nth.is_none()) {
            Some(last) => {
                let nth = argument.and_then(|nth| nth.trim().parse().ok()).filter(|&nth| nth != 0);
                last.nth = Some(nth.ok_or_else(|| CannotJudge::spec("`nth` counts from 1, or back from -1"))?);
                last.written = format!("{}, {step}", last.written);
            }
            None => stages.push(Stage { written: step.clone(), step: (entry.build)(argument)?, nth: None }),
        }
    }
    Ok(stages)
}

/// A text in which the stages select these parts.
pub(crate) fn wrap(stages: &[Stage], mut parts: Vec<String>) -> Option<String> {
    for stage in stages.iter().rev() {
        if let Some(nth) = stage.nth {
            let copies = Some(nth.unsigned_abs()).filter(|&copies| copies <= LAST_WRAPPED)?;
            parts = parts.iter().cycle().take(copies).cloned().collect();
        }
        parts = vec![stage.step.wrap(&parts)?];
    }
    parts.pop()
}

impl Stage {
    fn select(&self, parent: Part, emit: Emit) -> Result<(), Halt> {
        let Some(nth) = self.nth else { return self.step.select(parent, emit) };
        let mut to_skip = if nth < 0 { nth } else { nth - 1 };
        if nth < 0 {
            self.step.select(parent, &mut |_| {
                to_skip += 1;
                Ok(())
            })?;
        }
        let walk = self.step.select(parent, &mut |part| {
            to_skip = to_skip.saturating_sub(1);
            if to_skip == -1 { emit(part).and(Err(Halt::Enough)) } else { Ok(()) }
        });
        match walk {
            Err(Halt::Enough) => Ok(()),
            other => other,
        }
    }
}

/// What a walk comes upon.
pub(crate) enum Met<'t> {
    Part(Part<'t>),
    /// A step found nothing in this part, and here is the failure.
    Nothing(Part<'t>, Verdict),
}

/// The parts that some steps select in a text.
pub struct Selection<'a> {
    pub(crate) root: Part<'a>,
    pub(crate) stages: &'a [Stage],
    pub(crate) may_be_empty: bool,
}

impl Selection<'_> {
    /// The text in which the parts are found.
    pub fn parent(&self) -> Part<'_> {
        self.root
    }

    /// Visits the parts in order.
    pub fn each(&self, mut visit: impl FnMut(Part) -> Result<(), Halt>) -> Result<(), Halt> {
        self.walk(&mut |met| match met {
            Met::Part(part) => visit(part),
            Met::Nothing(_, failure) => Err(Halt::Fails(Box::new(failure))),
        })
    }

    pub(crate) fn walk(&self, visit: &mut dyn FnMut(Met) -> Result<(), Halt>) -> Result<(), Halt> {
        let Some((stage, stages)) = self.stages.split_first() else { return visit(Met::Part(self.root)) };
        let mut found = false;
        stage.select(self.root, &mut |root| {
            found = true;
            Selection { root, stages, ..*self }.walk(visit)
        })?;
        if found || self.may_be_empty {
            return Ok(());
        }
        visit(Met::Nothing(self.root, Verdict::incidental(format!("`in: {}` found nothing", excerpt(&stage.written)))))
    }
}
