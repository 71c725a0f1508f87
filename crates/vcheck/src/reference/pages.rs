//! The reference as Markdown, for `docs/checks/`.

use vcheck_checks::{Entry, checks, steps};

use super::explain::{SPEC, SPEC_EXAMPLE, STEPS};
use super::keys::{self, Key};

const GENERATED: &str = "<!-- Generated from the definitions of the checks by `cargo run -- generate docs`. -->\n";

/// Each page, with its path in the docs folder.
pub fn all() -> Vec<(String, String)> {
    let pages = checks::all().map(|entry| (entry.name, check(entry))).chain([("README", index())]);
    pages.map(|(name, page)| (format!("checks/{name}.md"), format!("{GENERATED}{page}"))).collect()
}

fn check(entry: &Entry) -> String {
    let page = keys::page(entry);
    let blocks = [
        format!("# `{}`", entry.name),
        page.summary,
        page.body,
        "## Options".into(),
        if page.keys.is_empty() { String::new() } else { table(&page.keys) },
        "It takes the [options of every check](README.md#options-of-every-check).".into(),
        if page.example.is_empty() { String::new() } else { format!("## Example\n\n{}", page.example) },
    ];
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}

fn index() -> String {
    let group = |(title, entries): (&str, &[Entry])| {
        let rows =
            entries.iter().map(|entry| row(&[&format!("[`{0}`]({0}.md)", entry.name), &keys::page(entry).summary]));
        format!("## {title}\n\n| check | what it does |\n|---|---|\n{}\n", rows.collect::<String>())
    };
    let groups: String = checks::GROUPS.into_iter().map(group).collect();
    let steps: String = steps::all().map(|step| row(&[&format!("`{}`", step.usage), step.about])).collect();
    let (header, shared) = (table(&keys::header()), table(&keys::shared()));
    format!(
        "# Checks

A check is a subcommand and an entry of a spec, and its options are flags and keys of the same names. A list is a YAML
list or a repeated flag. `vcheck explain NAME` prints the same reference in a terminal.

{groups}## Steps

{STEPS}

| step | selects |
|---|---|
{steps}
## Options of every check

`counterexample`, `fails-with` and `starts` exist only in a spec.

{shared}

## The spec

{SPEC}

```yaml
{SPEC_EXAMPLE}```

{header}

## Editors and shells

| command | prints | copy |
|---|---|---|
| `vcheck schema` | The JSON Schema of a spec. Name it in a first line: `# yaml-language-server: $schema=PATH` | [spec.schema.json](../spec.schema.json) |
| `vcheck completions bash` | Completions, also for `zsh` and `fish` | [shell/](../shell) |
| `vcheck man` | The man page | [vcheck.1](../shell/vcheck.1) |
"
    )
}

fn table(keys: &[Key]) -> String {
    let rows = keys.iter().map(|key| row(&[&format!("`{}`", key.name), &format!("`{}`", key.value), &key.about]));
    format!("| key | value | meaning |\n|---|---|---|\n{}", rows.collect::<String>().trim_end())
}

fn row(cells: &[&str]) -> String {
    cells.iter().map(|cell| format!("| {} ", cell.replace('|', "\\|"))).chain(["|\n".into()]).collect()
}
