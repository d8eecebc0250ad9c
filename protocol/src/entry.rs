//! What players ask for, and the entries of the log that come of it.

use std::time::Duration;

use gomoku_rules::{Answer, Settings};
use serde::{Deserialize, Serialize};

/// One of the two players of a table. Seats and colours change between games; sides do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The player at the program that runs the table, if there is one.
    Host,
    /// The other player.
    Guest,
}

impl Side {
    /// Both sides, the host first.
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    /// The other side.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// Its place in an array that has a value for each side.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Something that needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Offer {
    /// A new game. One that is running is stopped.
    Start,
    /// Taking back the asker's latest step, and whatever followed it.
    Undo,
    /// A draw.
    Draw,
}

impl Offer {
    /// `start`, `undo` or `draw`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a player asks to have entered in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Make an offer, in place of any earlier one. The same offer from both sides is agreed.
    Offer(Offer),
    /// Agree to the other side's offer.
    Accept,
    /// Turn down the other side's offer.
    Decline,
    /// Take back one's own offer.
    Withdraw,
    /// End the game without a result.
    Stop,
    /// Give the game up.
    Resign,
}

/// What an organiser decides about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    /// This side wins.
    Won(Side),
    /// It is drawn.
    Drawn,
    /// It has no result.
    Void,
    /// It goes on, after an ending that did not come of a move.
    PlayOn,
}

/// A [`Request`] or an answer to the game's prompt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Answer(Answer),
    Request(Request),
}

impl Input {
    pub(crate) fn answer(&self) -> Option<Answer> {
        match self {
            Self::Answer(answer) => Some(answer.clone()),
            Self::Request(_) => None,
        }
    }
}

/// What a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) settings: Settings,
    /// Who has the first seat.
    pub(crate) first: Side,
}

/// An offer with its particulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offered {
    Start(Terms),
    /// Naming the steps that stay means that no crossing move changes what is agreed.
    Undo {
        keep: u16,
    },
    Draw,
}

impl Offered {
    pub(crate) fn offer(self) -> Offer {
        match self {
            Self::Start(_) => Offer::Start,
            Self::Undo { .. } => Offer::Undo,
            Self::Draw => Offer::Draw,
        }
    }

    /// Whether both ask for the same. A new game's terms are the host's, whoever asks.
    pub(crate) fn matches(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Start(_), Self::Start(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    /// A step, and the time that it took.
    Move(Answer, Duration),
    /// Makes an offer, or accepts the same one from the other side.
    Offer(Offered),
    Decline,
    Withdraw,
    Stop,
    Resign,
    /// The clock of the seat to act has run out.
    Timeout,
    Ruling(Ruling),
}

impl EntryKind {
    /// Whether only the program that runs the table makes such an entry.
    pub(crate) fn is_referees(&self) -> bool {
        matches!(self, Self::Timeout | Self::Ruling(_))
    }

    /// Whether this is `requested`, apart from what the host fills in: time and terms.
    pub(crate) fn confirms(&self, requested: &Self) -> bool {
        match (self, requested) {
            (Self::Move(answer, _), Self::Move(asked, _)) => answer == asked,
            (Self::Offer(offered), Self::Offer(asked)) => offered.matches(*asked),
            _ => self == requested,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) by: Side,
    pub(crate) kind: EntryKind,
}
