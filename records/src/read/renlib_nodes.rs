//! Splits the bytes of a RenLib library into nodes.

use std::mem;

use gomoku_rules::{Move, Size};

use super::text::stone_at;
use crate::{
    BadMove,
    renlib::{
        HAS_COMMENT, HAS_LABEL, HAS_MORE_FLAGS, HAS_OLD_COMMENT, IS_LEAF, IS_MARKED, IS_NOT_A_MOVE,
    },
};

pub(super) struct Node<'a> {
    pub(super) point: u8,
    pub(super) flags: u8,
    pub(super) has_known_flags: bool,
    pub(super) comment: &'a [u8],
    old_comment: &'a [u8],
    pub(super) label: &'a [u8],
}

impl Node<'_> {
    pub(super) fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    pub(super) fn has_comment(&self) -> bool {
        self.has(HAS_COMMENT | HAS_OLD_COMMENT)
    }

    pub(super) fn is_only_a_label(&self) -> bool {
        self.has(IS_NOT_A_MOVE) && self.has(IS_LEAF) && !self.has_comment() && !self.has(IS_MARKED)
    }

    pub(super) fn played(&self) -> Result<Move, BadMove> {
        let Some(index) = self.point.checked_sub(1) else { return Ok(Move::Pass) };
        stone_at(Size::default(), (index % 16).into(), (index / 16).into())
    }

    /// An old comment is in Swedish ASCII, which has letters in place of brackets.
    pub(super) fn old_comment(&self) -> Option<String> {
        let letter = |&byte: &u8| match char::from(byte & 0x7F) {
            '}' => 'å',
            '{' => 'ä',
            '|' => 'ö',
            ']' => 'Å',
            '[' => 'Ä',
            '\\' => 'Ö',
            other => other,
        };
        let letters = self.old_comment.iter().map(letter).filter(|&letter| letter != '\0');
        self.has(HAS_OLD_COMMENT).then(|| letters.collect())
    }
}

pub(super) struct Nodes<'a> {
    rest: &'a [u8],
    pub(super) is_truncated: bool,
}

impl<'a> Nodes<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, is_truncated: false }
    }

    pub(super) fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn pair(&mut self) -> Option<[u8; 2]> {
        let Some((&pair, rest)) = self.rest.split_first_chunk() else {
            // A line end added to the file is not half a node.
            self.is_truncated |= !matches!(mem::take(&mut self.rest), b"" | b"\n" | b"\x1a");
            return None;
        };
        self.rest = rest;
        Some(pair)
    }

    /// The text up to and with its last byte. It is padded to an even length.
    fn text(&mut self, is_last: fn(&u8) -> bool) -> &'a [u8] {
        let Some(last) = self.rest.iter().position(is_last) else {
            self.is_truncated = true;
            return mem::take(&mut self.rest);
        };
        let text = &self.rest[..=last];
        self.rest = self.rest.get(text.len().next_multiple_of(2)..).unwrap_or_default();
        text.strip_suffix(b"\0").unwrap_or(text)
    }
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let [point, flags] = self.pair()?;
        let more_flags = if flags & HAS_MORE_FLAGS == 0 { Some([0, 0]) } else { self.pair() };
        self.is_truncated |= more_flags.is_none();
        let more_flags = u16::from_be_bytes(more_flags.unwrap_or_default());
        let has_known_flags = more_flags <= HAS_LABEL.into();
        let mut node =
            Node { point, flags, has_known_flags, comment: &[], old_comment: &[], label: &[] };
        if node.has(HAS_OLD_COMMENT) {
            node.old_comment = self.text(|byte| !byte.is_ascii());
        } else if node.has(HAS_COMMENT) {
            node.comment = self.text(|&byte| byte == 0);
        }
        if more_flags & u16::from(HAS_LABEL) != 0 {
            node.label = self.text(|&byte| byte == 0);
        }
        Some(node)
    }
}
