//! Finds a position in a record, in any orientation and by any order of moves.

use std::{convert::Infallible, ops::ControlFlow};

use gomoku_rules::{Board, Color, Move, Symmetry};

use crate::{NodeId, Position, Progress, Record, progress::NODES_PER_REPORT, trail::Trail};

/// Nodes that were added since the index was made are looked at one by one, up to this many.
const MOST_ADDED: usize = 2000;

/// A node that has the position that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    /// The node.
    pub node: NodeId,
    /// Takes the node's points, and those of all below it, to the board that was asked for.
    pub symmetry: Symmetry,
}

/// The positions of one record, in 8 bytes a node.
///
/// What it finds is checked against the record, so it may be used through any edit, undo or turn.
/// Nodes that are added later are found too, until it [is stale](Index::is_stale).
#[derive(Clone, Debug)]
pub struct Index {
    /// Half of a position's key, then the node. Sorted.
    entries: Vec<u64>,
    /// How many nodes the record had had when it was indexed.
    known: usize,
}

impl Index {
    /// Indexes every node of `record`.
    pub fn new(record: &Record) -> Self {
        let never_cancel = |_| ControlFlow::<Infallible>::Continue(());
        let ControlFlow::Continue(index) = Self::build(record, never_cancel);
        index
    }

    /// As [`Index::new`], but calls `listener` often, and gives up if that breaks.
    pub fn with_progress(
        record: &Record,
        listener: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Self> {
        Self::build(record, listener).continue_value()
    }

    /// Whether the index should be made again, as it may miss nodes: after a large merge, or when
    /// nodes that it was made with have been undone. Ask after each edit and undo.
    pub fn is_stale(&self, record: &Record) -> bool {
        !(self.known..=self.known + MOST_ADDED).contains(&record.node_count())
    }

    /// The nodes of `record` that have these stones and this colour to move, the oldest first.
    pub fn find<'a>(
        &'a self,
        record: &'a Record,
        board: &'a Board,
        to_move: Color,
    ) -> impl Iterator<Item = Occurrence> + 'a {
        let key = short_key(&Position::of(board, to_move));
        let first = self.entries.partition_point(|&entry| entry < key);
        let same = self.entries[first..].iter().take_while(move |&&entry| entry >> 32 == key >> 32);
        let added = (self.known..record.node_count()).take(MOST_ADDED);
        let nodes = same.map(|&entry| entry as u32 as usize).chain(added).map(NodeId::from_index);
        let stones: Vec<_> = board.stones().collect();
        nodes.filter(move |&node| record.contains(node)).filter_map(move |node| {
            let (found, color) = record.position_at(node);
            let fits = |symmetry: &Symmetry| {
                let back = |point| symmetry.inverse().apply(board.size(), point);
                stones.iter().all(|&(point, stone)| found.get(back(point)) == Some(stone))
            };
            let symmetry = Symmetry::ALL.into_iter().find(fits)?;
            let is_same = found.size() == board.size() && found.stones().count() == stones.len();
            (is_same && color == to_move).then_some(Occurrence { node, symmetry })
        })
    }

    /// Each move that `record` has for this position anywhere, turned to fit `board`, with the
    /// first node that holds it.
    pub fn continuations(
        &self,
        record: &Record,
        board: &Board,
        to_move: Color,
    ) -> Vec<(Move, Occurrence)> {
        let mut moves: Vec<(Move, Occurrence)> = Vec::new();
        for Occurrence { node, symmetry } in self.find(record, board, to_move) {
            for node in record.children(node) {
                let Some((_, played)) = record.played(node) else { continue };
                let turned = played.point().map(|point| symmetry.apply(board.size(), point));
                let played = turned.map_or(played, Move::Place);
                if moves.iter().all(|&(known, _)| known != played) {
                    moves.push((played, Occurrence { node, symmetry }));
                }
            }
        }
        moves
    }

    fn build<B>(
        record: &Record,
        mut listener: impl FnMut(Progress) -> ControlFlow<B>,
    ) -> ControlFlow<B, Self> {
        let mut entries: Vec<u64> = Vec::with_capacity(record.node_count());
        let total = Some(record.node_count() as u64);
        let mut trail = Trail::new(record.size());
        let mut waiting = vec![(record.root(), trail.moment(), Position::new(record.size()))];
        while let Some((node, before, mut position)) = waiting.pop() {
            if entries.len().is_multiple_of(NODES_PER_REPORT) {
                listener(Progress { done: entries.len() as u64, total })?;
            }
            waiting.extend(record.next_sibling(node).map(|sibling| (sibling, before, position)));
            trail.go_back(before);
            let (properties, played) = (record.properties(node), record.played(node));
            let is_vacant =
                |played: Move| played.point().is_none_or(|p| trail.board().is_vacant(p));
            let is_plain = !properties.changes_position() && played.is_none_or(|m| is_vacant(m.1));
            match played {
                _ if !is_plain => {
                    trail.enter(properties, played);
                    position = Position::of(trail.board(), trail.to_move());
                }
                Some((color, played)) => {
                    trail.play(color, played);
                    position.play(color, played);
                }
                None => {}
            }
            entries.push(short_key(&position) | node.index() as u64);
            waiting.extend(
                record.children(node).next().map(|child| (child, trail.moment(), position)),
            );
        }
        entries.sort_unstable();
        ControlFlow::Continue(Self { entries, known: record.node_count() })
    }
}

/// The upper half of the position's key.
fn short_key(position: &Position) -> u64 {
    position.key().0 >> 32 << 32
}
