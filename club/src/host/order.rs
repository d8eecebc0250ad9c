//! What the organiser can have done, and why it may not be.

use std::{fmt, time::Duration};

use gomoku_protocol::{
    club::{GameResult, Number, RoundOff, ShownPosition, System},
    limits,
};
use gomoku_rules::Seat;

use crate::evening::{MOST_ROUNDS, Options};
use crate::tournament::Breach;

/// Rounds and tables count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Start the draft, or else pair and start a round. If a new pairing cannot keep every rule, only
    /// `anyway` takes the nearest.
    NextRound {
        anyway: bool,
    },
    /// Pair the next round for the organiser to see, and start nothing.
    Draft,
    /// Let two players change places in the draft.
    Exchange([Number; 2]),
    DiscardDraft,
    /// Let this latecomer play whoever has the bye in the latest round.
    PairWithBye(Number),
    /// Take the latest round back. Its games stay in the records, and count for nothing.
    Unpair,
    /// Leave a player out of the next round, or put them back in.
    SitOut(Number, Option<RoundOff>),
    /// Enter somebody who waits, or has withdrawn.
    Admit(Number),
    /// A game in progress is lost. Somebody who was never paired is sent away.
    Withdraw(Number),
    Rename(Number, String),
    /// Enter somebody who has no device.
    Add(String),
    /// Enter everybody on a list who is not in the room, as [`Order::Add`] does.
    AddAll(Vec<String>),
    /// Make members of everybody on a list, and enter nobody.
    Enrol(Vec<String>),
    /// Enter the organiser.
    Play,
    /// The device of `from`, who was never paired, takes the place of `to`.
    GiveSeat {
        from: Number,
        to: Number,
    },
    /// Add time for one seat, or for both.
    AddTime {
        table: u16,
        seat: Option<Seat>,
        time: Duration,
    },
    /// Stop every game of the round, or let them go on.
    Pause(bool),
    /// Set a result, in the latest round unless another is named. Without one, play goes on.
    SetResult {
        round: Option<u16>,
        table: u16,
        result: Option<GameResult>,
    },
    /// Move a game to a wooden board, or start it on the players' screens again.
    UseWood {
        table: u16,
        is_wooden: bool,
    },
    Configure(Options),
    /// Show a position to everybody who is not playing, until the next round starts.
    Show(Option<ShownPosition>),
    SetTitle(String),
    SetSystem(System),
    /// `None` is the usual number for the field.
    SetRounds(Option<u16>),
    /// End the tournament as it stands. Games in progress get no result.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("the round is not over: there is no result at table {}", list(.0))]
    ResultsMissing(Vec<u16>),
    #[error("a round needs two players who have yet to meet")]
    TooFewPlayers,
    #[error("the tournament is over")]
    Finished,
    #[error("no pairing keeps every rule; in the nearest, {}; `next anyway` takes it", list(.0))]
    Breaches(Vec<Breach>),
    #[error("there is no player {0}")]
    NoPlayer(Number),
    #[error("there is no such table in that round")]
    NoTable,
    #[error("another player has that name")]
    NameTaken,
    #[error("the name is empty")]
    NameEmpty,
    #[error("the room is full: a club takes {} players", limits::PLAYERS)]
    RoomFull,
    #[error("a place can go only to a newcomer on a device, and not the organiser's own place")]
    CannotGive,
    #[error("that needs a game on the screen that is running on a clock")]
    NoClock,
    #[error("that table has a result already")]
    HasResult,
    #[error("one of the two has no device")]
    NoDevice,
    #[error("the system cannot change once the first round has begun")]
    Begun,
    #[error("the number of rounds must be from {0} to {MOST_ROUNDS}")]
    Rounds(u16),
    #[error("no round has begun")]
    NotBegun,
    #[error("there is no draft: `draft` makes one")]
    NoDraft,
    #[error("no game of a round is being played")]
    NoGame,
    #[error("player {0} is not in the draft")]
    NotInDraft(Number),
    #[error("nobody has the bye in this round")]
    NoBye,
    #[error("player {0} is in this round already, or is not entered")]
    NotFree(Number),
    #[error("those two have met already")]
    HaveMet,
    #[error("only a Swiss has half-point byes")]
    OnlySwiss,
    #[error("a result can be cleared only in the latest round")]
    EarlierRound,
    #[error("the players ended that game themselves, so it cannot go on")]
    DecidedOnBoard,
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MeetAgain(one, other) => write!(f, "{one} and {other} meet again"),
            Self::SecondBye(player) => write!(f, "{player} has a second bye"),
            Self::SeatThreeTimes(player) => write!(f, "{player} has one seat three times running"),
            Self::SeatImbalance(player) => {
                write!(f, "{player} has one seat three times more than the other")
            }
        }
    }
}
