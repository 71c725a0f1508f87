//! Coverage reports, reduced to lines (for Go, statements) that ran and that did not.

mod json;
mod text;

#[cfg(test)]
mod examples;

use std::collections::BTreeMap;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    pub files: BTreeMap<String, File>,
    pub counts_statements: bool,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct File {
    /// In order and without repeats, once a report is read.
    units: Vec<Unit>,
    disordered: bool,
    /// Lines covered and lines in all, from a report that gives only these sums.
    sums: Option<(u32, u32)>,
}

#[derive(Debug, PartialEq, Eq)]
struct Unit {
    /// The first line, and a column to tell apart Go's blocks on one line.
    place: (u32, u32),
    last_line: u32,
    weight: u32,
    ran: bool,
}

impl Coverage {
    /// Adds a report in any known format. A line that ran according to any report is covered.
    pub fn read(&mut self, report: &str) -> Result<(), String> {
        self.add(report.trim_start())?;
        self.files.values_mut().filter(|file| file.disordered).for_each(File::settle);
        Ok(())
    }

    fn add(&mut self, report: &str) -> Result<(), String> {
        if report.starts_with('{') {
            json::read(report, self)
        } else if report.starts_with('<') {
            text::cobertura(report, self)
        } else if pattern!(r"(?m)mode: (?:set|count|atomic)$").is_match(report) {
            self.counts_statements = true;
            text::go(report, self)
        } else if report.is_empty() || pattern!(r"(?m)^SF:").is_match(report) {
            text::lcov(report, self)
        } else {
            Err("it is no lcov, Cobertura, coverage.py JSON, istanbul JSON or Go report".into())
        }
    }

    /// Gives files other names. One whose new name is taken keeps the old, so that no line is lost.
    pub fn rename(&mut self, renamed: impl Fn(&str) -> Option<String>) {
        for old in self.files.keys().cloned().collect::<Vec<_>>() {
            let new = renamed(&old).filter(|new| !self.files.contains_key(new));
            let moved = new.and_then(|new| Some((new, self.files.remove(&old)?)));
            self.files.extend(moved);
        }
    }

    pub fn covered(&self) -> u64 {
        self.files.values().map(File::covered).sum()
    }

    pub fn total(&self) -> u64 {
        self.files.values().map(File::total).sum()
    }

    fn file(&mut self, path: &str) -> &mut File {
        self.files.entry(path.to_owned()).or_default()
    }
}

impl File {
    pub fn covered(&self) -> u64 {
        let ran = || self.units.iter().filter(|unit| unit.ran).map(|unit| u64::from(unit.weight)).sum();
        self.sums.map_or_else(ran, |(covered, total)| covered.min(total).into())
    }

    pub fn total(&self) -> u64 {
        let all = || self.units.iter().map(|unit| u64::from(unit.weight)).sum();
        self.sums.map_or_else(all, |(_, total)| total.into())
    }

    /// The first and last line of each stretch that did not run.
    pub fn missed(&self) -> Vec<(u32, u32)> {
        let mut stretches: Vec<(u32, u32)> = Vec::new();
        let mut in_stretch = false;
        for unit in self.units.iter().filter(|unit| unit.weight > 0) {
            match stretches.last_mut() {
                _ if unit.ran => {}
                Some(last) if in_stretch => last.1 = last.1.max(unit.last_line),
                _ => stretches.push((unit.place.0, unit.last_line)),
            }
            in_stretch = !unit.ran;
        }
        stretches
    }

    fn line(&mut self, line: u32, ran: bool) {
        self.add(Unit { place: (line, 0), last_line: line, weight: 1, ran });
    }

    fn add(&mut self, unit: Unit) {
        self.disordered |= self.units.last().is_some_and(|last| last.place >= unit.place);
        self.units.push(unit);
    }

    fn settle(&mut self) {
        self.units.sort_by_key(|unit| (unit.place, !unit.ran));
        self.units.dedup_by_key(|unit| unit.place);
        self.disordered = false;
    }
}
