//! The specs in the manual.

use crate::fixtures::Project;
use crate::support::{code_blocks, page};

fn specs(name: &str) -> Vec<String> {
    code_blocks(&page(&format!("docs/{name}")), "yaml")
}

pub fn spec_in(page: &str, opening: &str) -> String {
    specs(page).into_iter().find(|spec| spec.starts_with(opening)).unwrap()
}

#[test]
fn every_spec_is_valid() {
    for (page, at_least) in [("projects.md", 1), ("checkable-goals.md", 12), ("anti-patterns.md", 3)] {
        let specs = specs(page);
        assert!(specs.len() >= at_least, "{page}");
        for spec in specs {
            Project::of(&[("spec.yaml", &spec)]).is_valid("spec.yaml");
        }
    }
}

#[test]
fn the_examples_of_anti_patterns_behave_as_the_guide_says() {
    let [loses_status, proved, fresh_inputs] = <[String; 3]>::try_from(specs("anti-patterns.md")).unwrap();
    let project = || Project::of(&[("README.md", "# Usage\nRun it.\n"), ("fast_sort.py", "")]);
    project().spec(&loses_status).prove().exits(1);
    project().spec(&proved).prove().exits(0);
    let project = project().spec(&fresh_inputs).lock();
    project.fix("fast_sort.py", "print(*sorted(map(int, open(0))), sep='\\n')").verifies();
}

#[test]
fn a_bug_report_becomes_cases_that_fail_before_and_pass_after() {
    let program = "from datetime import date, timedelta\nprint(date.fromisoformat(input()) + timedelta(1))\n";
    let project = Project::of(&[("next_day.py", "print('2024-01-01')")]);
    let project = project.spec(&spec_in("checkable-goals.md", "goal: make next_day.py")).lock();
    project.attempt().exits(1).says("1/3");
    project.fix("next_day.py", program).verifies();
}
