//! Splits SGF text into tokens.

use std::borrow::Cow;

use super::text::is_filler;
use crate::properties::{closing_bracket, push_value, unescape};

/// Properties that early SGF spelled out, as in `AddBlack`. Only their capitals count.
const SPELLED_OUT: [&str; 14] =
    ["B", "W", "C", "AB", "AW", "AE", "PL", "SZ", "GM", "PB", "PW", "RE", "DT", "RU"];

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A name, and well-formed values: `[one][two]`.
    Property(Cow<'a, str>, Cow<'a, str>),
    /// Text that is none of these.
    Stray(&'a str),
}

/// Where the first game begins: at a `(` that is followed by a node.
pub(super) fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(index, _)| index).find(|&index| {
        let inside = text[index + 1..].trim_start_matches(is_filler);
        match inside.strip_prefix(';').map(|node| node.trim_start_matches(is_filler)) {
            Some(node) => node.is_empty() || node.starts_with([';', '(', ')']) || is_property(node),
            None => is_property(inside),
        }
    })
}

fn is_property(text: &str) -> bool {
    let (name, rest) = split_name(text);
    name.starts_with(|c: char| c.is_ascii_alphabetic()) && rest.starts_with('[')
}

fn split_name(text: &str) -> (&str, &str) {
    let length = text.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b == b'_').count();
    (&text[..length], text[length..].trim_start_matches(is_filler))
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    /// The text that has not been read yet.
    pub(super) rest: &'a str,
}

impl<'a> Tokens<'a> {
    /// Whether the node in progress has ended.
    pub(super) fn at_node_end(&mut self) -> bool {
        self.rest = self.rest.trim_start_matches(is_filler);
        self.rest.is_empty() || self.rest.starts_with([';', '(', ')'])
    }

    /// The values that come next. One that the file cuts off is dropped, unless it `is_prose`.
    fn values(&mut self, is_prose: bool) -> Cow<'a, str> {
        let mut values = Cow::Borrowed("");
        while self.rest.starts_with('[') {
            let Some(value) = self.value() else {
                if is_prose {
                    push_value(values.to_mut(), &unescape(&self.rest[1..]));
                }
                self.rest = "";
                break;
            };
            if values.is_empty() {
                values = value;
            } else {
                values.to_mut().push_str(&value);
            }
            self.rest = self.rest.trim_start_matches(is_filler);
        }
        values
    }

    fn value(&mut self) -> Option<Cow<'a, str>> {
        let text = self.rest;
        let first_end = closing_bracket(text)?;
        let mut end = first_end;
        // Some programs do not escape names such as `[club]Ann`. A further `]` with no `[` of
        // its own can only belong to this value.
        if text[1..end].contains('[') {
            while let Some(next) = text[end + 1..].find(['[', ']']).map(|next| end + 1 + next)
                && text[next..].starts_with(']')
            {
                end = next;
            }
        }
        self.rest = &text[end + 1..];
        if end == first_end {
            return Some(text[..=end].into());
        }
        let mut escaped = String::new();
        push_value(&mut escaped, &unescape(&text[1..end]));
        Some(escaped.into())
    }

    /// Skips to the next node or property.
    fn stray(&mut self) -> &'a str {
        let text = self.rest;
        while !self.at_node_end() && !is_property(self.rest) {
            let (word, after_word) = split_name(self.rest);
            if self.rest.starts_with('[') {
                self.values(false);
            } else if word.is_empty() {
                self.rest = &self.rest[self.rest.ceil_char_boundary(1)..];
            } else {
                self.rest = after_word;
            }
        }
        &text[..text.len() - self.rest.len()]
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        if self.at_node_end() {
            let (mark, rest) = self.rest.split_at_checked(1)?;
            self.rest = rest;
            return Some(match mark {
                "(" => Token::Open,
                ")" => Token::Close,
                _ => Token::Node,
            });
        }
        if !is_property(self.rest) {
            return Some(Token::Stray(self.stray()));
        }
        let (name, rest) = split_name(self.rest);
        self.rest = rest;
        let values = self.values(matches!(name, "C" | "GC"));
        (!values.is_empty()).then(|| Token::Property(standard_name(name), values))
    }
}

fn standard_name(name: &str) -> Cow<'_, str> {
    if !name.contains(|c: char| c.is_ascii_lowercase()) {
        return name.into();
    }
    let capitals = name.replace(|c: char| c.is_ascii_lowercase(), "");
    if name.len() > 2 && SPELLED_OUT.contains(&capitals.as_str()) {
        capitals.into()
    } else if name.len() <= 2 || capitals.is_empty() {
        name.to_ascii_uppercase().into()
    } else {
        name.into()
    }
}
