//! Installed dependencies in the scratch copy.
//!
//! A small folder of them is copied whole. In a large one the packages are links, while all that tools write or that
//! names the real tree (launchers, workspace links, editable installs, metadata) is the copy's own.

use std::collections::BTreeSet;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::mirror::Mirror;
use super::size;
use crate::tree::caches::is_virtual_environment;
use crate::tree::paths::{At, is_below};
use crate::tree::walk::entries;

const NAMES: [&str; 7] = ["node_modules", ".venv", "venv", "vendor", ".yarn", "bower_components", "__pypackages__"];
/// The most that is copied whole, counting a file as at least [`FILE_COST`].
const MAX_COPIED_BYTES: u64 = 64 << 20;
const FILE_COST: u64 = 16 << 10;
const MAX_LAUNCHER_BYTES: u64 = 256 << 10;

pub fn is_installed(folder: &Path) -> bool {
    let named = folder.file_name().is_some_and(|name| NAMES.iter().any(|known| name == *known));
    (named && folder.is_dir()) || is_virtual_environment(folder)
}

/// Provides those among the `skipped` folders, and those that lie beside or above any of the tree's `files`.
pub fn provide(mirror: &Mirror, root: &Path, files: &[PathBuf], skipped: Vec<PathBuf>) -> io::Result<()> {
    let below: BTreeSet<_> = files.iter().filter(|file| is_below(file)).flat_map(|f| f.ancestors().skip(1)).collect();
    let near = below.into_iter().map(|folder| root.join(folder)).chain(root.ancestors().map(Path::to_owned));
    let beside = near.flat_map(|folder| ["node_modules", ".venv", "venv"].map(|name| folder.join(name)));
    let candidates: BTreeSet<_> = skipped.iter().map(|folder| root.join(folder)).chain(beside).collect();
    for folder in candidates.iter().filter(|folder| is_installed(folder)) {
        let link_packages = !take_room(&folder.join("."), &mut { MAX_COPIED_BYTES });
        copy(mirror, folder, link_packages)?;
    }
    Ok(())
}

/// Takes the cost of copying a file or folder from `room`, and gives up as soon as that runs out.
pub fn take_room(path: &Path, room: &mut u64) -> bool {
    if path.symlink_metadata().is_ok_and(|found| found.is_dir()) {
        return entries(path).unwrap_or_default().into_iter().all(|(name, _)| take_room(&path.join(name), room));
    }
    room.checked_sub(size(path).max(FILE_COST)).map(|left| *room = left).is_some()
}

fn copy(mirror: &Mirror, folder: &Path, link_packages: bool) -> io::Result<()> {
    let place = mirror.place(folder);
    if place.is_symlink() || !mirror.holds(&place) {
        return Ok(());
    }
    fs::create_dir_all(&place).at(folder)?;
    for (name, kind) in entries(folder)? {
        let (real, copied) = (folder.join(&name), place.join(&name));
        let name = name.to_string_lossy();
        if matches!(&*name, "__pycache__" | ".cache" | ".vite" | ".vite-temp" | ".vitest" | ".tmp") {
            continue;
        }
        let exists = copied.symlink_metadata().is_ok();
        if kind.is_dir() && (exists || !link_packages || is_shelf(folder, &name)) {
            copy(mirror, &real, link_packages)?;
        } else if exists {
            continue;
        } else if kind.is_symlink() {
            symlink(mirror.link_target(&real)?, copied).at(&real)?;
        } else if kind.is_dir() || (link_packages && size(&real) > MAX_LAUNCHER_BYTES) {
            symlink(&real, copied).at(&real)?;
        } else if kind.is_file() {
            mirror.copy_file(&real)?;
            if may_name_the_tree(folder, &name) && size(&real) <= MAX_LAUNCHER_BYTES {
                repoint(mirror, &copied)?;
            }
        }
    }
    Ok(())
}

/// A folder that holds packages, launchers or an installer's records, and is no package itself.
fn is_shelf(parent: &Path, name: &str) -> bool {
    matches!(name, ".bin" | "site-packages")
        || name.starts_with('@')
        || name.ends_with(".dist-info")
        || is_virtual_environment(parent)
        || parent.parent().is_some_and(is_virtual_environment)
}

fn may_name_the_tree(folder: &Path, name: &str) -> bool {
    folder.ends_with("bin")
        || folder.ends_with(".bin")
        || name.starts_with("__editable__")
        || name.starts_with("_editable_")
        || name.ends_with(".pth")
        || name.ends_with(".egg-link")
}

/// Makes a launcher or an editable install load the copy's code, so that a counterexample is what runs.
fn repoint(mirror: &Mirror, file: &Path) -> io::Result<()> {
    let (top, place) = (mirror.top().to_string_lossy(), mirror.place(mirror.top()));
    let Ok(text) = fs::read_to_string(file) else { return Ok(()) };
    let mut repointed = String::new();
    let mut done = 0;
    for (start, _) in text.match_indices(&*top) {
        let in_name = |c: char| c.is_alphanumeric() || "-_.".contains(c);
        if !text[..start].ends_with(in_name) && !text[start + top.len()..].starts_with(in_name) {
            repointed.extend([&text[done..start], &place.to_string_lossy()]);
            done = start + top.len();
        }
    }
    if done == 0 {
        return Ok(());
    }
    let permissions = file.metadata().at(file)?.permissions();
    fs::remove_file(file)
        .and_then(|()| fs::write(file, repointed + &text[done..]))
        .and_then(|()| fs::set_permissions(file, permissions))
        .at(file)
}
