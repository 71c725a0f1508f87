//! The plugin that this binary carries, and a folder that holds a copy of it.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use vcheck_checks::CannotJudge;
use vcheck_sys::tree::Hash;
use vcheck_sys::tree::paths::{At, if_present, is_below, shown, tidy};

static PLUGIN: Dir = include_dir!("$CARGO_MANIFEST_DIR/skill");

/// Lists what `install` wrote, so that any later version can tell those files from the user's.
const RECEIPT: &str = ".vcheck-installed.json";

type Receipt = BTreeMap<PathBuf, Hash>;

fn files() -> BTreeMap<&'static Path, &'static [u8]> {
    let (mut files, mut entries) = (BTreeMap::new(), Vec::from_iter(PLUGIN.entries()));
    while let Some(entry) = entries.pop() {
        match entry {
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => drop(files.insert(file.path(), file.contents())),
        }
    }
    files
}

/// The files of the plugin that `folder` lacks, or holds with other content.
pub fn differing(folder: &Path) -> Vec<&'static Path> {
    let differs = |(path, content): &(&Path, &[u8])| fs::read(folder.join(path)).ok().as_deref() != Some(*content);
    files().into_iter().filter(differs).map(|(path, _)| path).collect()
}

/// A folder that the plugin is, or may be, installed in.
pub struct Installation {
    folder: PathBuf,
    receipt: Option<Receipt>,
}

/// Who the thing at a path belongs to.
#[derive(PartialEq)]
enum Owner {
    Nobody,
    Vcheck,
    User,
}

impl Installation {
    pub fn open(folder: &Path) -> Result<Self, CannotJudge> {
        if let Ok(target) = fs::read_link(folder) {
            let (link, target) = (shown(folder), shown(&target));
            return Err(CannotJudge::environment(format!(
                "{link} is a link to {target}, and vcheck changes nothing through a link; remove the link first"
            )));
        }
        let path = folder.join(RECEIPT);
        let receipt = if_present(fs::read(&path)).at(&path)?.map(|bytes| serde_json::from_slice::<Receipt>(&bytes));
        // A project's receipt arrives with its repository, so it may name anything.
        let stays_inside = |receipt: &Receipt| receipt.keys().all(|file| is_below(&tidy(file)));
        match receipt.transpose() {
            Ok(receipt) if receipt.as_ref().is_none_or(stays_inside) => Ok(Self { folder: folder.into(), receipt }),
            _ => Err(CannotJudge::environment(format!("{} is damaged: delete it, then install again", shown(&path)))),
        }
    }

    pub fn exists(&self) -> bool {
        self.receipt.is_some()
    }

    /// Writes the plugin, or nothing if a file of the user's is in the way. Gives what an older version left and the
    /// user has since changed.
    pub fn install(&self) -> Result<Vec<PathBuf>, CannotJudge> {
        let files = files();
        let in_the_way: Vec<_> =
            files.keys().filter(|file| self.owner(file) == Owner::User).map(|f| shown(f)).collect();
        if !in_the_way.is_empty() {
            return Err(CannotJudge::environment(format!(
                "nothing was installed: in {}, vcheck did not write what is now at {}; move that away first",
                shown(&self.folder),
                in_the_way.join(", ")
            )));
        }
        let kept = self.remove(self.written().filter(|file| !files.contains_key(file)))?;
        for file in differing(&self.folder) {
            self.write(file, files[file])?;
        }
        let receipt: Receipt = files.into_iter().map(|(file, content)| (file.into(), Hash::of(content))).collect();
        let receipt = serde_json::to_string_pretty(&receipt).map_err(CannotJudge::environment)? + "\n";
        self.write(RECEIPT.as_ref(), receipt.as_bytes())?;
        Ok(kept)
    }

    /// Removes what was installed. Gives the files that stay because the user has changed them.
    pub fn uninstall(&self) -> io::Result<Vec<PathBuf>> {
        let kept = self.remove(self.written())?;
        self.delete(RECEIPT.as_ref())?;
        Ok(kept)
    }

    fn written(&self) -> impl Iterator<Item = &Path> {
        self.receipt.iter().flat_map(Receipt::keys).map(PathBuf::as_path)
    }

    fn owner(&self, file: &Path) -> Owner {
        if file.ancestors().any(|part| self.folder.join(part).is_symlink()) {
            return Owner::User;
        }
        let content = match fs::read(self.folder.join(file)) {
            Ok(content) => content,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Owner::Nobody,
            Err(_) => return Owner::User,
        };
        let is_as_written = self.receipt.as_ref().and_then(|receipt| receipt.get(file)) == Some(&Hash::of(&content));
        // An install that was cut short left new files and no receipt for them.
        let is_current = PLUGIN.get_file(file).is_some_and(|own| own.contents() == content);
        if is_as_written || is_current { Owner::Vcheck } else { Owner::User }
    }

    fn remove<'f>(&self, files: impl Iterator<Item = &'f Path>) -> io::Result<Vec<PathBuf>> {
        let mut kept = Vec::new();
        for file in files {
            match self.owner(file) {
                Owner::Nobody => {}
                Owner::Vcheck => self.delete(file)?,
                Owner::User => kept.push(file.to_owned()),
            }
        }
        Ok(kept)
    }

    /// Deletes a file, and the folders that this leaves empty.
    fn delete(&self, file: &Path) -> io::Result<()> {
        let path = self.folder.join(file);
        fs::remove_file(&path).at(&path)?;
        let _ = file.ancestors().skip(1).try_for_each(|folder| fs::remove_dir(self.folder.join(folder)));
        Ok(())
    }

    fn write(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        let path = self.folder.join(file);
        let folder = path.parent().unwrap_or(&self.folder);
        fs::create_dir_all(folder).at(folder)?;
        let mut new = tempfile::Builder::new().permissions(Permissions::from_mode(0o644)).tempfile_in(folder)?;
        new.write_all(content).and_then(|()| Ok(new.persist(&path).map(drop)?)).at(&path)
    }
}
