//! Has a runner name every test and go on past a failure, as only names can show which test was dropped.

use std::ffi::OsString;
use std::path::Path;

use crate::reports::pattern;

/// Verbosity 2 keeps the reasons whole. Options on pytest's command line come later, and so win. pytest 7 and older ignore the `-o`.
const PYTEST_OPTIONS: &str =
    "--verbosity=2 -o verbosity_test_cases=1 -o verbosity_assertions=0 --continue-on-collection-errors";
const LAUNCHERS: [&str; 9] = ["npx", "pnpm", "yarn", "bunx", "exec", "env", "cross-env", "node", "c8"];

/// The command to run in place of `line`, and what it needs in its environment.
pub fn ask_for_names(line: &str, root: &Path) -> (String, Vec<(OsString, OsString)>) {
    let added = |name: &str, options: &str| {
        let value = format!("{options} {}", std::env::var(name).unwrap_or_default());
        (name.into(), value.trim_end().into())
    };
    let mut env = vec![added("PYTEST_ADDOPTS", PYTEST_OPTIONS)];
    let rewritten = last_command(line).and_then(|(before, command, words)| {
        let command = match words.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
            ["cargo", ..] if words.iter().take(3).any(|word| word == "test") => cargo(command),
            ["go", "test", ..] => command.replacen("go test", "go test -v", 1),
            [_, "-m", "unittest", ..] => format!("{command} -v"),
            words => {
                let script = package_script(words, root).filter(|_| !before.contains("cd "));
                let (separator, words) = match &script {
                    Some(script) if words[0] == "npm" && !words.contains(&"--") => {
                        (" --", script.iter().map(String::as_str).collect())
                    }
                    Some(script) => ("", script.iter().map(String::as_str).collect()),
                    None => ("", words.to_vec()),
                };
                let (runner, options) = node_options(&words)?;
                // Outside CI, vitest writes a missing snapshot and passes.
                env.extend((runner == "vitest").then(|| ("CI".into(), "true".into())));
                format!("{command}{separator} {options}")
            }
        };
        Some(format!("{before}{command}"))
    });
    // The variable would hide what `go env -w` has stored, so it serves only where go is out of sight.
    if rewritten.is_none() {
        env.push(added("GOFLAGS", "-test.v=true"));
    }
    (rewritten.unwrap_or_else(|| line.to_owned()), env)
}

/// What comes before the last command of a list, that command, and its words from the program on.
/// `None` unless options can safely be added at its end.
fn last_command(line: &str) -> Option<(&str, &str, Vec<String>)> {
    let line = line.trim_end();
    let start = pattern!(r"(?s)^.*(?:&&|;|[^\\]\n)").find(line).map_or(0, |before| before.end());
    let (before, command) = line.split_at(start);
    if command.contains(['|', '<', '>', '#', '&', '(', ')', '`']) {
        return None;
    }
    shlex::split(before)?;
    Some((before, command, shlex::split(command)?.into_iter().skip_while(|word| word.contains('=')).collect()))
}

fn cargo(command: &str) -> String {
    let loud = pattern!(r" (?:-q|--quiet)( |$)").replace_all(command, "$1");
    if loud.contains("--no-fail-fast") {
        return loud.into_owned();
    }
    pattern!(r"(cargo(?: +\S+)?? +test)\b").replace(&loud, "$1 --no-fail-fast").into_owned()
}

/// The words that `npm test` and the like come down to.
fn package_script(words: &[&str], root: &Path) -> Option<Vec<String>> {
    let words: Vec<_> = words.iter().copied().filter(|word| !matches!(*word, "--silent" | "-s" | "run")).collect();
    let (["npm", name] | ["npm", name, "--", ..] | ["yarn" | "pnpm", name, ..]) = words.as_slice() else { return None };
    let manifest = crate::reports::plain(&std::fs::read(root.join("package.json")).ok()?);
    let manifest: serde_json::Value = serde_json::from_str(&manifest).ok()?;
    let (_, _, mut script) = last_command(manifest["scripts"][name].as_str()?)?;
    script.extend(words[2..].iter().filter(|word| **word != "--").map(|word| (*word).to_owned()));
    Some(script)
}

fn node_options(words: &[&str]) -> Option<(&'static str, String)> {
    let is_preamble = |word: &&&str| LAUNCHERS.contains(word) || word.starts_with('-') || word.contains('=');
    let mut rest = words.iter().skip_while(is_preamble);
    let (runner, options): (_, &[&str]) = match rest.next()?.rsplit('/').next()? {
        // Under a coding agent, jest's own choice of reporter names no passing test. `--ci` writes no snapshot.
        "jest" | "jest.js" => ("jest", &["--ci", "--verbose", "--reporters=default"]),
        "vitest" | "vitest.mjs" => ("vitest", &["--reporter=verbose"]),
        _ => return None,
    };
    let given: Vec<_> = rest.filter_map(|word| word.split('=').next()).collect();
    let lacking = options.iter().filter(|option| !given.iter().any(|word| option.split('=').next() == Some(word)));
    (!given.contains(&"--")).then(|| (runner, lacking.copied().collect::<Vec<_>>().join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_added_only_where_they_reach_the_runner() {
        let root = tempfile::tempdir().unwrap();
        let scripts = r#"{"scripts": {"test": "tsc && jest --ci", "unit": "vitest run", "piped": "jest | cat"}}"#;
        std::fs::write(root.path().join("package.json"), scripts).unwrap();
        for (line, rewritten) in [
            ("npx jest src", "npx jest src --ci --verbose --reporters=default"),
            ("npm test", "npm test -- --verbose --reporters=default"),
            ("npm run unit -- a.test.js", "npm run unit -- a.test.js --reporter=verbose"),
            ("yarn vitest run", "yarn vitest run --reporter=verbose"),
            ("make && A=1 cargo -q test -p x -- -q", "make && A=1 cargo test --no-fail-fast -p x --"),
            ("go test ./...\n", "go test -v ./..."),
            ("python3 -m unittest discover", "python3 -m unittest discover -v"),
        ] {
            assert_eq!(ask_for_names(line, root.path()).0, rewritten);
        }
        for line in [
            "npm run piped",
            "cd web && npm test",
            "jest | tail",
            "jest # all",
            "echo jest",
            "sh -c 'a; jest'",
            "jest -- a",
        ] {
            assert_eq!(ask_for_names(line, root.path()).0, line);
        }
    }
}
