//! A round, as it is drafted and stored.

use gomoku_protocol::club::{GameResult, Number};
use serde::{Deserialize, Serialize};

/// The stand-in for the bye. It is in no standings.
pub const COMPUTER: Number = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The first seat, then the second.
    pub players: [Number; 2],
    #[serde(alias = "halves")]
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Table 1 comes first. The best scores are at the top, and the computer's table is last.
    pub pairings: Vec<Pairing>,
    /// The player who is left over.
    pub bye: Option<Number>,
    /// Those who sit the round out for half a point.
    #[serde(default)]
    pub half_byes: Vec<Number>,
    /// Those who sit it out for nothing.
    #[serde(default)]
    pub rounds_off: Vec<Number>,
}

/// A rule of pairing that a round does not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    MeetAgain(Number, Number),
    SecondBye(Number),
    SeatThreeTimes(Number),
    /// The player has this seat more than two times over the other.
    SeatImbalance(Number),
}

/// One round as one player had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayerRound {
    pub(crate) player: Number,
    pub(crate) kind: Kind,
    /// This is [`COMPUTER`] for somebody who had no table.
    pub(crate) opponent: Number,
    /// An index into [`Pairing::players`].
    pub(crate) seat: Option<usize>,
    /// What it is worth in a Swiss, in half points.
    pub(crate) halves: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    NoResult,
    Played,
    Forfeit,
    BothAbsent,
    Bye,
    HalfBye,
    RoundOff,
}

impl Pairing {
    pub fn new(players: [Number; 2]) -> Self {
        Self { players, result: None }
    }
}

impl Round {
    /// The round for each player who is in it, and not for the computer.
    pub(crate) fn by_player(&self) -> impl Iterator<Item = PlayerRound> {
        let at_tables = self.pairings.iter().flat_map(|&Pairing { players, result }| {
            let kind = match result {
                None => Kind::NoResult,
                Some(GameResult::BothAbsent) => Kind::BothAbsent,
                Some(result) if result.is_played() => Kind::Played,
                Some(_) => Kind::Forfeit,
            };
            [0, 1].map(|seat| PlayerRound {
                player: players[seat],
                kind,
                opponent: players[1 - seat],
                seat: Some(seat),
                halves: result.map_or(0, |result| result.halves()[seat]),
            })
        });
        let groups = [
            (self.bye.as_slice(), Kind::Bye, 2),
            (&self.half_byes, Kind::HalfBye, 1),
            (&self.rounds_off, Kind::RoundOff, 0),
        ];
        let without_table = groups.into_iter().flat_map(|(players, kind, halves)| {
            let (opponent, seat) = (COMPUTER, None);
            players.iter().map(move |&player| PlayerRound { player, kind, opponent, seat, halves })
        });
        at_tables
            .chain(without_table)
            .filter(|own| own.player != COMPUTER && own.player != own.opponent)
    }

    /// Whether no game has a result.
    pub(crate) fn is_void(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.result.is_none())
    }

    /// Whether `player` has a table or the bye.
    pub fn seats(&self, player: Number) -> bool {
        self.bye == Some(player) || self.pairings.iter().any(|pair| pair.players.contains(&player))
    }

    /// Lets two players change places.
    pub(crate) fn exchange(&mut self, one: Number, other: Number) {
        let at_tables = self.pairings.iter_mut().flat_map(|pairing| &mut pairing.players);
        for player in at_tables.chain(&mut self.bye) {
            if [one, other].contains(player) {
                *player = if *player == one { other } else { one };
            }
        }
    }

    /// Makes this draft one for `players`, and keeps every table whose two players are both among
    /// them. The others are paired as they come, and one who is left over has the bye.
    pub(crate) fn refit(&mut self, players: &[Number]) {
        self.pairings.retain(|pair| pair.players.iter().all(|player| players.contains(player)));
        let earlier_bye = self.bye.take();
        let mut free: Vec<_> = players.iter().copied().filter(|&one| !self.seats(one)).collect();
        free.sort_by_key(|&player| Some(player) != earlier_bye);
        let (pairs, left_over) = free.as_chunks();
        self.pairings.extend(pairs.iter().copied().map(Pairing::new));
        self.bye = left_over.first().copied();
    }
}
