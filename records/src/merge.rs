//! Merges one tree into another.

use std::collections::HashMap;

use gomoku_rules::{Color, Move, Size};

use crate::{
    Key, NodeId, Record, limits,
    properties::Properties,
    renlib::{NO_MOVE, UNPLAYABLE},
    tree::SharedProperties,
};

/// What belongs to one game, and not to its position: clocks, steps of the opening and reviews.
const OF_ONE_GAME: [&str; 7] =
    ["BL", "WL", "GKTIME", "GKNUMBER", "GKSWAP", "GKPROPOSE", "GKREVIEW"];

/// Why two records cannot be merged. Neither is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// The other record is on a board of this size.
    #[error("the other record is on another board, {0}x{0}")]
    BoardSize(Size),
    /// They begin with different stones, or a different colour to move.
    #[error("the other record begins from another position")]
    Start,
    /// Together they are past [`limits::NODES`].
    #[error("together they are too large: the limit is {} nodes", limits::NODES)]
    TooLarge,
}

impl Record {
    /// Adds the lines of `other` that this record lacks, as last variations, and returns how many
    /// nodes that takes. Where both have a node, comments are joined, and the other's labels and
    /// marks go where this has none. Lines must match move for move.
    pub fn merge(&mut self, other: &Self) -> Result<usize, MergeError> {
        if other.size() != self.size() {
            return Err(MergeError::BoardSize(other.size()));
        }
        if other.position_at(other.root()) != self.position_at(self.root()) {
            return Err(MergeError::Start);
        }
        let mut merged = self.clone();
        let mut copies = Copies::default();
        merged.absorb(self.root(), other, other.root());
        let mut waiting =
            Vec::from_iter(other.children(other.root()).next().map(|first| (first, self.root())));
        while let Some((from, parent)) = waiting.pop() {
            let node = merged.take_node(parent, other, from, &mut copies);
            waiting.extend(other.next_sibling(from).map(|sibling| (sibling, parent)));
            waiting.extend(other.children(from).next().map(|child| (child, node)));
        }
        if merged.node_count() > limits::NODES {
            return Err(MergeError::TooLarge);
        }
        let added = merged.node_count() - self.node_count();
        *self = merged;
        Ok(added)
    }

    /// The node under `parent` that stands for `from`, added if need be, with all that `from`
    /// says. A node that only holds remarks is `parent` itself.
    pub(crate) fn take_node(
        &mut self,
        parent: NodeId,
        other: &Self,
        from: NodeId,
        copies: &mut Copies,
    ) -> NodeId {
        let (played, effect) = (other.played(from), effect(other.properties(from)));
        let is_same = |&child: &NodeId| {
            self.played(child) == played && self::effect(self.properties(child)) == effect
        };
        let is_remark = played.is_none() && effect.is_empty();
        if let Some(node) =
            if is_remark { Some(parent) } else { self.children(parent).find(is_same) }
        {
            self.absorb(node, other, from);
            return node;
        }
        let node = self.append(parent, played);
        if !other.properties(from).is_empty() {
            let copy = copies.0.entry(other.slot_of(from)).or_insert_with(|| {
                self.share(other.properties(from).rewritten(|name, values| {
                    (!OF_ONE_GAME.contains(&name)).then(|| values.to_owned())
                }))
            });
            self.attach(node, *copy);
        }
        node
    }

    /// The child that holds `played`, added if need be.
    pub(crate) fn child_with(&mut self, parent: NodeId, played: (Color, Move)) -> NodeId {
        let found = self.children(parent).find(|&child| self.played(child) == Some(played));
        found.unwrap_or_else(|| self.append(parent, Some(played)))
    }

    /// Gives `node` the remarks of `from` that it lacks.
    pub(crate) fn absorb(&mut self, node: NodeId, other: &Self, from: NodeId) {
        if other.properties(from).is_empty() || other.properties(from) == self.properties(node) {
            return;
        }
        let (comment, theirs) = (self.comment(node), other.comment(from));
        if !format!("\n{comment}\n").contains(&format!("\n{theirs}\n")) && !theirs.is_empty() {
            self.set_comment(node, format!("{comment}\n{theirs}").trim_start_matches('\n'));
        }
        let mut labels = self.labels(node);
        let known = labels.len();
        for label in other.labels(from) {
            labels.extend(labels.iter().all(|(point, _)| *point != label.0).then_some(label));
        }
        if labels.len() > known {
            self.set_labels(node, &labels);
        }
        for (point, mark) in other.marks(from) {
            if self.marks(node).iter().all(|&(marked, _)| marked != point) {
                self.set_mark(node, point, Some(mark));
            }
        }
        for key in [Key::NODE_NAME, Key::HOTSPOT] {
            if !self.properties(node).has(key) {
                self.set_values(node, key, other.values(from, key));
            }
        }
    }
}

/// The properties that have been copied, by their slot in the record that they come from.
#[derive(Default)]
pub(crate) struct Copies(HashMap<usize, SharedProperties>);

/// What a node does to the position apart from its move, as text to compare.
fn effect(properties: &Properties) -> String {
    let keys = [Key::ADD_BLACK, Key::ADD_WHITE, Key::ADD_EMPTY, Key::TO_MOVE, UNPLAYABLE, NO_MOVE];
    let counts = |(name, _): &(&str, &str)| keys.iter().any(|key| key.name() == *name);
    properties.entries().filter(counts).flat_map(|(name, values)| [name, values]).collect()
}
