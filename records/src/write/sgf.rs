//! Writes SGF, file format 4, in UTF-8.

use crate::{NodeId, Record, info::initial, sgf_point};

const LINE_WIDTH: usize = 72;

impl Record {
    /// The record as SGF.
    pub fn to_sgf(&self) -> String {
        let mut text = String::new();
        write(self, &mut text);
        text
    }
}

fn write(record: &Record, text: &mut String) {
    let root = record.root();
    text.push_str(&format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]", record.size()));
    text.extend([record.properties(root).as_sgf(), "\n"]);
    let mut line_start = text.len();
    // The variations that are open, the innermost last.
    let mut open: Vec<NodeId> = Vec::new();
    for node in record.subtree(root).skip(1) {
        let is_first = record.parent(node).and_then(|up| record.children(up).next()) == Some(node);
        if !is_first {
            while let Some(variation) = open.pop() {
                text.push(')');
                if record.next_sibling(variation) == Some(node) {
                    break;
                }
            }
        }
        if !is_first || text.len() - line_start >= LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        }
        if !is_first || record.next_sibling(node).is_some() {
            text.push('(');
            open.push(node);
        }
        write_node(record, node, text);
    }
    text.extend(open.iter().map(|_| ')'));
    text.push_str(")\n");
}

fn write_node(record: &Record, node: NodeId, text: &mut String) {
    text.push(';');
    if let Some((color, played)) = record.played(node) {
        let point = played.point().map(|point| sgf_point::format(point, record.size()));
        text.extend([initial(color), "[", &point.unwrap_or_default(), "]"]);
    }
    text.push_str(record.properties(node).as_sgf());
}
