//! Syncs written files to the device on a thread of its own, so that no move or frame waits.

use std::{
    collections::BTreeMap,
    fs::File,
    path::PathBuf,
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

/// A sync can stall other writes to the same disk, so a burst of moves shares one.
const GATHER: Duration = Duration::from_millis(250);
/// Bounds the open files if the device hangs. The system syncs the rest in its own time.
const QUEUE: usize = 64;

/// Queues `file`, which now lies at `path`.
pub(super) fn sync_later(path: PathBuf, file: File) {
    static SENDER: OnceLock<mpsc::SyncSender<(PathBuf, File)>> = OnceLock::new();
    let sender = SENDER.get_or_init(|| {
        let (sender, queue) = mpsc::sync_channel(QUEUE);
        thread::Builder::new().name("sync".into()).spawn(move || sync_all(&queue)).ok();
        sender
    });
    sender.try_send((path, file)).ok();
}

fn sync_all(queue: &mpsc::Receiver<(PathBuf, File)>) {
    while let Ok(first) = queue.recv() {
        thread::sleep(GATHER);
        let mut latest = BTreeMap::new();
        latest.extend(std::iter::once(first).chain(queue.try_iter().take(QUEUE)));
        for (path, file) in latest {
            // A failing device is reported by the next write. Windows cannot open a folder.
            file.sync_all().ok();
            if let Some(Ok(folder)) = path.parent().map(File::open) {
                folder.sync_all().ok();
            }
        }
    }
}
