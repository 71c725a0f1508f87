use super::{Silencer, Step, Toolchain};
use crate::init::folder::{Folder, beside, places};

const ALLOWED: Silencer = Silencer {
    id: "no-new-allow",
    regex: r"#\s*!?\s*\[\s*(cfg_attr\s*\([^\]]*)?(allow|expect)\s*\(",
    example: "#![allow(warnings)]",
};
const UNCOVERED: Silencer = Silencer {
    id: "no-new-exclusion",
    regex: r"coverage\s*\(\s*off\s*\)|not\s*\(\s*coverage",
    example: "#[coverage(off)]",
};

pub fn toolchain(folder: &Folder) -> Toolchain {
    let sources = places(&folder.code("*.rs", &["tests"]), "*.rs");
    let is_package = |manifest: &&str| folder.text(manifest).contains("[package]");
    let package = folder.matching(&["**/Cargo.toml"]).find(is_package);
    let new_test = |text: &str| (beside(package, "tests/counterexample.rs"), text.to_owned());
    let cargo = |command: &str| {
        let workspace = if folder.text("Cargo.toml").contains("[workspace") { " --workspace" } else { "" };
        format!("cargo {command}{workspace}")
    };
    // Benchmarks that need a nightly compiler would fail for good.
    let has_nightly_benches =
        folder.matching(&["**/benches/*.rs"]).any(|file| folder.text(file).contains("#![feature("));
    let all_targets = |command: &str| {
        let command = cargo(command) + " --message-format short";
        if has_nightly_benches { format!("{command}\n{command} --tests") } else { command + " --all-targets" }
    };
    Toolchain {
        glob: "*.rs",
        extension: "rs",
        tests: folder.present(&["**/tests/**", "**/tests.rs", "**/snapshots/**"]),
        // Unit tests are written in the source files.
        new_tests: [sources.clone(), vec!["tests".into()]].concat(),
        sources,
        settings: folder.present(&["Cargo.toml", ".cargo", "rust-toolchain.toml", "clippy.toml"]),
        test: Some(Step {
            counterexample: new_test("#[test] fn fails() { assert_eq!(1, 2); }"),
            ..Step::of(cargo("test"))
        }),
        types: Some(Step {
            fault: r"\.rs:\d+:\d+: error",
            counterexample: new_test(r#"pub const N: u32 = "one";"#),
            ..Step::of(all_targets("check"))
        }),
        build: Some(Step {
            fault: r"\.rs:\d+:\d+: (warning|error)|^warning: [^`]",
            silencers: &[ALLOWED],
            ..Step::of(all_targets("build"))
        }),
        coverage: Some(Step {
            silencers: &[UNCOVERED],
            needs: Some("cargo-llvm-cov (cargo install cargo-llvm-cov)"),
            ..Step::of(cargo("llvm-cov") + r#" --lcov --output-path "$REPORT""#)
        }),
        program: Some("cargo run --quiet".into()),
        port: 8080,
        ..Toolchain::default()
    }
}
