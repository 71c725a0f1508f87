//! Checks of a working tree.

mod file_filter;
mod printed;
mod report_files;

registry! {
    "run" => run::Run,
    "cases" => cases::Cases,
    "tests" => tests::Tests,
    "coverage" => coverage::Coverage,
    "no-pattern" => no_pattern::NoPattern,
    "files" => files::Files,
    "snapshot" => snapshot::Snapshot,
}
