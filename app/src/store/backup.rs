//! A second copy of each file, in a folder of its own, which is always whole on the device.
//!
//! A move may not wait for the disk, so its file is replaced without a sync, and a power cut can
//! leave it empty. A thread syncs the file moments later, and then replaces its backup by one that
//! is synced first. So one of the two is always sound, and at rest either stands in for the other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io, mem,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use super::{
    device::DiskOperation,
    files::{self, Draft, folder_of},
    home::WeakHome,
};

/// The name is ours alone, since what has no original is swept away, and `GOMOKU_HOME` may name a
/// folder with other things in it.
const FOLDER: &str = "gomoku-backup";
/// After a batch the disk is left to the moves for this long a file, and at most for ten files.
const REST: Duration = Duration::from_millis(25);
/// A disk serves syncs that come together with one flush.
const SYNCS_AT_ONCE: usize = 16;

/// The backups of one data folder.
#[derive(Debug)]
pub(super) struct Backups {
    root: PathBuf,
    /// It keeps what the device refuses.
    home: WeakHome,
    state: Mutex<State>,
    batch_ended: Condvar,
}

/// By a file's path: what its backup is to hold, or `None` if it is to have none.
type Batch = BTreeMap<PathBuf, Option<Vec<u8>>>;

#[derive(Debug, Default)]
struct State {
    due: Batch,
    is_working: bool,
    batches_begun: u64,
    batches_ended: u64,
    /// The files that may be replaced without a sync: they have a current backup, or are new.
    covered: BTreeSet<PathBuf>,
    /// The files that the device refused to sync and that cannot be written again: removed ones.
    refused: BTreeSet<PathBuf>,
}

impl Backups {
    pub(super) fn new(root: &Path, home: WeakHome) -> Arc<Self> {
        Self { root: root.to_owned(), home, state: Mutex::default(), batch_ended: Condvar::new() }
            .into()
    }

    fn place_of(&self, path: &Path) -> Option<PathBuf> {
        Some(self.root.join(FOLDER).join(path.strip_prefix(&self.root).ok()?))
    }

    pub(super) fn read(&self, path: &Path) -> Option<Vec<u8>> {
        files::read(&self.place_of(path)?).ok()?
    }

    pub(super) fn exists(&self, path: &Path) -> bool {
        self.place_of(path).is_some_and(|place| place.exists())
    }

    /// Whether `path` has been written or removed since the latest batch began.
    pub(super) fn is_due(&self, path: &Path) -> bool {
        self.state().due.contains_key(path)
    }

    /// Whether `path` can be replaced without waiting for the device, and no good data with it.
    pub(super) fn covers(&self, path: &Path) -> bool {
        let is_covered = self.state().covered.contains(path);
        is_covered || !path.exists() && self.state().covered.insert(path.to_owned())
    }

    /// Takes note that `content` has been written to `path`.
    pub(super) fn update(self: &Arc<Self>, path: &Path, content: &[u8]) {
        self.queue(path, Some(content.to_owned()));
    }

    /// Takes note that sound `content` has been read from `path`, whose backup may be missing,
    /// damaged or behind.
    pub(super) fn check(self: &Arc<Self>, path: &Path, content: &[u8]) {
        if self.state().covered.contains(path) {
            return;
        }
        if self.read(path).is_some_and(|backup| backup == content) {
            self.state().covered.insert(path.to_owned());
        } else {
            self.update(path, content);
        }
    }

    /// Removes the backup of `path`, once the file or its removal is on the device.
    pub(super) fn release(self: &Arc<Self>, path: &Path) {
        self.state().covered.remove(path);
        self.queue(path, None);
    }

    /// Waits until all that has been noted is on the device, and returns the refused removals.
    pub(super) fn flush(&self) -> Vec<PathBuf> {
        let state = self.state();
        let last = state.batches_begun + u64::from(!state.due.is_empty());
        let waited = self.batch_ended.wait_while(state, |state| state.batches_ended < last);
        waited.unwrap_or_else(PoisonError::into_inner).refused.iter().cloned().collect()
    }

    /// Every backup, each with the path of its file.
    pub(super) fn all(&self) -> Vec<(PathBuf, PathBuf)> {
        let (mut all, mut folders) =
            (Vec::new(), vec![(self.root.join(FOLDER), self.root.clone())]);
        while let Some((backups, originals)) = folders.pop() {
            for entry in files::list(&backups) {
                let paths = (entry.path(), originals.join(entry.file_name()));
                let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                if is_folder { &mut folders } else { &mut all }.push(paths);
            }
        }
        all
    }

    /// Removes the backups of what the player has deleted.
    pub(super) fn sweep(&self) {
        for (backup, original) in self.all() {
            if files::is_draft(&backup) {
                files::remove_if_abandoned(&backup);
            } else if matches!(original.try_exists(), Ok(false)) {
                fs::remove_file(backup).ok();
            }
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn queue(self: &Arc<Self>, path: &Path, content: Option<Vec<u8>>) {
        let mut state = self.state();
        state.due.insert(path.to_owned(), content);
        if !mem::replace(&mut state.is_working, true) {
            let backups = Arc::clone(self);
            thread::spawn(move || backups.work());
        }
    }

    fn work(&self) {
        while let Some(batch) = self.begin_batch() {
            let rest = REST * batch.len().min(10) as u32;
            let mut refused = self.sync(&batch);
            let backed_up = self.back_up(&batch, &refused);
            let mut state = self.state();
            for path in batch.keys() {
                state.refused.remove(path);
                if backed_up.contains(path) && state.due.get(path) != Some(&None) {
                    state.covered.insert(path.clone());
                } else {
                    state.covered.remove(path);
                }
            }
            // The backlog is always locked before this state.
            drop(state);
            if let Some(home) = self.home.upgrade() {
                refused.retain(|path| !home.keep_refused(path, batch[path].as_deref()));
            }
            let mut state = self.state();
            state.refused.extend(refused);
            state.batches_ended += 1;
            drop(state);
            self.batch_ended.notify_all();
            thread::sleep(rest);
        }
    }

    fn begin_batch(&self) -> Option<Batch> {
        let mut state = self.state();
        state.is_working = !state.due.is_empty();
        state.batches_begun += u64::from(state.is_working);
        state.is_working.then(|| mem::take(&mut state.due))
    }

    /// Syncs the files and their folders, and returns the files that the device refused.
    fn sync(&self, batch: &Batch) -> Vec<PathBuf> {
        let originals = self.folders_above(batch.keys()).into_iter().chain(batch.keys().cloned());
        let failed = at_once(originals.collect(), |path| DiskOperation::Sync(path).run());
        batch.keys().filter(|path| is_within(path, &failed)).cloned().collect()
    }

    /// Changes the backups of the files that are synced, and returns the files whose latest content
    /// is now in a backup on the device. A backup that cannot be written stays as it was.
    fn back_up(&self, batch: &Batch, refused: &[PathBuf]) -> BTreeSet<PathBuf> {
        let changes: BTreeMap<_, _> = (batch.iter())
            .filter(|(path, content)| {
                !refused.contains(path) && (content.is_none() || path.exists())
            })
            .filter_map(|(path, content)| Some((self.place_of(path)?, (path, content))))
            .collect();
        let mut failed =
            at_once(changes.keys().cloned().collect(), |place| match changes[place].1 {
                Some(content) => Draft::private(folder_of(place), content)?.synced()?.put(place),
                None => DiskOperation::Remove(place).run(),
            });
        let folders = self.folders_above(changes.keys());
        failed.extend(at_once(folders, |folder| DiskOperation::Sync(folder).run()));
        (changes.into_iter())
            .filter(|(place, (_, content))| content.is_some() && !is_within(place, &failed))
            .map(|(_, (path, _))| path.clone())
            .collect()
    }

    /// Every folder on the way to `paths`, from the one that holds the data folder: any may be new.
    fn folders_above<'a>(&self, paths: impl Iterator<Item = &'a PathBuf>) -> Vec<PathBuf> {
        let inside = paths.flat_map(|path| path.ancestors().skip(1));
        let inside = inside.filter(|folder| folder.starts_with(&self.root));
        let folders = BTreeSet::from_iter(inside.chain([folder_of(&self.root)]));
        folders.into_iter().map(Path::to_owned).collect()
    }
}

fn is_within(path: &Path, places: &[PathBuf]) -> bool {
    places.iter().any(|place| path.starts_with(place))
}

/// Does `work` for each of `paths`, several at once, and returns those for which it failed.
fn at_once(paths: Vec<PathBuf>, work: impl Fn(&Path) -> io::Result<()> + Sync) -> Vec<PathBuf> {
    let failures = |share: &[PathBuf]| -> Vec<PathBuf> {
        share.iter().filter(|path| work(path).is_err()).cloned().collect()
    };
    thread::scope(|scope| {
        let shares = paths.chunks(paths.len().div_ceil(SYNCS_AT_ONCE).max(1));
        let threads: Vec<_> = shares.map(|share| scope.spawn(|| failures(share))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
    })
}
