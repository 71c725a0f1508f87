//! What commands expect around the tree: the repository, and the rest of it when the root is one of its folders.

use std::ffi::OsStr;
use std::path::Path;
use std::{fs, io};

use super::mirror::Mirror;
use super::size;
use crate::tree::paths::if_present;
use crate::tree::{Tree, git};

pub fn copy(mirror: &Mirror, source: &Tree, room: u64) -> io::Result<()> {
    let Some(depth) = source.depth_in_repository() else { return Ok(()) };
    let top = mirror.top();
    if depth > 0 {
        let tracked = git::tracked(top)?.into_iter().map(|file| top.join(file));
        let mut rest: Vec<_> = tracked.filter(|file| !file.starts_with(source.root())).collect();
        if rest.iter().map(|file| size(file)).sum::<u64>() > room {
            // The files of the folders above still bring a workspace's shared settings.
            rest.retain(|file| file.parent().is_some_and(|folder| source.root().starts_with(folder)));
        }
        rest.retain(|file| mirror.place(file).symlink_metadata().is_err());
        mirror.copy_all(rest)?;
    }
    // Few commands need git, and one that does says so itself if the repository could not be cloned.
    _ = clone_repository(top, &mirror.place(top));
    Ok(())
}

/// A repository of the copy's own, with the same history and index, that borrows the real one's objects.
fn clone_repository(top: &Path, copy: &Path) -> io::Result<()> {
    let clone = ["clone", "--quiet", "--mirror", "--shared", "--template=", "--origin=origin", "--"].map(OsStr::new);
    git::run(copy, clone.into_iter().chain([top.as_os_str(), OsStr::new(".git")]))?;
    git::run(copy, ["config", "--file=.git/config", "--remove-section", "remote.origin"])?;
    git::run(copy, ["config", "--file=.git/config", "core.bare", "false"])?;
    if_present(fs::copy(git::own_file(top, "index")?, copy.join(".git/index"))).map(drop)
}
