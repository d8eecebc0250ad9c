//! What players ask for, and the entries of the log that come of it.

use std::{mem::discriminant, time::Duration};

use gomoku_rules::{Action, Settings};
use serde::{Deserialize, Serialize};

/// One of the two players of a table. Seats and colours change between games; sides do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Listens, and orders the log.
    Host,
    /// Dials.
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

    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

/// Something that needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// A new game. One that is running is stopped.
    Start,
    /// Taking back the asker's latest step, and whatever followed it.
    Undo,
    /// A draw.
    Draw,
}

/// What a player asks to have entered in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Place a stone, pass, or make a Swap2 choice.
    Act(Action),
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

/// What a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) settings: Settings,
    /// Who has the first seat.
    pub(crate) first: Side,
}

/// An offer with its particulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proposal {
    Start(Terms),
    /// Naming the steps that stay means that no crossing move changes what is agreed.
    Undo {
        keep: u16,
    },
    Draw,
}

impl Proposal {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Move {
        action: Action,
        spent: Duration,
    },
    /// Makes an offer, or accepts the same one from the other side.
    Propose(Proposal),
    Decline,
    Withdraw,
    Stop,
    Resign,
    /// The clock of the seat to act has run out.
    Timeout,
}

impl Deed {
    /// Whether this is `requested`, apart from what the host fills in: time and terms.
    pub(crate) fn confirms(self, requested: Self) -> bool {
        match (self, requested) {
            (Self::Move { action, .. }, Self::Move { action: asked, .. }) => action == asked,
            (Self::Propose(proposal), Self::Propose(asked)) => proposal.matches(asked),
            _ => discriminant(&self) == discriminant(&requested),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) by: Side,
    pub(crate) deed: Deed,
}
