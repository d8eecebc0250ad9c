//! The SGF properties of a node.

use std::{borrow::Cow, iter};

use gomoku_rules::{Board, Color, Point, Size};

use crate::sgf_point;

/// The name of a property that callers may read and set on any node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(&'static str);

impl Key {
    /// The name of the game, in the root.
    pub const GAME_NAME: Self = Self("GN");
    /// The tournament or match, in the root.
    pub const EVENT: Self = Self("EV");
    /// Notes on the whole game, in the root.
    pub const GAME_COMMENT: Self = Self("GC");
    /// The round of the tournament, in the root.
    pub const ROUND: Self = Self("RO");
    /// Where the game was played, in the root.
    pub const PLACE: Self = Self("PC");
    /// Where the record comes from, in the root: `RenjuNet 17`.
    pub const SOURCE: Self = Self("SO");
    /// A short name for a node. On a move it is what RenLib shows on that move's point.
    pub const NODE_NAME: Self = Self("N");
    /// Set to `1` on a node that stands out: RenLib's mark.
    pub const HOTSPOT: Self = Self("HO");

    /// On the node that holds a problem's position, what it asks: `fours`, `threats`, `within N`,
    /// `best`, or `other` for anything else.
    pub const TASK: Self = Self("GKTASK");
    pub(crate) const COMMENT: Self = Self("C");
    pub(crate) const LABEL: Self = Self("LB");
    pub(crate) const ADD_BLACK: Self = Self("AB");
    pub(crate) const ADD_WHITE: Self = Self("AW");
    pub(crate) const ADD_EMPTY: Self = Self("AE");
    /// The colour to move in a position that is set up.
    pub const TO_MOVE: Self = Self("PL");
    /// The seconds that a move took, if it was timed.
    pub const SPENT: Self = Self("GKTIME");

    /// The property called `name`. This program's private names begin with `GK`.
    ///
    /// # Panics
    ///
    /// Unless `name` is capital letters, and names neither a move (`B`, `W`) nor what the writer
    /// supplies (`GM`, `FF`, `CA`, `SZ`). In a `const`, that is an error at compile time.
    pub const fn new(name: &'static str) -> Self {
        let mut letters = name.as_bytes();
        assert!(!matches!(letters, b"" | b"B" | b"W" | b"GM" | b"FF" | b"CA" | b"SZ"));
        while let [letter, rest @ ..] = letters {
            assert!(letter.is_ascii_uppercase());
            letters = rest;
        }
        Self(name)
    }

    pub(crate) const fn name(self) -> &'static str {
        self.0
    }
}

/// The properties that set up stones, and what each leaves on its points.
pub(crate) const SET_UP: [(Key, Option<Color>); 3] = [
    (Key::ADD_EMPTY, None),
    (Key::ADD_BLACK, Some(Color::Black)),
    (Key::ADD_WHITE, Some(Color::White)),
];

/// Properties held as SGF text, `C[a comment]LB[hh:A][ii:B]`, each name once. A library of
/// millions of nodes thus takes little more memory than its file, and unknown values stay as
/// they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Properties {
    sgf: String,
    /// Where each long run of values starts and ends, so that a search can pass over it.
    long: Vec<(usize, usize)>,
}

/// In bytes.
const LONG: usize = 1024;

impl Properties {
    /// Adds a property that is not there yet. `values` is well-formed: `[one][two]`.
    pub(crate) fn push_escaped(&mut self, name: &str, values: &str) {
        self.sgf.extend([name, values]);
        if values.len() > LONG {
            self.long.push((self.sgf.len() - values.len(), self.sgf.len()));
        }
    }

    pub(crate) fn as_sgf(&self) -> &str {
        &self.sgf
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.sgf.is_empty()
    }

    pub(crate) fn has(&self, key: Key) -> bool {
        self.entries().any(|(name, _)| name == key.0)
    }

    pub(crate) fn get(&self, key: Key) -> Option<Cow<'_, str>> {
        self.values(key).next()
    }

    pub(crate) fn values(&self, key: Key) -> impl Iterator<Item = Cow<'_, str>> {
        let values = self.entries().find(|&(name, _)| name == key.0);
        split_values(values.map_or("", |(_, values)| values))
    }

    pub(crate) fn changes_position(&self) -> bool {
        let sets_up = |name| SET_UP.iter().any(|(key, _)| key.0 == name);
        !self.is_empty() && self.entries().any(|(name, _)| name == Key::TO_MOVE.0 || sets_up(name))
    }

    pub(crate) fn set_up(&self, size: Size) -> impl Iterator<Item = (Point, Option<Color>)> {
        SET_UP.into_iter().flat_map(move |(key, stone)| {
            let areas = self.values(key).filter_map(move |area| sgf_point::parse_area(&area, size));
            areas.flatten().map(move |point| (point, stone))
        })
    }

    /// The board and the colour to move after the set-up. Before play `has_begun`, the stones
    /// tell whose move it is.
    pub(crate) fn rearrange(
        &self,
        before: &Board,
        to_move: Color,
        has_begun: bool,
    ) -> (Board, Color) {
        let mut board = before.clone();
        self.set_up(board.size()).for_each(|(point, stone)| board.set(point, stone));
        let to_move = match self.get(Key::TO_MOVE).as_deref().map(str::trim) {
            Some("B" | "b" | "1") => Color::Black,
            Some("W" | "w" | "2") => Color::White,
            _ if board == *before || has_begun => to_move,
            _ => color_due(&board),
        };
        (board, to_move)
    }

    /// Replaces the property's values. With none, the property goes.
    pub(crate) fn set(&mut self, key: Key, values: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut property = String::new();
        for value in values {
            if property.is_empty() {
                property.push_str(key.0);
            }
            push_value(&mut property, value.as_ref());
        }
        let mut start = 0;
        let mut length = 0;
        for (name, values) in self.entries() {
            if name == key.0 {
                length = name.len() + values.len();
                break;
            }
            start += name.len() + values.len();
        }
        self.sgf.replace_range(start..start + length, &property);
        self.long.retain(|(from, _)| !(start..start + length).contains(from));
        for (from, to) in self.long.iter_mut().filter(|(from, _)| *from > start) {
            (*from, *to) = (*from + property.len() - length, *to + property.len() - length);
        }
        if property.len() > key.0.len() + LONG {
            self.long.push((start + key.0.len(), start + property.len()));
            self.long.sort_unstable();
        }
    }

    /// Sets the property to `text`, or removes it if that is blank.
    pub(crate) fn set_text(&mut self, key: Key, text: &str) {
        self.set(key, (!text.trim().is_empty()).then_some(text));
    }

    /// A copy in which each property has the bracketed values that `change` gives, or is gone.
    pub(crate) fn rewritten(&self, change: impl Fn(&str, &str) -> Option<String>) -> Self {
        let mut changed = Self::default();
        for (name, values) in self.entries() {
            change(name, values).inspect(|values| changed.push_escaped(name, values));
        }
        changed
    }

    /// Each name with its bracketed values.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let (mut rest, mut long) = (self.sgf.as_str(), self.long.iter().peekable());
        iter::from_fn(move || {
            let (name, values) = rest.split_at(rest.find('[')?);
            let start = self.sgf.len() - values.len();
            rest = long.next_if(|run| run.0 == start).map_or(values, |run| &self.sgf[run.1..]);
            while let Some(value) = rest.strip_prefix('[') {
                rest = &value[closing_bracket(value)? + 1..];
            }
            Some((name, &values[..values.len() - rest.len()]))
        })
    }
}

/// Whose move it is, to judge by the number of stones.
pub(crate) fn color_due(board: &Board) -> Color {
    let count = |color| board.stones().filter(|&(_, stone)| stone == color).count();
    if count(Color::Black) > count(Color::White) { Color::White } else { Color::Black }
}

/// The text of each value in `[one][two]`.
pub(crate) fn split_values(mut values: &str) -> impl Iterator<Item = Cow<'_, str>> {
    iter::from_fn(move || {
        let value = values.strip_prefix('[')?;
        let end = closing_bracket(value)?;
        values = &value[end + 1..];
        Some(unescape(&value[..end]))
    })
}

/// The position of the first `]` that is not escaped.
pub(crate) fn closing_bracket(text: &str) -> Option<usize> {
    let escapes = |at: usize| text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count();
    let mut from = 0;
    loop {
        let at = from + text[from..].find(']')?;
        if escapes(at).is_multiple_of(2) {
            return Some(at);
        }
        from = at + 1;
    }
}

/// Appends `[text]`, escaped.
pub(crate) fn push_value(sgf: &mut String, text: &str) {
    sgf.push('[');
    for character in unix_line_ends(text).chars() {
        if matches!(character, ']' | '\\') {
            sgf.push('\\');
        }
        sgf.push(character);
    }
    sgf.push(']');
}

pub(crate) fn unix_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

pub(crate) fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            // An escaped line break only wraps the file.
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            _ => text.push(character),
        }
    }
    text.into()
}
