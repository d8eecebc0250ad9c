//! Works out all that the database stores of a game, before any lock is taken.

use std::hash::{DefaultHasher, Hash, Hasher};

use gomoku_records::{Key, Position, Record};
use gomoku_rules::{Board, Color, Move, Opening};
use jiff::{civil::Date, tz::Offset};

use super::{
    digest::Digest,
    index::{Outcome, Posting, code_of},
    players::{PlayerName, folded},
};
use crate::store::{library::Summary, property, words};

/// Twice what fills the largest board. Only a record that erases stones can go on past it.
const MOST_MOVES: usize = 1000;

pub(super) struct NewGame {
    pub(super) summary: Summary,
    pub(super) players: [Option<PlayerName>; 2],
    pub(super) opening: Opening,
    pub(super) is_trial: bool,
    pub(super) year: i16,
    pub(super) time: i64,
    pub(super) fingerprint: i64,
    pub(super) alias: Option<i64>,
    pub(super) moves: Vec<u8>,
    pub(super) positions: Vec<Reached>,
    pub(super) record: Whereabouts,
}

/// A position of the main line.
pub(super) struct Reached {
    pub(super) key: i64,
    /// The code of the canonical move from it.
    pub(super) next: u16,
    /// Whether it has at most [`Posting::EARLY`] stones.
    pub(super) is_early: bool,
}

impl Reached {
    fn new(position: &Position, stones: usize, next: Option<Move>) -> Self {
        let next = code_of(next.map(|played| position.canonical_move(played)));
        Self { key: Posting::key_of(position), next, is_early: stones <= Posting::EARLY }
    }
}

/// Where the whole record is.
pub(super) enum Whereabouts {
    File(Stamp),
    /// `member` is its file within a folder or a zip, or else empty.
    Imported {
        sgf: String,
        member: String,
    },
}

/// What tells one version of a saved game's file from the next.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Stamp {
    pub(super) name: String,
    pub(super) length: i64,
    /// In nanoseconds since 1970.
    pub(super) modified: i64,
}

impl NewGame {
    pub(super) fn own(record: &Record, stamp: Stamp) -> Self {
        let (summary, modified) = (Summary::of(record), stamp.modified / 1_000_000_000);
        let time = summary.played_at.unwrap_or(modified);
        Self {
            time,
            is_trial: is_trial(record, &summary),
            ..Self::new(record, summary, Whereabouts::File(stamp))
        }
    }

    /// Whoever saved such a game, it was not this player.
    pub(super) fn imported(record: &Record, member: String) -> Self {
        let mut summary = Summary::of(record);
        summary.own_color = None;
        Self::new(record, summary, Whereabouts::Imported { sgf: record.to_sgf(), member })
    }

    fn new(record: &Record, summary: Summary, whereabouts: Whereabouts) -> Self {
        let date = date_in(&summary.date);
        let midnight = date.and_then(|date| Offset::UTC.to_timestamp(date.into()).ok());
        let moves = record.moves().take(MOST_MOVES).map(|(_, played)| code_of(Some(played)));
        Self {
            players: Color::ALL.map(|color| PlayerName::of(record, color)),
            opening: record.settings().opening,
            is_trial: false,
            year: date.map_or(0, Date::year),
            time: summary.played_at.or(midnight.map(|time| time.as_second())).unwrap_or(i64::MIN),
            fingerprint: fingerprint(record, &summary),
            alias: alias(record, &summary),
            moves: moves.flat_map(u16::to_le_bytes).collect(),
            positions: positions(record),
            summary,
            record: whereabouts,
        }
    }

    /// About how much memory it takes until it is stored.
    pub(super) fn bytes(&self) -> usize {
        let text = match &self.record {
            Whereabouts::Imported { sgf, .. } => sgf.capacity(),
            Whereabouts::File(_) => 0,
        };
        size_of::<Self>() + text + 32 * self.positions.len()
    }

    pub(super) fn outcome(&self) -> Outcome {
        Outcome::of(self.summary.ending)
    }

    /// What a search looks through, in any language. Black, White and the event come first, each
    /// with a tab after it, for a list to be sorted by.
    pub(super) fn words(&self) -> String {
        let Summary { title, date, size, moves, .. } = &self.summary;
        let [black, white] = self
            .players
            .each_ref()
            .map(|name| name.as_ref().map(PlayerName::shown).unwrap_or_default());
        let time = self.summary.played_at.map(words::local_time).unwrap_or_default();
        let rest = format!("{date} {time} {size}×{size} {size}x{size} {moves}");
        [&black, &white, title, &rest].map(|text| folded(text)).join("\t")
    }

    /// Equal for games with equal [`words::searchable`]. A release that hashes otherwise only
    /// makes more groups.
    pub(super) fn wording(&self) -> i64 {
        let game = &self.summary;
        let blanks = [&game.players[0], &game.players[1], &game.title].map(String::is_empty);
        let sides = (game.own_color, game.strength(), game.played_at.is_some());
        let mut hasher = DefaultHasher::new();
        (game.ending, game.rule, game.opening, sides, blanks).hash(&mut hasher);
        hasher.finish().cast_signed()
    }
}

/// Whether one of the player's own records is no game: a study, such as an engine match, or a try
/// against the computer that was played on from another game and then left.
fn is_trial(record: &Record, summary: &Summary) -> bool {
    let has_result = Outcome::of(record.ending()) != Outcome::Unknown;
    match record.get(record.root(), property::MODE).as_deref() {
        None => !has_result && summary.players.iter().all(String::is_empty),
        // The moves that it was given to start from took no time.
        Some("solo") if !has_result => {
            let first = record.main_line().find(|&node| record.played(node).is_some());
            let is_set_up = record.set_up(record.root()).next().is_some();
            is_set_up || first.is_none_or(|node| record.get(node, Key::SPENT).is_none())
        }
        Some(_) => false,
    }
}

/// The number that RenjuNet gave the game. It corrects everything else from one download to the next.
fn number_of(record: &Record) -> Option<u64> {
    record.get(record.root(), Key::SOURCE)?.strip_prefix("RenjuNet ")?.parse().ok()
}

/// What a numbered game keeps when its moves are corrected. The players tell it from the games of
/// other files that count from 1. The number comes first, so that an index of these grows at its end.
fn alias(record: &Record, summary: &Summary) -> Option<i64> {
    let players = Digest::default().add(&summary.players[0]).add(&summary.players[1]).value();
    Some((number_of(record)? << 32).cast_signed() | (players & 0xFFFF_FFFF))
}

/// The first year in `text`, with the month and day if they follow it.
fn date_in(text: &str) -> Option<Date> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let mut runs = runs.skip_while(|run| ![4, 8].contains(&run.len()));
    let (year, rest) = runs.next()?.split_at(4);
    let packed = rest.split_at_checked(2).map(<[_; 2]>::from).into_iter().flatten();
    let mut parts = packed.chain(runs).map(|part| part.parse().unwrap_or(1));
    let (year, month, day) = (year.parse().ok()?, parts.next(), parts.next());
    Date::new(year, month.unwrap_or(1), day.unwrap_or(1)).or(Date::new(year, 1, 1)).ok()
}

/// Leaves out comments and times, so that an annotated copy is the same game, and the rule, which an
/// import may be told. A record without players is a line or a library, and is told from others by
/// its variations too.
fn fingerprint(record: &Record, game: &Summary) -> i64 {
    let (root, mut digest) = (record.root(), Digest::default());
    let Summary { players: [black, white], date, title, .. } = game;
    let source = record.get(root, Key::SOURCE).unwrap_or_default();
    digest.add(&*source).add([game.size.get()]);
    let is_numbered = number_of(record).is_some();
    if !is_numbered {
        digest.add(black).add(white).add(date).add(title);
        digest.add(&*record.get(root, Key::ROUND).unwrap_or_default());
        digest.add(record.started().unwrap_or(0).to_le_bytes());
        digest.add([Outcome::of(record.ending()) as u8]);
    }
    let stone = |color: Option<Color>, played: Move| {
        code_of(Some(played)) | color.map_or(2, |color| color as u16) << 9
    };
    let add = |node| {
        for (point, color) in record.set_up(node) {
            digest.add((stone(color, point.into()) | 1 << 15).to_le_bytes());
        }
        if let Some((color, played)) = record.played(node) {
            digest.add(stone(Some(color), played).to_le_bytes());
        }
    };
    if black.is_empty() && white.is_empty() && !is_numbered {
        record.subtree(root).for_each(add);
    } else {
        record.main_line().for_each(add);
    }
    digest.value()
}

/// A position that passes bring back counts once, with the first move from it.
fn positions(record: &Record) -> Vec<Reached> {
    let (mut board, mut position) = (Board::new(record.size()), Position::new(record.size()));
    // The colour that `position` has to move, while it agrees with `board`.
    let mut to_move = None;
    let (mut found, mut stones) = (Vec::new(), 0);
    for node in record.main_line() {
        for (point, stone) in record.set_up(node) {
            board.set(point, stone);
            to_move = None;
        }
        let Some((color, played)) = record.played(node) else { continue };
        if to_move != Some(color) {
            (position, stones) = (Position::of(&board, color), board.stones().count());
        }
        found.push(Reached::new(&position, stones, Some(played)));
        if found.len() == MOST_MOVES {
            break;
        }
        position.play(color, played);
        played.point().into_iter().for_each(|point| board.set(point, Some(color)));
        (to_move, stones) = (Some(color.other()), stones + usize::from(played != Move::Pass));
    }
    if to_move.is_none() || found.len() == MOST_MOVES {
        let (board, color) = record.position_at(record.end_of_line(record.root()));
        (position, stones) = (Position::of(&board, color), board.stones().count());
    }
    found.push(Reached::new(&position, stones, None));
    found.sort_by_key(|reached| reached.key);
    found.dedup_by_key(|reached| reached.key);
    found
}
