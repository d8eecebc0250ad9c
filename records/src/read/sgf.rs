//! Reads SGF collections.

use std::{borrow::Cow, collections::BTreeMap, mem};

use gomoku_rules::{Color, Size, Win};

use super::{
    builder::Builder,
    collection::{Collection, LINE_WEIGHT, TRIFLE},
    sgf_syntax::{Token, Tokens, find_game},
    source::Meter,
};
use crate::{
    Ending, Key, Limit, Problem, ReadError, Record, limits,
    problem::excerpt,
    properties::{Properties, split_values},
    results::{Said, split_phrase},
    sgf_point,
};

/// The properties that describe a game. SGF allows them on any one node of its line.
const GAME_INFORMATION: [&str; 21] = [
    "PB", "PW", "BR", "WR", "BT", "WT", "RE", "RU", "DT", "EV", "RO", "PC", "GN", "GC", "ON", "TM",
    "OT", "SO", "US", "AN", "CP",
];
/// What is drawn on a position, or said of the move that led to it.
const MARKUP: [&str; 11] = ["LB", "CR", "TR", "SQ", "MA", "SL", "AR", "LN", "DD", "N", "HO"];
/// How many nodes after the root are searched for a board size that the root lacks.
const LATE_SIZE_NODES: usize = 3;

pub(super) fn read(
    text: &str,
    games: &mut Collection,
    meter: &mut Meter<'_>,
) -> Result<(), ReadError> {
    Limit::Nodes.check(if text.len() > limits::NODES { count_nodes(text) } else { 0 })?;
    let mut tokens = Tokens { rest: text };
    while let Some(start) = find_game(tokens.rest) {
        games.skip_text(&tokens.rest[..start]);
        tokens.rest = &tokens.rest[start + 1..];
        read_game(&mut tokens, games, meter)?;
    }
    games.skip_text(tokens.rest);
    Ok(())
}

/// Counts the nodes far faster than they can be read, so that too many are refused at once.
fn count_nodes(text: &str) -> usize {
    let (mut nodes, mut is_in_value, mut is_escaped) = (0, false, false);
    for byte in text.bytes() {
        nodes += usize::from(byte == b';' && !is_in_value);
        is_in_value = byte == b'[' || (is_in_value && (byte != b']' || is_escaped));
        is_escaped = byte == b'\\' && !is_escaped;
    }
    nodes
}

pub(super) fn end_of_last_game(text: &str) -> Option<usize> {
    let (mut tokens, mut end) = (Tokens { rest: text }, None);
    while let Some(start) = find_game(tokens.rest) {
        tokens.rest = &tokens.rest[start + 1..];
        if skip_game(&mut tokens) {
            end = Some(text.len() - tokens.rest.len());
        }
    }
    end
}

/// Reads from just after a game's `(` to its `)`.
fn read_game(
    tokens: &mut Tokens<'_>,
    games: &mut Collection,
    meter: &mut Meter<'_>,
) -> Result<(), ReadError> {
    let opening = tokens.rest;
    let mut root = Node::read(tokens)?;
    for _ in 0..2 {
        // The root's `;` may be missing, or doubled.
        if root.is_empty() && tokens.rest.starts_with(';') {
            tokens.next();
            root = Node::read(tokens)?;
        }
    }
    let written_size = root.size.take().or_else(|| late_size(tokens.clone()));
    let has_header = root.has_header || written_size.is_some();
    let written_size = written_size.unwrap_or_default();
    let Some(size) = parse_size(&written_size) else {
        skip_game(tokens);
        return games.add_unsupported(&written_size);
    };
    let mut record = Record::new(size);
    let of_move = root.take_markup_of_move();
    *record.properties_mut(record.root()) = root.take_properties();
    let mut game = Builder::new(games, record);
    root.add_moves(&mut game, of_move)?;

    let mut forks = Vec::new();
    loop {
        meter.count_node(tokens.rest.len())?;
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
            Some(Token::Node | Token::Property(..) | Token::Stray(_)) => true,
            None => {
                game.warn(Problem::Truncated);
                break;
            }
        };
        // Properties straight after a bracket are a node whose `;` is missing.
        let has_text = !tokens.rest.is_empty();
        let mut node = Node::read(tokens)?;
        let is_cut_off = has_text && tokens.rest.is_empty();
        let properties = node.take_properties();
        if node.moves.is_empty() && ((is_node && !is_cut_off) || !properties.is_empty()) {
            game.add_node(properties.clone())?;
        }
        node.add_moves(&mut game, properties)?;
    }
    gather_information(game.record());
    if let Some(result) = game.record().doubtful_result().map(|result| excerpt(&result)) {
        game.warn(Problem::DoubtfulResult(result));
        let draw = game.record().ending();
        game.record().set_ending(draw);
    }
    if let Some(result) = game.record().unread_result().map(|result| excerpt(&result)) {
        game.warn(Problem::SkippedText(format!("RE[{result}]")));
    }
    // Source code has `f(a[i])`, and even `for(;a[i];)`.
    let record = game.record();
    let has_content = record.moves().next().is_some()
        || record.properties(record.root()).entries().any(|(name, _)| name.len() == 2);
    if has_header || has_content {
        game.games.count_for(if has_header { 10 * LINE_WEIGHT } else { LINE_WEIGHT });
    } else if !opening.trim_start().starts_with(';') {
        game.games.count_against(TRIFLE + 1, opening);
    }
    game.finish(None)
}

/// Moves what the main line says of the game to the root, unless the root says it too.
fn gather_information(record: &mut Record) {
    let root = record.root();
    let mut late = Vec::new();
    for node in record.main_line().skip(1) {
        for (name, _) in record.properties(node).entries() {
            late.extend(
                GAME_INFORMATION
                    .iter()
                    .find(|known| **known == name)
                    .map(|name| (node, Key::new(name))),
            );
        }
    }
    for (node, key) in late {
        if record.get(root, key).is_none_or(|text| text.trim().is_empty()) {
            let values: Vec<_> = record.values(node, key).map(Cow::into_owned).collect();
            record.set_values(root, key, values);
            record.unset(node, key);
        }
    }
}

/// The size that is given after the root, before the first move.
fn late_size(mut tokens: Tokens<'_>) -> Option<String> {
    for _ in 0..LATE_SIZE_NODES {
        let node = matches!(tokens.next()?, Token::Node).then(|| Node::read(&mut tokens))?.ok()?;
        if node.size.is_some() || !node.moves.is_empty() {
            return node.size;
        }
    }
    None
}

/// Skips to the end of a game that has begun. Returns whether it has one.
fn skip_game(tokens: &mut Tokens<'_>) -> bool {
    let mut depth = 1_usize;
    while depth > 0 {
        match tokens.next() {
            Some(Token::Open) => depth += 1,
            Some(Token::Close) => depth -= 1,
            Some(Token::Node | Token::Property(..) | Token::Stray(_)) => {}
            None => return false,
        }
    }
    true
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
    has_header: bool,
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
                    "GM" | "FF" | "CA" => node.has_header = true,
                    _ => node.properties.push((name, values)),
                },
                // At the very end, it is the start of a property that was cut off.
                Some(Token::Stray(text)) if !tokens.rest.is_empty() || text.len() > 16 => {
                    node.stray.push(text)
                }
                Some(Token::Stray(_) | Token::Open | Token::Close | Token::Node) | None => {}
            }
            Limit::Properties.check(node.moves.len() + node.properties.len() + node.stray.len())?;
        }
        Ok(node)
    }

    fn is_empty(&self) -> bool {
        self.moves.is_empty()
            && !self.has_header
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

    /// A root's move gets a node of its own, and its labels and marks must go with it.
    fn take_markup_of_move(&mut self) -> Properties {
        let has_move = !self.moves.is_empty();
        let markup =
            self.properties.extract_if(.., |(name, _)| has_move && MARKUP.contains(&&**name));
        Self { properties: markup.collect(), ..Self::default() }.take_properties()
    }

    /// Gives each move a node of its own, the first with `properties`.
    fn add_moves(
        self,
        game: &mut Builder<'_>,
        mut properties: Properties,
    ) -> Result<(), ReadError> {
        let size = game.record().size();
        for text in self.stray {
            game.skip_text(text);
        }
        if let Some(late) = self.size.filter(|late| parse_size(late) != Some(size)) {
            game.warn(Problem::SkippedText(excerpt(&format!("SZ[{late}]"))));
        }
        for (color, values) in &self.moves {
            for text in split_values(values) {
                let played = sgf_point::parse_move(&text, size);
                if played.is_err() && split_phrase(text.trim()) == Some((Said::Resignation, "")) {
                    if game.is_on_main_line() {
                        game.add_result(Ending::Won(color.other(), Some(Win::Resignation)));
                    }
                    if !properties.is_empty() {
                        game.add_node(mem::take(&mut properties))?;
                    }
                    continue;
                }
                game.add_move(*color, played, &text, mem::take(&mut properties))?;
            }
        }
        Ok(())
    }
}
