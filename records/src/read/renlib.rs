//! Reads RenLib libraries: two-byte nodes, each before its children.

use std::{iter, mem};

use encoding_rs::Encoding;
use gomoku_rules::{Move, Rule, Size};

use super::{builder::Collection, encoding};
use crate::{BadMove, Key, Problem, ReadError, Record, properties::Properties, sgf_point};

pub(super) const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const HEADER_LENGTH: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_NOT_A_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of the further flag bytes.
const HAS_LABEL: u8 = 0x01;

/// Parts a comment's title from its body.
const TITLE_END: char = '\u{8}';
const HOTSPOT: Key = Key::new("HO");

pub(super) fn read(bytes: &[u8], games: &mut Collection) -> Result<(), ReadError> {
    let body = bytes.get(HEADER_LENGTH..).ok_or(ReadError::Truncated)?;
    let mut text = Text { encoding: text_encoding(body), damaged: false };
    let mut game = games.begin(Record::new(Size::default()))?;
    let start = game.fork()?;
    let mut forks = Vec::new();
    let mut nodes = Nodes { rest: body, truncated: false };
    for (index, node) in nodes.by_ref().enumerate() {
        if node.has(HAS_SIBLING) {
            forks.push(game.fork()?);
        }
        let properties = node.properties(&mut text);
        if index == 0 && node.point == 0 {
            let record = game.record();
            *record.properties_mut(record.root()) = properties;
        } else if node.has(IS_NOT_A_MOVE) {
            game.add_node(properties)?;
        } else {
            let played = node.played();
            let written = played.err().map(|_| format!("byte {:#04x}", node.point));
            game.add_next_move(played, &written.unwrap_or_default(), properties)?;
        }
        if node.has(IS_LEAF) {
            game.go_back(forks.pop().unwrap_or(start));
        }
    }
    if nodes.truncated {
        game.warn(Problem::Truncated);
    }
    if text.damaged {
        game.warn(Problem::Undecodable);
    }
    game.finish(Rule::Renju);
    Ok(())
}

/// One encoding for all of a library's text, since a single label is too short to judge.
fn text_encoding(body: &[u8]) -> &'static Encoding {
    let nodes = Nodes { rest: body, truncated: false };
    let mut sample = Vec::new();
    for text in nodes.flat_map(|node| [node.comment, node.label]).filter(|text| !text.is_ascii()) {
        sample.extend(text.iter().map(|&byte| byte.max(b' ')).chain(iter::once(b' ')));
        if sample.len() > encoding::SAMPLE {
            break;
        }
    }
    encoding::detect(&sample)
}

struct Text {
    encoding: &'static Encoding,
    damaged: bool,
}

impl Text {
    fn decode(&mut self, bytes: &[u8]) -> String {
        let (text, damaged) = self.encoding.decode_without_bom_handling(bytes);
        self.damaged |= damaged;
        text.replace(TITLE_END, "\n").trim().to_owned()
    }
}

struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl Node<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    fn played(&self) -> Result<Move, BadMove> {
        let Some(index) = self.point.checked_sub(1) else { return Ok(Move::Pass) };
        let size = Size::default();
        size.point_from_top(index % 16, index / 16).map(Move::Place).ok_or(BadMove::OffBoard(size))
    }

    fn properties(&self, text: &mut Text) -> Properties {
        let mut properties = Properties::default();
        if !self.comment.is_empty() {
            properties.set_text(Key::COMMENT, &text.decode(self.comment));
        }
        if !self.label.is_empty() {
            let label = text.decode(self.label);
            match self.played() {
                Ok(Move::Place(point)) if self.has(IS_NOT_A_MOVE) => {
                    let point = sgf_point::format(point, Size::default());
                    properties.set(Key::LABEL, [format!("{point}:{label}")]);
                }
                _ => properties.set_text(Key::NODE_NAME, &label),
            }
        }
        if self.has(IS_MARKED) {
            properties.set(HOTSPOT, ["1"]);
        }
        properties
    }
}

struct Nodes<'a> {
    rest: &'a [u8],
    truncated: bool,
}

impl<'a> Nodes<'a> {
    fn pair(&mut self) -> Option<[u8; 2]> {
        let Some((&pair, rest)) = self.rest.split_first_chunk() else {
            // A line end added to the file is not half a node.
            self.truncated |= !matches!(mem::take(&mut self.rest), b"" | b"\n" | b"\x1a");
            return None;
        };
        self.rest = rest;
        Some(pair)
    }

    /// Text ends with a zero, and is padded to an even length.
    fn text(&mut self) -> &'a [u8] {
        let Some(length) = self.rest.iter().position(|&byte| byte == 0) else {
            self.truncated = true;
            return mem::take(&mut self.rest);
        };
        let text = &self.rest[..length];
        self.rest = self.rest.get((length + 1).next_multiple_of(2)..).unwrap_or_default();
        text
    }
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let [point, flags] = self.pair()?;
        let mut node = Node { point, flags, comment: &[], label: &[] };
        let more_flags = if node.has(HAS_MORE_FLAGS) { self.pair() } else { Some([0, 0]) };
        self.truncated |= more_flags.is_none();
        if node.has(HAS_COMMENT | HAS_OLD_COMMENT) {
            node.comment = self.text();
        }
        if more_flags.is_some_and(|[_, flags]| flags & HAS_LABEL != 0) {
            node.label = self.text();
        }
        Some(node)
    }
}
