//! Values as a person would write them in a spec.

/// Plain where that is safe, else in quotes; several lines become a block.
pub fn scalar(text: &str) -> String {
    let ambiguous = text.contains(": ") || text.contains(" #") || text.ends_with([':', ' ']);
    if text.contains('\n') {
        text.lines().fold("|".to_owned(), |block, line| block + "\n  " + line)
    } else if !ambiguous && text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '.') {
        text.to_owned()
    } else {
        quoted(text)
    }
}

pub fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

pub fn list(items: &[String]) -> String {
    let is_plain = |item: &str| item.chars().all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c)) && item != "-";
    let items: Vec<_> = items.iter().map(|item| if is_plain(item) { item.clone() } else { quoted(item) }).collect();
    format!("[{}]", items.join(", "))
}

/// One entry of a counterexample.
pub fn file(path: &str, text: &str) -> String {
    format!("{}: {}", scalar(path), scalar(text))
}

pub fn shell_word(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| text.to_owned(), Into::into)
}

pub fn shell_words(words: &[String]) -> String {
    words.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ")
}
