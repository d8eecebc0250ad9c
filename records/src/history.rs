//! Undo and redo for any edit of a record.

use std::{collections::VecDeque, mem};

use crate::{NodeId, Record};

/// How many edits can be undone.
const DEPTH: usize = 200;

/// The states of a record before its latest 200 edits, each with the node that was on show.
/// They share their memory with the record, so each costs little more than its edit changed.
///
/// ```
/// use gomoku_records::{History, Record};
///
/// let (mut record, mut history) = (Record::new(Default::default()), History::default());
/// let mut cursor = record.root();
/// history.remember(&record, cursor);
/// cursor = record.play(cursor, "h8".parse()?)?;
/// assert!(history.undo(&mut record, &mut cursor));
/// assert_eq!((record.moves().count(), cursor), (0, record.root()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct History {
    earlier: VecDeque<(Record, NodeId)>,
    undone: Vec<(Record, NodeId)>,
}

impl History {
    /// Takes the state before an edit, or before several that are to be undone together.
    pub fn remember(&mut self, record: &Record, cursor: NodeId) {
        if self.earlier.len() == DEPTH {
            self.earlier.pop_front();
        }
        self.earlier.push_back((record.clone(), cursor));
        self.undone.clear();
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is an edit to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the latest edit, if there is one. Nodes that it added no longer exist: ask
    /// [`Record::contains`] before using any other that was kept.
    pub fn undo(&mut self, record: &mut Record, cursor: &mut NodeId) -> bool {
        let state = self.earlier.pop_back();
        state.map(|state| self.undone.push(exchange(state, record, cursor))).is_some()
    }

    /// Makes the edit that was last undone again, if there is one.
    pub fn redo(&mut self, record: &mut Record, cursor: &mut NodeId) -> bool {
        let state = self.undone.pop();
        state.map(|state| self.earlier.push_back(exchange(state, record, cursor))).is_some()
    }
}

fn exchange(state: (Record, NodeId), record: &mut Record, cursor: &mut NodeId) -> (Record, NodeId) {
    (mem::replace(record, state.0), mem::replace(cursor, state.1))
}
