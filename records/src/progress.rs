//! Reports of long work, which may be cancelled.

use std::ops::ControlFlow;

/// How far long work has come: in bytes of a file, or in nodes of a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How much is done.
    pub done: u64,
    /// How much there is, unless that is unknown, as for a pipe.
    pub total: Option<u64>,
}

impl Progress {
    /// The share that is done, from 0 to 1.
    pub fn fraction(self) -> Option<f32> {
        Some((self.done as f32 / self.total?.max(1) as f32).min(1.0))
    }
}

/// How many nodes are handled between reports: a few milliseconds' worth.
pub(crate) const NODES_PER_REPORT: usize = 1 << 14;

/// Hears of progress, and breaks to cancel.
pub(crate) type Listener<'a> = dyn FnMut(Progress) -> ControlFlow<()> + 'a;
