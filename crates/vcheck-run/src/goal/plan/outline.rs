//! A plan's Markdown as sections of numbered lines, and their bullets.

use super::Faults;

/// The sections, in the order that a plan must have them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Objective,
    Kind,
    Criteria,
    Steps,
    NonGoals,
    Scope,
    Approach,
    Checklist,
    Risks,
    Deviations,
}

pub const HEADINGS: [(Heading, &str); 10] = [
    (Heading::Objective, "Objective"),
    (Heading::Kind, "Goal kind"),
    (Heading::Criteria, "Acceptance criteria"),
    (Heading::Steps, "Verification plan"),
    (Heading::NonGoals, "Non-goals"),
    (Heading::Scope, "Assumed scope"),
    (Heading::Approach, "Implementation approach"),
    (Heading::Checklist, "Task checklist"),
    (Heading::Risks, "Risks"),
    (Heading::Deviations, "Deviations"),
];

impl Heading {
    pub fn title(self) -> &'static str {
        HEADINGS[self as usize].1
    }

    /// Letter case, numbering, emphasis and punctuation do not matter.
    fn named(title: &str) -> Option<Self> {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>().to_lowercase();
        let title = letters(title);
        HEADINGS.iter().find(|(_, known)| letters(known) == title).map(|(heading, _)| *heading)
    }
}

pub struct Section<'a> {
    /// `None` for a heading that no plan has.
    pub heading: Option<Heading>,
    pub title: &'a str,
    pub line: usize,
    lines: Vec<Line<'a>>,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    fenced: bool,
}

/// A list item, with its wrapped and nested lines joined.
pub struct Bullet {
    pub line: usize,
    pub text: String,
}

/// Splits at `##` headings. The objective is the user's own text and may hold headings, so it runs up to `Goal kind`.
pub fn sections(text: &str) -> Vec<Section<'_>> {
    let lines = lines(text);
    let headings = lines.iter().filter_map(|line| Some((line.number, Heading::named(line.title()?)?)));
    let headings: Vec<_> = headings.collect();
    let line_of = |wanted| headings.iter().find(|(_, heading)| *heading == wanted).map(|(line, _)| *line);
    let is_quoted = |line: &Line, heading: Option<Heading>| {
        let within = line_of(Heading::Objective).zip(line_of(Heading::Kind));
        within.is_some_and(|(start, end)| start < line.number && line.number < end)
            && heading.is_none_or(|heading| headings.iter().rev().any(|h| h.1 == heading && h.0 > line.number))
    };

    let mut sections: Vec<Section> = Vec::new();
    for line in lines.iter().copied() {
        match line.title().map(|title| (title, Heading::named(title))) {
            Some((title, heading)) if !is_quoted(&line, heading) => {
                sections.push(Section { heading, title, line: line.number, lines: Vec::new() });
            }
            _ => sections.last_mut().into_iter().for_each(|section| section.lines.push(line)),
        }
    }
    sections
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut fence: Option<&str> = None;
    let mut lines = Vec::new();
    for (index, text) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let trimmed = text.trim();
        let (marks, rest) = trimmed.split_at(trimmed.len() - trimmed.trim_start_matches(['`', '~']).len());
        let was_fenced = fence.is_some();
        match fence {
            None if marks.len() >= 3 && !rest.contains('`') => fence = Some(marks),
            Some(open) if marks.starts_with(open) && rest.is_empty() => fence = None,
            _ => {}
        }
        lines.push(Line { number: index + 1, text: text.trim_end(), fenced: was_fenced || fence.is_some() });
    }
    lines
}

impl<'a> Line<'a> {
    fn title(&self) -> Option<&'a str> {
        let rest = self.text.strip_prefix("##").filter(|_| !self.fenced)?;
        rest.starts_with(char::is_whitespace).then(|| rest.trim())
    }

    fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    fn item(&self) -> Option<&'a str> {
        let text = self.text.trim_start();
        let numbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let markers: &[char] = if numbered.len() < text.len() { &['.', ')'] } else { &['-', '*', '+', '•'] };
        numbered.strip_prefix(markers).filter(|rest| rest.starts_with(char::is_whitespace)).map(str::trim)
    }

    fn is_decoration(&self) -> bool {
        let text = self.text.trim();
        text.chars().all(|c| "-*_".contains(c)) || (text.starts_with("<!--") && text.ends_with("-->"))
    }
}

impl Section<'_> {
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n").trim().to_owned()
    }

    pub fn is_blank(&self) -> bool {
        self.lines.iter().all(Line::is_decoration)
    }

    /// The section's list. Text outside it is a fault, since it would be dropped in silence, unless it leads up to it.
    pub fn bullets(&self, faults: &mut Faults) -> Vec<Bullet> {
        let mut bullets: Vec<Bullet> = Vec::new();
        let mut margin = None;
        let mut after_gap = false;
        for line in &self.lines {
            let item = line.item().filter(|_| line.indent() < *margin.get_or_insert(line.indent()) + 2);
            match (item, bullets.last_mut()) {
                _ if line.is_decoration() => {}
                _ if line.fenced => {
                    faults.add(line.number, "a code block cannot be frozen here; use `inline code` within the bullet");
                    break;
                }
                (Some(text), _) => bullets.push(Bullet { line: line.number, text: text.to_owned() }),
                (None, Some(bullet)) if !after_gap || line.indent() > 0 => bullet.text.extend([" ", line.text.trim()]),
                (None, _) if line.text.starts_with("###") || line.text.ends_with(':') => {}
                (None, _) => {
                    faults.add(line.number, format!("each item under `## {}` must be a `- ` bullet", self.title))
                }
            }
            after_gap = line.is_decoration();
        }
        bullets
    }
}
