//! Dividing one step's nodes and time among many searches.

use std::time::Duration;

use web_time::Instant;

use crate::search::Limits;

/// What a part of the work may take.
#[derive(Clone, Copy)]
pub(super) struct Share {
    nodes: Option<u64>,
    time: Option<Duration>,
}

impl Share {
    /// All of `limits`, less a quarter of the time for the work between searches.
    pub(super) fn of(limits: Limits) -> Self {
        let end = limits.soft_deadline.into_iter().chain(limits.deadline).min();
        let time = end.map(|end| end.saturating_duration_since(Instant::now()) / 4 * 3);
        Self { nodes: limits.nodes, time }
    }

    pub(super) fn split(self, parts: usize) -> Self {
        let parts = parts.max(1) as u32;
        Self {
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            time: self.time.map(|time| time / parts),
        }
    }

    /// For a search that starts now.
    pub(super) fn limits(self, most_nodes: u64, deadline: Option<Instant>) -> Limits {
        let end = self.time.and_then(|time| Instant::now().checked_add(time));
        Limits {
            nodes: Some(self.nodes.unwrap_or(u64::MAX).min(most_nodes)),
            deadline: end.into_iter().chain(deadline).min(),
            ..Limits::default()
        }
    }
}
