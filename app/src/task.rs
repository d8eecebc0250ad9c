//! The one way to work in the background: with reports, a stop flag and a wake-up.

use std::{
    cell::RefCell,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use tokio::sync::mpsc::{self, UnboundedReceiver, error::TryRecvError};

type Waker = Arc<dyn Fn() + Send + Sync>;

thread_local! {
    static WAKER: RefCell<Waker> = RefCell::new(Arc::new(|| {}));
    /// Set when the latest of this thread's [`Task::in_turn`] has ended.
    static TURN: RefCell<Option<Arc<OnceLock<()>>>> = const { RefCell::new(None) };
}

/// Has the tasks that this thread starts call `wake` whenever they have news.
pub fn wake_with(wake: impl Fn() + Send + Sync + 'static) {
    WAKER.set(Arc::new(wake));
}

/// Waits for this thread's [`Task::in_turn`]. Call it before the program ends.
pub fn finish() {
    TURN.take().inspect(|turn| *turn.wait());
}

/// Work on a thread of its own. Keep it beside what it is about: dropping it sets the work's stop
/// flag and unparks its thread, and any later answer goes nowhere.
pub struct Task<T> {
    reports: UnboundedReceiver<T>,
    stop: Arc<AtomicBool>,
    thread: thread::Thread,
    is_running: bool,
}

impl<T: Send + 'static> Task<T> {
    /// Work with at most one answer.
    pub fn start(work: impl FnOnce(&AtomicBool) -> Option<T> + Send + 'static) -> Self {
        Self::reporting(|stop, tell| work(stop).into_iter().for_each(tell))
    }

    /// Work that tells of its progress.
    pub fn reporting(work: impl FnOnce(&AtomicBool, &dyn Fn(T)) + Send + 'static) -> Self {
        let (sender, reports) = mpsc::unbounded_channel();
        let (wake, turn) = (WAKER.with_borrow(Clone::clone), TURN.with_borrow(Clone::clone));
        let stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stop);
        let handle = thread::spawn(move || {
            turn.inspect(|turn| *turn.wait());
            work(&flag, &|report| sender.send(report).map_or((), |()| wake()));
            drop(sender);
            if !flag.load(Relaxed) {
                wake();
            }
        });
        Self { reports, stop, thread: handle.thread().clone(), is_running: true }
    }

    /// Work that writes a file, or takes or frees a lock or a port. It is done even if the task is
    /// dropped, and every task that this thread starts later waits for it.
    pub fn in_turn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        struct Ends(Arc<OnceLock<()>>);
        impl Drop for Ends {
            fn drop(&mut self) {
                self.0.set(()).ok();
            }
        }
        let turn = Arc::new(OnceLock::new());
        let ends = Ends(Arc::clone(&turn));
        let task = Self::reporting(move |_, tell| {
            let _even_on_a_panic = ends;
            tell(work());
        });
        TURN.set(Some(turn));
        task
    }

    /// The next report, if one has come.
    pub fn poll(&mut self) -> Option<T> {
        let report = self.reports.try_recv();
        self.is_running = !matches!(report, Err(TryRecvError::Disconnected));
        report.ok()
    }

    /// Waits for the next report. `None` once the work is over.
    pub async fn next(&mut self) -> Option<T> {
        self.reports.recv().await
    }

    /// The newest report since the last look.
    pub fn latest(&mut self) -> Option<T> {
        std::iter::from_fn(|| self.poll()).last()
    }

    /// Sets the work's stop flag. Its last reports still come.
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    /// Whether more may come, as of the last look.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// The answer of the task in `slot`, if it has come. A task that is over leaves the slot.
    pub fn take(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_mut()?.poll();
        slot.take_if(|task| answer.is_some() || !task.is_running);
        answer
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
        self.thread.unpark();
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::{sync::mpsc, time::Duration};

    use super::*;

    /// Calls `look` until it finds something.
    #[track_caller]
    pub(crate) fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
        let deadline = std::time::Instant::now() + Duration::from_secs(60);
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(std::time::Instant::now() < deadline, "it never came");
            thread::sleep(Duration::from_millis(2));
        }
    }

    #[test]
    fn each_report_wakes_the_owner_and_dropping_stops_the_work() {
        let ((wake, woken), (end, ended)) = (mpsc::channel(), mpsc::channel());
        wake_with(move || wake.send(()).unwrap_or(()));
        let mut task = Task::reporting(move |stop, tell| {
            [1, 2, 3].into_iter().for_each(tell);
            while !stop.load(Relaxed) {
                thread::park();
            }
            end.send(()).unwrap();
        });
        assert_eq!(woken.iter().take(3).count(), 3);
        assert_eq!((task.poll(), task.latest(), task.is_running()), (Some(1), Some(3), true));
        drop(task);
        ended.recv().unwrap();
    }

    #[test]
    fn work_in_turn_is_done_first_even_if_it_is_dropped_or_follows_a_panic() {
        let ((open, gate), (note, notes)) = (mpsc::channel(), mpsc::channel());
        let first = note.clone();
        Task::<()>::in_turn(|| panic!("on purpose"));
        Task::in_turn(move || gate.recv().map(|()| first.send("written")));
        let mut reading = Some(Task::start(move |_| note.send("read").ok()));
        open.send(()).unwrap();
        finish();
        assert_eq!(notes.try_recv(), Ok("written"));
        wait_for(|| Task::take(&mut reading));
        assert!(notes.try_recv() == Ok("read") && reading.is_none());
    }
}
