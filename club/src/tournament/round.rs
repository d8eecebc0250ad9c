//! A round, as it is proposed and stored.

pub use gomoku_protocol::club::Number;
use serde::{Deserialize, Serialize};

/// The stand-in for the bye. It is in no standings.
pub const COMPUTER: Number = 0;

/// What a win or a bye scores, in half points.
const WIN: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The first seat, then the second.
    pub players: [Number; 2],
    /// The first seat's score in half points, from 0 to 2, once it is known.
    pub halves: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Table 1 first: the best scores at the top, and the computer's table last.
    pub pairings: Vec<Pairing>,
    /// Who gets a free point.
    pub bye: Option<Number>,
}

/// A rule of pairing that a round does not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breach {
    MeetAgain(Number, Number),
    SecondBye(Number),
    SeatThreeTimes(Number),
    /// The player has this seat more than two times over the other.
    SeatImbalance(Number),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub round: Round,
    pub breaches: Vec<Breach>,
}

/// One player's part in a round. A bye is a win over [`COMPUTER`] from no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) player: Number,
    pub(crate) opponent: Number,
    /// An index into [`Pairing::players`].
    pub(crate) seat: Option<usize>,
    pub(crate) halves: Option<u8>,
}

impl Round {
    /// Every player's part, and not the computer's.
    pub(crate) fn games(&self) -> impl Iterator<Item = Game> {
        let played = self.pairings.iter().flat_map(|&Pairing { players, halves }| {
            let first = halves.map(|halves| halves.min(WIN));
            let scores = [first, first.map(|halves| WIN - halves)];
            [0, 1].map(|seat| Game {
                player: players[seat],
                opponent: players[1 - seat],
                seat: Some(seat),
                halves: scores[seat],
            })
        });
        let bye = |player| Game { player, opponent: COMPUTER, seat: None, halves: Some(WIN) };
        played
            .chain(self.bye.map(bye))
            .filter(|game| game.player != COMPUTER && game.player != game.opponent)
    }
}
