//! What the organiser can have done, and why it may not be.

use std::time::Duration;

use gomoku_protocol::limits;
use gomoku_rules::Seat;

use crate::evening::{MOST_ROUNDS, Options};
use crate::tournament::{Breach, Number, System};

/// Rounds and tables count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Pair and start a round. If the rules cannot all be kept, only `anyway` takes the nearest.
    NextRound {
        anyway: bool,
    },
    /// Enter somebody who waits, or has withdrawn.
    Admit(Number),
    /// A game in progress is lost. Somebody who was never paired is sent away.
    Withdraw(Number),
    Rename(Number, String),
    /// Enter somebody who has no device.
    Add(String),
    /// Enter the organiser.
    Play,
    /// The device of `from`, who was never paired, takes the place of `to`.
    GiveSeat {
        from: Number,
        to: Number,
    },
    /// For one seat, or for both.
    AddTime {
        table: u16,
        seat: Option<Seat>,
        time: Duration,
    },
    /// The first seat's score in half points, in the latest round unless another is named.
    SetResult {
        round: Option<u16>,
        table: u16,
        halves: u8,
    },
    /// Move a game to a wooden board, or start it on the players' screens again.
    UseWood {
        table: u16,
        is_wooden: bool,
    },
    Configure(Options),
    SetSystem(System),
    /// `None` is the usual number for the field.
    SetRounds(Option<u16>),
    /// End the tournament as it stands. Games in progress get no result.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    #[error("the round is not over: there is no result at table {}", list(.0, ", "))]
    ResultsMissing(Vec<u16>),
    #[error("a round needs two players who have yet to meet")]
    TooFewPlayers,
    #[error("the tournament is over")]
    Finished,
    #[error("no pairing keeps every rule; in the nearest, {}; `next anyway` takes it", describe(.0))]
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
}

fn list(items: impl IntoIterator<Item: ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

fn describe(breaches: &[Breach]) -> String {
    let describe = |breach: &Breach| match breach {
        Breach::MeetAgain(one, other) => format!("{one} and {other} meet again"),
        Breach::SecondBye(player) => format!("{player} has a second bye"),
        Breach::SeatThreeTimes(player) => format!("{player} has one seat three times running"),
        Breach::SeatImbalance(player) => {
            format!("{player} has one seat three times more than the other")
        }
    };
    list(breaches.iter().map(describe), ", ")
}
