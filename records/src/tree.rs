//! The game tree: nodes in one array, so that no depth can overflow the stack.

use std::{borrow::Cow, iter, num::NonZeroU32};

use gomoku_rules::{Color, Move, Point, Rule, Size};

use crate::{Key, properties::Properties, sgf_point};

/// A node of one [`Record`]. It stays valid through every edit; using it on another record may
/// panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    const ROOT: Self = Self(NonZeroU32::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    played: Option<(Color, Move)>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// An index into the record's properties. Most nodes share the first, which stays empty.
    properties: u32,
}

/// One game with its variations.
///
/// A node holds at most one move, and any properties. The root holds no move; its properties
/// describe the game. Each node's first child continues its line, and the line from the root is
/// the main line.
#[derive(Clone, Debug)]
pub struct Record {
    size: Size,
    nodes: Vec<Node>,
    properties: Vec<Properties>,
    /// The rule to replay by when the record names none.
    pub(crate) inferred_rule: Rule,
}

impl Record {
    /// An empty board, with no rule named.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            nodes: vec![Node::default()],
            properties: vec![Properties::default()],
            inferred_rule: Rule::default(),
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

    /// Replaces the node's comment. A blank one removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.properties_mut(node).set_text(Key::COMMENT, comment);
    }

    /// The text that the node puts on points of the board.
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        let label = |value: Cow<'_, str>| {
            let (point, text) = value.split_once(':')?;
            Some((sgf_point::parse(point, self.size).ok()?, text.to_owned()))
        };
        self.values(node, Key::LABEL).filter_map(label).collect()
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
        self.properties_mut(node).set(key, values);
    }

    /// Removes one of the node's properties.
    pub fn unset(&mut self, node: NodeId, key: Key) {
        self.set_values(node, key, None::<&str>);
    }

    /// Takes `node` and all below it out of the tree. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let others = self.children(parent).filter(|&child| child != node).collect();
        self.relink(parent, others);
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

    pub(crate) fn append(&mut self, parent: NodeId, played: Option<(Color, Move)>) -> NodeId {
        let node = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        self.nodes.push(Node { played, parent: Some(parent), ..Node::default() });
        self.link(parent, node);
        node
    }

    pub(crate) fn make_first(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let others = self.children(parent).filter(|&child| child != node);
        self.relink(parent, iter::once(node).chain(others).collect());
    }

    pub(crate) fn properties(&self, node: NodeId) -> &Properties {
        &self.properties[self.node(node).properties as usize]
    }

    pub(crate) fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        let index = &mut self.nodes[node.index()].properties;
        if *index == 0 {
            *index = self.properties.len() as u32;
            self.properties.push(Properties::default());
        }
        &mut self.properties[*index as usize]
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    fn link(&mut self, parent: NodeId, child: NodeId) {
        self.nodes[child.index()].next_sibling = None;
        match self.nodes[parent.index()].last_child.replace(child) {
            Some(previous) => self.nodes[previous.index()].next_sibling = Some(child),
            None => self.nodes[parent.index()].first_child = Some(child),
        }
    }

    fn relink(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let node = &mut self.nodes[parent.index()];
        (node.first_child, node.last_child) = (None, None);
        for child in children {
            self.link(parent, child);
        }
    }
}
