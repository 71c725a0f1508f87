//! Every check, one to a file. To add one, write its file and add a line to its group's `registry!`.

use serde::Deserializer;

use crate::{Entry, Options};

/// Declares a group's checks and their modules, as `"name" => module::Definition`.
macro_rules! registry {
    ($($name:literal => $module:ident::$definition:ident),* $(,)?) => {
        $(mod $module;)*

        pub(super) const ENTRIES: &[crate::Entry] = &[$(crate::Entry::of::<$module::$definition>($name)),*];

        pub(super) fn read<'de, D: serde::Deserializer<'de>>(
            name: &str,
            keys: D,
        ) -> Result<Box<dyn crate::Options>, D::Error> {
            match name {
                $($name => Ok(Box::new(<$module::$definition as serde::Deserialize>::deserialize(keys)?)),)*
                _ => Err(serde::de::Error::custom(format!("no check is named `{name}`"))),
            }
        }
    };
}

mod data;
mod english;
mod meta;
mod project;
mod text;

pub(crate) use self::meta::judge_any;

/// The checks under the titles by which the docs group them.
pub const GROUPS: [(&str, &[Entry]); 5] = [
    ("Text", text::ENTRIES),
    ("English", english::ENTRIES),
    ("Data", data::ENTRIES),
    ("Projects", project::ENTRIES),
    ("Alternatives and opinions", meta::ENTRIES),
];

pub fn all() -> impl Iterator<Item = &'static Entry> {
    GROUPS.into_iter().flat_map(|(_, entries)| entries)
}

pub fn find(name: &str) -> Option<&'static Entry> {
    all().find(|entry| entry.name == name)
}

/// Reads the named check's own keys.
pub(crate) fn read<'de, D: Deserializer<'de>>(name: &str, keys: D) -> Result<Box<dyn Options>, D::Error> {
    let readers = [text::read, english::read, data::read, project::read, meta::read];
    let group = GROUPS.iter().position(|(_, entries)| entries.iter().any(|entry| entry.name == name));
    readers[group.unwrap_or_default()](name, keys)
}
