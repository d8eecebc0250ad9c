//! Reads SGF collections.

use std::{borrow::Cow, collections::BTreeMap, mem};

use gomoku_rules::{Color, Rule, Size};

use super::{
    builder::{Builder, Collection},
    sgf_syntax::{Token, Tokens, find_game},
};
use crate::{
    Limit, Problem, ReadError, Record,
    problem::excerpt,
    properties::{Properties, split_values},
    sgf_point,
};

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let mut tokens = Tokens { rest: text };
    while let Some(start) = find_game(tokens.rest) {
        games.skip_text(&tokens.rest[..start]);
        tokens.rest = &tokens.rest[start + 1..];
        read_game(&mut tokens, games)?;
    }
    games.skip_text(tokens.rest);
    Ok(())
}

/// Reads from just after a game's `(` to its `)`.
fn read_game(tokens: &mut Tokens<'_>, games: &mut Collection) -> Result<(), ReadError> {
    let mut root = Node::read(tokens)?;
    for _ in 0..2 {
        // The root's `;` may be missing, or doubled.
        if root.is_empty() && tokens.rest.starts_with(';') {
            tokens.next();
            root = Node::read(tokens)?;
        }
    }
    let written_size = root.size.take().unwrap_or_default();
    let Some(size) = parse_size(&written_size) else {
        skip_game(tokens);
        return games.add_unsupported(&written_size);
    };
    let mut record = Record::new(size);
    *record.properties_mut(record.root()) = root.take_properties();
    let mut game = games.begin(record)?;
    root.add_moves(&mut game, Properties::default())?;

    let mut forks = Vec::new();
    loop {
        let is_node = match tokens.next() {
            Some(Token::Open) => {
                forks.push(game.fork()?);
                false
            }
            Some(Token::Close) => match forks.pop() {
                Some(fork) => {
                    game.go_back(fork);
                    false
                }
                None => break,
            },
            Some(_) => true,
            None => {
                game.warn(Problem::Truncated);
                break;
            }
        };
        // Properties straight after a bracket are a node whose `;` is missing.
        let mut node = Node::read(tokens)?;
        let properties = node.take_properties();
        if node.moves.is_empty() && (is_node || !properties.is_empty()) {
            game.add_node(properties.clone())?;
        }
        node.add_moves(&mut game, properties)?;
    }
    game.finish(Rule::default());
    Ok(())
}

fn skip_game(tokens: &mut Tokens<'_>) {
    let mut depth = 1_usize;
    while depth > 0 {
        match tokens.next() {
            Some(Token::Open) => depth += 1,
            Some(Token::Close) => depth -= 1,
            Some(_) => {}
            None => break,
        }
    }
}

/// Reads `15`, `15:15`, or nothing at all.
fn parse_size(text: &str) -> Option<Size> {
    if text.trim().is_empty() {
        return Some(Size::default());
    }
    let (columns, rows) = text.split_once([':', 'x', 'X']).unwrap_or((text, text));
    columns.parse().ok().filter(|&size| rows.parse() == Ok(size))
}

/// A node as written, which may hold several moves and repeat a property.
#[derive(Default)]
struct Node<'a> {
    moves: Vec<(Color, Cow<'a, str>)>,
    size: Option<String>,
    properties: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    stray: Vec<&'a str>,
}

impl<'a> Node<'a> {
    fn read(tokens: &mut Tokens<'a>) -> Result<Self, ReadError> {
        let mut node = Self::default();
        while !tokens.at_node_end() {
            match tokens.next() {
                Some(Token::Property(name, values)) => match &*name {
                    "B" => node.moves.push((Color::Black, values)),
                    "W" => node.moves.push((Color::White, values)),
                    "SZ" => node.size = split_values(&values).next().map(Cow::into_owned),
                    // The writer supplies its own.
                    "GM" | "FF" | "CA" => {}
                    _ => node.properties.push((name, values)),
                },
                Some(Token::Stray(text)) => node.stray.push(text),
                _ => {}
            }
            Limit::Properties.check(node.moves.len() + node.properties.len() + node.stray.len())?;
        }
        Ok(node)
    }

    fn is_empty(&self) -> bool {
        self.moves.is_empty()
            && self.size.is_none()
            && self.properties.is_empty()
            && self.stray.is_empty()
    }

    /// The properties in their order, with the values of a repeated one brought together.
    fn take_properties(&mut self) -> Properties {
        let mut merged: Vec<(&str, Cow<'_, str>)> = Vec::new();
        let mut positions = BTreeMap::new();
        for (name, values) in &mut self.properties {
            let name: &str = name;
            let position = *positions.entry(name).or_insert(merged.len());
            match merged.get_mut(position) {
                Some((_, earlier)) => earlier.to_mut().push_str(values),
                None => merged.push((name, mem::take(values))),
            }
        }
        let mut properties = Properties::default();
        merged.iter().for_each(|(name, values)| properties.push_escaped(name, values));
        properties
    }

    /// Gives each move a node of its own, the first with `properties`.
    fn add_moves(
        self,
        game: &mut Builder<'_>,
        mut properties: Properties,
    ) -> Result<(), ReadError> {
        let size = game.record().size();
        for text in self.stray {
            game.warn(Problem::SkippedText(excerpt(text)));
        }
        if let Some(late) = self.size.filter(|late| parse_size(late) != Some(size)) {
            game.warn(Problem::SkippedText(excerpt(&format!("SZ[{late}]"))));
        }
        for (color, values) in &self.moves {
            for text in split_values(values) {
                let played = sgf_point::parse_move(&text, size);
                game.add_move(*color, played, &text, mem::take(&mut properties))?;
            }
        }
        Ok(())
    }
}
