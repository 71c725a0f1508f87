//! Checks of a working tree.

mod cases;
mod coverage;
mod file_filter;
mod files;
mod no_pattern;
mod printed;
mod report_files;
mod run;
mod snapshot;
mod tests;

registry! {
    "run" => run::Run,
    "cases" => cases::Cases,
    "tests" => tests::Tests,
    "coverage" => coverage::Coverage,
    "no-pattern" => no_pattern::NoPattern,
    "files" => files::Files,
    "snapshot" => snapshot::Snapshot,
}
