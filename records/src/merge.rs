//! Merges one tree into another.

use std::{borrow::Cow, collections::HashMap};

use gomoku_rules::{Color, Move, Point, Size, Symmetry};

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
    /// marks go where this has none. A line that is one of this record's in another orientation
    /// is turned to join it.
    pub fn merge(&mut self, other: &Self) -> Result<usize, MergeError> {
        if other.size() != self.size() {
            return Err(MergeError::BoardSize(other.size()));
        }
        let start = Source::new(other, other.root());
        let start = start.turns_onto(self, self.root()).next().ok_or(MergeError::Start)?;
        let mut merged = self.clone();
        let mut copies = Copies::default();
        merged.absorb(self.root(), start);
        let mut waiting = Vec::from_iter(start.first_child().map(|first| (first, self.root())));
        while let Some((from, parent)) = waiting.pop() {
            waiting.extend(other.next_sibling(from.node).map(|node| (from.at(node), parent)));
            // Only lines that were here before count, or the other's own twins would collapse.
            let is_old = parent.index() < self.node_count();
            let from = is_old.then(|| self.joining(parent, from)).flatten().unwrap_or(from);
            let node = merged.take_node(parent, from, &mut copies);
            waiting.extend(from.first_child().map(|child| (child, node)));
        }
        if merged.node_count() > limits::NODES {
            return Err(MergeError::TooLarge);
        }
        let added = merged.node_count() - self.node_count();
        *self = merged;
        Ok(added)
    }

    /// `from` turned so that it is a move that follows `parent`, if it is none as it lies.
    fn joining<'a>(&self, parent: NodeId, from: Source<'a>) -> Option<Source<'a>> {
        let before = from.at(from.record.parent(from.node)?);
        let is_here = |from: &Source<'_>| self.counterpart(parent, *from).is_some();
        let mut all = Symmetry::ALL.into_iter().map(|turn| Source { turn, ..from });
        // Comparing positions is slow, and seldom needed.
        if from.is_remark() || is_here(&from) || !all.any(|turned| is_here(&turned)) {
            return None;
        }
        before.turns_onto(self, parent).map(|turned| turned.at(from.node)).find(is_here)
    }

    /// The first of the nodes that follow `node` to pass `test`, looking through remarks.
    fn find_after(&self, node: NodeId, test: impl Fn(Source<'_>) -> bool) -> Option<NodeId> {
        let (mut next, mut waiting) = (self.children(node).next(), Vec::new());
        while let Some(node) = next.or_else(|| waiting.pop()) {
            let own = Source::new(self, node);
            if test(own) {
                return Some(node);
            }
            waiting.extend(self.children(node).next().filter(|_| own.is_remark()));
            next = self.next_sibling(node);
        }
        None
    }

    fn counterpart(&self, parent: NodeId, from: Source<'_>) -> Option<NodeId> {
        let (played, effect) = (from.played(), from.effect());
        self.find_after(parent, |own| own.played() == played && own.effect() == effect)
    }

    /// The node under `parent` that stands for `from`, added if need be, with all that `from`
    /// says. A node that only holds remarks is `parent` itself.
    pub(crate) fn take_node(
        &mut self,
        parent: NodeId,
        from: Source<'_>,
        copies: &mut Copies,
    ) -> NodeId {
        if from.is_remark() {
            let said = from.properties();
            let says_it = |own: Source<'_>| own.is_remark() && own.properties() == said;
            if self.find_after(parent, says_it).is_none() {
                self.absorb(parent, from);
            }
            return parent;
        }
        if let Some(node) = self.counterpart(parent, from) {
            self.absorb(node, from);
            return node;
        }
        let node = self.append(parent, from.played());
        if !from.record.properties(from.node).is_empty() {
            let slot = (from.record.slot_of(from.node), from.turn);
            let copy = copies.0.entry(slot).or_insert_with(|| {
                self.share(from.properties().rewritten(|name, values| {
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
    pub(crate) fn absorb(&mut self, node: NodeId, source: Source<'_>) {
        let Source { record: other, node: from, .. } = source;
        if other.properties(from).is_empty() || *source.properties() == *self.properties(node) {
            return;
        }
        let (comment, theirs) = (self.comment(node), other.comment(from));
        if !format!("\n{comment}\n").contains(&format!("\n{theirs}\n")) && !theirs.is_empty() {
            self.set_comment(node, format!("{comment}\n{theirs}").trim_start_matches('\n'));
        }
        let mut labels = self.labels(node);
        let known = labels.len();
        for (point, text) in other.labels(from) {
            let label = (source.point(point), text);
            labels.extend(labels.iter().all(|(point, _)| *point != label.0).then_some(label));
        }
        if labels.len() > known {
            self.set_labels(node, &labels);
        }
        for (point, mark) in other.marks(from) {
            let point = source.point(point);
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
pub(crate) struct Copies(HashMap<(usize, Symmetry), SharedProperties>);

/// A node to take from, and how it is turned on the way.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    record: &'a Record,
    node: NodeId,
    turn: Symmetry,
}

impl<'a> Source<'a> {
    pub(crate) fn new(record: &'a Record, node: NodeId) -> Self {
        Self { record, node, turn: Symmetry::IDENTITY }
    }

    fn at(self, node: NodeId) -> Self {
        Self { node, ..self }
    }

    fn first_child(self) -> Option<Self> {
        self.record.children(self.node).next().map(|child| self.at(child))
    }

    /// Each way to turn it that gives the position at `node` of `record`.
    fn turns_onto(self, record: &Record, node: NodeId) -> impl Iterator<Item = Self> + use<'a> {
        let ((board, to_move), wanted) =
            (self.record.position_at(self.node), record.position_at(node));
        let fits = move |&turn: &Symmetry| (board.turned(turn), to_move) == wanted;
        Symmetry::ALL.into_iter().filter(fits).map(move |turn| Self { turn, ..self })
    }

    fn point(self, point: Point) -> Point {
        self.turn.apply(self.record.size(), point)
    }

    fn played(self) -> Option<(Color, Move)> {
        let (color, played) = self.record.played(self.node)?;
        Some((color, played.point().map_or(played, |point| self.point(point).into())))
    }

    fn properties(self) -> Cow<'a, Properties> {
        let properties = self.record.properties(self.node);
        if self.turn == Symmetry::IDENTITY || properties.is_empty() {
            return Cow::Borrowed(properties);
        }
        Cow::Owned(properties.turned(self.record.size(), self.turn))
    }

    /// What it does to the position apart from its move, as text to compare.
    fn effect(self) -> String {
        let keys =
            [Key::ADD_BLACK, Key::ADD_WHITE, Key::ADD_EMPTY, Key::TO_MOVE, UNPLAYABLE, NO_MOVE];
        let counts = |(name, _): &(&str, &str)| keys.iter().any(|key| key.name() == *name);
        if !self.record.properties(self.node).entries().any(|entry| counts(&entry)) {
            return String::new();
        }
        let properties = self.properties();
        properties.entries().filter(counts).flat_map(|(name, values)| [name, values]).collect()
    }

    fn is_remark(self) -> bool {
        self.played().is_none() && self.effect().is_empty()
    }
}
