//! Files, and what can go wrong with them.

use std::{io, path::Path};

use crate::{store::StoreError, tr};

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

pub fn store_error(error: &StoreError) -> String {
    let shown = |path: &Path| path.display().to_string();
    match error {
        StoreError::NoFolder => tr!("store-no-folder"),
        StoreError::Write { path, source } => {
            tr!("store-write", path = shown(path), reason = io_error(source))
        }
        StoreError::Read { path, source } => {
            tr!("store-read", path = shown(path), reason = io_error(source))
        }
        StoreError::SetAside { path, kept_as, .. } => {
            let kept = kept_as.file_name().unwrap_or_default().to_string_lossy();
            tr!("store-set-aside", path = shown(path), kept = kept)
        }
        StoreError::Damaged { path, source, .. } => {
            tr!("store-damaged", path = shown(path), reason = io_error(source))
        }
        StoreError::Newer { path } => tr!("store-newer", path = shown(path)),
    }
}

pub fn save_error(error: &StoreError) -> String {
    match error {
        StoreError::Write { source, .. } => tr!("edits-failed", reason = io_error(source)),
        other => store_error(other),
    }
}

/// A few words to put inside a sentence. Rare errors keep the system's own.
pub fn io_error(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!("io-not-found"),
        io::ErrorKind::PermissionDenied => tr!("io-permission"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!("io-full"),
        io::ErrorKind::ReadOnlyFilesystem => tr!("io-read-only"),
        io::ErrorKind::IsADirectory => tr!("io-is-folder"),
        io::ErrorKind::NotADirectory => tr!("io-not-folder"),
        _ => error.to_string(),
    }
}
