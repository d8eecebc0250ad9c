//! Reads RenLib libraries: two-byte nodes, each before its children.

use std::collections::{BTreeSet, HashMap};

use encoding_rs::{Encoding, UTF_8};
use gomoku_rules::{Move, Point, Rule, Size};

use super::{
    builder::Builder,
    collection::Collection,
    renlib_nodes::{Node, Nodes},
    source::Meter,
};
use crate::{
    Key, NodeId, Problem, ReadError, Record, encoding,
    properties::Properties,
    renlib::{
        CENTER, CHARSET, HAS_SIBLING, HEADER_LENGTH, IS_LEAF, IS_MARKED, IS_NOT_A_MOVE, IS_START,
        MAGIC, NO_MOVE, NOTES, ROOTED, START, TITLE_END, UNDECODED, UNPLAYABLE, UNTITLED,
    },
    sgf_point,
    tree::SharedProperties,
};

/// So many bytes that make sense are a library even if the last node is cut off.
const ENOUGH_EVIDENCE: usize = 1000;

/// The first libraries have no header, and begin with h8. Unless the file `is_named` as a
/// library, all of it must then make sense as one.
pub(super) fn is_library(start: &[u8], is_named: bool) -> bool {
    let is_text = || {
        start.iter().all(|&byte| byte >= b' ' || byte.is_ascii_whitespace())
            && str::from_utf8(start).is_ok()
    };
    let makes_sense = || {
        let mut open = Some(0_usize);
        let mut nodes = Nodes::new(start);
        let is_tree = nodes.all(|node| {
            let forks = open.map(|forks| forks + usize::from(node.has(HAS_SIBLING)));
            open = forks.and_then(|forks| forks.checked_sub(node.has(IS_LEAF).into()));
            forks.is_some() && node.played().is_ok() && node.has_known_flags
        });
        is_tree && (!nodes.is_truncated || start.len() >= ENOUGH_EVIDENCE)
    };
    let is_lone_move = start == [CENTER, IS_LEAF];
    start.starts_with(MAGIC)
        || (start.first() == Some(&CENTER)
            && (is_lone_move || !is_text())
            && (is_named || makes_sense()))
}

pub(super) fn read(
    bytes: &[u8],
    games: &mut Collection,
    meter: &mut Meter<'_>,
) -> Result<(), ReadError> {
    let header = if bytes.starts_with(MAGIC) { HEADER_LENGTH } else { 0 };
    let body = bytes.get(header..).ok_or(ReadError::Truncated)?;
    // A single label is too short to guess an encoding from, so the texts are joined.
    let texts = Nodes::new(body).flat_map(|node| [node.comment, node.label]);
    let texts = texts.filter(|text| !text.is_ascii()).flat_map(|text| text.iter().chain(b" "));
    let sample: Vec<u8> = texts.copied().take(encoding::SAMPLE).collect();
    let mut library = Library {
        game: Builder::new(games, Record::new(Size::default())),
        encoding: (!sample.is_empty()).then(|| encoding::guess(&sample)),
        undecoded: BTreeSet::new(),
        shared: HashMap::new(),
        labels: Vec::new(),
        not_moves: Vec::new(),
    };
    let start = library.game.fork()?;
    let mut forks = Vec::new();
    let mut nodes = Nodes::new(body);
    let mut is_first = true;
    while let Some(node) = nodes.next() {
        meter.count_node(nodes.bytes_left())?;
        let is_root = std::mem::take(&mut is_first) && node.point == 0;
        // A label stands among the moves that may follow, but belongs to the position before.
        let is_label = !is_root && node.is_only_a_label();
        if node.has(HAS_SIBLING) && !is_label {
            forks.push(library.game.fork()?);
        }
        match (is_root, is_label) {
            (true, _) => library.add_root(&node),
            (_, true) => library.add_label(&node),
            _ => library.add(&node)?,
        }
        if node.has(IS_LEAF) && !(is_label && node.has(HAS_SIBLING)) {
            library.game.go_back(forks.pop().unwrap_or(start));
        }
    }
    if nodes.is_truncated {
        library.game.warn(Problem::Truncated);
    }
    library.finish()
}

struct Library<'a, 'b> {
    game: Builder<'a>,
    encoding: Option<&'static Encoding>,
    undecoded: BTreeSet<String>,
    /// The properties of nodes that have these flags and this label. Millions may have the same.
    shared: HashMap<(u8, &'b [u8]), SharedProperties>,
    labels: Vec<(NodeId, String)>,
    not_moves: Vec<NodeId>,
}

impl<'b> Library<'_, 'b> {
    fn add_root(&mut self, node: &Node<'_>) {
        let properties = self.properties(node, &[ROOTED]);
        let record = self.game.record();
        *record.properties_mut(record.root()) = properties;
    }

    fn add_label(&mut self, node: &Node<'_>) {
        let text = self.decode(node.label);
        if let (Some(parent), Ok(Move::Place(point))) = (self.game.node(), node.played())
            && !text.is_empty()
        {
            self.labels.push((parent, format!("{}:{text}", written(point))));
        }
    }

    fn add(&mut self, node: &Node<'b>) -> Result<(), ReadError> {
        let played = node.played();
        let point = played.ok().and_then(Move::point);
        let oddity = if node.has(IS_NOT_A_MOVE) {
            self.game.add_node(Properties::default())?;
            self.not_moves.extend(self.game.node());
            Some(NO_MOVE)
        } else if let Some(point) = point.filter(|&point| !self.game.board().is_vacant(point)) {
            self.game.add_unplayable(point)?;
            Some(UNPLAYABLE)
        } else {
            let text =
                played.err().map(|_| format!("byte {:#04x}", node.point)).unwrap_or_default();
            if played.is_err() {
                self.game.games.count_against(1, &text);
            }
            self.game.add_next_move(played, &text, Properties::default())?;
            None
        };
        let Some(added) = self.game.node() else {
            // Past a byte that is no point, nothing shows that this is still a library.
            self.game.games.count_against(1, "");
            return Ok(());
        };
        let flags = node.flags & (IS_MARKED | IS_START);
        if oddity.is_some() || node.has_comment() {
            let mut properties = self.properties(node, &[]);
            if let Some(key) = oddity {
                properties.set(key, [point.map(written).unwrap_or_default()]);
            }
            *self.game.record().properties_mut(added) = properties;
        } else if flags != 0 || !node.label.is_empty() {
            let shared = self.shared.get(&(flags, node.label)).copied().unwrap_or_else(|| {
                let properties = self.properties(node, &[]);
                let shared = self.game.record().share(properties);
                self.shared.insert((flags, node.label), shared);
                shared
            });
            self.game.record().attach(added, shared);
        }
        Ok(())
    }

    fn properties(&mut self, node: &Node<'_>, notes: &[&str]) -> Properties {
        let mut notes = notes.to_vec();
        let mut properties = Properties::default();
        let comment = node.old_comment().unwrap_or_else(|| self.decode(node.comment));
        let body = comment.strip_prefix(TITLE_END);
        let text = body.unwrap_or(&comment).trim_end_matches(TITLE_END);
        properties.set(Key::COMMENT, (!text.is_empty()).then(|| text.replace(TITLE_END, "\n")));
        notes.extend(body.map(|_| UNTITLED));
        properties.set(Key::NODE_NAME, (!node.label.is_empty()).then(|| self.decode(node.label)));
        properties.set(Key::HOTSPOT, node.has(IS_MARKED).then_some("1"));
        notes.extend(node.has(IS_START).then_some(START));
        properties.set(NOTES, notes);
        properties
    }

    fn decode(&mut self, bytes: &[u8]) -> String {
        let (text, damaged) = self.encoding.unwrap_or(UTF_8).decode_without_bom_handling(bytes);
        if damaged {
            self.undecoded.insert(bytes.iter().map(|byte| format!("{byte:02x}")).collect());
        }
        text.into_owned()
    }

    fn finish(mut self) -> Result<(), ReadError> {
        if !self.undecoded.is_empty() {
            self.game.warn(Problem::Undecodable);
        }
        let record = self.game.record();
        self.labels.sort_by_key(|(node, _)| node.index());
        for labels in self.labels.chunk_by(|a, b| a.0 == b.0) {
            record.set_values(labels[0].0, Key::LABEL, labels.iter().map(|(_, label)| label));
        }
        // What is no move must not stand in the way of the line.
        for node in self.not_moves {
            let is_first = |&parent: &NodeId| record.children(parent).next() == Some(node);
            let siblings =
                record.parent(node).filter(is_first).map(|parent| record.children(parent));
            if let Some(first) =
                siblings.and_then(|mut all| all.find(|&n| record.played(n).is_some()))
            {
                record.make_first(first);
            }
        }
        record.set_rule(Rule::Renju);
        record.set_info(CHARSET, self.encoding.map_or("", Encoding::name));
        record.set_values(record.root(), UNDECODED, &self.undecoded);
        self.game.finish(None)
    }
}

fn written(point: Point) -> String {
    sgf_point::format(point, Size::default())
}
