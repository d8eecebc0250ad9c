//! Tells a driver which of its many sources have something new, so that it polls no others.

use std::{
    collections::{HashSet, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Wake, Waker},
};

use gomoku_protocol::PeerId;

/// A connection, or with `None` the source of new ones.
pub(crate) type Source = Option<PeerId>;

/// The sources that are ready, in their order, so that a busy one starves none.
#[derive(Clone, Default)]
pub(crate) struct ReadyQueue(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    order: VecDeque<Source>,
    waiting: HashSet<Source>,
    driver: Option<Waker>,
}

struct SourceWaker(ReadyQueue, Source);

impl Wake for SourceWaker {
    fn wake(self: Arc<Self>) {
        self.0.push(self.1);
    }
}

impl ReadyQueue {
    /// What `source` is to be polled with.
    pub(crate) fn waker(&self, source: Source) -> Waker {
        Arc::new(SourceWaker(self.clone(), source)).into()
    }

    pub(crate) fn push(&self, source: Source) {
        let mut queue = self.lock();
        if queue.waiting.insert(source) {
            queue.order.push_back(source);
        }
        let driver = queue.driver.take();
        drop(queue);
        driver.into_iter().for_each(Waker::wake);
    }

    pub(crate) fn count(&self) -> usize {
        self.lock().order.len()
    }

    pub(crate) fn next(&self) -> Option<Source> {
        let mut queue = self.lock();
        queue.order.pop_front().inspect(|source| _ = queue.waiting.remove(source))
    }

    /// Wakes `driver` once there is a source to poll.
    pub(crate) fn listen(&self, driver: &Waker) {
        let mut queue = self.lock();
        if queue.order.is_empty() {
            queue.driver = Some(driver.clone());
        } else {
            driver.wake_by_ref();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
