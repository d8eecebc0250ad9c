//! Reads `.pos`: a byte with the number of moves, then a byte for each, on 15×15.

use std::collections::HashSet;

use gomoku_rules::{Move, Rule, Size};

use super::{
    builder::Builder,
    collection::Collection,
    text::stone_at,
    words::{Word, Words},
};
use crate::{Problem, ReadError, Record, properties::Properties};

const SIDE: u8 = 15;
const PASS: u8 = 0xF0;

/// The format has no mark: the count must be right, and every move must fit the board.
pub(super) fn is_line(bytes: &[u8]) -> bool {
    let Some((moves, rest)) = split(bytes) else { return false };
    let mut seen = HashSet::new();
    let fits = |&byte: &u8| byte == PASS || (byte < SIDE * SIDE && seen.insert(byte));
    // A few moves after a blank line can have just this shape.
    let is_move_list = |text: &str| {
        let mut words = Words::new(text).peekable();
        words.peek().is_some() && words.all(|word| !matches!(word, Word::Other(_)))
    };
    moves.len() == usize::from(bytes[0])
        && is_line_end(rest)
        && moves.iter().all(fits)
        && !(bytes[0] >= b'\t' && str::from_utf8(bytes).is_ok_and(is_move_list))
}

/// Whether a file that is named as one may be a line that was cut off or added to.
pub(super) fn is_damaged_line(bytes: &[u8]) -> bool {
    let is_text = bytes.iter().all(|&byte| byte >= b' ' || byte.is_ascii_whitespace());
    split(bytes).is_some() && !(is_text && str::from_utf8(bytes).is_ok())
}

pub(super) fn read(bytes: &[u8], games: &mut Collection) -> Result<(), ReadError> {
    let (moves, rest) = split(bytes).ok_or(ReadError::Truncated)?;
    let size = Size::default();
    let mut game = Builder::new(games, Record::new(size));
    for &byte in moves {
        let stone = || stone_at(size, (byte % SIDE).into(), (byte / SIDE).into());
        let played = if byte == PASS { Ok(Move::Pass) } else { stone() };
        game.add_next_move(played, &format!("byte {byte:#04x}"), Properties::default())?;
    }
    if moves.len() < usize::from(bytes[0]) {
        game.warn(Problem::Truncated);
    }
    if !is_line_end(rest) {
        game.games.skip_text(&String::from_utf8_lossy(rest));
    }
    game.finish(Some(Rule::Renju))
}

/// The moves, of which there is at least one, and what follows them.
fn split(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (&count, rest) = bytes.split_first().filter(|(count, _)| **count <= SIDE * SIDE)?;
    Some(rest.split_at(rest.len().min(count.into()))).filter(|(moves, _)| !moves.is_empty())
}

fn is_line_end(bytes: &[u8]) -> bool {
    matches!(bytes, b"" | b"\n" | b"\r\n" | b"\x1a")
}
