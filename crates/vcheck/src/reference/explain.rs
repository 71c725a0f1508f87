//! The reference as a model reads it: short, and in the form of a spec.

use vcheck_checks::plain::excerpt;
use vcheck_checks::{CannotJudge, Entry, checks, nearest, steps};

use super::examples;
use super::keys::{self, Key};

pub const STEPS: &str = "\
`in` is a list of steps, each applied to every part that the one before gave. The check must \
hold for each part (with `some`, for one), and a step that finds nothing fails. `in: [lines, nth:1]` is the first line. \
Put a step in single quotes if it holds a comma, a bracket, a brace or a backslash.";

pub const SPEC: &str = "\
A spec is YAML. Paths and commands are relative to the working directory. A list may be written \
as its one item. A check counts only once it has been seen to fail: vcheck makes the counterexample for counts, word \
lists and the like, while a pattern, a schema or a command needs its own `counterexample`.";

pub const SPEC_EXAMPLE: &str = r"goal: a commit subject under 72 characters that names a ticket
checks:
  - {check: chars, under: 72, in: [lines, nth:1]}
  - {id: ticket, check: matches, regex: '[A-Z]+-\d+', counterexample: Fix the parser}
example: Fix the parser (APP-12)
";

/// The index, or the text for each name.
pub fn text(names: &[String]) -> Result<String, CannotJudge> {
    if names.is_empty() {
        return Ok(index());
    }
    Ok(names.iter().map(|name| topic(&name.to_lowercase())).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

fn topic(name: &str) -> Result<String, CannotJudge> {
    let file_name = name.trim_start_matches("examples/").trim_end_matches(".yaml");
    let example = || examples::all().find(|example| example.name == file_name).map(|example| example.yaml.to_owned());
    let step = || steps::all().find(|step| name.split(':').next() == Some(step.name())).map(step_line);
    let key = || {
        let key = keys::shared().into_iter().chain(keys::header()).find(|key| key.name == name)?;
        Some(key_lines(&[key]))
    };
    match name {
        "spec" => Ok(spec()),
        "steps" | "in" => Ok(format!("{STEPS}\n\n{}", steps::all().map(step_line).collect::<String>())),
        "checks" => Ok(check_list()),
        "examples" => Ok(example_list()),
        _ => checks::find(name).map(check).or_else(example).or_else(step).or_else(key).ok_or_else(|| unknown(name)),
    }
}

fn unknown(name: &str) -> CannotJudge {
    let topics = checks::all().map(|entry| entry.name).chain(["spec", "steps"]);
    let names = topics.chain(examples::all().map(|example| example.name)).chain(steps::all().map(|step| step.name()));
    let near = nearest(name, names).unwrap_or("spec");
    CannotJudge::spec(format!(
        "nothing is named `{}`; the nearest is `{near}`, and `vcheck explain` lists all",
        excerpt(name)
    ))
}

fn index() -> String {
    let steps: Vec<_> = steps::all().map(|step| step.usage).collect();
    format!(
        "`vcheck explain NAME...` prints a check, an example, `spec` (the keys of a spec) or `steps`.\n\n\
         {}\nSteps, for `in`: {}\n\n{}",
        check_list(),
        steps.join(", "),
        example_list()
    )
}

fn check_list() -> String {
    let lines = checks::all().map(|entry| format!("  {}: {}\n", entry.name, keys::page(entry).summary));
    format!("Checks:\n{}", lines.collect::<String>())
}

fn example_list() -> String {
    let lines = examples::all().map(|example| format!("  {}: {}\n", example.name, example.summary()));
    format!("Examples:\n{}", lines.collect::<String>())
}

fn check(entry: &Entry) -> String {
    let page = keys::page(entry);
    let own = if page.keys.is_empty() { String::new() } else { format!("Keys:\n{}", key_lines(&page.keys)) };
    let shared: Vec<_> = keys::shared().into_iter().map(|key| key.name).collect();
    let keys = format!("{own}Keys of every check (`vcheck explain spec`): {}", shared.join(", "));
    let blocks = [format!("{}: {}", entry.name, page.summary), page.body, keys, page.example];
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}

fn spec() -> String {
    format!(
        "{SPEC}\n\n```yaml\n{SPEC_EXAMPLE}```\n\nTop level:\n{}\nKeys of every check:\n{}",
        key_lines(&keys::header()),
        key_lines(&keys::shared())
    )
}

fn key_lines(keys: &[Key]) -> String {
    keys.iter().map(|Key { name, value, about }| format!("  {name}: {value}  # {about}\n")).collect()
}

fn step_line(step: &steps::StepEntry) -> String {
    format!("  {}  {}\n", step.usage, step.about)
}
