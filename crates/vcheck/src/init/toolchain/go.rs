use super::{Silencer, Step, Toolchain};
use crate::init::folder::{Folder, places};
use crate::init::yaml::shell_word;

const FAULT: &str = r"\.go:\d+:\d+: ";
const UNBUILT: Silencer =
    Silencer { id: "no-new-build-tag", regex: r"^//\s*(go:build|\+build)\b", example: "//go:build ignore" };

pub fn toolchain(folder: &Folder) -> Toolchain {
    let code = folder.code("*.go", &["**/*_test.go"]);
    let main = code.iter().find(|file| folder.text(file).lines().any(|line| line.trim_end() == "package main"));
    let package = main.map(|file| file.rsplit_once('/').map_or(".".to_owned(), |(folder, _)| format!("./{folder}")));
    let new_package =
        |name: &str, text: &str| (format!("counterexample/{name}"), format!("package counterexample\n{text}"));
    let failing_test = "import \"testing\"\nfunc TestFails(t *testing.T) { t.Fail() }";
    Toolchain {
        glob: "*.go",
        extension: "go",
        sources: places(&code, "*.go"),
        tests: folder.present(&["**/*_test.go", "**/testdata/**"]),
        new_tests: vec!["**/*_test.go".into(), "**/testdata/**".into()],
        settings: folder.present(&["go.mod", "go.sum", "go.work"]),
        test: Some(Step { counterexample: new_package("fails_test.go", failing_test), ..Step::of("go test ./...") }),
        // vet type-checks the tests too.
        types: Some(Step {
            fault: FAULT,
            counterexample: new_package("types.go", r#"var N int = "one""#),
            silencers: &[UNBUILT],
            ..Step::of("go vet ./...")
        }),
        build: Some(Step {
            fault: FAULT,
            silencers: &[UNBUILT],
            ..Step::of("go build -o /dev/null ./...\ngo vet ./...")
        }),
        coverage: Some(Step::of(r#"go test -coverpkg=./... -coverprofile="$REPORT" ./..."#)),
        program: package.map(|package| format!("go run {}", shell_word(&package))),
        port: 8080,
        ..Toolchain::default()
    }
}
