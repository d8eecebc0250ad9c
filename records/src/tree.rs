//! The game tree: nodes in one array, so that no depth can overflow the stack.

use std::{borrow::Cow, iter, num::NonZeroU32, sync::Arc};

use gomoku_rules::{Color, Move, Point, Rule, Size};

use crate::{Key, pages::Pages, properties::Properties};

/// A node of one [`Record`]. It stays valid through every edit and in copies of the record; using it on another record may
/// panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    const ROOT: Self = Self(NonZeroU32::MIN);

    pub(crate) fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    played: Option<(Color, Move)>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// An index into the record's properties. Most nodes share the first, which stays empty.
    properties: u32,
}

/// Properties that any number of a record's nodes can have at no further cost.
#[derive(Clone, Copy)]
pub(crate) struct SharedProperties(u32);

#[derive(Clone, Debug)]
struct Slot {
    /// Shared with copies of the record, so that a long comment is never copied with it.
    properties: Arc<Properties>,
    /// Whether several nodes may refer to this slot.
    is_shared: bool,
}

/// One game with its variations.
///
/// A node holds at most one move, and any properties. The root holds no move; its properties
/// describe the game. Each node's first child continues its line, and the line from the root is
/// the main line.
///
/// Copies share their memory until they are changed, so a copy of the largest library is made in
/// a fraction of a millisecond: to undo to, or to save on another thread.
#[derive(Clone, Debug)]
pub struct Record {
    size: Size,
    nodes: Pages<Node>,
    slots: Pages<Slot>,
    /// The rule to replay by when the record names none.
    pub(crate) inferred_rule: Rule,
    /// Whether the reader found that Renju and another rule both fit.
    pub(crate) is_rule_open: bool,
}

impl Record {
    /// An empty board, with no rule named.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            nodes: Pages::new(Node::default()),
            slots: Pages::new(Slot { properties: Arc::default(), is_shared: true }),
            inferred_rule: Rule::default(),
            is_rule_open: false,
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The node before the first move.
    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    /// Whether `node` is in the tree: it is not once it or a node before it has been removed, or
    /// the edit that added it has been undone.
    pub fn contains(&self, node: NodeId) -> bool {
        node.index() < self.nodes.len()
            && iter::successors(Some(node), |&node| self.parent(node))
                .all(|node| self.is_linked(node))
    }

    /// The node before `node`.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The nodes that can follow `node`, its own line's first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        iter::successors(self.node(node).first_child, |&child| self.next_sibling(child))
    }

    /// The next child of the node's parent.
    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling
    }

    /// `node`, its first child, and so on.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        iter::successors(Some(node), |&node| self.node(node).first_child)
    }

    /// The last node of [`Record::line_from`].
    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        self.line_from(node).last().unwrap_or(node)
    }

    /// The nodes of the main line, the root first.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.line_from(self.root())
    }

    /// The stones and passes of the main line.
    pub fn moves(&self) -> impl Iterator<Item = (Color, Move)> + '_ {
        self.main_line().filter_map(|node| self.played(node))
    }

    /// The nodes from the root to `node`, both included.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// `top` and every node below it, each before its children.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        iter::successors(Some(top), move |&node| {
            self.node(node).first_child.or_else(|| {
                iter::successors(Some(node), |&node| self.parent(node))
                    .take_while(|&ancestor| ancestor != top)
                    .find_map(|ancestor| self.next_sibling(ancestor))
            })
        })
    }

    /// The node's stone or pass.
    pub fn played(&self, node: NodeId) -> Option<(Color, Move)> {
        self.node(node).played
    }

    /// The node's comment, or nothing.
    pub fn comment(&self, node: NodeId) -> String {
        self.values(node, Key::COMMENT).collect::<Vec<_>>().join("\n")
    }

    /// Whether the node has a comment. It takes no longer for a long one.
    pub fn has_comment(&self, node: NodeId) -> bool {
        self.properties(node).has(Key::COMMENT)
    }

    /// Replaces the node's comment. A blank one removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.properties_mut(node).set_text(Key::COMMENT, comment);
    }

    /// The stones that the node puts on the board, or takes off it, before its move.
    pub fn set_up(&self, node: NodeId) -> impl Iterator<Item = (Point, Option<Color>)> + '_ {
        self.properties(node).set_up(self.size)
    }

    /// Whether the node holds neither a move nor a property.
    pub fn is_blank(&self, node: NodeId) -> bool {
        self.played(node).is_none() && self.properties(node).is_empty()
    }

    /// The first value of one of the node's properties.
    pub fn get(&self, node: NodeId, key: Key) -> Option<Cow<'_, str>> {
        self.properties(node).get(key)
    }

    /// Every value of one of the node's properties.
    pub fn values(&self, node: NodeId, key: Key) -> impl Iterator<Item = Cow<'_, str>> {
        self.properties(node).values(key)
    }

    /// Gives one of the node's properties this one value.
    pub fn set(&mut self, node: NodeId, key: Key, value: &str) {
        self.set_values(node, key, [value]);
    }

    /// Replaces the values of one of the node's properties.
    pub fn set_values(
        &mut self,
        node: NodeId,
        key: Key,
        values: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        let mut values = values.into_iter().peekable();
        if values.peek().is_some() || self.properties(node).has(key) {
            self.properties_mut(node).set(key, values);
        }
    }

    /// Removes one of the node's properties.
    pub fn unset(&mut self, node: NodeId, key: Key) {
        self.set_values(node, key, None::<&str>);
    }

    /// Takes `node` and all below it out of the tree. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node).filter(|_| self.is_linked(node)) else { return };
        let elder = self.children(parent).take_while(|&child| child != node).last();
        let younger = self.nodes[node.index()].next_sibling.take();
        *self.link_after(parent, elder) = younger;
    }

    /// Makes the line through `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        for node in self.path_to(node) {
            self.make_first(node);
        }
    }

    /// Ends the main line with a blank node, so that a move added after its last move is a
    /// variation, and not part of the game as it was played.
    pub fn close_main_line(&mut self) {
        let last = self.end_of_line(self.root());
        if last == self.root() || !self.is_blank(last) {
            self.append(last, None);
        }
    }

    /// Adds a last child, whose move is not judged. See [`Record::play`] for one that is.
    pub fn append(&mut self, parent: NodeId, played: Option<(Color, Move)>) -> NodeId {
        self.insert(parent, self.children(parent).last(), played)
    }

    /// Adds a child after `elder`, or else first.
    pub(crate) fn insert(
        &mut self,
        parent: NodeId,
        elder: Option<NodeId>,
        played: Option<(Color, Move)>,
    ) -> NodeId {
        let node = NodeId::from_index(self.nodes.len());
        let next_sibling = self.link_after(parent, elder).replace(node);
        self.nodes.push(Node { played, parent: Some(parent), next_sibling, ..Node::default() });
        node
    }

    pub(crate) fn make_first(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        if self.children(parent).next() != Some(node) {
            self.remove(node);
            self.nodes[node.index()].next_sibling = self.link_after(parent, None).replace(node);
        }
    }

    pub(crate) fn properties(&self, node: NodeId) -> &Properties {
        &self.slots[self.node(node).properties as usize].properties
    }

    pub(crate) fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        let mut index = self.node(node).properties as usize;
        if self.slots[index].is_shared {
            index = self.slots.push(Slot { is_shared: false, ..self.slots[index].clone() });
            self.nodes[node.index()].properties = index as u32;
        }
        Arc::make_mut(&mut self.slots[index].properties)
    }

    pub(crate) fn share(&mut self, properties: Properties) -> SharedProperties {
        let slot = Slot { properties: Arc::new(properties), is_shared: true };
        SharedProperties(self.slots.push(slot) as u32)
    }

    pub(crate) fn attach(&mut self, node: NodeId, properties: SharedProperties) {
        self.nodes[node.index()].properties = properties.0;
    }

    /// The same number for nodes that share their properties.
    pub(crate) fn slot_of(&self, node: NodeId) -> usize {
        self.node(node).properties as usize
    }

    /// How many nodes there have been, removed ones included.
    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Changes every move, and every node's properties.
    pub(crate) fn rewrite(
        &mut self,
        change_move: impl Fn(Move) -> Move,
        change_properties: impl Fn(&Properties) -> Properties,
    ) {
        for node in self.nodes.iter_mut() {
            node.played = node.played.map(|(color, played)| (color, change_move(played)));
        }
        for slot in self.slots.iter_mut() {
            slot.properties = Arc::new(change_properties(&slot.properties));
        }
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    /// Whether the node is still among its parent's children.
    fn is_linked(&self, node: NodeId) -> bool {
        self.parent(node).is_none_or(|parent| self.children(parent).any(|child| child == node))
    }

    /// The link that leads to the child after `elder`, or else to the first.
    fn link_after(&mut self, parent: NodeId, elder: Option<NodeId>) -> &mut Option<NodeId> {
        match elder {
            Some(elder) => &mut self.nodes[elder.index()].next_sibling,
            None => &mut self.nodes[parent.index()].first_child,
        }
    }
}
