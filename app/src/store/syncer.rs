//! Syncs written files to the device on a thread of its own, so that no move or frame waits.

use std::{
    collections::BTreeSet,
    fs::File,
    path::PathBuf,
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

/// A sync can stall other writes to the same disk, so a burst of moves shares one.
const GATHER: Duration = Duration::from_millis(250);
/// Bounds the queue if the device hangs. The system syncs the rest in its own time.
const QUEUE: usize = 64;

/// Queues the file at `path`. It is not kept open, which on Windows could hinder its replacement.
pub(super) fn sync_later(path: PathBuf) {
    static SENDER: OnceLock<mpsc::SyncSender<PathBuf>> = OnceLock::new();
    let sender = SENDER.get_or_init(|| {
        let (sender, queue) = mpsc::sync_channel(QUEUE);
        thread::Builder::new().name("sync".into()).spawn(move || sync_all(&queue)).ok();
        sender
    });
    sender.try_send(path).ok();
}

fn sync_all(queue: &mpsc::Receiver<PathBuf>) {
    while let Ok(first) = queue.recv() {
        thread::sleep(GATHER);
        let paths: BTreeSet<_> = [first].into_iter().chain(queue.try_iter().take(QUEUE)).collect();
        for path in paths {
            // A failing device is reported by the next write. Windows cannot open a folder.
            File::options().write(true).open(&path).and_then(|file| file.sync_all()).ok();
            if let Some(Ok(folder)) = path.parent().map(File::open) {
                folder.sync_all().ok();
            }
        }
    }
}
