use serde_json::Value;

use super::{Silencer, Step, Toolchain};
use crate::init::folder::{Folder, beside, on_path, places};
use crate::init::yaml::shell_word;

pub const GLOB: &str = "*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}";
const TESTS: [&str; 7] =
    ["test", "tests", "**/__tests__/**", "**/__snapshots__/**", "**/*.test.*", "**/*.spec.*", "test.js"];
const SETTINGS: [&str; 4] = ["package.json", "tsconfig*.json", "*.config.*", ".mocharc.*"];
const TYPE_ERROR: &str = r"\(\d+,\d+\): error TS\d+";
const TYPE_SILENCERS: [Silencer; 2] = [
    Silencer { id: "no-new-unchecked-file", regex: "@ts-nocheck", example: "// @ts-nocheck" },
    Silencer { id: "no-new-ignore", regex: "@ts-(ignore|expect-error)", example: "// @ts-ignore" },
];
const UNCOVERED: Silencer = Silencer {
    id: "no-new-exclusion",
    regex: r"(istanbul|c8|v8|node:coverage)\s+(ignore|disable)",
    example: "/* istanbul ignore file */",
};

struct Package<'a> {
    folder: &'a Folder,
    manifest: Value,
    /// A glob for each place that holds source files.
    code: Vec<String>,
}

pub fn toolchain(folder: &Folder) -> Toolchain {
    let files = folder.code(GLOB, &[&TESTS[..], &SETTINGS].concat());
    let sources = places(&files, GLOB);
    let code =
        sources.iter().map(|place| if place == GLOB { place.clone() } else { format!("{place}/**/{GLOB}") }).collect();
    let package =
        Package { folder, manifest: serde_json::from_str(&folder.text("package.json")).unwrap_or_default(), code };
    let (coverage, coverage_glob) = package.coverage();
    let main = package.manifest["main"].as_str().filter(|main| main.ends_with("js"));
    let main = folder
        .first(&["{,src/}{server,cli,main,app}.{js,mjs,cjs}"])
        .or(main)
        .or(folder.first(&["{,src/}index.{js,mjs,cjs}"]));
    Toolchain {
        glob: GLOB,
        extension: "js",
        sources,
        tests: folder.present(&TESTS),
        new_tests: TESTS[..6].iter().map(|glob| (*glob).to_owned()).collect(),
        settings: folder.present(&SETTINGS),
        test: Some(package.test()),
        types: Some(package.types(&files)),
        build: Some(package.build()),
        coverage: Some(Step { silencers: &[UNCOVERED], ..coverage }),
        coverage_glob,
        program: package
            .script("start")
            .map(|_| "npm start --silent".to_owned())
            .or(main.map(|main| format!("node {}", shell_word(main)))),
        server: None,
        port: 3000,
    }
}

impl Package<'_> {
    fn script(&self, name: &str) -> Option<&str> {
        self.manifest["scripts"][name].as_str().filter(|script| !script.contains("no test specified"))
    }

    fn uses(&self, tool: &str) -> bool {
        match self
            .script("test")
            .filter(|script| ["jest", "vitest", "mocha", "--test"].iter().any(|runner| script.contains(runner)))
        {
            Some(script) => script.contains(tool),
            None => ["dependencies", "devDependencies"].iter().any(|list| !self.manifest[list][tool].is_null()),
        }
    }

    /// Without `--no-install`, npx would fetch whatever package has that name.
    fn tool(&self, name: &str) -> String {
        let local = self.folder.root.ancestors().any(|folder| folder.join("node_modules/.bin").join(name).exists());
        if !local && on_path(name) { name.to_owned() } else { format!("npx --no-install {name}") }
    }

    fn test(&self) -> Step {
        let command = match self.script("test") {
            Some(_) => "npm test".to_owned(),
            None if self.uses("vitest") => self.tool("vitest") + " run",
            None if self.uses("jest") => self.tool("jest") + " --ci",
            None if self.uses("mocha") => self.tool("mocha"),
            None => "node --test".to_owned(),
        };
        // A runner picks files by their place and ending, so the new one copies a present test's.
        let model =
            self.folder.first(&[&format!("**/*.{{test,spec}}.{}", &GLOB[2..]), &format!("{{test,tests}}/**/{GLOB}")]);
        let ending =
            model.and_then(|file| file.rsplit('/').next()?.split_once('.')).map_or("test.js", |(_, ending)| ending);
        let counterexample =
            (beside(model, &format!("counterexample.{ending}")), "throw new Error('fails');".to_owned());
        Step { counterexample, ..Step::of(command) }
    }

    fn types(&self, files: &[&str]) -> Step {
        let (tsc, settings) = (self.tool("tsc"), self.folder.text("tsconfig.json"));
        let command = match self.folder.has("tsconfig.json") {
            // Plain tsc does not follow references, and would check nothing.
            true if settings.contains("\"references\"") => format!("{tsc} --build --force --pretty false"),
            true => format!("{tsc} --noEmit --pretty false"),
            false => format!(
                "shopt -s globstar nullglob\n{tsc} --noEmit --pretty false --allowJs --checkJs --skipLibCheck --module nodenext {}",
                self.shell_globs(GLOB)
            ),
        };
        let neighbour = files.iter().find(|file| file.contains('/')).copied();
        let counterexample = (beside(neighbour, "counterexample.ts"), r#"export const n: number = "one";"#.to_owned());
        Step { fault: TYPE_ERROR, counterexample, silencers: &TYPE_SILENCERS, ..Step::of(command) }
    }

    fn build(&self) -> Step {
        let command = match self.script("build") {
            Some(_) => "npm run build --silent".to_owned(),
            None if self.folder.has("tsconfig.json") => self.types(&[]).command,
            None => format!(
                "shopt -s globstar nullglob\nfor file in {}; do node --check \"$file\"; done",
                self.shell_globs("*.{js,mjs,cjs}")
            ),
        };
        let fault = r"error TS\d+|\w*(Error|[Ww]arning):|\b(ERROR|WARN|WARNING)\b|^\(!\)|with [1-9]\d* warning";
        Step { fault, silencers: &TYPE_SILENCERS, ..Step::of(command) }
    }

    /// The step, and the files that count if its tool cannot be told.
    fn coverage(&self) -> (Step, Vec<String>) {
        let left_out = ["**/*.d.ts", "**/*.{test,spec,config}.*", "**/__tests__/**", "test.js"];
        let counted: Vec<_> = self.code.iter().cloned().chain(left_out.map(|glob| format!("!{glob}"))).collect();
        let each = |option: &str, globs: &[String]| -> String {
            globs.iter().map(|glob| format!(" \\\n  {option}='{}'", glob.replace('\'', "?"))).collect()
        };
        let (command, needs) = if self.uses("vitest") {
            let options = r#"run --coverage --coverage.reporter=lcovonly --coverage.reportsDirectory="$REPORT""#;
            (
                format!("{} {options}{}", self.tool("vitest"), each("--coverage.include", &self.code)),
                Some("@vitest/coverage-v8"),
            )
        } else if self.uses("jest") {
            let options = r#"--ci --coverage --coverageReporters=lcovonly --coverageDirectory="$REPORT""#;
            let jest = self
                .script("test")
                .filter(|script| script.contains("jest"))
                .map_or(self.tool("jest"), |_| "npm test --".into());
            (format!("{jest} {options}{}", each("--collectCoverageFrom", &counted)), None)
        } else if self.script("test").is_some_and(|script| !script.contains("node --test")) || self.uses("mocha") {
            let options = r#"--all --reporter=lcovonly --reports-dir="$REPORT" --temp-directory="$REPORT.data""#;
            (
                format!("{} {options}{} \\\n  {}", self.tool("c8"), each("--include", &self.code), self.test().command),
                Some("c8"),
            )
        } else {
            let reporters = r#"--test-reporter=tap --test-reporter-destination=stdout --test-reporter=lcov --test-reporter-destination="$REPORT""#;
            let anchored = counted.iter().map(|glob| if glob == GLOB { format!("./{glob}") } else { glob.clone() });
            return (
                Step::of(format!("node --test --experimental-test-coverage \\\n  {reporters}")),
                anchored.collect(),
            );
        };
        (Step { needs, ..Step::of(command) }, Vec::new())
    }

    /// The source files of these names, as bash finds them.
    fn shell_globs(&self, names: &str) -> String {
        let globs = self.code.iter().map(|glob| {
            glob.split_once("/**/").map_or(names.to_owned(), |(top, _)| format!("{}/**/{names}", shell_word(top)))
        });
        globs.collect::<Vec<_>>().join(" ")
    }
}
