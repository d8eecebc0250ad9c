//! What a node draws on the board: labels and marks.

use std::borrow::Cow;

use gomoku_rules::Point;

use crate::{Key, NodeId, Record, sgf_point};

/// A shape drawn on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// ○
    Circle,
    /// △
    Triangle,
    /// □
    Square,
    /// ×
    Cross,
}

impl Mark {
    /// Every mark.
    pub const ALL: &[Self] = &[Self::Circle, Self::Triangle, Self::Square, Self::Cross];

    const fn key(self) -> Key {
        match self {
            Self::Circle => Key::new("CR"),
            Self::Triangle => Key::new("TR"),
            Self::Square => Key::new("SQ"),
            Self::Cross => Key::new("MA"),
        }
    }
}

impl Record {
    /// The text that the node puts on points of the board.
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        let label = |value: Cow<'_, str>| {
            let (point, text) = value.split_once(':')?;
            Some((sgf_point::parse(point, self.size()).ok()?, text.to_owned()))
        };
        self.values(node, Key::LABEL).filter_map(label).collect()
    }

    /// The node's labels, and on other points the names of the moves that can follow. That is
    /// how a library labels its moves.
    pub fn labels_shown(&self, node: NodeId) -> Vec<(Point, String)> {
        let mut labels = self.labels(node);
        for child in self.children(node) {
            if let Some(name) = self.get(child, Key::NODE_NAME)
                && let Some(point) = self.played(child).and_then(|(_, played)| played.point())
                && labels.iter().all(|(labelled, _)| *labelled != point)
            {
                labels.push((point, name.into_owned()));
            }
        }
        labels
    }

    /// Replaces what [`Record::labels_shown`] has on `point`. Blank text removes it.
    pub fn set_label(&mut self, node: NodeId, point: Point, text: &str) {
        let size = self.size();
        let mut labels = self.labels(node);
        labels.retain(|(labelled, _)| *labelled != point);
        let is_there = |&child: &NodeId| self.played(child).is_some_and(|m| m.1 == point.into());
        let named = self
            .children(node)
            .filter(is_there)
            .find(|&child| self.properties(child).has(Key::NODE_NAME));
        match named {
            Some(child) => self.properties_mut(child).set_text(Key::NODE_NAME, text.trim()),
            None if text.trim().is_empty() || !size.contains(point) => {}
            None => labels.push((point, text.trim().to_owned())),
        }
        self.set_labels(node, &labels);
    }

    /// The shapes that the node draws.
    pub fn marks(&self, node: NodeId) -> Vec<(Point, Mark)> {
        let marked = |&mark: &Mark| self.marked(node, mark).map(move |point| (point, mark));
        Mark::ALL.iter().flat_map(marked).collect()
    }

    /// Replaces the node's mark on `point`, or removes it.
    pub fn set_mark(&mut self, node: NodeId, point: Point, mark: Option<Mark>) {
        let size = self.size();
        for &shape in Mark::ALL {
            let mut points: Vec<_> = self.marked(node, shape).filter(|&p| p != point).collect();
            points.extend((mark == Some(shape) && size.contains(point)).then_some(point));
            let values = points.into_iter().map(|point| sgf_point::format(point, size));
            self.set_values(node, shape.key(), values);
        }
    }

    pub(crate) fn set_labels(&mut self, node: NodeId, labels: &[(Point, String)]) {
        let size = self.size();
        let value =
            |(point, text): &(Point, String)| format!("{}:{text}", sgf_point::format(*point, size));
        self.set_values(node, Key::LABEL, labels.iter().map(value));
    }

    fn marked(&self, node: NodeId, mark: Mark) -> impl Iterator<Item = Point> {
        let areas = self.values(node, mark.key());
        areas.filter_map(|area| sgf_point::parse_area(&area, self.size())).flatten()
    }
}
