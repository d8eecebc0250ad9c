//! Files, and what can go wrong with them.

use std::{io, path::Path};

use gomoku_records::{Limit, ReadError, limits};

use crate::{
    store::{Bundle, BundleError, StoreError},
    tr,
};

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
            tr!("store-set-aside", path = shown(path), kept = file_name(kept_as))
        }
        StoreError::Damaged { path, source, .. } => {
            tr!("store-damaged", path = shown(path), reason = io_error(source))
        }
        StoreError::Restored { path, kept_as, .. } => {
            tr!("store-restored", path = shown(path), kept = file_name(kept_as))
        }
        StoreError::LeftDamaged { path, .. } => tr!("store-left-damaged", path = shown(path)),
        StoreError::KeptApart { path, kept_as } => {
            tr!("store-kept-apart", path = shown(path), kept = file_name(kept_as))
        }
        StoreError::Behind => tr!("store-behind"),
        StoreError::Mended { path, kept_as } => {
            tr!("store-mended", path = shown(path), kept = file_name(kept_as))
        }
        StoreError::Unsupported { path, reason } => {
            tr!("unread", source = shown(path), reason = read_error(reason))
        }
        StoreError::Newer { path } => tr!("store-newer", path = shown(path)),
    }
}

pub fn save_error(error: &StoreError) -> String {
    let StoreError::Write { source, .. } = error else { return store_error(error) };
    tr!("edits-failed", reason = io_error(source))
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

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Io(error) => io_error(error),
        ReadError::Empty => tr!("unread-empty"),
        ReadError::UnknownFormat => tr!("unread-format"),
        ReadError::Truncated => tr!("unread-truncated"),
        ReadError::BoardSize(size) => tr!("unread-size", size = size.as_str()),
        ReadError::TooLarge(Limit::Bytes) => tr!("unread-bytes", limit = limits::BYTES >> 20),
        ReadError::TooLarge(Limit::Nodes) => tr!("unread-nodes", limit = limits::NODES),
        ReadError::TooLarge(Limit::Games) => tr!("unread-games", limit = limits::GAMES),
        ReadError::TooLarge(Limit::Depth) => tr!("unread-depth", limit = limits::DEPTH),
        ReadError::TooLarge(Limit::Properties) => {
            tr!("unread-properties", limit = limits::PROPERTIES)
        }
        ReadError::TooLarge(Limit::Packing) => tr!("unread-packing", limit = limits::PACKING),
        ReadError::NotUnderstood(text) => tr!("unread-mostly", text = text.as_str()),
        ReadError::OtherGame(game) => tr!("unread-other-game", game = game.as_str()),
        ReadError::LinkWithoutMoves => tr!("unread-link"),
        ReadError::Archive => tr!("unread-archive"),
        ReadError::Cancelled => error.to_string(),
    }
}

pub fn bundle_error(error: &BundleError) -> String {
    match error {
        BundleError::OtherFile => tr!("bundle-other-file"),
        BundleError::Damaged => tr!("bundle-damaged"),
        BundleError::TooLarge => tr!("bundle-too-large", megabytes = Bundle::MOST_BYTES >> 20),
        BundleError::Newer => tr!("bundle-newer"),
        BundleError::Store(error) => store_error(error),
    }
}

/// What an import has added.
pub fn imported(new: &Bundle) -> String {
    tr!("bundle-imported", games = new.games.len(), sets = new.sets.len())
}
