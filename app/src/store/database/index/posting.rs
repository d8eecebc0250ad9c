//! What the index holds, and its bytes.

use gomoku_records::{Ending, Position};
use gomoku_rules::{Color, Move, Size};

use crate::store::database::{
    digest::{Digest, sealed, unsealed},
    error::Result,
};

/// That one game reached one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Posting {
    pub(crate) key: i64,
    pub(crate) game: u32,
    pub(crate) facts: Facts,
}

/// The postings of one position that have the same facts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    pub(crate) facts: Facts,
    pub(crate) games: u32,
    pub(crate) latest_game: u32,
}

/// All that is needed to filter and count a posting without reading its game: the class in 21
/// bits, the next move in 9, and the outcome in 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Facts(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Unknown,
    BlackWon,
    Drawn,
    WhiteWon,
}

impl Outcome {
    pub(crate) fn of(ending: Option<Ending>) -> Self {
        match ending.map(Ending::counted) {
            Some(Ending::Won(Color::Black, _)) => Self::BlackWon,
            Some(Ending::Won(Color::White, _)) => Self::WhiteWon,
            Some(Ending::Drawn(_)) => Self::Drawn,
            Some(Ending::Stopped) | None => Self::Unknown,
        }
    }
}

const LINES: u16 = 22;
const PASS: u16 = 510;
const NO_MOVE: u16 = 511;
const _: () = assert!(Size::MAX.get() as u16 == LINES, "stored moves depend on it");

/// A move, or the end of a game, in 9 bits.
pub(crate) fn code_of(next: Option<Move>) -> u16 {
    match next.map(Move::point) {
        Some(Some(point)) => u16::from(point.row()) * LINES + u16::from(point.column()),
        Some(None) => PASS,
        None => NO_MOVE,
    }
}

pub(crate) fn move_of(code: u16) -> Option<Move> {
    let point = Size::MAX.point(code % LINES, code / LINES);
    point.map(Move::Place).or((code == PASS).then_some(Move::Pass))
}

impl Facts {
    pub(crate) fn new(class: u32, next: u16, outcome: Outcome) -> Self {
        Self(class << 11 | u32::from(next) << 2 | outcome as u32)
    }

    pub(crate) fn class(self) -> u32 {
        self.0 >> 11
    }

    pub(super) fn in_class(self, class: u32) -> Self {
        Self::new(class, self.next(), self.outcome())
    }

    /// The code of the canonical next move.
    pub(crate) fn next(self) -> u16 {
        (self.0 >> 2 & 0x1FF) as u16
    }

    pub(crate) fn outcome(self) -> Outcome {
        use Outcome::*;
        [Unknown, BlackWon, Drawn, WhiteWon][self.0 as usize & 3]
    }
}

/// The colours that one player had in a game.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    As(Color),
    Both,
}

impl Posting {
    /// Positions of up to this many stones are also filed under each player. Opening rules allow
    /// few of them, so each has too many games to pick a player's out one by one.
    pub(crate) const EARLY: usize = 5;

    pub(crate) fn key_of(position: &Position) -> i64 {
        position.key().0.cast_signed()
    }

    /// What the position of `key` is filed under for one player.
    pub(crate) fn key_for(key: i64, player: u32, role: Role) -> i64 {
        let role = match role {
            Role::As(color) => color as u8,
            Role::Both => 2,
        };
        Digest::default().add(key.to_le_bytes()).add(player.to_le_bytes()).add([role]).value()
    }

    pub(super) fn encode(page: &[Self]) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(16 * page.len() + 8);
        for &Self { key, game, facts } in page {
            let low = u128::from(key.cast_unsigned());
            let whole = low | u128::from(game) << 64 | u128::from(facts.0) << 96;
            bytes.extend_from_slice(&whole.to_le_bytes());
        }
        sealed(bytes)
    }

    pub(super) fn decode(page: &[u8]) -> Result<Vec<Self>> {
        let posting = |&bytes: &[u8; 16]| {
            let whole = u128::from_le_bytes(bytes);
            let facts = Facts((whole >> 96) as u32);
            Self { key: whole as i64, game: (whole >> 64) as u32, facts }
        };
        Ok(unsealed(page)?.as_chunks().0.iter().map(posting).collect())
    }
}

impl From<Posting> for Tally {
    fn from(Posting { game, facts, .. }: Posting) -> Self {
        Self { facts, games: 1, latest_game: game }
    }
}

impl Tally {
    pub(super) fn encode(tallies: impl Iterator<Item = Self>) -> Vec<u8> {
        let numbers = tallies.flat_map(|tally| [tally.facts.0, tally.games, tally.latest_game]);
        sealed(numbers.flat_map(u32::to_le_bytes).collect())
    }

    pub(super) fn decode(stored: &[u8]) -> Result<Vec<Self>> {
        let tally = |numbers: &[[u8; 4]; 3]| {
            let [facts, games, latest_game] = numbers.map(u32::from_le_bytes);
            Self { facts: Facts(facts), games, latest_game }
        };
        Ok(unsealed(stored)?.as_chunks().0.as_chunks().0.iter().map(tally).collect())
    }
}
