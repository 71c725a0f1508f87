//! The project checks and templates, with the real tools: each cheat is caught, and each honest fix passes.

#[path = "../support/mod.rs"]
mod support;

mod api;
mod build;
mod commands;
mod coverage;
mod files;
mod fixtures;
mod golang;
mod guides;
mod init;
mod no_pattern;
mod proof;
mod snapshot;
mod tests_node;
mod tests_python;
mod tests_rust;
mod types;
