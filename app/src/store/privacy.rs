//! Keeps the data folder, and all in it, its owner's alone. On Windows the player's profile folder
//! does that by itself.

use std::{
    fs::{DirBuilder, File, OpenOptions},
    io,
    path::Path,
};

/// Creates `path` and the folders above it, where they are missing.
pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

pub(super) fn file_options() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

#[cfg(not(unix))]
pub(super) fn close_to_others(_root: &Path) {}

/// Closes a data folder that was made open to others. `GOMOKU_HOME` may name
/// a folder with other things in it, so only our own entries are touched. A folder that serves
/// everybody, as `/tmp` does, and the player's home folder keep their own permissions.
#[cfg(unix)]
pub(super) fn close_to_others(root: &Path) {
    use std::{fs, os::unix::fs::PermissionsExt};

    use super::files::list;

    const OURS: [&str; 9] = [
        "games",
        "resume",
        "clubs",
        "profiles",
        "sets",
        "repertoires",
        "drafts",
        "documents.lock",
        "games.cache",
    ];
    /// These may have a log or a damaged copy beside them.
    const STEMS: [&str; 3] = ["games.db", "settings.json", "puzzles.json"];
    const STICKY: u32 = 0o1000;

    /// A folder is closed last, so one that is closed needs no look inside.
    fn close(path: &Path) {
        let is_open = |found: &fs::Metadata| found.permissions().mode() & 0o077 != 0;
        let found = path.symlink_metadata().ok().filter(|found| !found.is_symlink());
        let Some(found) = found.filter(is_open) else { return };
        list(path).for_each(|entry| close(&entry.path()));
        close_one(path, &found);
    }

    /// Some disks know no permissions, so a failure is no fault.
    fn close_one(path: &Path, found: &fs::Metadata) {
        let mode = found.permissions().mode();
        if mode & 0o077 != 0 {
            fs::set_permissions(path, PermissionsExt::from_mode(mode & !0o077)).ok();
        }
    }

    let Ok(root) = root.canonicalize() else { return };
    for entry in list(&root) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if OURS.contains(&&*name) || STEMS.iter().any(|stem| name.starts_with(stem)) {
            close(&entry.path());
        }
    }
    let own_home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    let is_shared = root.parent().is_none() || own_home.is_some_and(|home| home.starts_with(&root));
    let is_ours = |found: &fs::Metadata| {
        found.is_dir() && !is_shared && found.permissions().mode() & STICKY == 0
    };
    if let Some(found) = root.metadata().ok().filter(is_ours) {
        close_one(&root, &found);
    }
}
