//! What a record writes on the board and beside its moves.

use std::collections::BTreeMap;

use gomoku_records::{Key, NodeId, Record};
use gomoku_rules::Point;

use super::Cursor;

/// The continuations from here, each with its letter, or past Z its number.
pub fn lettered(cursor: &Cursor) -> Vec<(NodeId, String)> {
    let names = ('A'..='Z').map(String::from).chain((27..).map(|number: u32| number.to_string()));
    cursor.continuations().into_iter().take(cursor.record().size().area() + 1).zip(names).collect()
}

/// The labels, and a name for each continuation: each point's text, and whether it is one of those.
pub fn marks(cursor: &Cursor) -> BTreeMap<Point, (String, bool)> {
    let record = cursor.record();
    let (mut marks, is_at_fork) = (BTreeMap::new(), cursor.is_at_fork());
    for (node, letter) in lettered(cursor) {
        let name = record.get(node, Key::NODE_NAME).map(String::from);
        let point = record.played(node).and_then(|(_, played)| played.point());
        let text = name.or(is_at_fork.then_some(letter));
        marks.extend(point.zip(text).map(|(point, text)| (point, (text, true))));
    }
    for (point, text) in record.labels(cursor.node()) {
        marks.entry(point).or_insert((String::new(), false)).0 = text;
    }
    marks
}

/// `+` for a move that has alternatives, and `…` for one with a comment.
pub fn signs(record: &Record, node: NodeId) -> String {
    let has_others = record.parent(node).is_some_and(|up| record.children(up).nth(1).is_some());
    let signs = [(has_others, "+"), (!record.comment(node).is_empty(), "…")];
    signs.into_iter().filter_map(|(applies, sign)| applies.then_some(sign)).collect()
}
