//! Test reports: JUnit XML, TAP, and the plain output of the common runners.

mod cargo;
mod go;
mod jest;
mod junit;
mod mocha;
mod node;
mod pytest;
mod tap;
mod unittest;
mod vitest;

#[cfg(test)]
mod examples;

/// Tells a test's name from the name of a file in the project, which node reports as if it were a test.
pub type IsFile<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    /// Also expected failures and to-dos: whatever would not fail the run.
    Skipped,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Test {
    pub name: String,
    pub outcome: Outcome,
    /// The first line of why it failed, or empty.
    pub reason: String,
}

impl Test {
    fn new(name: impl Into<String>, outcome: Outcome) -> Self {
        Self { name: name.into(), outcome, reason: String::new() }
    }

    fn failed(name: impl Into<String>, reason: &str) -> Self {
        Self { reason: first_line(reason), ..Self::new(name, Outcome::Failed) }
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    /// The tests that the report names. A quiet runner names fewer than it counts.
    pub tests: Vec<Test>,
    /// Tests that ran and are counted by their subtests.
    pub groups: Vec<String>,
    /// Test files that did not load and packages that did not compile.
    pub unloaded: Vec<Test>,
    /// Why the run is known not to have reached its end.
    pub unfinished: Option<String>,
}

impl Report {
    /// Reads a report file or a command's output, which may hold several runners' reports.
    /// `None` where there is no report in it.
    pub fn parse(text: &str, is_file: IsFile) -> Option<Self> {
        if let Some(xml) = junit::find(text) {
            return Some(junit::parse(xml, is_file));
        }
        let runners =
            [pytest::parse, unittest::parse, cargo::parse, go::parse, jest::parse, vitest::parse, mocha::parse];
        let reports =
            runners.map(|read| read(text)).into_iter().chain([node::parse(text, is_file), tap::parse(text, is_file)]);
        reports.flatten().reduce(Self::merge)
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.passed = self.passed.saturating_add(other.passed);
        self.failed = self.failed.saturating_add(other.failed);
        self.skipped = self.skipped.saturating_add(other.skipped);
        self.tests.extend(other.tests);
        self.groups.extend(other.groups);
        self.unloaded.extend(other.unloaded);
        self.unfinished = self.unfinished.or(other.unfinished);
        self
    }

    pub fn ran(&self) -> usize {
        self.passed.saturating_add(self.failed)
    }

    pub fn has_failures(&self) -> bool {
        self.failed > 0 || !self.unloaded.is_empty()
    }

    pub fn named(&self, outcome: Outcome) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(move |test| test.outcome == outcome)
    }

    fn count(&mut self, outcome: Outcome, more: usize) {
        let count = match outcome {
            Outcome::Passed => &mut self.passed,
            Outcome::Failed => &mut self.failed,
            Outcome::Skipped => &mut self.skipped,
        };
        *count = count.saturating_add(more);
    }

    /// Names a test and counts it, for the formats that have no summary line.
    fn record(&mut self, test: Test) {
        self.count(test.outcome, 1);
        self.tests.push(test);
    }

    /// Adds the figures of a summary such as `2 failed, 5 passed`, and returns their sum.
    fn count_summary(&mut self, summary: &str) -> usize {
        let mut sum = 0usize;
        for figure in pattern!(r"([0-9]{1,9}) ([a-z]+)").captures_iter(summary) {
            let outcome = match &figure[2] {
                "passed" | "passing" | "xpassed" => Outcome::Passed,
                "failed" | "failing" | "error" | "errors" | "timed" => Outcome::Failed,
                "skipped" | "ignored" | "xfailed" | "expected" | "todo" | "pending" | "deselected" => Outcome::Skipped,
                _ => continue,
            };
            self.count(outcome, number(&figure[1]));
            sum += number(&figure[1]);
        }
        sum
    }

    /// Adds what the closing list of failures says: a reason for a test named before, or a test not named yet.
    fn explain(&mut self, failures: Vec<Test>) {
        let mut known = rustc_hash::FxHashMap::default();
        for (index, test) in self.tests.iter().enumerate().filter(|(_, test)| test.outcome == Outcome::Failed) {
            known.entry(test.name.clone()).or_insert(index);
        }
        for failure in failures {
            match known.get(&failure.name) {
                Some(&index) if self.tests[index].reason.is_empty() => self.tests[index].reason = failure.reason,
                Some(_) => {}
                // Runners list warnings in the same form, which their count leaves out.
                None if known.len() >= self.failed => {}
                None => {
                    known.insert(failure.name.clone(), self.tests.len());
                    self.tests.push(failure);
                }
            }
        }
    }
}

/// The groups around a line, in output that shows them by indentation.
#[derive(Default)]
struct Outline<'a>(Vec<(usize, &'a str)>);

impl<'a> Outline<'a> {
    const MAX_DEPTH: usize = 16;

    /// Leaves the groups that do not hold a line at this indentation, and returns the outermost of them.
    fn leave(&mut self, indent: usize) -> Option<(usize, &'a str)> {
        let held = self.0.partition_point(|(outer, _)| *outer < indent);
        self.0.drain(held..).next()
    }

    fn enter(&mut self, indent: usize, title: &'a str) {
        self.leave(indent);
        if self.0.len() < Self::MAX_DEPTH {
            self.0.push((indent, clip(title)));
        }
    }

    fn name(&mut self, indent: usize, title: &str) -> String {
        self.leave(indent);
        self.0.iter().map(|(_, group)| *group).chain([title]).collect::<Vec<_>>().join(" > ")
    }
}

/// Bounds a name that is repeated for each test below it.
fn clip(text: &str) -> &str {
    &text[..text.floor_char_boundary(200)]
}

fn indented(line: &str) -> (usize, &str) {
    let text = line.trim_start_matches(' ');
    (line.len() - text.len(), text.trim_end())
}

fn number(digits: &str) -> usize {
    digits.parse().unwrap_or_default()
}

fn first_line(text: &str) -> String {
    clip(text.lines().take(4).map(str::trim).find(|line| !line.is_empty()).unwrap_or_default()).to_owned()
}

/// Each line with the few after it, where a runner gives the reason for a failure.
fn lines_with_sequel(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (line.trim_end_matches('\n'), &text[end..text.floor_char_boundary(end + 600)])
    })
}
