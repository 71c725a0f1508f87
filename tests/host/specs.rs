//! The specs that these tests run, and the calls that hand them in.

/// Fails `LONG` and passes `SHORT`.
pub const BRIEF: &str = "goal: worded by the model\nchecks:\n  - id: length\n    check: words\n    max: 3\n";
pub const LOOSE: &str = "checks:\n  - id: length\n    check: words\n    max: 30\n";
pub const SHORT: &str = "Short enough.";
pub const LONG: &str = "This runs well past three words.";

pub const HYBRID: &str = "\
goal: GOAL-OF-THE-SPEC
checks:
  - id: length
    check: words
    max: 12
  - id: tone
    check: judge
    rubric: Sounds warm.
    good: Gladly, any time!
    bad: Whatever.
";

/// A judge that finds "Whatever" cold and all else warm.
pub fn fair(prompt: &str) -> u8 {
    if prompt.contains("Whatever") { 2 } else { 5 }
}

/// `answer.txt` must say what `tests/expected.txt` does.
pub const PROJECT: &str = "\
artifact: answer.txt
protect: [tests/**]
checks:
  - id: same
    check: run
    command: diff answer.txt tests/expected.txt
    fails-with: '< 41'
    starts: failing
";

pub fn heredoc(call: &str, text: &str) -> String {
    format!("{call} <<'EOF'\n{}\nEOF", text.trim_end())
}

pub fn start(spec: &str) -> String {
    heredoc("vcheck task start", spec)
}

pub fn attempt(text: &str) -> String {
    heredoc("vcheck task attempt", text)
}
