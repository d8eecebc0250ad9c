//! Writes RenLib libraries.

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8};
use gomoku_rules::{Move, Point, Size};

use super::library;
use crate::{
    Key, NodeId, Record, encoding,
    problem::Warnings,
    renlib::{
        CENTER, CHARSET, HAS_COMMENT, HAS_LABEL, HAS_MORE_FLAGS, HAS_SIBLING, HEADER_LENGTH,
        IS_LEAF, IS_MARKED, IS_NOT_A_MOVE, IS_START, MAGIC, NO_MOVE, NOTES, ROOTED, START,
        TITLE_END, UNDECODED, UNPLAYABLE, UNTITLED,
    },
    sgf_point,
};

/// Version 3.0 begins with h8 and has no passes. 3.4 begins with the empty board.
const OLD_VERSION: [u8; 2] = [3, 0];
const VERSION: [u8; 2] = [3, 4];

pub(super) fn write(records: &[&Record], warnings: &mut Warnings) -> Vec<u8> {
    let record = &*library::shaped(records, warnings);
    let as_read =
        record.get(record.root(), CHARSET).and_then(|name| Encoding::for_label(name.as_bytes()));
    // RenLib shows text in its system's code page. UTF-8 is for text that does not fit in that.
    let encoding = as_read.map_or_else(encoding::code_page, Encoding::output_encoding);
    let draft = Writer::run(record, encoding);
    if draft.lacks_characters { Writer::run(record, UTF_8).bytes } else { draft.bytes }
}

/// One of the things that can follow a position.
enum Item {
    /// A node, and the label that the position has on its point.
    Node(NodeId, Option<String>),
    Label(Point, String),
}

struct Writer<'a> {
    record: &'a Record,
    encoding: &'static Encoding,
    bytes: Vec<u8>,
    /// Whether some text has characters that the encoding lacks.
    lacks_characters: bool,
    /// The bytes that texts with unreadable characters were read from.
    undecoded: HashMap<String, Vec<u8>>,
    has_pass: bool,
}

impl<'a> Writer<'a> {
    fn run(record: &'a Record, encoding: &'static Encoding) -> Self {
        let mut bytes = [MAGIC, &VERSION].concat();
        bytes.resize(HEADER_LENGTH, 0xFF);
        let undecoded = record.values(record.root(), UNDECODED).filter_map(|hex| from_hex(&hex));
        let as_text =
            |bytes: Vec<u8>| (encoding.decode_without_bom_handling(&bytes).0.into_owned(), bytes);
        let undecoded = undecoded.map(as_text).collect();
        let mut writer =
            Self { record, encoding, bytes, lacks_characters: false, undecoded, has_pass: false };
        let mut waiting = vec![(Item::Node(record.root(), None), 0)];
        let mut next = Vec::new();
        while let Some((item, mut flags)) = waiting.pop() {
            match item {
                Item::Label(point, text) => {
                    writer.put(byte(point), flags | IS_NOT_A_MOVE | IS_LEAF, "", &text);
                }
                Item::Node(node, label) => {
                    writer.list_items_after(node, &mut next);
                    flags |= if next.is_empty() { IS_LEAF } else { 0 };
                    writer.put_node(node, flags, label);
                    let sibling_flags = [0].into_iter().chain(std::iter::repeat(HAS_SIBLING));
                    waiting.extend(next.drain(..).rev().zip(sibling_flags));
                }
            }
        }
        writer.use_old_version_if_enough();
        writer
    }

    /// The moves come first, so that the line goes on with them.
    fn list_items_after(&self, node: NodeId, items: &mut Vec<Item>) {
        let record = self.record;
        let mut labels =
            if record.properties(node).is_empty() { Vec::new() } else { record.labels(node) };
        for child in record.children(node).filter(|&child| !record.is_blank(child)) {
            let point = record.played(child).and_then(|(_, played)| played.point());
            let there = labels.iter().position(|label| Some(label.0) == point);
            let label = there.filter(|_| !record.properties(child).has(Key::NODE_NAME));
            items.push(Item::Node(child, label.map(|index| labels.remove(index).1)));
        }
        let labels = labels.into_iter().filter(|(_, text)| !text.is_empty());
        items.extend(labels.map(|(point, text)| Item::Label(point, text)));
    }

    fn put_node(&mut self, node: NodeId, mut flags: u8, label: Option<String>) {
        let record = self.record;
        let played = record.played(node).map(|(_, played)| played);
        self.has_pass |= played == Some(Move::Pass);
        let mut point = played.and_then(Move::point);
        let mut label = label.map(Into::into);
        let (mut comment, mut is_untitled) = (String::new(), false);
        for (name, _) in record.properties(node).entries() {
            let key = [Key::COMMENT, Key::NODE_NAME, Key::HOTSPOT, NOTES, NO_MOVE, UNPLAYABLE]
                .into_iter()
                .find(|key| key.name() == name);
            match key {
                Some(Key::COMMENT) => comment = record.comment(node),
                Some(Key::NODE_NAME) => label = record.get(node, Key::NODE_NAME),
                Some(Key::HOTSPOT) => flags |= IS_MARKED,
                Some(NOTES) => {
                    let has = |word| record.values(node, NOTES).any(|note| note == word);
                    flags |= if has(START) { IS_START } else { 0 };
                    is_untitled = has(UNTITLED);
                }
                Some(key) if played.is_none() && node != record.root() => {
                    point = record
                        .get(node, key)
                        .and_then(|at| sgf_point::parse(&at, record.size()).ok());
                    flags |= if key == NO_MOVE { IS_NOT_A_MOVE } else { 0 };
                    self.has_pass |= point.is_none();
                }
                Some(_) | None => {}
            }
        }
        if !comment.is_empty() {
            let (title, body) = comment.split_once('\n').unwrap_or((&comment, ""));
            let (title, body) = if is_untitled { ("", &*comment) } else { (title, body) };
            let body =
                (!body.is_empty()).then(|| format!("{TITLE_END}{}", body.replace('\n', "\r\n")));
            comment = title.to_owned() + &body.unwrap_or_default();
        }
        self.put(point.map_or(0, byte), flags, &comment, &label.unwrap_or_default());
    }

    fn put(&mut self, point: u8, mut flags: u8, comment: &str, label: &str) {
        flags |= if comment.is_empty() { 0 } else { HAS_COMMENT };
        if label.is_empty() {
            self.bytes.extend([point, flags]);
        } else {
            self.bytes.extend([point, flags | HAS_MORE_FLAGS, 0, HAS_LABEL]);
        }
        for text in [comment, label].into_iter().filter(|text| !text.is_empty()) {
            self.put_text(text);
        }
    }

    /// Text ends with a zero, and is padded to an even length.
    fn put_text(&mut self, text: &str) {
        if text.is_ascii() {
            self.bytes.extend(text.bytes().filter(|&byte| byte != 0));
        } else if let Some(bytes) = self.undecoded.get(text) {
            self.bytes.extend(bytes);
        } else {
            // A character that could not be read must not decide the encoding.
            let text = text.replace('\0', "").replace(char::REPLACEMENT_CHARACTER, "?");
            let (bytes, _, lacks_characters) = self.encoding.encode(&text);
            self.bytes.extend(&*bytes);
            self.lacks_characters |= lacks_characters;
        }
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
    }

    /// RenLib does the same, so that its older releases and other programs open the library.
    fn use_old_version_if_enough(&mut self) {
        let had_root = self.record.values(self.record.root(), NOTES).any(|note| note == ROOTED);
        if let [0, 0, CENTER, flags, ..] = self.bytes[HEADER_LENGTH..]
            && flags & (HAS_SIBLING | IS_NOT_A_MOVE) == 0
            && !self.has_pass
            && !had_root
        {
            self.bytes.drain(HEADER_LENGTH..HEADER_LENGTH + 2);
            self.bytes[MAGIC.len()..][..2].copy_from_slice(&OLD_VERSION);
        }
    }
}

fn from_hex(hex: &str) -> Option<Vec<u8>> {
    let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok().filter(|&byte| byte != 0);
    (0..hex.len()).step_by(2).map(byte).collect()
}

fn byte(point: Point) -> u8 {
    Size::default().row_from_top(point) * 16 + point.column() + 1
}
