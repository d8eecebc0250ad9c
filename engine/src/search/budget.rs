//! When a search must end.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

/// The limits of one search. It ends at the first that it meets; the default has none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    /// Iterations.
    pub(crate) depth: Option<u32>,
    /// Nodes for each thread. A node is a move made on the board.
    pub(crate) nodes: Option<u64>,
    /// No iteration begins after this, unless the last one changed its mind.
    pub(crate) soft_deadline: Option<Instant>,
    pub(crate) deadline: Option<Instant>,
}

impl Limits {
    pub(crate) fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// Counts one thread's nodes against the limits.
pub(super) struct Budget<'a> {
    pub(super) limits: Limits,
    /// The caller's flag, and the one that ends the helper threads.
    flags: [&'a AtomicBool; 2],
    nodes: u64,
    next_check: u64,
    is_spent: bool,
}

impl<'a> Budget<'a> {
    /// Well under a millisecond's worth.
    const NODES_BETWEEN_CHECKS: u64 = 256;

    pub(super) fn new(limits: Limits, flags: [&'a AtomicBool; 2]) -> Self {
        Self { limits, flags, nodes: 0, next_check: 0, is_spent: false }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_spent
    }

    #[inline]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        self.next_check = most.min(self.nodes + Self::NODES_BETWEEN_CHECKS);
        self.is_spent |= self.nodes >= most
            || self.flags.iter().any(|flag| flag.load(Relaxed))
            || self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }
}
