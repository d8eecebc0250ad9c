//! Finds the files of an import.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use gomoku_records::Format;

use super::report::{Flaw, Report};

pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) length: u64,
    /// The whole path of the file or folder that was asked for.
    pub(super) collection: Arc<str>,
    /// Whether it was asked for by name, and not found in a folder.
    pub(super) is_named: bool,
}

/// Each of `paths` that is no folder, and the records in the rest, at any depth.
pub(super) fn find(paths: &[PathBuf], stop: &AtomicBool, report: &mut Report) -> Vec<Source> {
    let mut sources = Vec::new();
    for top in paths {
        let whole = std::path::absolute(top).unwrap_or_else(|_| top.clone());
        let collection: Arc<str> = whole.components().collect::<PathBuf>().to_string_lossy().into();
        let mut waiting = vec![top.clone()];
        while let Some(path) = waiting.pop().filter(|_| !stop.load(Relaxed)) {
            let is_named = path == *top;
            let looked = fs::metadata(&path).and_then(|metadata| {
                // A link inside a folder may lead back to the folder.
                if metadata.is_dir() && (is_named || !path.is_symlink()) {
                    waiting.extend(contents(&path)?.into_iter().rev());
                } else if is_named || (metadata.is_file() && may_be_record(&path)) {
                    let (path, collection) = (path.clone(), Arc::clone(&collection));
                    sources.push(Source { path, length: metadata.len(), collection, is_named });
                } else {
                    report.passed_over += 1;
                }
                Ok(())
            });
            if let Err(error) = looked {
                report.failed += usize::from(is_named);
                report.note(Flaw::Unread { path, error: error.into() });
            }
        }
    }
    sources
}

/// Sorted, and without what is hidden.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

fn may_be_record(path: &Path) -> bool {
    path.extension().is_none() || Format::of_name(path).is_some()
}
