//! The specs of `examples/`, embedded in the binary.

use include_dir::{Dir, include_dir};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");

pub struct Example {
    pub name: &'static str,
    pub yaml: &'static str,
}

impl Example {
    /// The comment on its first line.
    pub fn summary(&self) -> &'static str {
        self.yaml.lines().next().and_then(|line| line.strip_prefix('#')).unwrap_or_default().trim()
    }
}

pub fn all() -> impl Iterator<Item = Example> {
    FOLDER.files().filter_map(|file| {
        Some(Example { name: file.path().to_str()?.strip_suffix(".yaml")?, yaml: file.contents_utf8()? })
    })
}
