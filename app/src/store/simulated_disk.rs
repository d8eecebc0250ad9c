//! Follows what is done in a folder, and shows what a power cut after any step could leave of it.
//!
//! The disk is as hostile as the standards allow. Content that was not synced may be whole, empty,
//! cut short or zeroed. Each name in a folder that was not synced may stand for any file that it
//! has stood for since, whatever became of the other names. A new folder may be lost altogether.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, Weak},
};

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};
use tempfile::TempDir;

use super::{Home, device::DiskOperation, files};

static FOLLOWED: Mutex<Vec<Weak<SimulatedDisk>>> = Mutex::new(Vec::new());

/// A real folder, and the history of the device under it.
pub(crate) struct SimulatedDisk {
    folder: TempDir,
    history: Mutex<History>,
    released: Condvar,
}

#[derive(Default)]
struct History {
    /// The content of every file that there has been, which is known by its index here.
    contents: Vec<Vec<u8>>,
    now: Moment,
    moments: Vec<Moment>,
    holds_syncs: bool,
    refuses_syncs: bool,
}

#[derive(Clone, Default)]
struct Moment {
    /// What each name has stood for: first on the device, and last for the running program.
    names: BTreeMap<PathBuf, Vec<Option<usize>>>,
    synced_files: BTreeSet<usize>,
    lasting_folders: BTreeSet<PathBuf>,
}

/// Notes `step` if it is on a simulated disk, where syncing is not really done.
pub(super) fn follow(
    step: DiskOperation,
    act: impl Fn() -> io::Result<()>,
) -> Option<io::Result<()>> {
    let (DiskOperation::Rename { to: path, .. }
    | DiskOperation::Remove(path)
    | DiskOperation::Sync(path)) = step;
    let followed: Vec<_> = FOLLOWED.lock().unwrap().iter().filter_map(Weak::upgrade).collect();
    let disk = followed.into_iter().find(|disk| path.starts_with(disk.folder.path()))?;
    let is_held =
        |history: &mut History| history.holds_syncs && matches!(step, DiskOperation::Sync(_));
    let mut history = disk.released.wait_while(disk.history.lock().unwrap(), is_held).unwrap();
    let done = match step {
        DiskOperation::Rename { from, to } => {
            let file = history.file_at(from);
            act().map(|()| [(from, None), (to, file)].map(|(name, file)| history.name(name, file)))
        }
        .map(drop),
        DiskOperation::Remove(path) => act().map(|()| history.name(path, None)),
        DiskOperation::Sync(_) if history.refuses_syncs => Err(io::ErrorKind::QuotaExceeded.into()),
        DiskOperation::Sync(path) => {
            history.sync(path);
            Ok(())
        }
    };
    let now = history.now.clone();
    history.moments.push(now);
    Some(done)
}

impl History {
    /// A draft is known from its first step.
    fn file_at(&mut self, path: &Path) -> Option<usize> {
        if files::is_draft(path) && !self.now.names.contains_key(path) {
            self.contents.push(fs::read(path).ok()?);
            self.name(path, Some(self.contents.len() - 1));
        }
        *self.now.names.get(path)?.last()?
    }

    fn name(&mut self, path: &Path, file: Option<usize>) {
        if file.is_none() && files::is_draft(path) {
            self.now.names.remove(path);
        } else {
            self.now.names.entry(path.to_owned()).or_insert(vec![None]).push(file);
        }
    }

    fn sync(&mut self, path: &Path) {
        let file = self.file_at(path);
        self.now.synced_files.extend(file);
        for (_, files) in self.now.names.iter_mut().filter(|(name, _)| name.parent() == Some(path))
        {
            files.drain(..files.len() - 1);
        }
        let inside = files::list(path).map(|entry| entry.path());
        self.now.lasting_folders.extend(inside.filter(|path| path.is_dir()));
    }
}

impl SimulatedDisk {
    /// An empty disk, and a data folder on it that is yet to be created.
    pub(crate) fn new() -> (Arc<Self>, Home) {
        let history =
            Mutex::new(History { moments: vec![Moment::default()], ..History::default() });
        let folder = TempDir::new().unwrap();
        let home = Home::at(&folder.path().join("home"));
        let disk = Arc::new(Self { folder, history, released: Condvar::new() });
        FOLLOWED.lock().unwrap().push(Arc::downgrade(&disk));
        (disk, home)
    }

    /// While syncs are held, whoever asks for one waits.
    pub(crate) fn hold_syncs(&self, holds: bool) {
        self.history.lock().unwrap().holds_syncs = holds;
        self.released.notify_all();
    }

    /// A share may take every write, and tell of its quota only at a sync.
    pub(crate) fn refuse_syncs(&self, refuses: bool) {
        self.history.lock().unwrap().refuses_syncs = refuses;
    }

    /// The number of steps so far.
    pub(crate) fn steps(&self) -> usize {
        self.history.lock().unwrap().moments.len() - 1
    }

    /// A new disk with what a power cut after `steps` has left on this one.
    pub(crate) fn cut_after(&self, steps: usize, random: &mut StdRng) -> (Arc<Self>, Home) {
        let (history, (after, home)) = (self.history.lock().unwrap(), Self::new());
        let (moment, root) = (&history.moments[steps], self.folder.path());
        let (mut folders, mut left) = (BTreeMap::new(), after.history.lock().unwrap());
        for (path, files) in moment.names.iter().filter(|(path, _)| !files::is_draft(path)) {
            let mut above = path.ancestors().skip(1).take_while(|folder| *folder != root);
            let is_in_reach = above.all(|folder| {
                let is_lasting = || moment.lasting_folders.contains(folder) || random.random();
                *folders.entry(folder).or_insert_with(is_lasting)
            });
            let Some(file) = files.choose(random).unwrap().filter(|_| is_in_reach) else {
                continue;
            };
            let mut content = history.contents[file].clone();
            if !moment.synced_files.contains(&file) {
                let (length, place) = (content.len(), random.random_range(0..=content.len()));
                match random.random_range(0..5) {
                    0 => content.clear(),
                    1 => content.truncate(place),
                    2 => content[place..].fill(0),
                    3 => content[..place.max(length.min(1))].fill(0),
                    _ => {}
                }
            }
            left.put(&after.folder.path().join(path.strip_prefix(root).unwrap()), content);
        }
        left.moments = vec![left.now.clone()];
        drop(left);
        (after, home)
    }
}

impl History {
    /// Makes a file that has long been on the device.
    fn put(&mut self, path: &Path, content: Vec<u8>) {
        fs::create_dir_all(files::folder_of(path)).unwrap();
        fs::write(path, &content).unwrap();
        let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_hours(400_000);
        fs::File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
        self.now.names.insert(path.to_owned(), vec![Some(self.contents.len())]);
        self.now.synced_files.insert(self.contents.len());
        self.now.lasting_folders.extend(path.ancestors().skip(1).map(Path::to_owned));
        self.contents.push(content);
    }
}
