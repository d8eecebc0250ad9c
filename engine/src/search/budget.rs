//! When a search must end.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use web_time::Instant;

/// The limits of one search. It ends at the first that it meets; the default has none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    /// Iterations.
    pub(crate) depth: Option<u32>,
    /// Nodes for each thread. A node is a move made on the board.
    pub(crate) nodes: Option<u64>,
    /// When to aim to end: sooner if the choice is settled, and later if it is not.
    pub(crate) soft_deadline: Option<Instant>,
    pub(crate) deadline: Option<Instant>,
}

impl Limits {
    pub(crate) fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    pub(crate) fn is_overdue(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Counts one thread's nodes against the limits.
pub(super) struct Budget<'a> {
    pub(super) limits: Limits,
    /// The caller's flag, and the one that ends the helper threads.
    flags: [&'a AtomicBool; 2],
    start: Instant,
    nodes: u64,
    next_check: u64,
    is_spent: bool,
}

impl<'a> Budget<'a> {
    /// Well under a millisecond's worth.
    const NODES_BETWEEN_CHECKS: u64 = 256;

    pub(super) fn new(limits: Limits, flags: [&'a AtomicBool; 2]) -> Self {
        Self { limits, flags, start: Instant::now(), nodes: 0, next_check: 0, is_spent: false }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// Whether `share` of the time up to the soft deadline has passed.
    pub(super) fn is_past(&self, share: f32) -> bool {
        let usual = self.limits.soft_deadline.map(|end| end.saturating_duration_since(self.start));
        usual.is_some_and(|usual| self.start.elapsed().as_secs_f32() >= usual.as_secs_f32() * share)
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        // Any of the first nodes may wait for the system to clear a large page of a new table.
        let gap = (self.nodes / 128).clamp(1, Self::NODES_BETWEEN_CHECKS);
        self.next_check = most.min(self.nodes + gap);
        self.is_spent |= self.nodes >= most
            || self.flags.iter().any(|flag| flag.load(Relaxed))
            || self.limits.is_overdue();
    }
}
