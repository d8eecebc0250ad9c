//! Finds the files of an import.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_records::Format;

use super::report::{Flaw, Report};

pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) length: u64,
    /// Its path within the folder that was asked for, or empty if it was asked for itself.
    pub(super) member: String,
}

/// The file at `top`, or the records in that folder at any depth, and the members that could not be
/// looked at.
pub(super) fn find(
    top: &Path,
    stop: &AtomicBool,
    report: &mut Report,
) -> (Vec<Source>, Vec<String>) {
    let (mut sources, mut unread, mut waiting) = (Vec::new(), Vec::new(), vec![top.to_owned()]);
    while let Some(path) = waiting.pop().filter(|_| !stop.load(Relaxed)) {
        let is_named = path == top;
        let member = path.strip_prefix(top).unwrap_or(&path).to_string_lossy().into_owned();
        let looked = fs::metadata(&path).and_then(|metadata| {
            // A link inside a folder may lead back to the folder.
            if metadata.is_dir() && (is_named || !path.is_symlink()) {
                waiting.extend(contents(&path)?.into_iter().rev());
            } else if is_named || (metadata.is_file() && may_be_record(&path)) {
                let (path, member) = (path.clone(), member.clone());
                sources.push(Source { path, length: metadata.len(), member });
            } else {
                report.passed_over += 1;
            }
            Ok(())
        });
        if let Err(error) = looked {
            unread.push(member);
            report.failed += usize::from(is_named);
            report.note(Flaw::Unread { path, error: error.into() });
        }
    }
    (sources, unread)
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
