//! Which files a shell command runs, as opposed to those that it only reads or checks.

use std::path::{Path, PathBuf};

use vcheck_sys::tree::paths::tidy;

/// Programs that run the first file they are given. A version after the name (`python3.12`) is ignored.
const INTERPRETERS: &str =
    ". source sh bash dash zsh python pypy node nodejs tsx ts-node deno bun ruby perl php lua Rscript";
/// Programs that run every file they are given.
const TEST_RUNNERS: &str = "pytest py.test unittest jest vitest mocha bats --test";
/// Programs that run the file after `-f`.
const TAKE_A_FILE: &str = "make awk gawk sed jq just";
/// Words after which the real command is still to come.
const WRAPPERS: &str = "! { if then else elif do while until time exec command env nice timeout xargs npx uv uvx poetry pipenv pnpm yarn run";

/// The existing files that `command` runs in `root`: `./check.sh`, `python tools/eval.py`, `pytest test_a.py`.
/// `mypy app.py` names none.
pub fn scripts_named(command: &str, root: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    collect(command, root, PathBuf::new(), &mut found);
    found.sort();
    found.dedup();
    found
}

fn collect(command: &str, root: &Path, start: PathBuf, found: &mut Vec<PathBuf>) {
    let mut folder = start.clone();
    for words in simple_commands(command) {
        let is_preamble = |word: &&String| {
            is_among(WRAPPERS, word) || word.contains('=') || word.starts_with(|c: char| c == '-' || c.is_ascii_digit())
        };
        let words: Vec<&str> = words.iter().skip_while(is_preamble).map(String::as_str).collect();
        let Some((&program, arguments)) = words.split_first() else { continue };
        if program == "cd" {
            folder.extend(arguments.first());
            continue;
        }
        // A `cd` may have been in a subshell, so the starting folder is tried as well.
        let existing = |word: &str| {
            let word = word.split("::").next().unwrap_or(word).trim_start_matches("$PWD/");
            let file =
                [&folder, &start].map(|from| tidy(&from.join(word))).into_iter().find(|f| root.join(f).is_file())?;
            Some(file.strip_prefix(root).unwrap_or(&file).to_owned())
        };
        let after = |flag| arguments.iter().skip_while(|word| **word != flag).nth(1);
        let name = program.rsplit('/').next().unwrap_or(program);
        let is_interpreter = is_among(INTERPRETERS, name) || name.starts_with("python3");

        if program.contains('/') && !is_interpreter {
            found.extend(existing(program));
        }
        if is_among(TEST_RUNNERS, name) || arguments.iter().any(|word| is_among(TEST_RUNNERS, word)) {
            found.extend(arguments.iter().filter(|word| !word.ends_with(".xml")).filter_map(|word| existing(word)));
        } else if is_among(TAKE_A_FILE, name) {
            found.extend(after("-f").and_then(|word| existing(word)));
        } else if is_interpreter || (matches!(name, "go" | "coverage") && arguments.first() == Some(&"run")) {
            let is_file = |word: &&&str| existing(word).is_some();
            match arguments.iter().take_while(|word| !is_file(word)).find(|w| matches!(**w, "-m" | "-c" | "-ec")) {
                Some(&"-m") => {
                    let module = after("-m").map_or(String::new(), |module| module.replace('.', "/"));
                    found.extend(existing(&format!("{module}.py")).or(existing(&format!("{module}/__main__.py"))));
                }
                Some(flag) if name.ends_with("sh") => collect(after(flag).unwrap_or(&""), root, folder.clone(), found),
                Some(_) => {}
                None => found.extend(arguments.iter().find_map(|word| existing(word))),
            }
        } else if !is_among("echo printf", name) {
            // An unknown wrapper, as in `conda run python check.py` or `find -exec ./check.sh`.
            let inner =
                arguments.iter().position(|word| *word != "." && is_among(INTERPRETERS, word.trim_end_matches('3')));
            found.extend(inner.and_then(|at| existing(arguments.get(at + 1)?)));
        }
    }
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Splits at operators outside quotes, and drops each redirection with its file.
fn simple_commands(command: &str) -> Vec<Vec<String>> {
    let command = command.replace("\\\n", " ").replace("\"$(", " ( ").replace(")\"", " ) ");
    let mut pieces = vec![(false, String::new())];
    let mut quote = None;
    for c in command.chars() {
        match quote {
            None if ";&|()`\n<>".contains(c) => pieces.push((matches!(c, '<' | '>'), String::new())),
            _ => pieces.last_mut().into_iter().for_each(|(_, piece)| piece.push(c)),
        }
        quote = match quote {
            None if matches!(c, '"' | '\'') => Some(c),
            Some(open) if open == c => None,
            unchanged => unchanged,
        };
    }
    let words = |text: &str| shlex::split(text).unwrap_or_else(|| text.split_whitespace().map(Into::into).collect());
    pieces.into_iter().filter(|(redirected, _)| !redirected).map(|(_, text)| words(&text)).collect()
}
