//! The built-in word lists.
//!
//! A line of a list is one entry: its spellings, parted by `|`, and after a `!` each innocent phrase that holds one.
//! A hyphen also stands for a space.

pub const BUZZWORDS: &str = include_str!("../../data/terms/buzzwords.txt");
pub const APOLOGIES: &str = include_str!("../../data/terms/apologies.txt");
pub const HEDGES: &str = include_str!("../../data/terms/hedges.txt");
pub const VAGUE_VERBS: &str = include_str!("../../data/terms/vague-verbs.txt");

#[derive(Default)]
pub struct Entry {
    pub spellings: Vec<String>,
    pub innocent: Vec<String>,
}

pub fn entries(list: &str) -> impl Iterator<Item = Entry> {
    list.lines().map(|line| {
        let mut entry = Entry::default();
        for phrase in line.split('|') {
            let phrases = if phrase.starts_with('!') { &mut entry.innocent } else { &mut entry.spellings };
            let phrase = phrase.trim_start_matches('!');
            phrases.push(phrase.to_owned());
            phrases.extend(phrase.contains('-').then(|| phrase.replace('-', " ")));
        }
        entry
    })
}
