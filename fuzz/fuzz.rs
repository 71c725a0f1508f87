//! Feeds one parser, which `FUZZ_TARGET` names. A panic, a hang or a forged line is a find.

#![no_main]

use std::sync::LazyLock;

use vcheck_checks::judge::Score;
use vcheck_checks::proof::{Proof, Rewind};
use vcheck_checks::reports::{coverage::Coverage, tests::Report};
use vcheck_checks::{Access, Setup, Spec, Work};
use vcheck_run::task::{Entry, Facts, Task};
use vcheck_run::{Home, Mode, Run, Session, goal};

static TARGET: LazyLock<String> =
    LazyLock::new(|| std::env::var("FUZZ_TARGET").expect("scripts/fuzz sets FUZZ_TARGET"));
static TEXT_CHECKS: LazyLock<Spec> = LazyLock::new(|| parse(include_str!("text.yaml")).expect("a valid spec"));
static DATA_CHECKS: LazyLock<Spec> = LazyLock::new(|| parse(include_str!("data.yaml")).expect("a valid spec"));

libfuzzer_sys::fuzz_target!(|text: &str| match TARGET.as_str() {
    "spec" => spec(text),
    "text" => judge(&TEXT_CHECKS, text),
    "data" => judge(&DATA_CHECKS, text),
    "report" => report(text),
    "plan" => plan(text),
    "reply" => reply(text),
    "ledger" => ledger(text),
    other => panic!("no target is named {other}"),
});

fn parse(yaml: &str) -> Option<Spec> {
    Spec::parse(yaml, Setup::new("/", Access::Nothing)).ok()
}

fn judge(spec: &Spec, text: &str) {
    for judgement in spec.run(&Work::text(text)) {
        let printed = judgement.outcome.to_string();
        assert!(printed.lines().skip(1).all(|line| line.starts_with("  ")), "{printed}");
        assert!(!printed.contains(['\u{1b}', '\r']), "{printed:?}");
    }
}

/// The spec is proved, and then judges its own text.
fn spec(yaml: &str) {
    let Some(spec) = parse(yaml) else { return };
    let _ = spec.pin_tree().and_then(|tree| Proof::of(&spec, &tree, &Rewind::default()));
    judge(&spec, yaml);
}

fn report(text: &str) {
    let _ = Report::parse(text, &|name| name.ends_with(".js")).map(|report| (report.ran(), report.has_failures()));
    let mut coverage = Coverage::default();
    if coverage.read(text).is_ok() {
        assert!(coverage.covered() <= coverage.total());
    }
}

fn plan(text: &str) {
    if let Ok(plan) = goal::Plan::new(text) {
        assert!(plan.tampering(text).is_empty(), "a plan differs from itself");
    }
}

fn reply(text: &str) {
    assert!(Score::parse(text).into_iter().all(|reply| (1..=5).contains(&reply.score)));
    let _ = goal::Verdict::parse(text).map(|verdict| verdict.is_complete());
}

/// The text is read as a ledger file and then, past the checksums, as its entries.
fn ledger(text: &str) {
    static RUN: LazyLock<(tempfile::TempDir, Run)> = LazyLock::new(|| {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let session = Session { id: None, attended: false };
        let run = Run::create(&Home::at(folder.path()), Mode::Task, folder.path(), &session, None);
        (folder, run.expect("a run"))
    });
    std::fs::write(RUN.1.folder().join("ledger.jsonl"), text).expect("a writable folder");
    let _ = RUN.1.peek::<Entry>();

    let entry =
        |line| serde_json::from_value(serde_json::from_str::<serde_json::Value>(line).ok()?.get("entry")?.clone()).ok();
    if let Some(task) = Task::replay(&text.lines().filter_map(entry).collect::<Vec<Entry>>()) {
        let facts = Facts { current: (1..4).collect(), ..Facts::default() };
        let _ = (task.state(&facts), task.best(&facts), task.admit(&Entry::Began, &facts));
    }
}
